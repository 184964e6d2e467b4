package freecell

import (
	"fmt"
	"slices"
	"strings"

	"github.com/puzzled/puzzled/internal/puzzle/textinput"
	"github.com/puzzled/puzzled/internal/refusal"
)

// A positionReader reads a position from text that a person typed or pasted.
type positionReader struct {
	Series // whose rules the position is for

	cells    []Card // as many as the text lists
	home     [suitCount]uint8
	sighted  sightings
	warnings []string

	cellsLine, foundationsLine textinput.Line
	indent                     int  // of the labels of those lines
	saysRows                   bool // a label says that the lines are rows
}

// readPosition reads a position in any accepted form. CellsChosen says that the
// caller asked for the number of cells that the rules have.
func readPosition(text string, series Series, cellsChosen bool) (s *State, warnings []string, err error) {
	r := positionReader{Series: series}
	if s, err = r.readText(text); err != nil {
		return nil, nil, err
	}
	if err := r.sighted.checkDeck(); err != nil {
		return nil, nil, err
	}
	s.home = r.home
	return s, r.warnings, r.fillCells(s, cellsChosen)
}

// readText finds the columns, in whichever form the text has.
func (r *positionReader) readText(text string) (*State, error) {
	// One more line counts the blank ones at the end. What follows the text's last
	// line break is no line.
	lines, comments := textinput.Split(text + "\nend")
	lines, blanksBelow := lines[:len(lines)-1], max(lines[len(lines)-1].BlanksAbove-1, 0)
	lines = slices.DeleteFunc(lines, isSolverChatter)
	if textinput.EndsInBracket(lines) {
		lines, err := labelJSON(lines)
		if err != nil {
			return nil, err
		}
		return r.readLines(lines, 0)
	}
	lines = textinput.SkipTitle(lines, func(fields []string) bool {
		label, _ := cutLabel(textinput.Line{Text: strings.Join(fields, " ")})
		return label.kind != noLabel || hasCapitalCard(fields)
	})
	switch {
	case len(lines) == 0:
		return nil, textinput.RefuseEmpty(comments, forColumns)
	case lines[0].IsCount():
		return nil, lines[0].RefuseCount()
	case slices.ContainsFunc(lines, isColumnRule):
		return r.readDisplay(lines)
	}
	return r.readLines(lines, blanksBelow)
}

func isCard(field string) bool {
	_, ok := ParseCard(field)
	return ok
}

// hasCapitalCard tells a line of cards from a title, which may have the word "as".
func hasCapitalCard(fields []string) bool {
	return slices.ContainsFunc(fields, func(field string) bool { return isCard(field) && field == strings.ToUpper(field) })
}

// readLines reads the labelled lines, and the columns or rows among them.
func (r *positionReader) readLines(lines []textinput.Line, blanksBelow int) (*State, error) {
	var piles []pileLine
	for i, whole := range lines {
		var err error
		switch label, line := cutLabel(whole); {
		case label.kind == foundationsLabel:
			r.indent, err = indentOf(whole), r.readFoundations(line)
		case label.kind == cellsLabel:
			r.indent, err = indentOf(whole), r.readCells(line)
		case label.kind == heading, isTableHead(line, r.rules.columnCount):
		case label.kind == rowsHeading:
			r.saysRows = true
		case len(piles) <= DeckSize: // more are too many either way
			pile := pileLine{Line: line, label: label, blanksBelow: blanksBelow}
			if i+1 < len(lines) {
				pile.blanksBelow = lines[i+1].BlanksAbove
			}
			pile.cards, err = r.readCards(line)
			piles, r.saysRows = append(piles, pile), r.saysRows || label.kind == rowLabel
		}
		if err != nil {
			return nil, err
		}
	}
	return r.arrange(piles)
}

func indentOf(line textinput.Line) int { return len(line.Text) - len(strings.TrimLeft(line.Text, " ")) }

// isBetweenCards reports whether r only stands between cards, as the bars of a
// Markdown table do.
func isBetweenCards(r rune) bool { return textinput.IsSeparator(r) || r == '|' }

// isPlaceholder reports whether a field stands where there is no card.
func isPlaceholder(field string) bool { return strings.Trim(field, "-_.*") == "" }

// isTableHead reports whether a line numbers the columns, or is the rule under
// the head of a Markdown table.
func isTableHead(line textinput.Line, columns int) bool {
	return slices.Equal(strings.FieldsFunc(line.Text, isBetweenCards), columnNames[:columns]) ||
		strings.Contains(line.Text, "|") && strings.Trim(line.Text, "|-: ") == ""
}

func (r *positionReader) readCards(line textinput.Line) (cards []Card, err error) {
	for field := range strings.FieldsFuncSeq(line.Text, isBetweenCards) {
		card, err := r.readCard(line, field)
		if err != nil {
			return nil, err
		}
		if card != noCard {
			cards = append(cards, card)
		}
	}
	return cards, nil
}

// readCard gives noCard for a placeholder.
func (r *positionReader) readCard(line textinput.Line, field string) (Card, error) {
	if isPlaceholder(field) {
		return noCard, nil
	}
	card, ok := ParseCard(field)
	if !ok {
		return 0, notACard(line, field)
	}
	r.sighted.add(card, line)
	return card, nil
}

func notACard(line textinput.Line, field string) error {
	return line.Refuse("%s is not a card; write a rank and a suit, such as AS, 10H or Q♦.", refusal.Quote(field)).
		With(refusal.Params{"text": refusal.Shorten(field)})
}

func (r *positionReader) warn(format string, args ...any) {
	r.warnings = append(r.warnings, fmt.Sprintf(format, args...))
}

// claim makes line the one line of its kind.
func claim(only *textinput.Line, line textinput.Line, kind string) error {
	if only.Number != 0 {
		return line.Refuse("the %s were given on line %d already; give one position at a time.", kind, only.Number).
			With(refusal.Params{"lines": []int{only.Number, line.Number}})
	}
	*only = line
	return nil
}

func (r *positionReader) readFoundations(line textinput.Line) error {
	if err := claim(&r.foundationsLine, line, "foundations"); err != nil {
		return err
	}
	var given [suitCount]bool
	for _, field := range line.Fields() {
		if isPlaceholder(field) {
			continue
		}
		suit, height, ok := parseFoundation(field)
		if !ok {
			return line.Refuse("%s is not a foundation; write its suit and its top rank, such as H-5, or H-0 for an empty one.", refusal.Quote(field)).
				With(refusal.Params{"text": refusal.Shorten(field)})
		}
		if name := strings.ToLower(suitNames[suit]); given[suit] {
			return line.Refuse("the foundation for %s is given twice.", name).With(refusal.Params{"suit": name})
		}
		given[suit], r.home[suit] = true, uint8(height)
		for rank := range height {
			r.sighted.add(cardOf(rank, suit), line)
		}
	}
	return nil
}

// parseFoundation reads "H-5", "H-0" or the top card itself, "5H".
func parseFoundation(field string) (suit, height int, ok bool) {
	if suitText, rankText, found := strings.Cut(field, "-"); found {
		if rankText == "0" {
			ace, ok := ParseCard("A" + suitText)
			return ace.Suit(), 0, ok
		}
		if _, ok := parseRank(rankText); !ok {
			return 0, 0, false
		}
		field = rankText + suitText
	}
	top, ok := ParseCard(field)
	return top.Suit(), top.Rank() + 1, ok
}

func (r *positionReader) readCells(line textinput.Line) error {
	if err := claim(&r.cellsLine, line, "cells"); err != nil {
		return err
	}
	return r.addCells(line, 0)
}

// addCells reads cells that may keep to fc-solve's slots, but for pad spaces.
func (r *positionReader) addCells(line textinput.Line, pad int) error {
	fields, aligned := slots(line.Text, pad)
	if !aligned {
		fields = line.Fields()
	}
	for _, field := range fields {
		card, err := r.readCard(line, field)
		if err != nil {
			return err
		}
		r.cells = append(r.cells, card)
	}
	return nil
}

// fillCells puts the listed cards in their cells. Freecell Solver leaves out
// trailing empty cells, so a short list says nothing of their number. A long one
// does, unless the caller overrules it.
func (r *positionReader) fillCells(s *State, cellsChosen bool) error {
	cells, has := r.cells, r.rules.cellCount
	for cellsChosen && len(cells) > has && cells[len(cells)-1] == noCard {
		cells = cells[:len(cells)-1]
	}
	switch listed := len(cells); {
	case listed > maxCells:
		return tooManyCells(r.cellsLine, listed)
	case listed > has:
		return r.cellsLine.Refuse("the position needs %s, but the game has %d; set cells to %d.", refusal.Count(listed, "cell"), has, listed).
			With(refusal.Params{"count": listed, "cells": has})
	}
	for i, card := range cells {
		if card != noCard {
			s.put(card, Place{Cell, i})
		}
	}
	return nil
}

func tooManyCells(line textinput.Line, count int) error {
	return line.Refuse("there are %d cells, but a game has at most %d.", count, maxCells).With(refusal.Params{"count": count, "cells": maxCells})
}
