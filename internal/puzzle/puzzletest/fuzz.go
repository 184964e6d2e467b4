package puzzletest

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/refusal"
)

// FuzzPosition checks that any text is either refused clearly or gives a sound
// state, and that Open accepts nothing but the plain form.
func (sub Subject) FuzzPosition(f *testing.F, seeds ...string) {
	for _, setup := range sub.allSetups() {
		_, s := Start(f, sub.Puzzle, setup)
		seeds = append(seeds, s.Position(), messy(s.Position()))
	}
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := Open(sub.Puzzle, sub.Puzzle.About().DefaultSetup, text); err == nil && s.Position() != text {
			t.Fatalf("opened as %q", s.Position())
		}
		opening, err := sub.Puzzle.Start(t.Context(), json.RawMessage(At(text)), 1)
		if err != nil {
			checkWording(t, Refused(t, err, refusal.InvalidPosition, ""))
			return
		}
		for _, warning := range opening.Warnings {
			if !refusal.IsSentence(warning) {
				t.Fatalf("the warning is not a sentence: %s", warning)
			}
		}
		filled, s := opening.Setup, opening.State
		if opened, err := Open(sub.Puzzle, filled, s.Position()); err != nil || opened.Position() != s.Position() {
			t.Fatalf("read as %q, which does not open: %v", s.Position(), err)
		}
		for _, move := range s.Moves() {
			sub.checkMove(t, s, move)
		}
	})
}

// FuzzNotation checks that any text is either refused clearly or gives moves
// that are made or refused.
func (sub Subject) FuzzNotation(f *testing.F, seeds ...string) {
	_, start := Start(f, sub.Puzzle, sub.allSetups()[0])
	_, solution, _ := puzzle.Replay(start, Solve(f, start, puzzle.Fast).Moves)
	for _, seed := range append(seeds, solution, messy(solution)) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		moves, err := start.ReadNotation(text)
		if err != nil {
			checkWording(t, Refused(t, err, refusal.InvalidRequest, "on line"))
		}
		s := start
		for _, move := range moves {
			if step, err := s.Play(move); err == nil {
				s = sub.checkMove(t, s, step.Move)
			} else if !s.Won() {
				checkWording(t, Refused(t, err, refusal.IllegalMove, ""))
			}
		}
	})
}

// checkWording makes sure that a user's text cannot flood or garble a refusal.
func checkWording(t T, refused refusal.Error) {
	if len(refused.Detail) > 600 || strings.ContainsFunc(refused.Detail, unicode.IsControl) {
		t.Fatalf("the refusal is not one short line: %q", refused.Detail)
	}
}
