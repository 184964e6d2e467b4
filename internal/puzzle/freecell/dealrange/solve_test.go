package dealrange

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"testing"

	"github.com/puzzled/puzzled/internal/refusal"
	"github.com/puzzled/puzzled/internal/testkit"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/freecell"
	"github.com/puzzled/puzzled/internal/puzzle/puzzletest"
)

// noCells makes deals quick to decide.
func noCells(t *testing.T) freecell.Series {
	t.Helper()
	return testkit.Must(freecell.ReadSeries(json.RawMessage(`{"cells":0}`)))(t)
}

func TestResultsComeInOrder(t *testing.T) {
	s := Job{Deals: Range{3, lookahead + 100}, Series: noCells(t), Effort: puzzle.Fast, Workers: 5}
	next, wins := s.Deals.First, 0
	err := s.Run(t.Context(), func(r Result) error {
		if r.Deal != next {
			return fmt.Errorf("deal %d came in place of %d", r.Deal, next)
		}
		if next++; r.Verdict == puzzle.Winnable {
			wins++
			if start := testkit.Must(s.Series.Deal(r.Deal))(t); !puzzletest.Play(t, start, string(r.Notation)).Won() {
				return fmt.Errorf("the notation for deal %d does not win it", r.Deal)
			}
		}
		return nil
	})
	if err != nil || next != s.Deals.Last+1 || wins == 0 {
		t.Errorf("stopped before deal %d with %d wins: %v", next, wins, err)
	}
}

func TestStopping(t *testing.T) {
	s := Job{Deals: Range{1, freecell.Microsoft.LastDeal()}, Series: noCells(t), Effort: puzzle.Fast, Workers: 2}
	full := errors.New("the disk is full")
	if err := s.Run(t.Context(), func(Result) error { return full }); !errors.Is(err, full) {
		t.Errorf("a failed report gives %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if err := s.Run(ctx, func(Result) error { cancel(); return nil }); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelling gives %v", err)
	}
	s.Deals.Last++
	puzzletest.Refused(t, s.Run(t.Context(), func(Result) error { return full }), refusal.InvalidRequest, "not 8589934592")
}

func TestRange(t *testing.T) {
	for text, want := range map[string]Range{"1-32000": {1, 32000}, "617": {617, 617}, "010 - 012": {10, 12}, "5-4": {}, "1-": {}, "-1": {}, "1..5": {}, "": {}} {
		var got Range
		if err := got.UnmarshalText([]byte(text)); got != want || (err != nil) != (want == Range{}) {
			t.Errorf("%q is read as %v, %v", text, got, err)
		}
	}
}

// BenchmarkDeal is what `puzzled solve --deals --effort fast` does for one deal.
func BenchmarkDeal(b *testing.B) {
	job := Job{Series: testkit.Must(freecell.ReadSeries(nil))(b), Deals: Range{1, int64(b.N)}, Effort: puzzle.Fast, Workers: 1}
	b.ReportAllocs()
	testkit.Check(b, job.Run(b.Context(), func(Result) error { return nil }))
}
