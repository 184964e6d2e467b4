package postgres

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/puzzled/puzzled/internal/game"
)

const gameColumns = `
	g.id, g.owner, g.kind, g.setup, g.daily, g.start_position, g.par, g.created_at,
	g.revision, g.version, g.updated_at, g.position, g.status, g.stuck_reason, g.move_count, g.line_length,
	g.best, g.won_at, g.hints_used, g.hinted_version, g.assisted`

// gameFields returns where gameColumns go.
func gameFields(r *game.Record) []any {
	return []any{
		(*uuid)(&r.ID), (*uuid)(&r.Owner), &r.Kind, (*[]byte)(&r.Setup), &r.Daily, &r.Start, &r.Par, &r.CreatedAt,
		&r.Revision, &r.Version, &r.UpdatedAt, &r.Position, (*string)(&r.Status), (*string)(&r.StuckReason), &r.MoveCount, &r.LineLength,
		&r.Best, &r.WonAt, &r.HintsUsed, &r.HintedVersion, &r.Assisted,
	}
}

// A uuid is a game.ID as a column, where the zero ID is NULL.
type uuid game.ID

func (u uuid) UUIDValue() (pgtype.UUID, error) {
	return pgtype.UUID{Bytes: u, Valid: u != uuid{}}, nil
}

func (u *uuid) ScanUUID(v pgtype.UUID) error {
	*u = v.Bytes
	return nil
}

// CreateGame implements game.Store.
func (s *Store) CreateGame(ctx context.Context, u *game.Update) error {
	r := u.Record
	err := s.exec(ctx, patience, `
		INSERT INTO games (
			id, owner, kind, setup, daily, start_position, par, created_at,
			revision, version, updated_at, position, status, stuck_reason, move_count, line_length,
			best, won_at, hints_used, hinted_version, assisted)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $8, $6, $11, $12, 0, 0, $13, $14, 0, 0, false)`,
		uuid(r.ID), uuid(r.Owner), r.Kind, r.Setup, r.Daily, r.Start, r.Par, r.CreatedAt,
		r.Revision, r.Version, string(r.Status), string(r.StuckReason), r.Best, r.WonAt)
	if sqlState(err) == foreignKeyViolation {
		return game.ErrNoPlayer
	}
	return err
}

const (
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

// DeleteGame implements game.Store.
func (s *Store) DeleteGame(ctx context.Context, id game.ID, revision int64) error {
	deleted, err := collect(ctx, s, patience, pgx.RowTo[bool], `DELETE FROM games WHERE id = $1 AND revision = $2 RETURNING true`, uuid(id), revision)
	if err == nil && len(deleted) == 0 {
		return game.ErrStale
	}
	return err
}

// Confirm implements game.Store.
func (s *Store) Confirm(ctx context.Context, id game.ID, revision int64) error {
	found, err := collect(ctx, s, patience, pgx.RowTo[bool], `UPDATE games SET revision = revision WHERE id = $1 AND revision = $2 RETURNING true`, uuid(id), revision)
	if err == nil && len(found) == 0 {
		return game.ErrStale
	}
	return err
}

// BestLine implements game.Store.
func (*Store) BestLine(context.Context, game.ID) (string, error) { return "", errors.ErrUnsupported }

// Plan implements game.Store.
func (s *Store) Plan(ctx context.Context, id game.ID) (*game.Plan, error) {
	plans, err := collect(ctx, s, patience, pgx.RowToAddrOf[game.Plan], `SELECT plan FROM plans WHERE game_id = $1`, uuid(id))
	if len(plans) == 0 {
		return nil, err
	}
	return plans[0], nil
}
