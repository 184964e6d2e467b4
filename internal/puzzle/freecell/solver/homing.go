package solver

// A homing rule says which cards go home without a choice being made.
type homing uint8

const (
	// automatic is the game's autoplay: aces, twos, and cards whose guests are
	// home. Built by suit, that is every card that can go.
	automatic homing = iota

	// harmless adds the cards whose guests could go home, as could the guests
	// of those. Built by suit, there are no more to add.
	//
	// Sending such a card c home at once neither loses a game nor, without
	// autoplay, lengthens it. Take any win, and play it with c home from the
	// outset. All that it ever builds on c are c's guests and theirs, and each
	// of those is due already: send it home instead, and skip its later moves.
	// Every other move is still legal, with no fewer empty cells and columns and
	// no longer runs, and each card still goes home once. A run only loses cards
	// from its top, so one that filled an empty column still has a king for its
	// base where it needs one. Every automatic card is harmless, so autoplay does
	// not change which positions can be won.
	harmless

	// eager sends home whatever can go. It is only used to try for a win.
	eager
)

// leaving is the cards that the rule sends home now.
func (o *origin) leaving(b *board, rule homing) set {
	home := b.home()
	free := (b.tops | b.celled()) & home.due()
	if free == 0 || rule == eager || o.BySuit {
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
func (o *origin) settle(b *board, rule homing) {
	for cards := o.leaving(b, rule); cards != 0; cards = o.leaving(b, rule) {
		for ; cards != 0; cards &= cards - 1 {
			card := cards.first()
			o.lift(b, card)
			b.x |= only(card)
			b.z |= only(card)
		}
	}
}
