package solver

// An origin is what a search knows from its start position alone.
type origin struct {
	Rules
	start   board
	columns int
	cells   int32

	// floors describes what lies under each misplaced card. The last, which is
	// where set.first finds no card, stays empty: it is the table.
	floors [65]floor

	// By column.
	dealt     [MaxColumns]set    // the cards that start there
	misplaced [MaxColumns][]Card // those of them with a floor, from the table up

	above [64]set // by card, the cards that start on top of it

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

	// These come from the weights, and are in their points.
	cost    int32 // of the card and the misplaced ones under it
	load    int32 // of each card in a run on it
	uncover int32 // of a choice that takes the card away
}

// allMisplaced lists the cards with a floor, each column's from the table up.
func (o *origin) allMisplaced() []Card { return o.misplacedBuffer[:o.start.misplaced().count()] }

// read cuts each column into its runs, and notes the floor of each but the first.
func (o *origin) read(p *Position) {
	o.Rules, o.start, o.columns, o.cells = p.Rules, board{}, p.ColumnCount, int32(len(p.Cells))
	o.floors[onTable].low = 52 // above every rank by more than any weight tells apart
	b := &o.start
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
	b.label(b.celled(), inCell)
	misplaced := o.misplacedBuffer[:0]
	for i, column := range p.Columns[:o.columns] {
		var all, top set
		for _, card := range column {
			all |= only(card)
		}
		f := floor{base: onTable}
		for _, card := range column {
			c := only(card)
			switch {
			case top == 0:
			case c&o.guests(top) == 0:
				o.floors[card] = f
				misplaced = append(misplaced, card)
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
			o.above[card] = all &^ f.cards
			top = c
		}
		b.runs[i] = f.run
		b.tops |= top
		b.label(all, uint8(i))
		o.dealt[i], o.misplaced[i], misplaced = all, misplaced, misplaced[len(misplaced):]
	}
}
