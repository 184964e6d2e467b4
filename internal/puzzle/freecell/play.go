package freecell

import (
	"slices"

	"github.com/puzzled/puzzled/internal/puzzle"
)

// An Effect is some cards going from one pile to another.
type Effect struct {
	Cards     []Card `json:"cards"`
	From      Place  `json:"from"`
	To        Place  `json:"to"`
	Automatic bool   `json:"automatic"`
}

// Reversed sends the cards back.
func (e Effect) Reversed() puzzle.Effect {
	e.From, e.To = e.To, e.From
	return e
}

// Play makes a move and the automatic ones that follow it.
func (s *State) Play(move puzzle.Move) (puzzle.Step, error) {
	h, to, err := s.resolve(move)
	if err != nil {
		return puzzle.Step{}, err
	}
	pile := s.pile(h.from)
	effects := []puzzle.Effect{Effect{Cards: slices.Clone(pile[len(pile)-h.count:]), From: h.from, To: to}}
	next := *s
	next.transfer(h, to)
	for safe, ok := next.automatic(); ok; safe, ok = next.automatic() {
		effects = append(effects, Effect{Cards: []Card{safe.card}, From: safe.from, To: homeOf(safe.card), Automatic: true})
		next.transfer(safe, homeOf(safe.card))
	}
	var text [8]byte
	return puzzle.Step{Move: moveOf(h.card, to), Notation: string(s.appendNotation(text[:0], h, to)), Effects: effects, State: &next}, nil
}

// advance makes a legal move, and the automatic ones that follow it, in place.
func (s *State) advance(h hand, to Place) {
	s.transfer(h, to)
	for safe, ok := s.automatic(); ok; safe, ok = s.automatic() {
		s.transfer(safe, homeOf(safe.card))
	}
}

func homeOf(card Card) Place { return Place{Foundation, card.Suit()} }

// automatic finds the card that autoplay sends home next.
func (s *State) automatic() (hand, bool) {
	if !s.rules.autoplay {
		return hand{}, false
	}
	return s.lowestForHome(s.isSafe)
}

// isSafe reports whether the columns have no more use for a card: all that
// could be built on it is home, or is an ace, which never needs a place. Built
// by suit, that holds for every card that can go home.
func (s *State) isSafe(card Card) bool {
	if s.rules.bySuit {
		return true
	}
	opposite := min(s.home[1], s.home[2])
	if card.Red() {
		opposite = min(s.home[0], s.home[3])
	}
	return card.Rank() <= 1 || int(opposite) >= card.Rank()
}

// lowestForHome finds the lowest wanted card that can go to its foundation.
func (s *State) lowestForHome(wanted func(Card) bool) (hand, bool) {
	lowest := hand{card: noCard}
	consider := func(card Card, from Place) {
		if card < lowest.card && s.isNext(card) && wanted(card) {
			lowest = hand{card, from, 1}
		}
	}
	for i := range s.rules.columnCount {
		if column := s.column(i); len(column) > 0 {
			consider(column[len(column)-1], Place{Column, i})
		}
	}
	for i, card := range s.freeCells() {
		consider(card, Place{Cell, i})
	}
	return lowest, lowest.card != noCard
}

// Finish returns the moves that win if moves to the foundations are all that is
// left. One such move never spoils another, so any order will do. Cards that
// autoplay takes along the way are not among the moves.
func (s *State) Finish() []puzzle.Move {
	played := make([]Card, 0, DeckSize)
	for next := *s; !next.Won(); {
		h, ok := next.lowestForHome(func(Card) bool { return true })
		if !ok {
			return nil
		}
		played = append(played, h.card)
		next.advance(h, homeOf(h.card))
	}
	var moves []puzzle.Move
	for _, card := range played {
		moves = append(moves, moveOf(card, homeOf(card)))
	}
	return moves
}
