// Package lightsout holds the rules of Lights Out, its scrambles and its exact
// solver.
package lightsout

import (
	"context"
	"encoding/json"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/dice"
	"github.com/puzzled/puzzled/internal/puzzle/params"
)

// Kind is the puzzle's name in the API.
const Kind = "lights-out"

const (
	defaultSide = 5
	maxSide     = 32
)

var (
	sizeParam = puzzle.Parameter{Name: "size", Title: "Size", Type: puzzle.Integer, Min: 1, Max: maxSide, Default: defaultSide}
	rowsParam = puzzle.Parameter{Name: "rows", Title: "Rows", Type: puzzle.Integer, Min: 1, Max: maxSide}
	colsParam = puzzle.Parameter{Name: "cols", Title: "Columns", Type: puzzle.Integer, Min: 1, Max: maxSide}
	seedParam = puzzle.Parameter{Name: "seed", Title: "Seed", Type: puzzle.Integer, Max: params.MaxInt}
	parParam  = puzzle.Parameter{Name: "par", Title: "Par", Type: puzzle.Integer, Min: -params.MaxInt, Max: params.MaxInt}

	parameters = []puzzle.Parameter{sizeParam, rowsParam, colsParam, seedParam, parParam}
)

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
	}
}

// A setup is filled in, as Start returns it.
type setup struct {
	Kind     string `json:"kind"`
	Daily    string `json:"daily,omitempty"`
	Position string `json:"position,omitempty"`
	Rows     int    `json:"rows,omitempty"`
	Cols     int    `json:"cols,omitempty"`
	Seed     *int64 `json:"seed,omitempty"`
	Par      int    `json:"par,omitempty"`
}

// Start lays out a board that is all on, scrambled, the day's, or a position.
func (Puzzle) Start(_ context.Context, raw json.RawMessage, entropy uint64) (puzzle.Opening, error) {
	o := params.ReadSetup(raw, Kind, parameters)
	o.OnlyWith("daily")
	date, day := o.Daily()
	text := o.Text("position")
	side := int(o.Int(sizeParam))
	z := size{rows: int(o.Int(rowsParam.Or(side))), cols: int(o.Int(colsParam.Or(side)))}
	seed, par := o.Int(seedParam), o.Int(parParam)
	if !o.Has("seed") {
		seed = int64(dice.New(entropy).Uint64() & params.MaxInt)
	}
	err := o.Err()
	if err != nil {
		return puzzle.Opening{}, err
	}

	s := &state{size: z}
	filled := setup{Kind: Kind, Rows: z.rows, Cols: z.cols}
	switch {
	case o.Has("daily"):
		s, err = daily(day)
		filled = setup{Kind: Kind, Daily: date}
	case o.Has("position"):
		if s, err = readTyped(text); err == nil {
			filled = setup{Kind: Kind, Position: s.Position()}
		}
	case o.Has("par"):
		s, err = z.scrambleToPar(dice.New(uint64(seed)), par)
		filled.Seed, filled.Par = &seed, int(par)
	case o.Has("seed"):
		s = z.scramble(dice.New(uint64(seed)))
		filled.Seed = &seed
	default:
		s.lights = z.everywhere()
	}
	if err != nil {
		return puzzle.Opening{}, err
	}
	raw, err = json.Marshal(filled)
	return puzzle.Opening{Setup: raw, State: s}, err
}

// Rules reads the rules of play.
func (Puzzle) Rules(json.RawMessage) (puzzle.Rules, error) { return rules{}, nil }

type rules struct{}

func (*state) Rules() puzzle.Rules { return rules{} }

func (rules) Key() string { return "" }
func (rules) Format() int { return 1 }
func (rules) Exact() bool { return true }

func (rules) Open(position string) (puzzle.State, error) {
	s, err := readPlain(position)
	if err != nil {
		return nil, err
	}
	return s, nil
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
