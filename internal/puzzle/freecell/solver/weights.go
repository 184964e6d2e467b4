package solver

// Weights say how bad each feature of a position or a choice is. They only put
// choices in order, so no verdict and no proof depends on their being good.
//
// A rating is a sum of points, and the lowest is tried first. Ratings less than
// 8 points apart may count as equal, and a free cell is worth a few hundred. Each
// weight is in points for the thing that its comment names. One marked /2, /4 or
// /16 is in halves, quarters or sixteenths, since a whole one would be too coarse.
//
// A rank called relative is counted from the lowest card that is not home.
type Weights struct {
	// The search.
	Cost  int32 // a choice made so far; /4 in a best-first search
	Bound int32 // a move that the lower bound says is still to come; beams only
	Crowd int32 // a doubling of the earlier positions with the same misplaced cards (damp)

	// The position.
	Out       int32    // a card that is not home
	Uneven    int32    // a relative rank of the highest card home
	FreeCells [5]int32 // having 0, 1, 2, 3 or more free cells
	Spaces    [4]int32 // having 0, 1, 2 or more empty columns
	CellRank  int32    // /2, a relative rank of a card in a cell
	CellStuck int32    // a card in a cell with no host in a top run
	OverDue   [4]int32 // a card over a due one, by that one's relative rank
	OverLow   [6]int32 // a card of a top run, by the lowest relative rank under the run
	OverMany  int32    // /4, a card of a top run, times the cards under the run

	// Each misplaced card.
	Misplaced int32 // the card
	King      int32 // it is a king
	Rank      int32 // /2, a rank
	Depth     int32 // /2, a card under it
	Gap       int32 // a rank by which it exceeds the lowest card under it
	OverSuit  int32 // it lies over a lower card of its suit
	OverHost  int32 // a host of its own under it

	// What a choice takes.
	FromCell    [3]int32 // a card from a cell, with 0, 1 or more free ones
	Vacate      int32    // a whole column
	Split       int32    // part of a run
	SplitDue    int32    // which uncovers a due card
	Uncover     int32    // a whole run with a misplaced base
	UncoverCost int32    // /16, a point that the base costs as a misplaced card
	Unblock     int32    // the run lay over a lower card of one of its suits
	ShowsDue    int32    // it uncovers a due card
	ShowsGuest  int32    // or a run that fits on another column
	ShowsHost   int32    // or a host for a card in a cell or a misplaced base
	ShowsUnload int32    // or a host for a card in a cell, on top of ShowsHost
	ShowsLast   int32    // or the last run of its column
	Buried      int32    // a card that has to be dug out from under the top run
	Relief      int32    // /16, a point that the cards cost where they lay

	// Where it puts it.
	Build      int32    // on a card
	DugHost    int32    // which has to be dug out
	BuildTable int32    // in a run that stands on the table
	BuildHost  int32    // and it offers a host to a card in a cell or a misplaced base
	Block      int32    // over a lower card of its suit, in a run that had no such card
	Burden     int32    // /16, a point that the cards will cost there
	ToCell     [4]int32 // in cells, leaving 0, 1, 2 or more free
	Dig        int32    // a card that goes to a cell, after the first
	Empty      int32    // all of a column, in the last try
	ToCellRank int32    // /2, a relative rank
	ToCellFits int32    // in a cell, though it fits on a column; beams only
	ToSpace    [2]int32 // in the last empty column, or one of several
	SpaceRank  int32    // a rank that the base lacks of a king
	ToHome     int32    // on its foundation
	HomeRank   int32    // a relative rank
}

// deepest is where depth stops counting. No deal on eight columns goes deeper,
// so the weights know nothing of what lies beyond.
const deepest = 6

// weigh takes up a set of weights, and works out the costs of the floors.
func (s *searcher) weigh(w *Weights) {
	s.w = w
	for _, card := range s.allMisplaced() {
		f, c := &s.floors[card], only(card)
		depth := min(f.cards.count(), deepest)
		own := w.Misplaced + when(c&kings, w.King) + w.Rank*card.rank()/2 + w.Depth*depth/2 + w.Gap*max(card.rank()-f.low, 0) +
			when(c&f.later, w.OverSuit) + w.OverHost*(s.hosts(c)&f.cards).count()
		f.cost = own + s.floors[f.base].cost
		f.load = w.OverMany * depth / 4
		f.uncover = w.Uncover - w.UncoverCost*own>>4 + w.ShowsLast*int32(f.base/onTable)
	}
	s.floors[onTable].uncover = w.Vacate
	s.floors[onTable].load = -w.OverLow[len(w.OverLow)-1]
}
