package lightsout

import (
	"math/bits"
	"slices"
)

// A chaser solves the standard puzzle on one size of board, which may be too
// large for a system.
//
// Presses commute and a second press undoes the first, so a solution is a set
// of cells. Once the top row's presses are chosen the rest are forced: a light
// that is still on can only be reached from the row below. This "chasing"
// leaves some lights on in the bottom row, and which ones depends linearly, over
// GF(2), on the top row. Elimination finds a top row that leaves none, or shows
// that there is no such row. It also finds the quiet patterns: sets of presses
// that change nothing. Any two solutions differ by one, so trying them all gives
// the shortest. No board up to 32×32 has more than 2^20 of them.
type chaser struct {
	size
	// pivots[i], unless zero, leaves lights of which the lowest is i.
	pivots [maxSide]outcome
	quiet  []grid // a basis of the quiet patterns
}

// An outcome is a top row of presses, and the lights that chasing leaves.
type outcome struct{ top, left uint32 }

func newChaser(z size) *chaser {
	c := &chaser{size: z}
	var dark grid
	for col := range z.cols {
		_, left := z.chase(&dark, 1<<col)
		if o := c.reduce(outcome{1 << col, left}); o.left != 0 {
			c.pivots[bits.TrailingZeros32(o.left)] = o
		} else {
			pattern, _ := z.chase(&dark, o.top)
			c.quiet = append(c.quiet, pattern)
		}
	}
	return c
}

// chase presses top, and then under every light that is still on.
func (z size) chase(lights *grid, top uint32) (presses grid, left uint32) {
	above, next := uint32(0), top
	for row := range z.rows {
		presses[row] = next
		above, next = next, lights[row]^z.spread(next)^above
	}
	return presses, next
}

// reduce changes the top row to clear as many of the lights left as it can.
func (c *chaser) reduce(o outcome) outcome {
	for i, pivot := range c.pivots[:c.cols] {
		if o.left>>i&1 != 0 {
			o.top, o.left = o.top^pivot.top, o.left^pivot.left
		}
	}
	return o
}

// solve finds some set of presses that clears the lights.
func (c *chaser) solve(lights *grid) (grid, bool) {
	_, left := c.chase(lights, 0)
	presses, left := c.chase(lights, c.reduce(outcome{0, left}).top)
	return presses, left == 0
}

// shortest finds the fewest presses that do what the given ones do. Of equally
// few it takes the least grid, so that the answer, which boards are built from,
// does not depend on the order of the search.
func (c *chaser) shortest(presses grid) grid {
	quiet := make([]packed, len(c.quiet))
	for i := range quiet {
		quiet[i] = pack(&c.quiet[i])
	}
	best, fewest := pack(&presses), presses.count()
	current := best
	// In Gray code order, each pattern is one basis pattern away from the last.
	for i := uint(1); i < 1<<len(quiet); i++ {
		step, count := &quiet[bits.TrailingZeros(i)], 0
		for w := range current {
			current[w] ^= step[w]
			count += bits.OnesCount64(current[w])
		}
		if count < fewest || count == fewest && slices.Compare(current[:], best[:]) < 0 {
			best, fewest = current, count
		}
	}
	return best.unpack()
}

// A packed grid has two rows to a word, which halves the counting. It sorts as
// its rows do.
type packed [maxSide / 2]uint64

func pack(g *grid) (p packed) {
	for w := range p {
		p[w] = uint64(g[2*w])<<32 | uint64(g[2*w+1])
	}
	return p
}

func (p *packed) unpack() (g grid) {
	for w, word := range p {
		g[2*w], g[2*w+1] = uint32(word>>32), uint32(word)
	}
	return g
}
