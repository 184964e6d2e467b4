package solver

import "math/bits"

// Cards are only ever added to a column in sequence. So in every position that
// a search can reach, a column is some of the cards that it started with,
// untouched, and one run on top of them. A run needs no order, for its ranks
// give one: it is a set, whose lowest card is the column's top and whose highest
// is its base. A base either stands on the table or is misplaced: it lies, out
// of sequence, where it lay at the start. What is under a misplaced card never
// changes, and is looked up in the origin.

// A key says what each card lies on, in three bits:
//
//	x y z
//	0 0 0  the table
//	1 0 0  a club or a diamond, in sequence
//	0 1 0  a heart or a spade, in sequence
//	1 1 0  a cell
//	0 0 1  the card that it was misplaced on at the start
//	1 0 1  its foundation
//
// For example, with all the cards up to the tens home, and buried cards first:
//
//	a cell    JD
//	column 1  KS QH JC      x = JD QD QC JH, and the cards at home
//	column 2  JS KC QD      y = JD QH JC
//	column 3  KD QC JH      z = KC KH, and the cards at home
//	column 4  QS KH
//
// That is the whole position but for the order of columns and cells, which has
// no bearing on what can be won, or in how many moves. Keys are compared in
// full; a hash only says where to look.
type key struct{ x, y, z set }

func (k *key) celled() set     { return k.x & k.y }
func (k *key) home() set       { return k.x & k.z }
func (k *key) misplaced() set  { return k.z &^ k.x }
func (k *key) inSequence() set { return (k.x ^ k.y) &^ k.z }
func (k *key) onTable() set    { return deck &^ (k.x | k.y | k.z) }

// golden is 2^64 over the golden ratio, which scatters what it multiplies.
const golden = 0x9E3779B97F4A7C15

func (k *key) hash() uint64 {
	hi, lo := bits.Mul64(uint64(k.x)^golden, uint64(k.y)^0xD1B54A32D192ED03)
	return (hi ^ lo ^ uint64(k.z)) * 0xAEF17502108EF2D9
}

// runFrom is the run that stands on a base.
func (k *key) runFrom(base set, r Rules) (run set) {
	onMinor, onMajor := k.inSequence()&k.x, k.inSequence()&k.y
	for card := base; card != 0; {
		run |= card
		above := onMinor
		if card&majors != 0 {
			above = onMajor
		}
		card = r.guests(card) & above
	}
	return run
}
