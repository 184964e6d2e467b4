package postgres

import (
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/puzzled/puzzled/internal/game"
)

// A column of games is paired with a pointer to its value in a record, for
// reading and writing alike.
type column struct {
	name  string
	field any
}

// fixedColumns are written once.
func fixedColumns(r *game.Record) []column {
	return []column{
		{"id", (*uuid)(&r.ID)},
		{"kind", &r.Kind},
		{"setup", (*[]byte)(&r.Setup)},
		{"format", &r.Format},
		{"daily", &r.Daily},
		{"start_position", &r.Start},
		{"par", &r.Par},
		{"created_at", &r.CreatedAt},
	}
}

// savedColumns are written by every save, in the order of the SQL type game_write.
func savedColumns(r *game.Record) []column {
	var minute *time.Time // for queries; what is read into it is dropped
	if !r.Owner.IsZero() {
		minute = new(r.UpdatedAt.Truncate(time.Minute))
	}
	return []column{
		{"owner", (*uuid)(&r.Owner)},
		{"revision", &r.Revision},
		{"version", &r.Version},
		{"updated_at", &r.UpdatedAt},
		{"updated_minute", &minute},
		{"position", &r.Position},
		{"status", (*string)(&r.Status)},
		{"stuck_reason", (*string)(&r.StuckReason)},
		{"move_count", &r.MoveCount},
		{"line_length", &r.LineLength},
		{"first_move_at", &r.FirstMoveAt},
		{"elapsed_ms", &r.ElapsedMs},
		{"moves_undone", &r.MovesUndone},
		{"hints_used", &r.HintsUsed},
		{"hinted_version", &r.HintedVersion},
		{"solution_shown", &r.SolutionShown},
		{"assisted", &r.Assisted},
		{"won_at", &r.WonAt},
		{"first_win", &r.FirstWin},
		{"best", &r.Best},
		{"best_unassisted", &r.BestUnassisted},
		{"best_kept", &r.BestKept},
	}
}

func allColumns(r *game.Record) []column { return append(fixedColumns(r), savedColumns(r)...) }

// gameColumns is the select list of a whole game, from "games g".
var gameColumns = columnNames("g.")

func columnNames(prefix string) string {
	var names []string
	for _, c := range allColumns(&game.Record{}) {
		names = append(names, prefix+c.name)
	}
	return strings.Join(names, ", ")
}

// gameFields returns where gameColumns go.
func gameFields(r *game.Record) []any {
	columns := allColumns(r)
	fields := make([]any, len(columns))
	for i, c := range columns {
		fields[i] = c.field
	}
	return fields
}

// scanGame reads a row of gameColumns.
func scanGame(row pgx.CollectableRow) (r game.Record, err error) {
	err = row.Scan(gameFields(&r)...)
	return r, err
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
