package view

import (
	"encoding/json"

	"github.com/puzzled/puzzled/internal/puzzle"
)

// A Puzzle is all that a "new game" menu is built from.
type Puzzle struct {
	Kind         string          `json:"kind"`
	Name         string          `json:"name"`
	Rules        string          `json:"rules"`
	DefaultSetup json.RawMessage `json:"defaultSetup"`
	Presets      []Preset        `json:"presets"`
	Parameters   []Parameter     `json:"parameters"`
}

// A Preset is a named setup.
type Preset struct {
	Name  string          `json:"name"`
	Title string          `json:"title"`
	Rules string          `json:"rules,omitempty"`
	Setup json.RawMessage `json:"setup"`
}

// A Parameter describes one member of a setup.
type Parameter struct {
	Name         string               `json:"name"`
	Title        string               `json:"title"`
	Type         puzzle.ParameterType `json:"type"`
	Default      any                  `json:"default,omitempty"`
	Minimum      *int64               `json:"minimum,omitempty"`
	Maximum      *int64               `json:"maximum,omitempty"`
	Choices      []string             `json:"choices,omitempty"`
	WithPosition bool                 `json:"withPosition"`
}

// OfPuzzles lists puzzles.
func OfPuzzles(puzzles []puzzle.Puzzle) Page[Puzzle] {
	return Page[Puzzle]{Items: Each(puzzles, func(p puzzle.Puzzle) Puzzle {
		about := p.About()
		return Puzzle{
			Kind: about.Kind, Name: about.Name, Rules: about.Rules, DefaultSetup: about.DefaultSetup,
			Presets:    Each(about.Presets, func(p puzzle.Preset) Preset { return Preset(p) }),
			Parameters: Each(about.Parameters, ofParameter),
		}
	})}
}

func ofParameter(p puzzle.Parameter) Parameter {
	v := Parameter{Name: p.Name, Title: p.Title, Type: p.Type, Default: p.Default, Choices: p.Choices, WithPosition: p.WithPosition}
	if p.Type == puzzle.Integer {
		v.Minimum, v.Maximum = &p.Min, &p.Max
	}
	return v
}
