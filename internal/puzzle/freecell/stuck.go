package freecell

import (
	"slices"

	"github.com/puzzled/puzzled/internal/puzzle"
)

// maxLoop is the most positions that Stuck looks at.
const maxLoop = 64

// Stuck reports whether no move is left, or only moves that go round in circles.
//
// Three kinds of move can never be taken back: one to a foundation, one that
// lifts a card off another that it does not fit on, and one that empties a column
// of a card that may not fill it again. Every other move can be taken back at
// once, since the way back has the same room as the way there. So all reachable
// positions lead back to this one exactly if none of them offers a move of those
// kinds. Most positions offer one themselves, and no search is needed. Autoplay
// changes nothing: it acts only where a move to a foundation is on offer.
func (s *State) Stuck() puzzle.StuckReason {
	canMove := false
	for h, to := range s.legal() {
		if s.isProgress(h, to) {
			return ""
		}
		canMove = true
	}
	switch {
	case s.Won():
		return ""
	case !canMove:
		return puzzle.NoMoves
	case s.onlyLoops():
		return puzzle.OnlyLoops
	}
	return ""
}

// isProgress reports whether a move can never be taken back.
func (s *State) isProgress(h hand, to Place) bool {
	switch pile := s.pile(h.from); {
	case to.Pile == Foundation:
		return true
	case h.count < len(pile):
		return !s.rules.fits(h.card, pile[len(pile)-h.count-1])
	}
	return h.from.Pile == Column && !s.rules.fillsColumn(h.card)
}

func (s *State) onlyLoops() bool {
	reached := append(make([]State, 0, 8), *s)
	shapes := append(make([]shape, 0, maxLoop), s.shape())
	for i := 0; i < len(reached); i++ {
		from := reached[i]
		for h, to := range from.legal() {
			if from.isProgress(h, to) {
				return false
			}
			next := from
			next.transfer(h, to)
			if found := next.shape(); !slices.Contains(shapes, found) {
				if len(reached) == maxLoop {
					return false
				}
				reached, shapes = append(reached, next), append(shapes, found)
			}
		}
	}
	return true
}

// A shape says what each card in a column lies on. Among positions with the
// same foundations that tells all but the order of the cells and columns.
type shape [DeckSize]uint8

func (s *State) shape() shape {
	const table, firstCard = 1, 2
	var found shape
	for i := range s.rules.columnCount {
		under := uint8(table)
		for _, card := range s.column(i) {
			found[card], under = under, firstCard+uint8(card)
		}
	}
	return found
}
