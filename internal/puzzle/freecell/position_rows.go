package freecell

import (
	"math"
	"slices"
	"strings"

	"github.com/puzzled/puzzled/internal/refusal"
)

// This file reads the rows that a player sees, by how their cards line up:
//
//	8S 7H 9S QS JC    2H TD
//	JS 6C 6H JD 6S    8C
//	   5H KS    4H
//
// Every column that has cards has one in the first row. So that row gives the
// columns' places, and each card below it must stand under one of its cards.

// A rowReading is a position's lines, taken for rows.
type rowReading struct {
	state          *State
	hasGaps        bool // some card stands where only a gap to its left explains
	isSpreadOut    bool // the first row leaves out a column to the left of a card, if only by its even spacing
	gapsOnlyAtLeft bool // as lines have that are centred, or aligned at the right
}

// A ruler is one way to measure how far along its line each card stands.
type ruler struct {
	offsets func(text string) []int
	// inFields says that the unit is a column's width. Otherwise it is a character.
	inFields bool
	slack    int // by how much a card may miss its column
}

// minWidth is the least that a column takes: a card and a space. A card that
// starts less than gapWidth after the last has no gap before it.
const minWidth, gapWidth = 3, 5

// rulersFor lists the ways to measure the lines, the strictest first.
func rulersFor(lines []pileLine) []ruler {
	anyLine := func(test func(text string) bool) bool {
		return slices.ContainsFunc(lines, func(line pileLine) bool { return test(line.Text) })
	}
	for _, delimiter := range []string{"|", ",", ";", "\t"} {
		offsets := func(text string) []int { return fieldOffsets(strings.Split(text, delimiter)) }
		delimits := func(text string) bool { return strings.Contains(text, delimiter) }
		joinsCards := func(text string) bool { return len(offsets(text)) != len(characterOffsets(text)) }
		if anyLine(delimits) && !anyLine(joinsCards) {
			return []ruler{{offsets: offsets, inFields: true}}
		}
	}
	fields := func(text string) []string { return strings.FieldsFunc(text, isBetweenCards) }
	if anyLine(func(text string) bool { return slices.ContainsFunc(fields(text), isPlaceholder) }) {
		return []ruler{{offsets: func(text string) []int { return fieldOffsets(fields(text)) }, inFields: true}}
	}
	// A 10 pushes the rest of its line along, unless the other cards are padded.
	unpadded := func(text string) []int { return characterOffsets(strings.ReplaceAll(text, "10", "T")) }
	return []ruler{{offsets: unpadded}, {offsets: characterOffsets, slack: 1}}
}

// fieldOffsets gives the indexes of the fields that hold a card.
func fieldOffsets(fields []string) (offsets []int) {
	for i, field := range fields {
		if !isPlaceholder(strings.TrimFunc(field, isBetweenCards)) {
			offsets = append(offsets, i)
		}
	}
	return offsets
}

// characterOffsets gives the characters at which cards start.
func characterOffsets(text string) (offsets []int) {
	offset, between := 0, true
	for _, r := range text {
		if between && !isBetweenCards(r) && !isPlaceholder(string(r)) {
			offsets = append(offsets, offset)
		}
		offset, between = offset+1, isBetweenCards(r)
	}
	return offsets
}

// readRows takes the lines for rows, or says where they do not line up.
func (r *positionReader) readRows(lines []pileLine) (rows rowReading, err error) {
	// A grid may end in rows of placeholders.
	for len(lines) > 1 && len(lines[len(lines)-1].cards) == 0 && lines[len(lines)-1].label.kind != bareLabel {
		lines = lines[:len(lines)-1]
	}
	if count, n := len(lines[0].cards), r.rules.columnCount; count == 0 || count > n {
		return rows, lines[0].Refuse("the first row has %s, but the game has %d columns.", refusal.Count(count, "card"), n).
			With(refusal.Params{"count": count, "columns": n})
	}
	for _, ruler := range rulersFor(lines) {
		if rows, err = r.alignRows(lines, ruler); err == nil {
			return rows, nil
		}
	}
	return rowReading{}, err
}

func (r *positionReader) alignRows(lines []pileLine, by ruler) (rows rowReading, err error) {
	tops := by.offsets(lines[0].Text)
	columns := by.columnsAt(tops, r.rules.columnCount, r.indent)
	if columns == nil {
		return rows, notUnderAColumn(lines[0], lines[0].cards[len(tops)-1])
	}
	rows.isSpreadOut = columns[len(columns)-1] >= len(columns)
	for i := 2; i < len(columns); i++ {
		rows.hasGaps = rows.hasGaps || columns[i]-columns[i-1] != columns[1]-columns[0]
	}
	rows.gapsOnlyAtLeft = !rows.hasGaps
	piles := make([][]Card, r.rules.columnCount)
	for row, line := range lines {
		if len(line.cards) == 0 {
			return rows, line.Refuse("a row has no cards; %s.", forColumns)
		}
		lastTop, lastOffset := -1, tops[0]-len("JD")
		for i, offset := range by.offsets(line.Text) {
			card := line.cards[i]
			top := slices.IndexFunc(tops, func(at int) bool { return max(at-offset, offset-at) <= by.slack })
			skips := top > lastTop+1
			if top < 0 || skips && !by.inFields && offset-lastOffset < gapWidth || len(piles[columns[top]]) != row {
				return rows, notUnderAColumn(line, card)
			}
			piles[columns[top]] = append(piles[columns[top]], card)
			rows.hasGaps, rows.gapsOnlyAtLeft = rows.hasGaps || skips, rows.gapsOnlyAtLeft && (!skips || i == 0)
			lastTop, lastOffset = top, offset
		}
	}
	rows.state = r.stateOf(piles)
	return rows, nil
}

func notUnderAColumn(line pileLine, card Card) error {
	return line.Refuse("%s does not line up with a column. In rows, keep each card under the one that it lies on; or %s.", card, forColumns).
		With(refusal.Params{"card": card.String()})
}

// columnsAt finds the columns of the first row's cards, or gives nil if there are
// too few. Indent is where the first column would start, in characters.
func (by ruler) columnsAt(offsets []int, count, indent int) []int {
	width := 1
	if by.inFields {
		indent = 0
	} else {
		width = columnWidth(offsets, count)
	}
	columns := spaceOut(offsets, width)
	spare := count - 1 - columns[len(columns)-1]
	if spare < 0 {
		return nil
	}
	emptyAtLeft := min(spare, max(offsets[0]-indent, 0)/width)
	for i := range columns {
		columns[i] += emptyAtLeft
	}
	return columns
}

// spaceOut numbers the columns of cards from 0, given a column's width.
func spaceOut(offsets []int, width int) []int {
	columns := make([]int, len(offsets))
	for i := 1; i < len(offsets); i++ {
		columns[i] = columns[i-1] + max((offsets[i]-offsets[i-1]+(width-1)/2)/width, 1)
	}
	return columns
}

// columnWidth finds the least width, in characters, that best explains where the
// first row's cards stand.
func columnWidth(offsets []int, count int) (best int) {
	const maxWidth = 24
	best, leastError := maxWidth, math.MaxInt
	for width := minWidth; width < maxWidth; width++ {
		columns, sum := spaceOut(offsets, width), 0
		for i := 1; i < len(offsets); i++ {
			miss := offsets[i] - offsets[i-1] - (columns[i]-columns[i-1])*width
			sum += max(miss, -miss)
		}
		if columns[len(columns)-1] < count && sum < leastError {
			best, leastError = width, sum
		}
	}
	return best
}
