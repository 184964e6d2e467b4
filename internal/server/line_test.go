package server_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/puzzled/puzzled/internal/testkit"
	"github.com/puzzled/puzzled/internal/testkit/apitest"
)

// The model of a game is the list of positions on its line, and a place in it.
func TestTheLineAgreesWithAModelUnderRandomPlay(t *testing.T) {
	c := serve(t)
	random := rand.New(rand.NewPCG(1, 2))
	for _, setup := range []string{lightsOut, `{"kind": "freecell", "deal": 7, "autoplay": "safe"}`, `{"kind": "hop-over", "pink": 12, "blue": 12}`} {
		g := c.Create(setup)
		line, place, version := []string{g.Position}, 0, int64(1)
		goTo := func(answer apitest.Answer, to int) {
			if g = answer.Game(); to != place {
				place, version = to, version+1
			}
		}
		for range 400 {
			steps := 1 + random.IntN(1+random.IntN(12))
			body := fmt.Sprintf(`{"steps": %d}`, steps)
			switch roll := random.IntN(100); {
			case roll < 75 && len(g.LegalMoves) > 0:
				goTo(c.Post(g.Path()+"/moves", apitest.Moves(g.LegalMoves[random.IntN(len(g.LegalMoves))])), place+1)
				line = append(line[:place], g.Position)
			case roll < 87 && place == 0:
				c.Post(g.Path()+"/undo", body).Problem(409, "nothing-to-undo")
			case roll < 87:
				goTo(c.Post(g.Path()+"/undo", body), max(0, place-steps))
			case roll < 99 && place == len(line)-1:
				c.Post(g.Path()+"/redo", body).Problem(409, "nothing-to-redo")
			case roll < 99:
				goTo(c.Post(g.Path()+"/redo", body), min(len(line)-1, place+steps))
			default:
				goTo(c.Post(g.Path()+"/restart", ""), 0)
				testkit.Same(t, "the effects of a restart", string(g.Effects), "[]")
			}
			testkit.Same(t, "position, moveCount, version, canUndo and canRedo",
				[]any{g.Position, g.MoveCount, g.Version, g.CanUndo, g.CanRedo},
				[]any{line[place], place, version, place > 0, place < len(line)-1})
			if t.Failed() {
				return
			}
		}
		twin := c.Create(setup)
		for _, played := range c.History(g) {
			twin = c.Play(twin, played.Notation)
		}
		testkit.Same(t, "the position that the history leads to", twin.Position, g.Position)
	}
}
