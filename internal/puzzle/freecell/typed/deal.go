package typed

import (
	"slices"
	"strings"
)

// readDeal reads cards in dealing order: all on one line, or in the rows of a fresh deal.
func readDeal(t *Text) reading {
	cards := t.cards
	oneLine := len(t.piles) == 1 && len(cards) > deckSize/2 // longer than play can make a column
	fullRows := len(t.piles) != t.Columns && !t.has(columnLabel) &&
		t.isFresh(func(row int) int { return max(min(t.Columns, len(cards)-row*t.Columns), 1) })
	if !oneLine && !fullRows {
		return reading{}
	}
	r := t.as(form{name: "a deal, row by row"}, evident, make([][]Card, t.Columns))
	if t.DealtCells != nil && len(cards) == deckSize && (oneLine || !t.has(cellsLabel)) {
		r.Cells = slices.Repeat([]Card{NoCard}, t.Cells)
		for i, cell := range t.DealtCells {
			r.Cells[cell] = cards[deckSize-len(t.DealtCells)+i]
		}
		cards = cards[:deckSize-len(t.DealtCells)]
	} else if !oneLine { // gaps in the last row may show a position in play
		r.fit = fresh
	}
	parts := strings.FieldsFunc(strings.TrimSpace(t.piles[0].Text), func(r rune) bool { return strings.ContainsRune("|;,\t", r) })
	if oneLine && len(parts) >= t.Columns && len(parts) <= t.Columns+t.Cells {
		r.doubt = " If the parts of the line are columns, " + inColumns.advice + "."
	}
	for i, card := range cards {
		r.Columns[i%t.Columns] = append(r.Columns[i%t.Columns], card)
	}
	return r
}

// isFresh reports whether the piles hold as many cards as a fresh deal puts in the
// columns, and each as many as length says.
func (t *Text) isFresh(length func(pile int) int) bool {
	for i, l := range t.piles {
		if len(l.cards) != length(i) {
			return false
		}
	}
	return len(t.cards) == deckSize || len(t.cards) == deckSize-len(t.DealtCells)
}
