package puzzletest

import (
	"testing"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/testkit"
)

// BenchmarkRequest measures what a server asks of a puzzle for one move, over
// the moves of a win.
func (sub Subject) BenchmarkRequest(b *testing.B) {
	filled, s := Start(b, sub.Puzzle, sub.allSetups()[0])
	moves := Solve(b, s, puzzle.Fast).Moves
	positions := make([]string, len(moves))
	for i := range moves {
		positions[i] = s.Position()
		s, _, _ = puzzle.Replay(s, moves[i:i+1])
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i = (i + 1) % len(moves) {
		opened, err := Open(sub.Puzzle, filled, positions[i])
		if err != nil {
			b.Fatal(err)
		}
		step, err := opened.Play(moves[i])
		if err != nil {
			b.Fatal(err)
		}
		next := step.State
		_, _, _, _, _ = next.Won(), next.Stuck(), next.Moves(), next.Board(), next.Position()
		if finisher, ok := next.(puzzle.Finisher); ok {
			finisher.Finish()
		}
	}
}

// BenchmarkSolve measures a solve, and what one unit of its Work costs. Budgets
// count work, so that should be much the same for every puzzle.
func BenchmarkSolve(b *testing.B, s puzzle.State) {
	work := 0
	for b.Loop() {
		work += testkit.Must(s.Solve(b.Context(), puzzle.Fast))(b).Work
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(work), "ns/work")
}
