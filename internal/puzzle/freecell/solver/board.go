package solver

import "math/bits"

// Cards are only ever added to a column in sequence. So in every position that
// a search can reach, a column is some of the cards that it started with,
// untouched, and one run on top of them. A run needs no order, for its ranks
// give one: it is a set, whose lowest card is the column's top and whose highest
// is its base. A base either stands on the table or is misplaced: it lies, out
// of sequence, where it lay at the start. What is under a misplaced card never
// changes, and is looked up in the layout.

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
// That is the whole position but for the order of columns and cells, which has
// no bearing on what can be won, or in how many moves. Keys are compared in
// full; a hash only says where to look.
type key struct{ x, y, z set }

func (k *key) celled() set    { return k.x & k.y }
func (k *key) home() set      { return k.x & k.z }
func (k *key) misplaced() set { return k.z &^ k.x }

// golden is 2^64 over the golden ratio, which scatters what it multiplies.
const golden = 0x9E3779B97F4A7C15

func (k *key) hash() uint64 {
	hi, lo := bits.Mul64(uint64(k.x)^golden, uint64(k.y)^0xD1B54A32D192ED03)
	return (hi ^ lo ^ uint64(k.z)) * 0xAEF17502108EF2D9
}

// A board is a position in the middle of a search. The key implies the rest, but
// moves are found far sooner with it at hand.
type board struct {
	key
	runs [MaxColumns]set // on top of each column
	tops set
}

// A step is a move on a board. Its ends are columns, or the places below.
type step uint16

const (
	inCell = MaxColumns + iota
	atHome
)

func stepOf(card Card, from, to uint8) step { return step(card) | step(from)<<8 | step(to)<<12 }

func (s step) card() Card  { return Card(s) }
func (s step) from() uint8 { return uint8(s >> 8 & 15) }
func (s step) to() uint8   { return uint8(s >> 12) }

// lift takes a card out of the key, and with the cards on it off its column. It
// returns them all.
func (l *layout) lift(b *board, card Card, from uint8) set {
	c := only(card)
	lifted := c
	if from < inCell {
		run := b.runs[from]
		lifted = run & (c<<1 - 1)
		// A card in a column has its z bit only if it is misplaced.
		rest := run ^ lifted | l.floors[(c&b.z).first()].run
		b.runs[from] = rest
		b.tops = b.tops&^run | rest.lowest()
	}
	b.x &^= c
	b.y &^= c
	b.z &^= c
	return lifted
}

// play makes a legal step.
func (l *layout) play(b *board, s step) {
	lifted, c, to := l.lift(b, s.card(), s.from()), only(s.card()), s.to()
	switch {
	case to < inCell:
		top := b.runs[to].lowest()
		b.runs[to] |= lifted
		b.tops = b.tops&^top | lifted.lowest()
		b.x |= c * set((top &^ majors).any())
		b.y |= c * set((top & majors).any())
	case to == inCell:
		b.x |= c
		b.y |= c
	default:
		b.x |= c
		b.z |= c
	}
}

// place finds the column whose run holds a card, or else gives inCell.
func (b *board) place(card Card) uint8 {
	r, c := &b.runs, card&63
	return uint8(inCell - (r[0]>>c&1*10 + r[1]>>c&1*9 + r[2]>>c&1*8 + r[3]>>c&1*7 + r[4]>>c&1*6 + r[5]>>c&1*5 +
		r[6]>>c&1*4 + r[7]>>c&1*3 + r[8]>>c&1*2 + r[9]>>c&1))
}

// A homing rule says which cards go home without a choice being made.
type homing uint8

const (
	// automatic is the game's autoplay: aces, twos, and cards whose two guests
	// are home.
	automatic homing = iota

	// harmless adds the cards whose guests could go home, as could the guests
	// of those.
	//
	// Sending such a card c home at once neither loses a game nor, without
	// autoplay, lengthens it. Take any win, and play it with c home from the
	// outset. All that it ever builds on c are c's guests and theirs, and each
	// of those is due already: send it home instead, and skip its later moves.
	// Every other move is still legal, with no fewer empty cells and columns and
	// no longer runs, and each card still goes home once. Every automatic card
	// is harmless, so autoplay does not change which positions can be won.
	harmless

	// eager sends home whatever can go. It is only used to try for a win.
	eager
)

// leaving is the cards that the rule sends home now.
func (l *layout) leaving(b *board, rule homing) set {
	home := b.home()
	free := (b.tops | b.celled()) & home.due()
	if free == 0 || rule == eager || l.BySuit {
		return free
	}
	blacks, reds := home&(home>>3)&clubs, home>>1&(home>>2)&clubs
	other := blacks*0b0110 | reds*0b1001 // both cards of the other colour are home
	allowed := other<<4 | acesAndTwos
	if rule == harmless {
		same := blacks*0b1001 | reds*0b0110
		allowed |= other << 8 & (same<<12 | 0xFFF)
	}
	return free & allowed
}

// settle sends cards home until the rule allows no more. A card that may go
// stays allowed, so the order does not matter.
func (l *layout) settle(b *board, rule homing) {
	for cards := l.leaving(b, rule); cards != 0; cards = l.leaving(b, rule) {
		for ; cards != 0; cards &= cards - 1 {
			card := cards.first()
			l.lift(b, card, b.place(card))
			b.x |= only(card)
			b.z |= only(card)
		}
	}
}
