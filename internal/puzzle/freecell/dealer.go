package freecell

import "math"

// A Dealer turns a deal's number into its cards.
type Dealer string

// The dealers.
const (
	// Microsoft deals as Windows FreeCell does, and FreeCell Pro beyond 2^31.
	Microsoft Dealer = "microsoft"
	// Dotnet deals from .NET's seeded System.Random.
	Dotnet Dealer = "dotnet"
)

// LastDeal is the dealer's highest number. The lowest is 1.
func (d Dealer) LastDeal() int64 {
	if d == Dotnet {
		return math.MaxInt32
	}
	return 1<<33 - 1
}

// shuffle returns a deal's cards in the order in which they are dealt.
func (d Dealer) shuffle(number int64) [DeckSize]Card {
	if d == Dotnet {
		return dotnetOrder(number)
	}
	return microsoftOrder(number)
}

// microsoftOrder draws with the rand of Microsoft's C library.
func microsoftOrder(number int64) (order [DeckSize]Card) {
	var deck [DeckSize]Card
	for i := range deck {
		deck[i] = Card(i)
	}
	seed := uint32(number)
	for i := range order {
		seed = 214013*seed + 2531011
		r := seed >> 16 & 0x7fff
		switch {
		case number >= 1<<32:
			r = seed>>16 + 1
		case number >= 1<<31:
			r |= 0x8000
		}
		left := uint32(DeckSize - i)
		order[i] = deck[r%left]
		deck[r%left] = deck[left-1]
	}
	return order
}

// dotnetOrder draws until it has seen every card, and deals the last one first.
func dotnetOrder(number int64) (order [DeckSize]Card) {
	random := newSubtractive(int32(number))
	var seen [DeckSize]bool
	for left := DeckSize; left > 0; {
		// .NET scales by the reciprocal, which rounds differently from dividing.
		card := Card(float64(random.next()) * (1.0 / math.MaxInt32) * DeckSize)
		if !seen[card] {
			seen[card] = true
			left--
			order[left] = card
		}
	}
	return order
}

// subtractive is Knuth's subtractive generator with the quirks of .NET: a lag
// of 21 rather than 31, and arithmetic that wraps at 32 bits.
type subtractive struct {
	table [55]int32
	at    int
}

func newSubtractive(seed int32) *subtractive {
	var g subtractive
	const size = len(g.table)
	previous, current := 161803398-seed, int32(1)
	g.table[size-1] = previous
	for i := 1; i < size; i++ {
		g.table[21*i%size-1] = current
		previous, current = current, difference(previous, current)
	}
	for range 4 {
		for i := range size {
			g.table[i] = difference(g.table[i], g.table[(i+31)%size])
		}
	}
	return &g
}

func (g *subtractive) next() int32 {
	n := g.table[g.at] - g.table[(g.at+21)%len(g.table)]
	if n == math.MaxInt32 {
		n--
	}
	n = difference(n, 0)
	g.table[g.at], g.at = n, (g.at+1)%len(g.table)
	return n
}

func difference(a, b int32) int32 {
	if a-b < 0 {
		return a - b + math.MaxInt32
	}
	return a - b
}
