package typed

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/puzzled/puzzled/internal/puzzle/textinput"
	"github.com/puzzled/puzzled/internal/refusal"
)

var (
	inColumns  = form{"columns", `write one column a line, and start each with ":"`}
	numbered   = form{"columns in the order of their numbers", "give the empty ones their numbers too"}
	cellsBelow = form{"columns, with the cells below their label", `write the cells on the same line as "Freecells:"`}
	cellsLast  = form{"columns and then the cells", `start the line of the cells with "Freecells:"`}
)

// readColumns reads a line for each column. An empty one may be marks, a blank line
// as PySolFC writes it, or at the end no line.
func readColumns(t *Text) reading {
	r, count := t.asColumns(t.piles, t.spacers), len(t.piles)
	hasSpacers := slices.ContainsFunc(t.spacers, func(l line) bool { return l.kind != rule })
	// With no spacers and the outline of rows, too few lines are columns only if a third of their cards are built on each other.
	mayBeRows := t.hasOutlineOfRows() && !t.has(bareLabel, columnLabel) && 3*t.builtPairs(r.Columns) <= len(t.cards)-count
	switch {
	case count > t.Columns, count < t.Columns && !hasSpacers && (mayBeRows || !t.followsFromADeal(r.Columns)):
		return reading{form: inColumns, fit: remote, err: t.refuseCount()}
	case count == t.Columns && t.isFresh(func(column int) int { return t.dealtHeight(column, len(t.cards)) }):
		r.fit = fresh
	}
	return r
}

// asColumns takes the piles for columns, and has a doubt unless the spacers show in only one way which are empty.
func (t *Text) asColumns(piles, spacers []line) reading {
	const unsure = ` The lines do not tell which columns are empty; to be sure, write ":" for each.`
	lines, leftOut := fill(piles, spacers, t.Columns)
	r, short := t.as(inColumns, usual, cardsOf(lines)), len(lines) < t.Columns
	weakest := slices.MaxFunc(lines, func(a, b line) int { return int(a.kind - b.kind) }).kind
	isSkipped := func(l line) bool { return l.isAmong(piles) && l.kind <= max(weakest, marks) }
	isRival := func(l line) bool { // a line around the piles is none if dashes are enough, or all spacers are in one place
		return isSkipped(l) || weakest >= dash && (l.isAmong(piles) || (weakest > dash || l.kind == dash) && anyAmong(piles, spacers))
	}
	mayBeStray := func(l line) bool { // a spacer that differs from another one, or could be a rule around the piles
		return l.kind >= dash && l.kind != weakest || (l.kind == marks || l.kind == rule) && !l.isAmong(piles)
	}
	if i := slices.IndexFunc(leftOut, isRival); i >= 0 {
		r.doubt = fmt.Sprintf(" Line %d was left out.%s", leftOut[i].Number, unsure)
	} else if short || lines[0].kind == blank || slices.ContainsFunc(lines, mayBeStray) {
		r.doubt = unsure
	}
	onlyAround := len(piles) < t.Columns && !anyAmong(spacers, piles) // such spacers say little, because rows have them too
	if slices.ContainsFunc(leftOut, isSkipped) || onlyAround && (short || weakest >= blank || !t.followsFromADeal(r.Columns)) {
		r.fit = possible
	}
	return r
}

// fill adds spacers to the piles until there are so many lines. It takes the surest kind first.
// Of one kind, it takes a spacer between two lines before any other, and a short one before a long one.
func fill(piles, spacers []line, want int) (lines, leftOut []line) {
	lines, leftOut = slices.Clone(piles), slices.Clone(spacers)
	rank := func(l line) int {
		if l.isAmong(lines) {
			return 2 * int(l.kind)
		}
		return 2*int(l.kind) + 1
	}
	for len(lines) < want && len(leftOut) > 0 {
		slices.SortStableFunc(leftOut, func(a, b line) int { return cmp.Or(rank(a)-rank(b), len(a.Text)-len(b.Text)) })
		lines, leftOut = append(lines, leftOut[0]), leftOut[1:]
		slices.SortStableFunc(lines, func(a, b line) int { return a.Number - b.Number })
	}
	return lines, leftOut
}

func (l line) isAmong(lines []line) bool {
	return len(lines) > 0 && l.Number > lines[0].Number && l.Number < lines[len(lines)-1].Number
}

func anyAmong(some, lines []line) bool {
	return slices.ContainsFunc(some, func(l line) bool { return l.isAmong(lines) })
}

// readNumbered reads columns whose numbers are out of order, or skip the empty ones. They count from 1, or from 0.
func readNumbered(t *Text) reading {
	piles := slices.DeleteFunc(slices.Clone(t.piles), func(l line) bool { return !l.numbered && l.cards == nil })
	lacksNumbers := len(piles) == 0 || slices.ContainsFunc(piles, func(l line) bool { return !l.numbered })
	if lacksNumbers || len(piles) > t.Columns || t.has(rowLabel, rowsHeading) {
		return reading{}
	}
	byNumber := func(a, b line) int { return a.number - b.number }
	inOrder := slices.IsSortedFunc(piles, byNumber)
	slices.SortStableFunc(piles, byNumber)
	lines, _ := fill(t.piles, t.spacers, t.Columns)
	r, first := t.as(numbered, usual, make([][]Card, t.Columns)), min(piles[0].number, 1)
	switch {
	case countsFrom(lines, 0), countsFrom(lines, 1): // the numbers say no more than the lines do
		return reading{}
	case len(piles) == t.Columns:
		r.fit = evident
	case len(lines) < t.Columns:
		r.fit = telling
	}
	for i, l := range piles {
		if l.number-first >= t.Columns || i > 0 && l.number == piles[i-1].number { // then the numbers give only an order
			if inOrder {
				return reading{}
			}
			r.Columns, r.doubt = cardsOf(piles), fmt.Sprintf(" The number on line %d is repeated or too high.", l.Number)
			return r
		}
		r.Columns[l.number-first] = l.cards
	}
	return r
}

func countsFrom(lines []line, first int) bool {
	for i, l := range lines {
		if l.numbered && l.number != first+i {
			return false
		}
	}
	return true
}

func (t *Text) refuseCount() error {
	n, count, otherwise := t.Columns, len(t.piles), ""
	if count >= MinColumns && count <= MaxColumns {
		otherwise = fmt.Sprintf(", or set columns to %d", count)
	}
	return t.piles[min(n, count-1)].Refuse(`the position has %s, but the game has %d; write a line for each, with ":" for an empty one%s.`,
		refusal.Count(count, "column"), n, otherwise).With(refusal.Params{"count": count, "columns": n})
}

// readCellsBelow reads the cells from the line below their label, and the other lines as columns.
func readCellsBelow(t *Text) reading {
	isCells := func(l line) bool { return l.Number == t.cells.Number+1 && l.kind == noLabel }
	at := slices.IndexFunc(t.piles, isCells)
	if at < 0 || !t.has(cellsLabel) || t.cells.slots != nil {
		return reading{}
	}
	r := t.withCells(cellsBelow, t.piles[at], isCells)
	r.fit = min(r.fit, possible) // a column on that line is far more common
	return r
}

// readCellsLast reads patsolve's form, which has no labels: the columns, then a line
// for the cells, and then one for the foundations' top cards if any card is home.
func readCellsLast(t *Text) reading {
	if t.has(cellsLabel, bareLabel, columnLabel) || len(t.piles) == 1 {
		return reading{}
	}
	endAt := func(cells line) reading {
		return t.withCells(cellsLast, cells, func(l line) bool { return l.Number >= cells.Number })
	}
	last, above := t.lastPile(), t.piles[len(t.piles)-2]
	if above.Number < last.Number-1 && len(t.piles) <= t.Columns+1 { // the line of the cells is blank
		above = line{Line: textinput.Line{Number: last.Number - 1}}
	}
	r, under := endAt(above), 0 // under counts the cards that lie under the last line's, if those are home
	for _, top := range last.cards {
		r.Home[top%suitCount], under = top.height(), under+int(top/suitCount)
	}
	switch {
	case t.has(foundationsLabel), len(t.cards)+under != deckSize, under == 0 && r.fit == unfit:
		return endAt(last)
	case under > 0 && r.Columns != nil:
		r.fit = telling
	}
	return r
}

// withCells takes a line with no label for the cells, and drops the lines that are no columns. The others must be enough.
func (t *Text) withCells(form form, cells line, isNoColumn func(line) bool) reading {
	piles, spacers := slices.DeleteFunc(slices.Clone(t.piles), isNoColumn), slices.DeleteFunc(slices.Clone(t.spacers), isNoColumn)
	if len(piles) == 0 || len(piles) > t.Columns || len(cells.slots) > t.Cells {
		return reading{}
	}
	for i, l := range spacers {
		if l.kind == marks && l.Number < piles[0].Number { // more often a title's underline than a column
			spacers[i].kind = rule
		}
	}
	r := t.asColumns(piles, spacers)
	r.form, r.Cells = form, cells.slots
	if len(r.Columns) < t.Columns {
		r.fit = unfit
	} else if !t.followsFromADeal(r.Columns) {
		r.fit = remote
	}
	return r
}
