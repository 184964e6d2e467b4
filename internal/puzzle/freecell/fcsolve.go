package freecell

import (
	"slices"
	"strings"

	"github.com/puzzled/puzzled/internal/puzzle/textinput"
	"github.com/puzzled/puzzled/internal/refusal"
)

// This file reads what is peculiar to the output of Freecell Solver (fc-solve).

// remarks are what fc-solve says after its moves, less any number.
var remarks = []string{
	"this game is solveable.", "i could not solve this game.", "iterations count exceeded.",
	"total number of states checked is .", "this scan generated  states.",
}

// isBanner reports whether a line shows that fc-solve wrote the text.
func isBanner(line textinput.Line) bool {
	text := strings.ToLower(strings.TrimSpace(line.Text))
	return len(text) > 2 && strings.HasPrefix(text, "-=") && strings.Trim(text, "-=") == "" || slices.Contains(remarks, strings.Map(dropDigit, text))
}

func dropDigit(r rune) rune {
	if r >= '0' && r <= '9' {
		return -1
	}
	return r
}

// isSolverChatter reports whether a line is one of the rules and remarks that
// fc-solve prints around positions and moves.
func isSolverChatter(line textinput.Line) bool {
	text := strings.TrimSpace(line.Text)
	isRule := func(sign string, least int) bool { return len(text) >= least && strings.Trim(text, sign) == "" }
	return isRule("=", 4) || isRule("-", 12) || isBanner(line)
}

// movesInOutput drops the lines that fc-solve prints around its moves, and refuses
// moves in words, whose piles it counts from 0.
func movesInOutput(lines []textinput.Line) ([]textinput.Line, error) {
	var betweenPositions []textinput.Line // as -sam prints them
	for _, line := range lines {
		text := strings.ToLower(strings.TrimSpace(line.Text))
		if strings.HasPrefix(text, "move ") && (strings.Contains(text, " from stack ") || strings.Contains(text, " from freecell ")) {
			return nil, refusal.Member("/notation", "The move on line %d is in fc-solve's words; run fc-solve with -m -snx, which writes moves such as 3a.", line.Number).
				With(refusal.Params{"line": line.Number})
		}
		if move, found := strings.CutPrefix(text, "move: "); found {
			betweenPositions = append(betweenPositions, textinput.Line{Number: line.Number, Text: move})
		}
	}
	if betweenPositions != nil && slices.ContainsFunc(lines, func(line textinput.Line) bool { return isColumnRule(line) || strings.HasPrefix(line.Text, ": ") }) {
		return betweenPositions, nil
	}
	return slices.DeleteFunc(lines, isSolverChatter), nil
}

// slotWidth is the width of a card and its padding in fc-solve's output.
const slotWidth = 4

// slots cuts text into the slots in which fc-solve prints cards, right-aligned
// but for pad spaces. An empty pile is a blank slot, and gives "". The result is
// false if the text does not keep to the slots.
func slots(text string, pad int) ([]string, bool) {
	text = strings.Repeat(" ", pad) + strings.TrimRight(text, " ")
	if len(text)%slotWidth != 0 {
		return nil, false
	}
	var fields []string
	for ; text != ""; text = text[slotWidth:] {
		field := strings.TrimLeft(text[:slotWidth], " ")
		if _, ok := ParseCard(field); text[0] != ' ' || !ok && field != "" {
			return nil, false
		}
		fields = append(fields, field)
	}
	return fields, true
}

// isColumnRule reports whether a line is the dashes that fc-solve draws over the
// columns.
func isColumnRule(line textinput.Line) bool {
	fields := line.Fields()
	return len(fields) >= minColumns && len(fields) <= maxColumns && !slices.ContainsFunc(fields, func(field string) bool { return field != "--" })
}

// foundationsAt finds the first field such as "H-0" in a line, or gives -1.
func foundationsAt(text string) int {
	for i := 0; i+1 < len(text); i++ {
		if _, isSuit := parseSuit(rune(text[i])); isSuit && text[i+1] == '-' && (i == 0 || textinput.IsSeparator(rune(text[i-1]))) {
			return i
		}
	}
	return -1
}

// readDisplay reads the picture that fc-solve prints without -p:
//
//	 6C      4H             H-0 C-0 D-A S-0
//	--- --- --- ---
//
//	 --  --  --  --  --  --  --  --
//	 JD  2D  9H      5D  7H  7C  5H
//	 KD  KC  9S      AD      KH  3H
func (r *positionReader) readDisplay(lines []textinput.Line) (*State, error) {
	at := slices.IndexFunc(lines, isColumnRule)
	rule, piles := lines[at], make([][]Card, r.rules.columnCount)
	if count := len(rule.Fields()); count != len(piles) {
		return nil, rule.Refuse("%d columns are drawn, but the game has %d; set columns to %[1]d.", count, len(piles)).
			With(refusal.Params{"count": count, "columns": len(piles)})
	}
	if err := r.readDisplayTop(lines[:at]); err != nil {
		return nil, err
	}
	for row, line := range lines[at+1:] {
		fields, aligned := slots(line.Text, 1)
		if foundationsAt(line.Text) >= 0 {
			return nil, line.Refuse("a second position starts here; give one position at a time.")
		}
		if !aligned || len(fields) > len(piles) {
			return nil, line.Refuse("the cards do not line up under the dashes on line %d; keep the spacing, or write one column a line.", rule.Number).
				With(refusal.Params{"lines": []int{rule.Number, line.Number}})
		}
		for column, field := range fields {
			card, err := r.readCard(line, field)
			switch {
			case err != nil:
				return nil, err
			case card == noCard:
			case len(piles[column]) != row:
				return nil, line.Refuse("%s has a gap above it in column %d.", card, column+1).With(refusal.Params{"card": card.String(), "index": column})
			default:
				piles[column] = append(piles[column], card)
			}
		}
	}
	return r.stateOf(piles), nil
}

// readDisplayTop reads the cells, which come four to a row over a row of
// dashes, and the foundations to the right of the first four.
func (r *positionReader) readDisplayTop(lines []textinput.Line) error {
	count := 0
	for _, line := range lines {
		r.cellsLine = line
		if strings.Trim(line.Text, "- ") == "" {
			if count += len(line.Fields()); count > maxCells {
				return tooManyCells(line, count)
			}
			for len(r.cells) < count {
				r.cells = append(r.cells, noCard)
			}
			continue
		}
		if at := foundationsAt(line.Text); at >= 0 {
			if err := r.readFoundations(textinput.Line{Number: line.Number, Text: line.Text[at:]}); err != nil {
				return err
			}
			line.Text = line.Text[:at]
		}
		if err := r.addCells(line, 1); err != nil {
			return err
		}
	}
	return nil
}
