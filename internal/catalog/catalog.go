// Package catalog lists the puzzles on offer, each with its drawing.
package catalog

import (
	"github.com/puzzled/puzzled/internal/message"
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

// Colors are a caller's choice for what is on and what is off, in the puzzles
// that have such things. Either may be empty.
type Colors struct{ On, Off string }

// A Drawing shows a state as SVG, with a title in the catalog's language.
type Drawing func(puzzle.State, Colors, *message.Catalog) ([]byte, error)

// Drawings returns the drawing of each kind. It is apart from Puzzles so that the
// engine, which draws nothing, is built without it.
func Drawings() map[string]Drawing {
	drawings := map[string]Drawing{
		freecell.Kind: plain(picture.Freecell),
		hopover.Kind:  plain(picture.HopOver),
		lightsout.Kind: func(s puzzle.State, c Colors, words *message.Catalog) ([]byte, error) {
			return picture.LightsOut(s.Board().(lightsout.Board), c.On, c.Off, words)
		},
	}
	for _, p := range Puzzles() {
		if kind := p.About().Kind; drawings[kind] == nil {
			drawings[kind] = func(s puzzle.State, _ Colors, words *message.Catalog) ([]byte, error) {
				return picture.Text(s.Position(), words), nil
			}
		}
	}
	return drawings
}

// plain is the drawing of a board that takes no colours.
func plain[Board any](draw func(Board, *message.Catalog) []byte) Drawing {
	return func(s puzzle.State, _ Colors, words *message.Catalog) ([]byte, error) {
		return draw(s.Board().(Board), words), nil
	}
}
