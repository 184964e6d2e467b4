package puzzletest_test

import (
	"testing"

	"github.com/puzzled/puzzled/internal/puzzle/hopover"
	"github.com/puzzled/puzzled/internal/puzzle/puzzletest"
)

// Packages params and textinput word these for every puzzle alike.
func TestSharedRefusalsAreDocumented(t *testing.T) {
	p := hopover.Puzzle{}
	_, s := puzzletest.Start(t, p, `{}`)
	_, notation := s.ReadNotation("?")
	refusals := []error{notation}
	for _, setup := range []string{`{"red":1}`, `{"pink":0}`, `{"rules":"none"}`, `{"daily":"2027-01-01","gaps":2}`} {
		refusals = append(refusals, puzzletest.Refusal(t, p, setup))
	}
	puzzletest.Documented(t, "../../../docs/rules.md", refusals...)
}
