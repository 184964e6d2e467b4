package textinput

import (
	"strings"
	"testing"

	"github.com/puzzled/puzzled/internal/refusal"
	"github.com/puzzled/puzzled/internal/testkit"
)

func TestSplitKeepsLineNumbers(t *testing.T) {
	lines, comments := Split("\ufeffａ！～\r\n\r  # note\n, ,\u2028 b\u00a0c\u3000e # why not\nd # #\n")
	testkit.Same(t, "lines", lines, []Line{{1, "a!~", 0}, {5, " b c e", 2}, {6, "d # #", 0}})
	testkit.Same(t, "comments", comments, []Line{{3, "  # note", 1}})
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
