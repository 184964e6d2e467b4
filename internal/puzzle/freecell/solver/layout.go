package solver

import "cmp"

// A layout is what a search knows from its start position alone.
type layout struct {
	Rules
	start   board
	columns int
	cells   int32

	// floors describes what lies under each misplaced card. The last, which is
	// where set.first finds no card, stays empty: it is the table.
	floors [65]floor
	// misplaced lists the cards with a floor, each column's from the table up.
	misplaced []Card

	column [64]uint8 // where each card starts
	above  [64]set   // the cards that start on top of it

	misplacedBuffer [52]Card
}

// onTable stands for the base of a run that has no floor. It is what set.first
// gives for no card.
const onTable = 64

// A floor is the part of a column under a misplaced card.
type floor struct {
	run   set   // the run that shows once the card has gone
	cards set   // all of them
	later set   // the cards that cannot go home before one of them does
	base  Card  // the misplaced card that run stands on, or onTable
	low   int32 // the lowest rank in it

	// These come from the weights.
	cost    int32 // of the card and the misplaced ones under it
	load    int32 // of each card in a run on it
	uncover int32 // of a step that takes the card away
}

// read cuts each column into its runs, and notes the floor of each but the first.
func (l *layout) read(p *Position) {
	l.Rules, l.start, l.columns = p.Rules, board{}, cmp.Or(p.ColumnCount, 8)
	l.cells = int32(len(p.Cells))
	l.misplaced = l.misplacedBuffer[:0]
	l.floors[onTable].low = 52 // above every rank by more than any weight tells apart
	b := &l.start
	for suit, height := range p.Foundations {
		b.z |= clubs << suit & (1<<(4*height) - 1)
	}
	b.x = b.z
	for _, card := range p.Cells {
		if card != NoCard {
			b.x |= only(card)
			b.y |= only(card)
		}
	}
	for i, column := range p.Columns {
		var all, top set
		for _, card := range column {
			all |= only(card)
		}
		f := floor{base: onTable}
		for _, card := range column {
			c := only(card)
			switch {
			case top == 0:
			case c&l.guests(top) == 0:
				l.floors[card] = f
				l.misplaced = append(l.misplaced, card)
				f.run, f.base = 0, card
				b.z |= c
			case top&majors == 0:
				b.x |= c
			default:
				b.y |= c
			}
			f.run |= c
			f.cards |= c
			f.later |= card.andLater()
			f.low = f.cards.first().rank()
			l.column[card], l.above[card] = uint8(i), all&^f.cards
			top = c
		}
		b.runs[i] = f.run
		b.tops |= top
	}
}
