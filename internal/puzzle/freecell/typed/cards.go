package typed

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/puzzled/puzzled/internal/refusal"
)

// A Card is its value, 4 × rank + suit, as in package freecell.
type Card uint8

// NoCard stands in an empty cell.
const NoCard Card = 0xff

const deckSize, suitCount, rankLetters = 52, 4, "A23456789TJQK"

var suits = [suitCount]struct{ name, signs string }{{"clubs", "C♣♧"}, {"diamonds", "D♦♢"}, {"hearts", "H♥♡❤"}, {"spades", "S♠♤"}}

var otherRanks = map[string]string{"1": "A", "10": "T", "0": "T"}

func (c Card) String() string { return rankLetters[c/suitCount:][:1] + suits[c%suitCount].signs[:1] }

// height counts the cards of a foundation that has this one on top.
func (c Card) height() uint8 { return uint8(c/suitCount) + 1 }

// ParseCard reads a card as people write it: "TH", "10h", "0H", "1S" or "A♠". Any other text gives NoCard.
func ParseCard(text string) Card {
	text = strings.ToUpper(text)
	sign, size := utf8.DecodeLastRuneInString(text)
	letter := cmp.Or(otherRanks[text[:len(text)-size]], text[:len(text)-size])
	for suit := range suits {
		if rank := strings.Index(rankLetters, letter); rank >= 0 && len(letter) == 1 && strings.ContainsRune(suits[suit].signs, sign) {
			return Card(rank*suitCount + suit)
		}
	}
	return NoCard
}

func isCard(field string) bool { return ParseCard(field) != NoCard }

// checkDeck makes sure that every card was seen once, or is home.
func (t *Text) checkDeck(home [suitCount]uint8) error {
	const most = 4 // of each kind of fault, to keep the refusal readable
	missing, repeated, faults, facts := []string{}, []string{}, []string{}, refusal.Params{}
	for card := range Card(deckSize) {
		lines := t.seenOn[card]
		if card.height() <= t.home[card%suitCount] {
			lines = slices.Sorted(slices.Values(append(lines, t.labels[foundationsLabel].Number)))
		}
		if len(lines) == 0 && card.height() > home[card%suitCount] {
			missing = append(missing, card.String())
		} else if len(lines) > 1 {
			repeated = append(repeated, card.String())
			faults = append(faults, fmt.Sprintf("%s is on line %d and again on line %d", card, lines[0], lines[1]))
			facts["line"] = cmp.Or[any](facts["line"], lines[1])
		}
	}
	faults, facts["missing"], facts["repeated"] = faults[:min(len(faults), most)], missing, repeated
	if len(missing) > 2*most {
		missing = append(missing[:most:most], fmt.Sprint(len(missing)-most, " more cards"))
	}
	if len(missing) > 0 {
		faults = append(faults, "it lacks "+refusal.List(missing, "and"))
	}
	if len(faults) == 0 {
		return nil
	}
	return refusal.New(refusal.InvalidPosition, "A position has each card once, but %s.", strings.Join(faults, "; ")).With(facts)
}
