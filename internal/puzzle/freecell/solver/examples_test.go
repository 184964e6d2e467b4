package solver

import (
	"strings"
	"testing"

	"github.com/puzzled/puzzled/internal/testkit"
)

func cardsOf(text string) (cards []Card) {
	for code := range strings.FieldsSeq(text) {
		cards = append(cards, Card(4*strings.IndexByte("A23456789TJQK", code[0])+strings.IndexByte("CDHS", code[1])))
	}
	return cards
}

func setOf(text string) (s set) {
	for _, card := range cardsOf(text) {
		s |= only(card)
	}
	return s
}

func originOf(p Position, columns ...string) *origin {
	for i, column := range columns {
		p.Columns[i] = cardsOf(column)
	}
	p.ColumnCount = len(columns)
	o := new(origin)
	o.read(&p)
	return o
}

// The board is the one in the comment on key.
func TestKeyOfTheWorkedBoard(t *testing.T) {
	o := originOf(Position{Cells: cardsOf("JD"), Foundations: [4]int{10, 10, 10, 10}}, "KS QH JC", "JS KC QD", "KD QC JH", "QS KH")
	const home = 1<<40 - 1
	k := o.start.key
	testkit.Same(t, "x, y and z", [3]set{k.x, k.y, k.z}, [3]set{setOf("JD QD QC JH") | home, setOf("JD QH JC"), setOf("KC KH") | home})
}

// The board is the one in the comment on bound.
func TestBoundOfTheWorkedBoard(t *testing.T) {
	o, d := originOf(Position{}, "AC 5C", "AH 7S", "AS 7H", "AD 9C"), new(bound)
	for autoplay, want := range map[bool]int32{false: 2, true: 4} {
		d.prepare(o, autoplay)
		d.budget = cycleBudget
		got, _ := d.needed(&o.start)
		testkit.Same(t, "the bound", got, want)
	}
}
