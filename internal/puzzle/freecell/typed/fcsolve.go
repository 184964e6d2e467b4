package typed

import (
	"cmp"
	"slices"
	"strings"

	"github.com/puzzled/puzzled/internal/puzzle/textinput"
	"github.com/puzzled/puzzled/internal/refusal"
)

// remarks are what Freecell Solver (fc-solve) says after its moves, up to any number or full stop.
var remarks = []string{
	"this game is solveable", "i could not solve this game", "iterations count exceeded",
	"total number of states checked is", "this scan generated",
}

// IsBanner reports whether a line shows that fc-solve wrote the text.
func IsBanner(line textinput.Line) bool {
	text := strings.ToLower(strings.TrimSpace(line.Text))
	remark := strings.TrimRight(strings.TrimSuffix(text, " states."), " .0123456789")
	return len(text) > 2 && strings.HasPrefix(text, "-=") && strings.Trim(text, "-=") == "" || slices.Contains(remarks, remark)
}

// IsSolverChatter reports whether a line is one of the rules and remarks that
// fc-solve prints around positions and moves.
func IsSolverChatter(line textinput.Line) bool {
	text := strings.TrimSpace(line.Text)
	return len(text) >= 4 && strings.Trim(text, "=") == "" || len(text) >= 12 && strings.Trim(text, "-") == "" || IsBanner(line)
}

// IsColumnRule reports whether a line is the dashes that fc-solve draws over the columns.
func IsColumnRule(line textinput.Line) bool {
	fields := line.Fields()
	return len(fields) >= MinColumns && len(fields) <= MaxColumns && slices.Equal(slices.Compact(fields), []string{"--"})
}

// slots cuts text into the slots of four characters in which fc-solve prints cards, aligned at the
// right, and gives "-" for a blank one. Text that does not keep to them is split at its separators.
func slots(text string) (fields []string, aligned bool) {
	const width = 4
	for slot := range slices.Chunk([]byte(strings.TrimRight(text, " ")), width) {
		field := strings.TrimLeft(string(slot), " ")
		if len(slot) < width || len(field) == width || field != "" && !isCard(field) {
			return textinput.Fields(text), false
		}
		fields = append(fields, cmp.Or(field, "-"))
	}
	return fields, true
}

// labelDisplay rewrites as labelled lines the picture that fc-solve prints without -p.
// The cells come four to a row. It leaves any other text as it is.
//
//	 6C      4H             H-0 C-0 D-A S-0
//	--- --- --- ---
//
//	 --  --  --  --  --  --  --  --
//	 JD  2D  9H      5D  7H  7C  5H
//	 KD  KC  9S      AD      KH  3H
func labelDisplay(lines []textinput.Line) ([]textinput.Line, error) {
	at, top := slices.IndexFunc(lines, IsColumnRule), lines[0]
	firstCells, home, hasHome := strings.Cut(strings.ToUpper(top.Text), "H-")
	if at < 1 || !hasHome || strings.Contains(top.Text, ":") {
		return lines, nil
	}
	rule, drawn := lines[at], 0
	cells, _ := slots(" " + firstCells)
	for _, line := range lines[1:at] {
		fields, _ := slots(" " + line.Text)
		if strings.Trim(line.Text, "- ") == "" { // the dashes under a row of cells show the empty ones at its end
			drawn += len(fields)
			fields = slices.Repeat([]string{"-"}, max(drawn-len(cells), 0))
		}
		cells = append(cells, fields...)
	}
	labelled := []textinput.Line{top.Saying("Foundations: H-" + home), top.Saying("Cells: " + strings.Join(cells, " "))}
	labelled = append(labelled, rule.Saying(strings.Join(strings.Fields(columnNumbers)[:len(rule.Fields())], " ")))
	for _, line := range lines[at+1:] {
		fields, aligned := slots(" " + line.Text)
		if !aligned {
			return nil, line.Refuse("the cards do not line up under the dashes on line %d; give one position, and keep its spacing.", rule.Number).
				With(refusal.Params{"lines": []int{rule.Number, line.Number}})
		}
		labelled = append(labelled, line.Saying("Row: "+strings.Join(fields, ",")))
	}
	return labelled, nil
}
