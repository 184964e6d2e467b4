package solver

import "testing"

// goes is each homing rule in plain words.
func goes(rule homing, bySuit bool, card Card, home [4]int) bool {
	rank, suit := int(card/4), card%4
	otherColour, sameColour := min(home[suit^1], home[suit^2]), home[suit^3]
	auto := bySuit || rank <= 1 || otherColour >= rank
	guestsCouldFollow := otherColour >= rank-1 && sameColour >= rank-2
	return home[suit] == rank && (auto || rule == harmless && guestsCouldFollow || rule == eager)
}

func TestHomingRulesOnAllFoundations(t *testing.T) {
	for n := range 2 * 14 * 14 * 14 * 14 {
		p := Position{Foundations: [4]int{n % 14, n / 14 % 14, n / 196 % 14, n / 2744 % 14}}
		p.BySuit = n/38416 == 1
		for suit, height := range p.Foundations {
			if height < 13 {
				p.Cells = append(p.Cells, Card(4*height+suit))
			}
		}
		var o origin
		o.read(&p)
		for _, rule := range []homing{automatic, harmless, eager} {
			var want set
			for _, card := range p.Cells {
				if goes(rule, p.BySuit, card, p.Foundations) {
					want |= only(card)
				}
			}
			if got := o.leaving(&o.start, rule); got != want {
				t.Fatalf("rule %d on %v sends %013x, want %013x", rule, p.Foundations, got, want)
			}
		}
	}
}
