package player

import (
	"context"
	"crypto/sha256"
	"fmt"
	"log/slog"
	"time"

	"github.com/puzzled/puzzled/internal/game"
)

// An Entry is how a player did in one game of a puzzle. Of each player's entries
// for a puzzle only the first counts, and it stays if its game is deleted: or
// else a player could practise, delete the game, and be counted afresh.
type Entry struct {
	Puzzle   game.ID
	Player   game.ID
	PlayedAt time.Time // of the first move, which tells the player's games apart; zero if there was none
	Moves    int       // of the first win if that was unassisted, or else NoWin or Unrecorded
}

// What an entry has in place of a number of moves.
const (
	NoWin = 0
	// Unrecorded is a win under storage format 1, which did not keep its moves. It
	// is the player's first game all the same, but there is nothing to count.
	Unrecorded = -1
)

// Replaces reports whether e counts in place of old, which may be nil: because it
// is of an earlier game, or is the same game won.
func (e Entry) Replaces(old *Entry) bool {
	if e.PlayedAt.IsZero() {
		return false
	}
	return old == nil || e.PlayedAt.Before(old.PlayedAt) || e.PlayedAt.Equal(old.PlayedAt) && old.Moves == NoWin && e.Moves != NoWin
}

// enter returns a game's entry.
func (s *Service) enter(r *game.Record) (Entry, error) {
	rules, err := s.games.RulesOf(r)
	if err != nil {
		return Entry{}, err
	}
	e := Entry{Puzzle: puzzleID(r, rules.Key()), Player: r.Owner, PlayedAt: r.PlayedAt()}
	switch {
	case r.WonAt == nil || r.Assisted:
		e.Moves = NoWin
	case r.FirstWin == nil:
		e.Moves = Unrecorded
	default:
		e.Moves = r.FirstWin.Moves
	}
	return e, nil
}

// puzzleID is equal for games of the same board under the same rules, however
// their setups spelt it. A daily is apart from other games of its board, since a
// board may be the puzzle of many days. The id is stored, so this cannot change.
func puzzleID(r *game.Record, rulesKey string) game.ID {
	date := ""
	if r.Daily != nil {
		date = r.Daily.Format(time.DateOnly)
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%s\x00%s\x00%s\x00%s", r.Kind, rulesKey, date, r.Start))
	return game.ID(sum[:len(game.ID{})])
}

// tallyEvery is about how far the standings lag.
const tallyEvery = time.Second

// KeepTallying keeps the standings up to date until ctx ends. Every replica does so.
//
// A move only leaves a mark on its own game. So it costs what it would without
// standings, and many who win at once do not queue to add to one count.
func (s *Service) KeepTallying(ctx context.Context, log *slog.Logger) {
	for failing := false; ; {
		err := s.Tally(ctx)
		if err != nil && !failing && ctx.Err() == nil {
			log.WarnContext(ctx, "could not bring the standings up to date", "error", err)
		}
		failing = err != nil
		select {
		case <-ctx.Done():
			return
		case <-time.After(tallyEvery):
		}
	}
}

// Tally brings the standings up to date, unless another replica is doing so.
func (s *Service) Tally(ctx context.Context) error {
	for {
		if more, err := s.store.Tally(ctx, s.enter); err != nil || !more {
			return err
		}
	}
}
