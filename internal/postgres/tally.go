package postgres

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/player"
)

// tallyBatch is the most games, or puzzles with withdrawn entries, in one transaction.
const tallyBatch = 200

// The condition is that of the index games_untallied, and stage is its CASE in Go.
var selectUntallied = `SELECT ` + gameColumns + ` FROM games g
	WHERE owner IS NOT NULL AND tallied < CASE WHEN won_at IS NOT NULL THEN 2 WHEN first_move_at IS NOT NULL THEN 1 ELSE 0 END`

func stage(r *game.Record) int {
	switch {
	case r.WonAt != nil:
		return 2
	case r.FirstMoveAt != nil:
		return 1
	}
	return 0
}

// Tally implements player.Store. Taking in a game twice changes nothing, so the
// games are marked afterwards, apart: their rows are then locked only for a moment.
func (s *Store) Tally(ctx context.Context, enter func(*game.Record) (player.Entry, error)) (more bool, err error) {
	games, gamesErr := collect(ctx, s, scanGame, selectUntallied+` LIMIT $1`, unnamedStatement, tallyBatch)
	withdrawn, err := collect(ctx, s, pgx.RowTo[uuid], `SELECT puzzle FROM entries WHERE player IS NULL LIMIT $1`, unnamedStatement, tallyBatch)
	if err = errors.Join(gamesErr, err); err != nil {
		return false, err
	}
	var entries []player.Entry
	var tallied []*game.Record
	var enterErr error
	for i := range games {
		if e, err := enter(&games[i]); err == nil {
			entries, tallied = append(entries, e), append(tallied, &games[i])
		} else {
			enterErr = err
		}
	}
	if len(entries)+len(withdrawn) == 0 {
		return false, enterErr
	}
	counted, err := transact(ctx, s, func(ctx context.Context, tx pgx.Tx) (locked bool, err error) {
		if err := tx.QueryRow(ctx, `SELECT pg_try_advisory_xact_lock(hashtext('puzzled standings ' || current_schema()))`).Scan(&locked); !locked {
			return false, err
		}
		return true, recount(ctx, tx, entries, withdrawn)
	})
	if !counted || err != nil {
		return false, err
	}
	marked, err := s.markTallied(ctx, tallied, entries)
	if more = len(games) == tallyBatch && marked > 0 || len(withdrawn) == tallyBatch; more {
		return true, err
	}
	return false, errors.Join(err, enterErr)
}

// A bar is one row of standings.
type bar struct {
	puzzle uuid
	moves  int
}

// recount adds the entries that count, and removes the withdrawn ones of some
// puzzles. It changes each row of standings once, however many entries it gains.
func recount(ctx context.Context, tx pgx.Tx, entries []player.Entry, withdrawn []uuid) error {
	type key struct{ puzzle, player game.ID }
	first, gains := map[key]*player.Entry{}, map[bar]int{}
	var reads, writes pgx.Batch
	for _, e := range entries {
		reads.Queue(`SELECT played_at, moves FROM entries WHERE puzzle = $1 AND player = $2`, uuid(e.Puzzle), uuid(e.Player)).Query(func(rows pgx.Rows) error {
			old := e
			_, err := pgx.ForEachRow(rows, []any{&old.PlayedAt, &old.Moves}, func() error { first[key{e.Puzzle, e.Player}] = &old; return nil })
			return err
		})
	}
	for _, puzzle := range withdrawn {
		reads.Queue(`DELETE FROM entries WHERE puzzle = $1 AND player IS NULL RETURNING moves`, puzzle).Query(func(rows pgx.Rows) error {
			b := bar{puzzle: puzzle}
			_, err := pgx.ForEachRow(rows, []any{&b.moves}, func() error { gains[b]--; return nil })
			return err
		})
	}
	if err := tx.SendBatch(ctx, &reads).Close(); err != nil {
		return err
	}

	for _, e := range entries {
		k := key{e.Puzzle, e.Player}
		if !e.Replaces(first[k]) {
			continue
		}
		if old := first[k]; old != nil {
			gains[bar{uuid(e.Puzzle), old.Moves}]--
		}
		gains[bar{uuid(e.Puzzle), e.Moves}]++
		first[k] = &e
		writes.Queue(`
			INSERT INTO entries (puzzle, player, played_at, moves) VALUES ($1, $2, $3, $4)
			ON CONFLICT (player, puzzle) DO UPDATE SET played_at = excluded.played_at, moves = excluded.moves`,
			uuid(e.Puzzle), uuid(e.Player), e.PlayedAt, e.Moves)
	}
	for b, gain := range gains {
		writes.Queue(`
			INSERT INTO standings AS s (puzzle, moves, players) VALUES ($1, $2, $3)
			ON CONFLICT (puzzle, moves) DO UPDATE SET players = s.players + excluded.players`, b.puzzle, b.moves, gain)
		if gain <= 0 {
			writes.Queue(`DELETE FROM standings WHERE puzzle = $1 AND moves = $2 AND players = 0`, b.puzzle, b.moves)
		}
	}
	return tx.SendBatch(ctx, &writes).Close()
}

// markTallied notes how far each game had come, and returns how many it marked. It
// never waits for a move, or holds one up for a standby: a mark that is skipped or
// lost only brings its game round again. The time of creation tells a game from a
// later one with its id.
func (s *Store) markTallied(ctx context.Context, games []*game.Record, entries []player.Entry) (int64, error) {
	return transact(ctx, s, func(ctx context.Context, tx pgx.Tx) (marked int64, err error) {
		var marks pgx.Batch
		marks.Queue(`SET LOCAL synchronous_commit = off`)
		for i, g := range games {
			marks.Queue(`
				UPDATE games SET puzzle = $2, tallied = $3
				WHERE id = $1 AND EXISTS (SELECT FROM games WHERE id = $1 AND created_at = $4 FOR NO KEY UPDATE SKIP LOCKED)`,
				uuid(g.ID), uuid(entries[i].Puzzle), stage(g), g.CreatedAt,
			).Exec(func(tag pgconn.CommandTag) error { marked += tag.RowsAffected(); return nil })
		}
		err = tx.SendBatch(ctx, &marks).Close()
		return marked, err
	})
}
