package hopover

import (
	"errors"
	"strings"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/textinput"
	"github.com/puzzled/puzzled/internal/refusal"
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

// ReadNotation reads the squares of the birds to move, counted from 1. Each may
// have its destination too, as in "3 -> 4", which must be where that bird goes.
func (s state) ReadNotation(text string) ([]puzzle.Move, error) {
	lines, _ := textinput.Split(text)
	type hop struct{ from, to int } // to is 0 if it was left out
	const form = "write each bird's square, counted from 1, as in 3 5 6 or 3 -> 4"
	moves, err := textinput.Moves(lines, splitHops, form, func(field string) (puzzle.Move, bool) {
		fromText, toText, hasTo := strings.Cut(arrows.Replace(field), ">")
		from, fromOK := textinput.Number(fromText)
		to, toOK := textinput.Number(toText)
		return hop{from, to}, fromOK && (!hasTo || toOK && to > 0)
	})
	legal := true // Play refuses the first move that is not
	for i, move := range moves {
		h := move.(hop)
		moves[i] = Move{h.from - 1}
		legal = legal && s.broken(h.from-1) == ""
		if !legal {
			continue
		}
		if to := s.target(h.from-1) + 1; h.to != 0 && h.to != to {
			return nil, refusal.Member("/notation", "Move %d is %d -> %d, but that bird goes to square %d; count the squares from 1.",
				i+1, h.from, h.to, to)
		}
		s = s.after(h.from - 1)
	}
	return moves, err
}

var arrows = strings.NewReplacer("->", ">", "=>", ">", "→", ">", "-", ">")

// splitHops makes one field of each hop, by taking out the spaces around the signs of its arrow.
func splitHops(text string) []string {
	if (textinput.Line{Text: text}).IsProse() { // a move in "3 - a slide" must not pass for a title
		return textinput.Fields(text)
	}
	text = strings.Join(strings.Fields(text), " ")
	for _, sign := range []string{"-", "=", ">", "→"} {
		text = strings.ReplaceAll(strings.ReplaceAll(text, " "+sign, sign), sign+" ", sign)
	}
	return textinput.Fields(text)
}
