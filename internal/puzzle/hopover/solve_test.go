package hopover

import (
	"context"
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/dice"
	"github.com/puzzled/puzzled/internal/puzzle/puzzletest"
	"github.com/puzzled/puzzled/internal/testkit"
)

// distances holds the fewest moves to a win, or -1, found with no pruning.
type distances map[state]int

func (known distances) from(s state) int {
	if distance, ok := known[s]; ok {
		return distance
	}
	distance := -1
	if s.Won() {
		distance = 0
	}
	for _, move := range s.Moves() {
		if rest := known.from(s.after(move.(Move).Square)); rest >= 0 && (distance < 0 || rest+1 < distance) {
			distance = rest + 1
		}
	}
	known[s] = distance
	return distance
}

// Each row has the two flocks, the fewest moves, and how many positions can be
// reached, won and stuck in, by another program's breadth-first search.
func TestCountsOfPositions(t *testing.T) {
	for _, row := range puzzletest.Table(t, "testdata/hop-over.tsv") {
		for _, rules := range []string{relaxed, classic} {
			s := start(t, fmt.Sprintf(`{"pink":%s,"blue":%s,"rules":%q}`, row[0], row[1], rules))
			reached, winnable, stuck := distances{}, 0, 0
			reached.from(s)
			for position, distance := range reached {
				if distance >= 0 {
					winnable++
				}
				if position.Stuck() == puzzle.NoMoves {
					stuck++
				}
			}
			got := []int{len(puzzletest.Solve(t, s, puzzle.Fast).Moves), len(reached), winnable, stuck}
			if fmt.Sprint(got) != fmt.Sprint(row[2:]) {
				t.Errorf("%s rules: got %v, want %v", rules, got, row)
			}
		}
	}
}

// everyPosition lists the positions of a length, reachable from a start or not.
func everyPosition(r rules, length int) (all []state) {
	for birds := range flock(length) {
		if bits.OnesCount32(birds) != length-int(r.gaps) {
			continue
		}
		for pink := (birds - 1) & birds; pink != 0; pink = (pink - 1) & birds {
			all = append(all, state{pink, birds &^ pink, r})
		}
	}
	return all
}

func everyRules() (all []rules) {
	for gaps := uint8(1); gaps <= maxGaps; gaps++ {
		all = append(all, rules{false, gaps}, rules{true, gaps})
	}
	return all
}

func checkDistance(t *testing.T, known distances, s state) {
	t.Helper()
	solution, got := puzzletest.Solve(t, s, puzzle.Fast), -1
	if solution.Verdict == puzzle.Winnable {
		got = len(solution.Moves)
	}
	if want := known.from(s); got != want || s.canBeWon() != (want >= 0) {
		t.Fatalf("%s, classic %t: the distance is %d, want %d", s.Position(), s.classic, got, want)
	}
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	for _, r := range everyRules() {
		known := distances{}
		for length := 2 + int(r.gaps); length <= []int{1: 13, 2: 11, 3: 10}[r.gaps]; length++ {
			for _, s := range everyPosition(r, length) {
				checkDistance(t, known, s)
			}
		}
	}
}

func TestSolveAgreesWithBruteForceInLongerGames(t *testing.T) {
	d := dice.New(1)
	for _, r := range everyRules() {
		known := distances{}
		for range 8 {
			for s := r.lineUp(6, 5); len(s.Moves()) > 0; {
				checkDistance(t, known, s)
				s = s.after(s.Moves()[d.Below(len(s.Moves()))].(Move).Square)
			}
		}
	}
}

func TestParFollowsTheFormulas(t *testing.T) {
	for _, r := range everyRules() {
		for n := 2; n <= maxBirds; n++ {
			g := int(r.gaps)
			want := n * (n + g + 1)
			if r.classic {
				want = n*n + 2*n*g
			}
			solution := puzzletest.Solve(t, r.lineUp(n, n), puzzle.Fast)
			if len(solution.Moves) != want || solution.Work > 1_500_000 {
				t.Errorf("%+v, %d a side: %d moves for %d work, want %d moves", r, n, len(solution.Moves), solution.Work, want)
			}
		}
	}
}

func TestALongSolveStopsWhenItIsCancelled(t *testing.T) {
	puzzletest.StopsMidway(t, func(ctx context.Context) error {
		_, err := rules{gaps: maxGaps}.lineUp(maxBirds, maxBirds).Solve(ctx, puzzle.Fast)
		return err
	})
}

// A move has no destination, so no bird may ever have two.
func TestMovesAreJustThoseThatTheRulesDescribe(t *testing.T) {
	forward := []string{"P_ _P", "_B B_", "PB_ _BP", "_PB BP_", "PP_ _PP", "_BB BB_"}
	for _, r := range everyRules() {
		for _, s := range everyPosition(r, 8) {
			var got, want []string
			for _, move := range s.Moves() {
				got = append(got, testkit.Must(s.Play(move))(t).State.Position())
			}
			text := s.Position()
			for i, rule := range forward {
				before, after, _ := strings.Cut(rule, " ")
				for at := range text {
					if rest, ok := strings.CutPrefix(text[at:], before); ok && (i < 4 || !r.classic) {
						want = append(want, text[:at]+after+rest)
					}
				}
			}
			if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
				t.Fatalf("%s, classic %t, leads to %v, want %v", text, r.classic, got, want)
			}
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, r := range everyRules() {
		b.Run(r.Key(), func(b *testing.B) { puzzletest.BenchmarkSolve(b, r.lineUp(maxBirds, maxBirds)) })
	}
}
