package freecell

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/puzzletest"
	"github.com/puzzled/puzzled/internal/testkit"
)

func pickDeal(tb testing.TB, asked string, entropy uint64) (filled setup, s *State) {
	tb.Helper()
	opening := testkit.Must(Puzzle{}.Start(tb.Context(), json.RawMessage(asked), entropy))(tb)
	testkit.Check(tb, json.Unmarshal(opening.Setup, &filled))
	return filled, opening.State.(*State)
}

func TestPickedDealsHaveTheirDifficulty(t *testing.T) {
	for name, needs := range map[string]int{"easy": 1, "medium": 2, "hard": 3, "expert": 4} {
		for entropy := range uint64(4) {
			filled, s := pickDeal(t, `{"difficulty":"`+name+`"}`, entropy)
			wins := func(cells int) bool {
				s := start(t, fmt.Sprintf(`{"deal":%d,"cells":%d}`, filled.Deal, cells))
				return puzzletest.Solve(t, s, puzzle.Fast).Verdict != puzzle.Unwinnable
			}
			if !wins(needs) || needs > 1 && wins(needs-1) || filled.Difficulty != name || *s != *dealOf(t, "classic", int(filled.Deal)) {
				t.Errorf("%s gives %+v", name, filled)
			}
			testkit.Same(t, "its rating", testkit.Must(Rate(t.Context(), s))(t).Difficulty, name)
		}
	}
}

// The numbers of cells are fc-solve's.
func TestRate(t *testing.T) {
	for deal, want := range map[int64]Rating{
		164:   {new(0), "easy"},
		1:     {new(3), "hard"},
		3:     {new(2), "medium"},
		169:   {new(4), "expert"},
		11982: {new(5), ""},
	} {
		testkit.Same(t, fmt.Sprint("deal ", deal), testkit.Must(Rate(t.Context(), testkit.Must(Deal(Microsoft, deal))(t)))(t), want)
	}
}
