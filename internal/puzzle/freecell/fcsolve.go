package freecell

import (
	"regexp"
	"slices"
	"strings"

	"github.com/puzzled/puzzled/internal/puzzle/textinput"
)

// This file reads what is peculiar to the output of Freecell Solver (fc-solve).

var chatterPattern = regexp.MustCompile(`(?i)^\s*(-=[-=]+|={4,}|-{12,}|This game is solveable\.|I could not solve this game\.|` +
	`Total number of states checked is \d+\.|This scan generated \d+ states\.)\s*$`)

// isSolverChatter reports whether a line is one of the rules and remarks that
// fc-solve prints around positions and moves.
func isSolverChatter(line textinput.Line) bool { return chatterPattern.MatchString(line.Text) }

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

func isColumnRule(line textinput.Line) bool {
	return slices.Equal(line.Fields(), slices.Repeat([]string{"--"}, columnCount))
}

var displayedFoundations = regexp.MustCompile(`(?i)\b[CDHS]-`)

// readDisplay reads the picture that fc-solve prints without -p:
//
//	 6C      4H             H-0 C-0 D-A S-0
//	--- --- --- ---
//
//	 --  --  --  --  --  --  --  --
//	 JD  2D  9H      5D  7H  7C  5H
//	 KD  KC  9S      AD      KH  3H
func (l *layout) readDisplay(lines []textinput.Line) error {
	rule := slices.IndexFunc(lines, isColumnRule)
	if err := l.readDisplayTop(lines[:rule]); err != nil {
		return err
	}
	for row, line := range lines[rule+1:] {
		fields, aligned := slots(line.Text, 1)
		if displayedFoundations.MatchString(line.Text) {
			return line.Refuse("a second position starts here; give one position at a time")
		}
		if !aligned || len(fields) > columnCount {
			return line.Refuse("the cards do not line up under the dashes on line %d; keep the spacing, or write one column a line", lines[rule].Number)
		}
		for column, field := range fields {
			if field == "" {
				continue
			}
			card, err := l.readCard(line, field)
			if err != nil {
				return err
			}
			if len(l.columns[column]) != row {
				return line.Refuse("%s has a gap above it in column %d", card, column+1)
			}
			l.columns[column] = append(l.columns[column], card)
		}
	}
	return nil
}

// readDisplayTop reads the cells, which come four to a row over a row of
// dashes, and the foundations to the right of the first four.
func (l *layout) readDisplayTop(lines []textinput.Line) error {
	count := 0
	for _, line := range lines {
		if strings.Trim(line.Text, "- ") == "" {
			if count += len(line.Fields()); count > maxCells {
				return line.Refuse("%d cells are drawn, but a game has at most %d", count, maxCells)
			}
			for len(l.cells) < count {
				l.cells = append(l.cells, noCard)
			}
			l.cellsLine = line
			continue
		}
		if at := displayedFoundations.FindStringIndex(line.Text); at != nil {
			if err := l.readFoundations(textinput.Line{Number: line.Number, Text: line.Text[at[0]:]}); err != nil {
				return err
			}
			line.Text = line.Text[:at[0]]
		}
		fields, aligned := slots(line.Text, 1)
		if !aligned {
			fields = line.Fields()
		}
		l.cellsLine = line
		if err := l.addCells(line, fields); err != nil {
			return err
		}
	}
	return nil
}
