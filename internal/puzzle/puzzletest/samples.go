package puzzletest

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/refusal"
	"github.com/puzzled/puzzled/internal/testkit"
)

// Warned checks that an opening has one warning, a sentence with the words, or
// none if they are empty.
func Warned(t T, opening puzzle.Opening, words string) {
	t.Helper()
	got := opening.Warnings
	if words == "" && len(got) > 0 || words != "" && (len(got) != 1 || !strings.Contains(got[0], words) || !refusal.IsSentence(got[0])) {
		t.Fatalf("%s has the warnings %q, want the words: %s", opening.Setup, got, words)
	}
}

// CheckSamples starts the setups in a file of JSON lines. Each expects a plain
// position, or else a refusal or a warning that mentions one of some words.
func (sub Subject) CheckSamples(t *testing.T, path string) {
	t.Helper()
	for _, line := range Table(t, path) {
		var sample struct {
			Name   string
			Setup  json.RawMessage
			Expect struct {
				Position string
				Mentions []string
			}
		}
		testkit.Check(t, json.Unmarshal([]byte(line[0]), &sample))
		if sample.Expect.Position != "" {
			_, s := Start(t, sub.Puzzle, string(sample.Setup))
			testkit.Same(t, sample.Name, s.Position(), sample.Expect.Position)
			continue
		}
		opening, err := sub.Puzzle.Start(t.Context(), sample.Setup, 1)
		said := strings.Join(opening.Warnings, " ")
		if err != nil {
			said = Refused(t, err, refusal.InvalidPosition, "").Detail
		}
		if !slices.ContainsFunc(sample.Expect.Mentions, func(word string) bool { return strings.Contains(said, word) }) {
			t.Errorf("%s: got %q, want a mention of one of %q", sample.Name, said, sample.Expect.Mentions)
		}
	}
}
