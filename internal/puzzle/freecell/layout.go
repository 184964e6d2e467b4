package freecell

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzled/puzzled/internal/puzzle/textinput"
	"github.com/puzzled/puzzled/internal/refusal"
)

// A layout is a position being read from text that a person typed or pasted.
type layout struct {
	columns [columnCount][]Card
	cells   []Card // as many as the text lists
	home    [suitCount]uint8

	cellsLine, foundationsLine textinput.Line
	lines                      [DeckSize][]int // where each card was seen
}

// readTyped reads a position in any accepted form, for a game with the given
// number of cells. Chosen says that the caller asked for that number.
func readTyped(text string, cells int, chosen bool) (*State, error) {
	lines, _ := textinput.Split(text)
	lines = textinput.SkipTitle(slices.DeleteFunc(lines, isSolverChatter), textinput.AnyField(func(field string) bool {
		// Only a capital card counts, so that a title may have the word "as".
		_, isCard := ParseCard(field)
		return isCard && field == strings.ToUpper(field) || labelPattern.MatchString(field)
	}))
	var l layout
	read := l.readLines
	if slices.ContainsFunc(lines, isColumnRule) {
		read = l.readDisplay
	}
	if err := read(lines); err != nil {
		return nil, err
	}
	if err := l.checkDeck(); err != nil {
		return nil, err
	}

	// Freecell Solver leaves out trailing empty cells, so a short list says
	// nothing of their number. A long one does, unless the caller overrules it.
	for chosen && len(l.cells) > cells && l.cells[len(l.cells)-1] == noCard {
		l.cells = l.cells[:len(l.cells)-1]
	}
	switch listed := len(l.cells); {
	case listed > maxCells:
		return nil, l.cellsLine.Refuse("%d cells are listed, but a game has at most %d", listed, maxCells)
	case listed > cells:
		return nil, l.cellsLine.Refuse("the position needs %s, but the game has %d; set cells to %d", refusal.Count(listed, "cell"), cells, listed)
	}
	s := newState(&l.columns, cells)
	copy(s.cells[:], l.cells)
	s.home = l.home
	return s, nil
}

var (
	labelPattern  = regexp.MustCompile(`(?i)^[\s",;]*(?:(foundations?|founds?)|free ?cells?|cells|fc)\s*:`)
	columnPattern = regexp.MustCompile(`^[\s",;]*:`)
)

// readLines reads labelled lines, and either one column or one row a line.
func (l *layout) readLines(lines []textinput.Line) error {
	var piles []textinput.Line
	marked := false
	for _, line := range lines {
		if len(piles) > columnCount {
			break // enough for readPiles to refuse
		}
		var err error
		switch label := labelPattern.FindStringSubmatch(line.Text); {
		case label == nil:
			mark := columnPattern.FindString(line.Text)
			marked = marked || mark != ""
			piles = append(piles, textinput.Line{Number: line.Number, Text: line.Text[len(mark):]})
		case label[1] != "":
			err = l.readFoundations(textinput.Line{Number: line.Number, Text: line.Text[len(label[0]):]})
		default:
			err = l.readCells(textinput.Line{Number: line.Number, Text: line.Text[len(label[0]):]})
		}
		if err != nil {
			return err
		}
	}
	return l.readPiles(piles, marked)
}

// readPiles reads the lines that hold the columns' cards. Marked says that a
// colon has declared them to be columns.
func (l *layout) readPiles(lines []textinput.Line, marked bool) error {
	piles := make([][]Card, len(lines))
	for i, line := range lines {
		for _, field := range line.Fields() {
			card, err := l.readCard(line, field)
			if err != nil {
				return err
			}
			piles[i] = append(piles[i], card)
		}
		if i == columnCount {
			return line.Refuse("this would be a ninth column; write eight lines, one for each column, or a deal's seven rows")
		}
	}
	switch {
	case len(piles) == columnCount && !marked && looksLikeRows(piles):
		return lines[0].Refuse(`these eight lines could be rows or columns; write one column a line, and start each with ":"`)
	case len(piles) == columnCount:
		copy(l.columns[:], piles)
		return nil
	case len(piles) == 0:
		return refusal.New(refusal.InvalidPosition, "the position has no columns; write eight lines of cards, one for each column")
	case len(piles) == dealtRows && !marked:
		return l.readRows(lines, piles)
	}
	return lines[len(lines)-1].Refuse(`the position ends after %s; write eight lines, with ":" alone for an empty column`, refusal.Count(len(piles), "column"))
}

// looksLikeRows reports whether eight piles have the outline of a game in play,
// seen row by row: several full rows, and then ever shorter ones.
func looksLikeRows(piles [][]Card) bool {
	return len(piles[0]) == columnCount && len(piles[2]) == columnCount &&
		slices.IsSortedFunc(piles, func(a, b []Card) int { return len(b) - len(a) })
}

const dealtRows = 7

// readRows reads a deal as a player sees it. Rows of any other shape would not
// tell which columns the gaps are in.
func (l *layout) readRows(lines []textinput.Line, rows [][]Card) error {
	for i, row := range rows {
		if want := min(columnCount, DeckSize-i*columnCount); len(row) != want {
			return lines[i].Refuse(`seven lines are read as a deal's rows, and this one has %s, not %d; for columns, write eight lines, with ":" alone for an empty one`,
				refusal.Count(len(row), "card"), want)
		}
		for column, card := range row {
			l.columns[column] = append(l.columns[column], card)
		}
	}
	return nil
}

func (l *layout) readCard(line textinput.Line, field string) (Card, error) {
	card, ok := ParseCard(field)
	if !ok {
		return 0, line.Refuse("%s is not a card; write a rank and a suit, such as AS, 10H or Q♦", refusal.Quote(field))
	}
	l.lines[card] = append(l.lines[card], line.Number)
	return card, nil
}

// claim makes line the one line of its kind.
func claim(slot *textinput.Line, line textinput.Line, kind string) error {
	if slot.Number != 0 {
		return line.Refuse("the %s were given on line %d already; give one position at a time", kind, slot.Number)
	}
	*slot = line
	return nil
}

func (l *layout) readFoundations(line textinput.Line) error {
	if err := claim(&l.foundationsLine, line, "foundations"); err != nil {
		return err
	}
	var given [suitCount]bool
	for _, field := range line.Fields() {
		if field == "-" {
			continue
		}
		suit, height, ok := parseFoundation(field)
		if !ok {
			return line.Refuse("%s is not a foundation; write its suit and its top rank, such as H-5, or H-0 for an empty one", refusal.Quote(field))
		}
		if given[suit] {
			return line.Refuse("the foundation for %s is given twice", strings.ToLower(suitNames[suit]))
		}
		given[suit], l.home[suit] = true, uint8(height)
		for rank := range height {
			card := cardOf(rank, suit)
			l.lines[card] = append(l.lines[card], line.Number)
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

func (l *layout) readCells(line textinput.Line) error {
	if err := claim(&l.cellsLine, line, "cells"); err != nil {
		return err
	}
	fields, aligned := slots(line.Text, 0)
	if !aligned {
		fields = line.Fields()
	}
	return l.addCells(line, fields)
}

func (l *layout) addCells(line textinput.Line, fields []string) error {
	for _, field := range fields {
		card := noCard
		if strings.Trim(field, "-_.*") != "" {
			var err error
			if card, err = l.readCard(line, field); err != nil {
				return err
			}
		}
		l.cells = append(l.cells, card)
	}
	return nil
}

// checkDeck makes sure that every card was seen once.
func (l *layout) checkDeck() error {
	const most = 4 // of each kind of fault, to keep the refusal readable
	var faults, missing []string
	for value, lines := range l.lines {
		switch card := Card(value); {
		case len(lines) == 0:
			missing = append(missing, card.String())
		case len(lines) > 1 && len(faults) < most:
			faults = append(faults, repeated(card, lines))
		}
	}
	verb := " are missing"
	if len(missing) == 1 {
		verb = " is missing"
	}
	if len(missing) > 2*most {
		missing = append(missing[:most], strconv.Itoa(len(missing)-most)+" more cards")
	}
	if len(missing) > 0 {
		faults = append(faults, refusal.List(missing, "and")+verb)
	}
	if len(faults) > 0 {
		return refusal.New(refusal.InvalidPosition, "%s", strings.Join(faults, "; "))
	}
	return nil
}

// repeated says where a card was seen more than once.
func repeated(card Card, lines []int) string {
	times := "twice"
	if len(lines) > 2 {
		times = strconv.Itoa(len(lines)) + " times"
	}
	var numbers []string
	for _, number := range slices.Compact(slices.Sorted(slices.Values(lines))) {
		numbers = append(numbers, strconv.Itoa(number))
	}
	if len(numbers) == 1 {
		return fmt.Sprintf("%s appears %s on line %s", card, times, numbers[0])
	}
	return fmt.Sprintf("%s appears %s, on lines %s", card, times, refusal.List(numbers[:min(len(numbers), columnCount)], "and"))
}
