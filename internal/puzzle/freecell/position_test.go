package freecell

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/puzzled/puzzled/internal/testkit"

	"github.com/puzzled/puzzled/internal/puzzle/puzzletest"
	"github.com/puzzled/puzzled/internal/refusal"
)

const dealOneColumns = `JD KD 2S 4C 3S 6D 6S
2D KC KS 5C TD 8S 9C
9H 9S 9D TS 4S 8D 2H
JC 5S QD QH TH QS 6H
5D AD JS 4H 8H 6C
7H QC AS AC 2C 3D
7C KH AH 4D JH 8C
5H 3H 3C 7S 7D TC
`

const dealOneRows = `JD 2D 9H JC 5D 7H 7C 5H
KD KC 9S 5S AD QC KH 3H
2S KS 9D QD JS AS AH 3C
4C 5C TS QH 4H AC 4D 7S
3S TD 4S TH 8H 2C JH 7D
6D 8S 8D QS 6C 3D 8C TC
6S 9C 2H 6H
`

// Deal 1 after 5b 5d, as fc-solve prints it without and with -p.
const (
	displayed = `-=-=-=-=-=-=-=-=-=-=-=-

     6C      8H         H-0 C-0 D-0 S-0
--- --- --- ---


 --  --  --  --  --  --  --  --
 JD  2D  9H  JC  5D  7H  7C  5H
 KD  KC  9S  5S  AD  QC  KH  3H
 2S  KS  9D  QD  JS  AS  AH  3C
 4C  5C 10S  QH  4H  AC  4D  7S
 3S 10D  4S 10H      2C  JH  7D
 6D  8S  8D  QS      3D  8C 10C
 6S  9C  2H  6H


====================
`
	padded = `Foundations: H-0 C-0 D-0 S-0
Freecells:      6C      8H
: JD KD 2S 4C 3S 6D 6S
: 2D KC KS 5C 10D 8S 9C
: 9H 9S 9D 10S 4S 8D 2H
: JC 5S QD QH 10H QS 6H
: 5D AD JS 4H
: 7H QC AS AC 2C 3D
: 7C KH AH 4D JH 8C
: 5H 3H 3C 7S 7D 10C
`
)

func edit(text string, oldNew ...string) string { return strings.NewReplacer(oldNew...).Replace(text) }

func TestTypedPositions(t *testing.T) {
	withCells := func(line string) string { return edit(padded, "Freecells:      6C      8H", line) }
	for moves, texts := range map[string][]string{
		"": {
			dealOneColumns,
			dealOneRows,
			"Game #1, as dealt\n\n" + dealOneRows,
			"FreeCell deal 1\nFoundations:\nFreecells:\n" + dealOneRows,
			edit(dealOneRows, "T", "10", "A", "1", " ", "\t"),
			edit(dealOneColumns, "C", "♣", "D", "♦\ufe0f", "H", "♡", "S", "♠", " ", "\u00a0"),
			edit(dealOneColumns, "\n", ",,\r", " ", ","),
			edit(dealOneColumns, "\n", "\n\n"),
			"Deal 1\n——————\n" + dealOneRows + "────────",
			"```\n" + dealOneColumns + "```",
			"[Deal 1]\nFreeCell 1:\nColumns: 8\nTableau:\n" + dealOneColumns,
			edit(dealOneRows, "6S 9C", "      6S 9C"), // centred
			"Row 1: " + edit(dealOneRows, "\n", "\nrow: ") + "- - -",
			"[[" + edit(strings.TrimSpace(dealOneRows), "\n", "],\n[", " ", ", ") + "]]",
			"piles = [\n[" + edit(strings.TrimSpace(dealOneColumns), "\n", "],\n[") + "],\n]",
		},
		"5b 5d": {
			displayed, padded, edit(displayed, "\n", " \r\n"),
			withCells("FC: - 6C - 8H"), withCells("free cells: -,6c,-,8h"),
			withCells("") + "Freecells: - 6C - 8H",
			"cells: [\n\"\",\n\"6C\",\n\"\",\n\"8H\"\n], piles: [['" +
				edit(strings.TrimSpace(dealOneColumns), " 8H 6C", "", "\n", "']\n['", " ", "' '") + "']]",
		},
		"5a 5b": {withCells("Freecells: 6C 8H"), withCells("Freecells:  6C  8H        "), withCells("Freecells:     6C    8H")},
		"5a 5b 5c 5d 5h": {
			"Founds: D-A\nFC: 6C 8H 4H JS\n" + edit(dealOneColumns, " AD JS 4H 8H 6C", ""),
			`{"home": [["AD"], []], "cells": ["6C", "8H", "4H", "JS"], "piles": [[` +
				edit(strings.TrimSpace(dealOneColumns), " AD JS 4H 8H 6C", "", "\n", "], [") + "]]}",
			"Foundations: - AD - -\nFC: 6C 8H 4H JS\n" + edit(dealOneColumns, " AD JS 4H 8H 6C", ""),
		},
	} {
		want := puzzletest.Play(t, start(t, `{"deal":1}`), moves).Position()
		for _, text := range texts {
			if got := start(t, puzzletest.At(text)).Position(); got != want {
				t.Errorf("%s\nis read as\n%s", text, got)
			}
		}
	}
}

func TestTextsWithTwoReadingsWarn(t *testing.T) {
	const late, later = "Foundations: H-T C-T D-T S-T\n", "Foundations: H-J C-J D-J S-J\n"
	const cellsLast = "columns and then the cells"
	for _, c := range []struct{ text, columns, words string }{
		// Eight lines are columns, even if they are better built as rows.
		{late + "KS KH KC KD\nQH QS\nQD\nJD\nJS\nJC\nQC\nJH", "KS KH KC KD | QH QS | QD | JD | JS | JC | QC | JH", `put "Rows:" on a line above them`},
		{late + "KS KH KC KD\nQH QS QD QC\nJS JH JC JD", "KS QH JS | KH QS JH | KC QD JC | KD QC JD |  |  |  | ", `start each with ":"`},
		{late + "KS QH JS\n\nKH QS JH KC QD JC KD QC JD", "KS QH JS |  | KH QS JH KC QD JC KD QC JD |  |  |  |  | ", "do not tell which columns"},
		// A gap counts for more than a blank line, if the lines are too few for columns.
		{"Foundations: H-Q C-J D-Q S-K\n     KH   KC\n\n          QC\nCells: KD", " | KH | KC QC |  |  |  |  | ", "does not tell which columns"},
		{"Foundations: H-J C-J D-K S-K\n: KH    KC\n: QC    QH", "KH QC |  | KC QH |  |  |  |  | ", "does not tell which columns"},
		// Stray blank lines send no column to the cells.
		{later + "\n\n\n\nQH\nKH QS\nKD QC\nKS QD\nKC\n", " |  |  | QH | KH QS | KD QC | KS QD | KC", "Freecells:"},
		{later + "KS\nQH\n\n\nKH\nQC\nKC\nQD\nKD QS\n---\n", "KS | QH | KH | QC | KC | QD | KD QS | ", "Freecells:"},
		// These have patsolve's form: with an empty first column, a stray blank line, empty cells, or marks beside it.
		{"\nKS QH\n\n\nKH\nQC\nKC\nQD KD\nQS\nJH JC JD JS\n", " | KS QH |  |  | KH | QC | KC | QD KD", cellsLast},
		{"KS\nQH\nKH\n\nQC\nKC\nQD\nKD\nQS\n\nJH JC JD JS\n", "KS | QH | KH | QC | KC | QD | KD | QS", cellsLast},
		{"KS\nQH\nKH\nQC\nKC\nQD\n\nKD QS\n\nJH JC JD JS\n", "KS | QH | KH | QC | KC | QD |  | KD QS", cellsLast},
		{"KS QH\n\n\n\nKH\nQC\nKC\nQD KD\nQS\nJH JC JD JS\n", "KS QH |  |  |  | KH | QC | KC | QD KD", cellsLast},
		{"Game 1\n---\nKS QH\n\n\n\nKH\nQC\nKC\nQD KD\nQS\nJH JC JD JS\n", "KS QH |  |  |  | KH | QC | KC | QD KD", cellsLast},
		{"---\nKS QH\n---\n---\nKH\nQC\nKC\nQD KD\nQS\nJH JC JD JS\n", " | KS QH |  |  | KH | QC | KC | QD KD", cellsLast},
		{"Game 1\n------\n" + later + "KS QH\n\nKH\nQC\n\nKC\nQD\nKD\nQS\n", "KS QH |  | KH | QC |  | KC | QD | KD", cellsLast},
		{later + "KS QH\n\n\n\nKH\nQC\nKC\nQD KD\nQS\n---\n", "KS QH |  |  |  | KH | QC | KC | QD KD", cellsLast},
		// This has patsolve's form too, with as many lines of cards as the game has columns.
		{"KS\nQH\n\nKH\nQC\n\nKC\nQD KD\nQS\nJH JC JD JS\n", "KS | QH |  | KH | QC |  | KC | QD KD", cellsLast},
	} {
		opening := testkit.Must(tryPosition(t, c.text))(t)
		testkit.Same(t, c.text, columnsOf(opening.State.(*State)), c.columns)
		puzzletest.Warned(t, opening, c.words)
	}
}

func TestColumnsOnOneLineWarn(t *testing.T) {
	for _, between := range []string{" | ", "; ", ", "} {
		puzzletest.Warned(t, testkit.Must(tryPosition(t, edit(dealOneColumns, "\n", between)))(t), "If the parts of the line are columns")
		puzzletest.Warned(t, testkit.Must(tryPosition(t, edit(dealOneRows, "\n", between)))(t), "")
	}
}

// The program column -t makes a column with a 10 wider than an empty one.
func TestRowsInUnevenColumns(t *testing.T) {
	s := start(t, puzzletest.At(`Foundations: H-7 C-7 D-9 S-9
JS   KD   8H          KS   KC  KH
10H  QS   8C          QH       QC
9C   JD   QD          JC       JH
     10C              10D      10S
     9H`))
	testkit.Same(t, "columns", columnsOf(s), "JS TH 9C | KD QS JD TC 9H | 8H 8C QD |  |  | KS QH JC TD | KC | KH QC JH TS")
	s = start(t, puzzletest.At(`Foundations: H-2 C-3 D-A S-5
Freecells: 6H 4H KC 8S
    2D   QH   KH  KD  JS   7H   5D
    3D   JC   QS      10C  3H   4C
    7C   10D  JH      9C   10H  9D
    QC   9S           8D   KS
    6S   8H           7S
    QD                6D
    JD                5C
    10S               4D
    9H
    8C
    7D
    6C
    5H`, `"cells":4`))
	testkit.Same(t, "columns", columnsOf(s), " | 2D 3D 7C QC 6S QD JD TS 9H 8C 7D 6C 5H | QH JC TD 9S 8H | KH QS JH | KD | JS TC 9C 8D 7S 6D 5C 4D | 7H 3H TH KS | 5D 4C 9D")
}

func TestSparseRowsWarn(t *testing.T) {
	for _, rows := range []string{
		"KD   KH                  KC   10C      KS\nQC   QS                  QD            QH\n" + // uneven
			"JD   JH                  JC            JS\n10S                      10H           10D",
		"KD   KH                  KC   10C  KS\nQC   QS                  QD        QH\n" + // even by chance
			"JD   JH                  JC        JS\n10S                      10H       10D",
		"KD     KH     KC     KS\nQC     QS     QD     QH\nJD     JH     JC     JS\n10S    10C    10H    10D", // every other column
	} {
		text := "Rows:\nFoundations: H-9 C-9 D-9 S-9\n" + rows
		puzzletest.Warned(t, testkit.Must(tryPosition(t, text, `"columns":10`))(t), "does not tell which columns are empty")
	}
	indented := "Rows:\nFoundations: H-Q C-K D-K S-Q\nFreecells: KH -\n            KS" // four narrow columns, or one wide one
	puzzletest.Warned(t, testkit.Must(tryPosition(t, indented, `"columns":10,"cells":2`))(t), "does not tell which columns are empty")
}

func TestMarksComeBeforeBlankLinesAsEmptyColumns(t *testing.T) {
	const head = "Foundations: H-K C-K D-Q S-J\nFreecells: - - - -\n"
	columns, want := "KD\nKS QS\n"+strings.Repeat("---\n", 6), head+": KD\n: KS QS\n"+strings.Repeat(":\n", 6)
	for _, text := range []string{head + "\n" + columns, edit(head+columns, "\n", "\n\n")} {
		testkit.Same(t, text, testkit.Must(tryPosition(t, text))(t).State.Position(), want)
	}
}

func TestALineThatMayBeTheEmptyColumnIsNamed(t *testing.T) {
	const head, top, bottom = "Foundations: H-J C-J D-J S-J\nFreecells:\n", "KS\nQH\n", "KH\nQC\nKC\nQD\nKD QS\n"
	for _, c := range []struct {
		text  string
		empty int
		words string
	}{
		{head + top + "\n" + bottom + "---", 7, "Line 5 was left out"},
		{head + top + "# a note\n\n" + bottom + `"----"`, 7, "Line 6 was left out"},
		{head + top + "\n" + bottom + "| - |", 7, "Line 5 was left out"},
		{head + "\n" + top + "-\n" + bottom + "---", 2, ""},
		{"Foundations: H-J C-J D-J S-J\n" + top + bottom + "\n\n", 7, ""}, // either blank line makes the same board
		{head + "KS QH\n\nKH\n-\nQC\nKC\nQD\nKD QS\n", 1, "do not tell which columns are empty"},
		{head + top + "---\n\n" + bottom, 2, "Line 6 was left out"},
		{"---\n" + head + top + bottom, 0, "do not tell which columns are empty"},
		{"---\n" + head + top + "\n" + bottom, 0, "Line 6 was left out"},
		{"Game 1\n------\n" + head + top + bottom, 7, "do not tell which columns are empty"},
		{"Game 1\n---\n" + top + bottom + "\n" + head, 0, "Line 10 was left out"},
		{head + top + "\n" + bottom + "| --- |", 2, "Line 11 was left out"},
		{head + "\n" + top + "\n" + bottom, 2, "Line 3 was left out"},
		{head + "--------\n" + top + bottom + "---", 7, "Line 3 was left out"},
		{head + "---\n" + top + "-----\n" + bottom, 2, "Line 3 was left out"},
		{head + "\n" + top + bottom, 0, "do not tell which columns are empty"},
		{head + top + "---\n" + bottom + "-", 7, "Line 5 was left out"},
		{head + top + bottom + "--------", 7, "do not tell which columns are empty"},
		{"Game 1\n------\n\n" + head + top + "\n" + bottom, 2, ""},
	} {
		opening := testkit.Must(tryPosition(t, c.text))(t)
		puzzletest.Warned(t, opening, c.words)
		testkit.Same(t, "the empty column of\n"+c.text, slices.Index(opening.State.(*State).heights[:], 0), c.empty)
	}
}

func TestNumbersPlaceTheColumns(t *testing.T) {
	const head, want = "Foundations: H-J C-J D-J S-J\nFreecells: KS\n", "QH | KH QS |  | QC | KC | QD |  | KD"
	const home = `{"home": ["JH", "JC", "JD", "JS"], "cells": ["KS"], "hints": {"1": [3, 5], "2": []}, `
	for text, words := range map[string]string{
		head + "1: QH\n2: KH QS\n4: QC\n5: KC\n6: QD\n8: KD\n\n":                                                           "read as columns in the order of their numbers",
		head + "1: QH\n\n2: KH QS\n4: QC\n5: KC\n6: QD\n8: KD":                                                             "read as columns in the order of their numbers",
		head + "7: KD\n0: QH\n1: KH QS\n3: QC\n4: KC\n5: QD":                                                               "read as columns in the order of their numbers",
		head + "8: KD\n2: KH QS\n3:\n1: QH\n4: QC\n5: KC\n6: QD\n7: -":                                                     "",
		head + "3: QH\n4: KH QS\n-\n6: QC\n7: KC\n8: QD\n-\n10: KD":                                                        "", // these number the lines
		head + "2: QH\n1: KH QS\n:\n4: QC\n5: KC\n6: QD\n:\n8: KD":                                                         "give the empty ones their numbers too",
		home + `"columns": {"8": ["KD"], "1": ["QH"], "2": ["KH", "QS"], "3": [], "4": ["QC"], "5": ["KC"], "6": ["QD"]}}`: "order of their numbers",
		head + "1: QH\n2: KH QS\n3:\n3: QC\n5: KC\n6: QD\n7:\n8: KD":                                                       "",
		head + "1: QH\n2: KH QS\n3:\n3: QC\n4: KC\n5: QD\n6:\n7: KD":                                                       "",
		head + "9: KD\n7:\n6: QD\n5: KC\n4: QC\n3:\n2: KH QS\n1: QH":                                                       "The number on line 3 is repeated or too high",
		head + "8: KD\n7:\n6: QD\n5: QC\n5: KC\n3:\n2: KH QS\n1: QH":                                                       "The number on line 7 is repeated or too high",
	} {
		opening := testkit.Must(tryPosition(t, text))(t)
		testkit.Same(t, text, columnsOf(opening.State.(*State)), want)
		puzzletest.Warned(t, opening, words)
	}
}

func TestNumbersThatAgreeWithTheLinesAddNoDoubt(t *testing.T) {
	const head = "Foundations: H-J C-J D-J S-J\nFreecells: KS\n"
	for _, c := range []struct{ text, columns, words string }{
		{"\n\n2: QH\n3: KH QS\n4: QC\n5: KC\n6: QD\n7: KD\n", " |  | QH | KH QS | QC | KC | QD | KD", "do not tell which columns are empty"},
		{"1: QH\n2: KH QS\n-\n4: QC\n5: KC\n6: QD\n:\n8: KD", "QH | KH QS |  | QC | KC | QD |  | KD", ""},
		{"col_2: QH\ncol_1: KH QS\ncol_3:\ncol_4: QC\ncol_5: KC\ncol_6: QD\ncol_7:\ncol_8: KD", "KH QS | QH |  | QC | KC | QD |  | KD", ""},
	} {
		opening := testkit.Must(tryPosition(t, head+c.text))(t)
		testkit.Same(t, c.text, columnsOf(opening.State.(*State)), c.columns)
		puzzletest.Warned(t, opening, c.words)
	}
}

func TestDelimitersAroundRowsAreNoColumns(t *testing.T) {
	const head, full = "Foundations: H-J C-J D-J S-J\nRows:\n", "KS QD | KH | KD | KC |  | QS | QH | QC"
	const firstEmpty, lastEmpty = " | KS QD | KH | KD | KC | QS | QH | QC", "KS QD | KH | KD | KC | QS | QH | QC | "
	for _, c := range []struct{ text, columns, words string }{
		{"KS|KH|KD|KC||QS|QH|QC|\nQD|", full, ""},
		{"|KS|KH|KD|KC||QS|QH|QC\n|QD", full, ""},
		{"\tKS\tKH\tKD\tKC\t\tQS\tQH\tQC\n\tQD", full, ""},
		{",,KS,KH,KD,KC,,QS,QH,QC\n,,QD", full, ""},
		{"- KS KH KD KC - QS QH QC\n- QD", full, ""},
		{"|KS|KH|KD|KC|QS|QH|QC||\n|QD|", lastEmpty, ""},
		{"| KS | KH | KD | KC | QS | QH | QC |\n| QD |", lastEmpty, ""},
		{"   | KS | KH | KD | KC | QS | QH | QC |\n   | QD |", firstEmpty, "one field more"},
		{",KS,KH,KD,KC,QS,QH,QC,\n,QD", firstEmpty, "one field more"},
		{",KS,KH,KD,KC,QS,QH,QC\n,QD", firstEmpty, ""},
	} {
		opening := testkit.Must(tryPosition(t, head+c.text))(t)
		testkit.Same(t, c.text, columnsOf(opening.State.(*State)), c.columns)
		puzzletest.Warned(t, opening, c.words)
	}
	_, err := tryPosition(t, head+"KS||KH||KD||KC||QS||QH||QD||QC")
	puzzletest.Refused(t, err, refusal.InvalidPosition, "QS does not line up")
}

func TestADashAmongTheLinesIsNoPartOfRows(t *testing.T) {
	puzzletest.Warned(t, testkit.Must(tryPosition(t, "Foundations: H-J C-J D-J S-J\nKD QS\nKS\n-\nQH\nKH\nQC\nKC\nQD"))(t), "")
}

func TestCellsBelowTheirLabel(t *testing.T) {
	const head, want = "Foundations: H-J C-J D-J S-J\nFreecells:\n- KS\n", "Freecells: - KS - -\n: QH\n: KH QS\n:\n: QC\n: KC\n: QD\n:\n: KD\n"
	for _, columns := range []string{": QH\n: KH QS\n:\n: QC\n: KC\n: QD\n:\n: KD", "Tableau:\n1: QH\n2: KH QS\n3:\n4: QC\n5: KC\n6: QD\n7:\n8: KD"} {
		opening := testkit.Must(tryPosition(t, head+columns))(t)
		testkit.Same(t, columns, opening.State.Position(), "Foundations: H-J C-J D-J S-J\n"+want)
		puzzletest.Warned(t, opening, "read as columns, with the cells below their label")
	}
	const headLast = "QH\nKH\nQS\n\nQC\nKC\nQD\nKD\n" + head
	puzzletest.Warned(t, testkit.Must(tryPosition(t, headLast))(t), "the cells below their label")
	// Unless the lines are too many for that, they are all columns.
	puzzletest.Warned(t, testkit.Must(tryPosition(t, head+"QH\nKH\nQS\n\nQC\nKC\nQD\nKD"))(t), "If you meant columns, with the cells below their label")
}

func TestADealWhoseLastCardsBelongInTheCellsWarns(t *testing.T) {
	puzzletest.Warned(t, testkit.Must(tryPosition(t, dealOneColumns, `"variant":"eight-off"`))(t), "this variant deals its last cards to the cells")
}

func TestEmptyMembersWithNumbersAreColumns(t *testing.T) {
	const full = `"1": ["QH"], "2": ["KH", "QS"], "3": ["QC"], "4": ["KC"], "5": ["QD"], "6": [], "7": ["KD"]`
	for _, columns := range []string{`"0": [], ` + full, full + `, "0": []`} {
		text := `{"home": ["JH", "JC", "JD", "JS"], "cells": ["KS"], "hints": {"1": []}, "columns": {` + columns + `}, "notes": {"2": []}}`
		opening := testkit.Must(tryPosition(t, text))(t)
		testkit.Same(t, text, columnsOf(opening.State.(*State)), " | QH | KH QS | QC | KC | QD |  | KD")
		puzzletest.Warned(t, opening, "")
	}
}

func TestAcesOnTheLastLineAreHomeOnlyBelowTheCells(t *testing.T) {
	const belowAnEmptyColumn = "-\n5H KD 6S KS 3H 2H 8C\n7D 8H QD 4C 3C 8S QH JS\nJD 7H 9S JC 4D TH 3S\n2S 6H KH 6D 4S AS\n" +
		"4H 3D TS 7S KC 7C\n5C 2D QS 5D TD 2C\n8D TC AC 9C 9H QC JH\n9D 6C 5S\nAH AD\n"
	for text, cells := range map[string]string{
		"Deal 1\n------\n" + edit(dealOneColumns, " AS", "") + "AS\n\n": "AS - - -",
		edit(belowAnEmptyColumn, " JS\n", "\n", "5S\n", "5S JS\n"):      "9D 6C 5S JS",
	} {
		if got := testkit.Must(tryPosition(t, text))(t).State.Position(); !strings.Contains(got, "Freecells: "+cells+"\n") {
			t.Errorf("%s\nis read as\n%s", text, got)
		}
	}
}

func TestAnIndentBeforeColonsIsNoPartOfTheRows(t *testing.T) {
	const text = "Foundations: H-J C-J D-J S-T\nFreecells: - - - -\n:    KC KH    KD       KS\n:    QH QS    QC       QD\n:    JS"
	want := testkit.Must(tryPosition(t, text))(t).State.Position()
	for _, indent := range []string{" ", "   ", "    ", "        "} {
		indented := indent + edit(text, "\n", "\n"+indent)
		testkit.Same(t, indented, testkit.Must(tryPosition(t, indented))(t).State.Position(), want)
	}
}

func TestNumberOfCells(t *testing.T) {
	for _, c := range []struct{ listed, option, want string }{
		{"KS", `"autoplay":"off"`, "KS - - -"},
		{"KS -", `"autoplay":"off"`, "KS - - -"},
		{"KS - - -", `"cells":1`, "KS"},
		{"- KS", `"cells":6`, "- KS - - - -"},
	} {
		if got := start(t, puzzletest.At(endgame(c.listed), c.option)).Position(); !strings.Contains(got, "Freecells: "+c.want+"\n") {
			t.Errorf("%q with %s is read as\n%s", c.listed, c.option, got)
		}
	}
	_, err := Puzzle{}.Start(t.Context(), json.RawMessage(puzzletest.At(endgame("- - KS -"), `"cells":2`)), 0)
	puzzletest.Refused(t, err, refusal.InvalidPosition, "line 2, the position needs 3 cells, but the game has 2; set cells to 3")
}

var badPositions = []struct{ text, words string }{
	{edit(dealOneColumns, "7D", "7H"), "7H is on line 6 and again on line 8; it lacks 7D"},
	{edit(dealOneColumns, "KD 2S", "JD JD"), "JD is on line 1 and again on line 1; it lacks 2S and KD"},
	{"Foundations: H-A\n" + dealOneColumns, "AH is on line 1 and again on line 8"},
	{strings.Repeat(":\n", 8), "it lacks AC, AD, AH, AS and 48 more cards"},
	{edit(dealOneColumns, "9S", "9Z"), `line 3, "9Z" is not a card`},
	{edit(dealOneColumns, "JD", "Jack"), `line 1, "Jack" is not a card`},
	{dealOneColumns + ":", `line 9, the position has 9 columns, but the game has 8; write a line for each, with ":" for an empty one, or set columns to 9`},
	{edit(dealOneColumns, "9C\n", "9C ", "6H\n", "6H "), "line 6, the position has 6 columns"},
	{edit(dealOneColumns, "9C\n", "9C "), "line 7, the position has 7 columns"},
	{edit(dealOneRows, "2H 6H", "2H\n6H"), "line 1, these 8 lines could be rows or columns"},
	{"Foundations: H-1O\n" + dealOneColumns, `line 1, "H-1O" is not a foundation`},
	{"Foundations: H-0 H-0\n" + dealOneColumns, "line 1, the foundation for hearts is given twice"},
	{endgame("KS - - - - -"), "line 2, the position needs 6 cells, but the game has 4; set cells to 6"},
	{endgame("- - - - - - - - KS"), "line 2, the position needs 9 cells, but the game has 4; a game has at most 8"},
	{edit(dealOneRows, "6S 9C 2H 6H", "6S 9C\n      2H 6H"), "line 1, these 8 lines could be rows or columns"},
	{"Rows:\n" + edit(dealOneRows, "6S 9C 2H 6H", "6S 9C\n      2H 6H"), "line 9, 2H has a gap above it in column 3"},
	{"Rows:\n" + edit(dealOneRows, "6S 9C 2H 6H", "6S 9C 2H                      6H"), "line 8, 6H does not line up with a column"},
	{"Rows:\n" + edit(dealOneRows, "5H\n", "5H "), "line 2, the first row has 16 cards, but the game has 8 columns"},
	{edit(dealOneRows, "\n", " ", "6H", ""), "it lacks 6H"},
	{`["` + edit(strings.TrimSpace(dealOneColumns), "\n", "\",\n\"") + `", "AS"]`, "line 1, an array has several cards in one item"},
	{"[]", "has no columns"},
	{"8\n" + dealOneColumns, `line 1, "8" looks like a count or a size`},
	{"#1 " + edit(dealOneColumns, "\n", "\n# "), "every line starts with it"},
	{"Freecells: AS\n[[" + dealOneColumns + "]]", `line 1, "AS" stands outside the brackets`},
	{edit(displayed, " --  --  --  --  --  --  --  --", " --  --  --  --  --  --  --"), "line 7, 7 columns are drawn, but the game has 8; set columns to 7"},
	{"1 2 3 4 5 6 7\n" + dealOneRows, "line 1, 7 columns are drawn, but the game has 8"},
	{padded + padded, "line 11, the label of line 1 comes again"},
	{displayed + displayed, "line 20, the cards do not line up under the dashes on line 7; give one position"},
	{edit(displayed, "10H      2C", "10H 2C"), "line 12, the cards do not line up"},
	{edit(displayed, "QS      3D  8C", "QS  8C  3D    "), "line 13, 8C has a gap above it in column 5"},
}

func TestBadPositions(t *testing.T) {
	for _, c := range badPositions {
		_, err := Puzzle{}.Start(t.Context(), json.RawMessage(puzzletest.At(c.text)), 0)
		puzzletest.Refused(t, err, refusal.InvalidPosition, c.words)
	}
}
