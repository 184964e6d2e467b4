package freecell

import (
	"errors"
	"slices"
	"strings"

	"github.com/puzzled/puzzled/internal/message"
	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/freecell/typed"
	"github.com/puzzled/puzzled/internal/puzzle/textinput"
	"github.com/puzzled/puzzled/internal/refusal"
)

// This file reads a whole text of moves, whose author may have meant one card or
// the longest run by a bare move to an empty column, and may have had autoplay.

// ReadNotation reads moves in the standard notation.
func (s *State) ReadNotation(text string) ([]puzzle.Move, error) {
	lines, _ := textinput.Split(text)
	fromFCSolve := slices.ContainsFunc(lines, typed.IsBanner)
	lines, err := movesInOutput(lines)
	if err != nil {
		return nil, err
	}
	moves, err := textinput.Moves(lines, textinput.Fields, s.rules.notationForm(), s.rules.readMove)
	if err != nil {
		return nil, err
	}

	// For each reading that the text may have, the likelier first, whether a bare move to an empty column takes one card.
	readings := []bool{fromFCSolve, !fromFCSolve}
	if slices.ContainsFunc(moves, func(m puzzle.Move) bool { return m.(writtenMove).count > 0 }) {
		readings = []bool{true}
	}
	best := s.tryReadings(moves, readings)
	refused, isIllegal := errors.AsType[*refusal.Error](best.err)
	if !isIllegal {
		return best.moves, nil
	}

	other := *s
	other.rules.autoplay = !s.rules.autoplay
	switch otherIsLegal := other.tryReadings(moves, readings).err == nil; {
	case otherIsLegal && other.rules.autoplay:
		refused = refused.With(refusal.Params{"autoplay": autoplaySafe}).Advising(say("freecell.advice.autoplay-safe", nil))
	case otherIsLegal:
		refused = refused.With(refusal.Params{"autoplay": autoplayOff}).Advising(say("freecell.advice.autoplay-off", nil))
	case len(readings) > 1 && best.uncounted > 0:
		refused = refused.Advising(say("freecell.advice.counts", message.Params{"number": best.uncounted}))
	}
	best.moves[best.legal] = refusedMove{refused}
	return best.moves, nil
}

// A refusedMove is the first illegal move of a text, whose refusal may name a cause that lies in the whole text.
type refusedMove struct{ err error }

// movesInOutput drops the lines that fc-solve prints around its moves, and refuses
// moves in words, whose piles it counts from 0.
func movesInOutput(lines []textinput.Line) ([]textinput.Line, error) {
	var betweenPositions []textinput.Line // as -sam prints them
	for _, line := range lines {
		text := strings.ToLower(strings.TrimSpace(line.Text))
		if strings.HasPrefix(text, "move ") && (strings.Contains(text, " from stack ") || strings.Contains(text, " from freecell ")) {
			return nil, line.RefuseMove("The move on line %d is in fc-solve's words; run fc-solve with -m -snx, which writes moves such as 3a.",
				line.Number)
		}
		if move, found := strings.CutPrefix(text, "move: "); found {
			betweenPositions = append(betweenPositions, line.Saying(move))
		}
	}
	showsPosition := func(line textinput.Line) bool { return typed.IsColumnRule(line) || strings.HasPrefix(line.Text, ": ") }
	if betweenPositions != nil && slices.ContainsFunc(lines, showsPosition) {
		return betweenPositions, nil
	}
	return slices.DeleteFunc(lines, typed.IsSolverChatter), nil
}

// A trial is how far one reading of a text gets.
type trial struct {
	moves     []puzzle.Move // with the counts that the reading gives them
	legal     int           // the moves before the first illegal one
	uncounted int           // the last of those, from 1, that could have taken one card or more; or 0
	err       error         // for that illegal move, unless the game was won before it
}

// tryReadings returns the first reading that wins, or else gets furthest.
func (s *State) tryReadings(moves []puzzle.Move, readings []bool) trial {
	best := trial{legal: -1}
	for _, single := range readings {
		t, next := trial{moves: slices.Clone(moves)}, *s
		for ; t.legal < len(moves) && !next.Won(); t.legal++ {
			m := moves[t.legal].(writtenMove)
			h, to, err := next.resolve(m)
			if err != nil {
				t.err = err
				break
			}
			if m.count == 0 && h.count > 1 && len(next.pile(to)) == 0 && !s.rules.kingsOnly {
				t.uncounted = t.legal + 1
				if single {
					t.moves[t.legal], h = writtenMove{m.from, m.to, 1}, next.handAt(m.from, 1)
				}
			}
			next.advance(h, to)
		}
		if next.Won() {
			return t
		}
		if t.legal > best.legal {
			best = t
		}
	}
	return best
}
