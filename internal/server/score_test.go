package server_test

import (
	"testing"

	"github.com/puzzled/puzzled/api"
	"github.com/puzzled/puzzled/internal/testkit"
	"github.com/puzzled/puzzled/internal/testkit/apitest"
)

// onePress is won by r2c2, after any number of pairs of presses.
const onePress = `{"kind": "lights-out", "position": "010/111/010"}`

func TestTheFirstWinIsFixedAndOnlyUnhelpedWinsAreUnassisted(t *testing.T) {
	c := serve(t)
	g := c.Play(c.Create(onePress), "r1c1 r1c1 r1c1")
	c.Post(g.Path()+"/undo", "").Game()
	c.Post(g.Path()+"/redo", "").Game()
	c.Post(g.Path()+"/restart", `{"elapsedMs": "70000"}`).Game()
	g = c.Post(g.Path()+"/moves", `{"notation": "r1c1 r1c1 r1c1 r1c1 r2c2", "elapsedMs": 90000}`).Game()
	first := &api.FirstWin{Moves: 5, ElapsedMs: new(int64(90000)), MovesUndone: new(4)}
	testkit.Same(t, "the first win", g.FirstWin, first)

	c.Post(g.Path()+"/restart", "").Game()
	c.Play(g, "r1c1 r1c1 r2c2")
	c.Post(g.Path()+"/restart", "").Game()
	c.Post(g.Path()+"/solution", "")
	c.Play(g, "r2c2")
	g = c.Get(g.Path()).Game()
	testkit.Same(t, "best, bestUnassisted, movesUndone, assisted and the first win",
		[]any{*g.Best, *g.BestUnassisted, *g.MovesUndone, g.Assisted, g.FirstWin}, []any{1, 3, 12, false, first})
}

func TestARewindCountsAsMovesUndone(t *testing.T) {
	c := serve(t)
	g := c.Play(c.Create(hopOver), "3 2 1")
	testkit.Same(t, "movesUndone", *c.Post(g.Path()+"/rewind", "").Game().MovesUndone, 2)
}

func TestReportedHintsOnlyRaiseTheCountAndComeBeforeTheirMoves(t *testing.T) {
	c := serve(t)
	g := c.Create(onePress)
	c.Post(g.Path()+"/moves", `{"notation": "r9c9", "hintsUsed": 5, "elapsedMs": 5000}`).Problem(422, "illegal-move")
	c.Post(g.Path()+"/report", `{"hintsUsed": 0}`).Game()
	unchanged(t, c, g)

	g = c.Post(g.Path()+"/moves", `{"notation": "r2c2", "hintsUsed": 2}`).Game()
	testkit.Same(t, "assisted, the hints of the first win, and bestUnassisted", []any{g.Assisted, g.FirstWin.HintsUsed, g.BestUnassisted}, []any{true, 2, (*int)(nil)})
	testkit.Same(t, "hintsUsed after a lower report", c.Post(g.Path()+"/undo", `{"hintsUsed": 1}`).Game().HintsUsed, 2)

	won := c.Play(c.Create(onePress), "r2c2")
	late := c.Post(won.Path()+"/report", `{"hintsUsed": 1}`).Game()
	testkit.Same(t, "version, hintsUsed and assisted after the win", []any{late.Version, late.HintsUsed, late.Assisted}, []any{won.Version, 1, false})
}

func TestGatheredChangesRaiseTheVersionByNoMoreThanTheirMoves(t *testing.T) {
	c := serve(t)
	g := c.Create(lightsOut)
	for _, r := range []struct {
		path, body string
		version    int64
	}{
		{"/moves", `{"notation": "r1c1 r1c2 r1c3", "changes": 2}`, 3}, {"/undo", `{"steps": 9, "changes": 9}`, 6}, {"/redo", `{"steps": 3}`, 7},
	} {
		first := c.WithKey(r.path).Post(g.Path()+r.path, r.body).Game()
		testkit.Same(t, "the version after "+r.body, first.Version, r.version)
		testkit.Same(t, "its repeat", apitest.Read[apitest.Game](c.WithKey(r.path).Post(g.Path()+r.path, r.body)), first)
	}
}
