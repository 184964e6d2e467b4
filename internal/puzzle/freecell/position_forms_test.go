package freecell

import (
	"cmp"
	"encoding/json"
	"fmt"
	"iter"
	"slices"
	"strings"
	"testing"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/dice"
	"github.com/puzzled/puzzled/internal/puzzle/puzzletest"
	"github.com/puzzled/puzzled/internal/refusal"
	"github.com/puzzled/puzzled/internal/testkit"
)

// everyFamily has the members for each variant, and for other numbers of columns.
var everyFamily = func() []string {
	members := []string{`"columns":5,"cells":8`, `"columns":7`, `"columns":10,"cells":2`}
	for _, name := range Variants() {
		members = append(members, `"variant":"`+name+`"`)
	}
	return members
}()

// gamesInPlay yields every tenth position from the first move to the last, in wins and in
// careless play, with the members of a setup that give their rules.
func gamesInPlay(t *testing.T) iter.Seq2[string, *State] {
	t.Helper()
	return func(yield func(string, *State) bool) {
		for i, members := range slices.Concat(everyFamily, slices.Repeat([]string{`"cells":4`}, 3)) {
			_, s := pickDeal(t, "{"+members+"}", uint64(i))
			states := slices.Collect(wander(s, 15, dice.New(uint64(i))))
			for _, move := range puzzletest.Solve(t, s, puzzle.Fast).Moves {
				states = append(states, s)
				s = testkit.Must(s.Play(move))(t).State.(*State)
			}
			for j, s := range states {
				if (i+j)%10 == 0 && s.heights != [maxColumns]uint8{} && !yield(members, s) {
					return
				}
			}
		}
	}
}

func tryPosition(t *testing.T, text string, members ...string) (puzzle.Opening, error) {
	t.Helper()
	return Puzzle{}.Start(t.Context(), json.RawMessage(puzzletest.At(text, members...)), 0)
}

// head is the lines for the foundations and the cells.
func head(s *State) string { return strings.Join(strings.SplitAfter(s.Position(), "\n")[:2], "") }

// writeRows writes the rows that a player sees. Slot writes a card's code, or
// the gap for "".
func writeRows(s *State, between string, slot func(code string) string) string {
	var text strings.Builder
	for row := range int(slices.Max(s.heights[:])) {
		slots := make([]string, s.rules.columnCount)
		for i := range slots {
			code := ""
			if column := s.column(i); row < len(column) {
				code = column[row].String()
			}
			slots[i] = slot(code)
		}
		text.WriteString(strings.TrimRight(strings.Join(slots, between), " ") + "\n")
	}
	return text.String()
}

func withTens(code string) string { return edit(code, "T", "10") }

// showsGaps reports whether a column is taller than one to its left, apart from
// the empty ones at the left edge.
func showsGaps(s *State) bool {
	heights := s.heights[slices.IndexFunc(s.heights[:], func(h uint8) bool { return h > 0 }):]
	return !slices.IsSortedFunc(heights, func(a, b uint8) int { return int(b) - int(a) })
}

// writeColumns writes a line for each column.
func writeColumns(s *State, line func(i int, codes []string) string) string {
	var text strings.Builder
	for i, column := range strings.Split(columnsOf(s), "|") {
		text.WriteString(line(i, strings.Fields(column)) + "\n")
	}
	return text.String()
}

// A form is a way to write a board, and the worst that may become of such a text.
type form struct {
	name, text string
	worst      puzzletest.Outcome
}

const right, warned, doubtful = puzzletest.Right, puzzletest.RightWithWarning, puzzletest.WrongWithWarning

func padded2(code string) string { return fmt.Sprintf("%2s", code) }

func formsInRows(s *State) (forms []form) {
	pad := func(format string) func(string) string {
		return func(code string) string { return fmt.Sprintf(format, withTens(code)) }
	}
	// A few cards far apart do not tell how wide a column is.
	stated, shown := right, doubtful
	if s.room().columns >= s.rules.columnCount-4 || s.heights[0] == 0 {
		stated = doubtful
	}
	if showsGaps(s) {
		shown = max(stated, warned)
	}
	plain := writeRows(s, " ", padded2)
	uneven := func(between string) string { // each column is as wide as its widest card
		column := -1
		return "Rows:\n" + head(s) + writeRows(s, between, func(code string) string {
			column = (column + 1) % s.rules.columnCount
			if slices.ContainsFunc(s.column(column), func(c Card) bool { return c.String()[0] == 'T' }) {
				return fmt.Sprintf("%-3s", withTens(code))
			}
			return padded2(code)
		})
	}
	indented := "   " + edit(strings.TrimRight(plain, "\n"), "\n", "\n   ") // by as much as an empty column
	forms = []form{{"indented", "Rows:\n" + head(s) + indented, doubtful}, {"uneven", uneven(" "), doubtful}, {"uneven and wide", uneven("  "), doubtful}}
	for name, rows := range map[string]string{
		"plain": plain, "wide": writeRows(s, "   ", padded2), "unpadded tens": writeRows(s, " ", pad("%2s")),
		"left": writeRows(s, " ", pad("%-3s")), "right": writeRows(s, " ", pad("%3s")),
		"tabs": writeRows(s, "\t", pad("%s")), "csv": writeRows(s, ",", pad("%q")),
		"bars":     "|---|---|\n" + writeRows(s, "|", pad(" %2s ")),
		"markdown": "|---|---|\n|" + edit(strings.TrimSpace("." + writeRows(s, "|", pad(" %2s ")))[1:], "\n", "|\n|") + "|\n",
		"dots":     writeRows(s, " ", func(code string) string { return cmp.Or(code, ".") }),
		"ruled":    "_ _ _ _ | _ _ _ _\n" + plain, "underlined": "---\n" + plain + "---\n",
	} {
		worst := right
		if s.room().columns > 0 && slices.Contains([]string{"wide", "left", "right"}, name) { // an empty column could be narrower
			worst = warned
		}
		forms = append(forms, form{"rows, " + name, head(s) + rows, shown},
			form{"said rows, " + name, "Rows:\n" + head(s) + rows, max(stated, worst)})
	}
	lost := writeRows(s, "", func(code string) string { return strings.TrimLeft(code+" ", " ") }) // as a web page shows them
	return append(forms, form{"lost gaps", head(s) + lost, doubtful}, form{"lost gaps, ruled", head(s) + "---\n" + lost, doubtful},
		form{"lost gaps, blank lines", head(s) + "\n" + lost + "\n", doubtful}, form{"rows, double-spaced", head(s) + edit(plain, "\n", "\n\n"), doubtful},
		form{"rows after colons", head(s) + ": " + edit(strings.TrimRight(plain, "\n"), "\n", "\n: "), doubtful})
}

func formsInColumns(t *testing.T, s *State) []form {
	t.Helper()
	after := func(label, between, empty string) string {
		return writeColumns(s, func(i int, codes []string) string {
			return edit(label, "N", fmt.Sprint(i+1), "Z", fmt.Sprint(i)) + cmp.Or(strings.Join(codes, between), empty)
		})
	}
	atRight := func(label string) string {
		return writeColumns(s, func(_ int, codes []string) string { return fmt.Sprintf("%s%60s", label, strings.Join(codes, " ")) })
	}
	backwards := strings.SplitAfter(head(s)+after("Stack #N:", " ", ""), "\n")
	slices.Reverse(backwards)
	var tops []string
	for suit, height := range s.home {
		if height > 0 {
			tops = append(tops, cardOf(int(height)-1, suit).String())
		}
	}
	bare, board := after("", " ", ""), puzzletest.JSON(t, s.Board())
	cells := edit(strings.Split(head(s), "\n")[1], plainCells, "", " -", "")
	forms := []form{
		{"plain", s.Position(), right}, {"zeros", head(s) + edit(after(": ", " ", ""), "T", "0"), right},
		{"numbered", head(s) + after("Column N: ", ", ", ""), right}, {"from 0", head(s) + after("Z: ", " ", ""), right},
		{"cascades", head(s) + after("cascade: ", " ", ""), right}, {"backwards", strings.Join(backwards, ""), right},
		{"colons, at the right", head(s) + atRight(": "), right},
		{"board", board, right}, {"python", edit(board, `"`, "'", "],", ",],\n"), right},
		{"indented", strings.ToLower(string(testkit.Must(json.MarshalIndent(s.Board(), "", "  "))(t))), right},
		{"blank lines", head(s) + bare, warned}, {"wide", head(s) + after("    ", "    ", ""), warned},
		{"csv", head(s) + after("", ",", ""), warned}, {"tabs", head(s) + after("", "\t", ""), warned},
		{"dashes", head(s) + after("", " ", "-"), warned}, {"long dashes", head(s) + after("", " ", "---"), warned},
		{"head last", bare + head(s), warned},
		{"underlined title", "My game\n-------\n" + head(s) + after("", " ", "-"), warned},
		{"at the right", head(s) + atRight(""), doubtful}, {"blank above", head(s) + "\n" + bare, doubtful},
		{"trimmed", head(s) + strings.TrimRight(bare, "\n") + "\n", doubtful},
		{"no line for an empty one", head(s) + edit(after("", " ", "?"), "?\n", ""), doubtful},
	}
	if strings.Contains(head(s), plainCells+cells) { // patsolve has no gaps between its cells
		forms = append(forms, form{"patsolve", strings.ToLower(bare + cells + "\n" + strings.Join(tops, " ") + "\n"), doubtful})
	}
	return forms
}

func TestPositionsInPlayInEveryForm(t *testing.T) {
	var tally puzzletest.Tally
	for members, s := range gamesInPlay(t) {
		for _, f := range append(formsInRows(s), formsInColumns(t, s)...) {
			tally.Read(t, Puzzle{}, f.name, f.text, s.Position(), f.worst, members)
		}
	}
	t.Log(tally)
}

// Any board may have a title, rules and a stray blank line, which can be mistaken for empty columns.
func TestNoLineBesideTheCardsMisleadsInSilence(t *testing.T) {
	var tally puzzletest.Tally
	above := []string{"", "\n", "Game 617\n--------\n", "_ _ _ _ | _ _ _ _\n", "---\n"}
	below := []string{"", "\n", "--------\n", "| --- |\n", "\n---\n"}
	random := dice.New(1)
	for members, s := range gamesInPlay(t) {
		for _, f := range formsInColumns(t, s) {
			if slices.Contains([]string{"blank lines", "dashes", "long dashes", "head last", "patsolve"}, f.name) {
				lines := strings.SplitAfter(f.text, "\n")
				lines = slices.Insert(lines, 2+random.Below(len(lines)-2), strings.Repeat("\n", random.Below(2)))
				text := above[random.Below(len(above))] + strings.Join(lines, "") + below[random.Below(len(below))]
				tally.Read(t, Puzzle{}, f.name, text, s.Position(), doubtful, members)
			}
		}
	}
	testkit.Same(t, "refused texts", tally[puzzletest.RefusedText], 0)
	t.Log(tally)
}

func TestFreshDealsInEveryForm(t *testing.T) {
	var tally puzzletest.Tally
	for i, members := range slices.Repeat(everyFamily, 10) {
		s := start(t, fmt.Sprintf(`{"deal":%d,%s}`, 617+i, members))
		rows := writeRows(s, " ", func(code string) string { return code })
		cells := edit(fmt.Sprint(s.Board().(Board).Cells), "[", "", "]", "")
		whole := strings.TrimSpace(rows+cells) + "\n"
		for name, text := range map[string]string{
			"rows": head(s) + rows, "colons": head(s) + ": " + edit(strings.TrimSpace(rows), "\n", "\n: "),
			"numbers":      head(s) + strings.Join(columnNames[:s.rules.columnCount], "  ") + "\n" + edit(rows, "\n", "\n\n"),
			"at the right": head(s) + writeColumns(s, func(_ int, codes []string) string { return fmt.Sprintf("%30s", strings.Join(codes, " ")) }),
			"one line":     strings.Join(strings.Fields(whole), " "), "array": puzzletest.JSON(t, strings.Fields(whole)),
			"whole": whole, "slots": "_ _ _ _ | _ _ _ _\n" + whole, "rule": whole + "---", "underline": "Deal 1\n------\n" + whole,
			"dash": "-\n" + whole, "rules": "===\n" + whole + "\n~~~~~\n",
		} {
			tally.Read(t, Puzzle{}, "fresh, "+name, text, s.Position(), right, members)
		}
	}
	t.Log(tally)
}

func TestTheVariantThatWasLeftOutIsNamed(t *testing.T) {
	for _, name := range []string{"eight-off", "seahaven"} {
		s := dealOf(t, name, 1)
		numbers, rows := strings.Join(columnNames[:s.rules.columnCount], "  ")+"\n", writeRows(s, " ", padded2)
		for _, text := range []string{s.Position(), head(s) + rows, head(s) + numbers + rows, puzzletest.JSON(t, s.Board())} {
			_, err := tryPosition(t, text)
			puzzletest.Refused(t, err, refusal.InvalidPosition, "If this is a board of "+name)
		}
	}
	if _, err := tryPosition(t, dealOneColumns+":"); strings.Contains(err.Error(), "variant") {
		t.Errorf("a line too many gives %v", err)
	}
}

func TestSamples(t *testing.T) { subject.CheckSamples(t, "testdata/typed-input.jsonl") }
