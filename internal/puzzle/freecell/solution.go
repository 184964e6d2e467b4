package freecell

import (
	"errors"
	"slices"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/textinput"
	"github.com/puzzled/puzzled/internal/refusal"
)

// This file reads a whole text of moves, whose author may have meant one card or
// the longest run by a bare move to an empty column, and may have had autoplay.

// ReadNotation reads moves in the standard notation.
func (s *State) ReadNotation(text string) ([]puzzle.Move, error) {
	lines, _ := textinput.Split(text)
	fromFCSolve := slices.ContainsFunc(lines, isBanner)
	lines, err := movesInOutput(lines)
	if err != nil {
		return nil, err
	}
	moves, err := textinput.Moves(lines, s.rules.notationForm(), s.rules.readMove)
	if err != nil {
		return nil, err
	}

	// The values of writtenMove.single that the text may mean, the likelier first.
	readings := []bool{fromFCSolve, !fromFCSolve}
	if slices.ContainsFunc(moves, func(m puzzle.Move) bool { return m.(writtenMove).count > 0 }) {
		readings = []bool{true}
	}
	best := s.tryReadings(moves, readings)
	for i, move := range moves {
		m := move.(writtenMove)
		m.single = best.single
		moves[i] = m
	}
	if best.legal < len(moves) && !best.won {
		other := *s
		other.rules.autoplay = !s.rules.autoplay
		if t := other.tryReadings(moves, readings); t.won || t.legal == len(moves) {
			moves[best.legal] = explainedMove{moves[best.legal].(writtenMove), other.rules.autoplay}
		}
	}
	return moves, nil
}

// A trial is how far one reading of a text gets.
type trial struct {
	single bool
	legal  int // the moves before the first illegal one
	won    bool
}

// tryReadings returns the first reading that wins, or else gets furthest.
func (s *State) tryReadings(moves []puzzle.Move, readings []bool) trial {
	best := trial{legal: -1}
	for _, single := range readings {
		t, next := trial{single: single}, *s
		for ; t.legal < len(moves); t.legal++ {
			m := moves[t.legal].(writtenMove)
			m.single = single
			h, to, err := next.resolve(m)
			if err != nil {
				break
			}
			next.advance(h, to)
		}
		if t.won = next.Won(); t.won {
			return t
		}
		if t.legal > best.legal {
			best = t
		}
	}
	return best
}

// An explainedMove is the first illegal move of a text that is legal throughout
// with the other choice of autoplay.
type explainedMove struct {
	writtenMove
	assumesAutoplay bool
}

// explain adds the cause to the move's refusal.
func (m explainedMove) explain(err error) error {
	refused, ok := errors.AsType[*refusal.Error](err)
	if !ok {
		return err
	}
	setting, cause := autoplayOff, " These moves send every card home themselves; play them in a game with autoplay off."
	if m.assumesAutoplay {
		setting, cause = autoplaySafe, " These moves assume that safe cards go home by themselves; play them in a game with autoplay safe."
	}
	explained := refused.With(refusal.Params{"autoplay": setting})
	explained.Detail += cause
	return explained
}
