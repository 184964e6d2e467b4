package freecell

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/puzzled/puzzled/internal/puzzle/puzzletest"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/dice"
)

// unordered names a position, the order of its cells and columns aside.
func unordered(s puzzle.State) string {
	lines := strings.Split(s.Position(), "\n")
	cells := strings.Fields(lines[1])
	slices.Sort(cells)
	slices.Sort(lines[2:])
	return fmt.Sprint(lines[0], cells, lines[2:])
}

// stuckByDefinition builds the graph of reachable positions with Moves and Play,
// and looks for a way back from each. It assumes nothing about which moves can
// be taken back.
func stuckByDefinition(s puzzle.State) puzzle.StuckReason {
	if len(s.Moves()) == 0 && !s.Won() {
		return puzzle.NoMoves
	}
	states, index := []puzzle.State{s}, map[string]int{unordered(s): 0}
	sources := map[int][]int{}
	for i := 0; i < len(states); i++ {
		if len(states) > maxLoop || states[i].Won() {
			return ""
		}
		for _, move := range states[i].Moves() {
			step, _ := states[i].Play(move)
			name := unordered(step.State)
			if _, ok := index[name]; !ok {
				index[name], states = len(states), append(states, step.State)
			}
			sources[index[name]] = append(sources[index[name]], i)
		}
	}
	leadBack := []int{0}
	for i := 0; i < len(leadBack); i++ {
		for _, source := range sources[leadBack[i]] {
			if !slices.Contains(leadBack, source) {
				leadBack = append(leadBack, source)
			}
		}
	}
	if len(leadBack) < len(states) {
		return ""
	}
	return puzzle.OnlyLoops
}

func TestStuckAgreesWithItsDefinition(t *testing.T) {
	for _, name := range []string{"classic", "relaxed", "super-challenge", "relaxed-seahaven"} {
		d, seen, v := dice.New(1), map[puzzle.StuckReason]int{}, variantNamed(name)
		for deal := range 60 {
			series := Series{Microsoft, v, v.rules}
			series.rules.cellCount, series.rules.autoplay = deal%4, deal%5 == 0
			if v.rules.kingsOnly {
				// Short columns are emptied often.
				series.variant, series.rules.columnCount = classic, maxColumns
			}
			for s := range wander(series.deal(int64(1+deal)), 40, d) {
				want := stuckByDefinition(s)
				if got := s.Stuck(); got != want {
					t.Fatalf("%s: %sis stuck %q, want %q", name, s.Position(), got, want)
				}
				if seen[want]++; want != "" {
					break
				}
			}
		}
		if seen[puzzle.NoMoves] < 10 || seen[puzzle.OnlyLoops] < 10 && !v.rules.bySuit {
			t.Errorf("%s: careless play got stuck too seldom to tell: %v", name, seen)
		}
	}
}

// The only move puts the 5♥ on the 6♥, and it cannot come back.
func TestEmptyingAColumnForGoodIsNoLoop(t *testing.T) {
	position := "Foundations: H-3 C-K D-K S-9\n: 5H\n: 4H 8H 6H\n: 7H QH TH KH 9H\n: TS JH QS KS JS"
	s := start(t, puzzletest.At(position, `"variant":"bakers-game-kings","cells":0,"columns":4`))
	if got := s.Stuck(); got != "" || len(s.Moves()) != 1 || puzzletest.Play(t, s, "12").Stuck() != puzzle.NoMoves {
		t.Errorf("stuck is %q, with the moves %v", got, s.Moves())
	}
}
