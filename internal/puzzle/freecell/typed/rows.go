package typed

import (
	"slices"

	"github.com/puzzled/puzzled/internal/refusal"
)

var inRows = form{"rows", `put "Rows:" on a line above them, and keep each card under its column`}

// readRows reads the rows that a player sees, by how their cards line up:
//
//	8S 7H 9S QS JC    2H TD
//	JS 6C 6H JD 6S    8C
//	   5H KS    4H
func readRows(t *Text) reading {
	said, couldBeColumns := t.has(rowsHeading, rowLabel), t.followsFromADeal(cardsOf(t.piles))
	isShort := func(cards []Card) bool { return len(cards) != max(t.Columns, len(t.piles[0].cards)) }
	mostlyFull := len(slices.DeleteFunc(cardsOf(t.piles), isShort)) >= 3 // such lines may be rows with a fault
	if t.has(columnLabel) || !said && !t.hasOutlineOfRows() && (couldBeColumns || !mostlyFull) {
		return reading{}
	}
	r := t.align(t.ruler())
	hasGaps, follows, oneForEachColumn := r.fit > possible, r.err == nil && t.followsFromADeal(r.Columns), len(t.piles) == t.Columns
	isEmptyColumn := func(l line) bool { return l.kind == dash && l.isAmong(t.piles) && len(t.piles) < t.Columns }
	marksColumns := t.has(bareLabel) || couldBeColumns && slices.ContainsFunc(t.spacers, isEmptyColumn)
	isSpread := follows && slices.ContainsFunc(r.Columns[:len(t.piles[0].cards)], func(cards []Card) bool { return cards == nil })
	switch {
	case said, r.fit == evident, hasGaps && follows && !couldBeColumns:
		r.fit = evident
		return r
	case marksColumns && (!hasGaps && !isSpread || !follows && oneForEachColumn):
		return reading{}
	case hasGaps && !oneForEachColumn:
		r.fit = telling
	case mostlyFull && oneForEachColumn:
		r.fit = usual
	}
	if !hasGaps && !follows && (r.err == nil || oneForEachColumn) {
		r.Columns, r.err = nil, t.piles[0].Refuse(`these %d lines could be rows or columns, or rows that lost their gaps. For columns, %s; for rows, %s.`,
			len(t.piles), inColumns.advice, r.advice).With(refusal.Params{"count": len(t.piles)})
	}
	return r
}

// hasOutlineOfRows reports whether no line is longer than a row or than the line above it.
func (t *Text) hasOutlineOfRows() bool {
	return len(t.piles[0].cards) <= t.Columns && len(t.lastPile().cards) > 0 &&
		slices.IsSortedFunc(t.piles, func(a, b line) int { return len(b.cards) - len(a.cards) })
}

// align puts each card under one of the first row's, where every column that has cards has one. A gap between
// two cards makes rows evident. One at the left does not, because columns that are aligned at the right have it too.
func (t *Text) align(by ruler) reading {
	const gapWidth = 5 // a card that starts fewer characters after the last has no gap before it
	refuse := func(l line, facts refusal.Params, format string, args ...any) reading {
		return reading{form: inRows, fit: possible, err: l.Refuse(format, args...).With(facts)}
	}
	tops := by.offsets(t.piles[0])
	if len(tops) == 0 || len(tops) > t.Columns {
		return refuse(t.piles[0], refusal.Params{"count": len(tops), "columns": t.Columns},
			"the first row has %s, but the game has %d columns.", refusal.Count(len(tops), "card"), t.Columns)
	}
	r := t.as(inRows, possible, make([][]Card, t.Columns))
	var places []int
	if by.inFields {
		places, r.doubt = t.fieldPlaces(by, tops)
	} else {
		places, r.doubt = t.places(tops)
	}
	for row, l := range t.piles {
		lastTop, lastOffset := -1, tops[0]-len("JD")
		for i, offset := range by.offsets(l) {
			top := slices.IndexFunc(tops, func(at int) bool { return abs(at-offset) <= by.slack })
			card, skips := l.cards[i], top > lastTop+1
			switch {
			case top < 0 || places[top] >= t.Columns || skips && !by.inFields && offset-lastOffset < gapWidth:
				return refuse(l, refusal.Params{"card": card.String()},
					"%s does not line up with a column. In rows, keep each card under the one that it lies on; or %s.", card, inColumns.advice)
			case len(r.Columns[places[top]]) != row:
				return refuse(l, refusal.Params{"card": card.String(), "index": places[top]}, "%s has a gap above it in column %d.", card, places[top]+1)
			case skips && i > 0, top > 1 && places[top]-places[top-1] != places[1]-places[0]:
				r.fit = evident
			case skips:
				r.fit = max(r.fit, usual)
			}
			r.Columns[places[top]] = append(r.Columns[places[top]], card)
			lastTop, lastOffset = top, offset
		}
	}
	return r
}
