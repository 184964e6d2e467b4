package freecell

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzled/puzzled/internal/puzzle/freecell/solver"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/puzzletest"
	"github.com/puzzled/puzzled/internal/refusal"
	"github.com/puzzled/puzzled/internal/testkit"
)

func dealOf(t puzzletest.T, variant string, deal int) *State {
	t.Helper()
	return start(t, fmt.Sprintf(`{"variant":%q,"deal":%d}`, variant, deal))
}

// jsonLines reads a file with one JSON value a line.
func jsonLines[T any](t *testing.T, path string) (all []T) {
	t.Helper()
	for _, row := range puzzletest.Table(t, path) {
		var value T
		testkit.Check(t, json.Unmarshal([]byte(row[0]), &value))
		all = append(all, value)
	}
	return all
}

// Each line has a deal as PySolFC lays it out.
func TestDealsOfVariants(t *testing.T) {
	type known struct {
		Variant, Position string
		Deal              int64
	}
	for _, k := range jsonLines[known](t, "testdata/variant-deals.jsonl") {
		setup := fmt.Sprintf(`{"variant":%q,"deal":%d}`, k.Variant, k.Deal)
		testkit.Same(t, setup, start(t, setup).Position(), k.Position)
	}
}

// Each row has a variant, and the deals that fc-solve proves lost.
func TestVerdictsOfVariants(t *testing.T) {
	for _, row := range puzzletest.Table(t, "testdata/variant-verdicts.tsv") {
		for deal := 1; deal <= 30; deal++ {
			want := puzzle.Winnable
			if slices.Contains(strings.Fields(row[1]), strconv.Itoa(deal)) {
				want = puzzle.Unwinnable
			}
			testkit.Same(t, fmt.Sprint(row[0], " ", deal), puzzletest.Solve(t, dealOf(t, row[0], deal), puzzle.Fast).Verdict, want)
		}
	}
}

func TestColumnsAreDealtRowByRow(t *testing.T) {
	deck := strings.Fields(dealOneRows)
	for columns := minColumns; columns <= maxColumns; columns++ {
		s := start(t, fmt.Sprintf(`{"deal":1,"columns":%d}`, columns))
		for i, card := range deck {
			if got := s.column(i % columns)[i/columns]; got.String() != card {
				t.Fatalf("with %d columns, card %d is %s, want %s", columns, i+1, got, card)
			}
		}
	}
}

func TestLongestRun(t *testing.T) {
	for name, want := range map[string][2]int{
		"classic": {12, 6}, "bakers-game": {12, 6}, "challenge": {12, 6}, "relaxed": {13, 13}, "relaxed-seahaven": {13, 13},
		"forecell": {3, 3}, "bakers-game-kings": {3, 3}, "eight-off": {3, 3}, "seahaven": {3, 3}, "super-challenge": {3, 3},
	} {
		r, free := variantNamed(name).rules, room{cells: 2, columns: 2}
		testkit.Same(t, name+", onto a card and to an empty column", [2]int{r.longestRun(free, false), r.longestRun(free, true)}, want)
	}
}

func TestAutoplayBySuitTakesEveryCard(t *testing.T) {
	position := endgame("", "KH QH JH", "TS KS QS JS", "TC KC QC JC", "9S 9C KD")
	for variant, want := range map[string]int{"classic": 0, "bakers-game": 3} {
		s := start(t, puzzletest.At(position, `"autoplay":"safe"`, `"variant":"`+variant+`"`))
		step := testkit.Must(puzzletest.Try(Puzzle{}, s, "2a"))(t)
		testkit.Same(t, variant+": hearts that went home", int(step.State.(*State).home[2])-10, want)
	}
}

func TestKeysAndFormats(t *testing.T) {
	// The setups of a row have the same rules of play. Keys are stored.
	for _, c := range []struct {
		key    string
		format int
		setups []string
	}{
		{"8x4", 1, []string{`{}`, `{"daily":"2027-01-01"}`, `{"variant":"challenge"}`, `{"variant":"classic","columns":8}`, `{"difficulty":"hard"}`}},
		{"8x4,autoplay", 1, []string{`{"autoplay":"safe"}`}},
		{"8x7", 1, []string{`{"cells":7}`}},
		{"8x8", 2, []string{`{"cells":8}`}},
		{"7x4", 2, []string{`{"columns":7}`}},
		{"8x4,any-run", 2, []string{`{"variant":"relaxed"}`}},
		{"8x4,suit", 2, []string{`{"variant":"bakers-game"}`}},
		{"8x4,kings", 2, []string{`{"variant":"forecell"}`, `{"variant":"super-challenge"}`}},
		{"10x4,suit,kings", 2, []string{`{"variant":"seahaven"}`, `{"variant":"bakers-game-kings","columns":10}`}},
	} {
		for _, setup := range c.setups {
			filled, s := puzzletest.Start(t, Puzzle{}, setup)
			r := testkit.Must(Puzzle{}.Rules(filled))(t)
			if r != s.Rules() || r.Key() != c.key || r.Format() != c.format {
				t.Errorf("%s has the key %q and the format %d", setup, r.Key(), r.Format())
			}
		}
	}
}

func TestStoredSetupsOpen(t *testing.T) {
	for setup, key := range map[string]string{
		`{"kind":"freecell","daily":"2027-01-01","autoplay":"safe"}`:                 "8x4,autoplay",
		`{"kind":"freecell","deal":2,"dealer":"dotnet","cells":0,"autoplay":"off"}`:  "8x0",
		`{"kind":"freecell","position":"Foundations: …","cells":7,"autoplay":"off"}`: "8x7",
	} {
		testkit.Same(t, setup, testkit.Must(Puzzle{}.Rules(json.RawMessage(setup)))(t).Key(), key)
	}
	if r, err := (Puzzle{}).Rules(json.RawMessage(`{"variant":"of-a-later-release"}`)); err == nil {
		t.Errorf("an unknown variant opens as %v", r)
	}
}

const hopeless = `{"variant":"bakers-game-kings","columns":4,"cells":0}`

func TestHopelessRulesAreRefused(t *testing.T) {
	puzzletest.Refused(t, puzzletest.Refusal(t, Puzzle{}, hopeless), refusal.NoWinnableDeal, "as bakers-game-kings with 4 columns and 0 cells")
}

func TestSolveIntoAgreesWithReplay(t *testing.T) {
	for _, members := range everyFamily {
		s := start(t, `{"autoplay":"safe",`+members+`}`)
		moves := puzzletest.Solve(t, s, puzzle.Fast).Moves
		_, notation, _ := puzzle.Replay(s, moves)
		got := testkit.Must(s.SolveInto(t.Context(), puzzle.Fast, []byte("an earlier win")))(t)
		testkit.Same(t, members, got, WrittenSolution{puzzle.Winnable, len(moves), []byte(notation)})
	}
}

func TestTheSolversMovesAreChecked(t *testing.T) {
	s := dealOf(t, "classic", 1)
	moves := testkit.Must(solver.Solve(t.Context(), s.SolverPosition(), puzzle.Fast))(t).Moves
	if _, err := s.appendWin(nil, moves[:len(moves)-1]); err == nil {
		t.Error("moves that stop short pass for a win")
	}
	_, err := dealOf(t, "bakers-game", 1).appendWin(nil, moves)
	puzzletest.Refused(t, err, refusal.IllegalMove, "")
}
