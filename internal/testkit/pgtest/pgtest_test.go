package pgtest

import (
	"context"
	"strconv"
	"testing"

	"github.com/jackc/pgx/v5"
)

func TestMain(m *testing.M) { Main(m) }

func connect(t *testing.T, url string) *pgx.Conn {
	t.Helper()
	config, err := pgx.ParseConfig(url)
	if err != nil {
		t.Fatal(err)
	}
	config.DefaultQueryExecMode = pgx.QueryExecModeExec
	conn, err := pgx.ConnectConfig(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close(context.Background()) })
	return conn
}

func ask[T any](t *testing.T, conn *pgx.Conn, sql string, args ...any) T {
	t.Helper()
	var answer T
	if err := conn.QueryRow(t.Context(), sql, args...).Scan(&answer); err != nil {
		t.Fatalf("%s: %v", sql, err)
	}
	return answer
}

func TestTestsDoNotSeeEachOther(t *testing.T) {
	t.Parallel()
	conns := []*pgx.Conn{connect(t, URL(t)), connect(t, URL(t)), connect(t, URL(t))}
	for i, conn := range conns {
		if _, err := conn.Exec(t.Context(), "CREATE TABLE mine AS SELECT "+strconv.Itoa(i)+" AS n"); err != nil {
			t.Fatal(err)
		}
	}
	for i, conn := range conns {
		if got := ask[int](t, conn, "SELECT n FROM mine"); got != i {
			t.Errorf("database %d holds %d", i, got)
		}
	}
}

func TestURLIsPooledOnlyOnRequest(t *testing.T) {
	t.Parallel()
	url := URL(t)
	first, second := connect(t, url), connect(t, url)
	// PgBouncer makes up the process id that it gives a client.
	pooled := ask[uint32](t, first, "SELECT pg_backend_pid()") != first.PgConn().PID()
	if pooled != Pooled() {
		t.Fatalf("pooled = %t, want %t", pooled, Pooled())
	}
	// Only in transaction mode do two open clients come to share a backend.
	seen, sharing := map[int]bool{}, false
	for range 20 {
		seen[ask[int](t, first, "SELECT pg_backend_pid()")] = true
		sharing = sharing || seen[ask[int](t, second, "SELECT pg_backend_pid()")]
	}
	if sharing != Pooled() {
		t.Errorf("two clients share a backend = %t, want %t", sharing, Pooled())
	}
}

//nolint:paralleltest // It sets a variable.
func TestNothingOutlivesItsTest(t *testing.T) {
	db, err := shared.get()
	if err != nil {
		t.Fatal(err)
	}
	admin := connect(t, db.URL())
	for _, c := range []struct{ name, server, current, count string }{
		{"database", "", "SELECT current_database()", "SELECT count(*) FROM pg_database WHERE datname = $1"},
		{"schema", db.URL(), "SELECT current_schema()", "SELECT count(*) FROM pg_namespace WHERE nspname = $1"},
	} {
		var name string
		t.Run(c.name, func(t *testing.T) {
			t.Setenv(urlVariable, c.server)
			name = ask[string](t, connect(t, URL(t)), c.current)
			if got := ask[int](t, admin, c.count, name); got != 1 {
				t.Errorf("%s %s does not exist during the test", c.name, name)
			}
		})
		if got := ask[int](t, admin, c.count, name); got != 0 {
			t.Errorf("%s %s exists after the test", c.name, name)
		}
	}
}
