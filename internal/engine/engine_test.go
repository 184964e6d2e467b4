package engine_test

import (
	"encoding/json"
	"maps"
	"strings"
	"testing"

	"github.com/puzzled/puzzled/internal/catalog"
	"github.com/puzzled/puzzled/internal/engine"
	"github.com/puzzled/puzzled/internal/testkit"
)

// The package's own tests, in api/js, hold the engine's answers to the server's.

type object = map[string]any

const id = "3q2-7wEjRWeJq83vASNFZw"

// A page is an engine that holds one game, with another as its worker.
type page struct {
	*testing.T
	engine, worker *engine.Engine
	setup          any
	now            int
	searches       int
}

func newPage(t *testing.T) *page {
	t.Helper()
	return &page{T: t, engine: engine.New(catalog.Puzzles()), worker: engine.New(catalog.Puzzles())}
}

func (p *page) call(e *engine.Engine, op string, members object) (answer object) {
	p.Helper()
	request := object{"op": op, "id": id, "now": p.now}
	maps.Copy(request, members)
	testkit.Check(p, json.Unmarshal(e.Call(testkit.Must(json.Marshal(request))(p)), &answer))
	return answer
}

// do makes a call that must succeed, a second after the last, with the searches that it asks for.
func (p *page) do(op string, members object) object {
	p.Helper()
	p.now += 1000
	answer := p.call(p.engine, op, members)
	for ; answer["search"] != nil; p.searches++ {
		found := p.call(p.worker, "search", object{"search": answer["search"], "setup": p.setup})
		answer = p.call(p.engine, op, object{"search": answer["search"], "solution": found["solution"]})
	}
	if answer["problem"] != nil {
		p.Fatalf("%s: %v", op, answer["problem"])
	}
	return answer
}

func (p *page) load(from object) object {
	p.Helper()
	p.setup = from["game"].(object)["setup"]
	return p.do("load", from)
}

func (p *page) start(setup any) object {
	p.Helper()
	return p.load(p.call(p.worker, "start", object{"setup": setup}))
}

func (p *page) playHint() object {
	p.Helper()
	return p.do("moves", object{"moves": []any{p.do("hint", nil)["hint"].(object)["move"]}})
}

// A record is read back by the names of its members, which only this test holds to the view's.
func TestLoadedGamePlaysOnAsTheOriginal(t *testing.T) {
	for _, p := range catalog.Puzzles() {
		t.Run(p.About().Kind, func(t *testing.T) {
			original, copied := newPage(t), newPage(t)
			original.start(p.About().DefaultSetup)
			moves := 1
			for ; original.playHint()["game"].(object)["status"] != "won"; moves++ {
				testkit.Same(t, "searches while the hints follow one plan", original.searches, 1)
			}
			original.do("undo", object{"options": object{"steps": moves / 2}})
			want := original.do("hint", nil)
			delete(want, "hint")
			testkit.Same(t, "the loaded game", copied.load(want), want)

			copied.now = original.now
			for _, op := range []string{"hint", "redo", "hint", "undo", "undo", "restart", "redo"} {
				testkit.Same(t, op, copied.do(op, nil), original.do(op, nil))
			}
			testkit.Same(t, "searches after loading", copied.searches, 0)
		})
	}
}

func TestLoadingOverAnotherLine(t *testing.T) {
	const shared = "r1c1 r1c2 r1c3 r1c4 r1c5 r2c1 r2c2 r2c3 r2c4"
	held, other := newPage(t), newPage(t)
	held.start(object{"kind": "lights-out", "size": 12})
	held.do("moves", object{"notation": shared + " r3c1 r4c4"})
	other.start(held.setup)
	held.load(other.do("moves", object{"notation": shared + " r3c10"}))

	held.now = other.now
	for range 10 {
		testkit.Same(t, "an undo", held.do("undo", nil), other.do("undo", nil))
	}
}

func TestBadCallsAreRefused(t *testing.T) {
	p := newPage(t)
	started := p.start(object{"kind": "hop-over"})
	history := func(line string) object { return object{"start": "PPP_BBB", "line": line} }
	moved := maps.Clone(started["game"].(object))
	moved["moveCount"] = 2
	for _, c := range []struct {
		op           string
		members      object
		code, detail string
	}{
		{"moves", object{"moves": []any{object{"square": 3}}}, "illegal-move", ""},
		{"moves", object{"notation": 5}, "invalid-request", "cannot be read"},
		{"undo", object{"options": object{"steps": 0}}, "invalid-request", "steps"},
		{"report", object{"options": object{"elapsedMs": -1}}, "invalid-request", "elapsedMs"},
		{"undo", object{"id": "other"}, "not-found", ""},
		{"load", object{"game": started["game"], "history": history("4")}, "internal-error", "history was refused"},
		{"load", object{"game": moved, "history": history("3")}, "internal-error", "more moves than its history"},
		{"dance", nil, "internal-error", "dance"},
	} {
		problem, _ := p.call(p.engine, c.op, c.members)["problem"].(object)
		if detail, _ := problem["detail"].(string); problem["code"] != c.code || !strings.Contains(detail, c.detail) {
			t.Errorf("%s %v: got %v, want %s with %q", c.op, c.members, problem, c.code, c.detail)
		}
	}
	testkit.Same(t, "the game afterwards", p.do("report", nil), started)
}
