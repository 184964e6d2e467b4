package picture

import (
	"github.com/puzzled/puzzled/internal/message"
	"github.com/puzzled/puzzled/internal/puzzle/freecell"
)

// Freecell draws a table: free cells at the top left, foundations at the top
// right, and the columns beneath.
func Freecell(b freecell.Board, words *message.Catalog) []byte {
	const (
		margin     = 16
		pitch      = cardWidth + 10 // from one pile to the next
		divide     = 20             // between the cells and the foundations
		columnsTop = margin + cardHeight + 20
	)
	longest := 7 // so that the picture keeps its size through most of a game
	for _, column := range b.Columns {
		longest = max(longest, len(column))
	}
	span := func(piles int) int { return (piles-1)*pitch + cardWidth }
	width := 2*margin + divide + span(max(len(b.Columns), len(b.Cells)+len(b.Foundations)))
	height := columnsTop + (longest-1)*cardIndexHeight + cardHeight + margin

	d := newDrawing(width, height, words.Text(message.New("freecell.picture.title", nil)))
	d.add(`<rect width="%d" height="%d" rx="12" fill="#17694a"/>`, width, height)
	for i, cell := range b.Cells {
		x := margin + i*pitch
		d.slot(x, margin)
		for _, c := range cell {
			d.card(c, x, margin)
		}
	}
	for i, foundation := range b.Foundations {
		x := width - margin - span(len(b.Foundations)) + i*pitch
		d.slot(x, margin)
		if len(foundation) == 0 {
			d.use(suitShapes[i], `transform="translate(%d %d) scale(1.6)" color="#4b9476"`, x+cardWidth/2, margin+cardHeight/2)
		} else {
			d.card(foundation[len(foundation)-1], x, margin)
		}
	}
	for i, column := range b.Columns {
		x := (width-span(len(b.Columns)))/2 + i*pitch
		d.slot(x, columnsTop)
		for depth, c := range column {
			d.card(c, x, columnsTop+depth*cardIndexHeight)
		}
	}
	return d.finish()
}

// slot marks the place of a pile.
func (d *drawing) slot(x, y int) {
	d.add(`<rect x="%d" y="%d" width="69" height="94" rx="5" fill="#125a3e" stroke="#4b9476"/>`, x+1, y+1)
}
