package solver

import (
	"math/rand/v2"
	"testing"
)

// The bound stands for an easier game, in which a run can always be put aside
// and its cards fetched in any order. Play that game by brute force: the bound
// may never exceed its fewest moves, and should mostly equal them. (It falls
// short where a cycle passes through two cards of one run.)
func TestBoundAgainstTheEasierGame(t *testing.T) {
	const games = 300
	random := rand.New(rand.NewPCG(4, 4))
	d, exact := new(bound), 0
	for i := range games {
		p := Position{Rules: Rules{BySuit: i%3 == 0}, ColumnCount: MaxColumns, Autoplay: i%2 == 1}
		home, columns := random.IntN(3), 3
		if i%4 >= 2 {
			home, columns = 6+random.IntN(3), 5
		}
		p.Foundations = [4]int{home, home, home, home}
		for j, value := range random.Perm(52 - 4*home) {
			p.Columns[j%columns] = append(p.Columns[j%columns], Card(4*home+value))
		}
		var o origin
		o.read(&p)
		d.prepare(&o, p.Autoplay)
		d.budget = cycleBudget
		got, _ := d.needed(&o.start)
		want := easierGame(p, 0, map[[MaxColumns]int]int32{})
		if got > want {
			t.Fatalf("the bound is %d, but %d moves do, in %+v", got, want, p)
		}
		if got == want {
			exact++
		}
	}
	if exact < games*3/4 {
		t.Errorf("the bound is exact in only %d games of %d", exact, games)
	}
}

// easierGame is the fewest runs to put aside so that the rest goes home for free.
func easierGame(p Position, aside set, known map[[MaxColumns]int]int32) int32 {
	rule := eager
	if p.Autoplay {
		rule = automatic
	}
	send := func(card Card) bool {
		ok := goes(rule, p.BySuit, card, p.Foundations)
		if ok {
			p.Foundations[card%4]++
		}
		return ok
	}
	for before := [4]int{-1}; before != p.Foundations; {
		before = p.Foundations
		for cards := aside; cards != 0; cards &= cards - 1 {
			send(cards.first())
		}
		for i, column := range p.Columns {
			if top := len(column) - 1; top >= 0 && send(column[top]) {
				p.Columns[i] = column[:top]
			}
		}
	}

	var heights [MaxColumns]int
	for i, column := range p.Columns {
		heights[i] = len(column)
	}
	fewest, ok := known[heights]
	if ok || heights == [MaxColumns]int{} {
		return fewest
	}
	fewest = 52
	for i, column := range p.Columns {
		var run set
		for j := len(column) - 1; j >= 0 && (run == 0 || p.hosts(only(column[j+1]))&only(column[j]) != 0); j-- {
			run |= only(column[j])
		}
		if run != 0 {
			next := p
			next.Columns[i] = column[:len(column)-int(run.count())]
			fewest = min(fewest, 1+easierGame(next, aside|run, known))
		}
	}
	known[heights] = fewest
	return fewest
}
