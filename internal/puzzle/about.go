package puzzle

import "encoding/json"

// About describes a puzzle, so that a frontend or a command can offer it without
// knowing it.
type About struct {
	Kind         string // as in the API, such as "hop-over"
	Name         string
	Rules        string // a paragraph for the player
	DefaultSetup json.RawMessage
	Parameters   []Parameter
	Presets      []Preset
}

// A Preset is a named setup that can be won.
type Preset struct {
	Name  string // as in a URL, such as "bakers-game"
	Title string // for a menu
	Rules string // a sentence or two for the player, if its rules are not the puzzle's usual ones
	Setup json.RawMessage
}

// A Parameter is one of a puzzle's own members of a setup. It is the one place
// that holds the member's range: package params reads setups by it, the command
// makes its flags from it, and a test holds the contract to it.
type Parameter struct {
	Name  string
	Title string // for a form, such as "Free cells"
	Type  ParameterType
	// Default is an int, a string or a bool. It is nil if leaving the member out
	// means something else than any of its values.
	Default any

	Min, Max int64    // of an Integer
	Choices  []string // of a Choice

	// WithPosition says that the member may go with a position.
	WithPosition bool
}

// A ParameterType says which values a parameter takes.
type ParameterType string

// The types of parameter.
const (
	Integer ParameterType = "integer"
	Choice  ParameterType = "choice"
	Boolean ParameterType = "boolean"
)

// Or returns the parameter with another default, for one that depends on another.
func (p Parameter) Or(fallback any) Parameter {
	p.Default = fallback
	return p
}

// UpTo returns the parameter with a lower limit, for one that depends on another.
func (p Parameter) UpTo(limit int64) Parameter {
	p.Max = limit
	return p
}
