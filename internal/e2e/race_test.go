//go:build unix

package e2e

import (
	"fmt"
	"maps"
	"net/http"
	"sync"
	"testing"

	"github.com/puzzled/puzzled/internal/testkit/apitest"
	"github.com/puzzled/puzzled/internal/testkit/pgtest"
)

const racers = 16

func TestSixteenClientsRaceThroughTwoReplicas(t *testing.T) {
	t.Parallel()
	database := "--database-url=" + pgtest.URL(t)
	_, a := start(t, database)
	_, b := start(t, database)

	// race sends one move from each client at once, and counts the kinds of answer.
	race := func(g apitest.Game, key string, body func(client int) string) map[string]int {
		outcomes := map[string]int{}
		var mu sync.Mutex
		var clients sync.WaitGroup
		for i := range racers {
			clients.Go(func() {
				c := []*apitest.Client{a, b}[i%2]
				if key != "" {
					c = c.WithKey(key)
				}
				answer, err := c.Try(http.MethodPost, g.Path()+"/moves", body(i))
				mu.Lock()
				defer mu.Unlock()
				outcomes[fmt.Sprint(answer.Status, answer.Header["Idempotent-Replayed"], err)]++
			})
		}
		clients.Wait()
		return outcomes
	}
	const landed, replayed, conflict = "200 [] <nil>", "200 [true] <nil>", "409 [] <nil>"
	expect := func(name string, got, want map[string]int) {
		if !maps.Equal(got, want) {
			t.Fatalf("%s: got the answers %v, want %v", name, got, want)
		}
	}

	free, guarded, keyed := a.Create(lightsOut), a.Create(lightsOut), a.Create(lightsOut)
	const rounds = 10
	for round := 1; round <= rounds; round++ {
		expect("without expectedVersion", race(free, "", func(client int) string {
			return fmt.Sprintf(`{"notation": "r%dc%d"}`, round, client+1)
		}), map[string]int{landed: racers})
		expect("with expectedVersion", race(guarded, "", func(client int) string {
			return fmt.Sprintf(`{"notation": "r%dc%d", "expectedVersion": %[1]d}`, round, client+1)
		}), map[string]int{landed: 1, conflict: racers - 1})
		expect("with one key", race(keyed, fmt.Sprint(round), func(int) string {
			return fmt.Sprintf(`{"notation": "r%dc1"}`, round)
		}), map[string]int{landed: 1, replayed: racers - 1})
	}
	holdsEachOnce(t, b, free, rounds*racers)
	holdsEachOnce(t, b, guarded, rounds)
	holdsEachOnce(t, b, keyed, rounds)
}

// holdsEachOnce checks that a game has had n requests of one move, no two the
// same, and that its board is the one that they make.
func holdsEachOnce(t *testing.T, c *apitest.Client, g apitest.Game, n int) {
	t.Helper()
	g = c.Get(g.Path()).Game()
	distinct, notation := map[string]bool{}, ""
	for _, move := range c.History(g) {
		distinct[move.Notation] = true
		notation += move.Notation + " "
	}
	if len(distinct) != n || g.MoveCount != n || g.Version != int64(n)+1 {
		t.Errorf("want %d moves, got %d at version %d, of which %d differ", n, g.MoveCount, g.Version, len(distinct))
	}
	if twin := c.Play(c.Create(string(g.Setup)), notation); twin.Position != g.Position {
		t.Error("the board is not the one that the history makes")
	}
}
