// Package sample makes positions for the solver's tests, benchmark and tuner,
// by the plain rules of package freecell.
package sample

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/freecell"
)

// Impossible lists the deals up to 1,000,000 that are known to be lost with four
// cells.
var Impossible = []int{11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948}

// Rules are the choices that a game is played under. The zero value is classic
// FreeCell with no autoplay.
type Rules struct {
	Variant  string `json:"variant,omitempty"`
	Columns  int    `json:"columns,omitempty"`
	Cells    *int   `json:"cells,omitempty"` // nil for the variant's own
	Autoplay bool   `json:"-"`
}

// Deal lays out one of Microsoft's deals. It panics if there is no such deal.
func (r Rules) Deal(number int) *freecell.State { return r.start(number, "") }

// Read lays out a position in the text of fc-solve. It panics on a wrong one.
func (r Rules) Read(position string) *freecell.State { return r.start(0, position) }

func (r Rules) start(deal int, position string) *freecell.State {
	setup, _ := json.Marshal(struct { // strings and numbers cannot fail
		Rules
		Autoplay string `json:"autoplay"`
		Deal     int    `json:"deal,omitempty"`
		Position string `json:"position,omitempty"`
	}{r, map[bool]string{false: "off", true: "safe"}[r.Autoplay], deal, position})
	opening, err := freecell.Puzzle{}.Start(context.Background(), setup, 0)
	if err != nil {
		panic(fmt.Sprintf("%s: %v", setup, err))
	}
	return opening.State.(*freecell.State)
}

// Play makes a move that must be legal.
func Play(state *freecell.State, move puzzle.Move) *freecell.State {
	step, err := state.Play(move)
	if err != nil {
		panic(err)
	}
	return step.State.(*freecell.State)
}

// Wander makes up to n legal moves at random, as a careless player might.
func Wander(state *freecell.State, n int, random *rand.Rand) *freecell.State {
	for range n {
		moves := state.Moves()
		if len(moves) == 0 {
			break
		}
		state = Play(state, moves[random.IntN(len(moves))])
	}
	return state
}
