package freecell

import "github.com/puzzled/puzzled/internal/puzzle"

// A layout is a position without the order of its cells and of its columns. For each
// card it has the card beneath, or else one of the values below.
type layout [DeckSize]Card

// What a card in a layout lies on, if it is not another card.
const (
	onEmptyColumn Card = DeckSize + iota
	inCell
	atHome
)

func (s *State) layout() (l layout) {
	for card := range l {
		l[card] = atHome
	}
	for _, card := range s.freeCells() {
		if card != noCard {
			l[card] = inCell
		}
	}
	for i := range s.rules.columnCount {
		beneath := onEmptyColumn
		for _, card := range s.column(i) {
			l[card], beneath = beneath, card
		}
	}
	return l
}

// A wordedMove is a move as a hint words it, which suits every position with the same layout.
type wordedMove struct {
	card Card
	onto Card  // noCard unless the card is built on one
	to   Place // where the win itself put the card
}

// Adapt follows a win whichever free cells and empty columns the player has chosen.
func (s *State) Adapt(start puzzle.State, win []puzzle.Move) []puzzle.Move {
	// A later move from the same layout replaces an earlier one, which cuts out a loop.
	moveFrom := make(map[layout]wordedMove, len(win))
	model := *start.(*State)
	for _, move := range win {
		h, to, err := model.resolve(move)
		if err != nil {
			return nil
		}
		moveFrom[model.layout()] = wordedMove{h.card, model.topOf(to), to}
		model.advance(h, to)
	}
	if !model.Won() {
		return nil
	}
	var adapted []puzzle.Move
	for next := *s; !next.Won(); {
		move, ok := moveFrom[next.layout()]
		if !ok {
			return nil
		}
		h, _ := next.find(move.card)
		to := next.placeFor(move)
		adapted = append(adapted, moveOf(h.card, to))
		next.advance(h, to)
	}
	return adapted
}

// placeFor finds the destination of a move that was made in a position with the same layout.
func (s *State) placeFor(move wordedMove) Place {
	if move.onto != noCard {
		base, _ := s.find(move.onto)
		return base.from
	}
	if move.to.Pile == Foundation || len(s.pile(move.to)) == 0 {
		return move.to
	}
	empty := Place{move.to.Pile, 0}
	for len(s.pile(empty)) > 0 {
		empty.Index++
	}
	return empty
}
