package picture

import (
	"github.com/puzzled/puzzled/internal/message"
	"github.com/puzzled/puzzled/internal/puzzle/hopover"
)

// HopOver draws a row of ostriches, each facing the way that it is heading.
func HopOver(b hopover.Board, words *message.Catalog) []byte {
	const margin, pitch, height, birdTop = 16, 80, 184, 34
	width := 2*margin + len(b.Squares)*pitch

	d := newDrawing(width, height, words.Text(message.New("hop-over.picture.title", nil)))
	d.add(`<rect width="%d" height="%d" rx="12" fill="#fdeccd"/>`, width, height)
	d.add(`<circle cx="%d" cy="40" r="24" fill="#ffd479"/>`, width/2)
	d.add(`<path d="M0 128H%dv44a12 12 0 0 1-12 12H12a12 12 0 0 1-12-12Z" fill="#e9bf7c"/>`, width)
	for i, square := range b.Squares {
		x := margin + i*pitch
		d.add(`<ellipse cx="%d" cy="152" rx="34" ry="11" fill="#cf9c55"/>`, x+pitch/2)
		switch square {
		case hopover.Pink:
			d.use(ostrichShape, `x="%d" y="%d" color="#f0629b"`, x, birdTop)
		case hopover.Blue:
			d.use(ostrichShape, `transform="translate(%d %d) scale(-1 1)" color="#3f8be0"`, x+pitch, birdTop)
		case hopover.Empty:
		}
	}
	return d.finish()
}
