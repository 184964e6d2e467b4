package freecell

import (
	"cmp"
	"slices"

	"github.com/puzzled/puzzled/internal/puzzle/textinput"
	"github.com/puzzled/puzzled/internal/refusal"
)

// This file decides whether the lines of a position are its columns or its rows.

// A pileLine is a line that holds a column or a row, without its label.
type pileLine struct {
	textinput.Line
	label       label
	cards       []Card
	blanksBelow int
}

func hasLabel(lines []pileLine, kind labelKind) bool {
	return slices.ContainsFunc(lines, func(line pileLine) bool { return line.label.kind == kind })
}

const (
	forColumns = `write one column a line, and start each with ":"`
	sayRows    = `put "Rows:" on a line above them, and keep each card under its column`
)

// arrange makes a state of the lines. A form that says what it is comes first.
func (r *positionReader) arrange(lines []pileLine) (*State, error) {
	n := r.rules.columnCount
	switch {
	case len(lines) == 0 && r.foundationsLine.Number != 0: // every card may be home or in a cell
		return newState(r.rules), nil
	case len(lines) == 0:
		return nil, refusal.New(refusal.InvalidPosition, "The position has no columns; write %d lines of cards, one for each column.", n).
			With(refusal.Params{"columns": n})
	case len(lines) == 1 && len(lines[0].cards) > DeckSize/2: // longer than play can make a column
		return r.layOut(lines[0].cards[:min(len(lines[0].cards), DeckSize)]), nil
	case hasLabel(lines, columnLabel), len(lines) == n && !r.saysRows && r.isDealtAsColumns(lines):
		return r.readColumns(lines)
	}
	rows, err := r.readRows(lines)
	switch {
	case r.saysRows:
		return rows.state, err
	case r.isDealtAsRows(lines):
		// The spacing counts only where moves explain it, or it is more than an indent.
		if err == nil && (!rows.gapsOnlyAtLeft || rows.state.followsFromADeal()) {
			return rows.state, nil
		}
		return r.layOut(slices.Concat(cardsOf(lines)...)), nil
	case len(lines) == n && hasLabel(lines, bareLabel) && (err != nil || r.gainAsRows(lines, rows) <= 0):
		return r.readColumns(lines)
	case err == nil && rows.hasGaps && (len(lines) != n || r.gapsAreMeant(lines, rows)):
		return rows.state, nil
	case hasLabel(lines, bareLabel) || !hasOutlineOfRows(lines, n):
		return r.readColumns(lines)
	}
	return r.chooseReading(lines, rows, err)
}

// gapsAreMeant tells the gaps in rows from the loose spacing of columns.
func (r *positionReader) gapsAreMeant(lines []pileLine, rows rowReading) bool {
	return !rows.gapsOnlyAtLeft && (rows.state.followsFromADeal() || r.gainAsRows(lines, rows) >= 0)
}

// gainAsRows counts how many more cards are built on each other if the lines are
// rows than if they are columns. In the wrong reading that happens only by chance.
func (r *positionReader) gainAsRows(lines []pileLine, rows rowReading) int {
	return rows.state.builtPairs() - r.stateOf(cardsOf(lines)).builtPairs()
}

// chooseReading decides on lines that get ever shorter, as rows do, but whose
// spacing settles nothing. They may be columns, rows with no gaps, or rows that
// lost their gaps on the way.
func (r *positionReader) chooseReading(lines []pileLine, rows rowReading, rowsErr error) (*State, error) {
	n, gain := r.rules.columnCount, -1
	if rowsErr == nil {
		gain = r.gainAsRows(lines, rows)
	}
	canBeRows := rowsErr == nil && rows.state.followsFromADeal()
	startsFull := len(lines[0].cards) == n

	columns, err := r.readColumns(lines)
	if err != nil {
		switch {
		case canBeRows && (startsFull || gain > 0 || gain == 0 && (rows.isSpreadOut || len(lines) == 1)):
			return r.asRows(rows), nil
		case !startsFull:
			return nil, err
		case rowsErr != nil:
			return nil, rowsErr
		}
		return nil, lines[0].Refuse("rows start here that seem to have lost the gaps under their short columns; keep the spacing, or %s. If they have no gaps, %s.",
			forColumns, sayRows).With(refusal.Params{"count": len(lines)})
	}

	// As many lines as columns are columns, unless they look much like rows.
	threeFull := len(lines) == n && len(lines[2].cards) == n
	mayBeRows := threeFull || rows.hasGaps || len(lines) != n && !hasBlankLines(lines)
	switch {
	case canBeRows && mayBeRows && (gain > 0 || !columns.followsFromADeal()):
		return r.asRows(rows), nil
	case threeFull:
		return nil, lines[0].Refuse(`these %d lines could be rows or columns. For columns, start each with ":"; for rows, %s.`, n, sayRows).
			With(refusal.Params{"count": n})
	case startsFull || gain > 0 || rows.hasGaps || !columns.followsFromADeal():
		r.warn("The lines were read as columns, one a line. If they are rows, %s.", sayRows)
	}
	return columns, nil
}

// asRows settles on rows, and warns unless their spacing bears that out.
func (r *positionReader) asRows(rows rowReading) *State {
	r.warnings = nil // they were for the columns
	if !rows.hasGaps && !rows.isSpreadOut {
		r.warn("The lines were read as rows, and as they show no gaps, the short ones were put under the first columns. Otherwise %s.", forColumns)
	}
	return rows.state
}

func hasBlankLines(lines []pileLine) bool {
	return slices.ContainsFunc(lines[1:], func(line pileLine) bool { return line.BlanksAbove > 0 })
}

func cardsOf(lines []pileLine) (piles [][]Card) {
	for _, line := range lines {
		piles = append(piles, line.cards)
	}
	return piles
}

// hasOutlineOfRows reports whether no line is longer than a row or than the line
// above it.
func hasOutlineOfRows(lines []pileLine, columns int) bool {
	return len(lines[0].cards) <= columns && len(lines[len(lines)-1].cards) > 0 &&
		slices.IsSortedFunc(lines, func(a, b pileLine) int { return len(b.cards) - len(a.cards) })
}

// hasDealtOutline reports whether the lines hold as many cards as a fresh deal
// puts in the columns, and each as many as length says.
func (r *positionReader) hasDealtOutline(lines []pileLine, length func(line, total int) int) bool {
	total := len(slices.Concat(cardsOf(lines)...))
	for i, line := range lines {
		if len(line.cards) != length(i, total) {
			return false
		}
	}
	return total == DeckSize || total == DeckSize-len(r.variant.dealtCells)
}

func (r *positionReader) isDealtAsColumns(lines []pileLine) bool {
	n := r.rules.columnCount
	return r.hasDealtOutline(lines, func(column, total int) int { return dealtHeight(column, n, total) })
}

func (r *positionReader) isDealtAsRows(lines []pileLine) bool {
	n := r.rules.columnCount
	return len(lines) != n && r.hasDealtOutline(lines, func(row, total int) int { return max(min(n, total-row*n), 1) })
}

// readColumns reads one column a line, in the order of their numbers if they have
// any. Blank lines stand for the columns that are missing.
func (r *positionReader) readColumns(lines []pileLine) (*State, error) {
	n := r.rules.columnCount
	if len(lines) == n {
		return r.stateOf(cardsOf(byNumber(lines))), nil
	}
	facts := refusal.Params{"count": len(lines), "columns": n}
	otherwise := ""
	if len(lines) >= minColumns && len(lines) <= maxColumns {
		otherwise = ", or set columns to " + columnNames[len(lines)-1]
	}
	if len(lines) > n {
		return nil, lines[n].Refuse("this would be column %d, but the game has %d; write one line for each column%s.", n+1, n, otherwise).With(facts)
	}
	if piles, ok := r.withBlankColumns(lines); ok {
		return r.stateOf(piles), nil
	}
	return nil, lines[len(lines)-1].Refuse(`the position ends after %s; write %d lines, with ":" alone for an empty column%s.`,
		refusal.Count(len(lines), "column"), n, otherwise).With(facts)
}

func byNumber(lines []pileLine) []pileLine {
	if slices.ContainsFunc(lines, func(line pileLine) bool { return line.label.number < 0 }) {
		return lines
	}
	return slices.SortedStableFunc(slices.Values(lines), func(a, b pileLine) int { return cmp.Compare(a.label.number, b.label.number) })
}

// withBlankColumns takes blank lines for empty columns, as PySolFC writes them.
// Those between the columns must all count. Those above and below count as far as
// they are needed, and those below may have been trimmed.
func (r *positionReader) withBlankColumns(lines []pileLine) (piles [][]Card, ok bool) {
	for i, line := range lines {
		if i > 0 {
			piles = append(piles, make([][]Card, min(line.BlanksAbove, maxColumns))...)
		}
		piles = append(piles, line.cards)
	}
	missing, above, below := r.rules.columnCount-len(piles), lines[0].BlanksAbove, lines[len(lines)-1].blanksBelow
	if missing < 0 || len(piles) == len(lines) && above+below == 0 {
		return nil, false
	}
	if missing > 0 && (above+below < missing || above > 0 && below > 0 && above+below > missing) {
		r.warn(`Blank lines were read as empty columns, but they do not tell which columns are empty. To be sure, %s.`, forColumns)
	}
	return append(make([][]Card, min(above, missing)), piles...), true
}

// stateOf makes columns of the piles, as far as there are columns and cards.
func (r *positionReader) stateOf(piles [][]Card) *State {
	s := newState(r.rules)
	for i, pile := range piles[:min(len(piles), r.rules.columnCount)] {
		for _, card := range pile[:min(len(pile), DeckSize)] {
			s.put(card, Place{Column, i})
		}
	}
	return s
}

// builtPairs counts the cards that lie on one that they fit on.
func (s *State) builtPairs() (n int) {
	for i := range s.rules.columnCount {
		for column := s.column(i); len(column) > 1; column = column[1:] {
			if s.rules.fits(column[1], column[0]) {
				n++
			}
		}
	}
	return n
}

// followsFromADeal reports whether play could have made the columns: each card
// that lies deeper than a deal puts any is built on the one above it.
func (s *State) followsFromADeal() bool {
	n := s.rules.columnCount
	for i := range n {
		if column := s.column(i); len(column)-s.rules.runLength(column) >= dealtHeight(i, n, DeckSize) {
			return false
		}
	}
	return true
}

// dealtHeight is how many cards a column gets when some are dealt row by row.
func dealtHeight(column, columns, cards int) int { return (cards + columns - 1 - column) / columns }
