package lightsout

import "math/bits"

// A grid is a set of cells, lit or pressed: a word for each row, with the
// leftmost column lowest.
type grid [maxSide]uint32

func (g *grid) has(m Move) bool { return g[m.Row]>>m.Col&1 != 0 }

func (g *grid) add(m Move) { g[m.Row] |= 1 << m.Col }

func (g *grid) flip(m Move) { g[m.Row] ^= 1 << m.Col }

func (g *grid) count() int {
	n := 0
	for _, row := range g {
		n += bits.OnesCount32(row)
	}
	return n
}

// cells lists the set in reading order.
func (g *grid) cells() []Move {
	cells := make([]Move, 0, g.count())
	for row, rest := range g {
		for ; rest != 0; rest &= rest - 1 {
			cells = append(cells, Move{row, bits.TrailingZeros32(rest)})
		}
	}
	return cells
}

// A size is the shape of a board.
type size struct{ rows, cols int }

func (z size) contains(m Move) bool {
	return m.Row >= 0 && m.Row < z.rows && m.Col >= 0 && m.Col < z.cols
}

func (z size) fullRow() uint32 { return 1<<z.cols - 1 }

func (z size) everywhere() (g grid) {
	for row := range z.rows {
		g[row] = z.fullRow()
	}
	return g
}

// spread is what the presses in a row switch in that same row.
func (z size) spread(presses uint32) uint32 {
	return (presses ^ presses<<1 ^ presses>>1) & z.fullRow()
}

// switched is the set of lights that the presses switch in the standard puzzle.
func (z size) switched(presses *grid) (lights grid) {
	for row := range z.rows {
		lights[row] ^= z.spread(presses[row])
		if row > 0 {
			lights[row] ^= presses[row-1]
			lights[row-1] ^= presses[row]
		}
	}
	return lights
}
