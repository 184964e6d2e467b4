package postgres

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/puzzled/puzzled/internal/game"
)

// CreateGame implements game.Store.
func (s *Store) CreateGame(ctx context.Context, u *game.Update) error {
	u.Revision = newRevision()
	s.use.note()
	r := append(allColumns(new(*u.Record)), column{"puzzle", "uuid", uuid(u.FirstOfPuzzle)})
	err := s.commitWithRetries(ctx, quick, func(ctx context.Context, conn *pgx.Conn) error {
		if u.FirstOfPuzzle.IsZero() {
			return conn.SendBatch(ctx, insertGame(r, u)).Close()
		}
		return pgx.BeginTxFunc(ctx, conn, withWriteSettings, func(tx pgx.Tx) error {
			if err := lockUnplayed(ctx, tx, u.Owner, u.FirstOfPuzzle); err != nil {
				return err
			}
			return tx.SendBatch(ctx, insertGame(r, u)).Close()
		})
	})
	return asGameError(err)
}

// asGameError turns a constraint that refused a game's write into the error that game.Store names.
func asGameError(err error) error {
	switch sqlState(err) {
	case uniqueViolation: // of a new game's id or, on Citus, of a receipt's key
		return game.ErrStale
	case foreignKeyViolation:
		return game.ErrNoPlayer
	}
	return err
}

var insertGameRow = func() string {
	r := append(allColumns(&game.Record{}), column{name: "puzzle"})
	return fmt.Sprintf(`INSERT INTO games (%s) VALUES (%s)`, r.list("{name}", 0), r.list("{$}", 1))
}()

func insertGame(r row, u *game.Update) *pgx.Batch {
	var batch pgx.Batch
	batch.Queue(writeSettings)
	batch.Queue(insertGameRow, r.values()...)
	queueParts(&batch, u)
	return &batch
}

// queueParts queues the INSERTs of all that an update adds beside its game's row.
func queueParts(batch *pgx.Batch, u *game.Update) {
	for _, p := range parts {
		for _, r := range p.rows(u) {
			batch.Queue(p.insert(r, "VALUES ("+r.list("{$}", 1)+")"), r.values()...)
		}
	}
}

// lockUnplayed keeps others from starting a player's first game of a puzzle, and returns ErrStale if one has.
func lockUnplayed(ctx context.Context, tx pgx.Tx, owner, puzzle game.ID) error {
	if _, err := tx.Exec(ctx, `SELECT pg_advisory_xact_lock(hashtext($1), hashtext($2))`, owner.String(), puzzle.String()); err != nil {
		return err
	}
	found, err := tx.Exec(ctx, `SELECT FROM games WHERE owner = $1 AND puzzle = $2 LIMIT 1`, uuid(owner), uuid(puzzle))
	if err == nil && found.RowsAffected() > 0 {
		return game.ErrStale
	}
	return err
}

var (
	selectGame           = `SELECT ` + gameColumns + ` FROM games g WHERE g.id = $1`
	selectGameAndReceipt = `
		SELECT ` + gameColumns + `, r.request_hash, coalesce(r.version, 0), coalesce(r.effects_from, 0)
		FROM games g LEFT JOIN receipts r ON r.game_id = g.id AND r.game_id = $1 AND r.key_hash = $2
		WHERE g.id = $1`
)

// Game implements game.Store.
func (s *Store) Game(ctx context.Context, id game.ID, keyHash []byte) (game.Record, *game.Receipt, error) {
	var record game.Record
	receipt := &game.Receipt{KeyHash: keyHash}
	l := &lookup{sql: selectGame, args: []any{uuid(id)}, into: allColumns(&record).values()}
	if keyHash != nil {
		l.sql = selectGameAndReceipt
		l.args = append(l.args, keyHash)
		l.into = append(l.into, &receipt.RequestHash, &receipt.Version, &receipt.EffectsFrom)
	}
	err := s.lookUp(ctx, l, game.ErrNoGame)
	if receipt.RequestHash == nil {
		receipt = nil
	}
	return record, receipt, err
}

const (
	deleteGame     = `DELETE FROM games WHERE id = $1 AND revision = $2`
	selectBestLine = `SELECT notation FROM best_lines WHERE game_id = $1`
	selectPlan     = `SELECT plan FROM plans WHERE game_id = $1`
)

// DeleteGame implements game.Store.
func (s *Store) DeleteGame(ctx context.Context, id game.ID, revision int64) error {
	// The note comes first, so that no crash leaves a deleted game without one. It counts only once the game is gone.
	if _, err := s.write(ctx, quick, noteDeleted(`id = $1`), uuid(id)); err != nil {
		return err
	}
	return s.writeAtRevision(ctx, deleteGame, id, revision)
}

const selectDeletion = `SELECT d.owner, p.id IS NOT NULL FROM deleted_games d LEFT JOIN players p ON p.id = d.owner WHERE d.id = $1`

// Deletion implements game.Store.
func (s *Store) Deletion(ctx context.Context, id game.ID) (*game.Deletion, error) {
	var d game.Deletion
	l := &lookup{sql: selectDeletion, args: []any{uuid(id)}, into: []any{(*uuid)(&d.Owner), &d.OwnerExists}}
	if err := s.lookUp(ctx, l, nil); err != nil || !l.found {
		return nil, err
	}
	return &d, nil
}

// noteDeleted returns the statement that records the games which meet a condition, for Deletion.
func noteDeleted(condition string) string {
	return `INSERT INTO deleted_games SELECT id, owner FROM games WHERE ` + condition + `
		ON CONFLICT (id) DO UPDATE SET owner = excluded.owner`
}

// writeAtRevision runs a statement on a game, and returns ErrStale if it found no row.
func (s *Store) writeAtRevision(ctx context.Context, sql string, id game.ID, revision int64) error {
	rows, err := s.write(ctx, quick, sql, uuid(id), revision)
	if err == nil && rows == 0 {
		return game.ErrStale
	}
	return err
}

// BestLine implements game.Store.
func (s *Store) BestLine(ctx context.Context, id game.ID) (notation string, err error) {
	err = s.lookUp(ctx, &lookup{sql: selectBestLine, args: []any{uuid(id)}, into: []any{&notation}}, nil)
	return notation, err
}

// Plan implements game.Store.
func (s *Store) Plan(ctx context.Context, id game.ID) (plan *game.Plan, err error) {
	err = s.lookUp(ctx, &lookup{sql: selectPlan, args: []any{uuid(id)}, into: []any{&plan}}, nil)
	return plan, err
}
