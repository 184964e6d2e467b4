package hopover

import (
	"context"
	"math/bits"

	"github.com/puzzled/puzzled/internal/message"
	"github.com/puzzled/puzzled/internal/puzzle"
)

// Explain proves which of the other moves would lose.
func (s state) Explain(win puzzle.Win) puzzle.Reason {
	return puzzle.Reason{Why: s.why(win)}
}

func (s state) why(win puzzle.Win) message.Message {
	from := win.First.(Move).Square
	others := s.moversInto(s.empty()) &^ (1 << from)
	losing, pairing := s.mistakesAmong(others)
	switch {
	case win.Length == 1:
		return message.New("game.why.wins", nil)
	case others == 0:
		return message.New("hop-over.why.only-move", nil)
	case losing&pairing == others:
		return message.New("hop-over.why.others-pair-up", nil)
	case losing == others:
		return message.New("hop-over.why.others-lose", nil)
	case losing != 0:
		square := bits.TrailingZeros32(losing)
		return message.New("hop-over.why.one-loses", message.Params{"bird": string(s.at(square)), "fromNumber": square + 1})
	case s.hopsOwnColor(from):
		return message.New("hop-over.why.two-slides", nil)
	}
	return message.New("hop-over.why.none-loses", nil) // a hint's win is always a shortest one
}

// hopsOwnColor reports whether the bird on a square, which can move, has one of its own colour right ahead.
func (s state) hopsOwnColor(square int) bool {
	to := s.target(square)
	return (square+to)%2 == 0 && s.at((square+to)/2) == s.at(square)
}

// mistakesAmong has a bit for each of some movers whose move loses, and for each
// that would land right behind a bird of its own colour.
func (s state) mistakesAmong(movers uint32) (losing, pairing uint32) {
	s.classic = true // as in canBeWon
	q := newSearch(context.Background())
	for ; movers != 0; movers &= movers - 1 {
		square := bits.TrailingZeros32(movers)
		if q.from(s.after(square)).distance == never {
			losing |= 1 << square
		}
		ahead := s.target(square) + 1
		if s.at(square) == Blue {
			ahead -= 2
		}
		if s.at(ahead) == s.at(square) {
			pairing |= 1 << square
		}
	}
	return losing, pairing
}
