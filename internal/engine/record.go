package engine

import (
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"time"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/player/record"
	"github.com/puzzled/puzzled/internal/refusal"
	"github.com/puzzled/puzzled/internal/view"
)

// readSummaries reads a player's games, and puts them in order of creation. One that a page has damaged is left out.
func readSummaries(shown []json.RawMessage) (games []*game.Record) {
	for _, summary := range shown {
		if r, err := readSummary(summary); err == nil {
			games = append(games, &r)
		}
	}
	slices.SortFunc(games, func(a, b *game.Record) int { return a.CreatedAt.Compare(b.CreatedAt) })
	return games
}

// statistics answers as GET /v1/players/me would, if the server had these games.
func (e *Engine) statistics(r request) []record.Statistics {
	counter := record.NewCounter(e.puzzles, time.Duration(r.StreakGraceMs)*time.Millisecond)
	for _, g := range readSummaries(r.Games) {
		counter.Add(g)
	}
	return counter.Statistics(e.now)
}

// progress answers as POST /v1/players/me/progress would, if the server had these games.
func (e *Engine) progress(ctx context.Context, r request) (_ []record.Progress, err error) {
	keys := make([]string, len(r.Setups))
	for i, setup := range r.Setups {
		if keys[i], err = e.keyOf(ctx, setup); err != nil {
			return nil, refusal.Under("/setups/"+strconv.Itoa(i), err)
		}
	}
	return e.progressIn(ctx, readSummaries(r.Games), keys), nil
}

func (e *Engine) progressIn(ctx context.Context, games []*game.Record, keys []string) []record.Progress {
	items := make([]record.Progress, len(keys))
	for _, g := range games {
		key, _ := e.keyOf(ctx, g.Setup) // a game of a newer server's rules is of none of these puzzles
		for i := range keys {
			if keys[i] == key {
				items[i].Add(g)
			}
		}
	}
	return items
}

// A played game is one that the device knows better than its list of the player's games does.
type played struct {
	Game json.RawMessage
	// Joins is true if it will become the player's one game of its puzzle.
	Joins bool
}

// A counted game has what progress needs beside its summary.
type counted struct {
	view.Summary
	FirstMoveAt *time.Time `json:"firstMoveAt,omitempty"`
}

// foresee answers with the games that will be new or changed once the played ones have been sent, in their order.
// Of two answers with one id, the later counts.
func (e *Engine) foresee(ctx context.Context, r request) []counted {
	games, changed := readSummaries(r.Games), []counted{}
	for _, p := range r.Played {
		g, err := readSummary(p.Game)
		if err != nil {
			continue
		}
		id := g.ID.String()
		if p.Joins {
			key, _ := e.keyOf(ctx, g.Setup) // this engine has started it
			id = e.progressIn(ctx, games, []string{key})[0].GameID
		}
		if i := slices.IndexFunc(games, func(r *game.Record) bool { return r.ID.String() == id }); i >= 0 {
			g = game.Foresee(*games[i], g)
			games[i] = &g
		} else {
			games = append(games, &g)
		}
		changed = append(changed, counted{view.OfRecord(g), g.FirstMoveAt})
	}
	return changed
}

// keyOf names a setup's puzzle. That takes laying out its board, so the answer is remembered.
func (e *Engine) keyOf(ctx context.Context, setup json.RawMessage) (string, error) {
	if key := e.keys[string(setup)]; key != "" {
		return key, nil
	}
	r, err := e.games.Unstarted(ctx, setup)
	if err != nil {
		return "", err
	}
	rules, err := e.games.RulesOf(r)
	if err != nil {
		return "", err
	}
	e.keys[string(setup)] = record.Key(r, rules)
	return e.keys[string(setup)], nil
}
