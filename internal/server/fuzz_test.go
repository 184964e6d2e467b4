package server_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/puzzled/puzzled/internal/server"
	"github.com/puzzled/puzzled/internal/testkit/apitest"
	"github.com/puzzled/puzzled/internal/testkit/pgtest"
	"github.com/puzzled/puzzled/internal/testkit/servertest"
)

// A target takes odd requests. The contract lists no 500, so any fails the test.
type target struct {
	server *server.Server
	token  string
	routes [][2]string // method and path
}

func newTarget(tb testing.TB) *target {
	tb.Helper()
	x := &target{server: servertest.New(tb, pgtest.URL(tb), server.Config{}, time.Now)}
	var made struct{ ID, Token string }
	post := func(path, body string) {
		if err := json.Unmarshal(x.send(tb, "POST", path, "", "", body).Body.Bytes(), &made); err != nil {
			tb.Fatal(err)
		}
	}
	post("/v1/players", "")
	x.token = made.Token
	x.routes = [][2]string{{"POST", "/v1/games"}, {"POST", "/v1/solve"}, {"GET", "/v1/games"}, {"GET", "/v1/deals/1"}}
	for _, setup := range []string{deal1, lightsOut, hopOver} {
		post("/v1/games", setup)
		for _, route := range [][2]string{{"POST", "/moves"}, {"POST", "/undo"}, {"POST", "/redo"}, {"POST", "/rewind"}, {"GET", "/moves"}, {"GET", "/board.svg"}} {
			x.routes = append(x.routes, [2]string{route[0], "/v1/games/" + made.ID + route[1]})
		}
	}
	x.routes = append(x.routes, [2]string{"POST", "/v1/replay"}, [2]string{"POST", "/v1/games/" + made.ID + "/report"},
		[2]string{"GET", "/v1/games/" + made.ID + "/transcript"}, [2]string{"GET", "/v1/board.svg"})
	return x
}

func (x *target) send(tb testing.TB, method, path, query, key, body string) *httptest.ResponseRecorder {
	tb.Helper()
	req := httptest.NewRequest(method, path, strings.NewReader(body))
	req.URL.RawQuery = query
	if key != "" {
		req.Header.Set("Idempotency-Key", key)
	}
	if x.token != "" {
		req.Header.Set("Authorization", "Bearer "+x.token)
	}
	res := httptest.NewRecorder()
	x.server.ServeHTTP(res, req)
	if err := apitest.Check(req, res.Code, res.Header(), res.Body.Bytes()); err != nil {
		tb.Fatalf("%s %s?%s with key %q and body %q: %.500v\n%d %.500s", method, path, query, key, body, err, res.Code, res.Body)
	}
	return res
}

func FuzzRequests(f *testing.F) {
	x := newTarget(f)
	f.Add(uint8(0), "", "", `{"kind": "lights-out", "size": 4, "seed": 1, "par": 3}`)
	f.Add(uint8(1), "effort=fast", "", `{"kind": "hop-over", "position": "P_B", "rules": "classic"}`)
	f.Add(uint8(2), "kind=freecell&status=won&daily=2026-01-01&limit=1&cursor=1.AAAAAAAAAAAAAAAAAAAAAA", "", "")
	f.Add(uint8(4), "", `"key"`, `{"moves": [{"card": "6S", "to": "cell", "index": 0}], "expectedVersion": 1}`)
	f.Add(uint8(10), "", "", `{"notation": "r1c1"}`)
	f.Add(uint8(11), "", "", `{"steps": 2}`)
	f.Add(uint8(15), "on=%23fff&off=000", "", "")
	f.Fuzz(func(t *testing.T, which uint8, query, key, body string) {
		route := x.routes[int(which)%len(x.routes)]
		x.send(t, route[0], route[1], query, key, body)
	})
}

// Good requests are bent, one or two members at a time, so that they get past
// the first checks and reach the later ones.
func TestNoBentRequestGetsA500(t *testing.T) {
	t.Parallel()
	x, random := newTarget(t), rand.New(rand.NewPCG(3, 4))
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	value := func() string {
		return pick(`0`, `1`, `3`, `-1`, `-0`, `2.0`, `0.5`, `33`, `2147483648`, `9007199254740993`, `-9223372036854775809`, `1e20`, `1e300`,
			`null`, `true`, `[]`, `{}`, `[[]]`, `[null]`, `[{}]`, `""`, `"\u0000"`, `"\ud800"`, `"'; --"`, `"AS"`, `"cell"`, `"column"`, `"safe"`,
			`"P_B"`, `"1/1"`, `"r1c1"`, `"1a"`, `"3"`, `"0000-01-01"`, `"9999-12-31"`, `"2026-01-01"`, `"1.`+strings.Repeat("A", 22)+`"`)
	}
	bend := func(members string, names ...string) string {
		for range random.IntN(3) {
			members += fmt.Sprintf(`,%q:%s`, pick(names...), value())
		}
		return "{" + members + "}"
	}
	succeeded := 0
	for range 4000 {
		route := x.routes[random.IntN(len(x.routes))]
		if random.IntN(3) == 0 {
			route = x.routes[0]
		}
		setup := bend(`"kind":`+pick(`"freecell"`, `"lights-out"`, `"hop-over"`), "kind", "deal", "cells", "columns", "variant", "difficulty",
			"autoplay", "size", "rows", "seed", "par", "pattern", "wrap", "states", "pink", "gaps", "position", "daily")
		move := bend(pick(`"card":"6S"`, `"row":1,"col":1`, `"square":2`), "card", "to", "index", "row", "col", "square")
		moves := pick(`"moves":[`+move+`]`, `"notation":`+value())
		var body string
		switch {
		case route[1] == "/v1/replay":
			body = bend(`"setup":`+setup+","+moves, "setup", "moves")
		case !strings.HasPrefix(route[1], "/v1/games/"):
			body = setup
		case strings.HasSuffix(route[1], "/moves"):
			body = bend(moves, "moves", "expectedVersion", "preview", "changes")
		default:
			body = pick("", bend(pick(`"steps":1`, `"hintsUsed":1`), "steps", "expectedVersion", "elapsedMs", "hintsUsed", "changes"))
		}
		query := pick("limit", "cursor", "daily", "dailyFrom", "sort", "line", "setup", "kind", "on", "effort", "dealer") + "=" + url.QueryEscape(strings.Trim(value(), `"`))
		if x.send(t, route[0], route[1], query, pick("", "", value()), body).Code < http.StatusBadRequest {
			succeeded++
		}
	}
	if succeeded < 400 {
		t.Errorf("only %d requests were good enough to reach the store", succeeded)
	}
}
