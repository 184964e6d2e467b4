package freecell_test

import (
	"slices"
	"testing"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/freecell"
	"github.com/puzzled/puzzled/internal/puzzle/puzzletest"
	"github.com/puzzled/puzzled/internal/testkit"
)

func TestAdaptKeepsToAWinButNotToItsCells(t *testing.T) {
	_, start := puzzletest.Start(t, freecell.Puzzle{}, `{"deal": 1}`)
	// The second move only changes the cell, so the win has a loop.
	const opening = "1a ab"
	rest := puzzletest.Solve(t, puzzletest.Play(t, start, opening), puzzle.Short).Moves
	win := slices.Concat(testkit.Must(start.ReadNotation(opening))(t), rest)

	for notation, want := range map[string]int{"1a": len(rest), "1d": len(rest), "1d dc": len(rest), "1a 2b 3c 4d": 0} {
		s := puzzletest.Play(t, start, notation)
		adapted := s.(puzzle.Adapter).Adapt(start, win)
		end, _, err := puzzle.Replay(s, adapted)
		if len(adapted) != want || err != nil || end.Won() != (want > 0) {
			t.Errorf("after %s, got %d moves (%v), want a win in %d", notation, len(adapted), err, want)
		}
	}
	testkit.Same(t, "the moves from the start", len(start.(puzzle.Adapter).Adapt(start, win)), 1+len(rest))
	testkit.Same(t, "the moves of half a win", len(start.(puzzle.Adapter).Adapt(start, win[:20])), 0)
}
