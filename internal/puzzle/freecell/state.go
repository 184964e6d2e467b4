package freecell

import (
	"slices"

	"github.com/puzzled/puzzled/internal/puzzle"
)

// A State is a position and the rules that it is played under.
//
// It holds no pointers, so a move is a cheap copy and an edit of the copy. All
// that is unused stays zero, so equal positions are equal values.
type State struct {
	columns [maxColumns][DeckSize]Card // each buried card first
	heights [maxColumns]uint8
	cells   [maxCells]Card
	home    [suitCount]uint8 // the number of cards on each foundation
	rules   rules

	// where spares a move the search for its card. It is zero for one that is home.
	where [DeckSize]struct {
		pile  Pile
		index uint8
	}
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

func (s *State) column(i int) []Card { return s.columns[i][:s.heights[i]] }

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

// topOf returns the card that a hand is built on if it goes to a pile, or noCard.
func (s *State) topOf(p Place) Card {
	if p.Pile != Column || s.heights[p.Index] == 0 {
		return noCard
	}
	return s.handAt(p, 1).card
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
	where := s.where[card]
	h := hand{card, Place{where.pile, int(where.index)}, 1}
	if where.pile == 0 {
		return h, false
	}
	for pile := s.pile(h.from); pile[len(pile)-h.count] != card; {
		h.count++
	}
	return h, true
}

// put adds a card to a pile without asking the rules. Like all that edits a state,
// it is only for one that nobody has seen yet.
func (s *State) put(card Card, to Place) {
	where := &s.where[card]
	where.pile, where.index = to.Pile, uint8(to.Index)
	switch to.Pile {
	case Column:
		s.columns[to.Index][s.heights[to.Index]] = card
		s.heights[to.Index]++
	case Cell:
		s.cells[to.Index] = card
	default:
		s.home[to.Index]++
		where.pile, where.index = 0, 0
	}
}

// transfer puts a hand down on another pile without asking the rules.
func (s *State) transfer(h hand, to Place) {
	if h.from.Pile == Cell {
		s.cells[h.from.Index] = noCard
		s.put(h.card, to)
		return
	}
	column := s.column(h.from.Index)
	for i := len(column) - h.count; i < len(column); i++ {
		s.put(column[i], to)
		column[i] = 0
	}
	s.heights[h.from.Index] -= uint8(h.count)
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
