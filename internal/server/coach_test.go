package server_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/puzzled/puzzled/api"
	"github.com/puzzled/puzzled/internal/testkit"
	"github.com/puzzled/puzzled/internal/testkit/apitest"
)

func hint(c *apitest.Client, g apitest.Game) api.Hint {
	return apitest.Read[api.Hint](c.Post(g.Path()+"/hint", "").Want(http.StatusOK))
}

func outlook(c *apitest.Client, g apitest.Game) api.Outlook {
	return apitest.Read[api.Outlook](c.Get(g.Path() + "/outlook").Want(http.StatusOK))
}

func review(c *apitest.Client, g apitest.Game) api.Review {
	return apitest.Read[api.Review](c.Get(g.Path() + "/review").Want(http.StatusOK))
}

func TestFollowingHintsWins(t *testing.T) {
	c := serve(t)
	for setup, par := range map[string]int{
		lightsOut: 15, `{"kind": "lights-out", "size": 9}`: 25, hopOver: 15,
		`{"kind": "freecell", "deal": 617}`: 0, `{"kind": "freecell", "deal": 617, "autoplay": "safe"}`: 0,
	} {
		g := c.Create(setup)
		total := *hint(c, g).MovesToWin
		for left := total; left > 0; left-- {
			h := hint(c, g)
			testkit.Same(t, "movesToWin, version and hintsUsed", []any{*h.MovesToWin, h.Version, h.HintsUsed}, []any{left, g.Version, g.MoveCount + 1})
			testkit.Same(t, "the hint asked again", hint(c, g), h)
			testkit.Same(t, "the outlook", outlook(c, g), api.Outlook{Verdict: api.VerdictWinnable, Version: g.Version})
			g = c.Post(g.Path()+"/moves", apitest.Moves(h.Move)).Game()
		}
		testkit.Same(t, "status and assisted", []any{g.Status, g.Assisted}, []any{api.StatusWon, true})
		if par > 0 {
			testkit.Same(t, "par and the moves made", []int{*g.Par, total}, []int{par, par})
		}
		h := hint(c, g)
		testkit.Same(t, "a hint once won", []any{h.Verdict, h.Move, *h.MovesToWin, h.HintsUsed}, []any{api.VerdictWinnable, (*api.Move)(nil), 0, total})
	}
}

func TestAnImpossibleDealIsSaidToBeSo(t *testing.T) {
	c := serve(t)
	const setup = `{"kind": "freecell", "deal": 11982}`
	solution := apitest.Read[api.Solution](c.Post("/v1/solve", setup).Want(http.StatusOK))
	testkit.Same(t, "verdict and moves", []any{solution.Verdict, solution.Moves}, []any{api.VerdictUnwinnable, []api.Move{}})

	g := c.Play(c.Create(setup), "1a")
	testkit.Same(t, "outlook", outlook(c, g), api.Outlook{Verdict: api.VerdictUnwinnable, Version: 2})
	testkit.Same(t, "the hint's move", hint(c, g).Move, nil)
	testkit.Same(t, "review", review(c, g), api.Review{Mistakes: []api.Mistake{}, Complete: true})
	c.Post(g.Path()+"/solution", "").Want(http.StatusOK)
	c.Post(g.Path()+"/rewind", "").Problem(409, "never-winnable")
	unchanged(t, c, g) // and so not assisted
}

func TestOnlyHelpBeforeTheFirstWinAssists(t *testing.T) {
	c := serve(t)
	g := c.Play(c.Create(hopOver), "3 2")
	outlook(c, g)
	review(c, g)
	c.Post(g.Path()+"/rewind", "").Game()
	g = c.Win(g)
	c.Post(g.Path()+"/restart", "").Game()
	c.Post(g.Path()+"/solution", "").Want(http.StatusOK)
	h := hint(c, g)
	testkit.Same(t, "hintsUsed and assisted", []any{h.HintsUsed, h.Assisted}, []any{1, false})

	g = c.Create(hopOver)
	c.Post(g.Path()+"/solution?effort=shortest", "").Want(http.StatusOK)
	g = c.Get(g.Path()).Game()
	testkit.Same(t, "version, hintsUsed and assisted", []any{g.Version, g.HintsUsed, g.Assisted}, []any{int64(1), 0, true})
}

func TestASolutionCanBePostedAtEveryEffort(t *testing.T) {
	c := serve(t)
	for _, effort := range []string{"fast", "short", "shortest"} {
		g := c.Play(c.Create(`{"kind": "freecell", "deal": 3, "cells": 5, "autoplay": "safe"}`), "1e")
		solution := apitest.Read[api.Solution](c.Post(g.Path()+"/solution?effort="+effort, "").Want(http.StatusOK))
		testkit.Same(t, "version", *solution.Version, g.Version)
		testkit.Same(t, "status after the notation", c.Play(g, solution.Notation).Status, api.StatusWon)
		c.Post(g.Path()+"/undo", apitest.JSON(map[string]int{"steps": len(solution.Moves)})).Game()
		testkit.Same(t, "status after the moves", c.Post(g.Path()+"/moves", apitest.Moves(solution.Moves...)).Game().Status, api.StatusWon)
	}
}

func TestAReviewShowsEveryDetour(t *testing.T) {
	c := serve(t)
	// The one shortest win presses the centre and the four corners.
	g := c.Play(c.Create(`{"kind": "lights-out", "size": 3}`), "r1c1 r1c2 r2c2 r1c2 r1c1")
	r := review(c, g)
	var detours []int
	for _, m := range r.Mistakes {
		detours = append(detours, m.Number)
		if m.Cost != api.MistakeCostDetour || (*m.Better.Row+*m.Better.Col)%2 != 0 {
			t.Errorf("got the mistake %s", apitest.JSON(m))
		}
	}
	testkit.Same(t, "detours and complete", []any{detours, r.Complete}, []any{[]int{2, 5}, true})
}

func TestAReviewOfTheLongestGameIsBounded(t *testing.T) {
	c := serve(t)
	for size, complete := range map[string]bool{"3": true, "32": false} {
		g := c.Create(`{"kind": "lights-out", "size": ` + size + `}`)
		for range 5 {
			g = c.Play(g, strings.Repeat("r1c2 ", 2000))
		}
		r := review(c, g)
		testkit.Same(t, "complete at size "+size, r.Complete, complete)
		if complete {
			testkit.Same(t, "detours", len(r.Mistakes), 5000)
		}
	}
}

func TestParIsExactOrRefusedWithWhatCanBeHad(t *testing.T) {
	c := serve(t)
	for par := 1; par <= 15; par++ {
		testkit.Same(t, "par", *c.Create(apitest.JSON(map[string]any{"kind": "lights-out", "par": par})).Par, par)
	}
	if p := c.Post("/v1/games", `{"kind": "lights-out", "par": 16}`).Problem(422, "par-out-of-reach"); !strings.Contains(p.Detail, "15") {
		t.Errorf("the detail does not say what can be had: %s", p.Detail)
	}
}

func TestADealPickedByDifficultyIsRatedSo(t *testing.T) {
	c := serve(t)
	rate := func(number int64) api.Deal {
		return apitest.Read[api.Deal](c.Get(fmt.Sprintf("/v1/deals/%d?rate=true", number)).Want(http.StatusOK))
	}
	var setup api.FreecellSetup
	testkit.Check(t, json.Unmarshal(c.Create(`{"kind": "freecell", "difficulty": "hard"}`).Setup, &setup))
	deal := rate(*setup.Deal)
	testkit.Same(t, "the rating", []any{*deal.CellsNeeded, *deal.Difficulty}, []any{3, api.DifficultyHard})
	impossible := rate(11982)
	testkit.Same(t, "the rating of 11982", []any{*impossible.CellsNeeded, impossible.Difficulty}, []any{5, (*api.Difficulty)(nil)})
	testkit.Same(t, "a rating unasked", apitest.Read[api.Deal](c.Get("/v1/deals/1")).CellsNeeded, nil)
}
