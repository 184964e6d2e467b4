// Package pgtest gives each test an empty database on a real Postgres.
//
//	func TestMain(m *testing.M) { pgtest.Main(m) }
//
//	func TestStore(t *testing.T) {
//		t.Parallel()
//		pool, err := pgxpool.New(t.Context(), pgtest.URL(t))
//		...
//	}
//
// A test binary starts one private Postgres, when a test first asks for it.
// Two variables run the same tests against something else:
//
//   - PUZZLED_TEST_DATABASE_URL names a running server, such as a Citus
//     coordinator. Each test then gets a schema in that database, since an
//     extension belongs to one database.
//   - PUZZLED_TEST_PGBOUNCER=1 puts PgBouncer, pooling transactions, in front.
package pgtest

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/puzzled/puzzled/internal/testkit"
)

const (
	urlVariable     = "PUZZLED_TEST_DATABASE_URL"
	bouncerVariable = "PUZZLED_TEST_PGBOUNCER"
)

// Main runs the tests, clears up after them and exits. Call it from TestMain.
func Main(m *testing.M) { os.Exit(Run(m)) }

// Run is [Main] for a TestMain with more to do: it returns the exit code.
func Run(m *testing.M) int {
	shared.enable()
	code := m.Run()
	if err := shared.stop(); err != nil {
		fmt.Fprintln(os.Stderr, "pgtest:", err)
		return 1
	}
	return code
}

// URL returns the address of an empty database that lasts as long as the test.
// It leads through PgBouncer if [Pooled] says so.
func URL(tb testing.TB) string {
	tb.Helper()
	if Pooled() {
		return Bouncer(tb, DirectURL(tb), 20)
	}
	return DirectURL(tb)
}

// Pooled reports whether this run of the tests goes through PgBouncer.
func Pooled() bool { return os.Getenv(bouncerVariable) == "1" }

// DirectURL is [URL] without PgBouncer, for a test that needs a session of its own.
func DirectURL(tb testing.TB) string {
	tb.Helper()
	name := "test_" + strings.ToLower(rand.Text())
	if server := os.Getenv(urlVariable); server != "" {
		return newSchema(tb, server, name)
	}
	db, err := shared.get()
	if err != nil {
		tb.Fatal("pgtest:", err)
	}
	return newDatabase(tb, db.URL(), name)
}

// BinDir returns the folder that holds psql, pg_dump and pgbench.
func BinDir(tb testing.TB) string {
	tb.Helper()
	db, err := shared.get()
	if err != nil {
		tb.Fatal("pgtest:", err)
	}
	return db.BinDir()
}

// Dir returns a folder that lasts as long as the test. Unlike a test's own, it is
// short enough for a socket, and open to the account that runs Postgres.
func Dir(tb testing.TB) string {
	tb.Helper()
	dir, remove, err := scratchDir()
	testkit.Check(tb, err)
	tb.Cleanup(func() { testkit.Check(tb, remove()) })
	return dir
}

// Exec runs statements, each in a transaction of its own.
func Exec(tb testing.TB, database string, statements ...string) {
	tb.Helper()
	for _, sql := range statements {
		if err := execute(database, sql); err != nil {
			tb.Fatalf("pgtest: %s: %v", sql, err)
		}
	}
}

// Value returns the one value that a query gives.
func Value[T any](tb testing.TB, database, sql string) (value T) {
	tb.Helper()
	conn := testkit.Must(pgx.Connect(tb.Context(), database))(tb)
	defer conn.Close(tb.Context())
	testkit.Check(tb, conn.QueryRow(tb.Context(), sql, pgx.QueryExecModeExec).Scan(&value))
	return value
}

func newDatabase(tb testing.TB, server, name string) string {
	tb.Helper()
	address := parse(tb, server)
	create(tb, server, "CREATE DATABASE "+name, "DROP DATABASE IF EXISTS "+name+" WITH (FORCE)")
	address.Path = "/" + name
	return address.String()
}

func newSchema(tb testing.TB, server, name string) string {
	tb.Helper()
	address := parse(tb, server)
	create(tb, server, "CREATE SCHEMA "+name, "DROP SCHEMA IF EXISTS "+name+" CASCADE")
	query := address.Query()
	query.Set("options", strings.TrimSpace(query.Get("options")+" -csearch_path="+name))
	address.RawQuery = encode(query)
	return address.String()
}

// create runs one statement now and another when the test ends.
func create(tb testing.TB, server, now, later string) {
	tb.Helper()
	Exec(tb, server, now)
	tb.Cleanup(func() {
		if err := execute(server, later); err != nil {
			tb.Errorf("pgtest: %s: %v", later, err)
		}
	})
}

func execute(server, sql string) error {
	// A test's own context has ended by the time of its clean-up.
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	defer cancel()
	conn, err := pgx.Connect(ctx, server)
	if err != nil {
		return err
	}
	_, err = conn.Exec(ctx, sql)
	return errors.Join(err, conn.Close(ctx))
}

func parse(tb testing.TB, server string) *url.URL {
	tb.Helper()
	address, err := url.Parse(server)
	if err != nil || !strings.HasPrefix(address.Scheme, "postgres") {
		tb.Fatalf("pgtest: %s must have the form postgres://user:password@host:port/database", urlVariable)
	}
	return address
}

// encode writes a query that psql can read too: to libpq a plus is not a space.
func encode(query url.Values) string { return strings.ReplaceAll(query.Encode(), "+", "%20") }
