package lightsout

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/puzzled/puzzled/internal/refusal"
)

// shape makes a board of the rows that were typed. The sides that the setup gave
// settle what is in doubt; without them, the text is read as it stands, with a
// warning.
func (r *reading) shape() (*state, error) {
	if err := cmp.Or(r.checkBreaks(), r.checkWidths()); err != nil {
		return nil, err
	}
	r.fillBlankColumns()
	r.foldOneLine()
	if err := r.checkSides(); err != nil {
		return nil, err
	}
	s := &state{rules: rules{r.typedSize(), r.variant}}
	for row, typed := range r.rows {
		for col, digit := range typed.digits {
			for range digit - '0' {
				s.advance(Move{row, col})
			}
		}
	}
	return s, nil
}

func (r *reading) typedSize() size { return size{len(r.rows), len(r.rows[0].digits)} }

// checkBreaks looks for a second board, below lines that are blank or comments.
// Where every row has such lines above it, only more of them make a break.
func (r *reading) checkBreaks() error {
	if r.inArrays || r.given.rows == len(r.rows) {
		return nil
	}
	distance := func(row int) int { return r.rows[row].line.Number - r.rows[row-1].line.Number }
	least := math.MaxInt
	for row := 1; row < len(r.rows); row++ {
		least = min(least, distance(row))
	}
	var starts []int // the rows below a break
	for row := 1; row < len(r.rows); row++ {
		if distance(row) > least {
			starts = append(starts, row)
		}
	}
	if len(starts) == 0 {
		return nil
	}

	starts = append(starts, len(r.rows))
	below, whole := r.rows[starts[0]], r.typedSize()
	first, second := size{starts[0], whole.cols}, size{starts[1] - starts[0], len(below.digits)}
	likeBoards := min(first.rows, second.rows) > 1 && (first.rows == second.rows || first.cols != second.cols)
	if likeBoards && below.line.BlanksAbove > 0 && (whole.rows != whole.cols || first.cols != second.cols) {
		return refuseSecondBoard(below.line)
	}
	r.warn("The rows above line %d and those from there on were read as one board of %d×%d. If they are two boards, give one at a time.",
		below.line.Number, whole.rows, whole.cols)
	return nil
}

// checkWidths refuses rows that differ in length, or that would if spaces counted.
func (r *reading) checkWidths() error {
	first := r.rows[0]
	allOn := !r.inArrays && !slices.ContainsFunc(r.rows, func(row typedRow) bool { return !isAll(row.digits, "1") })
	for i, row := range r.rows {
		switch {
		case len(row.digits) != len(first.digits):
			return row.line.Refuse("row %d has %s, but the first row has %d.", i+1, refusal.Count(len(row.digits), "light"), len(first.digits)).
				With(refusal.Params{"found": len(row.digits), "expected": len(first.digits)})
		case allOn && row.line.Number != first.line.Number && strings.LastIndex(row.line.Text, "1") != strings.LastIndex(first.line.Text, "1"):
			return row.line.Refuse("the lights do not line up, as if a light is left blank; write 0 for one that is off.")
		}
	}
	return nil
}

// fillBlankColumns deals with a spreadsheet's rows that all end in blank cells.
// Those are lights that are off only if the setup's size says so.
func (r *reading) fillBlankColumns() {
	typed := r.typedSize()
	if r.rows[0].line.Number == r.rows[typed.rows-1].line.Number {
		return
	}
	blanks := math.MaxInt
	for _, row := range r.rows {
		lights := strings.TrimRight(row.line.Text, ",;\t \"")
		end := row.line.Text[len(lights):]
		count := strings.Count(end, ",") + strings.Count(end, ";")
		if count == 0 && strings.Contains(lights, "\t") && !strings.ContainsAny(lights, ",;") {
			count = strings.Count(end, "\t")
		}
		blanks = min(blanks, count)
	}
	switch {
	case blanks == 0:
	case r.given.cols == 0:
		r.warn("Every row ends in a blank cell, which was left out, so the board is %d×%d. If that column's lights are off, write 0 for them, or set cols to %d.",
			typed.rows, typed.cols, typed.cols+blanks)
	case r.given.cols > typed.cols && r.given.cols <= typed.cols+blanks:
		for i := range r.rows {
			r.rows[i].digits += strings.Repeat("0", r.given.cols-typed.cols)
		}
	}
}

// foldOneLine cuts a single row or column of lights into the rows of a board.
func (r *reading) foldOneLine() {
	typed := r.typedSize()
	if min(typed.rows, typed.cols) > 1 {
		return
	}
	lights := typed.rows * typed.cols
	cols := r.given.cols
	switch {
	case r.given.rows != 0 && cols == 0:
		cols = lights / r.given.rows
	case cols == 0 && typed.rows == 1:
		cols = r.guessCols(lights)
	}
	if cols == 0 || lights%cols != 0 || r.given.rows != 0 && r.given.rows*cols != lights {
		return // checkSides refuses it, if the setup asked for a size
	}
	var all strings.Builder
	for _, row := range r.rows {
		all.WriteString(row.digits)
	}
	folded := make([]typedRow, lights/cols)
	for i := range folded {
		folded[i] = typedRow{all.String()[i*cols:][:cols], r.rows[i*cols/typed.cols].line}
	}
	r.rows = folded
}

// guessCols gives the width of a board whose lights are all on one line. That is
// one row, unless it is too long for one or is a flat array, and makes a square.
func (r *reading) guessCols(lights int) int {
	rows := int(math.Sqrt(float64(lights)))
	for lights%rows != 0 {
		rows--
	}
	switch square := rows*rows == lights && rows > 1; {
	case r.inArrays && !r.flat:
	case square && (r.flat || lights > r.maxSide()):
		r.warn("The %d lights were read as a square of %d×%[2]d. Set size to %[2]d to say so, or rows and cols for another shape.", lights, rows)
		return rows
	case square:
		r.warn("The %d lights were read as one row. For a square of %d×%[2]d, set size to %[2]d, or split the rows with line ends or /.", lights, rows)
	case rows > 2:
		r.warn("The %d lights were read as one row. For another shape, such as %d×%d, set rows and cols or size, or split the rows with line ends or /.", lights, rows, lights/rows)
	}
	return lights
}

// checkSides holds the board to the setup's size, and to the largest there is.
func (r *reading) checkSides() error {
	typed, most := r.typedSize(), r.maxSide()
	board := "a board"
	if r.variant != standard {
		board += " with another pattern, with wrap or with three states"
	}
	switch want := (size{cmp.Or(r.given.rows, typed.rows), cmp.Or(r.given.cols, typed.cols)}); {
	case typed != want:
		return r.rows[0].line.Refuse("a board of %d×%d begins, which cannot be read as %s; mend the text, or leave out size, rows and cols.", typed.rows, typed.cols, r.given.words()).
			With(refusal.Params{"rows": typed.rows, "cols": typed.cols})
	case typed.cols > most:
		return r.rows[0].line.Refuse("row 1 has %d lights, but %s is at most %d wide; split rows with line ends, / or |, or set rows and cols.", typed.cols, board, most).
			With(refusal.Params{"found": typed.cols, "max": most})
	case typed.rows > most:
		return r.rows[most].line.Refuse("%s has at most %d rows.", board, most).With(refusal.Params{"found": typed.rows, "max": most})
	}
	return nil
}

// words names the sides that are not 0.
func (z size) words() string {
	var sides []string
	if z.rows != 0 {
		sides = append(sides, refusal.Count(z.rows, "row"))
	}
	if z.cols != 0 {
		sides = append(sides, refusal.Count(z.cols, "column"))
	}
	return refusal.List(sides, "and")
}
