package lightsout

import "fmt"

// The values of the member "pattern".
const plus, diagonal, knight = "plus", "x", "knight"

// patterns hold the steps from a pressed light to the others that it switches.
var patterns = map[string][]Move{
	plus:     {{-1, 0}, {0, -1}, {0, 1}, {1, 0}},
	diagonal: {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}},
	knight:   {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}},
}

// A variant says what a press does.
type variant struct {
	pattern string
	wrap    bool // opposite edges join
	states  int  // how many levels a light has, off included
}

// standard is the usual puzzle.
var standard = variant{pattern: plus, states: 2}

// The most rows or columns that a board has.
const (
	maxSide        = 32
	maxVariantSide = 10
)

func (v variant) maxSide() int {
	if v == standard {
		return maxSide
	}
	return maxVariantSide
}

// rules are the rules of play. The size is among them because it decides whether
// a variant can be solved exactly.
type rules struct {
	size
	variant
}

// Key leaves out the size, which a position shows.
func (r rules) Key() string {
	if r.variant == standard {
		return ""
	}
	return fmt.Sprintf("%s wrap=%t states=%d", r.pattern, r.wrap, r.states)
}

func (r rules) Format() int {
	if r.variant == standard {
		return 1
	}
	return 2
}

func (r rules) Exact() bool { return r.variant == standard || newSystem(r).isExact() }

// reach is the set of lights that a press switches. Being a set, it has a light
// once, even if the press gets to it both ways round the board.
func (r rules) reach(press Move) (lights grid) {
	lights.add(press)
	for _, step := range patterns[r.pattern] {
		light := Move{press.Row + step.Row, press.Col + step.Col}
		if r.wrap {
			light = Move{(light.Row + 2*r.rows) % r.rows, (light.Col + 2*r.cols) % r.cols}
		}
		if r.contains(light) {
			lights.add(light)
		}
	}
	return lights
}
