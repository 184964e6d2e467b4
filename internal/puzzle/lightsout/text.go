package lightsout

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/textinput"
	"github.com/puzzled/puzzled/internal/refusal"
)

// Position writes the plain form: a line of 1 and 0 for each row.
func (s *state) Position() string {
	var text strings.Builder
	text.Grow(s.rows * (s.cols + 1))
	for _, lights := range s.lights[:s.rows] {
		for col := range s.cols {
			text.WriteByte('0' + byte(lights>>col&1))
		}
		text.WriteByte('\n')
	}
	return text.String()
}

var errNotPlain = errors.New("lightsout: the position is not in the plain form")

func readPlain(text string) (*state, error) {
	s := &state{size: size{cols: strings.IndexByte(text, '\n')}}
	if s.cols < 1 || s.cols > maxSide {
		return nil, errNotPlain
	}
	for line := range strings.Lines(text) {
		if s.rows == maxSide || len(line) != s.cols+1 || line[s.cols] != '\n' {
			return nil, errNotPlain
		}
		for col := range s.cols {
			light := line[col] - '0'
			if light > 1 {
				return nil, errNotPlain
			}
			s.lights[s.rows] |= uint32(light) << col
		}
		s.rows++
	}
	return s, nil
}

const (
	onMarks   = "1xX"
	offMarks  = "0-."
	rowBreaks = "/|"
)

// readTyped reads a position as people type it.
func readTyped(text string) (*state, error) {
	lines, comments := textinput.Split(text)
	lines = textinput.SkipTitle(lines, hasLights)
	s := &state{}
	for _, line := range lines {
		rows, err := splitRows(line, len(lines) > 1)
		if err != nil {
			return nil, err
		}
		for _, row := range rows {
			if err := s.addRow(line, row); err != nil {
				return nil, err
			}
		}
	}
	if err := s.checkLayout(lines); err != nil {
		return nil, err
	}
	for _, line := range comments {
		if s.isLostRow(line) {
			return nil, line.Refuse("%s looks like a row, but # starts a comment; write 1 or x for a light that is on", refusal.Quote(line.Text))
		}
	}
	if s.rows == 0 {
		return nil, refusal.New(refusal.InvalidPosition, "the position is empty; write one row a line, with 1 for on and 0 for off")
	}
	return s, nil
}

// checkLayout refuses lines that make a board, but probably not the one meant.
func (s *state) checkLayout(lines []textinput.Line) error {
	usesZero := slices.ContainsFunc(lines, func(line textinput.Line) bool { return strings.Contains(line.Text, "0") })
	allOn := s.lights == s.everywhere()
	for _, line := range lines {
		if usesZero && strings.Trim(line.Text, "- \t") == "" {
			return line.Refuse("%s may be a row or an underline; write the row with 0 like the others, or leave the line out", refusal.Quote(line.Text))
		}
		if allOn && strings.LastIndexAny(line.Text, onMarks) != strings.LastIndexAny(lines[0].Text, onMarks) {
			return line.Refuse("the lights do not line up, as if a light is left blank; write 0 for one that is off")
		}
	}
	return nil
}

func isLights(field string) bool { return strings.Trim(field, onMarks+offMarks+rowBreaks) == "" }

// hasLights reports whether fields hold two lights or more. One alone may be a
// title's dash.
func hasLights(fields []string) bool {
	count := 0
	for _, field := range fields {
		if isLights(field) {
			count += len(field)
		}
	}
	return count > 1
}

// isLostRow reports whether a comment would pass for a row if # were a light,
// as it often is elsewhere, or began a spreadsheet's #VALUE!.
func (s *state) isLostRow(comment textinput.Line) bool {
	fields := comment.Fields()
	row, rest := strings.Join(fields, ""), strings.Join(fields[1:], "")
	return len(row) == s.cols && strings.Trim(row, "#-.") == "" ||
		len(fields) == s.cols && len(rest) == s.cols-1 && len(rest) > 1 && isLights(rest)
}

// blankCell finds a spreadsheet's empty cell before a filled one.
var blankCell = regexp.MustCompile(`(^|[,;])[ "]*[,;][ "]*[^,;\s"]`)

// splitRows finds the rows on a line, which may have others above or below.
func splitRows(line textinput.Line, stacked bool) (rows []string, err error) {
	if blankCell.MatchString(line.Text) {
		return nil, line.Refuse("a light is left blank; write 0 for one that is off")
	}
	for text := range strings.FieldsFuncSeq(line.Text, func(r rune) bool { return strings.ContainsRune(rowBreaks, r) }) {
		fields := textinput.Line{Text: text}.Fields()
		row := strings.Join(fields, "")
		// "110 001" may be one row or two, and "1.0" one light or three.
		if len(fields) > 1 && len(row) > len(fields) && isLights(row) {
			group := fields[slices.IndexFunc(fields, func(field string) bool { return len(field) > 1 })]
			return nil, line.Refuse("%s is not one light; put separators between all of a row's lights or none, and split rows with line ends, / or |", refusal.Quote(group))
		}
		if row != "" {
			rows = append(rows, row)
		}
	}
	if stacked && len(rows) > 1 {
		// This is a list of boards, or a table with bars between its lights.
		return nil, line.Refuse("rows are split both by line ends and by / or |; give one board, and split its rows in one way")
	}
	return rows, nil
}

func (s *state) addRow(line textinput.Line, row string) error {
	for _, mark := range row {
		if !strings.ContainsRune(onMarks+offMarks, mark) {
			return line.Refuse("%q is not a light; write 1 or x for on, and 0, - or . for off", mark)
		}
	}
	switch {
	case len(row) > maxSide:
		return line.Refuse("row %d has %d lights, but a board is at most %d wide; split rows with line ends, / or |", s.rows+1, len(row), maxSide)
	case s.rows == maxSide:
		return line.Refuse("a board has at most %d rows", maxSide)
	case s.rows > 0 && len(row) != s.cols:
		return line.Refuse("row %d has %s, but the first row has %d", s.rows+1, refusal.Count(len(row), "light"), s.cols)
	}
	for col, mark := range row {
		if strings.ContainsRune(onMarks, mark) {
			s.lights.flip(Move{s.rows, col})
		}
	}
	s.rows, s.cols = s.rows+1, len(row)
	return nil
}

// ReadNotation reads presses such as "r1c1", counted from 1.
func (*state) ReadNotation(text string) ([]puzzle.Move, error) {
	lines, _ := textinput.Split(text)
	return textinput.Moves(lines, "write each press as its row and column, counted from 1, as in r1c1 r3c5", func(field string) (puzzle.Move, bool) {
		numbers, marked := strings.CutPrefix(strings.ToLower(field), "r")
		rowText, colText, _ := strings.Cut(numbers, "c")
		row, rowOK := textinput.Number(rowText)
		col, colOK := textinput.Number(colText)
		return Move{row - 1, col - 1}, marked && rowOK && colOK
	})
}
