package typed

import (
	"fmt"
	"slices"
	"strings"

	"github.com/puzzled/puzzled/internal/puzzle/textinput"
	"github.com/puzzled/puzzled/internal/refusal"
)

// labels are what may stand before the colon that starts a line.
var labels = map[string]kind{
	"": bareLabel, "row": rowLabel, "rows": rowsHeading, "fc": cellsLabel,
	"column": columnLabel, "col": columnLabel, "cascade": columnLabel, "stack": columnLabel, "pile": columnLabel,
	"tableau": columnLabel, "columns": heading, "cascades": heading, "stacks": heading, "piles": heading,
	"freecells": cellsLabel, "freecell": cellsLabel, "free cells": cellsLabel, "free cell": cellsLabel, "cells": cellsLabel,
	"foundations": foundationsLabel, "foundation": foundationsLabel, "founds": foundationsLabel, "found": foundationsLabel,
}

const columnNumbers = "1 2 3 4 5 6 7 8 9 10 "

// cutLabel splits a line into its label and the rest. It leaves titles such as
// "FreeCell 617:" and "Columns: 8" alone.
func cutLabel(whole textinput.Line) line {
	before, after, found := strings.Cut(whole.Text, ":")
	name := strings.ToLower(strings.TrimFunc(before, textinput.IsSeparator))
	word := strings.TrimRight(name, "0123456789")
	number, numbered := textinput.Number(name[len(word):])
	kind, alone := labels[strings.TrimRight(word, " #_")], strings.TrimFunc(after, textinput.IsSeparator) == ""
	switch fields := fieldsOf(whole.Text); {
	case len(fields) >= MinColumns && strings.HasPrefix(columnNumbers, strings.Join(fields, " ")+" "):
		return line{Line: whole, kind: header}
	case !found, kind == noLabel, word != name && (kind >= cellsLabel || !numbered), (kind == heading || kind == rowsHeading) && !alone:
		return line{Line: whole}
	case name == "tableau" && alone:
		kind = heading
	}
	return line{Line: whole.Saying(after), kind: kind, number: number, numbered: numbered}
}

// readFoundations reads each as "H-5" or "H-0", as its top card, or as all of its cards.
func (t *Text) readFoundations(line textinput.Line) error {
	var given [suitCount]bool
	for _, field := range slices.DeleteFunc(line.Fields(), textinput.IsFiller) {
		suitText, rankText, dashed := strings.Cut(field, "-")
		top := ParseCard(rankText + suitText) // with no dash, that is the whole field
		suit := top % suitCount
		switch {
		case top == NoCard || dashed && ParseCard("A"+suitText) == NoCard:
			return line.RefuseText(field, "is not a foundation; write its suit and its top rank, such as H-5, or H-0 for an empty one.")
		case given[suit] && dashed:
			return line.Refuse("the foundation for %s is given twice.", suits[suit].name).With(refusal.Params{"suit": suits[suit].name})
		case rankText != "0":
			t.home[suit] = max(t.home[suit], top.height())
		}
		given[suit] = true
	}
	return nil
}

// checkColumns holds the text to the game's number of columns, as far as no reader is needed for that.
func (t *Text) checkColumns() error {
	switch drawn := len(fieldsOf(t.labels[header].Text)); {
	case drawn != 0 && drawn != t.Columns:
		return t.labels[header].Refuse("%d columns are drawn, but the game has %d; set columns to %[1]d.", drawn, t.Columns).
			With(refusal.Params{"count": drawn, "columns": t.Columns})
	case t.piles == nil && !t.has(foundationsLabel):
		const detail = "The position has no columns; write %d lines of cards, one for each column."
		return refusal.New(refusal.InvalidPosition, detail, t.Columns).With(refusal.Params{"columns": t.Columns})
	}
	return nil
}

// checkCells holds the listed cells to the game's. Freecell Solver leaves out empty
// cells at the end, so a short list says nothing of their number. A long one does,
// unless the caller overrules it.
func (t *Text) checkCells() error {
	count := len(t.cells.slots)
	for t.CellsChosen && count > t.Cells && t.cells.slots[count-1] == NoCard {
		count--
	}
	if count <= t.Cells {
		return nil
	}
	advice := fmt.Sprint("set cells to ", count)
	if count > MaxCells {
		advice = fmt.Sprint("a game has at most ", MaxCells)
	}
	return t.cells.Refuse("the position needs %s, but the game has %d; %s.", refusal.Count(count, "cell"), t.Cells, advice).
		With(refusal.Params{"count": count, "cells": t.Cells})
}
