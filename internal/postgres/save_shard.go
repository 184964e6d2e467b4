package postgres

import (
	"context"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
)

// saveOne is the save on Citus, where a batch would visit every shard. Its parameters are those of gameRow, and
// then an array for each column of each part. It checks what the batch's guard does, but with no
// subquery, which is slow on Citus. The primary key of receipts refuses a used key, and saves a statement.
var saveOne = func() function {
	parameters := modelSave.gameRow()
	var inserts []string
	for _, p := range parts {
		r := p.rows(&modelSave.Update)[0]
		first := len(parameters) + 1
		insertOne := p.insert(r, "VALUES ($1, "+r[1:].list("{$}[i]", first)+")")
		insertAll := p.insert(r, "SELECT $1, * FROM unnest("+r[1:].list("{$}", first)+")")
		// Citus is several times slower with an INSERT … SELECT of one row, but far faster with one of many.
		inserts = append(inserts, fmt.Sprintf(
			"IF cardinality($%[1]d) > %[2]d THEN %[3]s; ELSE FOR i IN 1 .. cardinality($%[1]d) LOOP %[4]s; END LOOP; END IF;",
			first, maxBatchedMoves, insertAll, insertOne))
		parameters = append(parameters, r[1:].asArrays()...)
	}
	// Citus 13.2.1 to 14.0.1 leaks memory each time that it runs a generic plan on a shard of its own node.
	const settings = "SET search_path FROM CURRENT SET plan_cache_mode = force_custom_plan"
	return newFunction(parameters, "boolean", settings, fmt.Sprintf(`
		DECLARE
			holder uuid; -- of the token, $4; the game's owner is $5
		BEGIN
			IF $4 IS NOT NULL THEN
				SELECT id INTO holder FROM players WHERE token_hash = $4;
				IF NOT FOUND THEN SELECT player INTO holder FROM tokens WHERE token_hash = $4; END IF;
				IF holder IS NULL OR holder <> $5 THEN RETURN false; END IF;
			END IF;
			UPDATE games SET %s WHERE id = $1 AND revision = $2;
			IF NOT FOUND THEN RETURN false; END IF;
			%s
			RETURN true;
		END`, savedColumns(modelSave.Record).list("{name} = {$}", 5), strings.Join(inserts, "\n")))
}()

// saveOnShard makes one save on Citus.
func (s *Store) saveOnShard(ctx context.Context, w *save) error {
	args := shardArguments(w)
	return s.commit(ctx, func(ctx context.Context, conn *pgx.Conn) error {
		return conn.QueryRow(ctx, saveOne.call, args...).Scan(&w.written)
	})
}

// shardArguments returns the arguments of saveOne.
func shardArguments(w *save) []any {
	args := w.gameRow().values()
	for _, p := range parts {
		width := len(p.rows(&modelSave.Update)[0])
		args = append(args, arrays(p.rows(&w.Update), width)[1:]...) // without the game's id
	}
	return args
}
