// Package hopover holds the rules of hop-over, also known as Toads and Frogs:
// two flocks of ostriches on a narrow path must change sides.
package hopover

import (
	"context"
	"encoding/json"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/params"
)

// Kind is the puzzle's name in the API.
const Kind = "hop-over"

const (
	defaultBirds = 3
	maxBirds     = 12 // of one colour

	relaxed, classic = "relaxed", "classic"
)

var (
	pinkParam  = puzzle.Parameter{Name: "pink", Title: "Pink birds", Type: puzzle.Integer, Min: 1, Max: maxBirds, Default: defaultBirds}
	blueParam  = puzzle.Parameter{Name: "blue", Title: "Blue birds", Type: puzzle.Integer, Min: 1, Max: maxBirds, Default: defaultBirds}
	rulesParam = puzzle.Parameter{Name: "rules", Title: "Rules", Type: puzzle.Choice, Choices: []string{relaxed, classic}, Default: relaxed, WithPosition: true}

	parameters = []puzzle.Parameter{pinkParam, blueParam, rulesParam}
)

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
	}
}

// A setup is filled in, as Start returns it.
type setup struct {
	Kind     string `json:"kind"`
	Daily    string `json:"daily,omitempty"`
	Position string `json:"position,omitempty"`
	Pink     int    `json:"pink,omitempty"`
	Blue     int    `json:"blue,omitempty"`
	Rules    string `json:"rules,omitempty"`
}

// Start lines up two flocks, the day's flocks or a position.
func (Puzzle) Start(_ context.Context, raw json.RawMessage, _ uint64) (puzzle.Opening, error) {
	o := params.ReadSetup(raw, Kind, parameters)
	o.OnlyWith("daily")
	date, day := o.Daily()
	text := o.Text("position")
	pink := int(o.Int(pinkParam))
	blue := int(o.Int(blueParam))
	rules := o.Choice(rulesParam)
	err := o.Err()
	if err != nil {
		return puzzle.Opening{}, err
	}

	var s state
	filled := setup{Kind: Kind}
	switch {
	case o.Has("daily"):
		s = lineUp(dailyFlocks(day))
		filled.Daily = date
	case o.Has("position"):
		if s, err = readTyped(text); err != nil {
			return puzzle.Opening{}, err
		}
		filled.Position, filled.Rules = s.Position(), rules
	default:
		s = lineUp(pink, blue)
		filled.Pink, filled.Blue, filled.Rules = pink, blue, rules
	}
	s.classic = rules == classic
	raw, err = json.Marshal(filled)
	return puzzle.Opening{Setup: raw, State: s}, err
}

// dailyFlocks goes through every pair of sizes from 2 to 8 in seven weeks. Both
// sizes change from each day to the next.
func dailyFlocks(day int) (pink, blue int) {
	const smallest, sizes, stride = 2, 7, 18
	pair := day * stride % (sizes * sizes)
	return smallest + pair/sizes, smallest + pair%sizes
}

// Rules reads the rules of play.
func (Puzzle) Rules(raw json.RawMessage) (puzzle.Rules, error) {
	var filled setup
	err := json.Unmarshal(raw, &filled)
	return rules{classic: filled.Rules == classic}, err
}

type rules struct{ classic bool }

func (s state) Rules() puzzle.Rules { return rules{s.classic} }

func (r rules) Key() string {
	if r.classic {
		return classic
	}
	return relaxed
}

func (rules) Format() int { return 1 }
func (rules) Exact() bool { return true }

func (r rules) Open(position string) (puzzle.State, error) {
	s, err := readPlain(position)
	s.classic = r.classic
	return s, err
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
