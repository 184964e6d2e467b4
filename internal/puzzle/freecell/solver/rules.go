package solver

// Rules say how cards move between columns. The zero value is classic FreeCell,
// where f free cells and e other empty columns move a run of (f+1)·2^e cards.
type Rules struct {
	BySuit    bool // a card is built on its own suit, and not on the other colour
	KingsOnly bool // only a king fills an empty column, so the longest run is f+1
	AnyRun    bool // a run of any length moves as one
}

// guests are the cards that can be built on some card of s.
func (r Rules) guests(s set) set {
	if !r.BySuit {
		s = s.opposites()
	}
	return s >> 4
}

// hosts are the cards that some card of s can be built on.
func (r Rules) hosts(s set) set {
	if !r.BySuit {
		s = s.opposites()
	}
	return s << 4 & deck
}

// fillers are the cards that may go to an empty column.
func (r Rules) fillers() set {
	if r.KingsOnly {
		return kings
	}
	return deck
}

// longestRun is the most cards that move as one, given the free cells and the
// empty columns other than the destination.
//
// The arguments in this package need two facts of it, which hold under all
// rules: no empty column shortens it, and each free cell lengthens it by a card
// at least, unless it has no limit.
func (r Rules) longestRun(cells, spaces int32) int32 {
	switch {
	case r.AnyRun:
		return 13
	case r.KingsOnly:
		return cells + 1
	}
	return (cells + 1) << (spaces & 15)
}
