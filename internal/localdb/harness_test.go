//go:build unix

package localdb

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/puzzled/puzzled/internal/localdb/child"
	"github.com/puzzled/puzzled/internal/testkit"
)

// serverVariable makes the test binary stand in for a server on that folder.
const serverVariable = "LOCALDB_TEST_SERVER"

func TestMain(m *testing.M) {
	if dir := os.Getenv(serverVariable); dir != "" {
		if err := serve(dir); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
		return
	}
	m.Run()
}

// serve prints the URL, then "draining" once interrupted, and stops the
// database when its input ends.
func serve(dir string) error {
	ctx, cancel := signal.NotifyContext(context.Background(), os.Interrupt)
	defer cancel()
	db, err := Start(ctx, quick(dir))
	if err != nil {
		return err
	}
	fmt.Println(db.URL())
	defer context.AfterFunc(ctx, func() { fmt.Println("draining") })()
	_, _ = io.Copy(io.Discard, os.Stdin)
	return db.Stop()
}

// A server is another process that runs a database.
type server struct {
	*exec.Cmd
	input  io.Closer
	output *bufio.Scanner
	url    string
}

// startServer runs a server in a process group of its own, as an ordinary user.
func startServer(t *testing.T, dir string) *server {
	t.Helper()
	program := testkit.Must(os.Executable())(t)
	attr := &syscall.SysProcAttr{Setpgid: true}
	if account := testkit.Must(child.Unprivileged())(t); account.Foreign() {
		attr.Credential = &syscall.Credential{Uid: account.UID, Gid: account.GID}
		testkit.Check(t, account.Give(dir))
		// The test binary lies where only root can reach it.
		binary := testkit.Must(os.ReadFile(program))(t)
		program = filepath.Join(openDir(t), "server")
		writeProgram(t, program, binary)
	}
	s := &server{Cmd: exec.Command(program)}
	s.Dir, s.SysProcAttr, s.Stderr = "/", attr, t.Output()
	s.Env = append(os.Environ(), serverVariable+"="+dir)
	s.input = testkit.Must(s.StdinPipe())(t)
	s.output = bufio.NewScanner(testkit.Must(s.StdoutPipe())(t))
	testkit.Check(t, s.Start())
	t.Cleanup(func() { _ = s.stop() })
	s.url = s.readLine(t)
	return s
}

func (s *server) readLine(t *testing.T) string {
	t.Helper()
	if !s.output.Scan() {
		t.Fatal("the server ended early")
	}
	return s.output.Text()
}

func (s *server) stop() error {
	_ = s.input.Close()
	return s.Wait()
}

// quick returns options that spare the disk.
func quick(dir string) Options {
	return Options{Dir: dir, Log: slog.New(slog.DiscardHandler), Settings: map[string]string{"fsync": "off"}}
}

func start(t *testing.T, opts Options) *DB {
	t.Helper()
	db := testkit.Must(Start(t.Context(), opts))(t)
	t.Cleanup(func() { testkit.Check(t, db.Stop()) })
	return db
}

// refused asserts that Start fails with a message that holds every phrase.
func refused(t *testing.T, opts Options, phrases ...string) {
	t.Helper()
	db, err := Start(t.Context(), opts)
	if err == nil {
		testkit.Check(t, db.Stop())
		t.Fatal("Start succeeded")
	}
	for _, phrase := range phrases {
		if !strings.Contains(err.Error(), phrase) {
			t.Errorf("the error lacks %q:\n%v", phrase, err)
		}
	}
}

// openDir returns a short temporary directory that every user can enter.
func openDir(t *testing.T) string {
	t.Helper()
	dir := testkit.Must(os.MkdirTemp("/tmp", "puzzled-test-"))(t) //nolint:usetesting // t.TempDir is long, and closed to others.
	t.Cleanup(func() { testkit.Check(t, os.RemoveAll(dir)) })
	testkit.Check(t, os.Chmod(dir, 0o755))
	return dir
}

// writeProgram keeps other tests from forking meanwhile: a child that held the
// file open for writing would make it impossible to run.
func writeProgram(t *testing.T, path string, content []byte) {
	t.Helper()
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	testkit.Check(t, os.WriteFile(path, content, 0o755))
	testkit.Check(t, os.Chmod(path, 0o755))
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	testkit.Check(t, os.MkdirAll(filepath.Dir(path), 0o700))
	testkit.Check(t, os.WriteFile(path, []byte(text), 0o600))
}

// emptyFolder returns a data folder with a home but no cluster.
func emptyFolder(t *testing.T) *folder {
	t.Helper()
	f := testkit.Must(openFolder(openDir(t)))(t)
	testkit.Check(t, f.close())
	return f
}

func query(ctx context.Context, url, sql string) (string, error) {
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return "", err
	}
	defer conn.Close(ctx)
	results, err := conn.PgConn().Exec(ctx, sql).ReadAll()
	if err != nil {
		return "", err
	}
	return string(results[len(results)-1].Rows[0][0]), nil
}

const note = "A♠ was here"

func writeNote(t *testing.T, url string) {
	t.Helper()
	testkit.Must(query(t.Context(), url, "CREATE TABLE notes (note text); INSERT INTO notes VALUES ('"+note+"') RETURNING note"))(t)
}

func checkNote(t *testing.T, url string) {
	t.Helper()
	if got := testkit.Must(query(t.Context(), url, "SELECT note FROM notes"))(t); got != note {
		t.Errorf("the note reads %q, want %q", got, note)
	}
}
