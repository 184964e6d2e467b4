package postgres

import (
	"bytes"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/puzzled/puzzled/internal/game"
)

// A save is an update on its way to the SQL function write_games.
type save struct {
	id       game.ID
	revision int64    // the new one
	write    []byte   // a game_write
	moves    [][]byte // each a move_write

	outcome error
}

// maxBatchedMoves keeps a long request from holding up a batch.
const maxBatchedMoves = 16

// newRevision is random. Unlike a count, it cannot come again after a restore from a backup.
func newRevision() int64 { return rand.Int64() }

// SaveGame implements game.Store.
func (s *Store) SaveGame(ctx context.Context, u *game.Update) (err error) {
	w := newSave(u)
	if len(u.Moves) <= maxBatchedMoves {
		err = s.saves.do(ctx, w)
	} else {
		err = s.saves.doAlone(ctx, w, time.Now().Add(statementTimeout))
	}
	switch {
	case sqlState(err) == foreignKeyViolation:
		return game.ErrNoPlayer
	case err != nil:
		return err
	case w.outcome == nil:
		u.Revision = w.revision
	}
	return w.outcome
}

func newSave(u *game.Update) *save {
	w := &save{id: u.ID, revision: newRevision(), moves: make([][]byte, len(u.Moves))}
	saved := *u.Record
	saved.Revision = w.revision
	var receipt game.Receipt
	if u.Receipt != nil {
		receipt = *u.Receipt
	}
	var bestLine any
	if u.BestLine != "" {
		bestLine = &u.BestLine
	}

	l := make(literal, 0, 1024)
	l.add((*uuid)(&u.ID), &u.Revision, &u.TokenHash)
	for _, c := range savedColumns(&saved) {
		l.add(c.field)
	}
	l.add(&receipt.KeyHash, &receipt.RequestHash, &receipt.EffectsFrom, &u.Plan, bestLine)
	w.write = l.take()
	for i := range u.Moves {
		m := &u.Moves[i]
		l.add(&w.revision, (*uuid)(&u.ID), &m.Number, &u.UpdatedAt, &m.Move, &m.Notation, &m.Checkpoint)
		w.moves[i] = l.take()
	}
	return w
}

const writeGames = `SELECT write_games($1, $2, $3::text[]::game_write[], $4::text[]::move_write[])`

func (s *Store) runSaves(ctx context.Context, saves []*save) error {
	// Every batch locks its games in the same order, so batches do not deadlock.
	slices.SortFunc(saves, func(a, b *save) int { return bytes.Compare(a.id[:], b.id[:]) })
	ids, writes, moves := make([][16]byte, len(saves)), make([][]byte, len(saves)), make([][]byte, 0, len(saves))
	for i, w := range saves {
		ids[i], writes[i], moves = w.id, w.write, append(moves, w.moves...)
	}
	type revisions struct{ Written, Revoked []int64 }
	result, err := commit(ctx, s, func(ctx context.Context, conn *pgx.Conn) (r revisions, err error) {
		err = conn.QueryRow(ctx, writeGames, ids[0], ids, writes, moves).Scan(&r)
		return r, err
	})
	for _, w := range saves {
		switch {
		case slices.Contains(result.Written, w.revision):
			w.outcome = nil
		case slices.Contains(result.Revoked, w.revision):
			w.outcome = game.ErrNoPlayer
		default:
			w.outcome = game.ErrStale
		}
	}
	return err
}
