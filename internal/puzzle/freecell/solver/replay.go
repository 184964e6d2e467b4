package solver

import (
	"cmp"
	"slices"
)

// A transcript follows a win from the start, to write it as the player would
// make it: with the numbers of the cells, and with every move home that autoplay
// does not make.
type transcript struct {
	*searcher
	board board
	cells [MaxCells]Card
}

// replay writes out the best win so far. The next call overwrites the moves.
func (s *searcher) replay(p *Position) []Move {
	s.moves = s.moves[:0]
	t := transcript{searcher: s, board: s.start}
	copy(t.cells[:], p.Cells) // the real ones come first, so a search finds them first
	if s.rule == harmless {
		t.sendHome(harmless) // as the search did, before its first choice
	}
	for _, st := range slices.Backward(s.win) {
		t.moves = append(t.moves, t.make(st))
		t.sendHome(s.rule)
	}
	t.sendHome(eager)
	return s.moves
}

// sendHome is settle, a card at a time. Autoplay goes first, since the player
// cannot get in ahead of it, but it never acts before the first move.
func (t *transcript) sendHome(rule homing) {
	b := &t.board
	for cards := t.leaving(b, rule); cards != 0; cards = t.leaving(b, rule) {
		var auto set
		if t.autoplay && len(t.moves) > 0 {
			auto = t.leaving(b, automatic)
		}
		card := cmp.Or(auto, cards).first()
		if move := t.make(stepOf(card, b.place(card), atHome)); auto == 0 {
			t.moves = append(t.moves, move)
		}
	}
}

func (t *transcript) make(st step) Move {
	card := st.card()
	t.play(&t.board, st)
	if st.from() == inCell {
		t.cells[slices.Index(t.cells[:], card)] = NoCard
	}
	switch st.to() {
	case atHome:
		return Move{card, Foundation, int(card % 4)}
	case inCell:
		cell := slices.Index(t.cells[:], NoCard)
		t.cells[cell] = card
		return Move{card, Cell, cell}
	}
	return Move{card, Column, int(st.to())}
}
