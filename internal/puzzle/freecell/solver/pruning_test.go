package solver

import (
	"flag"
	"maps"
	"math/rand/v2"
	"testing"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/testkit"
)

var games = flag.Int("games", 300, "how many lost games to search with and without pruning")

// Brute force on the plain rules only reaches small games, in which digging and
// twins leave little out. Here they meet a search of single moves, which that
// test vouches for, on whole decks. A verdict would miss most mistakes, so the
// pruned search must also get as far as every stage of each lost game.
func TestPruningMissesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	var lost, confused int
	for lost < *games {
		p := crampedGame(random)
		s := newSearcher(&p)
		want, won, known := stagesBySingleMoves(s)
		if !known {
			s.release()
			continue
		}
		verdict := testkit.Must(s.complete(t.Context(), s.weights(Third), usualLimits))(t)
		if verdict == puzzle.Unknown || verdict == puzzle.Winnable != won {
			t.Fatalf("%s, in %+v", verdict, p)
		}
		if !won {
			reached := map[stage]bool{}
			for id := range s.seen.records.len {
				k := &s.seen.records.at(id).key
				reached[stage{k.misplaced(), k.home()}] = true
			}
			for got := range reached {
				maps.DeleteFunc(want, func(w stage, _ bool) bool { return got.unmoved&^w.unmoved == 0 && w.home&^got.home == 0 })
			}
			if len(want) > 0 {
				t.Fatalf("%d stages were not reached, in %+v", len(want), p)
			}
			lost++
			confused += int(s.confused.any())
		}
		s.release()
	}
	if confused < lost/50 {
		t.Errorf("only %d of %d games had twins confused, so the test shows little", confused, lost)
	}
}

// A stage is the progress that no move can undo: the cards that are home, and
// those that are no longer misplaced. Going to a cell does not count for the
// search of single moves, since digging puts that off.
type stage struct{ unmoved, home set }

// crampedGame shuffles a deck, with a bias to runs, under any rules.
func crampedGame(random *rand.Rand) Position {
	p := Position{
		Rules:       Rules{BySuit: random.IntN(4) == 0, KingsOnly: random.IntN(2) == 0, AnyRun: random.IntN(4) == 0},
		ColumnCount: 5 + random.IntN(6),
	}
	for range random.IntN(4) {
		p.Cells = append(p.Cells, NoCard)
	}
	left := deck
	for _, value := range random.Perm(52) {
		column := &p.Columns[random.IntN(p.ColumnCount)]
		for next := only(Card(value)) & left; next != 0; {
			*column, left = append(*column, next.first()), left&^next
			next = (p.guests(next) & left & set(random.Uint64()&random.Uint64())).lowest()
		}
	}
	return p
}

// stagesBySingleMoves searches depth first, unless there are too many positions.
func stagesBySingleMoves(s *searcher) (stages map[stage]bool, won, known bool) {
	start := s.start
	s.settle(&start, harmless)
	q := s.begin(&start, s.weights(Third), singleMoves, 1)
	stages, seen := map[stage]bool{}, map[key]bool{start.key: true}
	for stack := []board{start}; len(stack) > 0; {
		b := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if won = b.home() == deck; won || len(seen) > 5000 {
			return nil, won, won
		}
		stages[stage{b.misplaced() | b.celled(), b.home()}] = true
		q.reset()
		for s.expand(&b, 0, 0, deck, q); !q.empty(); {
			_, ch := q.pop()
			next := b
			s.play(&next, ch)
			if s.settle(&next, harmless); !seen[next.key] {
				seen[next.key] = true
				stack = append(stack, next)
			}
		}
	}
	return stages, false, true
}
