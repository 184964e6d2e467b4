package picture

import (
	"github.com/puzzled/puzzled/internal/message"
	"github.com/puzzled/puzzled/internal/puzzle/freecell"
)

const (
	cardWidth  = 71
	cardHeight = 96
	// cardIndexHeight is how much of a card's top shows its rank and suit.
	cardIndexHeight = 22

	ace  = 0
	ten  = 9
	jack = 10
)

// suitColors holds each suit's ink, and the robe and backdrop of its courts.
var suitColors = [...]struct{ ink, robe, backdrop string }{
	{"#1c2230", "#23705a", "#e0f0e6"},
	{"#cf2233", "#d9572b", "#fdeed6"},
	{"#cf2233", "#c22445", "#fce4e6"},
	{"#1c2230", "#2d4a94", "#e1e9f8"},
}

// A pip is a suit symbol's place, measured from the middle of the card.
type pip struct{ x, y float64 }

// pips holds the traditional layouts, by rank, from two to ten.
var pips = [...][]pip{
	1: {{0, -17}, {0, 17}},
	2: {{0, -18}, {0, 0}, {0, 18}},
	3: {{-17, -16}, {17, -16}, {-17, 16}, {17, 16}},
	4: {{-17, -16}, {17, -16}, {0, 0}, {-17, 16}, {17, 16}},
	5: {{-17, -17}, {17, -17}, {-17, 0}, {17, 0}, {-17, 17}, {17, 17}},
	6: {{-17, -17}, {17, -17}, {0, -8.5}, {-17, 0}, {17, 0}, {-17, 17}, {17, 17}},
	7: {{-17, -17}, {17, -17}, {0, -8.5}, {-17, 0}, {17, 0}, {0, 8.5}, {-17, 17}, {17, 17}},
	8: {{-17, -19.5}, {17, -19.5}, {-17, -6.5}, {17, -6.5}, {0, 0}, {-17, 6.5}, {17, 6.5}, {-17, 19.5}, {17, 19.5}},
	9: {{-17, -19.5}, {17, -19.5}, {0, -13}, {-17, -6.5}, {17, -6.5}, {-17, 6.5}, {17, 6.5}, {0, 13}, {-17, 19.5}, {17, 19.5}},
}

// Card draws the face of a card, 71×96.
func Card(c freecell.Card, words *message.Catalog) []byte {
	d := newDrawing(cardWidth, cardHeight, words.Text(c.NameMessage()))
	d.card(c, 0, 0)
	return d.finish()
}

// CardBack draws the back of a card, 71×96.
func CardBack(words *message.Catalog) []byte {
	d := newDrawing(cardWidth, cardHeight, words.Text(message.New("freecell.picture.card-back.title", nil)))
	d.blankCard()
	d.use(backShape, "")
	return d.finish()
}

func (d *drawing) blankCard() {
	d.add(`<rect x=".5" y=".5" width="70" height="95" rx="5.5" fill="#fffefa" stroke="#a9aca6"/>`)
}

// card draws a face with its top left corner at x, y. Rank and suit stand side
// by side, so that both show on a card that is overlapped in a column.
func (d *drawing) card(c freecell.Card, x, y int) {
	rank, suit := c.Rank(), c.Suit()
	colors, symbol := suitColors[suit], suitShapes[suit]

	d.add(`<g transform="translate(%d %d)" color="%s">`, x, y, colors.ink)
	d.blankCard()
	symbolX := 26
	if rank == ten {
		symbolX = 29
	}
	for _, turn := range []string{"", "rotate(180 35.5 48) "} {
		d.use(rankShapes[rank], `transform="%stranslate(6 4.8) scale(.96)"`, turn)
		d.use(symbol, `transform="%stranslate(%d 11.6) scale(.68)"`, turn, symbolX)
	}

	switch {
	case rank == ace:
		d.add(`<circle cx="35.5" cy="48" r="24" fill="%s"/>`, colors.backdrop)
		d.use(symbol, `transform="translate(35.5 48) scale(1.6)"`)
	case rank >= jack:
		d.add(`<rect x="6" y="22" width="59" height="52" rx="3" fill="%s"/>`, colors.backdrop)
		d.use(courtShapes[rank-jack], `x="6" y="22" color="%s"`, colors.robe)
	default:
		d.pips(symbol, pips[rank])
	}
	d.add(`</g>`)
}

func (d *drawing) pips(symbol shape, layout []pip) {
	scale := .72
	if len(layout) > 8 {
		scale = .58 // four rows have to fit
	}
	for _, p := range layout {
		turn := ""
		if p.y > 0 {
			turn = " rotate(180)"
		}
		d.use(symbol, `transform="translate(%g %g) scale(%g)%s"`, cardWidth/2.0+p.x, cardHeight/2.0+p.y, scale, turn)
	}
}
