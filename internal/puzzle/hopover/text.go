package hopover

import (
	"errors"
	"fmt"
	"strings"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/textinput"
	"github.com/puzzled/puzzled/internal/refusal"
)

// Position writes the plain form, as in "PPP_BBB".
func (s state) Position() string {
	text := make([]byte, 0, 2*maxBirds+1)
	for square := range s.length() {
		switch s.at(square) {
		case Pink:
			text = append(text, 'P')
		case Blue:
			text = append(text, 'B')
		case Empty:
			text = append(text, '_')
		}
	}
	return string(text)
}

func readPlain(text string) (state, error) {
	pink, blue, gaps := strings.Count(text, "P"), strings.Count(text, "B"), strings.Count(text, "_")
	switch {
	case pink+blue+gaps != len(text):
		return state{}, errors.New("the path must be written with P, B and _")
	case gaps != 1:
		return state{}, fmt.Errorf("the path has %d gaps; it needs exactly one, as in PPP_BBB", gaps)
	case min(pink, blue) < 1 || max(pink, blue) > maxBirds:
		return state{}, fmt.Errorf("the path has %d pink and %d blue birds; it needs 1 to %d of each", pink, blue, maxBirds)
	}
	var s state
	for square, letter := range text {
		switch letter {
		case 'P':
			s.pink |= 1 << square
		case 'B':
			s.blue |= 1 << square
		}
	}
	return s, nil
}

// The ways of writing a square. Each alphabet is pink, then blue.
var alphabets = [...]string{"PB", "TF", "><"}

const gapMarks = "_.-"

// readTyped reads a position as people type it.
func readTyped(text string) (state, error) {
	lines, _ := textinput.Split(text)
	lines = textinput.SkipTitle(lines, textinput.AnyField(func(field string) bool {
		_, err := readLine(textinput.Line{Text: field})
		return err == nil
	}))
	if len(lines) == 0 {
		return state{}, refusal.New(refusal.InvalidPosition, "the position is empty; write the path on one line, as in PPP_BBB")
	}
	if len(lines) > 1 {
		return state{}, lines[1].Refuse("the path began on line %d; write it all on one line, as in PPP_BBB", lines[0].Number)
	}
	return readLine(lines[0])
}

func readLine(line textinput.Line) (state, error) {
	var plain []byte
	used := ""
	for _, mark := range strings.ToUpper(strings.Join(line.Fields(), "")) {
		alphabet := alphabetOf(mark)
		switch {
		case strings.ContainsRune(gapMarks, mark):
			plain = append(plain, '_')
		case alphabet == "":
			return state{}, line.Refuse("%q is neither a bird nor the gap; write P and B, T and F, or > and <, with _ for the gap", mark)
		case used != "" && used != alphabet:
			// In a mixture, F or B might as well mean forward or back.
			return state{}, line.Refuse("%q does not go with birds written as %c and %c; keep to one pair of signs", mark, used[0], used[1])
		default:
			plain, used = append(plain, "PB"[strings.IndexRune(alphabet, mark)]), alphabet
		}
	}
	s, err := readPlain(string(plain))
	if err != nil {
		return state{}, line.Refuse("%v", err)
	}
	return s, nil
}

func alphabetOf(mark rune) string {
	for _, alphabet := range alphabets {
		if strings.ContainsRune(alphabet, mark) {
			return alphabet
		}
	}
	return ""
}

// ReadNotation reads the squares of the birds to move, counted from 1.
func (state) ReadNotation(text string) ([]puzzle.Move, error) {
	lines, _ := textinput.Split(text)
	return textinput.Moves(lines, "write each bird's square, counted from 1, as in 3 5 6", func(field string) (puzzle.Move, bool) {
		square, ok := textinput.Number(field)
		return Move{square - 1}, ok
	})
}
