package freecell

import (
	"errors"
	"strings"
)

// The plain form of a position is Freecell Solver's, with every cell written:
//
//	Foundations: H-3 C-A D-0 S-A
//	Freecells: 6H QC - KD
//	: QH 4S 6C JH TC
//	:
//
// and so on, for every column. Games are stored in it.
const (
	plainFoundations = "Foundations:"
	plainCells       = "Freecells:"
	heightLetters    = "0" + rankLetters
)

// foundationOrder is Freecell Solver's: hearts, clubs, diamonds, spades.
var foundationOrder = [suitCount]int{2, 0, 1, 3}

// Position writes the plain form.
func (s *State) Position() string {
	text := append(make([]byte, 0, 256), plainFoundations...)
	for _, suit := range foundationOrder {
		text = append(text, ' ', suitLetters[suit], '-', heightLetters[s.home[suit]])
	}
	text = append(text, "\n"+plainCells...)
	for _, card := range s.freeCells() {
		if card == noCard {
			text = append(text, " -"...)
		} else {
			text = card.appendCode(append(text, ' '))
		}
	}
	for i := range s.rules.columnCount {
		text = append(text, "\n:"...)
		for _, card := range s.column(i) {
			text = card.appendCode(append(text, ' '))
		}
	}
	return string(append(text, '\n'))
}

var errNotPlain = errors.New("freecell: the position is not in the plain form for its rules")

// A plainReader reads the plain form and nothing else, which is quick.
type plainReader struct {
	rest string
	seen uint64 // a bit for each card
}

func readPlain(text string, rules rules) (*State, bool) {
	r, s := plainReader{rest: text}, newState(rules)
	return s, r.foundations(s) && r.cells(s) && r.columns(s) && r.rest == "\n" && r.seen == 1<<DeckSize-1
}

func (r *plainReader) foundations(s *State) bool {
	if !r.skip(plainFoundations) {
		return false
	}
	for _, suit := range foundationOrder {
		if len(r.rest) < 4 || r.rest[0] != ' ' || r.rest[1] != suitLetters[suit] || r.rest[2] != '-' {
			return false
		}
		height := strings.IndexByte(heightLetters, r.rest[3])
		if height < 0 {
			return false
		}
		for rank := range height {
			r.seen |= 1 << cardOf(rank, suit)
		}
		s.home[suit], r.rest = uint8(height), r.rest[4:]
	}
	return true
}

func (r *plainReader) cells(s *State) bool {
	if !r.skip("\n" + plainCells) {
		return false
	}
	for i := range s.freeCells() {
		if card, ok := r.card(); ok {
			s.put(card, Place{Cell, i})
		} else if !r.skip(" -") {
			return false
		}
	}
	return true
}

func (r *plainReader) columns(s *State) bool {
	for i := range s.rules.columnCount {
		if !r.skip("\n:") {
			return false
		}
		for card, ok := r.card(); ok; card, ok = r.card() {
			s.put(card, Place{Column, i})
		}
	}
	return true
}

func (r *plainReader) skip(prefix string) (found bool) {
	r.rest, found = strings.CutPrefix(r.rest, prefix)
	return found
}

// card reads a space and a card that has not been seen yet.
func (r *plainReader) card() (Card, bool) {
	if len(r.rest) < 3 || r.rest[0] != ' ' {
		return 0, false
	}
	rank, suit := strings.IndexByte(rankLetters, r.rest[1]), strings.IndexByte(suitLetters, r.rest[2])
	card := cardOf(rank, suit)
	if rank < 0 || suit < 0 || r.seen>>card&1 != 0 {
		return 0, false
	}
	r.seen |= 1 << card
	r.rest = r.rest[3:]
	return card, true
}
