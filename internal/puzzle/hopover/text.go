package hopover

import (
	"errors"
	"strings"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/textinput"
)

// Position writes the plain form, as in "PPP_BBB".
func (s state) Position() string {
	text := make([]byte, 0, 2*maxBirds+maxGaps)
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

// Open reads the plain form.
func (r rules) Open(position string) (puzzle.State, error) {
	pink, blue, gaps := count(position)
	if pink+blue+gaps != len(position) || gaps != int(r.gaps) || !areFlocks(pink, blue) {
		return nil, errors.New("hopover: the position is not in the plain form")
	}
	return r.place(position), nil
}

func count(plain string) (pink, blue, gaps int) {
	return strings.Count(plain, "P"), strings.Count(plain, "B"), strings.Count(plain, "_")
}

func areFlocks(pink, blue int) bool { return min(pink, blue) >= 1 && max(pink, blue) <= maxBirds }

// place puts down the birds of a plain form that has been checked.
func (r rules) place(plain string) state {
	s := state{rules: r}
	for square, letter := range plain {
		switch letter {
		case 'P':
			s.pink |= 1 << square
		case 'B':
			s.blue |= 1 << square
		}
	}
	return s
}

// ReadNotation reads the squares of the birds to move, counted from 1.
func (state) ReadNotation(text string) ([]puzzle.Move, error) {
	lines, _ := textinput.Split(text)
	return textinput.Moves(lines, "write each bird's square, counted from 1, as in 3 5 6", func(field string) (puzzle.Move, bool) {
		square, ok := textinput.Number(field)
		return Move{square - 1}, ok
	})
}
