package freecell

import (
	"errors"

	"github.com/puzzled/puzzled/internal/puzzle/freecell/typed"
	"github.com/puzzled/puzzled/internal/refusal"
)

// readPosition reads a position in any accepted form. CellsChosen says that the
// caller asked for the number of cells that the rules have.
func (s Series) readPosition(text *typed.Text, cellsChosen bool) (*State, []string, error) {
	board, warnings, err := text.Read(typed.Game{
		Columns: s.rules.columnCount, Cells: s.rules.cellCount, CellsChosen: cellsChosen, DealtCells: s.dealtCells(),
		Fits: func(card, under typed.Card) bool { return s.rules.fits(Card(card), Card(under)) },
	})
	if err != nil {
		return nil, nil, err
	}
	state := newState(s.rules)
	state.home = board.Home
	for i, column := range board.Columns {
		for _, card := range column {
			state.put(Card(card), Place{Column, i})
		}
	}
	for i, card := range board.Cells {
		if card != typed.NoCard {
			state.put(Card(card), Place{Cell, i})
		}
	}
	return state, warnings, nil
}

// suggestVariants adds to the refusal of a position the variants with more columns or
// cells than classic under which the text can be read.
func suggestVariants(err error, text *typed.Text) error {
	var names []string
	for _, v := range variants {
		if v.rules.columnCount <= classic.rules.columnCount && v.rules.cellCount <= classic.rules.cellCount {
			continue
		}
		s, warnings, err := Series{variant: &v, rules: v.rules}.readPosition(text, false)
		// A text that is only read by leaving columns empty shows nothing.
		if err == nil && (warnings == nil || s.heights[v.rules.columnCount-1] > 0) {
			names = append(names, v.name)
		}
	}
	refused, ok := errors.AsType[*refusal.Error](err)
	if !ok || names == nil {
		return err
	}
	suggested := refused.With(refusal.Params{"variants": names})
	suggested.Detail += " If this is a board of " + refusal.List(names, "or") +
		", set variant to that instead: columns and cells alone keep the classic rules."
	return suggested
}
