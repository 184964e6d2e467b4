package freecell

import (
	"iter"
	"slices"
	"strings"

	"github.com/puzzled/puzzled/internal/puzzle/textinput"
)

// This file reads cards in the arrays of JSON, or of a language like it. It does
// not use encoding/json, which refuses single quotes and trailing commas, and
// knows no line numbers.

// startsJSON tells the first line of JSON from a title such as "[Deal 617]".
func startsJSON(fields []string) bool {
	text := strings.Join(fields, " ")
	if !strings.HasPrefix(text, "[") && !strings.HasPrefix(text, "{") {
		return false
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("[]{}' ", r) })
	if len(words) == 0 || text[0] == '{' && strings.Contains(text, ":") {
		return true
	}
	_, isCard := ParseCard(words[0])
	return isCard
}

// A token is a bracket, a colon, or a value without its quotes.
type token struct {
	text    string
	isValue bool
	line    int
}

func tokensOf(lines []textinput.Line) iter.Seq[token] {
	const signs = "[]{}:"
	isSpace := func(r rune) bool { return r != '"' && textinput.IsSeparator(r) }
	return func(yield func(token) bool) {
		for _, line := range lines {
			for rest := strings.TrimLeftFunc(line.Text, isSpace); rest != ""; rest = strings.TrimLeftFunc(rest, isSpace) {
				t := token{isValue: true, line: line.Number}
				switch first := rest[:1]; {
				case strings.Contains(signs, first):
					t.text, t.isValue, rest = first, false, rest[1:]
				case first == `"` || first == "'":
					t.text, rest, _ = strings.Cut(rest[1:], first)
				default:
					end := strings.IndexFunc(rest, func(r rune) bool { return isSpace(r) || strings.ContainsRune(signs, r) })
					if end < 0 {
						end = len(rest)
					}
					t.text, rest = rest[:end], rest[end:]
				}
				if !yield(t) {
					return
				}
			}
		}
	}
}

// An array is one with no array inside it.
type array struct {
	line   int
	values []token
}

// A member is the arrays under one name of an object, or under none.
type member struct {
	name   string
	arrays []array
}

func membersOf(lines []textinput.Line) []member {
	members := []member{{}}
	var open *array
	var previous token
	depth := 0
	for t := range tokensOf(lines) {
		switch last := &members[len(members)-1]; {
		case t.isValue && open != nil:
			open.values = append(open.values, t)
		case t.isValue:
		case t.text == ":" && depth == 0:
			members = append(members, member{name: strings.ToLower(previous.text)})
		case t.text == "[":
			open, depth = &array{line: t.line}, depth+1
		case t.text == "]":
			if open != nil {
				last.arrays = append(last.arrays, *open)
			}
			open, depth = nil, max(depth-1, 0)
		}
		previous = t
	}
	return members
}

// labelJSON rewrites JSON as labelled lines. The members for the cells and the
// foundations are known by their names, and any other that holds cards is piles.
func labelJSON(lines []textinput.Line) (labelled []textinput.Line, err error) {
	for _, m := range membersOf(lines) {
		fields, hasCards, err := m.fields()
		if !hasCards {
			continue
		}
		if err != nil {
			return nil, err
		}
		add := func(line int, label string, fields []string) {
			labelled = append(labelled, textinput.Line{Number: line, Text: label + " " + strings.Join(fields, " ")})
		}
		switch all, line := slices.Concat(fields...), m.arrays[0].line; {
		case strings.Contains(m.name, "found"), strings.Contains(m.name, "home"):
			add(line, plainFoundations, topCards(all))
		case strings.Contains(m.name, "cell"), strings.Contains(m.name, "reserve"):
			add(line, plainCells, all)
		default:
			for i, a := range m.arrays {
				add(a.line, ":", fields[i])
			}
		}
	}
	return labelled, nil
}

// fields writes each array's cards, with "-" for nothing. The error is for the
// first value that is neither.
func (m member) fields() (arrays [][]string, hasCards bool, err error) {
	for _, a := range m.arrays {
		var fields []string
		for _, value := range a.values {
			field := "-"
			if card, ok := ParseCard(value.text); ok {
				field, hasCards = card.String(), true
			} else if err == nil && !isPlaceholder(value.text) && value.text != "null" && value.text != "None" {
				err = notACard(textinput.Line{Number: value.line}, value.text)
			}
			fields = append(fields, field)
		}
		if len(fields) == 0 {
			fields = []string{"-"}
		}
		arrays = append(arrays, fields)
	}
	return arrays, hasCards, err
}

// topCards keeps the highest card of each suit, for foundations listed whole.
func topCards(fields []string) []string {
	var highest [suitCount]string
	for card := range Card(DeckSize) {
		if slices.Contains(fields, card.String()) {
			highest[card.Suit()] = card.String()
		}
	}
	return highest[:]
}
