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
	kingsOnly     = "kings-only"
	noFreeCell    = "no-free-cell"
	cellOccupied  = "cell-occupied"
	samePile      = "same-pile"
	noDestination = "no-destination"
)

// illegal refuses to move the hand, for a reason whose sentence starts "The 7♥".
func (h hand) illegal(reason string, facts refusal.Params, format string, args ...any) error {
	refused := refusal.Illegal(reason, "The "+h.card.Glyph()+" "+format, args...).With(facts)
	refused.Params["card"] = h.card.String()
	return refused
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
	case explainedMove:
		h, to, err = s.resolve(m.writtenMove)
		err = m.explain(err)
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
		return h, h.illegal(onFoundation, nil, "is on its foundation, and cards do not leave a foundation.")
	}
	return h, s.checkRun(h)
}

func (s *State) checkRun(h hand) error {
	if h.count == 1 {
		return nil
	}
	pile := s.pile(h.from)
	run := s.rules.runLength(pile)
	if h.count <= run {
		return nil
	}
	built := "in alternating colours"
	if s.rules.bySuit {
		built = "in one suit"
	}
	over, under := pile[len(pile)-run], pile[len(pile)-run-1]
	return h.illegal(notARun, refusal.Params{"over": over.String(), "under": under.String()},
		"is buried: the %s does not follow the %s. Only cards that run down %s move together.", over.Glyph(), under.Glyph(), built)
}

// choose takes the first destination that fits, of the given kind of pile.
func (s *State) choose(h hand, pile Pile) (Place, error) {
	var buffer places
	for _, to := range s.destinations(h, s.room(), &buffer) {
		if to.Pile == pile || pile == anyPile && !s.isIdle(h, to) {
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
	for i := range s.rules.columnCount {
		if to := (Place{Column, i}); !s.isIdle(h, to) && s.takes(s.column(i), h.card) {
			return to, nil
		}
	}
	switch {
	case pile == Column:
		return Place{}, h.illegal(noDestination, nil, "fits on no column.")
	case h.count == 1 && h.from.Pile == Column:
		return Place{}, h.illegal(noFreeCell, refusal.Params{"cells": s.rules.cellCount}, "has nowhere to go: it fits on no other card, and no cell is free.")
	}
	return Place{}, h.illegal(noDestination, nil, "has nowhere to go.")
}

// takes reports whether a card may go on a column.
func (s *State) takes(column []Card, card Card) bool {
	if len(column) == 0 {
		return s.rules.fillsColumn(card)
	}
	return s.rules.fits(card, column[len(column)-1])
}

// isIdle reports whether a move only changes the order of the cells or columns.
func (s *State) isIdle(h hand, to Place) bool {
	return to.Pile == h.from.Pile && len(s.pile(to)) == 0 && h.count == len(s.pile(h.from))
}

func (s *State) whyNoCell(h hand) error {
	facts := refusal.Params{"card": h.card.String(), "cells": s.rules.cellCount}
	switch {
	case s.rules.cellCount == 0:
		return refusal.Illegal(noFreeCell, "This game has no free cells.").With(facts)
	case h.count > 1:
		return h.tooLong(1, "A cell holds one card, and the %s has %s on it.", h.card.Glyph(), cardsInWords(h.count-1))
	}
	return refusal.Illegal(noFreeCell, "Every cell is taken; move a card out of one first.").With(facts)
}

// tooLong refuses a hand where at most longest cards can go.
func (h hand) tooLong(longest int, format string, args ...any) error {
	return refusal.Illegal(runTooLong, format, args...).With(refusal.Params{"card": h.card.String(), "count": h.count, "longest": longest})
}

func (s *State) checkPlace(p Place) error {
	count := [...]int{Column: s.rules.columnCount, Cell: s.rules.cellCount, Foundation: suitCount}[p.Pile]
	if p.Index < 0 || p.Index >= count {
		return refusal.Illegal(offBoard, "There is no such %s: this game has %s.", p.Pile, refusal.Count(count, p.Pile.String())).
			With(p.facts()).With(refusal.Params{"count": count})
	}
	return nil
}

func (p Place) facts() refusal.Params {
	return refusal.Params{"pile": p.Pile.String(), "index": p.Index}
}

// checkDrop names the rule that forbids putting a hand on a pile, if one does.
func (s *State) checkDrop(h hand, to Place) error {
	if err := s.checkPlace(to); err != nil {
		return err
	}
	switch {
	case to == h.from:
		return h.illegal(samePile, to.facts(), "is in that %s already.", to.Pile)
	case to.Pile == Foundation:
		return s.checkFoundation(h, to.Index)
	case to.Pile == Column:
		return s.checkColumn(h, s.column(to.Index))
	case h.count == 1 && s.cells[to.Index] == noCard:
		return nil
	case h.count > 1 || !slices.Contains(s.freeCells(), noCard):
		return s.whyNoCell(h)
	}
	held := s.cells[to.Index]
	return refusal.Illegal(cellOccupied, "That cell holds the %s; choose an empty one.", held.Glyph()).
		With(refusal.Params{"card": h.card.String(), "onto": held.String()})
}

func (s *State) checkFoundation(h hand, suit int) error {
	switch {
	case suit != h.card.Suit():
		name := strings.ToLower(suitNames[suit])
		return h.illegal(wrongSuit, refusal.Params{"suit": name}, "cannot go on the foundation for %s.", name)
	case h.count > 1:
		return h.tooLong(1, "Cards go to a foundation one at a time, and the %s has %s on it.", h.card.Glyph(), cardsInWords(h.count-1))
	case !s.isNext(h.card):
		next := cardOf(int(s.home[suit]), suit)
		return h.illegal(wrongRank, refusal.Params{"next": next.String()}, "cannot go to its foundation yet: the %s is next.", next.Glyph())
	}
	return nil
}

func (s *State) checkColumn(h hand, column []Card) error {
	if !s.takes(column, h.card) {
		return s.whyNoFit(h, column)
	}
	if h.count == 1 {
		return nil
	}
	longest := s.rules.longestRun(s.room(), len(column) == 0)
	if h.count <= longest {
		return nil
	}
	help := "a cell or a column"
	if s.rules.kingsOnly {
		help = "a cell"
	}
	return h.tooLong(longest, "There is room to move only %s there, not %s; empty %s first.", cardsInWords(longest), cardsInWords(h.count), help)
}

func (s *State) whyNoFit(h hand, column []Card) error {
	if len(column) == 0 {
		return h.illegal(kingsOnly, nil, "cannot go to an empty column: only a king can.")
	}
	top := column[len(column)-1]
	reason, rule := wrongColor, "colours must alternate"
	switch {
	case h.card.Rank()+1 != top.Rank():
		reason, rule = wrongRank, "a card goes on one that is one rank higher"
	case s.rules.bySuit:
		reason, rule = wrongSuit, "columns are built by suit"
	}
	return h.illegal(reason, refusal.Params{"onto": top.String()}, "cannot go on the %s: %s.", top.Glyph(), rule)
}
