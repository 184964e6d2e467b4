package lightsout

import (
	"cmp"
	"slices"
	"strings"

	"github.com/puzzled/puzzled/internal/puzzle/textinput"
)

// The marks that people write lights with, in lower case.
const (
	offMarks = "0-._·⬛⚫🌑"
	// A text has one of onMarks, or 1 and x together. Beside another it could as
	// well mean off: think of x and o, or of red and green.
	onMarks = "1xo*■●█★💡⭐☀🌕🔆🟨🟡🟧🟠🟥🔴🟩🟢🟦🔵🟪🟣" + whiteMarks
	// whiteMarks are on beside a dark mark, and off beside a coloured one.
	whiteMarks = "⬜⚪"

	rowBreaks = "/|"
)

// words are lights as programs and spreadsheets write them.
var words = map[string]string{"true": "1", "false": "0", "on": "1", "off": "0"}

// spellWords puts a line in lower case, and digits for its words.
func spellWords(text string) string {
	var spelt strings.Builder
	for text = strings.ToLower(text); text != ""; {
		length := len(text) - len(strings.TrimLeft(text, "abcdefghijklmnopqrstuvwxyz0123456789"))
		if digit, ok := words[text[:length]]; ok {
			spelt.WriteString(digit)
		} else {
			length = max(length, 1)
			spelt.WriteString(text[:length])
		}
		text = text[length:]
	}
	return spelt.String()
}

func isAll(text, marks string) bool { return strings.Trim(text, marks) == "" }

// hasLights tells a row from a title. It takes two lights, since one alone may
// be a title's dash. The rarer marks also decorate titles, as in *** Easy ***, so
// they count only in a field that has both on and off.
func (v variant) hasLights(fields []string) bool {
	marks := onMarks + offMarks + rowBreaks + "012"[:v.states]
	count, onlyWords := 0, true
	for _, field := range fields {
		field = strings.ToLower(field)
		mixed := isAll(field, marks) && strings.ContainsAny(field, offMarks) && strings.ContainsAny(field, onMarks)
		if mixed || isAll(field, "01x-."+rowBreaks) {
			count += len(field)
		}
		onlyWords = onlyWords && isAll(spellWords(field), "01"+rowBreaks)
	}
	return count > 1 || onlyWords
}

// A legend gives the digit for each mark of a text.
type legend map[rune]rune

// translate writes a text's lights as digits, and leaves the rest as it is.
func (l legend) translate(text string) string {
	return strings.Map(func(mark rune) rune { return cmp.Or(l[mark], mark) }, spellWords(text))
}

// A sighting is a mark, and the first line that has it.
type sighting struct {
	mark rune
	line textinput.Line
}

// readLegend works out what the marks on the lines stand for.
func (v variant) readLegend(lines []textinput.Line) (legend, error) {
	digits, anyOff := legend{}, false
	var lit []sighting
	for _, line := range lines {
		for _, mark := range strings.ReplaceAll(spellWords(line.Text), "x", "1") {
			switch {
			case digits[mark] != 0 || textinput.IsSeparator(mark) || strings.ContainsRune(rowBreaks, mark):
			case strings.ContainsRune(offMarks, mark):
				digits[mark], anyOff = '0', true
			case strings.ContainsRune(onMarks, mark):
				digits[mark], lit = '1', append(lit, sighting{mark, line})
			case mark == '2' && v.states > 2:
				digits[mark] = '2'
			case mark == '2':
				return nil, v.refuseMark(sighting{mark, line}, "is a light only in a game with 3 states; set states to 3, or")
			default:
				return nil, v.refuseMark(sighting{mark, line}, "is not a light;")
			}
		}
	}

	colored := slices.DeleteFunc(slices.Clone(lit), func(s sighting) bool { return strings.ContainsRune(whiteMarks, s.mark) })
	letterO := slices.IndexFunc(lit, func(s sighting) bool { return s.mark == 'o' })
	switch {
	case letterO >= 0 && (len(lit) > 1 || digits['0'] != 0 || digits['2'] != 0):
		return nil, v.refuseMark(lit[letterO], "could mean on or off beside the other marks;")
	case len(lit) == 2 && len(colored) == 1 && !anyOff:
		for _, mark := range whiteMarks {
			digits[mark] = '0'
		}
	case len(lit) > 1:
		return nil, v.refuseMark(lit[1], "could mean on or off beside the other marks;")
	}
	digits['x'] = '1'
	return digits, nil
}

func (v variant) refuseMark(s sighting, cause string) error {
	// Where the lights stand apart, name all of the one at fault, such as NaN.
	text, fields := string(s.mark), s.line.Fields()
	if i := slices.IndexFunc(fields, func(field string) bool { return strings.Contains(spellWords(field), text) }); i >= 0 && len(fields) > 1 {
		text = fields[i]
	}
	return s.line.RefuseText(text, "%s %s.", cause, v.marksToWrite())
}

func (v variant) marksToWrite() string {
	if v.states > 2 {
		return "write 0 for off, and 1 or 2 for a light's level"
	}
	return "write 1 or x for on, and 0, - or . for off"
}
