package picture

import (
	"strings"
	"unicode/utf8"

	"github.com/puzzled/puzzled/internal/message"
)

// Text draws a position as the text that it is, for a puzzle with no drawing of
// its own.
func Text(position string, words *message.Catalog) []byte {
	const margin, advance, leading = 16, 10, 22
	lines := strings.Split(strings.TrimRight(position, "\n"), "\n")
	longest := 0
	for _, line := range lines {
		longest = max(longest, utf8.RuneCountInString(line))
	}
	width, height := 2*margin+longest*advance, 2*margin+len(lines)*leading

	d := newDrawing(width, height, words.Text(message.New("game.picture.title", nil)))
	d.add(`<rect width="%d" height="%d" rx="12" fill="#121627"/>`, width, height)
	for i, line := range lines {
		d.add(`<text x="%d" y="%d" font-family="monospace" font-size="16" fill="#eef1f8" xml:space="preserve">%s</text>`,
			margin, margin+16+i*leading, escape(line))
	}
	return d.finish()
}
