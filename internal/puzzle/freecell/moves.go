package freecell

import (
	"iter"

	"github.com/puzzled/puzzled/internal/puzzle"
)

// A Move puts a card, with those on top of it, on a pile.
type Move struct {
	Card  Card `json:"card"`
	To    Pile `json:"to"`
	Index int  `json:"index"`
}

func (s *State) room() room {
	var r room
	for _, card := range s.freeCells() {
		if card == noCard {
			r.cells++
		}
	}
	for i := range s.rules.columnCount {
		if len(s.column(i)) == 0 {
			r.columns++
		}
	}
	return r
}

// hands yields all that can be picked up: each column's runs from the shortest,
// and then the cards in cells.
func (s *State) hands() iter.Seq[hand] {
	return func(yield func(hand) bool) {
		for i := range s.rules.columnCount {
			column := s.column(i)
			for n := range s.rules.runLength(column) {
				if !yield(hand{column[len(column)-1-n], Place{Column, i}, n + 1}) {
					return
				}
			}
		}
		for i, card := range s.freeCells() {
			if card != noCard && !yield(hand{card, Place{Cell, i}, 1}) {
				return
			}
		}
	}
}

// places holds the destinations of one hand.
type places [1 + maxColumns + maxCells]Place

// destinations lists where a hand may go, in the order that a tap prefers.
func (s *State) destinations(h hand, r room, buffer *places) []Place {
	found := buffer[:0]
	if h.count == 1 && s.isNext(h.card) {
		found = append(found, Place{Foundation, h.card.Suit()})
	}
	if h.count <= s.rules.longestRun(r, false) {
		for i := range s.rules.columnCount {
			if column := s.column(i); len(column) > 0 && s.rules.fits(h.card, column[len(column)-1]) {
				found = append(found, Place{Column, i})
			}
		}
	}
	if r.columns > 0 && s.rules.fillsColumn(h.card) && h.count <= s.rules.longestRun(r, true) {
		for i := range s.rules.columnCount {
			if len(s.column(i)) == 0 {
				found = append(found, Place{Column, i})
			}
		}
	}
	if h.count == 1 {
		for i, card := range s.freeCells() {
			if card == noCard {
				found = append(found, Place{Cell, i})
			}
		}
	}
	return found
}

// isNext reports whether a card is the one that its foundation waits for.
func (s *State) isNext(card Card) bool { return int(s.home[card.Suit()]) == card.Rank() }

// legal yields every legal move.
func (s *State) legal() iter.Seq2[hand, Place] {
	return func(yield func(hand, Place) bool) {
		var buffer places
		r := s.room()
		for h := range s.hands() {
			for _, to := range s.destinations(h, r, &buffer) {
				if !yield(h, to) {
					return
				}
			}
		}
	}
}

// Moves lists every legal move.
func (s *State) Moves() []puzzle.Move {
	moves := make([]puzzle.Move, 0, 48)
	for h, to := range s.legal() {
		moves = append(moves, moveOf(h.card, to))
	}
	return moves
}

// allMoves holds each move ready in its interface, which spares Moves an
// allocation for every one that it lists.
var allMoves = func() (all [DeckSize]cardMoves) {
	for card := range Card(DeckSize) {
		all[card].foundation = Move{card, Foundation, card.Suit()}
		for i := range maxColumns {
			all[card].columns[i] = Move{card, Column, i}
		}
		for i := range maxCells {
			all[card].cells[i] = Move{card, Cell, i}
		}
	}
	return all
}()

type cardMoves struct {
	foundation puzzle.Move
	columns    [maxColumns]puzzle.Move
	cells      [maxCells]puzzle.Move
}

func moveOf(card Card, to Place) puzzle.Move {
	switch to.Pile {
	case Column:
		return allMoves[card].columns[to.Index]
	case Cell:
		return allMoves[card].cells[to.Index]
	default:
		return allMoves[card].foundation
	}
}
