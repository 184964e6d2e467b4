package typed

import (
	"slices"
	"strings"

	"github.com/puzzled/puzzled/internal/puzzle/textinput"
	"github.com/puzzled/puzzled/internal/refusal"
)

// A Text is a position split into cards. Its cells and foundations are known by
// their labels. What its other lines mean is for the readers to say.
type Text struct {
	Game                    // that it is being read for
	piles   []line          // columns or rows
	spacers []line          // the lines with no cards and no label, which may stand for empty columns
	alike   [rule + 1]int   // how many spacers of each kind came since the last pile
	cards   []Card          // of all piles
	labels  map[kind]line   // the last line with each label
	seenOn  [deckSize][]int // for each card, the numbers of its lines
	cells   line            // with as many slots as the text lists
	home    [suitCount]uint8
	indent  int   // of the labels of the cells and the foundations
	err     error // a fault that the text has under any rules
}

// A line is without its label.
type line struct {
	textinput.Line
	kind     kind
	number   int // from "Column 3:"
	numbered bool
	cards    []Card
	slots    []Card   // the cards, and NoCard for each mark that stands for none
	before   []string // for each card, the text to its left
}

// A kind says what a line is, by its label or else by what it holds. Those up to
// rule are in the order of how surely they stand for a pile.
type kind int

const (
	noLabel kind = iota
	rowLabel
	bareLabel
	columnLabel
	dash  // one short mark, such as "-"
	marks // such as "-----" or "_ _ _ _"
	blank
	rule    // such as "| --- |"
	header  // the numbers of the columns
	heading // alone on its line, like the next
	rowsHeading
	cellsLabel
	foundationsLabel
)

// Split finds the labels and the cards of a position in any accepted form.
func Split(source string) *Text {
	t := &Text{labels: map[kind]line{}}
	lines, comments := textinput.Split(source + "\nend") // one more line finds the blank ones at the end
	blanksBelow := lines[len(lines)-1].BlanksAbove
	lines = slices.DeleteFunc(lines[:len(lines)-1], IsSolverChatter)
	below := textinput.SkipTitle(lines, func(l textinput.Line) bool { return cutLabel(l).kind != noLabel || hasCapitalCard(l) })
	switch above := len(lines) - len(below) - 1; {
	case textinput.EndsInBracket(lines):
		lines, t.err = labelJSON(source)
	case len(below) == 0:
		t.err = textinput.RefuseEmpty(comments, inColumns.advice)
	case below[0].IsCount():
		t.err = below[0].RefuseCount()
	default:
		if above >= 0 && !lines[above].IsProse() && cutLabel(below[0]).kind < header {
			below = lines[above:] // right above the cards, a title's underline may be an empty column
		}
		lines, t.err = labelDisplay(below)
	}
	for i := 0; t.err == nil && i < len(lines); i++ {
		t.err = t.add(lines[i])
	}
	t.addBlanks(blanksBelow[:max(len(blanksBelow)-1, 0)]) // what follows the last line break is no line
	return t
}

// hasCapitalCard tells a line of cards from a title, which may have the word "as".
func hasCapitalCard(line textinput.Line) bool {
	return slices.ContainsFunc(line.Fields(), func(field string) bool { return isCard(field) && field == strings.ToUpper(field) })
}

// fieldsOf splits at separators, and at the bars of a table.
func fieldsOf(text string) []string { return textinput.Fields(strings.ReplaceAll(text, "|", " ")) }

// add reads a line by its label.
func (t *Text) add(whole textinput.Line) error {
	l := cutLabel(whole)
	isPile := l.kind < header && (!l.IsTableRule() || len(fieldsOf(l.Text)) == 1)
	if isPile || t.piles != nil {
		t.addBlanks(whole.BlanksAbove)
	}
	earlier := t.labels[l.kind].Number
	t.labels[l.kind] = l
	switch {
	case isPile:
		return t.addPile(l)
	case l.kind < cellsLabel:
		return nil
	case earlier != 0:
		return l.Refuse("the label of line %d comes again; give one position at a time.", earlier).
			With(refusal.Params{"lines": []int{earlier, l.Number}})
	}
	t.indent = len(whole.Text) - len(strings.TrimLeft(whole.Text, " "))
	if l.kind == foundationsLabel {
		return t.readFoundations(l.Line)
	}
	fields, _ := slots(l.Text)
	t.cells.Line = l.Saying(strings.Join(fields, " "))
	return t.readCards(&t.cells)
}

// addPile adds a line of cards, or of marks that may stand for none.
func (t *Text) addPile(l line) error {
	err := t.readCards(&l)
	switch fields := fieldsOf(l.Text); {
	case l.cards != nil || l.kind == bareLabel || l.kind == columnLabel:
		t.piles, t.cards = append(t.piles, l), append(t.cards, l.cards...)
		clear(t.alike[:])
		return err
	case len(fields) == 1 && len(fields[0]) <= 2:
		l.kind = dash
	case l.IsTableRule():
		l.kind = rule
	default:
		l.kind = marks
	}
	t.addSpacer(l)
	return err
}

// mostAlike limits the spacers of one kind between two piles. More could fill no other column, and would make reading slow.
const mostAlike = 2 * MaxColumns

func (t *Text) addSpacer(l line) {
	if t.alike[l.kind]++; t.alike[l.kind] <= mostAlike {
		t.spacers = append(t.spacers, l)
	}
}

func (t *Text) addBlanks(numbers []int) {
	for _, number := range numbers {
		t.addSpacer(line{Line: textinput.Line{Number: number}, kind: blank})
	}
}

// readCards finds a line's cards.
func (t *Text) readCards(l *line) error {
	end := 0
	for _, field := range fieldsOf(l.Text) {
		start, card := end+strings.Index(l.Text[end:], field), ParseCard(field)
		end, l.slots = start+len(field), append(l.slots, card)
		if card != NoCard {
			t.seenOn[card] = append(t.seenOn[card], l.Number)
		} else if !textinput.IsFiller(field) {
			return l.RefuseText(field, "is not a card; write a rank and a suit, such as AS, 10H or Q♦.")
		}
		if card != NoCard && len(l.cards) < deckSize { // with more, the check of the deck refuses the text
			l.cards, l.before = append(l.cards, card), append(l.before, l.Text[:start])
		}
	}
	return nil
}

func (t *Text) has(labels ...kind) bool {
	return slices.ContainsFunc(labels, func(label kind) bool { return t.labels[label].Number != 0 })
}

func (t *Text) lastPile() line { return t.piles[len(t.piles)-1] }

func cardsOf(lines []line) (piles [][]Card) {
	for _, l := range lines {
		piles = append(piles, l.cards)
	}
	return piles
}
