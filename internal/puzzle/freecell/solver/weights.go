package solver

// Weights say how bad each feature of a position or a step is. They only put
// steps in order, so no verdict and no proof depends on their being good.
//
// A card is due when its foundation is ready for it. A rank called relative is
// counted from the lowest card that is not home.
type Weights struct {
	// The search.
	Cost  int32 // a move made so far; a quarter of it in a best-first search
	Bound int32 // a move that the lower bound says is still to come; beams only
	Crowd int32 // earlier positions with the same misplaced cards, damped

	// The position.
	Out       int32    // a card that is not home
	Uneven    int32    // the relative rank of the highest card home
	FreeCells [5]int32 // by their number
	Spaces    [4]int32 // by the number of empty columns
	CellRank  int32    // half, for each relative rank of a card in a cell
	CellStuck int32    // a card in a cell with neither host in a top run
	OverDue   [4]int32 // a card over a due one, by that one's relative rank
	OverLow   [6]int32 // a card of a top run, by the lowest relative rank under the run
	OverMany  int32    // a quarter, for a card of a top run and each card under the run

	// Each misplaced card.
	Misplaced int32
	Rank      int32 // half, for each rank
	Depth     int32 // half, for each card under it
	Gap       int32 // a rank by which it exceeds the lowest card under it
	OverSuit  int32 // it lies over a lower card of its suit
	OverHost  int32 // a host of its own under it

	// What a step takes.
	FromCell    [3]int32 // a card from a cell, by the number of free ones
	Vacate      int32    // a whole column
	Split       int32    // part of a run
	SplitDue    int32    // which uncovers a due card
	Uncover     int32    // a whole run with a misplaced base
	UncoverCost int32    // sixteenths of what that base costs
	Unblock     int32    // which lay over a lower card of one of its suits
	ShowsDue    int32    // which uncovers a due card
	ShowsGuest  int32    // or a run that fits on another column
	ShowsHost   int32    // or a host for a card in a cell or a misplaced base
	ShowsLast   int32    // or the last run of its column
	Relief      int32    // sixteenths of what the cards cost where they lay

	// Where it puts it.
	Build      int32    // on a card
	BuildTable int32    // in a run that stands on the table
	BuildHost  int32    // and it offers a host to a card in a cell or a misplaced base
	Block      int32    // over a lower card of its suit, in a run that had no such card
	Burden     int32    // sixteenths of what the cards will cost there
	ToCell     [4]int32 // by the number of free cells, from 1
	ToCellRank int32    // half, for each relative rank
	ToCellFits int32    // though it fits on a column
	ToSpace    [2]int32 // the last empty column, or one of several
	SpaceRank  int32    // a rank that the base lacks of a king
	ToHome     int32
	HomeRank   int32 // a relative rank
}

// deepest is where depth stops counting. No deal goes deeper, so the weights
// know nothing of what lies beyond.
const deepest = 6

// weigh takes up a set of weights, and works out the costs of the floors.
func (s *searcher) weigh(w *Weights) {
	s.w = w
	for _, card := range s.misplaced {
		f, c := &s.floors[card], only(card)
		depth := min(f.cards.count(), deepest)
		own := w.Misplaced + w.Rank*card.rank()/2 + w.Depth*depth/2 + w.Gap*max(card.rank()-f.low, 0) +
			w.OverSuit*(c&f.later).any() + w.OverHost*(s.hosts(c)&f.cards).count()
		f.cost = own + s.floors[f.base].cost
		f.load = w.OverMany * depth / 4
		f.uncover = w.Uncover - w.UncoverCost*own>>4 + w.ShowsLast*int32(f.base/onTable)
	}
	s.floors[onTable].uncover = w.Vacate
	s.floors[onTable].load = -w.OverLow[len(w.OverLow)-1]
}
