package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/player"
)

// A player's first token is in their own row, and any others are in tokens.
const (
	selectPlayer = `SELECT player FROM player_tokens WHERE token_hash = $1 LIMIT 1`
	selectTokens = `
		SELECT id, token_hash, created_at FROM (
			SELECT id, token_hash, created_at, 0 AS place FROM players WHERE id = $1 AND token_hash IS NOT NULL
			UNION ALL SELECT id, token_hash, created_at, 1 FROM tokens WHERE player = $1
		) t ORDER BY place, created_at, id`
)

// Player implements player.Store.
func (s *Store) Player(ctx context.Context, tokenHash []byte) (game.ID, error) {
	var id game.ID
	err := s.lookUp(ctx, &lookup{sql: selectPlayer, args: []any{tokenHash}, into: []any{(*uuid)(&id)}}, game.ErrNoPlayer)
	if err == nil && s.sharded {
		err = s.awaitMerge(ctx, id)
	}
	return id, err
}

func scanToken(row pgx.CollectableRow) (t player.Token, err error) {
	err = row.Scan((*uuid)(&t.ID), &t.Hash, &t.CreatedAt)
	return t, err
}

// Tokens implements player.Store.
func (s *Store) Tokens(ctx context.Context, id game.ID) ([]player.Token, error) {
	return collect(ctx, s, quick, scanToken, selectTokens, uuid(id))
}

// AddToken implements player.Store.
func (s *Store) AddToken(ctx context.Context, id game.ID, t player.Token, allow func([]player.Token) error) error {
	return s.changeTokens(ctx, id, allow,
		`INSERT INTO tokens (id, player, token_hash, created_at) VALUES ($1, $2, $3, $4)`, uuid(t.ID), uuid(id), t.Hash, t.CreatedAt)
}

// RemoveToken implements player.Store.
func (s *Store) RemoveToken(ctx context.Context, id, token game.ID, allow func([]player.Token) error) error {
	if token == id {
		return s.changeTokens(ctx, id, allow, `UPDATE players SET token_hash = NULL WHERE id = $1`, uuid(id))
	}
	return s.changeTokens(ctx, id, allow, `DELETE FROM tokens WHERE id = $1`, uuid(token))
}

// changeTokens runs a statement if allow agrees. The player's row is the lock on their tokens.
func (s *Store) changeTokens(ctx context.Context, id game.ID, allow func([]player.Token) error, sql string, args ...any) error {
	return s.transact(ctx, quick, func(ctx context.Context, tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, `SELECT FROM players WHERE id = $1 FOR NO KEY UPDATE`, uuid(id)); err != nil {
			return err
		}
		rows, _ := tx.Query(ctx, selectTokens, uuid(id)) // CollectRows returns the error
		tokens, err := pgx.CollectRows(rows, scanToken)
		switch {
		case err != nil:
			return err
		case len(tokens) == 0:
			return game.ErrNoPlayer
		}
		if err = allow(tokens); err == nil {
			_, err = tx.Exec(ctx, sql, args...)
		}
		return err
	})
}
