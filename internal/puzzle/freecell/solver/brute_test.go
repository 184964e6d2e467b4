package solver_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/freecell"
	"github.com/puzzled/puzzled/internal/puzzle/freecell/solver/sample"
	"github.com/puzzled/puzzled/internal/puzzle/puzzletest"
)

var endgames = flag.Int("endgames", 100, "how many endgames of each variant to check against brute force")

// TestAgainstBruteForce checks verdicts, and claims of optimality, against a
// search that knows the plain rules and prunes nothing.
func TestAgainstBruteForce(t *testing.T) {
	// Between them, these have every combination of rules that a variant has.
	for _, variant := range []string{"classic", "relaxed", "forecell", "bakers-game", "seahaven", "relaxed-seahaven"} {
		t.Run(variant, func(t *testing.T) { checkEndgames(t, variant) })
	}
}

func checkEndgames(t *testing.T, variant string) {
	t.Helper()
	var lost, optimal, improved int
	for seed := range *endgames {
		rules, state := endgame(variant, seed)
		fewest, known := bruteForce(state, rules.Autoplay)
		if !known {
			continue
		}
		want := puzzle.Winnable
		if fewest < 0 {
			want = puzzle.Unwinnable
			lost++
		}
		for _, effort := range []puzzle.Effort{puzzle.Fast, puzzle.Short, puzzle.Shortest} {
			got := puzzletest.Solve(t, state, effort)
			// These games are small enough that shortest has no excuse.
			mustProve := effort == puzzle.Shortest && want == puzzle.Winnable
			if got.Verdict != want || got.Optimal && len(got.Moves) != fewest || mustProve && !got.Optimal {
				t.Fatalf("seed %d, %s, %s: %s in %d, optimal %t; want %s in %d, from\n%s",
					seed, state.Rules().Key(), effort, got.Verdict, len(got.Moves), got.Optimal, want, fewest, state.Position())
			}
			if mustProve {
				optimal++
			}
			if effort == puzzle.Fast && want == puzzle.Winnable && len(got.Moves) > fewest {
				improved++
			}
		}
	}
	t.Logf("%d lost, %d optimal, of which %d shorter than fast", lost, optimal, improved)
	if least := *endgames / 20; min(lost, optimal, improved) < least {
		t.Errorf("want at least %d of each, or the test shows little", least)
	}
}

// endgame makes a position that brute force has a chance with: a few cards under
// any rules, or more of them with little room to move.
func endgame(variant string, seed int) (sample.Rules, *freecell.State) {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	rules := sample.Rules{Variant: variant, Columns: 4 + random.IntN(7), Cells: new(random.IntN(9)), Autoplay: seed%2 == 1}
	out, columns := 4+random.IntN(9), 1+random.IntN(4)
	if seed%6 >= 2 {
		rules.Cells, out, columns = new(random.IntN(3)), 12+random.IntN(4*rules.Columns), rules.Columns
	}
	home := [4]int{13, 13, 13, 13}
	for out > 0 {
		if suit := random.IntN(4); home[suit] > 0 {
			home[suit]--
			out--
		}
	}
	return rules, scatter(rules, home, columns, random.IntN(*rules.Cells+1), random)
}

// scatter shuffles the cards that are not home into some cells and columns. Now
// and then it follows a card with one that fits on it, so that there are runs.
func scatter(rules sample.Rules, home [4]int, columns, celled int, random *rand.Rand) *freecell.State {
	bySuit := sample.Rules{Variant: rules.Variant}.Deal(1).SolverPosition().BySuit
	var cards []freecell.Card
	for _, value := range random.Perm(freecell.DeckSize) {
		if card := freecell.Card(value); card.Rank() >= home[card.Suit()] {
			cards = append(cards, card)
		}
	}
	take := func(i int) freecell.Card {
		card := cards[i]
		cards = slices.Delete(cards, i, i+1)
		return card
	}

	var text strings.Builder
	text.WriteString("Foundations:")
	for suit, height := range home {
		fmt.Fprintf(&text, " %c-%c", "CDHS"[suit], "0A23456789TJQK"[height])
	}
	text.WriteString("\nFreecells:")
	for range min(celled, len(cards)-1) {
		fmt.Fprint(&text, " ", take(0))
	}
	for column := range rules.Columns {
		text.WriteString("\n:")
		var top freecell.Card
		for range len(cards) / max(columns-column, 1) {
			fitting := slices.IndexFunc(cards, func(c freecell.Card) bool {
				return c.Rank()+1 == top.Rank() && (bySuit && c.Suit() == top.Suit() || !bySuit && c.Red() != top.Red())
			})
			if fitting < 0 || random.IntN(4) > 0 {
				fitting = 0
			}
			top = take(fitting)
			fmt.Fprint(&text, " ", top)
		}
	}
	return rules.Read(text.String())
}

// bruteForce finds the fewest moves that win, or -1 if none do, unless there are
// too many positions. It goes breadth first. Without autoplay, every win has the
// same moves home, so it makes those within a level and adds them at the end.
func bruteForce(start *freecell.State, autoplay bool) (fewest int, known bool) {
	const limit = 1500
	type reached struct {
		state *freecell.State
		moves int
	}
	done := map[string]bool{}
	for level := []reached{{start, 0}}; len(level) > 0; {
		var next []reached
		for len(level) > 0 {
			r := level[len(level)-1]
			level = level[:len(level)-1]
			if r.state.Won() {
				return r.moves, true
			}
			shape := shapeOf(r.state)
			if done[shape] {
				continue
			}
			if done[shape] = true; len(done) > limit {
				return 0, false
			}
			for _, move := range r.state.Moves() {
				if after := (reached{sample.Play(r.state, move), r.moves + 1}); !autoplay && move.(freecell.Move).To == freecell.Foundation {
					level = append(level, after)
				} else {
					next = append(next, after)
				}
			}
		}
		level = next
	}
	return -1, true
}

// shapeOf is the same for states that differ only in the order of their cells
// and columns.
func shapeOf(state *freecell.State) string {
	board := state.Board().(freecell.Board)
	var shape []byte
	for _, piles := range [][][]freecell.Card{board.Cells, board.Columns} {
		slices.SortFunc(piles, slices.Compare)
		for _, pile := range piles {
			for _, card := range pile {
				shape = append(shape, byte(card))
			}
			shape = append(shape, freecell.DeckSize)
		}
	}
	return string(shape)
}
