package postgres

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/player"
)

// CreatePlayer implements player.Store.
func (s *Store) CreatePlayer(ctx context.Context, id game.ID, hash []byte, signIn *player.SignIn) error {
	var issuer, subject *string
	if signIn != nil {
		issuer, subject = &signIn.Issuer, &signIn.Subject
	}
	const insert = `INSERT INTO players (id, token_hash, issuer, subject) VALUES ($1, $2, $3, $4) ON CONFLICT (token_hash) DO NOTHING`
	_, err := s.write(ctx, quick, insert, uuid(id), hash, issuer, subject)
	return err
}

// SignInOf implements player.Store.
func (s *Store) SignInOf(ctx context.Context, id game.ID) (*player.SignIn, error) {
	var issuer, subject *string
	l := &lookup{sql: `SELECT issuer, subject FROM players WHERE id = $1`, args: []any{uuid(id)}, into: []any{&issuer, &subject}}
	if err := s.lookUp(ctx, l, game.ErrNoPlayer); err != nil || subject == nil {
		return nil, err
	}
	return &player.SignIn{Issuer: *issuer, Subject: *subject}, nil
}

// Games implements player.Store.
func (s *Store) Games(ctx context.Context, owner game.ID, q player.Query, after *player.Bookmark, limit int) ([]game.Record, error) {
	sql, args := listQuery(owner, q, after, limit)
	if q.DailyFrom != nil || q.DailyTo != nil || q.Series != "" {
		// The best index depends on how many days there are.
		return collect(ctx, s, quick, scanGame, sql, unnamedStatement, args)
	}
	return collect(ctx, s, quick, scanGame, sql, args)
}

// listQuery writes only the conditions that are in use, so that the plan takes their index.
func listQuery(owner game.ID, q player.Query, after *player.Bookmark, limit int) (string, pgx.NamedArgs) {
	where, args := `owner = @owner`, pgx.NamedArgs{"owner": uuid(owner), "from": q.DailyFrom, "to": q.DailyTo, "limit": limit}
	day := `daily`
	if q.Series != "" {
		where += ` AND series = @series`
		day, args["series"] = `series_day`, q.Series
	}
	if q.DailyFrom != nil {
		where += ` AND ` + day + ` >= @from`
	}
	if q.DailyTo != nil {
		where += ` AND ` + day + ` <= @to`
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
				stretch := fmt.Sprintf(`(SELECT * FROM games WHERE %s AND kind = @kind%d AND status = @status%d%s)`, where, i, j, page)
				stretches = append(stretches, stretch)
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

// EachPlayed implements player.Store.
func (s *Store) EachPlayed(ctx context.Context, owner game.ID, visit func(*game.Record)) error {
	return s.eachGame(ctx, owner, visit, []string{"kind", "setup", "line_length", "won_at", "first_win", "assisted"},
		`line_length > 0 ORDER BY created_at, id`)
}

// EachOfPuzzles implements player.Store. The tally stores a game's puzzle once it has been played.
func (s *Store) EachOfPuzzles(ctx context.Context, owner game.ID, puzzles []game.ID, visit func(*game.Record)) error {
	ids := make([]uuid, len(puzzles))
	for i, id := range puzzles {
		ids[i] = uuid(id)
	}
	names := []string{
		"id", "kind", "setup", "format", "start_position", "created_at", "status",
		"line_length", "first_move_at", "assisted", "best", "best_unassisted",
	}
	return s.eachGame(ctx, owner, visit, names, `(puzzle = ANY ($2) OR puzzle IS NULL)`, ids)
}

// eachGame visits a player's games that meet a condition, with only the named columns read.
func (s *Store) eachGame(ctx context.Context, owner game.ID, visit func(*game.Record), names []string, where string, args ...any) error {
	var r game.Record
	columns := slices.DeleteFunc(allColumns(&r), func(c column) bool { return !slices.Contains(names, c.name) })
	sql, into := `SELECT `+columns.list("{name}", 0)+` FROM games WHERE owner = $1 AND `+where, columns.values()
	_, err := collect(ctx, s, slowFor(owner), func(from pgx.CollectableRow) (none struct{}, err error) {
		r = game.Record{}
		if err = from.Scan(into...); err == nil {
			visit(&r)
		}
		return none, err
	}, sql, append([]any{uuid(owner)}, args...)...)
	return err
}

var selectTranscribed = `
	SELECT ` + gameColumns + `,
		(SELECT coalesce(string_agg(notation, ' ' ORDER BY number), '') FROM moves WHERE game_id = g.id AND number <= g.move_count)
	FROM games g WHERE owner = $1 AND (created_at, id) > ($2, $3) ORDER BY created_at, id LIMIT $4`

// Transcribed implements player.Store.
func (s *Store) Transcribed(ctx context.Context, owner game.ID, after player.Bookmark, limit int) ([]player.Transcribed, error) {
	return collect(ctx, s, slowFor(owner), func(from pgx.CollectableRow) (g player.Transcribed, err error) {
		err = from.Scan(append(allColumns(&g.Record).values(), &g.Notation)...)
		return g, err
	}, selectTranscribed, uuid(owner), after.CreatedAt, [16]byte(after.ID), limit)
}
