package solver

// A scope says which choices a search makes.
type scope uint8

const (
	// singleMoves is the legal moves, but for those that lead to the key of the
	// board itself or of another choice: from cell to cell, a whole column to an
	// empty one, and to any empty cell or column but the first.
	singleMoves scope = iota

	// allDigs is fewer choices, of several moves each, that lose no win (dig.go).
	allDigs

	// likelyMoves is the single moves that most wins need. No card goes to a cell if
	// it fits on a column. A card in sequence goes to no empty column, and to another
	// host only if it lies on a due or a misplaced card. A search that runs out of
	// these has proved nothing.
	likelyMoves

	// likelyDigs is like that, but a run goes to cells whole, and a due card is dug
	// out of its run. It is quicker to rate than allDigs.
	likelyDigs
)

// maxChoices bounds the choices from one position: 52 cards to an empty column,
// 52 to two hosts each, 10 to a cell and 4 home.
const maxChoices = 170

// expand queues the choices from board b, which is record id: those that go
// home, and those that take a card of sources anywhere else. Each is rated as
// the bias, plus the board, plus a guess at the change.
func (s *searcher) expand(b *board, id uint32, bias int32, sources set, q *queue) {
	w, v := s.w, &s.features
	rating := bias + s.rate(b)
	loose, inSequence := v.shown|b.celled(), b.inSequence()
	q.edges.reserve(maxChoices)

	// The cards that may go to cells, to an empty column, and to a top card.
	toCells, toSpaces, toTops := b.tops&sources, loose&sources, loose&sources&v.fits
	var diggable int32 // how many cards may be dug away
	if s.scope == likelyDigs {
		toCells, diggable = v.shown&^inSequence, v.free
	}
	if s.scope != singleMoves {
		toCells &^= v.fits
		toSpaces &^= inSequence
		toTops &^= inSequence &^ s.guests(v.due|v.shown&b.misplaced())
	}

	for cards := toCells * set(min(v.free, 1)); cards != 0; cards &= cards - 1 {
		card := cards.first()
		if n := v.lifting(b, card).count(); n <= v.free {
			change := s.parking(n) + w.ToCellRank*(card.rank()-v.low)>>1 + when(only(card)&v.fits, w.ToCellFits)
			q.push(rating+change+s.taking(b, card, n), id, choose(card, toCell))
		}
	}

	if v.spaces > 0 {
		longest := s.longestRun(v.free, v.spaces-1)
		for cards := toSpaces & s.fillers() &^ b.onTable(); cards != 0; cards &= cards - 1 {
			card := cards.first()
			if n := v.lifting(b, card).count(); n <= longest {
				q.push(rating+s.filling(card)+s.taking(b, card, n), id, choose(card, toSpace))
			}
		}
	}

	longest := s.longestRun(v.free, v.spaces)
	for cards := toTops; cards != 0; cards &= cards - 1 {
		card := cards.first()
		lifted := v.lifting(b, card)
		n := lifted.count()
		if n > longest {
			continue
		}
		r := rating + s.taking(b, card, n)
		for hosts := s.hosts(only(card)) & b.tops; hosts != 0; hosts &= hosts - 1 {
			host := hosts.first()
			q.push(r+s.building(lifted, n, b.column(host)), id, choose(card, host))
		}
	}

	for cards := v.due & loose; cards != 0; cards &= cards - 1 {
		card := cards.first()
		if dug := v.lifting(b, card).count() - 1; dug <= diggable {
			change := s.sending(card) + when(set(dug), s.parking(dug))
			q.push(rating+change+s.taking(b, card, dug+1), id, choose(card, toHome))
		}
	}
}
