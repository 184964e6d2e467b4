// Package hopover holds the rules of hop-over, also known as Toads and Frogs:
// two flocks of ostriches on a narrow path must change sides.
package hopover

import (
	"encoding/json"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/params"
)

// Kind is the puzzle's name in the API.
const Kind = "hop-over"

// Puzzle is hop-over.
type Puzzle struct{}

// About describes the puzzle.
func (Puzzle) About() puzzle.About {
	return puzzle.About{
		Kind: Kind,
		Name: "Hop-over",
		Rules: "Swap the two flocks, with the empty square between them. Pink ostriches head right and blue ones left, and none turns back. " +
			"A bird slides one square forward into the gap, or hops over one bird into it. " +
			"Under classic rules it may not hop over its own colour.",
		DefaultSetup: json.RawMessage(`{"kind":"hop-over","pink":3,"blue":3,"rules":"relaxed"}`),
		Parameters:   parameters,
		Presets:      presets,
	}
}

var presets = []puzzle.Preset{
	{Name: "three-a-side", Title: "Three a side", Setup: json.RawMessage(`{"kind":"hop-over","pink":3,"blue":3}`)},
	{Name: "two-a-side", Title: "Two a side", Setup: json.RawMessage(`{"kind":"hop-over","pink":2,"blue":2}`)},
	{Name: "five-a-side", Title: "Five a side", Setup: json.RawMessage(`{"kind":"hop-over","pink":5,"blue":5}`)},
	{
		Name: "classic", Title: "Classic rules", Setup: json.RawMessage(`{"kind":"hop-over","pink":3,"blue":3,"rules":"classic"}`),
		Rules: "A bird may not hop over its own colour.",
	},
	{
		Name: "two-gaps", Title: "Two gaps", Setup: json.RawMessage(`{"kind":"hop-over","pink":4,"blue":4,"gaps":2}`),
		Rules: "Two squares are empty, and both must end up between the flocks.",
	},
	{
		Name: "three-gaps", Title: "Three gaps", Setup: json.RawMessage(`{"kind":"hop-over","pink":4,"blue":4,"gaps":3}`),
		Rules: "Three squares are empty, and all must end up between the flocks.",
	},
}

// DecodeMove reads a move.
func (Puzzle) DecodeMove(raw json.RawMessage) (puzzle.Move, error) {
	o := params.Read(raw, "A hop-over move", "square")
	o.Require("square")
	move := Move{o.Index("square")}
	if o.Err() != nil {
		return nil, o.Err()
	}
	return move, nil
}
