package picture

import (
	"strings"

	"github.com/puzzled/puzzled/internal/message"
	"github.com/puzzled/puzzled/internal/puzzle/lightsout"
	"github.com/puzzled/puzzled/internal/refusal"
)

// secondLevel is the colour of a light at level 2, in a game with three states.
const secondLevel = "#f2643c"

// LightsOut draws a grid of lights. Each colour is three or six hex digits,
// with or without a #, or empty for the default. Any other is refused.
func LightsOut(b lightsout.Board, on, off string, words *message.Catalog) ([]byte, error) {
	on, err := readColor("on", on, "#ffd23f")
	if err != nil {
		return nil, err
	}
	off, err = readColor("off", off, "#2b3350")
	if err != nil {
		return nil, err
	}

	const margin, side, gap = 14, 48, 6
	width, height := 2*margin+b.Cols*(side+gap)-gap, 2*margin+b.Rows*(side+gap)-gap
	title := message.New("lights-out.picture.title", message.Params{"rows": b.Rows, "cols": b.Cols, "litCount": b.LitCount})
	d := newDrawing(width, height, words.Text(title))
	d.add(`<rect width="%d" height="%d" rx="18" fill="#121627"/>`, width, height)
	for row, lights := range b.Lights {
		for col, lit := range lights {
			x, y := margin+col*(side+gap), margin+row*(side+gap)
			level := 0
			if b.Levels != nil {
				level = b.Levels[row][col]
			} else if lit {
				level = 1
			}
			d.add(`<rect x="%d" y="%d" width="%d" height="%[3]d" rx="10" fill="%s"/>`, x, y, side, [...]string{off, on, secondLevel}[level])
			// A bulb for each level tells them apart, however alike the colours are.
			for _, dx := range [...][]int{{}, {0}, {-11, 11}}[level] {
				d.add(`<circle cx="%d" cy="%d" r="%d" fill="#fff" opacity=".5"/>`, x+side/2+dx, y+side/2, 14-3*level)
			}
		}
	}
	return d.finish(), nil
}

func readColor(parameter, text, fallback string) (string, error) {
	if text == "" {
		return fallback, nil
	}
	digits := strings.TrimPrefix(text, "#")
	if len(digits) != 3 && len(digits) != 6 || strings.Trim(digits, "0123456789abcdefABCDEF") != "" {
		return "", refusal.Parameter(parameter, "The colour %s must be three or six hex digits, such as ffd23f, not %s.",
			parameter, refusal.Quote(text)).
			With(refusal.Params{"parameter": parameter})
	}
	return "#" + digits, nil
}
