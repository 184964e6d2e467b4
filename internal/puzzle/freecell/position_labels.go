package freecell

import (
	"strings"

	"github.com/puzzled/puzzled/internal/puzzle/textinput"
)

// A label is what stands before the colon that starts a line of a position.
type label struct {
	kind   labelKind
	number int // from "Column 3:", or -1
}

type labelKind int

const (
	noLabel          labelKind = iota
	bareLabel                  // ":" or "3:"
	columnLabel                // "Column 3:" or "cascade:"
	rowLabel                   // "Row 3:"
	heading                    // "Tableau:", alone on its line
	rowsHeading                // "Rows:", alone on its line
	cellsLabel                 // "Freecells:"
	foundationsLabel           // "Foundations:"
)

// cutLabel splits a line into its label and the rest.
func cutLabel(line textinput.Line) (label, textinput.Line) {
	before, after, found := strings.Cut(line.Text, ":")
	name := strings.ToLower(strings.TrimFunc(before, textinput.IsSeparator))
	word := strings.TrimRight(name, "0123456789")
	number, numbered := textinput.Number(name[len(word):])
	if !numbered {
		word, number = name, -1
	}
	kind := kindOfLabel(strings.TrimRight(word, " #"), numbered, strings.TrimFunc(after, textinput.IsSeparator) == "")
	if !found || kind == noLabel {
		return label{noLabel, -1}, line
	}
	line.Text = after
	return label{kind, number}, line
}

// kindOfLabel leaves titles such as "FreeCell 617:" and "Columns: 8" alone.
func kindOfLabel(word string, numbered, alone bool) labelKind {
	when := func(applies bool, kind labelKind) labelKind {
		if applies {
			return kind
		}
		return noLabel
	}
	switch word {
	case "":
		return bareLabel
	case "tableau":
		if alone && !numbered {
			return heading
		}
		return columnLabel
	case "column", "col", "cascade", "stack", "pile":
		return columnLabel
	case "row":
		return rowLabel
	case "columns", "cascades", "stacks", "piles":
		return when(alone, heading)
	case "rows":
		return when(alone, rowsHeading)
	case "freecells", "freecell", "free cells", "free cell", "cells", "fc":
		return when(!numbered, cellsLabel)
	case "foundations", "foundation", "founds", "found":
		return when(!numbered, foundationsLabel)
	}
	return noLabel
}
