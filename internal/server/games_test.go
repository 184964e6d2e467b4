package server_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/puzzled/puzzled/api"
	"github.com/puzzled/puzzled/internal/testkit"
	"github.com/puzzled/puzzled/internal/testkit/apitest"
)

func day(fromToday int) string {
	return time.Now().UTC().AddDate(0, 0, fromToday).Format(time.DateOnly)
}

func TestAFilledInSetupStartsTheSamePuzzle(t *testing.T) {
	c := serve(t)
	for _, setup := range []string{
		`{"kind": "freecell"}`,
		`{"kind": "freecell", "deal": 8589934591, "cells": 7, "autoplay": "safe"}`,
		`{"kind": "freecell", "dealer": "dotnet", "cells": 0, "deal": 3}`,
		`{"kind": "freecell", "daily": "2026-01-01", "autoplay": "safe"}`,
		`{"kind": "lights-out", "size": 4, "cols": 32}`,
		`{"kind": "lights-out", "par": 7}`,
		`{"kind": "lights-out", "seed": 9007199254740991}`,
		`{"kind": "lights-out", "position": "x-x|-x-"}`,
		`{"kind": "lights-out", "daily": "` + day(1) + `"}`,
		`{"kind": "hop-over", "pink": 12, "blue": 1, "rules": "classic"}`,
		`{"kind": "hop-over", "position": "tt.ff"}`,
		`{"kind": "hop-over", "daily": "0001-01-01"}`,
	} {
		answer := c.Post("/v1/games", setup).Want(http.StatusCreated)
		first := apitest.Read[apitest.Game](answer)
		testkit.Same(t, "Location", answer.Header.Get("Location"), first.Path())
		unchanged(t, c, first)

		second := c.Create(string(first.Setup))
		testkit.Same(t, "the position of "+setup, second.Position, first.Position)
		testkit.Same(t, "the setup", string(second.Setup), string(first.Setup))
		if second.ID == first.ID {
			t.Errorf("two games have the id %s", first.ID)
		}
	}
}

func TestEveryDefaultSetupCanBePlayedToAWin(t *testing.T) {
	c := serve(t)
	puzzles := apitest.Read[api.PuzzleList](c.Get("/v1/puzzles").Want(http.StatusOK)).Items
	if len(puzzles) < 3 {
		t.Fatalf("got %d puzzles", len(puzzles))
	}
	for _, p := range puzzles {
		won := c.Win(c.Create(apitest.JSON(p.DefaultSetup)))
		testkit.Same(t, "legal moves once won", len(won.LegalMoves), 0)
		c.Get(won.Path() + "/board.svg").Want(http.StatusOK)
	}
}

func TestAWonBoardStartsWonAndALostOneHasNoPar(t *testing.T) {
	c := serve(t)
	won := c.Create(`{"kind": "lights-out", "position": "00/00"}`)
	testkit.Same(t, "status", won.Status, api.StatusWon)
	testkit.Same(t, "par and best", []*int{won.Par, won.Best}, []*int{new(0), new(0)})

	lost := c.Create(`{"kind": "hop-over", "position": "_PPBB"}`)
	testkit.Same(t, "par", lost.Par, nil)
}

func TestADeletedGameIsGoneFromEveryRoute(t *testing.T) {
	c := serve(t)
	g := c.WithKey("k").Play(c.Create(hopOver), "3")
	c.Post(g.Path()+"/hint", "").Want(http.StatusOK)
	c.Do(http.MethodDelete, g.Path(), "").Want(http.StatusNoContent)

	for _, game := range []string{g.Path(), "/v1/games/not-an-id", "/v1/games/AAAAAAAAAAAAAAAAAAAAAA", "/v1/games/%00"} {
		for _, path := range []string{"", "/moves", "/outlook", "/review", "/board.svg", "/previews", "/transcript", "/standing"} {
			c.Get(game+path).Problem(404, "not-found")
		}
		for _, path := range []string{"/undo", "/redo", "/restart", "/rewind", "/hint", "/solution", "/report"} {
			c.Post(game+path, "").Problem(404, "not-found")
		}
		c.WithKey("k").Post(game+"/moves", `{"notation": "3"}`).Problem(404, "not-found")
		c.Do(http.MethodDelete, game, "").Problem(404, "not-found")
	}
}

func TestARefusedBatchChangesNothing(t *testing.T) {
	c := serve(t)
	g := c.Play(c.Create(deal1), "1a")

	p := c.Post(g.Path()+"/moves", `{"moves": [{"card": "9C", "to": "cell"}, {"card": "8D"}]}`).Problem(422, "illegal-move")
	testkit.Same(t, "the move and its rule", []any{*p.MoveIndex, *p.Reason}, []any{1, "not-a-run"})
	p = c.Post(g.Path()+"/moves", `{"notation": "1b 1c 1d 1a"}`).Problem(422, "illegal-move")
	testkit.Same(t, "moveIndex", *p.MoveIndex, 3)
	p = c.Post(g.Path()+"/moves", `{"moves": [{"card": "9C"}, {"row": 1, "col": 1}]}`).Problem(400, "invalid-request")
	if pointer := *(*p.Errors)[0].Pointer; !strings.HasPrefix(pointer, "/moves/1/") {
		t.Errorf("the pointer is %s", pointer)
	}

	unchanged(t, c, g)
	testkit.Same(t, "moves in the history", len(c.History(g)), 1)
}

func TestNoMoveFollowsTheWin(t *testing.T) {
	c := serve(t)
	g := c.Create(`{"kind": "lights-out", "size": 1}`)
	p := c.Post(g.Path()+"/moves", `{"notation": "r1c1 r1c1"}`).Problem(409, "game-won")
	testkit.Same(t, "moveIndex", *p.MoveIndex, 1)
	testkit.Same(t, "the game in the problem", *p.Game, g)

	g = c.Play(g, "r1c1")
	c.Post(g.Path()+"/moves", `{"notation": "r9c9"}`).Problem(409, "game-won")
	c.Post(g.Path()+"/moves", `{"notation": "r1c1", "expectedVersion": 1}`).Problem(409, "version-conflict")
}

func TestAStuckGameSaysWhyAndCanBeUndone(t *testing.T) {
	c := serve(t)
	g := c.Play(c.Create(hopOver), "3 2 1")
	testkit.Same(t, "status", []any{g.Status, *g.StuckReason}, []any{api.StatusStuck, api.StuckReasonNoMoves})
	g = c.Post(g.Path()+"/undo", "").Game()
	testkit.Same(t, "status", []any{g.Status, g.StuckReason}, []any{api.StatusPlaying, (*api.StuckReason)(nil)})
}

func TestBestOutlivesUndoAndRestart(t *testing.T) {
	c := serve(t)
	g := c.Create(`{"kind": "lights-out", "position": "010/111/010"}`)
	first := c.Play(g, "r1c1 r1c1 r2c2")
	testkit.Same(t, "best", *first.Best, 3)

	g = c.Post(g.Path()+"/restart", "").Game()
	testkit.Same(t, "best and wonAt after a restart", []any{g.Best, g.WonAt}, []any{first.Best, first.WonAt})
	testkit.Same(t, "best after a shorter win", *c.Play(g, "r2c2").Best, 1)
	c.Post(g.Path()+"/undo", "").Game()
	g = c.Play(g, "r1c1 r1c1 r2c2")
	testkit.Same(t, "best and wonAt after a longer win", []any{*g.Best, g.WonAt}, []any{1, first.WonAt})
}

func TestOneUndoTakesBackAutomaticMovesInReverse(t *testing.T) {
	c := serve(t)
	before := c.Play(c.Create(`{"kind": "freecell", "deal": 1, "autoplay": "safe"}`), "6a")
	after := c.Play(before, "6b")
	undone := c.Post(after.Path()+"/undo", "").Game()
	testkit.Same(t, "position", undone.Position, before.Position)

	var forth, back []api.FreecellEffect
	if json.Unmarshal(after.Effects, &forth) != nil || json.Unmarshal(undone.Effects, &back) != nil || len(forth) != 4 || len(back) != 4 {
		t.Fatalf("want the 2C to a cell and three cards home, and back; got %s and %s", after.Effects, undone.Effects)
	}
	for i, effect := range forth {
		effect.From, effect.To = effect.To, effect.From
		testkit.Same(t, "a reversed effect", back[len(back)-1-i], effect)
	}
	testkit.Same(t, "the effects of a redo", string(c.Post(after.Path()+"/redo", "").Game().Effects), string(after.Effects))
}

func TestFinishCanBePostedAsItIs(t *testing.T) {
	c := serve(t)
	g := c.Create(deal1)
	for _, move := range apitest.Read[api.Solution](c.Post("/v1/solve", deal1).Want(http.StatusOK)).Moves {
		if g = c.Post(g.Path()+"/moves", apitest.Moves(move)).Game(); len(g.Finish) > 1 {
			testkit.Same(t, "status", c.Post(g.Path()+"/moves", apitest.Moves(g.Finish...)).Game().Status, api.StatusWon)
			return
		}
	}
	t.Error("the game was won without ever offering to finish")
}

func TestHistoryComesInPages(t *testing.T) {
	c := serve(t)
	g := c.Play(c.Create(lightsOut), "r1c1 r1c2 r1c3 r1c4 r1c5")
	c.Post(g.Path()+"/undo", "").Game()

	var pages []string
	for cursor := new(""); cursor != nil; {
		page := apitest.Read[api.MovePage](c.Get(g.Path() + "/moves?limit=2&cursor=" + *cursor).Want(http.StatusOK))
		text := ""
		for _, m := range page.Items {
			text += fmt.Sprintf("%d:%s:%d ", m.Number, m.Notation, *m.Move.Col)
		}
		pages, cursor = append(pages, text), page.NextCursor
	}
	testkit.Same(t, "pages", pages, []string{"1:r1c1:0 2:r1c2:1 ", "3:r1c3:2 4:r1c4:3 "})
}
