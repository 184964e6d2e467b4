package postgres

import (
	"context"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/player"
)

// CreatePlayer implements player.Store.
func (s *Store) CreatePlayer(ctx context.Context, id game.ID, tokenHash []byte) error {
	_, err := s.write(ctx, `INSERT INTO players (id, token_hash) VALUES ($1, $2)`, uuid(id), tokenHash)
	return err
}

// Games implements player.Store.
func (s *Store) Games(ctx context.Context, owner game.ID, q player.Query, after *player.Bookmark, limit int) ([]game.Record, error) {
	sql, args := listQuery(owner, q, after, limit)
	if q.DailyFrom != nil || q.DailyTo != nil {
		// The best index depends on how many days there are.
		return collect(ctx, s, scanGame, sql, unnamedStatement, args)
	}
	return collect(ctx, s, scanGame, sql, args)
}

// listQuery writes only the conditions that are in use, so that the plan takes their index.
func listQuery(owner game.ID, q player.Query, after *player.Bookmark, limit int) (string, pgx.NamedArgs) {
	where, args := `owner = @owner`, pgx.NamedArgs{"owner": uuid(owner), "from": q.DailyFrom, "to": q.DailyTo, "limit": limit}
	if q.DailyFrom != nil {
		where += ` AND daily >= @from`
	}
	if q.DailyTo != nil {
		where += ` AND daily <= @to`
	}
	order := `created_at, id`
	if q.ByUpdate {
		order = `updated_minute, ` + order
	}
	if after != nil {
		where += ` AND (` + order + `) < (@` + strings.ReplaceAll(order, ", ", ", @") + `)`
		args["updated_minute"], args["created_at"], args["id"] = after.UpdatedMinute, after.CreatedAt, uuid(after.ID)
	}
	page := ` ORDER BY ` + strings.ReplaceAll(order, ",", " DESC,") + ` DESC LIMIT @limit`

	if q.ByUpdate {
		var stretches []string // of the index games_by_update
		for i, kind := range q.Kinds {
			for j, status := range q.Statuses {
				args[fmt.Sprint("kind", i)], args[fmt.Sprint("status", j)] = kind, string(status)
				stretches = append(stretches, fmt.Sprintf(`(SELECT * FROM games WHERE %s AND kind = @kind%d AND status = @status%d%s)`, where, i, j, page))
			}
		}
		return `SELECT ` + gameColumns + ` FROM (` + strings.Join(stretches, ` UNION ALL `) + `) g` + page, args
	}
	if len(q.Kinds) == 1 {
		where, args["kind"] = where+` AND kind = @kind`, q.Kinds[0]
	}
	if len(q.Statuses) == 1 {
		where, args["status"] = where+` AND status = @status`, string(q.Statuses[0])
	}
	return `SELECT ` + gameColumns + ` FROM games g WHERE ` + where + page, args
}

// A line never shrinks back to nothing, so line_length shows that a move was ever made.
const selectPlayed = `SELECT kind, daily, won_at, assisted FROM games WHERE owner = $1 AND line_length > 0 ORDER BY created_at, id`

// EachPlayed implements player.Store.
func (s *Store) EachPlayed(ctx context.Context, owner game.ID, visit func(player.Outcome)) error {
	var o player.Outcome
	fields := []any{&o.Kind, &o.Daily, &o.WonAt, &o.Assisted}
	_, err := collectSlowly(ctx, s, owner, func(row pgx.CollectableRow) (none struct{}, err error) {
		if err = row.Scan(fields...); err == nil {
			visit(o)
		}
		return none, err
	}, selectPlayed, uuid(owner))
	return err
}
