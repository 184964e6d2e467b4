package postgres

import (
	"bytes"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgtype"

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
	var bestLine *string
	if u.BestLine != "" {
		bestLine = &u.BestLine
	}

	write := newComposite(896) // enough for FreeCell
	write.add((*uuid)(&u.ID), &u.Revision, &u.TokenHash)
	for _, c := range savedColumns(&saved) {
		write.add(c.field)
	}
	write.add(&receipt.KeyHash, &receipt.RequestHash, &receipt.EffectsFrom, &u.Plan, &bestLine)
	w.write = write
	for i := range u.Moves {
		m := &u.Moves[i]
		move := newComposite(160 + len(m.Checkpoint))
		move.add(&w.revision, (*uuid)(&u.ID), &m.Number, &u.UpdatedAt, &m.Move, &m.Notation, &m.Checkpoint)
		w.moves[i] = move
	}
	return w
}

func (s *Store) runSaves(ctx context.Context, saves []*save) error {
	// Every batch locks its games in the same order, so batches do not deadlock.
	slices.SortFunc(saves, func(a, b *save) int { return bytes.Compare(a.id[:], b.id[:]) })
	args := argumentsOf(saves)
	result, err := commit(ctx, s, func(ctx context.Context, conn *pgx.Conn) (revisions, error) {
		return s.callWriteGames(ctx, conn, args)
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

const writeGames = `SELECT write_games($1, $2, $3, $4)`

func argumentsOf(saves []*save) [][]byte {
	ids, writes, moves := make([][]byte, len(saves)), make([][]byte, len(saves)), make([][]byte, 0, len(saves))
	for i, w := range saves {
		ids[i], writes[i], moves = w.id[:], w.write, append(moves, w.moves...)
	}
	return [][]byte{ids[0], array(pgtype.UUIDOID, ids), array(ownType, writes), array(ownType, moves)}
}

// revisions are what write_games returns.
type revisions struct{ Written, Revoked []int64 }

// callWriteGames goes beneath pgx's Query, which would not pass on arguments that
// are already in binary form.
func (s *Store) callWriteGames(ctx context.Context, conn *pgx.Conn, args [][]byte) (revisions, error) {
	allBinary := []int16{pgx.BinaryFormatCode}
	read := func(result *pgconn.ResultReader) (revisions, error) {
		return pgx.CollectOneRow(pgx.RowsFromResultReader(conn.TypeMap(), result), pgx.RowTo[revisions])
	}
	if s.namedStatements {
		statement, err := conn.Prepare(ctx, writeGames, writeGames) // once for each connection
		if err != nil {
			return revisions{}, err
		}
		result, err := read(conn.PgConn().ExecStatement(ctx, statement, args, allBinary, allBinary))
		if !rolledBack(err) || sqlState(err) != internalError {
			return result, err
		}
		// That is how it fails once a restore from a backup has made its types anew.
		if err := conn.Deallocate(ctx, writeGames); err != nil {
			return revisions{}, err
		}
	}
	return read(conn.PgConn().ExecParams(ctx, writeGames, args, nil, allBinary, allBinary))
}
