package freecell

import (
	"fmt"
	"slices"
	"strings"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/refusal"
)

// The reasons why a move is illegal. They are part of the API.
const (
	offBoard      = "off-board"
	emptyPile     = "empty-pile"
	onFoundation  = "on-foundation"
	notARun       = "not-a-run"
	runTooLong    = "run-too-long"
	wrongRank     = "wrong-rank"
	wrongColor    = "wrong-color"
	wrongSuit     = "wrong-suit"
	noFreeCell    = "no-free-cell"
	cellOccupied  = "cell-occupied"
	samePile      = "same-pile"
	noDestination = "no-destination"
)

// A looseMove leaves the index to the state, and as a tap the kind of pile too.
type looseMove struct {
	card Card
	to   Pile // empty for a tap
}

// resolve turns any kind of move into a legal one, or says why it is not.
func (s *State) resolve(move puzzle.Move) (hand, Place, error) {
	var (
		h   hand
		to  Place
		err error
	)
	switch m := move.(type) {
	case Move:
		to = Place{m.To, m.Index}
		h, err = s.pickUp(m.Card)
	case looseMove:
		if h, err = s.pickUp(m.card); err == nil {
			to, err = s.choose(h, m.to)
		}
	case writtenMove:
		h, to, err = s.interpret(m)
	default:
		err = fmt.Errorf("freecell: cannot play a %T", move)
	}
	if err == nil {
		err = s.checkDrop(h, to)
	}
	return h, to, err
}

func (s *State) pickUp(card Card) (hand, error) {
	h, ok := s.find(card)
	if !ok {
		return h, refusal.Illegal(onFoundation, "The %s is on its foundation, and cards do not leave a foundation.", card.Glyph())
	}
	return h, s.checkRun(h)
}

func (s *State) checkRun(h hand) error {
	pile := s.pile(h.from)
	if run := sortedTail(pile); h.count > run {
		return refusal.Illegal(notARun,
			"The %s is buried: the %s does not follow the %s. Only cards that run down in alternating colours move together.",
			h.card.Glyph(), pile[len(pile)-run].Glyph(), pile[len(pile)-run-1].Glyph())
	}
	return nil
}

// choose takes the first destination that fits, of the given kind if any.
func (s *State) choose(h hand, pile Pile) (Place, error) {
	var buffer places
	for _, to := range s.destinations(h, s.room(), &buffer) {
		if to.Pile == pile || pile == "" && !s.isIdle(h, to) {
			return to, nil
		}
	}
	if pile == Foundation {
		return homeOf(h.card), nil // checkDrop says what is wrong
	}
	if pile == Cell {
		return Place{}, s.whyNoCell(h)
	}
	// The hand may fit a column and merely be too long to get there.
	for i := range columnCount {
		to := Place{Column, i}
		if column := s.column(i); len(column) == 0 && !s.isIdle(h, to) || len(column) > 0 && h.card.fitsOn(column[len(column)-1]) {
			return to, nil
		}
	}
	switch {
	case pile == Column:
		return Place{}, refusal.Illegal(noDestination, "The %s fits on no column.", h.card.Glyph())
	case h.count == 1 && h.from.Pile == Column:
		return Place{}, refusal.Illegal(noFreeCell, "The %s has nowhere to go: it fits on no other card, and no cell is free.", h.card.Glyph())
	}
	return Place{}, refusal.Illegal(noDestination, "The %s has nowhere to go.", h.card.Glyph())
}

// isIdle reports whether a move only changes the order of the cells or columns.
func (s *State) isIdle(h hand, to Place) bool {
	return to.Pile == h.from.Pile && len(s.pile(to)) == 0 && h.count == len(s.pile(h.from))
}

func (s *State) whyNoCell(h hand) error {
	switch {
	case s.cellCount == 0:
		return refusal.Illegal(noFreeCell, "This game has no free cells.")
	case h.count > 1:
		return refusal.Illegal(runTooLong, "A cell holds one card, and the %s has %s on it.", h.card.Glyph(), cardsInWords(h.count-1))
	}
	return refusal.Illegal(noFreeCell, "Every cell is taken; move a card out of one first.")
}

func (s *State) checkPlace(p Place) error {
	count := suitCount
	switch p.Pile {
	case Column:
		count = columnCount
	case Cell:
		count = int(s.cellCount)
	case Foundation:
	}
	if p.Index < 0 || p.Index >= count {
		return refusal.Illegal(offBoard, "There is no such %s: this game has %s.", p.Pile, refusal.Count(count, string(p.Pile)))
	}
	return nil
}

// checkDrop names the rule that forbids putting a hand on a pile, if one does.
func (s *State) checkDrop(h hand, to Place) error {
	if err := s.checkPlace(to); err != nil {
		return err
	}
	switch {
	case to == h.from:
		return refusal.Illegal(samePile, "The %s is in that %s already.", h.card.Glyph(), to.Pile)
	case to.Pile == Foundation:
		return s.checkFoundation(h, to.Index)
	case to.Pile == Column:
		return s.checkColumn(h, s.column(to.Index))
	case h.count > 1 || !slices.Contains(s.freeCells(), noCard):
		return s.whyNoCell(h)
	case s.cells[to.Index] != noCard:
		return refusal.Illegal(cellOccupied, "That cell holds the %s; choose an empty one.", s.cells[to.Index].Glyph())
	}
	return nil
}

func (s *State) checkFoundation(h hand, suit int) error {
	switch {
	case suit != h.card.Suit():
		return refusal.Illegal(wrongSuit, "The %s cannot go on the foundation for %s.", h.card.Glyph(), strings.ToLower(suitNames[suit]))
	case h.count > 1:
		return refusal.Illegal(runTooLong, "Cards go to a foundation one at a time, and the %s has %s on it.", h.card.Glyph(), cardsInWords(h.count-1))
	case !s.isNext(h.card):
		return refusal.Illegal(wrongRank, "The %s cannot go to its foundation yet: the %s is next.", h.card.Glyph(), cardOf(int(s.home[suit]), suit).Glyph())
	}
	return nil
}

func (s *State) checkColumn(h hand, column []Card) error {
	if len(column) > 0 {
		switch top := column[len(column)-1]; {
		case h.card.Rank()+1 != top.Rank():
			return refusal.Illegal(wrongRank, "The %s cannot go on the %s: a card goes on one that is one rank higher.", h.card.Glyph(), top.Glyph())
		case h.card.Red() == top.Red():
			return refusal.Illegal(wrongColor, "The %s cannot go on the %s: colours must alternate.", h.card.Glyph(), top.Glyph())
		}
	}
	if limit := s.room().limit(len(column) == 0); h.count > limit {
		return refusal.Illegal(runTooLong, "There is room to move only %s there, not %s; empty a cell or a column first.", cardsInWords(limit), cardsInWords(h.count))
	}
	return nil
}
