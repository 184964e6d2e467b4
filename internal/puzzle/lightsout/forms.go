package lightsout

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/puzzled/puzzled/internal/puzzle/textinput"
)

const (
	secondBoard = "a second board begins; give one board at a time, with nothing between its rows."
	blankLight  = "a light is left blank; write 0 for one that is off."
)

// findRows gives the lines to the reader of their form.
func (r *reading) findRows(lines []textinput.Line) error {
	if textinput.EndsInBracket(lines) {
		return r.readArrays(lines)
	}
	below := textinput.SkipTitle(lines, func(line textinput.Line) bool { return hasOnlyMarks(line) || r.hasLights(line) })
	r.leftOut = append(r.leftOut, lines[:len(lines)-len(below)]...)
	if i := slices.IndexFunc(below, r.isTitle); i > 0 && i+1 < len(below) && r.hasLights(below[i+1]) {
		return below[i].Refuse(secondBoard)
	}
	if len(below) > 1 && slices.ContainsFunc(below, isTableRow) {
		return r.readTable(below)
	}
	return r.readLines(below)
}

// readArrays reads arrays as JSON, Python, NumPy and MATLAB write them.
func (r *reading) readArrays(lines []textinput.Line) error {
	tables, err := textinput.Arrays(lines, func(line textinput.Line) bool {
		return hasOnlyMarks(line) || !line.IsProse() && r.hasLights(line)
	})
	switch {
	case err != nil:
		return err
	case len(tables) > 1:
		return tables[1][0].Refuse(secondBoard)
	}
	r.framed, r.flat = true, strings.Count(textinput.Join(lines), "[") == 1
	// In MATLAB a line end starts a row too. Elsewhere it may only wrap a square's lights.
	array := &tables[0][0]
	top, _, _ := strings.Cut(strings.TrimSpace(array.Text), "\n")
	side := math.Sqrt(float64(len(array.Fields())))
	if r.flat && r.given == (size{}) && side != math.Trunc(side) && len(textinput.Fields(top)) > 1 {
		array.Text = strings.NewReplacer(";\n", ";", "\n", "/").Replace(array.Text)
	}
	return r.readLines(tables[0])
}

// cellsOf splits a line of a Markdown table.
func cellsOf(line textinput.Line) []string {
	text := strings.Join(strings.Fields(line.Text), "")
	return strings.Split(strings.TrimSuffix(strings.TrimPrefix(text, "|"), "|"), "|")
}

func hasALightInEachCell(line textinput.Line) bool {
	return !slices.ContainsFunc(cellsOf(line), isNoLight)
}

func isTableRow(line textinput.Line) bool { return len(cellsOf(line)) > 1 && hasALightInEachCell(line) }

// readTable reads a Markdown table, whose head may be its first row, or name the columns.
func (r *reading) readTable(lines []textinput.Line) error {
	usesZero := strings.Contains(textinput.Join(lines), "0") // otherwise |-|-| is a row
	isRule := func(line textinput.Line) bool { return line.IsTableRule() && (usesZero || !isTableRow(line)) }
	for i, line := range lines {
		switch {
		case i <= 1 && isRule(line):
			r.framed = true
		case i == 0 && isRule(lines[1]) && !isTableRow(line):
			r.leftOut = append(r.leftOut, line)
		case isRule(line):
			return line.Refuse(secondBoard)
		case slices.Contains(cellsOf(line), ""):
			return line.Refuse(blankLight)
		default:
			r.rows = append(r.rows, typedRow{line, cellsOf(line)})
		}
	}
	return nil
}

// readLines reads a row from each line, or all rows from the only one.
func (r *reading) readLines(lines []textinput.Line) error {
	for _, line := range lines {
		rows := r.splitRows(line.Text, len(lines) == 1)
		switch {
		case slices.ContainsFunc(rows, hasBlankCell):
			return line.Refuse(blankLight)
		case len(rows) == 0 && r.framed:
			return line.Refuse("an array is empty; %s.", r.marksToWrite())
		case len(rows) > 1 && len(lines) > 1 && !slices.ContainsFunc(lightsOf(rows[0]), isNoLight): // a list of boards, and not #N/A
			return line.Refuse("rows are split both by line ends and by /, | or ;. Give one board, and split its rows in one way.")
		}
		for _, row := range rows {
			r.rows = append(r.rows, typedRow{line, lightsOf(row)})
		}
	}
	return nil
}

// splitRows splits at the row breaks, and at semicolons that do not just stand between lights.
// On a text's only line, "110 001" is two rows if a size says so, or the quotes of a list of strings.
func (r *reading) splitRows(text string, alone bool) (rows []string) {
	isRow := func(part string) bool { return len(lightsOf(strings.Trim(part, " |"))) > 1 }
	if parts := strings.Split(text, ";"); len(parts) > 1 && isRow(parts[0]) && isRow(parts[1]) && isNoLight(strings.Trim(parts[0], " \t\"|")) {
		text = strings.Join(parts, "/")
	}
	fields := textinput.Fields(text) // in NumPy's [1. 0. 0.] each is a light, unless they fit the size as rows
	fitAsRows := cmp.Or(r.given.rows, len(fields)) == len(fields) && cmp.Or(r.given.cols, len("1.")) == len("1.")
	listsLights := !fitAsRows && !slices.ContainsFunc(fields, isNoLight)
	inGroups := alone && (r.given != size{} && !listsLights || r.flat && strings.Contains(text, `"`))
	for part := range strings.FieldsFuncSeq(text, isRowBreak) {
		if groups := textinput.Fields(part); inGroups && slices.ContainsFunc(groups, isRow) && !hasBlankCell(part) {
			rows = append(rows, groups...)
		} else if len(groups) > 0 {
			rows = append(rows, part)
		}
	}
	return rows
}

func isRowBreak(r rune) bool { return r == '/' || r == '|' }

// hasBlankCell finds a spreadsheet's empty cell before a filled one.
func hasBlankCell(text string) bool {
	cells := strings.Split(strings.ReplaceAll(strings.TrimRightFunc(text, textinput.IsSeparator), ";", ","), ",")
	return slices.ContainsFunc(cells, func(cell string) bool { return isAll(cell, ` "`) })
}
