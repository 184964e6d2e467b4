package lightsout

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzled/puzzled/internal/puzzle/textinput"
	"github.com/puzzled/puzzled/internal/refusal"
)

// A reading is a typed position on its way to being a board. The reader of its form
// finds the rows (forms.go), the lines that it left out are accounted for, the marks
// get their meaning (marks.go), and the rows are given a shape (shape.go).
type reading struct {
	variant
	given size // the sides that the setup gave, and 0 for the others

	framed   bool // by brackets, or by the rule of a Markdown table
	flat     bool // the text is in just one pair of brackets
	rows     []typedRow
	leftOut  []textinput.Line // comments and titles
	dark     []string         // the marks that mean off
	warnings []string
}

type typedRow struct {
	textinput.Line
	lights []string // as they were typed
}

func (r *reading) warn(format string, args ...any) {
	r.warnings = append(r.warnings, fmt.Sprintf(format, args...))
}

// readTyped reads a position as people type it.
func (r rules) readTyped(text string) (*state, []string, error) {
	lines, comments := textinput.Split(text)
	read := &reading{variant: r.variant, given: r.size, leftOut: comments}
	if err := read.findRows(lines); err != nil {
		return nil, nil, err
	}
	if len(read.rows) == 0 || len(comments) > 0 && len(lines) == 1 && r.isTitle(read.rows[0].Line) {
		return nil, nil, textinput.RefuseEmpty(comments, "put each row on a line, and "+r.marksToWrite())
	}
	if err := cmp.Or(read.checkCount(), read.checkLeftOut(), read.readMarks(), read.checkBreaks(), read.checkWidths()); err != nil {
		return nil, nil, err
	}
	s, err := read.shape()
	return s, read.warnings, err
}

// lights lists the lights of all rows.
func (r *reading) lights() (all []string) {
	for _, row := range r.rows {
		all = append(all, row.lights...)
	}
	return all
}

// checkCount refuses a first line of numbers that cannot be a row above the second.
// If the other lines have large digits too, they are all bit masks.
func (r *reading) checkCount() error {
	isLarge := func(row typedRow) bool { return strings.ContainsAny(row.Text, "3456789") }
	first, rest := r.rows[0], r.rows[1:]
	isCount := len(rest) > 0 && !r.framed && first.Number != rest[0].Number && first.IsCount() && !slices.ContainsFunc(rest, isLarge)
	if isCount && (isLarge(first) || len(first.lights) != len(rest[0].lights)) {
		return first.RefuseCount()
	}
	return nil
}

// checkLeftOut doubts a comment or a title that has the board's marks, above all if it is as wide as a row.
// It may be a row with a bad cell, one after a label, or one of a board that has # for a light.
func (r *reading) checkLeftOut() error {
	used := slices.Compact(slices.Sorted(strings.SplitSeq(strings.ToLower(strings.Join(r.lights(), " ")), " ")))
	width, inWords := len(r.rows[0].lights), words[strings.ToLower(r.rows[0].lights[0])] != ""
	isOwn := func(light string) bool {
		_, found := slices.BinarySearch(used, strings.ToLower(light))
		return found || inWords && words[strings.ToLower(light)] != "" || !inWords && len(used) == 1 && light == "#"
	}
	countOwn := func(lights []string) int { return len(lights) - len(slices.DeleteFunc(slices.Clone(lights), isOwn)) }
	for i, line := range r.leftOut {
		lights := lightsOf(strings.ReplaceAll(line.Text, "|", " "))
		_, afterLabel, _ := strings.Cut(line.Text, ":")
		own, asWide := countOwn(lights), len(lights) == width
		_, isName := textinput.Number(strings.Trim(strings.TrimSpace(line.Text), "#")) // such as #10
		if asWide && !isName && (2*own > width || 2*own == width && inWords) {
			bad := lights[max(slices.IndexFunc(lights, isNoLight), 0)]
			return line.RefuseText(line.Text, "looks like a row, but %s is not a light; %s.", refusal.Quote(bad), r.marksToWrite())
		}
		mayBeTopRow := i == len(r.leftOut)-1 && textinput.IsFiller(strings.Join(lights, "")) && !strings.ContainsAny(line.Text, "=═")
		hasMarks := mayBeTopRow || countOwn(lightsOf(afterLabel)) >= width || own > 1 && 2*own >= len(lights)
		if r.warnings == nil && (hasMarks || asWide && (2*own >= width || inWords && own > 0 || strings.ContainsAny(line.Text, ",;\t"))) {
			r.warn("Line %d was left out as a title or a # comment. If it is a row, %s.", line.Number, r.marksToWrite())
		}
	}
	return nil
}
