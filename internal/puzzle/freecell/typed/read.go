// Package typed reads a FreeCell position from text that a person typed or pasted.
//
// The text is split into cards once (text.go). Then each of the readers tries it as
// one form, and the likeliest reading is the answer, whether it is a board or a
// refusal. A warning names the next likeliest. No card can be dropped, because a board
// must have all 52. To read a new form, write a reader and add it to readers.
package typed

import (
	"cmp"
	"fmt"
	"slices"
)

// The limits of every game.
const (
	MinColumns = 4
	MaxColumns = 10
	MaxCells   = 8
)

// A Game is what the readers need to know of the rules.
type Game struct {
	Columns, Cells int
	CellsChosen    bool  // the caller asked for that number of cells
	DealtCells     []int // the cells that a deal's last cards go to
	Fits           func(card, under Card) bool
}

// A Board has each card once. Its lists may stop before the empty piles at their end.
type Board struct {
	Columns [][]Card // each buried card first
	Cells   []Card   // with NoCard for an empty one
	Home    [suitCount]uint8
}

// A form is a way to lay out the cards, with the advice that leaves no doubt of it.
type form struct{ name, advice string }

// A reading is what one reader makes of a text: a board, or else a refusal.
type reading struct {
	form
	Board
	fit   fit
	doubt string // what the text leaves open within the form
	err   error
}

// A fit says how well a text has a reader's form.
type fit int

const (
	unfit    fit = iota
	remote       // enough to doubt another reader's board
	possible     // but the lines show little of the form
	usual        // the lines have the form
	telling      // it explains gaps or cards that the other readings do not
	fresh        // it has the outline of a new deal
	evident      // by its labels or its gaps
)

// readers are the forms of a text. The earlier wins a tie.
var readers = []func(*Text) reading{readDeal, readColumns, readNumbered, readCellsBelow, readCellsLast, readRows}

// Read returns the likeliest board, for the rules of a game.
func (t *Text) Read(game Game) (board Board, warnings []string, err error) {
	t.Game = game
	if err := cmp.Or(t.err, t.checkColumns()); err != nil {
		return Board{}, nil, err
	}
	best := t.choose()
	if best.doubt != "" {
		warnings = []string{"The text was read as " + best.name + "." + best.doubt}
	}
	if t.DealtCells != nil && len(slices.Concat(best.Columns...)) == deckSize && !t.followsFromADeal(best.Columns) {
		warnings = append(warnings, `All 52 cards were put on the columns, but this variant deals its last cards to the cells. `+
			`If they belong there, list them after "Freecells:" instead.`)
	}
	return best.Board, warnings, cmp.Or(best.err, t.checkDeck(best.Home), t.checkCells())
}

// choose returns the likeliest reading. Unless that is sure, its doubt names the next likeliest.
func (t *Text) choose() reading {
	if t.piles == nil { // every card may be home or in a cell
		return t.as(inColumns, evident, nil)
	}
	var all []reading
	for _, read := range readers {
		all = append(all, read(t))
	}
	slices.SortStableFunc(all, func(a, b reading) int {
		return cmp.Or(int(b.fit-a.fit), t.builtPairs(b.Columns)-t.builtPairs(a.Columns))
	})
	best, next := all[0], all[1]
	if best.fit < fresh && next.fit != unfit {
		best.doubt += fmt.Sprintf(" If you meant %s, %s.", next.name, next.advice)
	}
	return best
}

// as gives the reading that has these columns, beside the text's cells and foundations.
func (t *Text) as(form form, fit fit, columns [][]Card) reading {
	return reading{form: form, fit: fit, Board: Board{columns, t.cells.slots, t.home}}
}

// builtPairs counts the cards that lie on one that they fit on, which a wrong reading has only by chance.
// It gives -1 if play could not have made the columns, because another card lies deeper than a deal puts any.
func (g Game) builtPairs(columns [][]Card) (built int) {
	for i, column := range columns {
		for row := 1; row < len(column); row++ {
			if g.Fits(column[row], column[row-1]) {
				built++
			} else if row >= g.dealtHeight(i, deckSize-len(g.DealtCells)) {
				return -1
			}
		}
	}
	return built
}

func (g Game) followsFromADeal(columns [][]Card) bool { return g.builtPairs(columns) >= 0 }

// dealtHeight is how many cards a column gets when some are dealt row by row.
func (g Game) dealtHeight(column, cards int) int { return (cards + g.Columns - 1 - column) / g.Columns }
