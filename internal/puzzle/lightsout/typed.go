package lightsout

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/puzzled/puzzled/internal/puzzle/textinput"
)

// A reading is a typed position on its way to being a board.
type reading struct {
	variant
	given size // the sides that the setup gave, and 0 for the others

	inArrays bool // the text is in brackets
	flat     bool // and in just one pair, which says nothing of rows
	rows     []typedRow
	warnings []string
}

// A typedRow is a row's levels, and the line that they are on, with digits for
// its marks.
type typedRow struct {
	digits string
	line   textinput.Line
}

func (r *reading) warn(format string, args ...any) {
	r.warnings = append(r.warnings, fmt.Sprintf(format, args...))
}

// readTyped reads a position as people type it.
func (r rules) readTyped(text string) (s *state, warnings []string, err error) {
	read := &reading{variant: r.variant, given: r.size}
	lines, comments := textinput.Split(text)
	if lines, err = read.findLines(lines, comments); err != nil {
		return nil, nil, err
	}
	if err := read.readRows(lines); err != nil {
		return nil, nil, err
	}
	if len(read.rows) == 0 {
		return nil, nil, textinput.RefuseEmpty(comments, "put each row on a line, and "+r.marksToWrite())
	}
	if err := read.checkComments(comments, len(read.rows[0].digits)); err != nil {
		return nil, nil, err
	}
	if s, err = read.shape(); err != nil {
		return nil, nil, err
	}
	return s, read.warnings, nil
}

// findLines finds the lines that hold the board.
func (r *reading) findLines(lines, comments []textinput.Line) ([]textinput.Line, error) {
	if textinput.EndsInBracket(lines) {
		return r.findArrays(lines)
	}
	isTitle := func(line textinput.Line) bool { return line.IsProse() && !r.hasLights(line.Fields()) }
	lines = textinput.SkipTitle(lines, r.hasLights)
	if len(comments) > 0 && (len(lines) == 0 || isTitle(lines[0])) {
		// Every row may have been taken for a comment.
		if err := r.checkComments(comments, len(strings.Join(comments[len(comments)-1].Fields(), ""))); err != nil {
			return nil, err
		}
	}
	if len(lines) < 2 {
		return lines, nil
	}
	if isCount(lines[0], lines[1]) {
		return nil, lines[0].RefuseCount()
	}
	if i := slices.IndexFunc(lines, isTitle); i > 0 && i+1 < len(lines) && r.hasLights(lines[i+1].Fields()) {
		return nil, refuseSecondBoard(lines[i])
	}
	return lines, nil
}

func (r *reading) findArrays(lines []textinput.Line) ([]textinput.Line, error) {
	tables, err := textinput.Arrays(lines, func(line textinput.Line) bool {
		return isAll(strings.Join(line.Fields(), ""), onMarks+offMarks+"2")
	})
	switch {
	case err != nil:
		return nil, err
	case len(tables) > 1:
		return nil, refuseSecondBoard(tables[1][0])
	}
	brackets := 0
	for _, line := range lines {
		brackets += strings.Count(line.Text, "[")
	}
	r.inArrays, r.flat = true, brackets == 1
	return tables[0], nil
}

func refuseSecondBoard(line textinput.Line) error {
	return line.Refuse("a second board begins; give one board at a time, with nothing between its rows.")
}

// isCount reports whether the first line is numbers that cannot be a row above
// the second.
func isCount(first, second textinput.Line) bool {
	width := func(line textinput.Line) int {
		return utf8.RuneCountInString(strings.Trim(strings.Join(textinput.Line{Text: spellWords(line.Text)}.Fields(), ""), rowBreaks))
	}
	return first.IsCount() && width(second) > 0 && (width(first) != width(second) || strings.ContainsAny(first.Text, "3456789"))
}

// checkComments refuses a comment that would pass for a row of the given width
// if # were a light, as it often is elsewhere, or began a spreadsheet's #VALUE!.
func (r *reading) checkComments(comments []textinput.Line, width int) error {
	for _, line := range comments {
		fields := line.Fields()
		row, rest := strings.Join(fields, ""), strings.Join(fields[1:], "")
		if len(row) == width && isAll(row, "#-.") || len(fields) == width && len(rest) == width-1 && len(rest) > 1 && isAll(rest, "01xX-."+rowBreaks) {
			return line.RefuseText(line.Text, "looks like a row, but # starts a comment; %s.", r.marksToWrite())
		}
	}
	return nil
}

// readRows finds the rows on the lines.
func (r *reading) readRows(lines []textinput.Line) error {
	legend, err := r.readLegend(lines)
	if err != nil {
		return err
	}
	for _, line := range lines {
		rows, err := r.splitRows(line, len(lines) == 1)
		switch {
		case err != nil:
			return err
		case len(rows) > 1 && len(lines) > 1:
			// This is a list of boards, or a table with bars between its lights.
			return line.Refuse("rows are split both by line ends and by / or |; give one board, and split its rows in one way.")
		}
		line.Text = legend.translate(line.Text)
		for _, row := range rows {
			r.rows = append(r.rows, typedRow{legend.translate(row), line})
		}
	}
	return r.checkUnderline(lines)
}

// checkUnderline doubts a line of dashes among rows that have another mark for off.
func (r *reading) checkUnderline(lines []textinput.Line) error {
	uses := func(marks string) bool {
		return slices.ContainsFunc(lines, func(line textinput.Line) bool { return strings.ContainsAny(line.Text, marks) })
	}
	switch i := slices.IndexFunc(lines, func(line textinput.Line) bool { return isAll(line.Text, "- \t") }); {
	case i < 0:
	case uses("0"):
		return lines[i].RefuseText(lines[i].Text, "may be a row or an underline; write the row with 0 like the others, or leave the line out.")
	case uses(strings.ReplaceAll(offMarks, "-", "")):
		r.warn("The dashes on line %d were read as a row of lights that are off. If they are an underline, leave the line out.", lines[i].Number)
	}
	return nil
}

// splitRows finds the rows on a line, which may be the text's only one.
func (r *reading) splitRows(line textinput.Line, alone bool) (rows []string, err error) {
	if hasBlankCell(line.Text) {
		return nil, line.Refuse("a light is left blank; write 0 for one that is off.")
	}
	// "110 001" may be one row or two. A size settles that, and so do the quotes of
	// a list of strings.
	groupsAreRows := alone && (r.given != size{} || r.flat && strings.Contains(line.Text, `"`))
	for text := range strings.FieldsFuncSeq(spellWords(line.Text), func(r rune) bool { return strings.ContainsRune(rowBreaks, r) }) {
		fields := textinput.Line{Text: text}.Fields()
		group := slices.IndexFunc(fields, func(field string) bool { return utf8.RuneCountInString(field) > 1 })
		switch {
		case len(fields) == 0:
		case len(fields) == 1 || group < 0:
			rows = append(rows, strings.Join(fields, ""))
		case groupsAreRows:
			rows = append(rows, fields...)
		case !alone && wholeParts(fields) != "":
			rows = append(rows, wholeParts(fields))
		default:
			return nil, line.RefuseText(fields[group], "is not one light; put separators between all of a row's lights or none, and split rows with line ends, / or |.")
		}
	}
	if r.inArrays && len(rows) == 0 {
		return nil, line.Refuse("an array is empty; %s.", r.marksToWrite())
	}
	return rows, nil
}

// wholeParts reads a row of numbers that all have a point, as programs print them:
// "1.0 0.0" or "1. 0.". It gives "" for any other row.
func wholeParts(fields []string) (digits string) {
	for _, field := range fields {
		whole, fraction, pointed := strings.Cut(field, ".")
		if !pointed || len(whole) != 1 || !isAll(whole, "012") || !isAll(fraction, "0") {
			return ""
		}
		digits += whole
	}
	return digits
}

// hasBlankCell finds a spreadsheet's empty cell before a filled one.
func hasBlankCell(text string) bool {
	cells := strings.Split(strings.ReplaceAll(text, ";", ","), ",")
	for i, cell := range cells[1:] {
		if isAll(cells[i], ` "`) && strings.TrimFunc(cell, textinput.IsSeparator) != "" {
			return true
		}
	}
	return false
}
