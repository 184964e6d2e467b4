// Package picture draws cards and boards as standalone SVG.
//
// A picture has no script and refers to nothing outside itself. Ranks and suits
// are paths, so a card looks the same whatever fonts are installed. The only
// words are the title, which comes from the catalog that the caller gives.
package picture

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"
)

// A drawing is an SVG document that is being written.
type drawing struct {
	bytes.Buffer
	defined map[string]bool // the ids of the shapes written so far
}

// newDrawing starts a picture. Its title is what a screen reader says.
func newDrawing(width, height int, title string) *drawing {
	d := &drawing{defined: map[string]bool{}}
	d.add(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img">`, width, height)
	d.add(`<title>%s</title>`, escape(title))
	return d
}

// add writes a line of markup.
func (d *drawing) add(format string, args ...any) {
	fmt.Fprintf(d, format+"\n", args...)
}

// use places a shape, with the given attributes. Its markup is written only the
// first time, which keeps a table of 52 cards small.
func (d *drawing) use(s shape, attributes string, args ...any) {
	if !d.defined[s.id] {
		d.defined[s.id] = true
		d.add(`<defs><g id="%s">%s</g></defs>`, s.id, s.markup)
	}
	d.add(`<use href="#%s" %s/>`, s.id, fmt.Sprintf(attributes, args...))
}

func (d *drawing) finish() []byte {
	d.add(`</svg>`)
	return d.Bytes()
}

// escape makes any string into XML character data. What XML cannot hold becomes
// U+FFFD.
func escape(text string) string {
	var b strings.Builder
	for _, r := range text {
		switch {
		case strings.ContainsRune("<>&'\"\t\n\r", r):
			fmt.Fprintf(&b, "&#%d;", r)
		case r < ' ' || r == '\ufffe' || r == '\uffff':
			b.WriteRune(utf8.RuneError)
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}
