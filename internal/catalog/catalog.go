// Package catalog is the one place that names every puzzle on offer.
package catalog

import (
	"github.com/puzzled/puzzled/internal/picture"
	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/freecell"
	"github.com/puzzled/puzzled/internal/puzzle/hopover"
	"github.com/puzzled/puzzled/internal/puzzle/lightsout"
)

// Puzzles returns every puzzle, in the order in which the API lists them.
func Puzzles() []puzzle.Puzzle {
	return []puzzle.Puzzle{freecell.Puzzle{}, lightsout.Puzzle{}, hopover.Puzzle{}}
}

// Draw returns a state as SVG. The colours are for Lights Out, and may be empty.
// A puzzle with no drawing of its own is shown as its position.
func Draw(state puzzle.State, on, off string) ([]byte, error) {
	switch board := state.Board().(type) {
	case freecell.Board:
		return picture.Freecell(board), nil
	case lightsout.Board:
		return picture.LightsOut(board, on, off)
	case hopover.Board:
		return picture.HopOver(board), nil
	default:
		return picture.Text(state.Position()), nil
	}
}
