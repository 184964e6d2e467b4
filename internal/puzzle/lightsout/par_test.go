package lightsout

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/puzzletest"
	"github.com/puzzled/puzzled/internal/refusal"
)

func reach(z size) int {
	c := newChaser(z)
	longest := c.longest(c.classes(), math.MaxInt64)
	return longest.count()
}

func parSetup(z size, par, seed int) string {
	return fmt.Sprintf(`{"rows":%d,"cols":%d,"par":%d,"seed":%d}`, z.rows, z.cols, par, seed)
}

func startAtPar(t *testing.T, z size, par, seed int) *state {
	t.Helper()
	s := start(t, parSetup(z, par, seed))
	if got := len(puzzletest.Solve(t, s, puzzle.Fast).Moves); got != par {
		t.Fatalf("%s takes %d presses", parSetup(z, par, seed), got)
	}
	return s
}

func TestEveryParOnTheClassicBoard(t *testing.T) {
	for par := 1; par <= 15; par++ {
		boards := map[state]bool{}
		for seed := range 50 {
			boards[*startAtPar(t, size{5, 5}, par, seed)] = true
		}
		if len(boards) < 20 {
			t.Errorf("50 seeds give only %d boards of par %d", len(boards), par)
		}
	}
}

// The digest stands for released boards of every size: it must never change.
func TestScramblesOfEverySize(t *testing.T) {
	digest := sha256.New()
	for z := range everySize() {
		seeded := start(t, fmt.Sprintf(`{"rows":%d,"cols":%d,"seed":3}`, z.rows, z.cols))
		if seeded.Won() || puzzletest.Solve(t, seeded, puzzle.Fast).Verdict != puzzle.Winnable {
			t.Fatalf("the scramble %s is dark or unwinnable", oneLine(seeded))
		}
		c := newChaser(z)
		firstRecord := c.longest(c.classes(), 1)
		high := firstRecord.count()
		fmt.Fprint(digest, seeded.Position(), startAtPar(t, z, (high+1)/2, 4).Position(), startAtPar(t, z, high, 5).Position())
	}
	if got := fmt.Sprintf("%x", digest.Sum(nil)[:8]); got != "8689b4269e1c8129" {
		t.Errorf("boards have changed: their digest is %s", got)
	}
}

func TestReachIsTheTrueMaximumOnSmallBoards(t *testing.T) {
	for z := range everySize() {
		if z.rows*z.cols > 20 {
			continue
		}
		if got, want := reach(z), int(slices.Max(distances(rules{z, standard}))); got != want || ceiling(newChaser(z).classes()) != want {
			t.Errorf("%v: par goes up to %d, but the hardest board takes %d presses", z, got, want)
		}
	}
}

func TestReachMeetsTheCeilingOnAllButTheListedSizes(t *testing.T) {
	var open []string
	for z := range everySize() {
		if z.rows <= z.cols && reach(z) != ceiling(newChaser(z).classes()) {
			open = append(open, fmt.Sprintf("%dx%d", z.rows, z.cols))
		}
	}
	const want = "6x8 6x26 8x20 9x9 9x29 10x30 13x17 14x16 15x23 16x16 17x27 19x19 20x26 23x23 29x29 30x30 30x32 32x32"
	if got := strings.Join(open, " "); got != want {
		t.Errorf("the highest par is unproved on %s", got)
	}
}

func TestRecords(t *testing.T) {
	for line := range strings.Lines(records) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		var z size
		var par int
		if _, err := fmt.Sscanf(line, "%dx%d %d", &z.rows, &z.cols, &par); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		startAtPar(t, z, par, 0)
		startAtPar(t, size{z.cols, z.rows}, par, 0)
	}
}

func TestParOutOfReach(t *testing.T) {
	for setup, words := range map[string]string{
		`{"par":16}`:               "No 5×5 board needs 16 presses; ask for a par from 1 to 15",
		`{"par":0}`:                "from 1 to 15",
		`{"par":-1,"size":4}`:      "from 1 to 7",
		`{"par":9007199254740991}`: "from 1 to 15",
		`{"par":10,"size":3}`:      "from 1 to 9",
		`{"par":38,"size":9}`:      "No 9×9 board that needs 38 presses is known; ask for a par from 1 to 37",
	} {
		_, err := Puzzle{}.Start(t.Context(), json.RawMessage(setup), 0)
		puzzletest.Refused(t, err, refusal.ParOutOfReach, words)
	}
}

func TestParWithNoSeedFollowsTheEntropy(t *testing.T) {
	setups := map[string]bool{}
	for entropy := range uint64(10) {
		opening, err := Puzzle{}.Start(t.Context(), json.RawMessage(`{"par":8}`), entropy)
		if err != nil {
			t.Fatal(err)
		}
		setups[string(opening.Setup)] = true
	}
	if len(setups) != 10 {
		t.Errorf("ten draws give %d setups", len(setups))
	}
}

func TestDailyBoardsGetHarderThroughTheWeek(t *testing.T) {
	monday := time.Date(2027, time.January, 4, 0, 0, 0, 0, time.UTC)
	boards := map[state]bool{}
	for day := range 140 {
		s := start(t, `{"daily":"`+monday.AddDate(0, 0, day).Format(time.DateOnly)+`"}`)
		if got, want := len(puzzletest.Solve(t, s, puzzle.Fast).Moves), []int{5, 7, 9, 10, 12, 14, 16}[day%7]; got != want || boards[*s] {
			t.Errorf("day %d has par %d, want a new board of par %d", day, got, want)
		}
		boards[*s] = true
	}
}
