// Package textinput reads text as people type, paste and save it, for the puzzles'
// parsers, and words the refusals that quote it back.
package textinput

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/puzzled/puzzled/internal/refusal"
)

// A Line is one line of a text.
type Line struct {
	Number int    // counted from 1, as an editor shows it
	Text   string // with its indentation, which some layouts depend on
	// BlanksAbove numbers the blank lines since the last line that said something.
	BlanksAbove []int
}

// Saying returns a line with the same number and another text.
func (l Line) Saying(text string) Line { return Line{Number: l.Number, Text: text} }

// Refuse refuses a position for what is on this line. The format goes on from
// "On line 3, ", and ends with a full stop.
func (l Line) Refuse(format string, args ...any) *refusal.Error {
	return refusal.New(refusal.InvalidPosition, "On line %d, %s", l.Number, fmt.Sprintf(format, args...)).
		With(refusal.Params{"line": l.Number})
}

// RefuseText refuses a position for some text on this line. The format goes on
// from `On line 3, "the text" `.
func (l Line) RefuseText(text, format string, args ...any) *refusal.Error {
	text = strings.TrimSpace(text)
	return l.Refuse("%s %s", refusal.Quote(text), fmt.Sprintf(format, args...)).With(refusal.Params{"text": refusal.Shorten(text)})
}

// RefuseEmpty refuses a position with no line that says something. Form tells
// how to write one.
func RefuseEmpty(comments []Line, form string) *refusal.Error {
	if len(comments) > 0 {
		return comments[0].Refuse("# starts a comment, and as every line starts with it, the position is empty; %s.", form)
	}
	return refusal.New(refusal.InvalidPosition, "The position is empty; %s.", form)
}

// IsCount reports whether the line holds only one to three small numbers, as
// the count or size that opens a programming contest's input: "1", "5 6", "5x5".
func (l Line) IsCount() bool {
	numbers := strings.FieldsFunc(l.Text, func(r rune) bool { return IsSeparator(r) || strings.ContainsRune("xX×", r) })
	isOther := func(text string) bool { return !isDigits(text) || len(text) > 2 || text[0] == '0' }
	return len(numbers) >= 1 && len(numbers) <= 3 && !slices.ContainsFunc(numbers, isOther)
}

func isDigits(text string) bool { return strings.Trim(text, "0123456789") == "" }

// RefuseCount refuses a position for a line that IsCount.
func (l Line) RefuseCount() *refusal.Error {
	return l.RefuseText(l.Text, "looks like a count or a size, and not like part of the board; leave line %d out.", l.Number)
}

var tidy = strings.NewReplacer(
	"\r\n", "\n", "\r", "\n", "\f", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n",
	// Byte-order marks, zero-width marks, emoji selectors and DOS's end of file.
	"\ufeff", "", "\u200b", "", "\u200e", "", "\u200f", "", "\u2060", "", "\ufe0e", "", "\ufe0f", "", "\x1a", "",
	// What word processors and web pages make of spaces and hyphens.
	"\u00a0", " ", "\u3000", " ", "\u2010", "-", "\u2011", "-", "\u2013", "-", "\u2212", "-",
)

// narrow turns the full-width signs of East Asian keyboards into ASCII. The browser's engine may not import x/text for that.
func narrow(r rune) rune {
	if r >= '！' && r <= '～' {
		return r - '！' + '!'
	}
	return r
}

// Split returns the lines that say something, and apart from them the comment
// lines, which begin with #. A remark is cut off either kind.
func Split(text string) (lines, comments []Line) {
	var blanks []int
	for i, s := range strings.Split(tidy.Replace(strings.Map(narrow, text)), "\n") {
		number, rest := i+1, strings.TrimLeftFunc(s, IsSeparator)
		switch {
		case rest == "":
			blanks = append(blanks, number)
		case isFence(rest):
		case rest[0] == '#':
			comments = append(comments, Line{number, cutRemark(rest), blanks})
		default: // a chat's fence may share a line with the text
			lines, blanks = append(lines, Line{number, cutRemark(strings.ReplaceAll(s, "```", "")), blanks}), nil
		}
	}
	return lines, comments
}

// cutRemark cuts a line at the first " # " that has words right after it. An earlier # may be part of a board.
func cutRemark(line string) string {
	parts := strings.Split(strings.ReplaceAll(line, "\t#", " #"), " #")
	at := slices.IndexFunc(parts[1:], func(part string) bool { return strings.HasPrefix(part, " ") && Line{Text: part}.IsProse() })
	return strings.Join(parts[:cmp.Or(at+1, len(parts))], " #")
}

// isFence reports whether a line is Markdown's code fence, with at most the name of a language.
func isFence(line string) bool {
	name := strings.TrimFunc(strings.ToLower(strings.TrimLeft(line, "`")), IsSeparator)
	isName := name == "" || unicode.IsLetter(rune(name[0])) && strings.Trim(name, "xo01.-") != "" && !strings.ContainsAny(name, " ,_")
	return strings.HasPrefix(line, "```") && isName
}

// IsTableRule reports whether the line is the rule under the head of a Markdown table.
func (l Line) IsTableRule() bool {
	return strings.Contains(l.Text, "|") && strings.Contains(l.Text, "-") && strings.Trim(l.Text, "|-: \t") == ""
}

// IsSeparator reports whether r only stands between things: a space of any
// kind, or what a spreadsheet puts around its cells.
func IsSeparator(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' || r == '"' }

// Fields splits the line at separators.
func (l Line) Fields() []string { return Fields(l.Text) }

// Fields splits a text at separators.
func Fields(text string) []string { return strings.FieldsFunc(text, IsSeparator) }

// Join puts lines together again.
func Join(lines []Line) string {
	texts := make([]string, len(lines))
	for i, line := range lines {
		texts[i] = line.Text
	}
	return strings.Join(texts, "\n")
}

// IsFiller reports whether a text has only such marks as underline a title, or stand in an empty place.
func IsFiller(text string) bool { return strings.Trim(text, "-_.*=+~—─═") == "" }

// SkipTitle drops the lines of prose at the top, such as "Game #617", with their underlines and
// any filler above them. To drop a mistyped line would be to misread the text, so a line stays
// if it has no real word, or could be content, or is the last.
func SkipTitle(lines []Line, content func(Line) bool) []Line {
	start := 0
	for i := 0; i < len(lines)-1 && !content(withoutNames(lines[i])); i++ {
		isFiller := IsFiller(strings.Join(lines[i].Fields(), ""))
		if lines[i].IsProse() || isFiller && i > 0 && lines[i-1].IsProse() {
			start = i + 1
		} else if !isFiller {
			break
		}
	}
	return lines[start:]
}

// withoutNames takes out of a line the numbers that are names, as in "Level 10".
func withoutNames(line Line) Line {
	fields, numbered := line.Fields(), []string{"game", "deal", "level", "puzzle", "board"}
	for i := len(fields) - 1; i > 0; i-- {
		if isDigits(fields[i]) && slices.Contains(numbered, strings.ToLower(strings.TrimSuffix(fields[i-1], ":"))) {
			fields[i] = ""
		}
	}
	return line.Saying(strings.Join(fields, " "))
}

// IsProse reports whether the line has a real word: three different letters in a row,
// which a row such as "xoxxo" or "r1c1" does not have.
func (l Line) IsProse() bool {
	text := []rune(strings.ToLower(l.Text))
	for i := 2; i < len(text); i++ {
		a, b, c := text[i-2], text[i-1], text[i]
		if unicode.IsLetter(a) && unicode.IsLetter(b) && unicode.IsLetter(c) && a != b && b != c && a != c {
			return true
		}
	}
	return false
}
