package solver

// features are what rating a board finds out, and rating its choices needs
// again. The arrays go by column, and then inCell: a cell is like a column whose
// run is empty. They have room to spare, so that an index needs no check.
type features struct {
	runs  [16]set
	bases [16]Card  // the misplaced card that the run stands on, or onTable
	load  [16]int32 // the cost of each card in the run

	// By card, for those that withinReach finds.
	run, over [64]set

	shown   set // the cards of the top runs
	due     set
	fits    set   // the cards that fit on the top of a column
	unloads set   // the hosts of the cards in cells
	wanted  set   // those, and the hosts of the misplaced bases
	low     int32 // the lowest rank that is not all home
	free    int32 // cells
	spaces  int32 // empty columns
}

// rate notes the features of a board, and says how far from won it looks.
func (s *searcher) rate(b *board) (rating int32) {
	w, v := s.w, &s.features
	home, celled, misplaced := b.home(), b.celled(), b.misplaced()
	v.due = home.due()
	low := v.due.first().rank()

	var shown set
	for i, run := range b.runs[:s.columns] {
		base := (run & misplaced).first()
		f := &s.floors[base]
		load := f.load + w.OverLow[atMost(f.low-low, 5)]
		v.runs[i], v.bases[i], v.load[i] = run, base, load
		shown |= run
		rating += f.cost + load*run.count()
	}
	for cards := v.due &^ (shown | celled); cards != 0; cards &= cards - 1 {
		card := cards.first() & 63
		column, weight := b.column(card), w.OverDue[atMost(card.rank()-low, 3)]
		v.load[column] += weight
		rating += weight * (s.above[card]&s.floors[v.bases[column]].cards | v.runs[column]).count()
	}
	v.shown, v.fits, v.unloads = shown, s.guests(b.tops), s.hosts(celled)
	v.wanted = v.unloads | s.hosts(shown&misplaced)
	v.low, v.free, v.spaces = low, s.cells-celled.count(), int32(s.columns)-b.tops.count()

	return rating + w.Out*(52-home.count()) + w.Uneven*((home|1).last().rank()-low) +
		w.FreeCells[atMost(v.free, 4)] + w.Spaces[atMost(v.spaces, 3)] +
		w.CellRank*(celled.ranks()-low*(s.cells-v.free))>>1 + w.CellStuck*(celled&^s.guests(shown)).count()
}

// taking guesses the change in rating from picking up n cards: a card, and those
// on top of it.
func (s *searcher) taking(b *board, card Card, n int32) int32 {
	w, v := s.w, &s.features
	from := b.column(card)
	run, relief := v.runs[from], w.Relief*v.load[from]*n>>4
	if rest := run &^ run.upTo(card); rest != 0 {
		return w.Split + when(rest.lowest()&v.due, w.SplitDue) - relief
	}
	if from == inCell {
		return w.FromCell[atMost(v.free, 2)]
	}
	f := &s.floors[v.bases[from]]
	top := f.run.lowest()
	return f.uncover + when(run&f.later, w.Unblock) + when(top&v.due, w.ShowsDue) + when(f.run&v.fits, w.ShowsGuest) +
		when(top&v.wanted, w.ShowsHost) + when(top&v.unloads, w.ShowsUnload) - relief
}

// takingRun is taking, for the whole top run of a column.
func (s *searcher) takingRun(b *board, column uint8) int32 {
	run := s.features.runs[column&15]
	return s.taking(b, run.last(), run.count())
}

// sending guesses the change from putting a card on its foundation.
func (s *searcher) sending(card Card) int32 {
	return s.w.ToHome + s.w.HomeRank*(card.rank()-s.features.low)
}

// filling guesses the change from putting a base in an empty column.
func (s *searcher) filling(card Card) int32 {
	return s.w.ToSpace[atMost(s.features.spaces-1, 1)&1] + s.w.SpaceRank*(12-card.rank())
}

// parking guesses the change from putting n cards in free cells.
func (s *searcher) parking(n int32) int32 {
	return s.w.ToCell[atMost(s.features.free-n, 3)&3] + s.w.Dig*(n-1)
}

// building guesses the change from putting n cards on a column.
func (s *searcher) building(cards set, n int32, to uint8) int32 {
	w, v := s.w, &s.features
	f := &s.floors[v.bases[to&15]]
	return w.Build + when(cards.lowest()&v.wanted, w.BuildHost) + w.BuildTable - when(f.cards, w.BuildTable) + w.Burden*v.load[to&15]*n>>4 +
		when(cards&f.later, w.Block-when(v.runs[to&15]&f.later, w.Block))
}

// lifting is a card of a top run or a cell, and the cards on top of it.
func (v *features) lifting(b *board, card Card) set {
	return v.runs[b.column(card)].upTo(card) | only(card)
}

// atMost is min, for an index: there the compiler would branch, and guess wrong.
func atMost(n, limit int32) int32 { return limit + (n-limit)&((n-limit)>>31) }

// when is the weight if the set has a card, else 0.
func when(s set, weight int32) int32 {
	if s == 0 {
		return 0
	}
	return weight
}
