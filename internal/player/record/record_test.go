package record

import (
	"testing"
	"time"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/testkit"
)

func TestTheGameThatCountsDoesNotDependOnTheOrderOfReading(t *testing.T) {
	hour := func(n int) time.Time { return time.Date(2026, 1, 1, n, 0, 0, 0, time.UTC) }
	ranked := []*game.Record{ // each counts in place of all that follow it
		{ID: game.ID{5}, CreatedAt: hour(4), Score: game.Score{Assisted: true}}, // at a time that was not stored
		{ID: game.ID{1}, CreatedAt: hour(4), Score: game.Score{FirstMoveAt: new(hour(5))}},
		{ID: game.ID{2}, CreatedAt: hour(3), Score: game.Score{FirstMoveAt: new(hour(6))}},
		{ID: game.ID{3}, CreatedAt: hour(1)},
		{ID: game.ID{4}, CreatedAt: hour(2)},
	}
	for i, a := range ranked {
		for j, b := range ranked {
			var p Progress
			p.Add(a)
			p.Add(b)
			testkit.Same(t, "the game that counts", p.GameID, ranked[min(i, j)].ID.String())
		}
	}
}
