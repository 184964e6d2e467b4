package solver_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/freecell"
	"github.com/puzzled/puzzled/internal/puzzle/freecell/solver"
	"github.com/puzzled/puzzled/internal/puzzle/freecell/solver/sample"
	"github.com/puzzled/puzzled/internal/puzzle/puzzletest"
	"github.com/puzzled/puzzled/internal/testkit"
)

var classic sample.Rules

// anyRules draws a variant, with any number of columns and cells if its deal
// allows that, and either autoplay.
func anyRules(random *rand.Rand) sample.Rules {
	variants := freecell.Variants()
	rules := sample.Rules{Variant: variants[random.IntN(len(variants))], Autoplay: random.IntN(2) == 1}
	if slices.Contains([]string{"classic", "relaxed", "bakers-game", "bakers-game-kings"}, rules.Variant) {
		rules.Columns, rules.Cells = 4+random.IntN(7), new(random.IntN(9))
	}
	return rules
}

func TestFastDecidesDeals(t *testing.T) {
	const deals = 2000
	work := 0
	for number := 1; number <= deals; number++ {
		solution := puzzletest.Solve(t, classic.Deal(number), puzzle.Fast)
		if solution.Verdict != puzzle.Winnable {
			t.Errorf("deal %d is %s", number, solution.Verdict)
		}
		work += solution.Work
	}
	if mean := work / deals; mean > 110 {
		t.Errorf("a deal takes %d positions; the weights have got worse", mean)
	}
}

func TestImpossibleDealsAreProvedLost(t *testing.T) {
	for i, number := range sample.Impossible {
		rules := sample.Rules{Autoplay: i%2 == 1}
		if got := puzzletest.Solve(t, rules.Deal(number), puzzle.Fast).Verdict; got != puzzle.Unwinnable {
			t.Errorf("deal %d is %s", number, got)
		}
		rules.Cells = new(5)
		if got := puzzletest.Solve(t, rules.Deal(number), puzzle.Fast).Verdict; got != puzzle.Winnable {
			t.Errorf("deal %d with five cells is %s", number, got)
		}
	}
}

// The file's verdicts come from complete searches by fc-solve.
func TestVerdictsAgreeWithFCSolve(t *testing.T) {
	for i, row := range puzzletest.Table(t, "../testdata/freecell-positions.jsonl") {
		var known struct {
			Position string
			Winnable bool
		}
		testkit.Check(t, json.Unmarshal([]byte(row[0]), &known))
		want := puzzle.Unwinnable
		if known.Winnable {
			want = puzzle.Winnable
		}
		for effort, autoplay := range map[puzzle.Effort]bool{puzzle.Fast: i%2 == 0, puzzle.Short: i%2 == 1} {
			state := sample.Rules{Autoplay: autoplay}.Read(known.Position)
			if got := puzzletest.Solve(t, state, effort).Verdict; got != want {
				t.Errorf("line %d, %s: got %s, want %s", i+1, effort, got, want)
			}
		}
	}
}

// Each row has a variant, and those of its deals 1 to 150 that fc-solve proves lost.
func TestVariantsAgreeWithFCSolve(t *testing.T) {
	for _, row := range puzzletest.Table(t, "../testdata/variant-verdicts.tsv") {
		for number := 1; number <= 150; number++ {
			want := puzzle.Winnable
			if slices.Contains(strings.Fields(row[1]), strconv.Itoa(number)) {
				want = puzzle.Unwinnable
			}
			deal := sample.Rules{Variant: row[0], Autoplay: number%2 == 1}.Deal(number)
			testkit.Same(t, fmt.Sprint(row[0], " ", number), puzzletest.Solve(t, deal, puzzle.Fast).Verdict, want)
		}
	}
}

// Each row has a deal, its cells, and a verdict that took fc-solve millions of
// positions. The winnable one is lost to a search that has all twins alike.
func TestHardDealsAgreeWithFCSolve(t *testing.T) {
	for _, row := range puzzletest.Table(t, "testdata/hard-deals.tsv") {
		number, cells := testkit.Must(strconv.Atoi(row[0]))(t), testkit.Must(strconv.Atoi(row[1]))(t)
		got := puzzletest.Solve(t, sample.Rules{Cells: &cells}.Deal(number), puzzle.Fast)
		testkit.Same(t, "deal "+row[0], got.Verdict, puzzle.Verdict(row[2]))
	}
}

// The known wins send the spades home from ace to king before any red card, so
// the twins have to lie just right.
func TestAWinThatNeedsTwinsToldApart(t *testing.T) {
	testkit.Same(t, "the verdict", puzzletest.Solve(t, classic.Deal(94717719), puzzle.Fast).Verdict, puzzle.Winnable)
}

func TestDecideKeepsToItsBudget(t *testing.T) {
	for _, number := range []int{1, sample.Impossible[0]} {
		position := classic.Deal(number).SolverPosition()
		full := testkit.Must(solver.Solve(t.Context(), position, puzzle.Fast))(t)
		for budget, want := range map[int]puzzle.Verdict{0: puzzle.Unknown, full.Positions - 1: puzzle.Unknown, full.Positions: full.Verdict} {
			verdict, positions, err := solver.Decide(t.Context(), position, budget)
			if verdict != want || positions != budget || err != nil {
				t.Errorf("deal %d within %d: %s after %d, %v; want %s", number, budget, verdict, positions, err, want)
			}
		}
	}
}

func TestShortIsShort(t *testing.T) {
	const deals = 50
	moves := 0
	for number := 1; number <= deals; number++ {
		moves += len(puzzletest.Solve(t, classic.Deal(number), puzzle.Short).Moves)
	}
	if mean := float64(moves) / deals; mean > 79 {
		t.Errorf("a win takes %.2f moves; the weights have got worse", mean)
	}
}

// The lengths are those that Paul and Helmert proved optimal.
func TestShortestProvesPublishedOptima(t *testing.T) {
	for number, want := range map[int]int{2: 73, 3: 70, 9: 81} {
		got := puzzletest.Solve(t, classic.Deal(number), puzzle.Shortest)
		if len(got.Moves) != want || !got.Optimal {
			t.Errorf("deal %d: %d moves, optimal %t; want a proof of %d", number, len(got.Moves), got.Optimal, want)
		}
	}
}

// The shortest win empties the third column, and moves the TH there, though it is
// in sequence. A beam only leaves out such a move once it can prove nothing.
func TestAWideBeamMakesUnlikelyMoves(t *testing.T) {
	const position = "Foundations: C-T D-8 H-8 S-7\n: KD KS QD QS QH JH JD JS TS 8S 9D 9H JC TH\n: TD\n: QC 9S\n: KH\n: KC"
	p := sample.Rules{Columns: 5, Cells: new(0)}.Read(position).SolverPosition()
	testkit.Same(t, "moves that do not go home", solver.TryBeam(&p, new(solver.Weights), 1000, 10), 3)
}

// Brute force cannot reach the middle of a real game, but what is left of a good
// win is a witness: no optimal win from there can be longer.
func TestNoWinBeatsAnOptimalOne(t *testing.T) {
	proofs, states := 0, 0
	for i, variant := range slices.Repeat(freecell.Variants(), 2) {
		state := sample.Rules{Variant: variant, Autoplay: i >= len(freecell.Variants())}.Deal(200 + i)
		win := puzzletest.Solve(t, state, puzzle.Short).Moves
		for len(win) > 0 {
			state, win = sample.Play(state, win[0]), win[1:]
			got := puzzletest.Solve(t, state, puzzle.Short)
			if states++; got.Optimal {
				proofs++
				if len(got.Moves) > len(win) {
					t.Fatalf("%d moves are called optimal, but %d win, from\n%s", len(got.Moves), len(win), state.Position())
				}
			}
		}
	}
	if proofs < states/2 {
		t.Errorf("only %d of %d wins were proved optimal", proofs, states)
	}
}

func TestMoreEffortNeverDoesWorse(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 96 {
		rules := anyRules(random)
		state := sample.Wander(rules.Deal(100+i), random.IntN(12), random)
		fast, short := puzzletest.Solve(t, state, puzzle.Fast), puzzletest.Solve(t, state, puzzle.Short)
		if short.Verdict != fast.Verdict || len(short.Moves) > len(fast.Moves) {
			t.Errorf("%s: fast is %s in %d, short %s in %d, from\n%s",
				state.Rules().Key(), fast.Verdict, len(fast.Moves), short.Verdict, len(short.Moves), state.Position())
		}
	}
}

// No game leads to such columns, but a position that is typed in can have them.
func TestColumnsOfAnyHeight(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	won := 0
	for i := range 32 {
		rules := sample.Rules{Columns: 8, Cells: new(8 - i%3), Autoplay: i%2 == 1}
		state := scatter(rules, [4]int{}, 1+i%8, 0, random)
		if puzzletest.Solve(t, state, puzzle.Short).Verdict == puzzle.Winnable {
			won++
		}
	}
	if won < 24 {
		t.Errorf("only %d of 32 were won", won)
	}
}

func TestWonPosition(t *testing.T) {
	for _, effort := range []puzzle.Effort{puzzle.Fast, puzzle.Short, puzzle.Shortest} {
		for _, autoplay := range []bool{false, true} {
			got, err := solver.Solve(t.Context(), solver.Position{ColumnCount: 8, Foundations: [4]int{13, 13, 13, 13}, Autoplay: autoplay}, effort)
			if err != nil || got.Verdict != puzzle.Winnable || len(got.Moves) > 0 || !got.Optimal {
				t.Errorf("%s, autoplay %t: got %+v, %v", effort, autoplay, got, err)
			}
		}
	}
}

// Searches share their memory through pools, and must not see each other in it.
func TestAnswersDoNotDependOnOtherSearches(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	var positions []solver.Position
	for i := range 24 {
		positions = append(positions, sample.Wander(anyRules(random).Deal(300+i), i/2, random).SolverPosition())
	}
	answer := func(i int) solver.Result {
		result, err := solver.Solve(t.Context(), positions[i], puzzle.Short)
		if err != nil {
			t.Error(err)
		}
		return result
	}
	want := make([]solver.Result, len(positions))
	for i := range want {
		emptyPools()
		want[i] = answer(i)
	}
	var group sync.WaitGroup
	for range 3 {
		order := random.Perm(len(positions))
		group.Go(func() {
			for _, i := range order {
				if diff := cmp.Diff(want[i], answer(i)); diff != "" {
					t.Errorf("position %d (-fresh +reused):\n%s", i, diff)
				}
			}
		})
	}
	group.Wait()
}

// emptyPools relies on a sync.Pool lasting for two collections.
func emptyPools() {
	runtime.GC()
	runtime.GC()
}

// A countdown is a context that ends once it has been asked so many times.
type countdown struct {
	context.Context
	left int
}

func (c *countdown) Err() error {
	if c.left--; c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestStopsWhenCancelled(t *testing.T) {
	for _, c := range []struct {
		name       string
		deal, asks int
		effort     puzzle.Effort
	}{
		{"before it starts", 1, 0, puzzle.Fast},
		{"in a proof", 11982, 20, puzzle.Fast},
		{"in a beam", 1, 100, puzzle.Shortest},
	} {
		ctx := &countdown{t.Context(), c.asks}
		_, err := solver.Solve(ctx, classic.Deal(c.deal).SolverPosition(), c.effort)
		if !errors.Is(err, context.Canceled) || ctx.left != -1 {
			t.Errorf("%s: got %v, after asking %d more times", c.name, err, -1-ctx.left)
		}
	}
}

func TestMemory(t *testing.T) {
	memory := func() (m runtime.MemStats) {
		runtime.ReadMemStats(&m)
		return m
	}
	easy, beyondBudget := classic.Deal(1).SolverPosition(), sample.Rules{Cells: new(2)}.Deal(982).SolverPosition()
	emptyPools()
	idle := memory().HeapAlloc
	for _, c := range []struct {
		position  solver.Position
		effort    puzzle.Effort
		want      puzzle.Verdict
		mebibytes uint64
	}{
		{easy, puzzle.Fast, puzzle.Winnable, 1},
		{easy, puzzle.Short, puzzle.Winnable, 4},
		{easy, puzzle.Shortest, puzzle.Winnable, 256}, // which takes the widest beam,
		{beyondBudget, puzzle.Short, puzzle.Unknown, 64},
	} {
		emptyPools()
		before := memory().TotalAlloc
		got, err := solver.Solve(t.Context(), c.position, c.effort)
		if used := memory().TotalAlloc - before; err != nil || got.Verdict != c.want || used > c.mebibytes<<20 {
			t.Errorf("%s: %s, %v, in %d bytes; want %s within %d MiB", c.effort, got.Verdict, err, used, c.want, c.mebibytes)
		}
	}

	for range 3 {
		if _, err := solver.Solve(t.Context(), easy, puzzle.Fast); err != nil {
			t.Fatal(err)
		}
		runtime.GC()
	}
	if held := memory().HeapAlloc; held > idle+4<<20 {
		t.Errorf("small searches keep %d bytes of a large one alive", held-idle)
	}
}

func BenchmarkSolve(b *testing.B) {
	var positions []solver.Position
	for number := 1; number <= 1000; number++ {
		positions = append(positions, classic.Deal(number).SolverPosition())
	}
	for _, effort := range []puzzle.Effort{puzzle.Fast, puzzle.Short} {
		b.Run(string(effort), func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if _, err := solver.Solve(b.Context(), positions[i%len(positions)], effort); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
