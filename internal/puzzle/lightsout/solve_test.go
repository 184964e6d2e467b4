package lightsout

import (
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"testing"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/dice"
	"github.com/puzzled/puzzled/internal/puzzle/puzzletest"
	"github.com/puzzled/puzzled/internal/testkit"
)

func everySize() iter.Seq[size] {
	return func(yield func(size) bool) {
		for i := range maxSide * maxSide {
			if !yield(size{1 + i/maxSide, 1 + i%maxSide}) {
				return
			}
		}
	}
}

// Each row has a side, and the fewest presses for that square with all lights on.
func TestParOfFullBoards(t *testing.T) {
	for _, row := range puzzletest.Table(t, "testdata/lights-out-par.tsv") {
		solution := puzzletest.Solve(t, start(t, `{"size":`+row[0]+`}`), puzzle.Fast)
		if got := strconv.Itoa(len(solution.Moves)); got != row[1] {
			t.Errorf("size %s takes %s presses, want %s", row[0], got, row[1])
		}
	}
}

// everyVariant yields all rules but the standard ones, on boards up to a number
// of cells with two states and with three.
func everyVariant(mostWithTwo, mostWithThree int) iter.Seq[rules] {
	return func(yield func(rules) bool) {
		for _, pattern := range patternParam.Choices {
			for _, v := range []variant{{pattern, false, 2}, {pattern, true, 2}, {pattern, false, 3}, {pattern, true, 3}} {
				for z := range everySize() {
					fits := max(z.rows, z.cols) <= maxVariantSide && z.rows*z.cols <= []int{2: mostWithTwo, 3: mostWithThree}[v.states]
					if v != standard && fits && !yield(rules{z, v}) {
						return
					}
				}
			}
		}
	}
}

// numbered is the board whose levels, in reading order, are a number's digits from
// the lowest.
func numbered(r rules, number int) *state {
	s := &state{rules: r}
	for cell := range r.rows * r.cols {
		for range number % r.states {
			s.advance(Move{cell / r.cols, cell % r.cols})
		}
		number /= r.states
	}
	return s
}

// distances gives the fewest presses for every numbered board of small rules, or
// -1, by a breadth-first search back from the dark board that knows only Play.
func distances(r rules) []int8 {
	places := []int{1} // what a level is worth in each cell
	for cell := range r.rows * r.cols {
		places = append(places, places[cell]*r.states)
	}
	var switches [][]int
	lit := numbered(r, 1)
	for _, move := range lit.Moves() {
		step, _ := lit.Play(move)
		var switched []int
		for _, light := range step.Effects[0].(Effect).Toggled {
			switched = append(switched, places[light.Row*r.cols+light.Col])
		}
		switches = append(switches, switched)
	}
	known := slices.Repeat([]int8{-1}, places[len(places)-1])
	known[0] = 0
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		for _, switched := range switches {
			before := queue[0]
			for _, place := range switched {
				switch {
				case r.states == 2:
					before ^= place
				case before/place%3 == 0:
					before += 2 * place
				default:
					before -= place
				}
			}
			if known[before] < 0 {
				known[before] = known[queue[0]] + 1
				queue = append(queue, before)
			}
		}
	}
	return known
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	check := func(r rules, boards int) {
		known := distances(r)
		// The stride is a multiple of neither 2 nor 3, so every digit varies.
		for board, stride := 0, 1+len(known)/boards/6*6; board < len(known); board += stride {
			s := numbered(r, board)
			solution, got := puzzletest.Solve(t, s, puzzle.Fast), -1
			if solution.Optimal {
				got = len(solution.Moves)
			}
			if got != int(known[board]) {
				t.Fatalf("%v: %s takes %d presses, want %d", r, oneLine(s), got, known[board])
			}
		}
	}
	for z := range everySize() {
		if z.rows*z.cols <= 12 || z == (size{4, 4}) || z == (size{3, 5}) {
			check(rules{z, standard}, 1<<16)
		}
	}
	for r := range everyVariant(16, 10) {
		check(r, 64)
	}
}

func TestParOfFullVariantBoards(t *testing.T) {
	for setup, want := range map[string]int{`{"pattern":"x"}`: 11, `{"pattern":"knight"}`: 17, `{"wrap":true}`: 5, `{"states":3}`: 18} {
		s := start(t, setup)
		solution := puzzletest.Solve(t, s, puzzle.Fast)
		testkit.Same(t, setup, []any{len(solution.Moves), solution.Optimal, s.Exact()}, []any{want, true, true})
	}
}

// The two solvers share no code, and between them cover cells beyond a word's 64.
func TestEliminationAgreesWithChasing(t *testing.T) {
	for z := range everySize() {
		if max(z.rows, z.cols) > maxVariantSide {
			continue
		}
		s := rules{z, standard}.scramble(dice.New(1))
		y := newSystem(s.rules)
		presses, _ := y.solve(s)
		best, _, _ := y.shortest(t.Context(), presses, exactTries)
		testkit.Same(t, fmt.Sprint(z), best.sum(), len(s.solveByChasing().Moves))
	}
}

// inexact are the rules whose boards have too many solutions to try.
var inexact = []rules{
	{size{10, 10}, variant{diagonal, true, 3}},
	{size{9, 9}, variant{knight, true, 2}},
	{size{9, 9}, variant{knight, true, 3}},
	{size{10, 10}, variant{knight, true, 3}},
}

func TestEveryVariantScrambleIsWon(t *testing.T) {
	for r := range everyVariant(100, 100) {
		s := r.scramble(dice.New(2))
		solution := puzzletest.Solve(t, s, puzzle.Fast)
		exact := !slices.Contains(inexact, r)
		if s.Won() || solution.Verdict != puzzle.Winnable || solution.Optimal != exact || r.Exact() != exact {
			t.Errorf("%v: exact is %t, and %s is solved as %+v", r, r.Exact(), oneLine(s), solution)
		}
	}
}

func TestShortWinsAreFoundUnderInexactRules(t *testing.T) {
	for _, r := range inexact {
		// The last cells are free ones, which elimination alone never presses.
		presses := []Move{{0, 0}, {r.rows - 1, r.cols - 3}, {r.rows - 1, r.cols - 2}, {r.rows - 1, r.cols - 1}}
		solution := puzzletest.Solve(t, r.clearedBy(presses), puzzle.Fast)
		testkit.Same(t, fmt.Sprint(r), []any{len(solution.Moves), solution.Optimal}, []any{len(presses), true})
	}
}

func TestABudgetNeverProvesALongerWin(t *testing.T) {
	y, d, unproved := newSystem(rules{size{5, 5}, variant{plus, true, 2}}), dice.New(3), 0
	for range 200 {
		presses, _ := y.solve(y.scramble(d))
		truth, _, _ := y.shortest(t.Context(), presses, exactTries)
		for budget := 1; budget < 256; budget *= 2 {
			best, proved, tries := y.shortest(t.Context(), presses, budget)
			if proved && best.sum() != truth.sum() || tries > budget {
				t.Fatalf("%d tries of %d give %d presses, proved %t; the fewest are %d", tries, budget, best.sum(), proved, truth.sum())
			}
			if !proved {
				unproved++
			}
		}
	}
	if unproved == 0 {
		t.Error("every budget was enough")
	}
}

func TestEffortBuysAProof(t *testing.T) {
	s := inexact[1].scramble(dice.New(3))
	last := puzzletest.Solve(t, s, puzzle.Fast)
	for _, effort := range []puzzle.Effort{puzzle.Short, puzzle.Shortest} {
		next := puzzletest.Solve(t, s, effort)
		if last.Optimal || next.Optimal != (effort == puzzle.Shortest) || len(next.Moves) > len(last.Moves) || next.Work <= last.Work {
			t.Errorf("%s gives %+v, after %+v", effort, next, last)
		}
		last = next
	}
}

func TestLongWorkStopsWhenItIsCancelled(t *testing.T) {
	puzzletest.StopsMidway(t, func(ctx context.Context) error {
		_, err := inexact[0].scramble(dice.New(4)).Solve(ctx, puzzle.Shortest)
		return err
	})
	puzzletest.StopsMidway(t, func(ctx context.Context) error {
		_, err := Puzzle{}.Start(ctx, json.RawMessage(`{"states":3,"par":99}`), 1)
		return err
	})
}

func TestNoSizeHasTooManyQuietPatternsToTry(t *testing.T) {
	for z := range everySize() {
		if n := len(newChaser(z).quiet); n > 20 {
			t.Errorf("%v has 2^%d quiet patterns", z, n)
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, setup := range []string{
		`{"size":5}`, `{"size":19}`, `{"size":31}`, `{"size":32}`,
		`{"states":3}`, `{"size":10,"states":3,"seed":1}`, `{"rows":8,"cols":10,"wrap":true,"states":3,"seed":1}`,
	} {
		b.Run(setup, func(b *testing.B) { puzzletest.BenchmarkSolve(b, start(b, setup)) })
	}
}
