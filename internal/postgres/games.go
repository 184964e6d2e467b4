package postgres

import (
	"context"
	"fmt"
	"strings"

	"github.com/puzzled/puzzled/internal/game"
)

// CreateGame implements game.Store.
func (s *Store) CreateGame(ctx context.Context, u *game.Update) error {
	u.Revision = newRevision()
	sql, args := insertGame, gameFields(new(*u.Record))
	if r := u.Receipt; r != nil {
		sql, args = insertGameAndReceipt, append(args, r.KeyHash, r.RequestHash, r.Version, r.EffectsFrom)
	}
	_, err := s.write(ctx, sql, args...)
	switch sqlState(err) {
	case uniqueViolation:
		return game.ErrStale
	case foreignKeyViolation:
		return game.ErrNoPlayer
	}
	return err
}

var (
	gameWidth            = len(allColumns(&game.Record{}))
	insertGame           = `INSERT INTO games (` + columnNames("") + `) VALUES (` + placeholders(1, gameWidth) + `)`
	insertGameAndReceipt = `
		WITH game AS (` + insertGame + `)
		INSERT INTO receipts (game_id, key_hash, request_hash, version, effects_from) VALUES ($1, ` + placeholders(gameWidth+1, 4) + `)`

	selectGame           = `SELECT ` + gameColumns + ` FROM games g WHERE g.id = $1`
	selectGameAndReceipt = `
		SELECT ` + gameColumns + `, r.request_hash, coalesce(r.version, 0), coalesce(r.effects_from, 0)
		FROM games g LEFT JOIN receipts r ON r.game_id = g.id AND r.game_id = $1 AND r.key_hash = $2
		WHERE g.id = $1`
)

// placeholders returns n of them, such as "$3, $4".
func placeholders(first, n int) string {
	list := make([]string, n)
	for i := range list {
		list[i] = fmt.Sprint("$", first+i)
	}
	return strings.Join(list, ", ")
}

// Game implements game.Store.
func (s *Store) Game(ctx context.Context, id game.ID, keyHash []byte) (game.Record, *game.Receipt, error) {
	var record game.Record
	receipt := &game.Receipt{KeyHash: keyHash}
	l := &lookup{sql: selectGame, args: []any{uuid(id)}, into: gameFields(&record)}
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
	return s.writeAtRevision(ctx, deleteGame, id, revision)
}

// writeAtRevision runs a statement on a game, and returns ErrStale if it found no row.
func (s *Store) writeAtRevision(ctx context.Context, sql string, id game.ID, revision int64) error {
	rows, err := s.write(ctx, sql, uuid(id), revision)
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
