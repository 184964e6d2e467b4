package postgres

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/player"
)

// tallyBatch is the most games, or puzzles with withdrawn entries, in one transaction.
const tallyBatch = 200

const (
	// stage is how far a game has come: 0 unplayed, 1 played, 2 won. The column tallied holds
	// the stage that the standings last saw, and the index games_to_tally the games past it.
	// The first two releases stored no first_move_at for help.
	stage     = `CASE WHEN won_at IS NOT NULL THEN 2 WHEN first_move_at IS NOT NULL OR assisted THEN 1 ELSE 0 END`
	untallied = `owner IS NOT NULL AND tallied < ` + stage

	selectWithdrawn = `SELECT puzzle FROM entries WHERE player IS NULL ORDER BY player, puzzle LIMIT $1`
)

// Postgres supposes that a third of all games are untallied, and would scan the table
// to find the first few. Asking for them in the index's order makes it use the index.
var selectUntallied = `SELECT ` + gameColumns + `, ` + stage + ` FROM games g WHERE ` + untallied + ` ORDER BY owner LIMIT $1`

// A mark notes on a game that the standings have seen it.
type mark struct {
	game, puzzle game.ID
	createdAt    time.Time // tells the game from a later one with its id
	stage        int
}

// Tally implements player.Store. Taking in a game twice changes nothing, so the
// games are marked afterwards, apart: their rows are then locked only for a moment.
func (s *Store) Tally(ctx context.Context, entryOf func(*game.Record) (player.Entry, error)) (more bool, err error) {
	var entries []player.Entry
	var marks []mark
	var skipped error
	games, err := collect(ctx, s, quick, func(from pgx.CollectableRow) (none struct{}, err error) {
		var r game.Record
		var stage int
		if err := from.Scan(append(allColumns(&r).values(), &stage)...); err != nil {
			return none, err
		}
		if e, err := entryOf(&r); err != nil {
			skipped = err
		} else {
			entries = append(entries, e)
			marks = append(marks, mark{r.ID, e.Puzzle, r.CreatedAt, stage})
		}
		return none, nil
	}, selectUntallied, unnamedStatement, tallyBatch)
	if err != nil {
		return false, err
	}
	withdrawn, err := collect(ctx, s, quick, pgx.RowTo[uuid], selectWithdrawn, unnamedStatement, tallyBatch)
	if err != nil || len(entries)+len(withdrawn) == 0 {
		return false, errors.Join(err, skipped)
	}

	var locked bool
	err = s.transact(ctx, quick, func(ctx context.Context, tx pgx.Tx) error {
		if err := tx.QueryRow(ctx, tryLockStandings).Scan(&locked); err != nil || !locked {
			return err
		}
		return recount(ctx, tx, entries, withdrawn)
	})
	if sqlState(err) == foreignKeyViolation { // a player has just been deleted or merged
		return true, nil
	}
	if err != nil || !locked {
		return false, err
	}
	marked, err := s.markTallied(ctx, marks)
	if len(games) == tallyBatch && marked || len(withdrawn) == tallyBatch {
		return true, err
	}
	return false, errors.Join(err, skipped)
}

// markTallied reports whether it marked any game. It never waits for a move, or holds one
// up for a standby: a mark that is skipped or lost only brings its game round again.
func (s *Store) markTallied(ctx context.Context, marks []mark) (bool, error) {
	const markGame = `
		UPDATE games SET puzzle = $2, tallied = $3
		WHERE id = $1 AND EXISTS (SELECT FROM games WHERE id = $1 AND created_at = $4 FOR NO KEY UPDATE SKIP LOCKED)`
	var marked bool
	err := s.transact(ctx, quick, func(ctx context.Context, tx pgx.Tx) error {
		var batch pgx.Batch
		batch.Queue(`SET LOCAL synchronous_commit = off`)
		for _, m := range marks {
			batch.Queue(markGame, uuid(m.game), uuid(m.puzzle), m.stage, m.createdAt).Exec(func(tag pgconn.CommandTag) error {
				marked = marked || tag.RowsAffected() > 0
				return nil
			})
		}
		return tx.SendBatch(ctx, &batch).Close()
	})
	return err == nil && marked, err
}
