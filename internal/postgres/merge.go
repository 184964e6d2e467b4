package postgres

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/player"
)

// Merge implements player.Store. It is one transaction, so a crash leaves it whole or not begun.
func (s *Store) Merge(ctx context.Context, into game.ID, tokenHash []byte) (int, error) {
	leave, err := s.slow.enter(ctx, into)
	if err != nil {
		return 0, err
	}
	defer leave()
	for {
		from, err := s.Player(ctx, tokenHash)
		switch {
		case errors.Is(err, game.ErrNoPlayer):
			return 0, player.ErrUnknownToken
		case err != nil:
			return 0, err
		case from == into:
			return 0, s.confirm(ctx) // of the merge that this request repeats
		}
		var games int
		err = s.transact(ctx, pace{limit: slowTimeout}, func(ctx context.Context, tx pgx.Tx) (err error) {
			if err := lockForMerge(ctx, tx, uuid(from), uuid(into)); err != nil {
				return err
			}
			games, err = merge(ctx, tx, uuid(from), uuid(into))
			return err
		})
		if err == nil {
			return games, nil
		}
		if !errors.Is(err, game.ErrStale) {
			return 0, err
		}
	}
}

const lockPlayers = `SELECT id, subject IS NOT NULL, deleting FROM players WHERE id IN ($1, $2) ORDER BY id FOR NO KEY UPDATE`

// lockForMerge locks both players, and returns ErrStale if the first has gone meanwhile.
func lockForMerge(ctx context.Context, tx pgx.Tx, from, into uuid) error {
	if _, err := tx.Exec(ctx, bothKindsOfTable); err != nil {
		return err
	}
	type state struct{ exists, signedIn, deleting bool }
	players := map[uuid]state{}
	var id uuid
	row := state{exists: true}
	rows, _ := tx.Query(ctx, lockPlayers, from, into) // ForEachRow returns the error
	_, err := pgx.ForEachRow(rows, []any{&id, &row.signedIn, &row.deleting}, func() error {
		players[id] = row
		return nil
	})
	switch {
	case err != nil:
		return err
	case !players[into].exists:
		return game.ErrNoPlayer
	case !players[from].exists:
		return game.ErrStale
	case players[from].signedIn:
		return player.ErrHasSignIn
	case players[from].deleting:
		return player.ErrBeingDeleted
	}
	return nil
}

// keepOutNewGames locks a player who is about to be removed. A change to a unique
// column keeps new games from referring to the row, on every node of Citus.
const keepOutNewGames = `UPDATE players SET token_hash = $2 WHERE id = $1`

func merge(ctx context.Context, tx pgx.Tx, from, into uuid) (games int, err error) {
	var first, last pgx.Batch
	first.Queue(`UPDATE tokens SET player = $2, merged = true WHERE player = $1`, from, into)
	first.Queue(`
		INSERT INTO tokens (id, player, token_hash, created_at, merged)
		SELECT id, $2, token_hash, created_at, true FROM players WHERE id = $1 AND token_hash IS NOT NULL`, from, into)
	first.Queue(keepOutNewGames, from, from[:])
	first.Queue(`UPDATE games SET owner = $2, revision = $3, started_by = coalesce(started_by, owner) WHERE owner = $1`,
		from, into, newRevision()).Exec(func(tag pgconn.CommandTag) error {
		games = int(tag.RowsAffected())
		return nil
	})
	first.Queue(`UPDATE deleted_games SET owner = $2 WHERE owner = $1`, from, into)

	// Where both have an entry, the first player's is withdrawn, and then entered as the other's.
	var entries []player.Entry
	var puzzles []uuid
	first.Queue(lockStandings)
	first.Queue(`
		UPDATE entries e SET player = NULL
		WHERE player = $1 AND EXISTS (SELECT FROM entries other WHERE other.puzzle = e.puzzle AND other.player = $2)
		RETURNING puzzle, played_at, moves`, from, into).Query(func(rows pgx.Rows) error {
		e := player.Entry{Player: game.ID(into)}
		_, err := pgx.ForEachRow(rows, []any{(*uuid)(&e.Puzzle), &e.PlayedAt, &e.Moves}, func() error {
			entries, puzzles = append(entries, e), append(puzzles, uuid(e.Puzzle))
			return nil
		})
		return err
	})
	if err := tx.SendBatch(ctx, &first).Close(); err != nil {
		return 0, err
	}
	if err := recount(ctx, tx, entries, puzzles); err != nil {
		return 0, err
	}
	last.Queue(`UPDATE entries SET player = $2 WHERE player = $1`, from, into)
	last.Queue(`DELETE FROM players WHERE id = $1`, from)
	last.Queue(`SELECT pg_advisory_xact_lock(hashtext($1::uuid::text), 0)`, into) // see awaitMerge
	return games, tx.SendBatch(ctx, &last).Close()
}

// awaitMerge waits until any merge into a player has finished its commit. Citus commits on the coordinator
// first, so for a moment a token has its new player while a worker still has the games under the former one.
func (s *Store) awaitMerge(ctx context.Context, into game.ID) error {
	_, err := collect(ctx, s, quick, pgx.RowTo[any], `SELECT pg_advisory_xact_lock_shared(hashtext($1::uuid::text), 0)`, uuid(into))
	return err
}
