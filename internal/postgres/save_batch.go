package postgres

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/puzzled/puzzled/internal/game"
)

// saveTogether makes a batch of saves on plain Postgres, in one call and one
// round trip. Each column of each table goes as one array, which unnest turns back into rows.
func (s *Store) saveTogether(ctx context.Context, saves []*save) error {
	// Every batch locks its games in the same order, so batches do not deadlock.
	slices.SortFunc(saves, func(a, b *save) int { return bytes.Compare(a.ID[:], b.ID[:]) })
	args := batchArguments(saves)
	var revisions []int64
	err := s.commit(ctx, func(ctx context.Context, conn *pgx.Conn) error {
		return conn.QueryRow(ctx, saveBatch.call, args...).Scan(&revisions)
	})
	for _, w := range saves {
		w.written = err == nil && slices.Contains(revisions, w.Revision)
	}
	return err
}

// modelSave has one row for every part, so it shows the columns of each.
var modelSave = newSave(&game.Update{
	Record: &game.Record{}, Moves: []game.Move{{}}, Receipt: &game.Receipt{}, Plan: &game.Plan{}, BestLine: "any",
})

// saveBatch returns the new revisions of the games that it saved. It has this form:
//
//	UPDATE games g SET … FROM (SELECT unnest($1), …) w WHERE … RETURNING g.revision;
//	INSERT INTO moves SELECT … FROM (SELECT unnest($28), …) r WHERE r.revision = ANY (revisions);
//	… and so on for each part that has rows
var saveBatch = func() function {
	var parameters row
	// Each call gives its columns parameters of their own. Postgres is slower with unnest in FROM.
	fromArrays := func(alias string, r row) string {
		arrays := r.list("unnest({$}) AS {name}", len(parameters)+1)
		parameters = append(parameters, r.asArrays()...)
		return fmt.Sprintf("FROM (SELECT %s) %s", arrays, alias)
	}
	statements := []string{fmt.Sprintf(`
		WITH saved AS (UPDATE games g SET %s %s WHERE g.id = ANY ($1) AND %s RETURNING g.revision)
		SELECT array_agg(revision) INTO revisions FROM saved;`,
		savedColumns(modelSave.Record).list("{name} = w.{name}", 0), fromArrays("w", modelSave.gameRow()), guard)}
	for _, p := range parts {
		r, first := p.rows(&modelSave.Update)[0], len(parameters)+1
		source := fmt.Sprintf("SELECT %s %s WHERE r.revision = ANY (revisions)",
			r.list("{name}", 0), fromArrays("r", append(row{{name: "revision", sqlType: "int8"}}, r...)))
		statements = append(statements, fmt.Sprintf("IF cardinality($%d) > 0 THEN %s; END IF;", first, p.insert(r, source)))
	}
	body := "DECLARE revisions int8[]; BEGIN " + strings.Join(statements, "\n") + " RETURN revisions; END"
	// Without the setting, Postgres would plan the statements anew for each size of batch.
	return newFunction(parameters, "int8[]", "SET plan_cache_mode = force_generic_plan", body)
}()

// guard is the condition on which a game g is saved. The game must be as it was read, the key must
// be unused, and the token must be that of the game's owner, or of any player if it has no owner.
const guard = `g.id = w.id AND g.revision = w.read_revision
	AND (w.key_hash IS NULL OR (SELECT true FROM receipts r WHERE r.game_id = w.id AND r.key_hash = w.key_hash) IS NULL)
	AND (w.token_hash IS NULL OR
		(SELECT g.owner IS NULL OR g.owner = t.player FROM player_tokens t WHERE t.token_hash = w.token_hash LIMIT 1))`

// batchArguments returns the arguments of saveBatch.
func batchArguments(saves []*save) []any {
	games := make([]row, len(saves))
	for i, w := range saves {
		games[i] = w.gameRow()
	}
	args := arrays(games, len(games[0]))
	for _, p := range parts {
		var revisions []int64 // of the save that each row belongs to
		var rows []row
		for _, w := range saves {
			for _, r := range p.rows(&w.Update) {
				revisions, rows = append(revisions, w.Revision), append(rows, r)
			}
		}
		args = append(args, revisions)
		args = append(args, arrays(rows, len(p.rows(&modelSave.Update)[0]))...)
	}
	return args
}

// arrays turns rows of some width into one array for each column.
func arrays(rows []row, width int) []any {
	columns := make([]any, width)
	for c := range columns {
		values := make(pgtype.FlatArray[any], len(rows))
		for i, r := range rows {
			values[i] = r[c].value
		}
		columns[c] = values
	}
	return columns
}
