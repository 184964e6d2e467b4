package freecell

import (
	"errors"
	"flag"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/puzzletest"
	"github.com/puzzled/puzzled/internal/refusal"
	"github.com/puzzled/puzzled/internal/testkit"
)

func playText(s *State, text string) (puzzle.State, error) {
	moves, err := s.ReadNotation(text)
	if err != nil {
		return nil, err
	}
	end, _, err := puzzle.Replay(s, moves)
	return end, err
}

// fcSolve runs Freecell Solver, and returns "" unless it wins.
func fcSolve(t *testing.T, s *State, flags string) string {
	t.Helper()
	cmd := exec.Command("fc-solve", strings.Fields(flags+" -mi 100000")...)
	cmd.Stdin = strings.NewReader(s.Position())
	out, err := cmd.Output()
	if errors.Is(err, exec.ErrNotFound) {
		t.Fatal("fc-solve is missing; on Debian, install freecell-solver-bin")
	}
	if !strings.Contains(string(out), "This game is solveable.") {
		return ""
	}
	return string(out)
}

var fcSolveDeals = flag.Int("fc-solve-deals", 12, "how many deals of each variant to give to fc-solve")

func TestOutputOfFCSolveWins(t *testing.T) {
	for _, c := range []struct{ variant, flags string }{
		{"classic", ""},
		{"classic", "-l lg"},
		{"relaxed", "-g relaxed_freecell -l lg"},
		{"bakers-game", "-g bakers_game"},
		{"forecell", "-g forecell -l as"},
		{"eight-off", "-g eight_off -l as"},
		{"seahaven", "-g seahaven -l as"},
	} {
		wins := 0
		for deal := 1; deal <= *fcSolveDeals; deal++ {
			s := dealOf(t, c.variant, deal)
			output := fcSolve(t, s, c.flags+" -m -snx")
			if output == "" {
				continue
			}
			wins++
			bare := output[strings.Index(output, "\n"):strings.Index(output, "This game")]
			for _, text := range []string{output, bare} {
				if end, err := playText(s, text); err != nil || !end.Won() {
					t.Errorf("%s deal %d with %q:\n%s\ndoes not win: %v", c.variant, deal, c.flags, text, err)
				}
			}
		}
		if wins < *fcSolveDeals/2 {
			t.Errorf("fc-solve %s won only %d deals", c.flags, wins)
		}
	}
}

func TestPositionsAndMovesOfFCSolve(t *testing.T) {
	for variant, flags := range map[string]string{"classic": "-l lg", "eight-off": "-g eight_off -l as", "seahaven": "-g seahaven -l as"} {
		for _, form := range []string{"", "-p", "-p -t"} {
			s := dealOf(t, variant, 1)
			output := fcSolve(t, s, flags+" -sam -snx "+form)
			testkit.Same(t, "-sam wins", puzzletest.Play(t, s, output).Won(), true)

			moves := testkit.Must(s.ReadNotation(output))(t)
			for i, text := range strings.Split(output, "Move: ")[1:] {
				s = testkit.Must(s.Play(moves[i]))(t).State.(*State)
				_, text, _ = strings.Cut(text, "\n")
				testkit.Same(t, text, start(t, puzzletest.At(text, `"variant":"`+variant+`"`)).Position(), s.Position())
			}
		}
		for _, words := range []string{" -m", " -sam"} {
			s := dealOf(t, variant, 1)
			_, err := s.ReadNotation(fcSolve(t, s, flags+words))
			puzzletest.RefusedAt(t, err, "/notation", "run fc-solve with -m -snx")
		}
	}
}

func TestReadingsOfABareMove(t *testing.T) {
	const banner = "-=-=-=-=-=-=-=-=-=-=-=-\n"
	for text, want := range map[string]string{
		"18":                "18v2",
		banner + "18":       "18v1",
		"18 1b":             "18v2 1b", // both readings are legal
		"18 8h":             "18v2 8h",
		"18 8h 8b":          "18v2 8h 8b",
		"18 8h 28":          "18v1 8h 28", // only one card leaves the column empty again
		banner + "18 8h 8b": "18v2 8h 8b",
	} {
		s := start(t, roomy)
		_, got, err := puzzle.Replay(s, testkit.Must(s.ReadNotation(text))(t))
		if got != want {
			t.Errorf("%q is read as %q, %v", text, got, err)
		}
	}
}

func TestSolutionsForTheOtherAutoplayAreExplained(t *testing.T) {
	for i, members := range everyFamily {
		for written, played := range map[string]string{autoplaySafe: autoplayOff, autoplayOff: autoplaySafe} {
			filled, s := pickDeal(t, fmt.Sprintf(`{%s,"autoplay":%q}`, members, written), uint64(i))
			_, text, _ := puzzle.Replay(s, puzzletest.Solve(t, s, puzzle.Fast).Moves)
			_, err := playText(start(t, fmt.Sprintf(`{%s,"autoplay":%q,"deal":%d}`, members, played, filled.Deal)), text)
			refused := puzzletest.Refused(t, err, refusal.IllegalMove, "in a game with autoplay "+written)
			testkit.Same(t, "the autoplay among the params", refused.Params["autoplay"], any(written))
		}
	}
	if _, err := playText(dealOf(t, "classic", 1), "3a 32 11"); err == nil || strings.Contains(err.Error(), "autoplay") {
		t.Errorf("a plain mistake gives %v", err)
	}
}
