package solver

// A search for a verdict keeps its cells as empty as it can. A card in a cell
// that fits on a column is unloaded there at once, and a card in sequence only
// goes to a cell to dig out one under it, in the same choice that uses that one:
// to send it home, to put it in a cell if it is the base, or to build on it. That
// leaves a fraction of the positions, and loses no win.
//
// Say that a position Q covers P if moving some cards in sequence from the tops
// of Q's columns to cells gives P. Unloading gives a position that covers the one
// before. And whatever move P makes, Q has a choice, or can stay as it is, and
// still cover the result:
//
//   - P moves a card in sequence to a cell, or back. Q stays.
//   - P moves a run, or a card from a cell, to a column. Q moves the same card,
//     with the k more that it has on top of it. It has k more free cells, so the
//     run is not too long (Rules.longestRun). Its base is the same card, so it
//     may fill an empty column if P's may. If Q has cards on the host, it digs
//     them off first, into the cells that they take in P.
//   - P moves a card home, or a base to a cell. Q digs it out and does the same.
//
// So Q wins if P does. Nothing here depends on how cards are built. It does
// waste moves, so beams neither dig nor unload.

// obstacle is the move to a cell that must come before a choice, if one must.
func (b *board) obstacle(ch choice) (choice, bool) {
	wanted := ch.card()
	if ch.to() < toCell {
		wanted = ch.to()
	}
	if ch.to() == toSpace || only(wanted)&(b.tops|b.celled()) != 0 {
		return 0, false
	}
	return choose(b.runs[b.column(wanted)].first(), toCell), true
}

// dig makes a choice, with all that must come before it and all that follows. It
// stops short if it uncovers a harmless card, which leaves a position that is no
// worse, and nearer the end.
func (o *origin) dig(b *board, ch choice) {
	for {
		first, blocked := b.obstacle(ch)
		if !blocked {
			o.play(b, ch)
			break
		}
		if o.play(b, first); o.leaving(b, harmless) != 0 {
			break
		}
	}
	o.settle(b, harmless)
	o.unload(b)
}

// unloading is a move from a cell to a host, if there is one.
func (o *origin) unloading(b *board) (choice, bool) {
	cards := b.celled() & o.guests(b.tops)
	if cards == 0 {
		return 0, false
	}
	card := cards.last()
	return choose(card, (o.hosts(only(card)) & b.tops).first()), true
}

// unload uncovers nothing, so it sends no card home.
func (o *origin) unload(b *board) {
	for ch, ok := o.unloading(b); ok; ch, ok = o.unloading(b) {
		o.play(b, ch)
	}
}
