package postgres

import (
	"context"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/testkit"
	"github.com/puzzled/puzzled/internal/testkit/pgtest"
	"github.com/puzzled/puzzled/migrations"
)

func dial(t *testing.T, url string) *pgx.Conn {
	t.Helper()
	conn := testkit.Must(connect(t.Context(), testkit.Must(parseURL(url))(t).ConnConfig))(t)
	t.Cleanup(func() { _ = conn.PgConn().Conn().Close() })
	return conn
}

// migrateAlso applies one more migration than there is.
func migrateAlso(ctx context.Context, conn *pgx.Conn, text string) error {
	return errorOf(migrate(ctx, conn, append(migrations.All(), migrations.Parse("test", text)), slog.New(slog.DiscardHandler)))
}

func TestANewerSchemaIsRefused(t *testing.T) {
	s := open(t)
	url := s.pool.Config().ConnString()
	testkit.Check(t, migrateAlso(t.Context(), dial(t, url), "SELECT ';' -- it's the last; and has no semicolon"))
	if _, err := Open(t.Context(), url); err == nil || !strings.Contains(err.Error(), "run a newer puzzled") {
		t.Errorf("got %v", err)
	}
}

func TestAMigrationThatWaitsForALockHoldsUpNoMove(t *testing.T) {
	s, ctx := open(t), t.Context()
	r, conn := createGame(t, s, game.ID{}), dial(t, s.pool.Config().ConnString())
	reader := testkit.Must(s.pool.Begin(ctx))(t) // such as pg_dump
	testkit.Must(reader.Exec(ctx, "SELECT FROM games"))(t)
	migrated := make(chan error, 1)
	go func() { migrated <- migrateAlso(ctx, conn, "ALTER TABLE games ADD more integer") }()
	testkit.Eventually(t, "the migration waits", func() bool { return count(t, s, "pg_locks WHERE relation = 'games'::regclass AND NOT granted") > 0 })

	testkit.Check(t, s.SaveGame(ctx, oneMore(*r)))
	testkit.Check(t, reader.Rollback(ctx))
	testkit.Check(t, <-migrated)
}

func TestAnIndexIsBuiltOnceAndWholeAfterAKill(t *testing.T) {
	t.Parallel()
	const migration = `-- +no transaction
		CREATE INDEX CONCURRENTLY IF NOT EXISTS more ON games (par);`
	for name, kill := range map[string]string{
		"of the server, whose statement goes on": "SELECT",
		"of the statement too":                   "SELECT pg_terminate_backend(pid)",
	} {
		t.Run(name, func(t *testing.T) {
			s, ctx := open(t), t.Context()
			url := s.pool.Config().ConnString()
			building := "pg_stat_activity WHERE state = 'active' AND datname = current_database() AND query LIKE '-- puzzled migrates _' || current_schema() || '%'"
			writer := testkit.Must(s.pool.Begin(ctx))(t) // for which the build must wait
			testkit.Must(writer.Exec(ctx, "LOCK games IN ROW EXCLUSIVE MODE"))(t)

			victim, killed := dial(t, url), make(chan error)
			life, end := context.WithCancel(ctx)
			defer end()
			go func() { killed <- migrateAlso(life, victim, migration) }()
			testkit.Eventually(t, "the index is half built", func() bool {
				return count(t, s, "pg_index WHERE indrelid = 'games'::regclass AND NOT indisvalid") == 1
			})
			clear(victim.PgConn().SecretKey()) // a dead process cancels nothing
			end()
			if <-killed == nil {
				t.Fatal("the migration was not interrupted")
			}
			execute(t, s, kill+" FROM "+building)
			execute(t, s, "UPDATE puzzled_migrations SET tstamp = tstamp - interval '1 minute'")

			var replicas errgroup.Group
			for range 3 {
				conn := dial(t, url)
				replicas.Go(func() error { return migrateAlso(ctx, conn, migration) })
			}
			for range 10 {
				if time.Sleep(20 * time.Millisecond); count(t, s, building) > 1 {
					t.Error("two replicas work on the index at once")
				}
			}
			testkit.Check(t, writer.Rollback(ctx))
			testkit.Check(t, replicas.Wait())
			testkit.Same(t, "the valid indexes", count(t, s, "pg_index WHERE indexrelid = 'more'::regclass AND indisvalid"), 1)
			testkit.Same(t, "the versions recorded", count(t, s, "puzzled_migrations"), len(migrations.All())+1)
		})
	}
}

// Rewriting or scanning games under a lock would stop play for as long as it took.
func TestNoMigrationSinceTheReleaseReadsAllGamesInItsTransaction(t *testing.T) {
	t.Parallel()
	ctx, all := t.Context(), migrations.All()
	conn := dial(t, pgtest.DirectURL(t))
	if testkit.Must(migrate(ctx, conn, all[:1], slog.Default()))(t) {
		t.Skip("Citus counts scans on its workers")
	}
	scans := func(tx pgx.Tx) (n int) {
		testkit.Check(t, tx.QueryRow(ctx, `SELECT sum(seq_scan) FROM pg_stat_xact_user_tables WHERE relname IN ('games', 'moves', 'receipts', 'players')`).Scan(&n))
		return n
	}
	for _, m := range all[1:] {
		if !m.InTransaction {
			continue
		}
		testkit.Check(t, pgx.BeginFunc(ctx, conn, func(tx pgx.Tx) error {
			before := scans(tx)
			err := (&migrator{}).apply(ctx, tx, m.Name, m.Steps)
			testkit.Same(t, "the scans of large tables by "+m.Name, scans(tx)-before, 0)
			return err
		}))
	}
}
