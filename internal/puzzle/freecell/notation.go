package freecell

import (
	"slices"
	"strconv"
	"strings"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/textinput"
	"github.com/puzzled/puzzled/internal/refusal"
)

// A writtenMove names piles, as the standard notation does, and leaves the
// cards to the state.
type writtenMove struct {
	from, to Place
	count    int // from "35v2", or 0
	// single says that with no count one card goes to an empty column, rather
	// than the longest run allowed.
	single bool
}

const notationForm = "write the source and then the destination, as in 3a or 35v2: columns are 1 to 8, cells a to g, and home is h"

// ReadNotation reads moves in the standard notation.
func (*State) ReadNotation(text string) ([]puzzle.Move, error) {
	lines, _ := textinput.Split(text)
	moves, err := textinput.Moves(slices.DeleteFunc(lines, isSolverChatter), notationForm, readMove)
	if slices.ContainsFunc(moves, func(m puzzle.Move) bool { return m.(writtenMove).count > 0 }) {
		for i, move := range moves {
			m := move.(writtenMove)
			m.single = true
			moves[i] = m
		}
	}
	return moves, err
}

func readMove(field string) (puzzle.Move, bool) {
	piles, count, counted := strings.Cut(strings.ToLower(field), "v")
	if len(piles) != 2 {
		return nil, false
	}
	from, fromOK := readPlace(piles[0])
	to, toOK := readPlace(piles[1])
	move := writtenMove{from: from, to: to}
	if counted {
		n, err := strconv.ParseUint(count, 16, 8)
		if err != nil || n < 1 || n > rankCount {
			return nil, false
		}
		move.count = int(n)
	}
	return move, fromOK && toOK && from.Pile != Foundation
}

func readPlace(letter byte) (Place, bool) {
	switch {
	case letter >= '1' && letter < '1'+columnCount:
		return Place{Column, int(letter - '1')}, true
	case letter >= 'a' && letter < 'a'+maxCells:
		return Place{Cell, int(letter - 'a')}, true
	}
	return Place{Pile: Foundation}, letter == 'h'
}

func (p Place) letter() byte {
	switch p.Pile {
	case Column:
		return '1' + byte(p.Index)
	case Cell:
		return 'a' + byte(p.Index)
	default:
		return 'h'
	}
}

// interpret finds the cards that a written move means.
func (s *State) interpret(m writtenMove) (hand, Place, error) {
	for _, place := range [...]Place{m.from, m.to} {
		if err := s.checkPlace(place); err != nil {
			return hand{}, place, err
		}
	}
	pile := s.pile(m.from)
	if len(pile) == 0 {
		return hand{}, m.to, refusal.Illegal(emptyPile, "There is no card in %s %c.", m.from.Pile, m.from.letter())
	}
	if m.count > len(pile) {
		return hand{}, m.to, refusal.Illegal(notARun, "There is no run of %s in %s %c.", cardsInWords(m.count), m.from.Pile, m.from.letter())
	}
	count := m.count
	if count == 0 {
		count = s.impliedCount(m)
	}
	h := s.handAt(m.from, count)
	if m.to.Pile == Foundation {
		m.to = homeOf(h.card)
	}
	return h, m.to, s.checkRun(h)
}

// impliedCount is the number of cards that a move with no count takes.
func (s *State) impliedCount(m writtenMove) int {
	if m.to.Pile != Column {
		return 1
	}
	run := sortedTail(s.pile(m.from))
	if len(s.pile(m.to)) == 0 {
		if m.single {
			return 1
		}
		return min(run, s.room().limit(true))
	}
	// Only one card of a run has the rank to go on an occupied column.
	if count := s.handAt(m.to, 1).card.Rank() - s.handAt(m.from, 1).card.Rank(); count >= 1 && count <= run {
		return count
	}
	return 1
}

// notation writes a legal move, with its count wherever a bare move has two
// readings. So it means the same whatever text it ends up in.
func (s *State) notation(h hand, to Place) string {
	text := []byte{h.from.letter(), to.letter(), 'v', "0123456789abcd"[h.count]}
	if to.Pile == Column && len(s.pile(to)) == 0 && s.impliedCount(writtenMove{from: h.from, to: to}) > 1 {
		return string(text)
	}
	return string(text[:2])
}
