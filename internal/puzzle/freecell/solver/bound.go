package solver

// A bound counts moves that every win must still make, after Paul and Helmert.
//
// A run that lies over a low card holds up that card's suit: none of the higher
// cards can go home until the run has left. If the run holds up a card of its
// own, it cannot leave by going home, and costs a move. If it holds up a card of
// another run, which holds up a card of the first, one of the two costs a move;
// and so on for longer cycles. A move takes cards from one run only, so the
// fewest runs that meet every cycle is a lower bound on the moves that do not go
// home.
//
// With autoplay, it is the automatic moves that are free. Unless cards are built
// by suit, they also wait for the lower cards of the other colour, so a run holds
// up more. Either way the count bounds all of the player's moves.
//
// The argument asks only that a move takes its cards from one run, and not where
// it may put them or how many. So it holds under all rules. For example:
//
//	column 1  AC 5C    holds up the clubs, and so itself: one move
//	column 2  AH 7S    holds up the 7H,
//	column 3  AS 7H    which holds up the 7S: one move for the two
//	column 4  AD 9C    holds up the diamonds, and is on no cycle
//
// The bound is 2. With autoplay the 9C waits for the 8D, and each seven for a six
// of the suit that it lies on, so all four hold up themselves, and the bound is 4.
//
// Longer cycles are only sought among cards that lie in the run they started
// in. That leaves some out, which keeps the bound true, and makes the graph the
// same for the whole search, so that answers can be remembered by set of cards.
type bound struct {
	// By misplaced card, as the floors are.
	holds   [65]set   // the cards that its run holds up
	certain [65]int32 // the runs under it that hold up themselves
	suspect [65]set   // the cards of the other runs under it

	run    [65]set // by card: its misplaced run at the start
	graph  graph
	cyclic set // no other card is ever on a cycle

	memo   []uint64 // each entry is a set of cards, under the answer for it
	budget int      // how many more answers may be worked out
	memory [1 << memoBits]uint64
}

const memoBits = 15

// cycleBudget is far more answers than a deal needs, and stops a contrived
// position from taking long over them.
const cycleBudget = 1 << 19

// prepare works out all that depends on the start alone.
func (d *bound) prepare(o *origin, autoplay bool) {
	for _, base := range o.allMisplaced() {
		d.run[o.floors[base].base] = o.floors[base].run
	}
	for _, run := range o.start.runs {
		d.run[(run & o.start.misplaced()).first()] = run
	}
	d.run[onTable] = 0

	var suspects set
	clear(d.graph.out[:])
	for _, base := range o.allMisplaced() {
		f, run := &o.floors[base], d.run[base]
		holds := f.later
		if autoplay {
			holds |= o.hosts(f.later) &^ acesAndTwos // built by suit, that adds none
		}
		d.holds[base] = holds
		d.certain[base], d.suspect[base] = d.certain[f.base], d.suspect[f.base]
		if f.run&d.holds[f.base] != 0 {
			d.certain[base]++
		} else {
			d.suspect[base] |= d.run[f.base]
		}
		for cards := run &^ holds; cards != 0; cards &= cards - 1 {
			d.run[cards.first()], d.graph.out[cards.first()] = run, holds
		}
		suspects |= run &^ holds
	}
	d.graph.index()
	d.cyclic = d.graph.trim(suspects)
	d.memo = d.memory[:1<<min(d.cyclic.count(), memoBits)]
	clear(d.memo)
}

// needed returns the bound for a board, and the top runs that it may be counting
// a move for. A move from anywhere else comes on top of the bound.
func (d *bound) needed(b *board) (moves int32, counted set) {
	var suspects set
	misplaced := b.misplaced()
	for _, run := range &b.runs {
		base := (run & misplaced).first()
		blocked := (run & d.holds[base]).any()
		own := run & d.run[base] & d.cyclic
		moves += d.certain[base] + blocked
		suspects |= d.suspect[base] | own*set(1-blocked)
		counted |= run * set(blocked|own.any())
	}
	return moves + d.cycles(suspects&d.cyclic), counted
}

// cycles is the fewest runs that meet every cycle among the cards. That is a
// hard problem in general, so once the budget is spent it answers 0 for what it
// does not remember, which makes the bound weaker and never wrong.
func (d *bound) cycles(cards set) int32 {
	entry := &d.memo[uint64(cards)*golden>>40&uint64(len(d.memo)-1)]
	if set(*entry)&deck == cards {
		return int32(*entry >> 52)
	}
	if cards == 0 || d.budget == 0 {
		return 0
	}
	d.budget--

	var n int32
	if core := d.graph.trim(cards); core != cards {
		n = d.cycles(core)
	} else if card, rivals := d.graph.mostRivals(cards); rivals != 0 {
		// Either the card's run moves, or those of all its rivals do.
		rest := cards
		for ; rivals != 0; rivals &= rest {
			rest &^= d.run[rivals.first()]
			n++
		}
		n = min(n+d.cycles(rest), 1+d.cycles(cards&^d.run[card]))
	} else {
		n = 52
		for cycle := d.graph.cycle(cards); cycle != 0; cycle &= cycle - 1 {
			n = min(n, 1+d.cycles(cards&^d.run[cycle.first()]))
		}
	}
	*entry = uint64(cards) | uint64(n)<<52
	return n
}
