package textinput

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/puzzled/puzzled/internal/refusal"
)

func TestSplitKeepsLineNumbers(t *testing.T) {
	lines, comments := Split("\ufeffａ\r\n\r  # note\n, ,\u2028 b\u00a0c # why not\nd # #\n")
	if want := []Line{{1, "a"}, {5, " b c"}, {6, "d # #"}}; !slices.Equal(lines, want) {
		t.Errorf("the lines are %+v", lines)
	}
	if want := []Line{{3, "  # note"}}; !slices.Equal(comments, want) {
		t.Errorf("the comments are %+v", comments)
	}
}

func TestSkipTitle(t *testing.T) {
	isNumber := AnyField(func(field string) bool {
		_, ok := Number(field)
		return ok
	})
	for text, first := range map[string]int{
		"Game #617\n1":             2,
		"My best\nLevel: 12\n1":    3,
		"1\nGame #617\n1":          1,
		"Game #617":                1,
		"first 3\n5":               1,
		"Game 12 3\n5":             1,
		"xoxxo\n1":                 1,
		"Game #617\nr1c1 r2cc2\n1": 2,
	} {
		lines, _ := Split(text)
		if got := SkipTitle(lines, isNumber)[0].Number; got != first {
			t.Errorf("%q starts on line %d, want %d", text, got, first)
		}
	}
}

func TestQuote(t *testing.T) {
	if got := refusal.Quote("\x1b" + strings.Repeat("♠", 99)); got != `"\x1b`+strings.Repeat("♠", 23)+`…"` {
		t.Errorf("got %s", got)
	}
}

func TestReadFile(t *testing.T) {
	const text = "A♠\u00a010H\r\n"
	wide := func(s string, bigEndian bool) string {
		var data []byte
		for _, unit := range utf16.Encode([]rune(s)) {
			pair := []byte{byte(unit), byte(unit >> 8)}
			if bigEndian {
				slices.Reverse(pair)
			}
			data = append(data, pair...)
		}
		return string(data)
	}
	for data, want := range map[string]string{
		text:                       text,
		wide(text, false):          text,
		wide(text, true):           text,
		wide("\ufeff"+text, false): text,
		wide("\ufeff"+text, true):  text,
		"AS\xa0\x96":               "AS\u00a0\u2013",
		"":                         "",
	} {
		if got, err := ReadFile(strings.NewReader(data)); got != want || err != nil {
			t.Errorf("%q is read as %q, %v", data, got, err)
		}
	}
	for data, words := range map[string]string{
		"A\x00\x00\x00S\x00\x00\x00": "not plain text",
		"AS 2S\x003S 4S 5S 6S":       "not plain text",
		strings.Repeat("AS ", 1<<19): "over 1 MiB",
	} {
		if _, err := ReadFile(strings.NewReader(data)); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v, want %q", err, words)
		}
	}
}
