package hopover

import (
	"fmt"
	"slices"
	"strings"

	"github.com/puzzled/puzzled/internal/puzzle/textinput"
	"github.com/puzzled/puzzled/internal/refusal"
)

// An alphabet is a way of writing the birds.
type alphabet struct {
	signs string // pink, then blue
	// either says that people also use the signs the other way round: the frogs
	// may start on the left, and L may stand for a bird that heads left.
	either bool
}

var alphabets = [...]alphabet{{"PB", false}, {"TF", true}, {"LR", true}, {"><", false}}

const (
	gapMarks = "_.-"
	pathForm = "write the path on one line, as in PPP_BBB"
)

// readTyped reads a position as people type it. The text says how many gaps
// there are, whatever the rules do.
func (r rules) readTyped(text string) (s state, warnings []string, err error) {
	line, err := r.findPath(text)
	if err != nil {
		return state{}, nil, err
	}
	s, used, err := r.readLine(line)
	if err != nil || !used.either {
		return s, nil, err
	}

	swapped, doubt := state{s.blue, s.pink, s.rules}, "cannot be won"
	if s.Won() {
		doubt = "is already won"
	} else if swapped.Won() || s.canBeWon() || !swapped.canBeWon() {
		return s, nil, nil
	}
	return s, []string{fmt.Sprintf("The path was read with %c heading right and %c heading left, so the game %s. If %[2]c heads right, write it as %[4]s.",
		used.signs[0], used.signs[1], doubt, swapped.Position())}, nil
}

// findPath finds the one line of a text that holds the birds.
func (r rules) findPath(text string) (textinput.Line, error) {
	isPath := func(line textinput.Line) bool {
		_, _, err := r.readLine(line)
		return err == nil
	}
	lines, comments := textinput.Split(text)
	if textinput.EndsInBracket(lines) {
		tables, err := textinput.Arrays(lines, isPath)
		if err != nil {
			return textinput.Line{}, err
		}
		lines = slices.Concat(tables...)
	} else {
		lines = textinput.SkipTitle(lines, textinput.AnyField(func(field string) bool { return isPath(textinput.Line{Text: field}) }))
	}
	switch {
	case len(lines) == 0:
		return textinput.Line{}, textinput.RefuseEmpty(comments, pathForm)
	case len(lines) == 1:
		return lines[0], nil
	case lines[0].IsCount():
		return textinput.Line{}, lines[0].RefuseCount()
	case isPath(lines[0]) && isPath(lines[1]):
		return textinput.Line{}, lines[1].Refuse("a second path begins; give one position at a time.")
	}
	return textinput.Line{}, lines[1].Refuse("there is more, after the path began on line %d; %s.", lines[0].Number, pathForm)
}

// squareNames are the squares as a board's JSON has them.
var squareNames = strings.NewReplacer("PINK", "P", "BLUE", "B", "EMPTY", "_")

func (r rules) readLine(line textinput.Line) (s state, used alphabet, err error) {
	var plain []byte
	for _, mark := range squareNames.Replace(strings.ToUpper(strings.Join(line.Fields(), ""))) {
		i := slices.IndexFunc(alphabets[:], func(a alphabet) bool { return strings.ContainsRune(a.signs, mark) })
		switch {
		case strings.ContainsRune(gapMarks, mark):
			plain = append(plain, '_')
		case i < 0:
			return s, used, line.RefuseText(string(mark), "is neither a bird nor a gap; write P and B, T and F, L and R, or > and <, with _ for a gap.")
		case used != alphabet{} && used != alphabets[i]:
			// In a mixture, F or B might as well mean forward or back.
			return s, used, line.RefuseText(string(mark), "does not go with birds written as %c and %c; keep to one pair of signs.", used.signs[0], used.signs[1])
		default:
			used = alphabets[i]
			plain = append(plain, "PB"[strings.IndexRune(used.signs, mark)])
		}
	}

	pink, blue, gaps := count(string(plain))
	switch {
	case gaps < 1 || gaps > maxGaps:
		return s, used, line.Refuse("the path has %d gaps; it needs 1 to %d, written as in PPP_BBB.", gaps, maxGaps).
			With(refusal.Params{"gaps": gaps, "min": 1, "max": maxGaps})
	case !areFlocks(pink, blue):
		return s, used, line.Refuse("the path has %d pink and %d blue birds; it needs 1 to %d of each.", pink, blue, maxBirds).
			With(refusal.Params{"pink": pink, "blue": blue, "min": 1, "max": maxBirds})
	}
	r.gaps = uint8(gaps)
	return r.place(string(plain)), used, nil
}
