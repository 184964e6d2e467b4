package solver

import (
	"context"

	"github.com/puzzled/puzzled/internal/puzzle"
)

// The positions that the first two tries may keep.
const (
	FirstBudget  = 200
	SecondBudget = 800
)

// tries are the searches that decide makes, each from the start. Nearly every
// deal falls to the first, and one that misleads some weights seldom misleads
// others too. The third has room to prove nearly any lost position lost. The
// last two give the very hardest deals two more chances.
var tries = []struct {
	stage  Stage
	budget uint32
}{{First, FirstBudget}, {Second, SecondBudget}, {Third, 100_000}, {First, 30_000}, {Second, maxRecords}}

// decide finds a win or proves that there is none, within so many bytes.
func (s *searcher) decide(ctx context.Context, memory int) (verdict puzzle.Verdict, err error) {
	for _, try := range tries {
		verdict, err = s.bestFirst(ctx, &tuned[try.stage], try.budget, memory)
		if err != nil || verdict != puzzle.Unknown {
			break
		}
	}
	return verdict, err
}

// bestFirst makes the best rated step that is waiting, again and again, until it
// wins or has kept budget positions. If the steps run out first, the game is
// lost: every step from every position has been made, but for those that expand
// and the harmless rule show to be needless.
func (s *searcher) bestFirst(ctx context.Context, w *Weights, budget uint32, memory int) (puzzle.Verdict, error) {
	b := s.start
	s.settle(&b, harmless)
	if b.home() == deck {
		s.win, s.rule = s.win[:0], harmless
		return puzzle.Winnable, nil
	}
	f := s.begin(&b, w, min(budget, 2*SecondBudget))
	for !f.empty() {
		if f.runs.len >= budget || s.positions >= s.budget || int(f.runs.len)*positionBytes+int(f.edges.len)*edgeBytes > memory {
			return puzzle.Unknown, nil
		}
		if err := s.tick(ctx); err != nil {
			return puzzle.Unknown, err
		}
		parent, st := f.pop()
		s.reach(&b, f, parent, st, harmless)
		if b.home() == deck {
			s.keep(parent, st, harmless)
			return puzzle.Winnable, nil
		}
		slot, mark := s.seen.find(&b.key)
		if *slot != 0 {
			continue
		}
		cost := min(s.seen.records.at(parent).cost+1, longest)
		s.seen.add(slot, mark, record{b.key, parent, st, cost})
		s.advance(f, &b, (w.Cost*int32(cost)+w.Crowd*damp(s.crowd(&b)))>>2, deck)
	}
	return puzzle.Unwinnable, nil
}

// What a best-first search keeps for each position, and for each step. No plan
// has the memory for more steps than an edge can number.
const (
	positionBytes = 32 + 80 // a record and its runs
	edgeBytes     = 8
)

// longest is where a best-first search stops counting moves. Its weights may
// favour going deeper, which must not run away into a win of thousands of moves.
const longest = 64

// damp is n up to 8, and from there gains 4 each time that n doubles.
func damp(n uint32) int32 {
	shift := log2(n|4) - 2
	return int32(n>>shift) + 4*shift
}
