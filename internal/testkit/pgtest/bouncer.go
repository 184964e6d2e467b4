//go:build unix

package pgtest

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/puzzled/puzzled/internal/localdb/child"
	"github.com/puzzled/puzzled/internal/testkit"
)

const bouncerPort = "6432" // only a part of the socket's name

// Round robin hands a client's successive transactions to different
// connections, so that any reliance on session state shows.
const bouncerConfig = `[databases]
pooled = %s

[pgbouncer]
unix_socket_dir = %s
listen_port = ` + bouncerPort + `
auth_type = any
pool_mode = transaction
server_round_robin = 1
default_pool_size = %d
max_client_conn = 500
log_connections = 0
log_disconnections = 0
`

var searchPathOption = regexp.MustCompile(`search_path=(\S+)`)

// Bouncer starts PgBouncer, pooling transactions, in front of the database at
// direct, and returns the address to use instead. It runs until the test ends.
//
// The address asks nothing of the client: it is up to the code under test to do
// without named prepared statements, which PgBouncer before 1.21 cannot carry.
func Bouncer(tb testing.TB, direct string, poolSize int) string {
	tb.Helper()
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		// Debian puts it where only root's PATH leads.
		if program, err = exec.LookPath("/usr/sbin/pgbouncer"); err != nil {
			testkit.Missing(tb, "pgbouncer")
		}
	}
	sockets := filepath.Join(Dir(tb), "pgbouncer")
	bouncer, err := startBouncer(tb.Context(), program, sockets, direct, poolSize)
	if err != nil {
		tb.Fatal("pgtest: start PgBouncer:", err)
	}
	// SIGQUIT ends every version at once, and not all of them with success.
	tb.Cleanup(func() { _ = bouncer.Stop(5*time.Second, syscall.SIGQUIT) })

	query := url.Values{"host": {sockets}, "port": {bouncerPort}, "user": {"pooled"}, "sslmode": {"disable"}}
	return "postgres:///pooled?" + encode(query)
}

func startBouncer(ctx context.Context, program, dir, direct string, poolSize int) (*child.Process, error) {
	account, err := child.Unprivileged()
	if err != nil {
		return nil, err
	}
	config, err := writeBouncerConfig(dir, direct, poolSize, account)
	if err != nil {
		return nil, err
	}
	var out strings.Builder
	cmd := exec.Command(program, config) //nolint:noctx // Clean-ups still need it after the test's context ends.
	cmd.Stdout, cmd.Stderr = &out, &out
	bouncer, err := child.Start(cmd, account)
	if err != nil {
		return nil, err
	}
	for {
		var dialer net.Dialer
		if conn, err := dialer.DialContext(ctx, "unix", filepath.Join(dir, ".s.PGSQL."+bouncerPort)); err == nil {
			return bouncer, conn.Close()
		}
		select {
		case <-bouncer.Done():
			return nil, fmt.Errorf("it stopped:\n%s", out.String())
		case <-ctx.Done():
			return nil, errors.Join(ctx.Err(), bouncer.Stop(0))
		case <-time.After(5 * time.Millisecond):
		}
	}
}

// writeBouncerConfig creates dir for the account, and returns the file in it.
func writeBouncerConfig(dir, direct string, poolSize int, account child.Account) (string, error) {
	server, err := pgconn.ParseConfig(direct)
	if err != nil {
		return "", err
	}
	quote := func(s string) string { return "'" + strings.ReplaceAll(s, "'", "''") + "'" }
	target := fmt.Sprintf("host=%s port=%d dbname=%s user=%s",
		quote(server.Host), server.Port, quote(server.Database), quote(server.User))
	if server.Password != "" {
		target += " password=" + quote(server.Password)
	}
	// PgBouncer does not pass a client's options on.
	if match := searchPathOption.FindStringSubmatch(server.RuntimeParams["options"]); match != nil {
		target += " connect_query=" + quote("SET search_path = "+match[1])
	}
	path := filepath.Join(dir, "pgbouncer.ini")
	return path, errors.Join(
		os.Mkdir(dir, 0o700),
		os.WriteFile(path, fmt.Appendf(nil, bouncerConfig, target, dir, poolSize), 0o600),
		account.Give(dir),
		account.Give(path),
	)
}
