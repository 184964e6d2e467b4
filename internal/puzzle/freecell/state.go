package freecell

import (
	"slices"

	"github.com/puzzled/puzzled/internal/puzzle"
)

// A State is a position and the rules that it is played under.
//
// It holds no pointers, so a move is a cheap copy and an edit of the copy.
type State struct {
	cards [DeckSize]Card    // the columns end to end, each buried card first
	ends  [maxColumns]uint8 // where each column stops in cards
	cells [maxCells]Card
	home  [suitCount]uint8 // the number of cards on each foundation
	rules rules
}

// newState returns a table with no cards on it yet.
func newState(r rules) *State {
	s := &State{rules: r}
	for i := range s.cells {
		s.cells[i] = noCard
	}
	return s
}

// Rules returns the rules of play.
func (s *State) Rules() puzzle.Rules { return s.rules }

// A Pile is a kind of place for cards.
type Pile uint8

// The kinds of pile.
const (
	anyPile Pile = iota // where a tap sends a card
	Column
	Cell
	Foundation
)

var pileNames = [...]string{Column: "column", Cell: "cell", Foundation: "foundation"}

// String is the pile's name in the API.
func (p Pile) String() string { return pileNames[p] }

var pileTexts = [...][]byte{Column: []byte(Column.String()), Cell: []byte(Cell.String()), Foundation: []byte(Foundation.String())}

// MarshalText returns the pile's name, which the caller must not alter.
func (p Pile) MarshalText() ([]byte, error) { return slices.Clip(pileTexts[p]), nil }

// A Place is one pile. A foundation's index is its suit.
type Place struct {
	Pile  Pile `json:"pile"`
	Index int  `json:"index"`
}

func (s *State) column(i int) []Card {
	start := uint8(0)
	if i > 0 {
		start = s.ends[i-1]
	}
	return s.cards[start:s.ends[i]]
}

func (s *State) freeCells() []Card { return s.cells[:s.rules.cellCount] }

// pile returns the cards of a column or a cell, as a view into the state.
func (s *State) pile(p Place) []Card {
	switch {
	case p.Pile == Column:
		return s.column(p.Index)
	case s.cells[p.Index] == noCard:
		return nil
	}
	return s.cells[p.Index : p.Index+1]
}

// A hand is what a player picks up: a card and those on top of it.
type hand struct {
	card  Card
	from  Place
	count int
}

// handAt picks up the top count cards of a pile.
func (s *State) handAt(from Place, count int) hand {
	pile := s.pile(from)
	return hand{pile[len(pile)-count], from, count}
}

// find picks up a card, unless it is on its foundation.
func (s *State) find(card Card) (hand, bool) {
	if i := slices.Index(s.freeCells(), card); i >= 0 {
		return hand{card, Place{Cell, i}, 1}, true
	}
	for i := range s.rules.columnCount {
		column := s.column(i)
		if at := slices.Index(column, card); at >= 0 {
			return hand{card, Place{Column, i}, len(column) - at}, true
		}
	}
	return hand{}, false
}

// transfer puts a hand down without asking the rules. It edits the state, so it is
// only for a copy that nobody has seen yet.
func (s *State) transfer(h hand, to Place) {
	var lifted [rankCount]Card
	pile := s.pile(h.from)
	copy(lifted[:], pile[len(pile)-h.count:])

	if h.from.Pile == Cell {
		s.cells[h.from.Index] = noCard
	} else {
		s.resize(h.from.Index, -h.count)
	}
	switch to.Pile {
	case Foundation:
		s.home[to.Index]++
	case Cell:
		s.cells[to.Index] = h.card
	case Column:
		end := s.ends[to.Index]
		s.resize(to.Index, h.count)
		copy(s.cards[end:], lifted[:h.count])
	}
}

// resize lengthens or shortens a column at its top. The room after the last
// column stays zero, so that equal positions are equal values.
func (s *State) resize(column, by int) {
	ends := s.ends[column:s.rules.columnCount]
	end, last := int(ends[0]), int(ends[len(ends)-1])
	copy(s.cards[end+by:], s.cards[end:last])
	for i := range ends {
		ends[i] += uint8(by)
	}
	clear(s.cards[last+by:])
}

// Won reports whether every card is home.
func (s *State) Won() bool {
	return s.home == [suitCount]uint8{rankCount, rankCount, rankCount, rankCount}
}

// A Board is a position as a frontend draws it. Each pile lists its buried card
// first.
type Board struct {
	Columns     [][]Card `json:"columns"`
	Cells       [][]Card `json:"cells"`
	Foundations [][]Card `json:"foundations"` // by suit
	Runs        []int    `json:"runs"`        // the length of each column's run
}

// Board returns a Board.
func (s *State) Board() any {
	columnCount := s.rules.columnCount
	cards := make([]Card, 0, DeckSize)
	piles := make([][]Card, 0, columnCount+s.rules.cellCount+suitCount)
	add := func(pile []Card) {
		start := len(cards)
		cards = append(cards, pile...)
		piles = append(piles, slices.Clip(cards[start:]))
	}
	runs := make([]int, columnCount)
	for i := range columnCount {
		add(s.column(i))
		runs[i] = s.rules.runLength(s.column(i))
	}
	for i := range s.freeCells() {
		add(s.pile(Place{Cell, i}))
	}
	for suit, height := range s.home {
		var pile [rankCount]Card
		for rank := range int(height) {
			pile[rank] = cardOf(rank, suit)
		}
		add(pile[:height])
	}
	lastCell := len(piles) - suitCount
	return Board{
		Columns:     slices.Clip(piles[:columnCount]),
		Cells:       slices.Clip(piles[columnCount:lastCell]),
		Foundations: piles[lastCell:],
		Runs:        runs,
	}
}
