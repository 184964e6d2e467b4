package server_test

import (
	"fmt"
	"math"
	"net/http"
	"net/netip"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/puzzled/puzzled/api"
	"github.com/puzzled/puzzled/internal/server"
	"github.com/puzzled/puzzled/internal/testkit"
	"github.com/puzzled/puzzled/internal/testkit/apitest"
	"github.com/puzzled/puzzled/internal/testkit/pgtest"
)

// At this rate each of a client's allowances admits one request, and earns no
// other while a test runs.
const oneRequest = 0.001

// A crowd is any number of clients behind a trusted proxy.
type crowd struct {
	*apitest.Client
	strangers int
}

func serveCrowd(t *testing.T, rate float64) *crowd {
	t.Helper()
	proxies := []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32"), netip.MustParsePrefix("198.51.100.0/24")}
	return &crowd{Client: serveWith(t, server.Config{RateLimit: rate, TrustedProxies: proxies}, server.DefaultTimeouts)}
}

func (c *crowd) from(chain string) *apitest.Client { return c.With("X-Forwarded-For", chain) }

// stranger returns a client at an address that has not been seen.
func (c *crowd) stranger() *apitest.Client {
	c.strangers++
	return c.from(fmt.Sprintf("2001:db8:%x::1", c.strangers))
}

// owed reads from a refusal at the rate oneRequest how many units have been spent.
func owed(t *testing.T, answer apitest.Answer) int {
	t.Helper()
	answer.Problem(429, "rate-limited")
	return int(math.Round(testkit.Must(strconv.ParseFloat(answer.Header.Get("Retry-After"), 64))(t) * oneRequest))
}

// metric returns the sum of the metrics whose lines match a pattern.
func metric(t *testing.T, c *apitest.Client, pattern string) (sum float64) {
	t.Helper()
	for _, line := range regexp.MustCompile(`(?m)^`+pattern+`\S* (\S+)$`).FindAllSubmatch(c.Get("/metrics").Want(http.StatusOK).Body, -1) {
		sum += testkit.Must(strconv.ParseFloat(string(line[1]), 64))(t)
	}
	return sum
}

func TestAClientOverItsAllowanceIsToldWhenToReturn(t *testing.T) {
	c := serveWith(t, server.Config{RateLimit: oneRequest}, server.DefaultTimeouts)
	c.NewPlayer()
	answer := c.With("X-Forwarded-For", "192.0.2.1").With("Origin", "https://example.com").Get("/v1/puzzles")
	testkit.Same(t, "units", owed(t, answer), 20)
	testkit.Same(t, "CORS", answer.Header.Get("Access-Control-Allow-Origin"), "*")
	c.Get("/healthz").Want(http.StatusOK)
	c.Get("/readyz").Want(http.StatusOK)
}

func TestDebtForSolvingDelaysOnlyMoreSolving(t *testing.T) {
	c := serveCrowd(t, oneRequest)
	g := c.stranger().Create(lightsOut)
	for _, solving := range [][2]string{
		{"GET", g.Path() + "/outlook"}, {"POST", g.Path() + "/hint"}, {"POST", g.Path() + "/rewind"}, {"GET", g.Path() + "/review"},
		{"POST", g.Path() + "/solution"}, {"GET", "/v1/deals/1?rate=true"},
	} {
		me := c.stranger()
		me.Post("/v1/solve?effort=shortest", hopOver).Want(http.StatusOK)
		if units := owed(t, me.Do(solving[0], solving[1], "")); units < 200 {
			t.Errorf("%s: only %d units are owed", solving, units)
		}
		me.Play(g, "r1c1")
	}
	for _, other := range [][3]string{
		{"POST", "/v1/games", lightsOut}, {"GET", "/v1/deals/1"},
		{"POST", g.Path() + "/moves", `{"notation": "` + strings.Repeat("r1c1 ", 1000) + `"}`},
	} {
		me := c.stranger()
		me.Post("/v1/solve?effort=shortest", hopOver).Want(http.StatusOK)
		if answer := me.Do(other[0], other[1], other[2]); answer.Status >= http.StatusBadRequest {
			t.Errorf("%s: got %s", other[1], answer.Body)
		}
	}
}

func TestSolvingIsChargedAfterwardsByItsWork(t *testing.T) {
	c := serveCrowd(t, oneRequest)
	// Deals are tried until one takes long enough to show.
	for deal, before := 1, 0.0; deal <= 200; deal++ {
		me := c.stranger()
		me.Post("/v1/solve?effort=short", fmt.Sprintf(`{"kind": "freecell", "deal": %d, "cells": 2}`, deal)).Want(http.StatusOK)
		total := metric(t, c.stranger(), "puzzled_solve_duration_seconds_sum")
		if units := int((total - before) / 0.010); units > 0 {
			if got := owed(t, me.Post("/v1/solve", hopOver)); got < 5+units {
				t.Errorf("%d units are owed, want 5 and at least %d for the work", got, units)
			}
			return
		}
		before = total
	}
	t.Error("no solve took 10 ms")
}

func TestALargeAnswerIsChargedAfterwardsAndALongWalkDelaysNoMove(t *testing.T) {
	c := serveCrowd(t, oneRequest)
	g := c.stranger().Create(`{"kind": "lights-out", "size": 32}`)
	me := c.stranger()
	size := len(me.Post(g.Path()+"/moves", `{"notation": "r1c1", "preview": true}`).Want(http.StatusOK).Body)
	testkit.Same(t, "units for a move with its previews", owed(t, me.Get(g.Path())), 1+size/(16<<10))

	// At this rate a client has room for a few ordinary requests, but not for two long walks.
	c = &crowd{Client: serveOn(t, pgtest.URL(t), server.Config{RateLimit: 1}, server.DefaultTimeouts)}
	g = c.Create(lightsOut)
	c.Play(g, strings.Repeat("r3c3 ", 2000))
	c.Post(g.Path()+"/undo", `{"steps": 2000}`).Problem(429, "rate-limited")
	testkit.Same(t, "moves after one more", c.Play(g, "r1c1").MoveCount, 2001)
}

func TestAClientHasOnlySoMuchSolvingInFlight(t *testing.T) {
	c := serveCrowd(t, 1e6)
	greedy := c.stranger()
	for range 20 { // one after another is no excess
		greedy.Post("/v1/solve", hopOver).Want(http.StatusOK)
	}
	sharedBefore := metric(t, c.stranger(), "puzzled_solver_shared_total")
	var flood sync.WaitGroup
	t.Cleanup(flood.Wait) // the end of the test cancels the solve
	answers := make(chan apitest.Answer, 80)
	for range cap(answers) {
		flood.Go(func() {
			if answer, err := greedy.Try(http.MethodPost, "/v1/solve?effort=shortest", `{"kind": "freecell", "deal": 94717719}`); err == nil {
				answers <- answer
			}
		})
	}
	for range 80 - 16 {
		(<-answers).Problem(429, "rate-limited")
	}
	testkit.Same(t, "another client's outlook", outlook(c.stranger(), c.stranger().Create(deal1)).Verdict, api.VerdictWinnable)
	greedy.Play(greedy.Create(hopOver), "3")
	testkit.Eventually(t, "15 share a solve", func() bool { return metric(t, c.stranger(), "puzzled_solver_shared_total")-sharedBefore >= 15 })
	testkit.Same(t, "solves for the 16 that were admitted", metric(t, c.stranger(), `puzzled_solver_(?:running|waiting)\{effort="shortest"`), 1)
	testkit.Same(t, "further answers", len(answers), 0)
}

func TestATrustedProxyNamesTheClient(t *testing.T) {
	c := serveCrowd(t, oneRequest)
	for _, step := range []struct {
		chain string
		seen  bool
	}{
		{"192.0.2.1", false},
		{"192.0.2.2", false},
		{"192.0.2.1", true},
		{"192.0.2.3, 192.0.2.1", true}, // in disguise
		{"192.0.2.1, 198.51.100.7:80", true},
		{"::ffff:192.0.2.1", true},
		{"192.0.2.7:4711", false},
		{"192.0.2.8:4711", false},
		{"192.0.2.7:4712", true},
		{"[2001:db8::1]:4711", false},
		{`"[2001:db8::2]"`, true},
		{"2001:db8:0:1::1", false},
		{"192.0.2.9, unknown", false}, // the proxy's own allowance
		{"", true},
	} {
		if got := c.from(step.chain).Get("/v1/puzzles").Status; (got == http.StatusTooManyRequests) != step.seen {
			t.Errorf("%q got %d", step.chain, got)
		}
	}
}

func TestAGoodTokenHasItsOwnAllowanceUnderACeiling(t *testing.T) {
	// At this rate a client has one request, and an address five.
	c := serveCrowd(t, 0.11)
	var tokens []string
	for range 40 {
		token := "Bearer " + apitest.Read[api.NewPlayer](c.stranger().Post("/v1/players", "")).Token
		c.stranger().With("Authorization", token).Post("/v1/solve", hopOver).Want(http.StatusOK) // so that it needs no lookup
		tokens = append(tokens, token)
	}
	school := c.from("192.0.2.1")
	status := func(c *apitest.Client, token string) int {
		return c.With("Authorization", token).Get("/v1/cards").Status
	}
	testkit.Same(t, "a bad token, another, a good one, and the good one from elsewhere",
		[]int{status(school, "Bearer a"), status(school, "Bearer b"), status(school, tokens[0]), status(c.stranger(), tokens[0])}, []int{401, 429, 200, 429})

	admitted := 0
	for _, token := range tokens[1:] {
		if status(school, token) == http.StatusOK {
			admitted++
		}
	}
	if admitted < 3 || admitted > len(tokens)/2 {
		t.Errorf("%d more tokens were admitted, want 3 and the few that are earned meanwhile", admitted)
	}
}

func TestBadTokensAreNotLookedUpWithoutEnd(t *testing.T) {
	guesser := serveWith(t, server.Config{RateLimit: oneRequest}, server.DefaultTimeouts).With("Authorization", "Bearer guess")
	guesser.Get("/v1/cards").Problem(401, "unauthorized")
	if p := guesser.Post("/v1/solve", hopOver).Problem(429, "rate-limited"); !strings.Contains(p.Detail, "unknown tokens") {
		t.Errorf("got %q", p.Detail)
	}
}
