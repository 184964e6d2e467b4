package postgres

import (
	"context"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
)

// KeepExpiring removes the games that have no owner as they come to have been
// idle for the given time, until ctx ends. Every replica may do so.
func (s *Store) KeepExpiring(ctx context.Context, idle time.Duration, log *slog.Logger) {
	interval := min(max(idle/10, time.Second), time.Hour)
	for {
		expired, err := s.ExpireGames(ctx, time.Now().Add(-idle))
		if expired > 0 {
			log.InfoContext(ctx, "removed idle games", "count", expired)
		}
		if err != nil && ctx.Err() == nil {
			log.WarnContext(ctx, "could not remove idle games", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(interval):
		}
	}
}

// ExpireGames removes the games that have no owner and have not changed since
// the given time, and returns how many it found. It walks the table in small
// stretches, because an index on updated_at would slow down every move.
func (s *Store) ExpireGames(ctx context.Context, idleSince time.Time) (int, error) {
	type candidate struct {
		ID   pgtype.UUID
		Idle bool
	}
	expired, after := 0, pgtype.UUID{Valid: true}
	for {
		stretch, err := collect(ctx, s, pgx.RowToStructByPos[candidate],
			`SELECT id, owner IS NULL AND updated_at < $2 FROM games WHERE id > $1 ORDER BY id LIMIT 1000`, after, idleSince)
		if err != nil || len(stretch) == 0 {
			return expired, err
		}
		var idle []pgtype.UUID
		for _, c := range stretch {
			if after = c.ID; c.Idle {
				idle = append(idle, c.ID)
			}
		}
		if len(idle) == 0 {
			continue
		}
		// A move may have come in since, so the time is checked again.
		if _, err := s.write(ctx, `DELETE FROM games WHERE id = ANY ($1) AND updated_at < $2`, idle, idleSince); err != nil {
			return expired, err
		}
		expired += len(idle)
	}
}
