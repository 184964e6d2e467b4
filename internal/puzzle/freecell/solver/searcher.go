package solver

import (
	"context"
	"math"
	"math/bits"
	"sync"
)

// A searcher holds the memory of one call to Solve, and is used again by later
// ones. No answer depends on what an earlier call left in it.
type searcher struct {
	layout
	autoplay  bool
	budget    int // of positions
	positions int // looked at, in all the searches of this call

	w      *Weights
	survey survey
	seen   seen
	// A best-first search has one frontier. A beam takes turns between two.
	frontiers [2]frontier
	crowds    [1 << crowdBits]uint16

	win   []step // the choices of the best win so far, last first
	rule  homing // what goes home between them
	moves []Move
}

// A frontier is some consecutive records, and the steps that wait to be made
// from them.
type frontier struct {
	queue
	first uint32                // the number of the first record
	runs  slab[[MaxColumns]set] // of each
}

var (
	spareRecords, spareRuns, spareEdges sync.Pool

	searchers = sync.Pool{New: func() any {
		s := new(searcher)
		s.seen.records.spare = &spareRecords
		for i := range s.frontiers {
			s.frontiers[i].runs.spare = &spareRuns
			s.frontiers[i].edges.spare = &spareEdges
		}
		return s
	}}
)

func newSearcher(p *Position) *searcher {
	s := searchers.Get().(*searcher)
	s.read(p)
	s.autoplay, s.positions, s.budget = p.Autoplay, 0, math.MaxInt
	return s
}

// release hands the searcher on. What a large search needed goes to pools of its
// own, or a steady trickle of small searches would keep it alive for ever.
func (s *searcher) release() {
	s.seen.records.shrink()
	s.seen.dropLarge()
	for i := range s.frontiers {
		s.frontiers[i].runs.shrink()
		s.frontiers[i].edges.shrink()
	}
	searchers.Put(s)
}

// begin starts a search from b, with a table for about so many positions. It
// returns the frontier that holds b.
func (s *searcher) begin(b *board, w *Weights, positions uint32) *frontier {
	s.weigh(w)
	s.seen.reset(positions)
	f := s.open(0)
	slot, mark := s.seen.find(&b.key)
	s.seen.add(slot, mark, record{key: b.key})
	s.advance(f, b, 0, deck)
	return f
}

// open empties a frontier for the records that come next.
func (s *searcher) open(i int) *frontier {
	f := &s.frontiers[i]
	f.reset()
	f.first, f.runs.len = s.seen.records.len, 0
	clear(s.crowds[:])
	return f
}

// advance adds b, the latest record, to a frontier.
func (s *searcher) advance(f *frontier, b *board, bias int32, sources set) {
	f.runs.reserve(1)
	*f.runs.add() = b.runs
	s.expand(b, s.seen.records.len-1, bias, sources, &f.queue)
}

// reach sets b to the position that a step from one of f's records leads to.
func (s *searcher) reach(b *board, f *frontier, parent uint32, st step, rule homing) {
	r := f.runs.at(parent - f.first)
	b.runs, b.key = *r, s.seen.records.at(parent).key
	b.tops = r[0].lowest() | r[1].lowest() | r[2].lowest() | r[3].lowest() |
		r[4].lowest() | r[5].lowest() | r[6].lowest() | r[7].lowest() | r[8].lowest() | r[9].lowest()
	s.play(b, st)
	s.settle(b, rule)
}

const crowdBits = 12

// crowd counts a visit to the board's set of misplaced cards, and returns the
// earlier ones. Moving a misplaced card is progress that cannot be undone, and
// the positions between two such moves differ only by shuffling. Without a
// charge for crowding, a search can spend itself on one hopeless shuffle.
func (s *searcher) crowd(b *board) uint32 {
	n := &s.crowds[uint64(b.misplaced())*golden>>(64-crowdBits)]
	earlier := *n
	*n = min(earlier, 1<<16-2) + 1
	return uint32(earlier)
}

// tick counts a position, and now and then looks whether ctx has ended.
func (s *searcher) tick(ctx context.Context) error {
	if s.positions++; s.positions%1024 != 0 {
		return nil
	}
	return ctx.Err()
}

// keep notes the win that ends with a step from record id.
func (s *searcher) keep(id uint32, last step, rule homing) {
	s.win, s.rule = append(s.win[:0], last), rule
	for id != 0 {
		r := s.seen.records.at(id)
		s.win, id = append(s.win, r.step), r.parent
	}
}

// log2 rounds down.
func log2(n uint32) int32 { return int32(bits.Len32(n)) - 1 }
