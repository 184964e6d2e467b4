package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/player"
)

// CreatePlayer implements player.Store.
func (s *Store) CreatePlayer(ctx context.Context, id game.ID, tokenHash []byte) error {
	_, err := s.write(ctx, `INSERT INTO players (id, token_hash) VALUES ($1, $2)`, uuid(id), tokenHash)
	return err
}

const selectPlayer = `SELECT player FROM valid_tokens WHERE token_hash = $1 LIMIT 1`

// Player implements player.Store.
func (s *Store) Player(ctx context.Context, tokenHash []byte) (game.ID, error) {
	var id game.ID
	err := s.lookUp(ctx, &lookup{sql: selectPlayer, args: []any{tokenHash}, into: []any{(*uuid)(&id)}}, game.ErrNoPlayer)
	return id, err
}

// Games implements player.Store.
func (s *Store) Games(ctx context.Context, owner game.ID, filter player.Filter, after *player.Bookmark, limit int) ([]game.Record, error) {
	// Only the conditions in use are written, so that the plan takes their index.
	sql := `SELECT ` + gameColumns + ` FROM games g WHERE owner = @owner`
	args := pgx.NamedArgs{"owner": uuid(owner), "kind": filter.Kind, "status": string(filter.Status), "daily": filter.Daily, "limit": limit}
	if filter.Kind != "" {
		sql += ` AND kind = @kind`
	}
	if filter.Status != "" {
		sql += ` AND status = @status`
	}
	if filter.Daily != nil {
		sql += ` AND daily = @daily`
	}
	if after != nil {
		sql += ` AND (created_at, id) < (@created_at, @id)`
		args["created_at"], args["id"] = after.CreatedAt, [16]byte(after.ID)
	}
	sql += ` ORDER BY created_at DESC, id DESC LIMIT @limit`
	return collect(ctx, s, scanGame, sql, args)
}

// Tallies implements player.Store.
func (s *Store) Tallies(ctx context.Context, owner game.ID) ([]player.Tally, error) {
	// A line never shrinks back to nothing, so line_length shows that a move was ever made.
	return collectSlowly(ctx, s, owner, pgx.RowToStructByPos[player.Tally], `
		SELECT kind, daily, count(*), count(won_at), count(won_at) FILTER (WHERE NOT assisted)
		FROM games WHERE owner = $1 AND line_length > 0
		GROUP BY kind, daily ORDER BY daily`, uuid(owner))
}
