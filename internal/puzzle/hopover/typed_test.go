package hopover

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/puzzled/puzzled/internal/puzzle/puzzletest"
	"github.com/puzzled/puzzled/internal/refusal"
	"github.com/puzzled/puzzled/internal/testkit"
)

// checkRead checks a text's position, and that it has one warning with the words,
// or none if they are empty.
func checkRead(t *testing.T, text, want, words string) {
	t.Helper()
	opening := testkit.Must(Puzzle{}.Start(t.Context(), json.RawMessage(puzzletest.At(text)), 0))(t)
	testkit.Same(t, text, opening.State.Position(), want)
	puzzletest.Warned(t, opening, words)
}

func TestTypedPositions(t *testing.T) {
	for _, text := range []string{
		"pp_b", "TT.F", "> > - <", "P,P,_,B", "Toads and Frogs\n\nTT_F\n", "PP_B # nearly there", "ll_r", "path = [\n'L', 'L',\n'_', 'R']",
		"PP B", "P P   B", "P,P,,B", "P\tP\t\tB", "['>', '>', ' ', '<']", "gg_b", "FF.B", "→→_←",
		"Frogs\n-----\nPP_B", "Frogs\n=====\n\nPP B",
	} {
		checkRead(t, text, "PP_B", "")
	}
	for text, words := range map[string]string{
		"PPBB":                         "line 1, the path has 0 gaps",
		"# four\nP____B":               "line 2, the path has 4 gaps",
		"PP_":                          "2 pink and 0 blue",
		strings.Repeat("P", 13) + "_B": "13 pink and 1 blue birds; it needs 1 to 12",
		"PX_B":                         `"X" does not belong`,
		"FF_BFB":                       `"B" does not belong`,
		"PP_BB\nP_B":                   "line 2, there is more, after the path began on line 1; give one position",
		"PP_\nBB":                      "line 2, there is more, after the path began on line 1",
		"P_B\n[P, _, B]":               "line 1, \"P_B\" stands outside the brackets",
		"3\nPPP_BBB":                   `line 1, "3" looks like a count`,
		"\n#PPP_BBB":                   "line 2, # starts a comment",
	} {
		puzzletest.Refused(t, puzzletest.Refusal(t, Puzzle{}, puzzletest.At(text)), refusal.InvalidPosition, words)
	}
}

func TestEveryFormOfEveryShortPath(t *testing.T) {
	for _, r := range everyRules() {
		known := distances{}
		var tally puzzletest.Tally
		for _, s := range everyPosition(r, 6) {
			plain, swapped := s.Position(), state{s.blue, s.pink, r}
			read := func(form, text string, worst puzzletest.Outcome) { tally.Read(t, Puzzle{}, form, text, plain, worst) }
			read("plain", plain, puzzletest.Right)
			read("board", puzzletest.JSON(t, s.Board()), puzzletest.Right)
			read("arrows", "My path\n"+strings.NewReplacer("P", ">", "B", "<").Replace(plain), puzzletest.Right)
			read("other signs", strings.NewReplacer("P", "G", "B", "W").Replace(plain), puzzletest.WrongWithWarning)
			worst := puzzletest.Right
			if strings.Trim(plain, "_") != plain || len(plain)-strings.Count(plain, "_") == 2 {
				worst = puzzletest.WrongWithWarning
			}
			squares := strings.Split(strings.ReplaceAll(plain, "_", " "), "")
			read("spaced", strings.Join(squares, " "), worst)
			read("blank cells", strings.Join(squares, ","), worst)
			read("spaces", strings.Join(squares, ""), puzzletest.WrongWithWarning)

			words := ""
			if s.Won() || known.from(s) < 0 && known.from(swapped) > 0 {
				words = "heads right, write it as " + swapped.Position() + "."
			}
			checkRead(t, strings.NewReplacer("P", "T ", "B", "F ", "_", ". ").Replace(plain), plain, words)
			checkRead(t, strings.NewReplacer("P", "L", "B", "R").Replace(plain), plain, words)
		}
	}
}

func TestFrogsOnTheLeft(t *testing.T) {
	checkRead(t, "FFF.TTT", "BBB_PPP", "read with T heading right and F heading left, so the game is already won. If F heads right, write it as PPP_BBB.")
	checkRead(t, "RR_RLLL", "BB_BPPP", "")
}

func TestPathsWithTwoReadingsWarn(t *testing.T) {
	checkRead(t, "BB_WW", "PP_BB", "B heading right and W heading left")
	checkRead(t, "🐸🐸_🐢", "PP_B", "If 🐢 heads right, write it as BB_P.")
	checkRead(t, "<<_BB", "PP_BB", "< heading right")
	checkRead(t, "←←_→→", "BB_PP", "")
	checkRead(t, "  PP BB", "PP_BB", "where the gaps are")
}

func TestHopsWithTheirDestinations(t *testing.T) {
	s := start(t, puzzletest.At("PP_BB"))
	for _, text := range []string{"2 -> 3\n4 -> 2", "2->3, 4->2", "Hop-over\n2→3 4 => 2", "2-3 4"} {
		testkit.Same(t, text, puzzletest.Play(t, s, text).Position(), "PBP_B")
	}
	for text, words := range map[string]string{"1 -> 2": "that bird goes to square 3", "2 ->": "is not a move", "2 -> 3 -> 4": "is not a move"} {
		_, err := s.ReadNotation(text)
		puzzletest.RefusedAt(t, err, "/notation", words)
	}
}

func TestDashesThatAreNoArrows(t *testing.T) {
	s := start(t, puzzletest.At("PP_BB"))
	testkit.Same(t, "below a rule and a title", puzzletest.Play(t, s, "-----\nSolution\n2 4").Position(), "PBP_B")
	for text, quoted := range map[string]string{"2\n-----\n4": `"-----"`, "-1": `"-1"`, "2-x": `"2-x"`, "2 - a slide\n4": `"-"`} {
		_, err := s.ReadNotation(text)
		puzzletest.RefusedAt(t, err, "/notation", quoted)
	}
}

func TestSamples(t *testing.T) { subject.CheckSamples(t, "testdata/typed-input.jsonl") }

func TestRefusalsAreDocumented(t *testing.T) {
	var refusals []error
	for square := -1; square <= 3; square++ {
		if _, err := start(t, puzzletest.At("PP_PB", `"rules":"classic"`)).Play(Move{square}); err != nil {
			refusals = append(refusals, err)
		}
	}
	for _, text := range []string{"?", "PB", "P_"} {
		refusals = append(refusals, puzzletest.Refusal(t, Puzzle{}, puzzletest.At(text)))
	}
	puzzletest.Documented(t, "../../../docs/hop-over.md", refusals...)
}
