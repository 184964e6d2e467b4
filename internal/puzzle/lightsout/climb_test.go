package lightsout

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/dice"
	"github.com/puzzled/puzzled/internal/puzzle/puzzletest"
	"github.com/puzzled/puzzled/internal/refusal"
	"github.com/puzzled/puzzled/internal/testkit"
)

func scrambleAtPar(t *testing.T, r rules, par int, seed uint64) *state {
	t.Helper()
	s := testkit.Must(r.scrambleToPar(t.Context(), dice.New(seed), int64(par)))(t)
	if got := len(puzzletest.Solve(t, s, puzzle.Fast).Moves); got != par {
		t.Fatalf("%v, seed %d: %s takes %d presses, want %d", r, seed, oneLine(s), got, par)
	}
	return s
}

// highestPar asks for too much, and reads the refusal.
func highestPar(t *testing.T, r rules) (highest int, proved bool) {
	t.Helper()
	_, err := r.scrambleToPar(t.Context(), dice.New(1), 1<<40)
	facts := puzzletest.Refused(t, err, refusal.ParOutOfReach, "ask for a par from 1 to").Params
	return facts["max"].(int), facts["proved"].(bool)
}

func TestAVariantsParGoesUpToItsHardestSmallBoard(t *testing.T) {
	for r := range everyVariant(16, 9) {
		if r.rows > r.cols {
			continue
		}
		highest, _ := highestPar(t, r)
		if hardest := int(slices.Max(distances(r))); highest != hardest || newSystem(r).ceiling() < hardest {
			t.Errorf("%v: par goes up to %d, with a ceiling of %d, and the hardest board takes %d presses", r, highest, newSystem(r).ceiling(), hardest)
		}
		scrambleAtPar(t, r, highest, 7)
	}
}

func TestEveryParOfTheNamedVariants(t *testing.T) {
	for _, c := range []struct {
		rules
		highest int
		proved  bool
	}{
		{rules{size{5, 5}, variant{diagonal, false, 2}}, 13, true},
		{rules{size{5, 5}, variant{knight, false, 2}}, 25, true},
		{rules{size{4, 4}, variant{plus, true, 2}}, 16, true},
		{rules{size{5, 5}, variant{plus, true, 2}}, 8, false},
		{rules{size{5, 5}, variant{plus, false, 3}}, 23, false},
	} {
		highest, proved := highestPar(t, c.rules)
		testkit.Same(t, fmt.Sprint(c.rules), []any{highest, proved}, []any{c.highest, c.proved})
		for par := 1; par <= highest; par++ {
			scrambleAtPar(t, c.rules, par, uint64(par))
		}
		boards := map[state]bool{}
		for seed := range uint64(30) {
			boards[*scrambleAtPar(t, c.rules, 6, seed)] = true
		}
		if len(boards) < 28 {
			t.Errorf("%v: 30 seeds give only %d boards of par 6", c.rules, len(boards))
		}
	}
}

// The digest stands for released boards of every variant: it must never change.
func TestScramblesOfEveryVariant(t *testing.T) {
	digest := sha256.New()
	for r := range everyVariant(100, 100) {
		fmt.Fprint(digest, r.scramble(dice.New(3)).Position())
		if r.Exact() {
			fmt.Fprint(digest, scrambleAtPar(t, r, 1+r.rows*r.cols/8, 4).Position())
		}
	}
	// Here some seeds fall short, and take the fixed climb's presses.
	r, short := rules{size{2, 5}, variant{plus, false, 3}}, 0
	for seed := range uint64(3) {
		fmt.Fprint(digest, scrambleAtPar(t, r, 10, seed).Position())
		if testkit.Must(newSystem(r).climb(t.Context(), dice.New(seed), 10))(t).sum() < 10 {
			short++
		}
	}
	if short == 0 {
		t.Error("no seed needs the fixed climb")
	}
	testkit.Same(t, "digest", fmt.Sprintf("%x", digest.Sum(nil)[:8]), "54cb14806210d7a2")
}

func TestParIsRefusedWhereItCannotBeProved(t *testing.T) {
	for _, r := range inexact {
		_, err := r.scrambleToPar(t.Context(), dice.New(1), 3)
		puzzletest.Refused(t, err, refusal.ParOutOfReach, "leave out par")
	}
	puzzletest.Refused(t, puzzletest.Refusal(t, Puzzle{}, `{"par":0,"pattern":"x"}`), refusal.ParOutOfReach, "at least one press; ask for a par from 1 to 13")
}
