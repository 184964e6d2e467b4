package game_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/puzzled/puzzled/internal/catalog"
	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/postgres"
	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/solving"
	"github.com/puzzled/puzzled/internal/testkit"
	"github.com/puzzled/puzzled/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

var stranger game.ID

// A table is a service at which a test plays.
type table struct {
	*game.Service
	t *testing.T
}

func newTable(t *testing.T, url string, puzzles ...puzzle.Puzzle) table {
	t.Helper()
	store := testkit.Must(postgres.Open(t.Context(), url))(t)
	t.Cleanup(store.Close)
	if puzzles == nil {
		puzzles = catalog.Puzzles()
	}
	return table{game.NewService(store, solving.NewPool(2, prometheus.NewRegistry()), puzzles), t}
}

func (x table) create(format string, args ...any) *game.Game {
	x.t.Helper()
	return testkit.Must(x.Create(x.t.Context(), stranger, fmt.Appendf(nil, format, args...)))(x.t)
}

func (x table) play(g *game.Game, moves ...puzzle.Move) *game.Game {
	x.t.Helper()
	var batch []json.RawMessage
	for _, move := range moves {
		batch = append(batch, testkit.Must(json.Marshal(move))(x.t))
	}
	return testkit.Must(x.Play(x.t.Context(), game.Request{Game: g.ID}, batch))(x.t).Game
}

// sample is how many cases a long test tries: a tenth of them with -short.
func sample(n int) int {
	if testing.Short() {
		return n / 10
	}
	return n
}
