package lightsout

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/puzzled/puzzled/internal/puzzle/textinput"
)

// The marks that people write lights with, in lower case.
const (
	offMarks = "0-._·⬛⚫🌑" + hollowMarks
	// hollowMarks are off, but beside another mark for off they could as well mean on.
	hollowMarks = "○◯□☆"
	// A text has one of onMarks, or 1 and x together. Beside another it could as
	// well mean off: think of x and o, or of red and green.
	onMarks = "1xo*■●█★💡⭐☀🌕🔆🟨🟡🟧🟠🟥🔴🟩🟢🟦🔵🟪🟣" + whiteMarks
	// whiteMarks are on beside a dark mark, and off beside a coloured one.
	whiteMarks = "⬜⚪"
)

// words are lights as programs and spreadsheets write them.
var words = map[string]string{"true": "1", "false": "0", "on": "1", "off": "0"}

func isAll(text, marks string) bool { return strings.Trim(text, marks) == "" }

// lightsOf splits a row at its separators, or into its marks if it has none. Alone, "1." is two marks.
func lightsOf(row string) []string {
	fields := textinput.Fields(row)
	if len(fields) == 1 && (isNoLight(fields[0]) || strings.HasSuffix(fields[0], ".")) {
		return strings.Split(fields[0], "")
	}
	return fields
}

// markOf gives a light's mark, with a digit for x, for a word, and for a number with
// a point, such as "1.0", "1." or "1.0e+00". It gives "" for what is no light.
func markOf(light string) string {
	light = strings.TrimSuffix(strings.ToLower(light), "e+00")
	whole, fraction, _ := strings.Cut(light, ".")
	switch {
	case light == "x":
		return "1"
	case len(whole) == 1 && isAll(whole, "012") && isAll(fraction, "0"):
		return whole
	case utf8.RuneCountInString(light) == 1 && isAll(light, onMarks+offMarks):
		return light
	}
	return words[light]
}

func isNoLight(light string) bool { return markOf(light) == "" }

func hasOnlyMarks(line textinput.Line) bool {
	return isAll(strings.Join(line.Fields(), ""), onMarks+offMarks+"2")
}

func (v variant) isTitle(line textinput.Line) bool {
	return line.IsProse() && !v.hasLights(line)
}

// hasLights tells a row from a title. It takes two lights, since one alone may
// be a title's dash. The rarer marks also decorate titles, as in *** Easy ***, so
// they count only in a field that has both on and off. Words count if most are lights.
func (v variant) hasLights(line textinput.Line) bool {
	fields := strings.FieldsFunc(strings.ToLower(strings.Join(line.Fields(), "/")), isRowBreak)
	marks, lights := 0, 0
	for _, field := range fields {
		mixed := strings.ContainsAny(field, offMarks) && strings.ContainsAny(field, onMarks)
		if mixed && isAll(field, onMarks+offMarks+"012"[:v.states]) || isAll(field, "01x-.") {
			marks += len(field)
		}
		if words[field] != "" || isAll(field, "01") {
			lights++
		}
	}
	return marks > 1 || 2*lights > len(fields)
}

// readMarks works out which marks mean off.
func (r *reading) readMarks() error {
	var marks []string // each once, in the text's order
	for _, light := range r.lights() {
		if !slices.Contains(marks, markOf(light)) {
			marks = append(marks, markOf(light))
		}
	}
	isNoNumber := func(row typedRow) bool { return len(row.lights) == 1 || isNoLight(strings.Join(row.lights, "")) }
	mayListLights := r.given.cols == 0 || r.given.rows == 0 && r.flat && !strings.Contains(r.rows[0].Text, `"`)
	among := func(set string) []string {
		return slices.DeleteFunc(slices.Clone(marks), func(mark string) bool { return !isAll(mark, set) })
	}
	const doubt = "could mean on or off beside the other marks;"
	lit, white, hollow := among(onMarks), among(whiteMarks), among(hollowMarks)
	r.dark = among(offMarks)
	switch {
	case slices.Contains(marks, ""):
		return r.refuseMark("", "is not a light;")
	case slices.Contains(marks, "2") && r.states == 2:
		return r.refuseMark("2", "is a light only in a game with 3 states, and a row cannot be a bit mask; set states to 3, or")
	case slices.Contains(lit, "o") && len(lit)+len(among("02")) > 1:
		return r.refuseMark("o", doubt)
	case len(hollow) > 0 && len(r.dark) > 1:
		return r.refuseMark(hollow[0], doubt)
	case len(lit) == 2 && len(white) == 1 && len(r.dark) == 0:
		r.dark = white
	case len(lit) > 1:
		return r.refuseMark(lit[1], doubt)
	case len(r.dark) > 1 && len(r.dark) == len(marks):
		r.warn("Both %q and %q were read as off, so no light is on. Otherwise %s.", r.dark[0], r.dark[1], r.marksToWrite())
	case len(marks) == 1 && isAll(marks[0], whiteMarks+"o"):
		r.warn("The only mark, %q, could mean on or off, and was read as on. To be sure, %s.", r.lights()[0], r.marksToWrite())
	case mayListLights && !slices.ContainsFunc(r.rows, isNoNumber):
		r.warn("The point in each row was read as a light that is off. If each row is one number, leave out the points.")
	}
	return r.checkUnderline()
}

// checkUnderline doubts dashes under a title or a table's first row, and dashes or underscores among rows that have another mark for off.
func (r *reading) checkUnderline() error {
	isAbove := func(title textinput.Line) bool { return title.Number+1 == r.rows[0].Number }
	for i, row := range r.rows {
		switch isRule := i == 1 && row.IsTableRule() && hasALightInEachCell(row.Line) && row.Number != r.rows[0].Number; {
		case !isAll(row.Text, "-_ \t") && !isRule:
		case slices.Contains(r.dark, "0"):
			return row.RefuseText(row.Text, "may be a row or an underline; write the row with 0 like the others, or leave the line out.")
		case r.warnings == nil && (isRule || len(r.dark) > 1 || i == 0 && strings.Contains(row.Text, "---") && slices.ContainsFunc(r.leftOut, isAbove)):
			r.warn("The dashes on line %d were read as a row of lights that are off. If they are an underline, leave them out.", row.Number)
		}
	}
	return nil
}

// refuseMark refuses the first light that has the mark.
func (r *reading) refuseMark(mark, cause string) error {
	hasMark := func(light string) bool { return markOf(light) == mark }
	row := r.rows[slices.IndexFunc(r.rows, func(row typedRow) bool { return slices.ContainsFunc(row.lights, hasMark) })]
	light := row.lights[slices.IndexFunc(row.lights, hasMark)]
	// A remark that was not cut off splits a row at its spaces, so the lights before it are not to blame.
	if at := slices.IndexFunc(row.lights, func(light string) bool { return strings.Contains(light, "#") }); mark == "" && at >= 0 {
		return row.RefuseText(row.lights[at], `%s %s. A remark needs spaces and words, as in " # the top row".`, cause, r.marksToWrite())
	}
	if mark == "" && (isAll(strings.ToLower(light), onMarks+offMarks) || isAll(light[:1], "0123456789")) {
		return row.RefuseText(light, "is not one light. Write a row light by light, and not as a number or a bit mask. "+
			"Put separators between all of its lights or none, and split rows with line ends, / or |.")
	}
	return row.RefuseText(light, "%s %s.", cause, r.marksToWrite())
}

func (v variant) marksToWrite() string {
	if v.states > 2 {
		return "write 0 for off, and 1 or 2 for a light's level"
	}
	return "write 1 or x for on, and 0, - or . for off"
}
