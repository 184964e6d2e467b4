package solver

import (
	"context"

	"github.com/puzzled/puzzled/internal/puzzle"
)

// A Family is the rules that share their weights.
type Family int

// The families, by how cards are built and by what fills an empty column.
const (
	Colour Family = iota
	ColourKings
	Suit
	SuitKings
	Families // how many there are
)

func (r Rules) family() (f Family) {
	if r.BySuit {
		f = Suit
	}
	if r.KingsOnly {
		f++
	}
	return f
}

// A Stage is one of the searches that have weights of their own.
type Stage int

// The stages. First, Second and Third are the tries at a verdict; the beams
// shorten a win.
const (
	First Stage = iota
	Second
	Third
	Beam
	AutoplayBeam // not built by suit, where autoplay sends home all that Beam does
	Stages       // how many there are
)

func (s *searcher) weights(stage Stage) *Weights { return &tuned[s.family()][stage] }

// Tuned returns the weights that Solve uses.
func Tuned() [Families][Stages]Weights { return tuned }

// TryVerdict is for the tuner: it makes the try of one stage, keeping at most
// budget positions, and says how many it looked at.
func TryVerdict(p *Position, stage Stage, w *Weights, budget uint32) (won bool, positions int) {
	s := newSearcher(p)
	defer s.release()
	ctx, l := context.Background(), usualLimits.keeping(budget)
	var verdict puzzle.Verdict
	if stage == Third {
		verdict, _ = s.complete(ctx, w, l) // a search fails only with its context
	} else {
		verdict, _ = s.bestFirst(ctx, w, likelyDigs, 0, l)
	}
	return verdict == puzzle.Winnable, s.positions
}

// TryBeam is for the tuner: it runs one beam, and returns the cost of its best
// win, or limit if it finds none cheaper. Without autoplay, the cost leaves out
// the moves home.
func TryBeam(p *Position, w *Weights, width, limit int) (cost int) {
	s := newSearcher(p)
	defer s.release()
	h := newShortener(s, int32(limit))
	defer h.release()
	_, _ = h.beam(context.Background(), w, uint32(width))
	return int(h.best)
}
