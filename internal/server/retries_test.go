package server_test

import (
	"testing"

	"github.com/puzzled/puzzled/internal/testkit"
)

func TestExpectedVersionGuardsEveryChange(t *testing.T) {
	c := serve(t)
	g := c.Play(c.Create(hopOver), "3 2")
	g = c.Post(g.Path()+"/undo", `{"expectedVersion": 2}`).Game()
	for path, body := range map[string]string{
		"/moves": `{"expectedVersion": 2, "notation": "5"}`, "/undo": `{"expectedVersion": 2}`, "/redo": `{"expectedVersion": 4}`,
		"/restart": `{"expectedVersion": 1}`, "/rewind": `{"expectedVersion": 2}`,
	} {
		p := c.Post(g.Path()+path, body).Problem(409, "version-conflict")
		testkit.Same(t, "the version in the problem", p.Game.Version, 3)
	}
	unchanged(t, c, g)
}

func TestARepeatChangesNothing(t *testing.T) {
	c := serve(t)
	g := c.Create(lightsOut)
	first := c.WithKey("one").Post(g.Path()+"/moves", `{"notation": "r1c1", "expectedVersion": 1}`)
	testkit.Same(t, "the header of a first request", first.Header.Get("Idempotent-Replayed"), "")

	// Quotes, white space and the order of members make no other request. Nor does a hint change the game.
	c.Post(g.Path()+"/hint", "")
	repeat := c.WithKey(`"one"`).Post(g.Path()+"/moves", `{ "expectedVersion":1.0,"notation":"r1c1" }`)
	testkit.Same(t, "the header of a repeat", repeat.Header.Get("Idempotent-Replayed"), "true")
	testkit.Same(t, "version and effects", []any{repeat.Game().Version, repeat.Game().Effects}, []any{int64(2), first.Game().Effects})

	c.Play(g, "r2c2")
	late := c.WithKey("one").Post(g.Path()+"/moves", `{"notation": "r1c1", "expectedVersion": 1}`).Game()
	testkit.Same(t, "version and effects after a later move", []any{late.Version, string(late.Effects)}, []any{int64(3), "[]"})
}

func TestARepeatHasTheFirstAnswersEffectsWhateverTheChange(t *testing.T) {
	c := serve(t)
	g := c.Create(`{"kind": "freecell", "deal": 1, "autoplay": "safe"}`)
	for _, r := range [][2]string{
		{"/moves", `{"notation": "6a 6b 1b ac ca ac ca ac ca ac"}`}, {"/undo", `{"steps": 9}`}, {"/redo", `{"steps": 99}`}, {"/rewind", ""}, {"/restart", ""},
	} {
		first := c.WithKey(r[0]).Post(g.Path()+r[0], r[1]).Game()
		testkit.Same(t, "the repeat of "+r[0], c.WithKey(r[0]).Post(g.Path()+r[0], r[1]).Game(), first)
	}
}

func TestAKeyBelongsToOneRequestOfOneGame(t *testing.T) {
	c := serve(t).WithKey("ключ \xff")
	g, other := c.Create(lightsOut), c.Create(lightsOut)
	c.Post(g.Path()+"/moves", `{"notation": "r9c9"}`).Problem(422, "illegal-move") // a failure does not use the key up
	g = c.Play(g, "r1c1")
	c.Post(g.Path()+"/moves", `{"notation": "r1c2"}`).Problem(422, "idempotency-key-reused")
	c.Post(g.Path()+"/undo", "").Problem(422, "idempotency-key-reused")
	unchanged(t, c, g)
	testkit.Same(t, "moves in the other game", c.Play(other, "r1c2").MoveCount, 1)
}

func TestARestartWithNowhereToGoStillRecordsItsKey(t *testing.T) {
	c := serve(t)
	g := c.Create(lightsOut)
	testkit.Same(t, "version", c.WithKey("k").Post(g.Path()+"/restart", "").Game().Version, 1)
	g = c.Play(g, "r1c1")
	c.WithKey("k").Post(g.Path()+"/restart", "{}").Game()
	unchanged(t, c, g)
}
