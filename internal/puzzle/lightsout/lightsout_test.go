package lightsout

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/puzzletest"
	"github.com/puzzled/puzzled/internal/refusal"
)

var subject = puzzletest.Subject{
	Puzzle: Puzzle{},
	Setups: []string{`{}`, `{"size":1}`, `{"rows":2,"cols":32,"seed":0}`, `{"size":9,"par":30}`, `{"rows":32,"cols":1}`, `{"position":"010/111/010"}`},
	Moves: func() (moves []puzzle.Move) {
		for row := -1; row <= maxSide; row++ {
			for col := -1; col <= maxSide; col++ {
				moves = append(moves, Move{row, col})
			}
		}
		return moves
	}(),
}

func TestConformance(t *testing.T)  { subject.Run(t) }
func FuzzPosition(f *testing.F)     { subject.FuzzPosition(f, "-x-|xxx|-x-|", "1,0\n0,1") }
func FuzzNotation(f *testing.F)     { subject.FuzzNotation(f, "R0C9999") }
func BenchmarkRequest(b *testing.B) { subject.BenchmarkRequest(b) }

func start(t puzzletest.T, setup string) *state {
	t.Helper()
	_, s := puzzletest.Start(t, Puzzle{}, setup)
	return s.(*state)
}

func oneLine(s puzzle.State) string { return strings.Join(strings.Fields(s.Position()), "/") }

func TestSetups(t *testing.T) {
	for _, c := range []struct{ setup, filled, position string }{
		{`{"size":2}`, `"rows":2,"cols":2`, "11/11"},
		{`{"size":3,"rows":1}`, `"rows":1,"cols":3`, "111"},
		{`{"cols":1}`, `"rows":5,"cols":1`, "1/1/1/1/1"},
		{`{"position":"x-|.X"}`, `"position":"10\n01\n"`, "10/01"},
		// Released: these must never change.
		{`{"seed":0}`, `"rows":5,"cols":5,"seed":0`, "01000/01101/01110/01100/00110"},
		{`{"seed":9007199254740991,"rows":3}`, `"rows":3,"cols":5,"seed":9007199254740991`, "01101/11100/01001"},
		{`{"seed":7,"par":3}`, `"rows":5,"cols":5,"seed":7,"par":3`, "00000/00000/00010/10101/11101"},
		{`{"seed":7,"par":15}`, `"rows":5,"cols":5,"seed":7,"par":15`, "00000/11100/10001/00111/00000"},
		{`{"daily":"2026-12-25"}`, `"daily":"2026-12-25"`, "01000/01001/10011/10111/01101"},
		{`{"daily":"2027-01-03"}`, `"daily":"2027-01-03"`, "0000011/0001111/1101110/0001110/1010001/0110110/1011000"},
		{`{"daily":"2040-02-29"}`, `"daily":"2040-02-29"`, "11110/01010/00010/10111/01001"},
	} {
		filled, s := puzzletest.Start(t, Puzzle{}, c.setup)
		if string(filled) != `{"kind":"lights-out",`+c.filled+`}` || oneLine(s) != c.position {
			t.Errorf("%s gives %s and %q", c.setup, filled, oneLine(s))
		}
	}
}

func TestBadSetups(t *testing.T) {
	for _, c := range []struct{ setup, pointer, words string }{
		{`{"size":33}`, "/size", "from 1 to 32, not 33"},
		{`{"rows":0}`, "/rows", "from 1 to 32, not 0"},
		{`{"cols":"5"}`, "/cols", `not "5"`},
		{`{"seed":-1}`, "/seed", "from 0 to 9007199254740991"},
		{`{"seed":9007199254740992}`, "/seed", "from 0 to 9007199254740991"},
		{`{"par":2.5}`, "/par", "whole number"},
		{`{"position":"1","size":1}`, "/size", "cannot go with position"},
		{`{"daily":"2027-01-01","seed":1}`, "/seed", "cannot go with daily"},
	} {
		_, err := Puzzle{}.Start(t.Context(), json.RawMessage(c.setup), 0)
		puzzletest.RefusedAt(t, err, c.pointer, c.words)
	}
}

func TestTypedPositions(t *testing.T) {
	for _, text := range []string{
		"110/001", "1 1 0 / 0 0 1", "１１０\n００１", "xx-|--x|", "X X .\n. . X", "1,1,0\r0,0,1,,\r", "|110|\n|001|", "\"1\";\"1\";\"0\"\n0;0;1",
		"Level 10\n110\n001", "Lights Out - my best\n#####\n110 # the top row\n\n001",
	} {
		if got := oneLine(start(t, puzzletest.At(text))); got != "110/001" {
			t.Errorf("%q is read as %s", text, got)
		}
	}
	for text, words := range map[string]string{
		"110\n\n01":               "line 3, row 2 has 2 lights, but the first row has 3",
		"1O1\n101":                "line 1, 'O' is not a light",
		"xoxxo\nx-x--":            "line 1, 'o' is not a light",
		"top 101\n101":            "line 1, 't' is not a light",
		"#..\n...\n...":           `line 1, "#.." looks like a row`,
		"#N/A,1,0\n1,0,1":         `line 1, "#N/A,1,0" looks like a row`,
		"inf,1,0\n1,0,1":          "line 1, 'i' is not a light",
		"1.0,0.0\n0.0,1.0":        `line 1, "1.0" is not one light`,
		"110 001":                 `line 1, "110" is not one light`,
		"1,,1\n,1,1":              "line 1, a light is left blank",
		"x  \n x \n  x":           "line 2, the lights do not line up",
		"Easy\n----\n1010\n0101":  `line 2, "----" may be a row or an underline`,
		"11|11\n10|01":            "line 1, rows are split both",
		strings.Repeat("1", 33):   "at most 32 wide",
		strings.Repeat("1\n", 33): "line 33, a board has at most 32 rows",
	} {
		_, err := Puzzle{}.Start(t.Context(), json.RawMessage(puzzletest.At(text)), 0)
		puzzletest.Refused(t, err, refusal.InvalidPosition, words)
	}
}

func TestPress(t *testing.T) {
	s := start(t, `{"rows":2,"cols":3}`)
	step, err := puzzletest.Try(Puzzle{}, s, "R1C3")
	if err != nil {
		t.Fatal(err)
	}
	const want = `[{"row":0,"col":2},"r1c3","Press the light in row 1, column 3.",` +
		`[{"row":0,"col":2,"toggled":[{"row":0,"col":1},{"row":0,"col":2},{"row":1,"col":2}]}],` +
		`{"rows":2,"cols":3,"lights":[[true,false,false],[true,true,false]],"litCount":3}]`
	if got := puzzletest.JSON(t, []any{step.Move, step.Notation, s.Describe(step.Move), step.Effects, step.State.Board()}); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestBadMoves(t *testing.T) {
	s := start(t, `{"rows":2,"cols":3}`)
	for _, move := range []string{"r0c1", "r3c1", `{"row":0,"col":3}`, `{"row":-1,"col":0}`, `{"row":4294967296,"col":0}`} {
		_, err := puzzletest.Try(Puzzle{}, s, move)
		if reason := puzzletest.Refused(t, err, refusal.IllegalMove, "2 rows and 3 columns").Reason; reason != "off-board" {
			t.Errorf("%s is refused as %s", move, reason)
		}
	}
	for move, pointer := range map[string]string{
		`{"row":0}`: "/col", `{"row":"0","col":0}`: "/row", `{"row":0,"col":0.5}`: "/col", `{"square":1}`: "/square",
		"r1": "/notation", "1c1": "/notation", "r-1c1": "/notation", "Press r1c1\nr2c2": "/notation",
	} {
		_, err := puzzletest.Try(Puzzle{}, s, move)
		puzzletest.RefusedAt(t, err, pointer, "")
	}
}
