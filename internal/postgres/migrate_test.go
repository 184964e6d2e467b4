package postgres

import (
	"context"
	"fmt"
	"io/fs"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/postgres/migrate"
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

// hold runs a statement in a transaction that stays open until end is called.
func hold(t *testing.T, url, sql string) (end func()) {
	t.Helper()
	conn := dial(t, url)
	testkit.Must(conn.Exec(t.Context(), "BEGIN ISOLATION LEVEL REPEATABLE READ; "+sql))(t)
	return func() { testkit.Must(conn.Exec(t.Context(), "ROLLBACK"))(t) }
}

// upgrade is a run of all the migrations, and then of some more.
func upgrade(t *testing.T, url string, more ...string) migrate.Config {
	t.Helper()
	all := testkit.Must(migrate.Read(migrations.Files))(t)
	for _, text := range more {
		all = append(all, migrate.Parse("test", text))
	}
	config := testkit.Must(parseURL(url))(t).ConnConfig
	return migrate.Config{
		Migrations: all,
		Connect:    func(ctx context.Context) (*pgx.Conn, error) { return connect(ctx, config) },
		Distribute: new(Store).distribute,
		Log:        slog.New(slog.DiscardHandler),
	}
}

func inBackground(ctx context.Context, config migrate.Config) <-chan error {
	done := make(chan error, 1)
	go func() { done <- migrate.Run(ctx, config) }()
	return done
}

// firstRelease gives a database the first release's schema, and a player with games whose ids count from 1.
func firstRelease(t *testing.T, url string, games int) {
	t.Helper()
	config := upgrade(t, url)
	config.Migrations = config.Migrations[:1]
	testkit.Check(t, migrate.Run(t.Context(), config))
	pgtest.Exec(t, url, `INSERT INTO players VALUES (md5('')::uuid, '')`, fmt.Sprintf(`
		INSERT INTO games SELECT lpad(i::text, 32, '0')::uuid, md5('')::uuid, 'any', '{}', NULL, '', NULL, now(),
			1, 1, now(), '', 'playing', '', 0, 0, NULL, NULL, 0, 0, false
		FROM generate_series(1, %d) i`, games))
}

func onCitus(t *testing.T, url string) bool {
	t.Helper()
	return pgtest.Value[bool](t, url, "SELECT EXISTS (SELECT FROM pg_extension WHERE extname = 'citus')")
}

func TestANewerSchemaIsRefused(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	testkit.Check(t, migrate.Run(t.Context(), upgrade(t, url, "NULL;")))
	if _, err := Open(t.Context(), url); err == nil || !strings.Contains(err.Error(), "run a newer puzzled") {
		t.Errorf("got %v", err)
	}
}

// A migration's version is its place, so a file put between two others would take a later one's version.
func TestEachMigrationsNumberIsItsPlace(t *testing.T) {
	for i, name := range testkit.Must(fs.Glob(migrations.Files, "*.sql"))(t) {
		testkit.Same(t, "the number of "+name, name[:5], fmt.Sprintf("%04d_", i+1))
	}
}

func TestAMigrationMayHaveSemicolonsAnywhere(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	testkit.Check(t, migrate.Run(t.Context(), upgrade(t, url, `
		/* ; it's */ ALTER TABLE games ADD "a;b" text DEFAULT E'\';'; -- ; it's
		CREATE FUNCTION answer() RETURNS int LANGUAGE plpgsql AS $BODY$ BEGIN RETURN 42; END $BODY$;
		ALTER TABLE games ADD more integer; -- with no end of line`)))
	testkit.Same(t, "the answer", pgtest.Value[int](t, url, `SELECT answer() + count("a;b") + count(more) FROM games`), 42)
}

func TestAMigrationThatWaitsForALockHoldsUpNoMove(t *testing.T) {
	t.Parallel()
	for name, marker := range map[string]string{"in a transaction": "", "alone": "-- +no transaction\n"} {
		t.Run(name, func(t *testing.T) {
			s := open(t)
			url, r := s.pool.Config().ConnString(), createGame(t, s, game.ID{})
			endDump := hold(t, url, "SELECT FROM games")
			migrated := inBackground(t.Context(), upgrade(t, url, marker+"ALTER TABLE games ADD more integer;"))
			testkit.Eventually(t, "the migration waits", func() bool {
				return count(t, s, "pg_locks WHERE relation = 'games'::regclass AND NOT granted") > 0
			})
			testkit.Check(t, s.SaveGame(t.Context(), oneMore(*r)))
			endDump()
			testkit.Check(t, <-migrated)
		})
	}
}

func TestMigrationsOutlastTheStatementTimeoutAndLeaveItAsItWas(t *testing.T) {
	t.Parallel()
	for _, way := range []string{"direct", "pooled"} {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			url := pgtest.DirectURL(t)
			if pgtest.Value[string](t, url, "SELECT current_schema()") != "public" {
				t.Skip("the database is shared with other tests")
			}
			firstRelease(t, url, 30_000)
			pgtest.Exec(t, url, "ALTER DATABASE "+pgtest.Value[string](t, url, "SELECT current_database()")+" SET statement_timeout = '200ms'")
			if way == "pooled" {
				url = pgtest.Bouncer(t, url, 2)
				first, second := hold(t, url, ""), hold(t, url, "") // so that it has two sessions, and lends them in turn
				first()
				second()
			}
			err := migrate.Run(t.Context(), upgrade(t, url,
				"PERFORM pg_sleep(0.3);", "-- +no transaction\nSELECT pg_sleep(0.3)", "-- +no transaction\nSELECT 1/0"))
			if err == nil || !strings.Contains(err.Error(), "division by zero") {
				t.Errorf("got %v, want the last migration's error", err)
			}
			for range 2 {
				const settings = "SELECT concat_ws(' ', current_setting('statement_timeout'), current_setting('lock_timeout'), current_setting('search_path'))"
				testkit.Same(t, "a session's settings", pgtest.Value[string](t, url, settings), `200ms 0 "$user", public`)
			}
		})
	}
}

func TestABackfillThatWaitsForOneGameLetsGoOfTheOthers(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	firstRelease(t, url, 900)
	config := upgrade(t, url)
	config.Migrations = config.Migrations[:3]
	testkit.Check(t, migrate.Run(t.Context(), config))

	const lock = "SELECT FROM games WHERE id = lpad('%d', 32, '0')::uuid FOR UPDATE"
	unlock := hold(t, url, fmt.Sprintf(lock, 800))
	migrated := inBackground(t.Context(), upgrade(t, url))
	sessions := "pg_stat_activity"
	if onCitus(t, url) {
		sessions = "citus_stat_activity"
	}
	testkit.Eventually(t, "the backfill waits", func() bool {
		return pgtest.Value[bool](t, url, `SELECT count(*) > 0 FROM `+sessions+`
			WHERE datname = current_database() AND wait_event = 'transactionid'`)
	})
	pgtest.Exec(t, url, "SET LOCAL lock_timeout = '10s'; "+fmt.Sprintf(lock, 5))
	unlock()
	testkit.Check(t, <-migrated)
	testkit.Same(t, "the games left out", pgtest.Value[int](t, url, "SELECT count(*) FROM games WHERE updated_minute IS NULL"), 0)
}

func TestAMigrationsLockLimitHoldsWhereTheGamesAreStored(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	firstRelease(t, url, 1)
	// The setting's name depends on the row, so on Citus it is a worker that reads it.
	const check = "ASSERT (SELECT current_setting('lock_timeout' || left(kind, 0)) FROM games) = '100ms';\n"
	inRounds := "-- +no transaction\nDO $$ BEGIN FOR round IN 1..2 LOOP\n" + check + "COMMIT; END LOOP; END $$"
	testkit.Check(t, migrate.Run(t.Context(), upgrade(t, url, check, inRounds)))
}

func TestANewDatabaseWaitsForNoSnapshot(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	defer hold(t, url, "SELECT 1")()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	testkit.Check(t, migrate.Run(ctx, upgrade(t, url)))
}

type sharedLog struct {
	sync.Mutex
	text string
}

func (l *sharedLog) Write(line []byte) (int, error) {
	l.Lock()
	defer l.Unlock()
	l.text += string(line)
	return len(line), nil
}

func (l *sharedLog) has(text string) bool {
	l.Lock()
	defer l.Unlock()
	return strings.Contains(l.text, text)
}

func TestAnUpgradeLogsTheSessionThatItWaitsFor(t *testing.T) {
	t.Parallel()
	for name, sql := range map[string]string{"snapshot": "SELECT 1", "lock": "SELECT FROM games"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			url := pgtest.URL(t)
			firstRelease(t, url, 100)
			endDump := hold(t, url, "SET LOCAL application_name = 'pg_dump'; "+sql)
			var log sharedLog
			config := upgrade(t, url)
			config.Log = slog.New(slog.NewTextHandler(&log, nil))
			migrated := inBackground(t.Context(), config)
			testkit.Eventually(t, "the log names the dump", func() bool { return log.has("pg_dump") })
			endDump()
			testkit.Check(t, <-migrated)
		})
	}
}

// Between two steps nothing runs, and only the age of the claim shows that its replica is alive.
func TestAClaimKeepsOtherReplicasOutUntilItIsOld(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	testkit.Check(t, migrate.Run(t.Context(), upgrade(t, url)))
	pgtest.Exec(t, url, `INSERT INTO puzzled_migrations (version_id, is_applied, tstamp)
		SELECT max(version_id) + 1, false, now() AT TIME ZONE 'UTC' FROM puzzled_migrations`)
	claimed := pgtest.Value[time.Time](t, url, "SELECT tstamp FROM puzzled_migrations WHERE NOT is_applied")
	testkit.Check(t, migrate.Run(t.Context(), upgrade(t, url, "-- +no transaction\nCREATE TABLE ran AS SELECT now() AS at")))
	if waited := pgtest.Value[time.Time](t, url, "SELECT at FROM ran").Sub(claimed); waited < 3*time.Second {
		t.Errorf("the migration was taken over %v after another's claim", waited)
	}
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
			createGame(t, s, game.ID{})
			url := s.pool.Config().ConnString()
			const building = `pg_stat_activity WHERE state = 'active' AND datname = current_database()
				AND query LIKE '-- puzzled migrates _' || current_schema() || '%'`
			endWriter := hold(t, url, "LOCK games IN ROW EXCLUSIVE MODE") // for which the build must wait

			victim := upgrade(t, url, migration)
			connect := victim.Connect
			victim.Connect = func(ctx context.Context) (*pgx.Conn, error) {
				conn, err := connect(ctx)
				if err == nil {
					clear(conn.PgConn().SecretKey()) // a dead process cancels nothing
				}
				return conn, err
			}
			life, end := context.WithCancel(ctx)
			defer end()
			killed := inBackground(life, victim)
			testkit.Eventually(t, "the index is half built", func() bool {
				return count(t, s, "pg_index WHERE indrelid = 'games'::regclass AND NOT indisvalid") == 1
			})
			end()
			if <-killed == nil {
				t.Fatal("the migration was not interrupted")
			}
			execute(t, s, kill+" FROM "+building)
			execute(t, s, "UPDATE puzzled_migrations SET tstamp = tstamp - interval '1 minute'")

			var replicas errgroup.Group
			config := upgrade(t, url, migration)
			for range 3 {
				replicas.Go(func() error { return migrate.Run(ctx, config) })
			}
			for range 10 {
				time.Sleep(20 * time.Millisecond)
				if count(t, s, building) > 1 {
					t.Error("two replicas work on the index at once")
				}
			}
			endWriter()
			testkit.Check(t, replicas.Wait())
			testkit.Same(t, "the valid indexes", count(t, s, "pg_index WHERE indexrelid = 'more'::regclass AND indisvalid"), 1)
			testkit.Same(t, "the versions recorded", count(t, s, "puzzled_migrations"), len(config.Migrations))
		})
	}
}

// Rewriting or scanning games under a lock would stop play for as long as it took.
func TestNoMigrationSinceTheReleaseReadsAllGamesInItsTransaction(t *testing.T) {
	t.Parallel()
	url := pgtest.DirectURL(t)
	if onCitus(t, url) {
		t.Skip("Citus counts scans on its workers")
	}
	firstRelease(t, url, 1)
	const scans = `(SELECT sum(seq_scan) FROM pg_stat_xact_user_tables WHERE relname IN ('games', 'moves', 'receipts', 'players'))`
	config := upgrade(t, url)
	for _, m := range config.Migrations {
		for i, step := range m.Steps {
			if m.InTransaction {
				m.Steps[i] = fmt.Sprintf("DECLARE before int := %[1]s; BEGIN\n%[2]s\nASSERT %[1]s = before, 'it scans a large table'; END;", scans, step)
			}
		}
	}
	testkit.Check(t, migrate.Run(t.Context(), config))
}
