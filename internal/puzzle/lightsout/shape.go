package lightsout

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/puzzled/puzzled/internal/refusal"
)

// shape makes a board of the rows that were typed. The sides that the setup gave
// settle what is in doubt; without them, the text is read as it stands, with a warning.
func (r *reading) shape() (*state, error) {
	r.fillBlankColumns()
	s := &state{rules: rules{r.foldOneLine(), r.variant}}
	if err := r.checkSides(s.size); err != nil {
		return nil, err
	}
	for i, light := range r.lights() {
		at, mark := Move{i / s.cols, i % s.cols}, markOf(light)
		if !slices.Contains(r.dark, mark) {
			s.advance(at)
		}
		if mark == "2" {
			s.advance(at)
		}
	}
	return s, nil
}

func (r *reading) typedSize() size { return size{len(r.rows), len(r.rows[0].lights)} }

// checkBreaks looks for a second board, below lines that are blank or comments.
// Where every row has such lines above it, only more of them make a break.
func (r *reading) checkBreaks() error {
	var distances []int // from each row to the next, in lines
	for i, row := range r.rows[1:] {
		distances = append(distances, row.Number-r.rows[i].Number)
	}
	if r.framed || r.given.rows == len(r.rows) || distances == nil || slices.Min(distances) == slices.Max(distances) {
		return nil
	}
	least, whole := slices.Min(distances), r.typedSize()
	isBreak := func(distance int) bool { return distance > least }
	first := 1 + slices.IndexFunc(distances, isBreak) // the heights of the first two parts
	second, below := 1+slices.IndexFunc(append(distances[first:], math.MaxInt), isBreak), r.rows[first]
	likeBoards := len(below.lights) != whole.cols || first == second && whole.rows != whole.cols
	if likeBoards && min(first, second) > 1 && below.BlanksAbove != nil {
		return below.Refuse(secondBoard)
	}
	r.warn("The rows above line %d and those from there on were read as one board of %d×%d. If they are two boards, give one at a time.",
		below.Number, whole.rows, whole.cols)
	return nil
}

// checkWidths refuses rows that differ in length, or that would if spaces counted.
func (r *reading) checkWidths() error {
	first, allOn := r.rows[0], !r.framed && len(r.dark) == 0 && r.states == 2
	end := func(row typedRow) int { return len(strings.TrimRight(row.Text, " \t,;\"/|")) }
	for i, row := range r.rows {
		switch found, expected := len(row.lights), len(first.lights); {
		case found != expected:
			return row.Refuse("row %d has %s, but the first row has %d.", i+1, refusal.Count(found, "light"), expected).
				With(refusal.Params{"found": found, "expected": expected})
		case allOn && end(row) != end(first):
			return row.Refuse("the lights do not line up, as if " + blankLight)
		}
	}
	return nil
}

// fillBlankColumns deals with a spreadsheet's rows that all end in blank cells.
// Those are lights that are off only if the setup's size says so.
func (r *reading) fillBlankColumns() {
	typed, blanks := r.typedSize(), math.MaxInt
	for _, row := range r.rows {
		lights := strings.TrimRight(row.Text, ",;\t \"")
		end := row.Text[len(lights):]
		count := strings.Count(end, ",") + strings.Count(end, ";")
		if count == 0 && strings.Contains(lights, "\t") && !strings.ContainsAny(lights, ",;") {
			count = strings.Count(end, "\t")
		}
		blanks = min(blanks, count)
	}
	switch {
	case blanks == 0 || r.rows[0].Number == r.rows[typed.rows-1].Number:
	case r.given.cols == 0:
		r.warn("Every row ends in a blank cell, which was left out, so the board is %d×%d. "+
			"If that column's lights are off, write 0 for them, or set cols to %d.", typed.rows, typed.cols, typed.cols+blanks)
	case r.given.cols > typed.cols && r.given.cols <= typed.cols+blanks:
		for i, row := range r.rows {
			r.rows[i].lights = slices.Concat(row.lights, slices.Repeat([]string{"0"}, r.given.cols-typed.cols))
		}
	}
}

// foldOneLine gives the board's size, for which a single row or column of lights may be cut into rows.
func (r *reading) foldOneLine() size {
	typed := r.typedSize()
	lights, cols := typed.rows*typed.cols, r.given.cols
	switch {
	case cols == 0 && r.given.rows != 0:
		cols = lights / r.given.rows
	case cols == 0 && typed.rows == 1 && (r.flat || !r.framed):
		cols = r.guessCols(lights)
	case cols == 0 && isTableRow(r.rows[0].Line) && typed.cols == 1 && strings.HasPrefix(strings.TrimSpace(r.rows[0].Text), "|"):
		r.warn("Each | was read as the end of a row, so the board is one column. If it is a table of one row, set rows to 1.")
	}
	if min(typed.rows, typed.cols) > 1 || cols == 0 || lights%cols != 0 || r.given.rows != 0 && r.given.rows*cols != lights {
		return typed // checkSides refuses it, if the setup asked for a size
	}
	return size{lights / cols, cols}
}

// guessCols gives the width of a board whose lights are all on one line. That is
// one row, unless it is too long for one or is a flat array, and makes a square.
func (r *reading) guessCols(lights int) int {
	rows := int(math.Sqrt(float64(lights)))
	for lights%rows != 0 {
		rows--
	}
	switch square := rows*rows == lights && rows > 1; {
	case square && (r.flat || lights > r.maxSide()):
		r.warn("The %d lights were read as a square of %d×%[2]d. Set size to %[2]d to say so, or rows and cols for another shape.", lights, rows)
		return rows
	case square || rows > 2 || lights > 1 && (r.flat || strings.Contains(r.rows[0].Text, ";")): // [0; 1; 1] may be a column
		r.warn("The %d lights were read as one row. For another shape, such as %d×%d, set size or rows and cols, "+
			"or split the rows with line ends or /.", lights, lights/rows, rows)
	}
	return lights
}

// checkSides holds the board to the setup's size, and to the largest there is.
func (r *reading) checkSides(typed size) error {
	want, most := size{cmp.Or(r.given.rows, typed.rows), cmp.Or(r.given.cols, typed.cols)}, r.maxSide()
	if typed != want {
		return r.rows[0].Refuse("a board of %d×%d begins, which does not fit the setup; mend the text, or leave out size, rows and cols.",
			typed.rows, typed.cols).With(refusal.Params{"rows": typed.rows, "cols": typed.cols})
	}
	if longest := max(typed.rows, typed.cols); longest > most {
		return r.rows[0].Refuse("a board of %d×%d begins, but under these rules a side has at most %d lights. If the shape is wrong, "+
			"split rows with line ends, / or |, or set rows and cols.", typed.rows, typed.cols, most).
			With(refusal.Params{"found": longest, "max": most})
	}
	return nil
}
