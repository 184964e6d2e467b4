package textfile

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
)

func TestRead(t *testing.T) {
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
		if got, err := Read(strings.NewReader(data)); got != want || err != nil {
			t.Errorf("%q is read as %q, %v", data, got, err)
		}
	}
	for data, words := range map[string]string{
		"A\x00\x00\x00S\x00\x00\x00": "not plain text",
		"AS 2S\x003S 4S 5S 6S":       "not plain text",
		strings.Repeat("AS ", 1<<19): "over 1 MiB",
	} {
		if _, err := Read(strings.NewReader(data)); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v, want %q", err, words)
		}
	}
}
