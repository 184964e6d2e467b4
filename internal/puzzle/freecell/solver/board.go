package solver

// A board is a position in the middle of a search. The key implies the rest, but
// moves are found far sooner with it at hand.
type board struct {
	key
	runs    [MaxColumns]set // on top of each column
	tops    set
	columns [4]set // by suit, the column of each card in the four bits of its rank
}

// A choice is a card, and the host or the kind of place that it goes to. It
// names no column, so it means the same on any board with the same key.
type choice uint16

// Where a choice can lead, other than onto a host.
const (
	toCell Card = 52 + iota
	toSpace
	toHome
)

func choose(card, to Card) choice { return choice(card) | choice(to)<<8 }

func (c choice) card() Card { return Card(c) }
func (c choice) to() Card   { return Card(c >> 8) }

// inCell stands for the column of a card that is in none.
const inCell = MaxColumns

// column finds the column of a card that is not home, or else gives inCell.
func (b *board) column(card Card) uint8 { return uint8(b.columns[card%4]>>(card&60)) & 15 }

// label notes that some cards are in a column, or inCell.
func (b *board) label(cards set, column uint8) {
	all := clubs * set(column)
	c := &b.columns
	c[0] ^= (c[0] ^ all) & (cards & clubs * 15)
	c[1] ^= (c[1] ^ all) & (cards >> 1 & clubs * 15)
	c[2] ^= (c[2] ^ all) & (cards >> 2 & clubs * 15)
	c[3] ^= (c[3] ^ all) & (cards >> 3 & clubs * 15)
}

// space finds the first empty column, of a board that has one.
func (b *board) space() (column uint8) {
	for b.runs[column] != 0 {
		column++
	}
	return column
}

// lift takes a card out of the key, and with the cards on it off its column. It
// returns them all.
func (o *origin) lift(b *board, card Card) set {
	c := only(card)
	lifted := c
	if from := b.column(card); from < inCell {
		run := b.runs[from]
		lifted = run.upTo(card)
		// A card in a column has its z bit only if it is misplaced.
		rest := run ^ lifted | o.floors[(c&b.z).first()].run
		b.runs[from] = rest
		b.tops = b.tops&^run | rest.lowest()
	}
	b.x &^= c
	b.y &^= c
	b.z &^= c
	return lifted
}

// play makes a choice that is a legal move as it stands.
func (o *origin) play(b *board, ch choice) {
	lifted, c := o.lift(b, ch.card()), only(ch.card())
	switch to := ch.to(); to {
	case toCell:
		b.x |= c
		b.y |= c
		b.label(c, inCell)
	case toHome:
		b.x |= c
		b.z |= c
	case toSpace:
		space := b.space()
		b.runs[space] = lifted
		b.label(lifted, space)
		b.tops |= lifted.lowest()
	default:
		host, column := only(to), b.column(to)
		b.runs[column] |= lifted
		b.label(lifted, column)
		b.tops = b.tops&^host | lifted.lowest()
		b.x |= c * set((host &^ majors).any())
		b.y |= c * set((host & majors).any())
	}
}

// unpack sets b to a board with the key k. A misplaced card is in the column
// that it started in, and the runs on the table take the columns that are left.
func (o *origin) unpack(b *board, k *key) {
	*b = board{key: *k, columns: o.start.columns}
	b.label(k.celled(), inCell)
	misplaced, bases := k.misplaced(), k.onTable()
	for i := range o.columns {
		// A column loses its misplaced cards from the top, so their number tells which are left.
		if n := (misplaced & o.dealt[i]).count(); n > 0 {
			base := o.misplaced[i][n-1]
			bases &^= o.floors[base].cards
			b.runs[i] = k.runFrom(only(base), o.Rules)
		}
	}
	for i := range o.columns {
		if b.runs[i] == 0 {
			b.runs[i] = k.runFrom(bases.lowest(), o.Rules)
			bases &= bases - 1
		}
		b.tops |= b.runs[i].lowest()
		b.label(b.runs[i], uint8(i))
	}
}
