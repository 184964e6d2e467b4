package typed

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

const minWidth, maxWidth = 3, 24 // of a column, in characters

// A ruler is one way to measure how far a card stands from the first column, by the text to its left.
type ruler struct {
	measure  func(before string) int
	inFields bool // the unit is a column's width, and not a character
	slack    int  // by how much a card may miss the one above it
	frame    int  // 1 if the rows start with the bar of a table
	oneSpare bool // the first row has one field more than there are columns
}

func (by ruler) offsets(l line) (offsets []int) {
	for _, before := range l.before {
		offsets = append(offsets, by.measure(before))
	}
	return offsets
}

// ruler finds the way to measure the lines.
func (t *Text) ruler() ruler {
	for _, delimiter := range []string{"|", ",", ";", "\t"} {
		count := func(text string) int { return strings.Count(text, delimiter) }
		top := t.piles[0].Text
		by := ruler{measure: count, inFields: true, oneSpare: count(top) == t.Columns}
		if delimiter == "|" && (count(top) > t.Columns || by.oneSpare && strings.HasPrefix(top, "| ")) {
			by.frame = 1
		}
		joinsCards := func(l line) bool { return len(slices.Compact(by.offsets(l))) < len(l.cards) }
		if t.contains(delimiter) && !slices.ContainsFunc(t.piles, joinsCards) {
			return by
		}
	}
	if slices.ContainsFunc(t.piles, func(l line) bool { return len(l.slots) > len(l.cards) }) { // marks stand in the gaps
		return ruler{measure: func(before string) int { return len(fieldsOf(before)) }, inFields: true}
	}
	indent := t.indent
	if t.piles[0].kind != noLabel { // the indent was cut off with the label
		indent = 0
	}
	padded := func(before string) int { return utf8.RuneCountInString(before) - indent }
	unpadded := func(before string) int { return padded(before) - strings.Count(before, "10") } // a 10 pushes the rest along
	if t.align(ruler{measure: unpadded}).err == nil {
		return ruler{measure: unpadded}
	}
	return ruler{measure: padded, slack: 1}
}

func (t *Text) contains(part string) bool {
	return slices.ContainsFunc(t.piles, func(l line) bool { return strings.Contains(l.Text, part) })
}

// fieldPlaces finds the columns of the first row's cards by their fields. The empty fields
// at the left are columns, apart from a table's frame and those that leave the last card no room.
func (t *Text) fieldPlaces(by ruler, offsets []int) (places []int, doubt string) {
	margin := min(max(by.frame, offsets[len(offsets)-1]+1-t.Columns), offsets[0])
	for _, offset := range offsets {
		places = append(places, offset-margin)
	}
	if by.oneSpare && margin == 0 && offsets[0] > 0 {
		doubt = " The first row has one field more than there are columns. The last was left out; to be sure, take one away."
	}
	return places, doubt
}

// places finds the columns of the first row's cards, by the least width that explains best where they stand.
// It has a doubt unless the row has no indent, and two neighbours show a width that fits exactly.
func (t *Text) places(offsets []int) (places []int, doubt string) {
	last, width, miss := len(offsets)-1, maxWidth, math.MaxInt
	for w := maxWidth; w >= minWidth; w-- {
		if p, m := spaceOut(offsets, w); p[last] < t.Columns && m <= miss || w == maxWidth {
			places, width, miss = p, w, m
		}
	}
	indent, spare, hasNeighbours := max(offsets[0], 0), max(t.Columns-1-places[last], 0), false
	for i := range places {
		places[i] += min(spare, (indent+min(miss, 1))/width) // among uneven columns, an empty one is narrow
		hasNeighbours = hasNeighbours || i > 0 && places[i] == places[i-1]+1
	}
	mayBeUneven := t.contains("10") && width > minWidth && len(offsets) < t.Columns-1 // and fit by chance
	if len(offsets) < t.Columns && (miss > 0 || indent > 0 && spare > 0 || !hasNeighbours || mayBeUneven) {
		doubt = ` The spacing does not tell which columns are empty; to be sure, write "-" in each gap.`
	}
	return places, doubt
}

// spaceOut numbers the columns from the first card's, and adds up by how many characters the cards miss them.
func spaceOut(offsets []int, width int) (places []int, miss int) {
	places = make([]int, len(offsets))
	for i := 1; i < len(offsets); i++ {
		distance := offsets[i] - offsets[i-1]
		steps := max((distance+(width-1)/2)/width, 1)
		places[i], miss = places[i-1]+steps, miss+abs(distance-steps*width)
	}
	return places, miss
}

func abs(n int) int { return max(n, -n) }
