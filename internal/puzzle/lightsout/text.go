package lightsout

import (
	"errors"
	"strings"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/textinput"
)

// Position writes the plain form: a line for each row, with a digit for each level.
func (s *state) Position() string {
	var text strings.Builder
	text.Grow(s.rows * (s.cols + 1))
	for row := range s.rows {
		for col := range s.cols {
			text.WriteByte('0' + byte(s.level(Move{row, col})))
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func plainSize(position string) size {
	return size{rows: strings.Count(position, "\n"), cols: strings.IndexByte(position, '\n')}
}

var errNotPlain = errors.New("lightsout: the position is not in the plain form")

// Open reads the plain form, which tells the size.
func (r rules) Open(position string) (puzzle.State, error) {
	r.size = plainSize(position)
	if r.cols < 1 || max(r.rows, r.cols) > r.maxSide() || len(position) != r.rows*(r.cols+1) {
		return nil, errNotPlain
	}
	s := &state{rules: r}
	for row := range r.rows {
		// Every line end is at the end of its row, or it would be taken for a digit.
		for col, digit := range []byte(position[row*(r.cols+1):][:r.cols]) {
			level := uint32(digit - '0')
			if level >= uint32(r.states) {
				return nil, errNotPlain
			}
			s.lights[row] |= min(level, 1) << col
			s.twos[row] |= level / 2 << col
		}
	}
	return s, nil
}

// ReadNotation reads presses such as "r1c1" or "(1,1)", counted from 1.
func (*state) ReadNotation(text string) ([]puzzle.Move, error) {
	lines, _ := textinput.Split(text)
	const form = "write each press as its row and column, counted from 1, as in r1c1 r3c5 or (1,1) (3,5)"
	return textinput.Moves(lines, splitPresses, form, func(field string) (puzzle.Move, bool) {
		numbers, marked := strings.CutPrefix(strings.ToLower(field), "r")
		rowText, colText, _ := strings.Cut(numbers, "c")
		row, rowOK := textinput.Number(rowText)
		col, colOK := textinput.Number(colText)
		return Move{row - 1, col - 1}, marked && rowOK && colOK
	})
}

// splitPresses rewrites each "(1, 2)" or "[1, 2]" as the field "r1c2", and drops the brackets of a list around them.
func splitPresses(text string) []string {
	parts := strings.Split(strings.NewReplacer("[", "(", "]", ")").Replace(text), "(")
	for i, part := range parts {
		inside, after, closed := strings.Cut(part, ")")
		pair := textinput.Fields(inside)
		if i > 0 && closed && len(pair) == 2 && isAll(pair[0]+pair[1], "0123456789") {
			parts[i] = "r" + pair[0] + "c" + pair[1] + " " + after
		}
	}
	return textinput.Fields(strings.ReplaceAll(strings.Join(parts, " "), ")", " "))
}
