package lightsout

import "math/bits"

// A vector holds 0, 1 or 2 for each cell of a variant's board, in reading order:
// the level of its light, or how often it is pressed.
type vector struct{ low, high digits }

// digits holds 64 cells, with a bit for each that is 1, and for each that is 2.
type digits struct{ ones, twos uint64 }

// unit is 1 at one cell.
func unit(cell int) vector {
	if cell < 64 {
		return vector{low: digits{ones: 1 << cell}}
	}
	return vector{high: digits{ones: 1 << (cell - 64)}}
}

func (v vector) at(cell int) int {
	d := v.low
	if cell >= 64 {
		d, cell = v.high, cell-64
	}
	return int(d.ones>>cell&1 + 2*(d.twos>>cell&1))
}

// first is the first cell that is not 0, or 128.
func (v vector) first() int {
	if used := v.low.ones | v.low.twos; used != 0 {
		return bits.TrailingZeros64(used)
	}
	return 64 + bits.TrailingZeros64(v.high.ones|v.high.twos)
}

func (v vector) sum() int { return v.low.sum() + v.high.sum() }

func (d digits) sum() int { return bits.OnesCount64(d.ones) + 2*bits.OnesCount64(d.twos) }

// add adds cell by cell, modulo the number of states.
func (v variant) add(a, b vector) vector {
	if v.states == 2 {
		return vector{digits{ones: a.low.ones ^ b.low.ones}, digits{ones: a.high.ones ^ b.high.ones}}
	}
	return vector{a.low.plusMod3(b.low), a.high.plusMod3(b.high)}
}

// plusMod3 rests on this: a sum is 1 if the two differ and neither is 2, or if
// both are 2. The same holds with 1 and 2 swapped.
func (d digits) plusMod3(e digits) digits {
	differ := (d.ones | e.twos) ^ (d.twos | e.ones)
	return digits{ones: differ ^ (d.twos | e.twos), twos: differ ^ (d.ones | e.ones)}
}
