package hopover

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/puzzletest"
	"github.com/puzzled/puzzled/internal/refusal"
	"github.com/puzzled/puzzled/internal/testkit"
)

var subject = puzzletest.Subject{
	Puzzle: Puzzle{},
	Setups: []string{`{}`, `{"pink":12,"blue":12}`, `{"pink":1,"blue":5,"rules":"classic"}`, `{"position":"PBP_B","rules":"classic"}`, `{"position":"_PPB_B_","rules":"classic"}`},
	Moves: func() (moves []puzzle.Move) {
		for square := -2; square < 40; square++ {
			moves = append(moves, Move{square})
		}
		return moves
	}(),
}

func TestConformance(t *testing.T)  { subject.Run(t) }
func FuzzPosition(f *testing.F)     { subject.FuzzPosition(f, "T T . F F", ">>-<<") }
func FuzzNotation(f *testing.F)     { subject.FuzzNotation(f, "0 9999") }
func BenchmarkRequest(b *testing.B) { subject.BenchmarkRequest(b) }

func start(t puzzletest.T, setup string) state {
	t.Helper()
	_, s := puzzletest.Start(t, Puzzle{}, setup)
	return s.(state)
}

func TestSetups(t *testing.T) {
	for _, c := range []struct{ setup, filled, position string }{
		{`{}`, `"pink":3,"blue":3,"rules":"relaxed"`, "PPP_BBB"},
		{`{"pink":1,"blue":2.0,"rules":"classic"}`, `"pink":1,"blue":2,"rules":"classic"`, "P_BB"},
		{`{"position":"t f . f"}`, `"position":"PB_B","rules":"relaxed"`, "PB_B"},
		{`{"gaps":1}`, `"pink":3,"blue":3,"rules":"relaxed","gaps":1`, "PPP_BBB"},
		{`{"gaps":3}`, `"pink":3,"blue":3,"rules":"relaxed","gaps":3`, "PPP___BBB"},
		{`{"position":"_P_B"}`, `"position":"_P_B","rules":"relaxed","gaps":2`, "_P_B"},
		// Released: these must never change.
		{`{"daily":"2026-12-25"}`, `"daily":"2026-12-25","pink":6,"blue":5,"rules":"relaxed"`, "PPPPPP_BBBBB"},
		{`{"daily":"2026-12-26"}`, `"daily":"2026-12-26","pink":2,"blue":2,"rules":"relaxed"`, "PP_BB"},
		{`{"daily":"2040-02-29"}`, `"daily":"2040-02-29","pink":2,"blue":4,"rules":"relaxed"`, "PP_BBBB"},
	} {
		filled, s := puzzletest.Start(t, Puzzle{}, c.setup)
		if string(filled) != `{"kind":"hop-over",`+c.filled+`}` || s.Position() != c.position {
			t.Errorf("%s gives %s and %q", c.setup, filled, s.Position())
		}
	}
}

func TestDailyFlocksChangeEveryDay(t *testing.T) {
	pairs := map[[2]int]bool{}
	for day := range 49 {
		pink, blue := dailyFlocks(day)
		if nextPink, nextBlue := dailyFlocks(day + 1); pink == nextPink || blue == nextBlue {
			t.Errorf("day %d has %d and %d birds, and the next %d and %d", day, pink, blue, nextPink, nextBlue)
		}
		pairs[[2]int{pink, blue}] = true
	}
	if len(pairs) != 49 {
		t.Errorf("seven weeks have only %d different puzzles", len(pairs))
	}
}

func TestBadSetups(t *testing.T) {
	for _, c := range []struct{ setup, pointer, words string }{
		{`{"pink":0}`, "/pink", "from 1 to 12, not 0"},
		{`{"blue":13}`, "/blue", "from 1 to 12, not 13"},
		{`{"rules":"strict"}`, "/rules", `relaxed or classic, not "strict"`},
		{`{"position":"P_B","pink":1}`, "/pink", "only rules and gaps may"},
		{`{"position":"P__B","gaps":1}`, "/gaps", "the position has 2 gaps"},
		{`{"daily":"2026-12-25","rules":"classic"}`, "/rules", `the day's puzzle has "relaxed"`},
		{`{"daily":"2026-12-25","pink":3}`, "/pink", "the day's puzzle has 6"},
		{`{"daily":"2026-12-25","gaps":2}`, "/gaps", "the day's puzzle has 1"},
	} {
		puzzletest.RefusedAt(t, puzzletest.Refusal(t, Puzzle{}, c.setup), c.pointer, c.words)
	}
}

func TestRules(t *testing.T) {
	for setup, want := range map[string][]any{ // keys are stored, so they must never change
		`{}`:                           {"relaxed", 1},
		`{"rules":"classic","gaps":1}`: {"classic", 1},
		`{"position":"P__B"}`:          {"relaxed gaps=2", 2},
		`{"rules":"classic","gaps":3}`: {"classic gaps=3", 2},
	} {
		r := start(t, setup).Rules()
		testkit.Same(t, setup, []any{r.Key(), r.Format()}, want)
	}
}

func TestADailySetupStoredWithoutItsBirdsOpens(t *testing.T) {
	const stored = `{"kind":"hop-over","daily":"2026-12-26"}`
	if got := testkit.Must(puzzletest.Open(Puzzle{}, json.RawMessage(stored), "PP_BB"))(t); got != start(t, stored) {
		t.Errorf("it opens as %+v", got)
	}
}

func TestOpenTakesOnlyThePlainForm(t *testing.T) {
	for _, text := range []string{"", "P_B", "P___B", "P__b", "P__B\n", "PP__", strings.Repeat("P", 13) + "__B"} {
		if s, err := (rules{gaps: 2}).Open(text); err == nil {
			t.Errorf("%q opens as %q", text, s.Position())
		}
	}
}

func TestOnlyGapsBetweenTheFlocksWin(t *testing.T) {
	for position, want := range map[string]bool{"BB__PP": true, "B_B_PP": false, "BB_P_P": false, "BB_PP_": false, "_BB_PP": false} {
		testkit.Same(t, position, start(t, puzzletest.At(position)).Won(), want)
	}
}

func TestMoves(t *testing.T) {
	s := start(t, puzzletest.At("PP_PBBB"))
	const want = `[{"squares":["pink","pink","empty","pink","blue","blue","blue"]},[{"square":0},{"square":1},{"square":4}]]`
	if got := puzzletest.JSON(t, []any{s.Board(), s.Moves()}); got != want {
		t.Errorf("the board and its moves are %s", got)
	}
	for _, c := range []struct{ move, position, effect, back, text string }{
		{"1", "_PPPBBB", `{"from":0,"to":2,"over":1}`, `{"from":2,"to":0,"over":1}`, "Hop the pink bird on square 1 over the pink one."},
		{"2", "P_PPBBB", `{"from":1,"to":2}`, `{"from":2,"to":1}`, "Slide the pink bird on square 2 into the gap."},
		{"5", "PPBP_BB", `{"from":4,"to":2,"over":3}`, `{"from":2,"to":4,"over":3}`, "Hop the blue bird on square 5 over the pink one."},
	} {
		step, err := puzzletest.Try(Puzzle{}, s, c.move)
		if err != nil {
			t.Fatal(err)
		}
		got := fmt.Sprintln(step.State.Position(), puzzletest.JSON(t, step.Effects[0]), puzzletest.JSON(t, step.Effects[0].Reversed()), s.Describe(step.Move))
		if got != fmt.Sprintln(c.position, c.effect, c.back, c.text) {
			t.Errorf("move %s gives %s", c.move, got)
		}
	}
}

func TestIllegalMoves(t *testing.T) {
	s := start(t, puzzletest.At("PP_PBBB", `"rules":"classic"`))
	for move, reason := range map[string]string{
		"0": offBoard, "8": offBoard, `{"square":-1}`: offBoard, `{"square":1e15}`: offBoard,
		"3": emptySquare, "4": blocked, "6": blocked, "1": ownColor,
	} {
		_, err := puzzletest.Try(Puzzle{}, s, move)
		if got := puzzletest.Refused(t, err, refusal.IllegalMove, "").Reason; got != reason {
			t.Errorf("%s is refused as %s, want %s", move, got, reason)
		}
	}
}

func TestAHugeSquareIsAnIllegalMove(t *testing.T) {
	s := start(t, `{}`)
	_, err := puzzletest.Try(Puzzle{}, s, `{"square":99999999999}`)
	testkit.Same(t, "square", fmt.Sprint(puzzletest.Refused(t, err, refusal.IllegalMove, "").Params["square"]), "99999999999")
	_, err = puzzletest.Try(Puzzle{}, s, `{"square":1e30}`)
	testkit.Same(t, "square", fmt.Sprint(puzzletest.Refused(t, err, refusal.IllegalMove, "").Params["square"]), "9007199254740991")
}

func TestRefusalsWithSeveralGaps(t *testing.T) {
	s := start(t, puzzletest.At("P_P_BBB", `"rules":"classic"`))
	for _, c := range []struct {
		square int
		words  string
		facts  refusal.Params
	}{
		{7, "which has 7 squares", refusal.Params{"square": 7, "squares": 7}},
		{1, "That square is a gap", refusal.Params{"square": 1}},
		{5, "may not hop over another blue", refusal.Params{"square": 5, "bird": Blue}},
		{6, "heads left, and a gap must", refusal.Params{"square": 6, "bird": Blue, "heading": "left"}},
	} {
		_, err := s.Play(Move{c.square})
		testkit.Same(t, c.words, puzzletest.Refused(t, err, refusal.IllegalMove, c.words).Params, c.facts)
	}
}
