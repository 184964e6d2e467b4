package solver

// A survey is what rating a board finds out, and rating its steps needs again.
// Its arrays go by column, and then inCell: a cell is like a column whose run is
// empty. They have room to spare, so that a masked index needs no check.
type survey struct {
	runs   [16]set
	floors [16]*floor
	load   [16]int32  // the cost of each card in the run
	clear  [16]int32  // the change from taking the whole run away
	column [128]uint8 // by top card
	digits [4]set     // the cards whose place has each binary digit

	shown  set // the cards of the top runs
	due    set
	fits   set   // the cards that fit on the top of a column
	wanted set   // the hosts of the cards in cells and of the misplaced bases
	low    int32 // the lowest rank that is not all home
	free   int32 // cells
	empty  set   // columns, one bit each
}

// rate surveys a board, and says how far from won it looks.
func (s *searcher) rate(b *board) (rating int32) {
	w, v := s.w, &s.survey
	home, celled, misplaced := b.home(), b.celled(), b.misplaced()
	due, fits := home.due(), s.guests(b.tops)
	low := due.first().rank()

	var buried, shown, empty set
	for i, run := range b.runs[:s.columns] {
		f := &s.floors[(run & misplaced).first()]
		v.runs[i], v.floors[i], v.column[run.first()] = run, f, uint8(i)
		v.load[i] = f.load + w.OverLow[atMost(f.low-low, 5)]
		buried |= f.cards
		shown |= run
		empty |= set(1-run.any()) << i
		rating += f.cost
	}
	for cards := due & buried; cards != 0; cards &= cards - 1 {
		card := cards.first() & 63
		weight := w.OverDue[atMost(card.rank()-low, 3)]
		v.load[s.column[card]&15] += weight
		rating += weight * (s.above[card] & buried).count()
	}
	wanted := s.hosts(celled | shown&misplaced)
	for i, run := range b.runs[:s.columns] {
		f := v.floors[i]
		top := f.run.lowest()
		rating += v.load[i] * run.count()
		v.clear[i] = f.uncover + when(run&f.later, w.Unblock) + when(top&due, w.ShowsDue) +
			when(f.run&fits, w.ShowsGuest) + when(top&wanted, w.ShowsHost)
	}
	r := &b.runs
	v.digits = [4]set{r[1] | r[3] | r[5] | r[7] | r[9], r[2] | r[3] | r[6] | r[7] | celled, r[4] | r[5] | r[6] | r[7], r[8] | r[9] | celled}
	free := s.cells - celled.count()
	v.clear[inCell] = w.FromCell[atMost(free, 2)]
	v.shown, v.due, v.fits, v.wanted, v.low, v.free, v.empty = shown, due, fits, wanted, low, free, empty

	return rating + w.Out*(52-home.count()) + w.Uneven*((home|1).last().rank()-low) +
		w.FreeCells[atMost(free, 4)] + w.Spaces[atMost(empty.count(), 3)] +
		w.CellRank*(celled.ranks()-low*(s.cells-free))>>1 + w.CellStuck*(celled&^s.guests(shown)).count()
}

// atMost is min, for an index: there the compiler would branch, and guess wrong.
func atMost(n, limit int32) int32 { return limit + (n-limit)&((n-limit)>>31) }

// place is board.place, for a card in a top run or a cell.
func (v *survey) place(card Card) uint8 {
	d, c := &v.digits, card&63
	return uint8(d[0]>>c&1 | d[1]>>c&1<<1 | d[2]>>c&1<<2 | d[3]>>c&1<<3)
}

// when is the weight if the set has a card, else 0.
func when(s set, weight int32) int32 {
	if s == 0 {
		return 0
	}
	return weight
}

// taking guesses the change in rating from picking up a card. It also returns
// the cards that are picked up, and their number.
func (v *survey) taking(w *Weights, card Card, from uint8) (change int32, lifted set, n int32) {
	c, run := only(card), v.runs[from&15]
	lifted = run&(c-1) | c
	rest := run &^ lifted
	n = lifted.count()
	change = v.clear[from&15]
	if split := w.Split + when(rest.lowest()&v.due, w.SplitDue); rest != 0 {
		change = split
	}
	return change - w.Relief*v.load[from&15]*n>>4, lifted, n
}
