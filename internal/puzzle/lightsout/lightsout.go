// Package lightsout holds the rules of Lights Out and its variants, their
// scrambles and their solvers.
package lightsout

import (
	"encoding/json"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/params"
)

// Kind is the puzzle's name in the API.
const Kind = "lights-out"

// Puzzle is Lights Out.
type Puzzle struct{}

// About describes the puzzle.
func (Puzzle) About() puzzle.About {
	return puzzle.About{
		Kind: Kind,
		Name: "Lights Out",
		Rules: "Switch every light off, in as few presses as you can. " +
			"A press switches a light and its neighbours above, below, to the left and to the right.",
		DefaultSetup: json.RawMessage(`{"kind":"lights-out","rows":5,"cols":5}`),
		Parameters:   parameters,
		Presets:      presets,
	}
}

var presets = []puzzle.Preset{
	{Name: "all-on", Title: "All on", Setup: json.RawMessage(`{"kind":"lights-out","rows":5,"cols":5}`)},
	{Name: "easy", Title: "Easy", Setup: json.RawMessage(`{"kind":"lights-out","rows":5,"cols":5,"par":4}`)},
	{Name: "medium", Title: "Medium", Setup: json.RawMessage(`{"kind":"lights-out","rows":5,"cols":5,"par":8}`)},
	{Name: "hard", Title: "Hard", Setup: json.RawMessage(`{"kind":"lights-out","rows":7,"cols":7,"par":16}`)},
	{
		Name: "x", Title: "Diagonals", Setup: json.RawMessage(`{"kind":"lights-out","rows":5,"cols":5,"par":6,"pattern":"x"}`),
		Rules: "A press switches a light and its four diagonal neighbours.",
	},
	{
		Name: "knight", Title: "Knight's move", Setup: json.RawMessage(`{"kind":"lights-out","rows":5,"cols":5,"par":5,"pattern":"knight"}`),
		Rules: "A press switches a light and those a knight's move away from it.",
	},
	{
		Name: "mini", Title: "Mini, with joined edges", Setup: json.RawMessage(`{"kind":"lights-out","rows":4,"cols":4,"par":6,"wrap":true}`),
		Rules: "The edges join: a press at one edge also switches the light at the opposite edge.",
	},
	{
		Name: "three-states", Title: "Three states", Setup: json.RawMessage(`{"kind":"lights-out","rows":5,"cols":5,"par":7,"states":3}`),
		Rules: "As on Lights Out 2000, a press takes each light that it reaches from off to 1, from 1 to 2, and from 2 to off.",
	},
}

// DecodeMove reads a move.
func (Puzzle) DecodeMove(raw json.RawMessage) (puzzle.Move, error) {
	o := params.Read(raw, "A lights-out move", "row", "col")
	o.Require("row", "col")
	move := Move{o.Index("row"), o.Index("col")}
	if o.Err() != nil {
		return nil, o.Err()
	}
	return move, nil
}
