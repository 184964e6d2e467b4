package postgres

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/refusal"
)

// deletionSize is how many games one transaction deletes, with all their moves.
const deletionSize = 200

var errStillDeleting = refusal.New(refusal.Unavailable,
	"This player has many games, and they are still being deleted. The token stops working once they all are.")

// DeletePlayer implements player.Store. The deletion goes on if ctx ends first. The
// player goes last, so that after a crash their token is still good for asking again.
func (s *Store) DeletePlayer(ctx context.Context, id game.ID) error {
	err := share(ctx, &s.deletions, id.String(), func(ctx context.Context) error {
		if err := s.markDeleting(ctx, id); err != nil {
			return err
		}
		if err := s.deleteGamesOf(ctx, id, nil); err != nil {
			return err
		}
		if err := s.withdrawEntries(ctx, id); err != nil {
			return err
		}
		return s.finishDeletion(ctx, id)
	})
	if errors.Is(err, context.DeadlineExceeded) && refusal.CodeOf(err) != refusal.Unavailable {
		return fmt.Errorf("%w (%w)", errStillDeleting, err)
	}
	return err
}

// finishDeletion deletes the player's row, and with it any game that has joined them since their games were deleted.
func (s *Store) finishDeletion(ctx context.Context, id game.ID) error {
	var deleted bool
	err := s.transact(ctx, slowFor(id), func(ctx context.Context, tx pgx.Tx) error {
		var batch pgx.Batch
		batch.Queue(bothKindsOfTable)
		batch.Queue(keepOutNewGames, uuid(id), id[:])
		batch.Queue(noteDeleted(`owner = $1`), uuid(id))
		batch.Queue(`DELETE FROM players WHERE id = $1`, uuid(id)).Exec(func(tag pgconn.CommandTag) error {
			deleted = tag.RowsAffected() > 0
			return nil
		})
		return tx.SendBatch(ctx, &batch).Close()
	})
	if err == nil && !deleted {
		return s.confirm(ctx) // of another's deletion
	}
	return err
}

// markDeleting keeps a merge from carrying off what a deletion has not reached yet.
func (s *Store) markDeleting(ctx context.Context, id game.ID) error {
	rows, err := s.write(ctx, slowFor(id), `UPDATE players SET deleting = true WHERE id = $1`, uuid(id))
	if err == nil && rows == 0 {
		return cmp.Or(s.confirm(ctx), error(game.ErrNoPlayer)) // another's deletion or a merge came first
	}
	return err
}

var errActive = errors.New("the player has played since")

const (
	selectGamesOf = `SELECT id FROM games WHERE owner = $1 LIMIT $2`
	deleteGames   = `DELETE FROM games WHERE id = ANY ($1) AND owner = $2 AND (updated_at < $3) IS NOT FALSE`
	deleteUnowned = `DELETE FROM games WHERE id = ANY ($1) AND owner IS NULL AND updated_at < $2`
	withdraw      = `UPDATE entries SET player = NULL WHERE player = $1 AND puzzle = ANY ($2)`
)

// deleteGamesOf deletes a player's games a few at a time. Given a time, it
// stops with errActive once it meets a game that has changed since, or that a merge has taken.
func (s *Store) deleteGamesOf(ctx context.Context, player game.ID, idleSince *time.Time) error {
	for {
		ids, err := collect(ctx, s, quick, pgx.RowTo[uuid], selectGamesOf, uuid(player), deletionSize)
		if err != nil || len(ids) == 0 {
			return err
		}
		if idleSince == nil { // a device may bring back a game that only expired
			if _, err := s.write(ctx, slowFor(player), noteDeleted(`id = ANY ($1)`), ids); err != nil {
				return err
			}
		}
		deleted, err := s.write(ctx, slowFor(player), deleteGames, ids, uuid(player), idleSince)
		if err != nil {
			return err
		}
		if idleSince != nil && int(deleted) < len(ids) {
			return errActive
		}
	}
}

// withdrawEntries does a few at a time what the player's deletion would do at once.
func (s *Store) withdrawEntries(ctx context.Context, player game.ID) error {
	for {
		puzzles, err := collect(ctx, s, quick, pgx.RowTo[uuid], `SELECT puzzle FROM entries WHERE player = $1 LIMIT 1000`, uuid(player))
		if err == nil && len(puzzles) > 0 {
			_, err = s.write(ctx, slowFor(player), withdraw, uuid(player), puzzles)
		}
		if err != nil || len(puzzles) == 0 {
			return err
		}
	}
}

// deleteIdleGames deletes those of the games that still have no owner and no change.
func (s *Store) deleteIdleGames(ctx context.Context, ids []uuid, idleSince time.Time) (deleted int, err error) {
	for ids := range slices.Chunk(ids, deletionSize) {
		rows, err := s.write(ctx, slowFor(game.ID{}), deleteUnowned, ids, idleSince)
		deleted += int(rows)
		if err != nil {
			return deleted, err
		}
	}
	return deleted, nil
}

// Only the time to the minute has an index.
const selectActiveOwners = `
	SELECT DISTINCT owner FROM games
	WHERE owner = ANY ($1) AND updated_minute > $2::timestamptz - interval '1 minute' AND updated_at >= $2`

// deleteIdlePlayers deletes those of the players who have had no change to a game.
func (s *Store) deleteIdlePlayers(ctx context.Context, ids []uuid, idleSince time.Time) (deleted int, err error) {
	active, err := collect(ctx, s, slowFor(game.ID{}), pgx.RowTo[uuid], selectActiveOwners, ids, idleSince)
	if err != nil {
		return 0, err
	}
	for _, id := range ids {
		if slices.Contains(active, id) {
			continue
		}
		if err = s.deleteGamesOf(ctx, game.ID(id), &idleSince); err == nil {
			err = s.withdrawEntries(ctx, game.ID(id))
		}
		if err == nil {
			err = s.transact(ctx, quick, func(ctx context.Context, tx pgx.Tx) error { return deleteIfStillIdle(ctx, tx, id, idleSince) })
		}
		if err == nil {
			deleted++
		} else if !errors.Is(err, errActive) {
			return deleted, err
		}
	}
	return deleted, nil
}

// deleteIfStillIdle deletes a player who has no games left. The lock keeps out new games and tokens.
func deleteIfStillIdle(ctx context.Context, tx pgx.Tx, player uuid, idleSince time.Time) error {
	if _, err := tx.Exec(ctx, bothKindsOfTable); err != nil {
		return err
	}
	if _, err := tx.Exec(ctx, keepOutNewGames, player, player[:]); err != nil {
		return err
	}
	tag, err := tx.Exec(ctx, selectGamesOf, player, 1)
	if err != nil || tag.RowsAffected() > 0 {
		return cmp.Or(err, errActive)
	}
	tag, err = tx.Exec(ctx, `DELETE FROM players p WHERE id = $1 AND `+hasNoNewToken, player, idleSince)
	if err != nil || tag.RowsAffected() == 0 {
		return cmp.Or(err, errActive)
	}
	return nil
}
