package solver

import "math/bits"

// A set holds cards, one bit each, at the card's value. A rank is four
// neighbouring bits, so a shift by four goes up or down a suit.
type set uint64

const (
	deck        set = 1<<52 - 1
	aces        set = 0xF
	kings       set = aces << 48
	acesAndTwos set = 0xFF
	clubs       set = deck / aces
	diamonds        = clubs << 1
	// majors holds one suit of each colour. It tells apart the two cards that
	// any card can be built on.
	majors = clubs * 0b1100
)

func only(c Card) set { return 1 << (c & 63) }

func (s set) count() int32 { return int32(bits.OnesCount64(uint64(s))) }

// first is the lowest card, or 64 if there is none.
func (s set) first() Card { return Card(bits.TrailingZeros64(uint64(s))) }

// last is the highest card of a set that is not empty.
func (s set) last() Card { return Card(bits.Len64(uint64(s))-1) & 63 }

// lowest keeps the lowest card alone.
func (s set) lowest() set { return s & -s }

// opposites gives, for each card, the two of its rank in the other colour.
func (s set) opposites() set {
	return (s|s>>3)&clubs*0b0110 | (s>>1|s>>2)&clubs*0b1001
}

// twins gives, for each card, the other of its rank and colour.
func (s set) twins() set {
	return s&clubs<<3 | s>>3&clubs | s&diamonds<<1 | s>>1&diamonds
}

// upTo keeps the cards that are no higher than c. Of a run, those are c and the
// cards on top of it.
func (s set) upTo(c Card) set { return s & (only(c)<<1 - 1) }

// due are the cards that can go on the foundations s.
func (s set) due() set { return (s<<4 | aces) &^ s & deck }

// any is 1 if the set has a card, else 0. It keeps branches out of hot loops.
func (s set) any() int32 { return int32((s | -s) >> 63) }

// ranks adds up the ranks of the cards, a binary digit at a time.
func (s set) ranks() int32 {
	return (s & 0xF0F0F0F0F0F0).count() + 2*(s&0xFF00FF00FF00).count() + 4*(s&0xF0000FFFF0000).count() + 8*(s>>32).count()
}

func (c Card) rank() int32 { return int32(c >> 2) }

// andLater holds c and the higher cards of its suit.
func (c Card) andLater() set { return clubs << (c & 63) & deck }
