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

// A page is an engine, with a clock that goes on by a second with each call.
type page struct {
	*testing.T
	engine *engine.Engine
	now    int
}

func newPage(t *testing.T) *page {
	t.Helper()
	return &page{T: t, engine: engine.New(catalog.Puzzles())}
}

func (p *page) call(op string, members object) (answer object) {
	p.Helper()
	p.now += 1000
	request := object{"op": op, "id": id, "now": p.now}
	maps.Copy(request, members)
	testkit.Check(p, json.Unmarshal(p.engine.Call(testkit.Must(json.Marshal(request))(p)), &answer))
	return answer
}

// do makes a call that must succeed.
func (p *page) do(op string, members object) object {
	p.Helper()
	answer := p.call(op, members)
	if answer["problem"] != nil {
		p.Fatalf("%s: %v", op, answer["problem"])
	}
	return answer
}

func (p *page) start(setup any) object {
	p.Helper()
	return p.do("start", object{"setup": setup})
}

func (p *page) playHint() object {
	p.Helper()
	return p.do("moves", object{"moves": []any{p.do("hint", nil)["value"].(object)["move"]}})
}

// A record is read back by the names of its members, which only this test holds to the view's.
func TestLoadedGamePlaysOnAsTheOriginal(t *testing.T) {
	for _, p := range catalog.Puzzles() {
		t.Run(p.About().Kind, func(t *testing.T) {
			original, copied := newPage(t), newPage(t)
			original.start(p.About().DefaultSetup)
			moves := 1
			for original.playHint()["game"].(object)["status"] != "won" {
				moves++
			}
			original.do("undo", object{"options": object{"steps": moves / 2}})
			want := original.do("hint", nil)
			delete(want, "value")
			testkit.Same(t, "the loaded game", copied.do("read", want), want)

			copied.now = original.now
			for _, op := range []string{"hint", "redo", "hint", "undo", "solution", "undo", "restart", "redo"} {
				testkit.Same(t, op, copied.do(op, nil), original.do(op, nil))
			}
		})
	}
}

func TestAHintKeepsItsGoalWhicheverCellThePlayerChose(t *testing.T) {
	original, copied := newPage(t), newPage(t)
	original.start(object{"kind": "freecell", "deal": 617})
	first := original.do("hint", nil)["value"].(object)
	testkit.Same(t, "the words", first["text"], any("Move the 4♥ to a free cell."))
	copied.do("read", original.do("moves", object{"moves": []any{object{"card": "4H", "to": "cell", "index": 3}}}))
	for _, p := range []*page{original, copied} {
		next := p.do("hint", nil)["value"].(object)
		testkit.Same(t, "the goal and the win", []any{next["goal"], next["movesToWin"]}, []any{
			object{"card": "AC", "inMoves": first["goal"].(object)["inMoves"].(float64) - 1}, first["movesToWin"].(float64) - 1,
		})
	}
}

func TestALoadedGameOfASeriesKeepsItsRules(t *testing.T) {
	original, copied := newPage(t), newPage(t)
	original.start(object{"kind": "freecell", "variant": "seahaven", "deal": 5, "series": "club", "daily": "1970-01-01"})
	copied.do("read", original.playHint())
	copied.now = original.now
	undone := copied.do("undo", nil)
	testkit.Same(t, "the undo", undone, original.do("undo", nil))
	testkit.Same(t, "the series", undone["game"].(object)["setup"].(object)["series"], any("club"))
}

func TestLoadingOverAnotherLine(t *testing.T) {
	const shared = "r1c1 r1c2 r1c3 r1c4 r1c5 r2c1 r2c2 r2c3 r2c4"
	held, other := newPage(t), newPage(t)
	setup := object{"kind": "lights-out", "size": 12}
	held.start(setup)
	held.do("moves", object{"notation": shared + " r3c1 r4c4"})
	other.start(setup)
	held.do("read", other.do("moves", object{"notation": shared + " r3c10"}))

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
		{"progress", object{"setups": []any{object{"kind": "freecell"}}}, "invalid-request", "chance"},
		{"read", object{"game": started["game"], "history": history("4")}, "internal-error", "history was refused"},
		{"read", object{"game": moved, "history": history("3")}, "internal-error", "more moves than its history"},
		{"dance", nil, "internal-error", "dance"},
	} {
		problem, _ := p.call(c.op, c.members)["problem"].(object)
		if detail, _ := problem["detail"].(string); problem["code"] != c.code || !strings.Contains(detail, c.detail) {
			t.Errorf("%s %v: got %v, want %s with %q", c.op, c.members, problem, c.code, c.detail)
		}
	}
	testkit.Same(t, "the game afterwards", p.do("read", nil), started)
}
