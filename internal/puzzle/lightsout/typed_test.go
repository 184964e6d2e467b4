package lightsout

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/dice"
	"github.com/puzzled/puzzled/internal/puzzle/puzzletest"
	"github.com/puzzled/puzzled/internal/refusal"
	"github.com/puzzled/puzzled/internal/testkit"
)

// checkRead checks a text's board, and that it has one warning with the words, or
// none if they are empty.
func checkRead(t *testing.T, text, want, words string, members ...string) {
	t.Helper()
	opening, err := Puzzle{}.Start(t.Context(), json.RawMessage(puzzletest.At(text, members...)), 0)
	if err != nil {
		t.Errorf("%q %v: %v", text, members, err)
		return
	}
	testkit.Same(t, fmt.Sprintf("%q %v", text, members), oneLine(opening.State), want)
	puzzletest.Warned(t, opening, words)
}

func checkRefused(t *testing.T, text, words string, members ...string) {
	t.Helper()
	puzzletest.Refused(t, puzzletest.Refusal(t, Puzzle{}, puzzletest.At(text, members...)), refusal.InvalidPosition, words)
}

func TestTypedPositions(t *testing.T) {
	for _, text := range []string{
		"110/001", "1 1 0 / 0 0 1", "１１０\n００１", "xx-|--x|", "X X .\n. . X", "1,1,0\r0,0,1,,\r", "|110|\n|001|", "\"1\";\"1\";\"0\"\n0;0;1",
		"Level 10\n110\n001", "Lights Out - my best\n#####\n110 # the top row\n\n001", "1x0\n-.X",
		"*** Easy ***\n110\n001", "💡 Lights Out 2000 💡\n110\n001", "Puzzle no. 120\n110\n001", "[Level one]\n110\n001",
		"Easy\n====\n110\n001", "===\nEasy\n===\n\n110\n001",
		"1.0,1.0,0.0\n0.00,0.00,1.00", "1.0e+00 1.0e+00 0.0e+00\n0E+00 0E+00 1E+00", "[[1. 1. 0.]\n [0. 0. 1.]]",
		"on on off\noff off on", "TRUE,TRUE,FALSE\nFALSE,FALSE,TRUE", `["110", "001"]`, "grid = np.array([[1 1 0]\n [0 0 1]]);",
		`{"rows":2,"cols":3,"lights":[[true,true,false],[false,false,true]],"litCount":3}`, "[1,1,0]\n[0,0,1]", "[['x','x','.'],['.','.','x'],]",
	} {
		checkRead(t, text, "110/001", "")
	}
}

func TestRefusedPositions(t *testing.T) {
	for text, words := range map[string]string{
		"110\n\n01":                       "line 3, row 2 has 2 lights, but the first row has 3",
		"1O1\n101":                        `line 1, "O" could mean on or off`,
		"x-x--\nxoxxo":                    `line 2, "o" could mean on or off`,
		"O0\n0O":                          `line 1, "O" could mean on or off`,
		"🟥🟥\n🟥🟩":                          `line 2, "🟩" could mean on or off`,
		"🟨⬜\n⬛🟨":                          `line 1, "⬜" could mean on or off`,
		"*1\n00":                          `line 1, "1" could mean on or off`,
		"○.\n.○":                          `line 1, "○" could mean on or off`,
		"TRUE,#N/A,TRUE\nTRUE,TRUE,FALSE": `line 1, "TRUE,#N/A,TRUE" looks like a row, but "#N/A" is not a light`,
		"Day 3\n#N/A,TRUE\nTRUE,FALSE":    `line 2, "#N/A,TRUE" looks like a row`,
		"true flase\nfalse true":          `"flase" is not a light`,
		"x.xyz.x\nx.x.x..":                `line 1, "x.xyz.x" looks like a row, but "y" is not`,
		"[20, 10, 0, 21, 11]":             "bit mask",
		"17\n10\n4\n10\n17":               "bit mask",
		"0x11 0x0A 0x04":                  "bit mask",
		"|1|0|\n|---|---|\n|1| |":         "line 3, a light is left blank",
		"|1|0|\n|---|---|\n|1|1|\n\n|1|0|\n|---|---|": "line 6, a second board",
		"120\n001":                `line 1, "2" is a light only in a game with 3 states`,
		"on1\n11":                 `line 1, "n" is not a light`,
		"top 101\n101":            `line 1, "top" is not a light`,
		"Board: O.O\n.O.\nOO.":    `line 1, "Board:" is not a light`,
		"#..\n...\n...":           `line 1, "#.." looks like a row`,
		"Level 1\n#..\n##.":       "line 2, # starts a comment",
		"#101\n#010":              "line 1, # starts a comment, and as every line starts with it",
		"#N/A,1,0\n1,0,1":         `line 1, "#N/A,1,0" looks like a row`,
		"1,0,1\n1,#N/A,0":         `line 2, "#N" is not a light`,
		"inf,1,0\n1,0,1":          `line 1, "inf" is not a light`,
		"1.0,0.0\n0.1,1.0":        `line 2, "0.1" is not one light`,
		"010\n010 # ok":           `line 2, "#" is not a light; write 1 or x for on, and 0, - or . for off. A remark`,
		"010\n010 #top row":       `line 2, "#top" is not a light`,
		"010\n010# top row":       `line 2, "010#" is not a light`,
		"110 001":                 `line 1, "110" is not one light`,
		"1,,1\n,1,1":              "line 1, a light is left blank",
		"x  \n x \n  x":           "line 2, the lights do not line up",
		"Easy\n----\n1010\n0101":  `line 2, "----" may be a row or an underline`,
		"11|11\n10|01":            "line 1, rows are split both",
		"3 3\n10\n01":             `line 1, "3 3" looks like a count or a size`,
		"[[1,0],\n[1]]":           "line 2, row 2 has 1 light",
		"[[1,0],\n[]]":            "line 2, an array is empty",
		"[[1,0],[0,2]]":           `"2" is a light only`,
		"[[1,0],[0,null]]":        `"null" is not a light`,
		"1,0\n[0,1]":              `line 1, "1,0" stands outside the brackets`,
		strings.Repeat("1", 33):   "1×33 begins, but under these rules a side has at most 32 lights",
		strings.Repeat("1\n", 33): "33×1 begins",
	} {
		checkRefused(t, text, words)
	}
	checkRefused(t, strings.Repeat("10", 6), "at most 10 lights", `"wrap":true`)
	checkRefused(t, "top 120\n001", `"top" is not a light`, `"states":3`)
	checkRefused(t, "o2\n2o", `"o" could mean on or off`, `"states":3`)
	checkRefused(t, "110\n001", "2×3 begins, which does not fit the setup", `"rows":3,"cols":2`)
	checkRefused(t, "0,1,\n1,0,", "2×2 begins, which does not fit the setup", `"cols":4`)
	checkRefused(t, strings.Repeat("1\n0\n", 33), "33×2 begins", `"cols":2`)
	checkRefused(t, "11010010", "1×8 begins, which does not fit the setup", `"size":3`)
	checkRefused(t, "11010010", "does not fit", `"rows":3`)
	checkRefused(t, "11010010", "does not fit", `"rows":9`)
	checkRefused(t, "11010010", "does not fit", `"cols":3`)
}

func TestTextsWithTwoReadings(t *testing.T) {
	for _, c := range []struct{ text, want, words string }{
		{"110100101", "110100101", "such as 3×3, set size"},
		{"110100101101", "110100101101", "such as 4×3"},
		{"1101001", "1101001", ""},
		{"[1,0,0,1]", "10/01", "read as a square of 2×2"},
		{"[[1,0,0,1]]", "1001", ""},
		{"[0; 1; 1]", "011", "such as 3×1"},
		{"0;1;1", "011", "such as 3×1"},
		{"[True\n False]", "10", "such as 2×1"},
		{`["x", ".", "."]`, "100", "such as 3×1"},
		{"[[0], [1], [1]]", "0/1/1", ""},
		{"[[0.]\n [1.]]", "00/10", "If each row is one number"},
		{"⬜⬜\n⬜⬜", "11/11", `The only mark, "⬜", could mean on or off`},
		{"OO\nOO", "11/11", `The only mark, "O"`},
		{"xx\nxx", "11/11", ""},
		{"Easy\n---\nx-x", "000/101", "The dashes on line 2"},
		{"TRUE,not set,TRUE\nTRUE,FALSE,TRUE", "101", "Line 1 was left out"},
		{"Board: 101\n010", "010", "Line 1 was left out"},
		{"Top: O . O\n. O .", "010", "Line 1 was left out"},
		{"Level: 10\n010", "010", ""},
		{"0,1,\n1,0,\n1,1,", "01/10/11", "Every row ends in a blank cell, which was left out, so the board is 3×2"},
		{"0\t1\t\n1\t0\t", "01/10", "set cols to 3"},
		{"0,1,1,", "011", ""},
		{"01\t\n10\t", "01/10", ""},
		{"Easy\n---\nx.x\n.x.", "000/101/010", "The dashes on line 2"},
		{"#10\n101\n010", "101/010", "Line 1 was left out as a title or a # comment"},
		{"NaN,Inf,err\n1,0,1", "101", "Line 1 was left out as a title"},
		{"0.\n.0", "00/00", "were read as off"},
		{"---\nx-x", "000/101", ""},
		{"1100\n0011\n\n1010\n0101", "1100/0011/1010/0101", "above line 4 and those from there on were read as one board of 4×4"},
		{"10\n01\n# the next\n11\n00", "10/01/11/00", "If they are two boards"},
		{"10\n01\n\n11\n00\n01", "10/01/11/00/01", "If they are two boards"},
		{"10|\n01|\n|", "10/01", ""},
		{"10\n01|", "10/01", ""},
		{"10\n\n01\n\n11\n\n00", "10/01/11/00", ""},
	} {
		checkRead(t, c.text, c.want, c.words)
	}
	checkRead(t, "1.0\n0.0\n0.0\n1.0", "10/01", "", `"size":2`)
	checkRead(t, "|1;0|\n|0;1|", "10/01", "")
	checkRead(t, "\t1.;0.\n\t0.;1.", "10/01", "")
	checkRead(t, "[1. 0. 0. 1.]", "10/01", "", `"size":2`)
	checkRead(t, "[1. 0.]", "10/00", "", `"size":2`)
	checkRead(t, "[1. 1.]", "10/10", "If each row is one number", `"cols":2`)
	checkRead(t, "[1. 1.]", "10/10", "If each row is one number", `"rows":2`)
	checkRead(t, "[1. 1.]", "11", "", `"rows":1`)
	checkRead(t, "[1. 0. 0. 1. 1. 0.]", "100/110", "", `"cols":3`)
	checkRead(t, `["1.", "1."]`, "10/10", "", `"cols":2`)
	checkRead(t, "[0; 1; 1]", "0/1/1", "", `"cols":1`)
	checkRead(t, "Top row on\non on on\noff on off", "111/010", "Line 1 was left out")
	checkRead(t, "x.\n--\n--", "10/00/00", "The dashes on line 2")
	checkRead(t, "110100101", "110100101", "", `"rows":1`)
	checkRead(t, "0,1,\n1,0,\n1,1,", "010/100/110", "", `"size":3`)
	checkRead(t, "0,1,\n1,0,\n1,1,", "01/10/11", "", `"cols":2`)
	checkRead(t, "10\n01\n\n11\n00", "10/01/11/00", "", `"rows":4`)
}

// write spells a board with marks for off and on, something between the lights of
// a row, and something between rows.
func write(s *state, off, on, between, rowEnd string) string {
	rows := strings.Fields(s.Position())
	for i, row := range rows {
		rows[i] = strings.NewReplacer("0", off, "1", on).Replace(strings.Join(strings.Split(row, ""), between))
	}
	return strings.Join(rows, rowEnd)
}

// manyBoards have two to nine rows and columns, and lights both on and off.
func manyBoards(states int) (boards []*state) {
	d := dice.New(5)
	for len(boards) < 100 {
		s := rules{size{2 + d.Below(8), 2 + d.Below(8)}, variant{plus, false, states}}.scramble(d)
		if strings.Contains(s.Position(), "0") {
			boards = append(boards, s)
		}
	}
	return boards
}

func TestEveryFormOfManyBoards(t *testing.T) {
	var tally puzzletest.Tally
	for _, s := range manyBoards(2) {
		read := func(form, text string, worst puzzletest.Outcome, members ...string) {
			tally.Read(t, Puzzle{}, form, text, s.Position(), worst, members...)
		}
		for _, marks := range [][2]string{
			{"0", "1"}, {"-", "x"}, {".", "O"}, {"_", "o"}, {"0", "*"}, {"·", "●"}, {"○", "●"}, {"□", "■"},
			{"⬛", "🟨"}, {"⬜️", "🟩"}, {"⬛", "⬜"}, {"⚫", "💡"},
		} {
			off, on := marks[0], marks[1]
			read("grid "+on+off, write(s, off, on, "", "\n"), puzzletest.Right)
			read("title "+on+off, "My level\r\n"+write(s, off, on, " ", "\r\n\r\n"), puzzletest.Right)
			read("slashes "+on+off, write(s, off, on, "", "/"), puzzletest.Right)
			read("frame "+on+off, "```\n|"+write(s, off, on, "", "|\n|")+"|\n```", puzzletest.Right)
			read("comment "+on+off, "#12\n# a note\n"+write(s, off, on, "\t", "\n"), puzzletest.RightWithWarning)
			read("# for on, beside "+off, write(s, off, "#", "", "\n"), puzzletest.RefusedText)
			read("# and remarks, beside "+off, write(s, off, "#", " ", " # a row\n")+"\t# a row", puzzletest.RefusedText)
			read("# for off, beside "+on, write(s, "#", on, " ", "\n"), puzzletest.RefusedText)
		}
		table, rule := "| "+write(s, "0", "1", " | ", " |\n| ")+" |\n", strings.Repeat("|:-:", s.cols)+"|\n"
		words := write(s, "FALSE", "TRUE", ",", "\n")
		for form, text := range map[string]string{
			"board":            puzzletest.JSON(t, s.Board()),
			"indented":         string(testkit.Must(json.MarshalIndent(s.Board().(Board).Lights, "", "\t"))(t)),
			"python":           "board = [\n  [" + write(s, "False", "True", ", ", "],\n  [") + "],\n]\n",
			"numpy":            "[[" + write(s, "0.", "1.", " ", "]\n [") + "]]",
			"strings":          `["` + write(s, "-", "x", "", `","`) + `"]`,
			"matlab":           "A = [" + write(s, "0", "1", " ", "; ") + "];",
			"matlab in lines":  "[" + write(s, "0", "1", ", ", ";\n ") + "]",
			"semicolons":       write(s, "0", "1", ";", "\n"),
			"words":            "Level 1\n" + words,
			"floats":           write(s, "0.0", "1.0", ",", "\n"),
			"fence on its row": "```" + write(s, "0", "1", "", "\n") + "```",
			"table":            strings.Replace(table, "\n", "\n"+rule, 1),
			"table with head":  "My level\n\n" + strings.Repeat("| col ", s.cols) + "|\n" + rule + table,
		} {
			read(form, text, puzzletest.Right)
		}
		for _, bad := range []string{"#N/A", "flase", "NaN"} {
			read("bad first cell", bad+strings.TrimLeft(words, "TRUEFALS"), puzzletest.RefusedText)
			read("bad last cell", strings.NewReplacer("TRUE\n", bad+"\n", "FALSE\n", bad+"\n").Replace(words[:strings.Index(words, "\n")+1])+
				words[strings.Index(words, "\n")+1:], puzzletest.RefusedText)
		}

		rows, cols := fmt.Sprintf(`"rows":%d`, s.rows), fmt.Sprintf(`"cols":%d`, s.cols)
		read("one line", write(s, "0", "1", "", ""), puzzletest.Right, rows)
		read("groups", write(s, "0", "1", "", " "), puzzletest.Right, cols)
		read("one column", write(s, "0", "1", "\n", "\n"), puzzletest.Right, cols)
		read("flat", "["+write(s, "0", "1", ",", ",")+"]", puzzletest.Right, rows, cols)
		read("flat in lines", "[\n"+write(s, "0", "1", " ", "\n")+"\n]", puzzletest.WrongWithWarning)
		read("blank cells", write(s, "0", "1", ";", ";\n")+";", puzzletest.RightWithWarning)
	}
	for _, s := range manyBoards(3) {
		tally.Read(t, Puzzle{}, "levels", puzzletest.JSON(t, s.Board().(Board).Levels), s.Position(), puzzletest.Right, `"states":3`)
		tally.Read(t, Puzzle{}, "2000", "Lights Out 2000\n"+write(s, ".", "1", " ", "\n"), s.Position(), puzzletest.Right, `"states":3`)
	}
	t.Log(tally)
}

func TestLightsAboveATitleAreNotDropped(t *testing.T) {
	for _, row := range []string{"___", "***", "* * *", "...", "-"} {
		for _, below := range []string{"xxx\nxxx", "*.*\n.*."} {
			checkRefused(t, row+"\nEasy\n"+below, "line 2")
		}
	}
	checkRead(t, "=====\nEasy\n101\n010", "101/010", "")
}

func TestUnderscoresMayBeAnUnderline(t *testing.T) {
	checkRefused(t, "Easy\n___\n101\n010", `line 2, "___" may be a row or an underline`)
	checkRead(t, "Easy\n___\nx.x\n.x.", "000/101/010", "an underline")
	checkRead(t, "| x | - |\n|-|-|\n| - | x |", "10/00/01", "an underline")
	checkRead(t, "| x | . |\n|-|-|\n| . | x |", "10/00/01", "an underline")
	checkRead(t, "| x |\n|-|\n| . |", "1/0/0", "an underline")
	checkRead(t, "|x-|\n|--|", "10/00", "")
	checkRead(t, "Easy\n___\nx_x\n_x_", "000/101/010", "")
}

func TestATableOfOneRowWarns(t *testing.T) {
	checkRead(t, "| 1 | 0 | 0 |", "1/0/0", "one column")
	checkRead(t, "1|0|0", "1/0/0", "")
}

func TestAnUnderlineThatMayBeARowIsNamed(t *testing.T) {
	for _, row := range []string{"+.+", "+++", "———", "—-"} { // a phone makes — of two dashes
		checkRead(t, "Easy\n"+row+"\n-x-\n---", "010/000", "Line 2 was left out")
	}
}

func TestPressesAsPairs(t *testing.T) {
	s := start(t, `{}`)
	for _, text := range []string{"(1,2) (3,4)", "(1, 2),(3, 4)", "[(1, 2), (3, 4)]", "[[1,2],\n[3,4]]", "My presses\nr1c2 ( 3 4 )"} {
		testkit.Same(t, text, testkit.Must(s.ReadNotation(text))(t), []puzzle.Move{Move{0, 1}, Move{2, 3}})
	}
	_, err := s.ReadNotation("(1,2,3)")
	puzzletest.RefusedAt(t, err, "/notation", "(1,1) (3,5)")
}

func TestALongLineThatMakesASquareIsOne(t *testing.T) {
	for side := 6; side <= maxSide; side++ {
		s := rules{size{side, side}, standard}.scramble(dice.New(6))
		checkRead(t, write(s, "0", "1", "", ""), oneLine(s), "read as a square")
	}
}

func TestManyMistakesAreNamed(t *testing.T) {
	for _, s := range manyBoards(2) {
		grid := s.Position()
		for _, count := range []string{fmt.Sprint(s.rows), fmt.Sprint(s.rows, " ", s.cols), fmt.Sprint(s.rows, "x", s.cols)} {
			if s.cols > 3 { // a narrower row could be those digits
				checkRefused(t, count+"\n"+grid, "leave line 1 out")
			}
		}
		checkRefused(t, "#"+write(s, ".", "#", "", "\n#"), "line 1, # starts a comment")

		second := fmt.Sprintf("line %d, a second board", s.rows+2)
		checkRefused(t, grid+"\nLevel 2\n"+grid, second)
		checkRefused(t, grid+"\n"+strings.ReplaceAll(grid, "\n", "1\n"), second)
		checkRefused(t, "[["+write(s, "0", "1", ",", "],\n[")+"]]\n\n[[1]]", second)
		if 2*s.rows == s.cols {
			checkRead(t, grid+"\n"+grid, oneLine(s)+"/"+oneLine(s), "two boards")
		} else {
			checkRefused(t, grid+"\n"+grid, second)
		}
	}
}

func TestSamples(t *testing.T) { subject.CheckSamples(t, "testdata/typed-input.jsonl") }

func TestRefusalsAreDocumented(t *testing.T) {
	_, offBoard := start(t, `{}`).Play(Move{5, 0})
	refusals := []error{offBoard}
	for _, setup := range []string{
		`{"par":16}`, `{"par":1,"size":9,"pattern":"knight","wrap":true}`,
		puzzletest.At("?"), puzzletest.At("10\n01\n0"), puzzletest.At("10", `"size":3`), puzzletest.At(strings.Repeat("1", 33)),
	} {
		refusals = append(refusals, puzzletest.Refusal(t, Puzzle{}, setup))
	}
	puzzletest.Documented(t, "../../../docs/lights-out.md", refusals...)
}
