package solver

// maxSteps bounds the steps from one position: 52 cards to an empty column, 20
// to the tops of columns, 10 to a cell and 4 home.
const maxSteps = 86

// expand queues the steps from board b, which is record id: those that go home,
// and those that take a card of sources anywhere else. Each is rated as the
// bias, plus the board, plus a guess at the change.
//
// Some legal moves are left out, because they lead to the key of the board
// itself or of a step that is queued: from cell to cell, a whole column to an
// empty one, and to any empty cell or column but the first.
func (s *searcher) expand(b *board, id uint32, bias int32, sources set, q *queue) {
	w, v := s.w, &s.survey
	rating := bias + s.rate(b)
	celled := b.celled()
	movable := (v.shown | celled) & sources
	reach := (v.free + 1) << v.empty.count() // the longest run that can move onto a card
	toSpace, fillers := reach/2, deck
	if s.KingsOnly {
		reach, toSpace, fillers = v.free+1, v.free+1, kings
	}
	if s.AnyRun {
		reach, toSpace = 13, 13
	}
	q.edges.reserve(maxSteps)

	if v.free > 0 {
		r := rating + w.ToCell[atMost(v.free-1, 3)]
		for cards := b.tops & sources; cards != 0; cards &= cards - 1 {
			card := cards.first()
			from := v.column[card]
			change, c, _ := v.taking(w, card, from)
			change += w.ToCellRank*(card.rank()-v.low)>>1 + when(c&v.fits, w.ToCellFits)
			q.push(r+change, id, stepOf(card, from, inCell))
		}
	}

	if v.empty != 0 {
		r, to := rating+w.ToSpace[atMost(v.empty.count()-1, 1)], uint8(v.empty.first())
		for cards := movable & fillers & (b.x | b.y | b.z); cards != 0; cards &= cards - 1 {
			card := cards.first()
			from := v.place(card)
			if change, _, n := v.taking(w, card, from); n <= toSpace {
				q.push(r+change+w.SpaceRank*(12-card.rank()), id, stepOf(card, from, to))
			}
		}
	}

	for cards := movable & v.fits; cards != 0; cards &= cards - 1 {
		card := cards.first()
		from := v.place(card)
		change, lifted, n := v.taking(w, card, from)
		if n > reach {
			continue
		}
		r := rating + change + w.Build + when(lifted.lowest()&v.wanted, w.BuildHost)
		for hosts := s.hosts(only(card)) & b.tops; hosts != 0; hosts &= hosts - 1 {
			to := v.column[hosts.first()] & 15
			f := v.floors[to]
			change = w.BuildTable - when(f.cards, w.BuildTable) + w.Burden*v.load[to]*n>>4 +
				when(lifted&f.later, w.Block-when(b.runs[to]&f.later, w.Block))
			q.push(r+change, id, stepOf(card, from, to))
		}
	}

	for cards := v.due & (b.tops | celled); cards != 0; cards &= cards - 1 {
		card := cards.first()
		from := v.place(card)
		change, _, _ := v.taking(w, card, from)
		q.push(rating+change+w.ToHome+w.HomeRank*(card.rank()-v.low), id, stepOf(card, from, atHome))
	}
}
