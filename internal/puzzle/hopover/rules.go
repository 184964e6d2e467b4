package hopover

import "strconv"

// The values of the member "rules".
const relaxed, classic = "relaxed", "classic"

// rules are the rules of play.
type rules struct {
	classic bool // no bird hops over its own colour
	gaps    uint8
}

func (r rules) hopping() string {
	if r.classic {
		return classic
	}
	return relaxed
}

func (r rules) Key() string {
	if r.gaps == defaultGaps {
		return r.hopping()
	}
	return r.hopping() + " gaps=" + strconv.Itoa(int(r.gaps))
}

func (r rules) Format() int {
	if r.gaps == defaultGaps {
		return 1
	}
	return 2
}

func (rules) Exact() bool { return true }
