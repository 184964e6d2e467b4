//go:build unix

package localdb

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/puzzled/puzzled/internal/localdb/child"
	"github.com/puzzled/puzzled/internal/testkit"
)

func TestCtrlCLeavesPostgresToTheServer(t *testing.T) {
	t.Parallel()
	s := startServer(t, openDir(t))
	const startTime = "SELECT pg_postmaster_start_time()"
	before := testkit.Must(query(t.Context(), s.url, startTime))(t)

	testkit.Check(t, syscall.Kill(-s.Process.Pid, syscall.SIGINT))
	if line := s.readLine(t); line != "draining" {
		t.Fatalf("the server printed %q", line)
	}
	if after := testkit.Must(query(t.Context(), s.url, "SELECT pg_sleep(0.2); "+startTime))(t); after != before {
		t.Error("the interrupt reached Postgres")
	}
	testkit.Check(t, s.stop())
}

func TestDataOutlivesAKilledServer(t *testing.T) {
	t.Parallel()
	dir := openDir(t)
	s := startServer(t, dir)
	writeNote(t, s.url)
	if _, err := Start(t.Context(), quick(dir)); !errors.Is(err, ErrInUse) {
		t.Errorf("a start beside another process gave %v, want ErrInUse", err)
	}
	testkit.Check(t, s.Process.Kill())
	_ = s.Wait()
	checkNote(t, start(t, quick(dir)).URL())
}

// Where a killed server's Postgres gets no signal, it is still running at the
// next start.
func TestAnOrphanIsStopped(t *testing.T) {
	t.Parallel()
	opts := quick(openDir(t))
	db := start(t, opts)
	writeNote(t, db.URL())
	testkit.Check(t, db.Stop())
	orphan := testkit.Must(db.launch(t.Context()))(t)

	checkNote(t, start(t, opts).URL())
	testkit.Check(t, orphan.Wait())
}

func TestAKilledPostgresIsRestarted(t *testing.T) {
	t.Parallel()
	db := start(t, quick(openDir(t)))
	writeNote(t, db.URL())
	for _, sig := range []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM} {
		victim := db.folder.readPIDFile().pid
		if victim == 0 {
			t.Fatal("Postgres has no process id")
		}
		testkit.Check(t, syscall.Kill(victim, sig))
		testkit.Eventually(t, "Postgres is back", func() bool {
			state := db.folder.readPIDFile()
			return state.pid != victim && state.ready
		})
		checkNote(t, db.URL())
	}
}

func TestLeftoverLockFiles(t *testing.T) {
	t.Parallel()
	opts := quick(openDir(t))
	db := start(t, opts)
	writeNote(t, db.URL())
	f := db.folder
	pidPath := f.path(clusterName, pidFileName)
	_, rest, _ := strings.Cut(string(testkit.Must(os.ReadFile(pidPath))(t)), "\n")
	testkit.Check(t, db.Stop())

	// After a reboot, the number in the files may be anybody's.
	stranger := testkit.Must(child.Start(exec.Command("sleep", "600"), f.account))(t)
	defer func() { _ = stranger.Stop(time.Minute) }()
	reused := strconv.Itoa(stranger.PID()) + "\n" + rest
	for _, text := range []string{reused, ""} {
		writeFile(t, pidPath, text)
		writeFile(t, f.path(socketName+".lock"), text)
		db := start(t, opts)
		checkNote(t, db.URL())
		testkit.Check(t, db.Stop())
	}
	select {
	case <-stranger.Done():
		t.Error("a process that only shared the number was stopped")
	default:
	}
}

func TestAPostgresStartedByHandIsLeftAlone(t *testing.T) {
	t.Parallel()
	opts := quick(openDir(t))
	db := start(t, opts)
	testkit.Check(t, db.Stop())
	f := db.folder
	for _, sockets := range []string{f.path(clusterName), socketDir} {
		cmd := exec.Command(filepath.Join(db.BinDir(), "postgres"), "-D", f.path(clusterName), "-h", "", "-k", sockets, "-F")
		byHand := testkit.Must(child.Start(cmd, f.account))(t)
		t.Cleanup(func() { _ = shutDown(byHand) })
		testkit.Eventually(t, "Postgres is ready", func() bool { return f.readPIDFile().ready })

		refused(t, opts, "Is another postmaster (PID "+strconv.Itoa(byHand.PID())+")")
		testkit.Check(t, shutDown(byHand))
	}
}

func TestAnInterruptedFirstStartDoesNoHarm(t *testing.T) {
	t.Parallel()
	f := emptyFolder(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	failed := make(chan error, 1)
	go func() {
		_, err := Start(ctx, quick(f.dir))
		failed <- err
	}()
	testkit.Eventually(t, "initdb is at work", func() bool {
		_, err := os.Stat(f.path(partialName, "PG_VERSION"))
		return err == nil || len(failed) > 0
	})
	cancel()
	if err := <-failed; !errors.Is(err, context.Canceled) {
		t.Fatalf("Start gave %v, want it canceled", err)
	}
	// An interrupted initdb clears up after itself, and a killed one does not.
	writeFile(t, f.path(partialName, "PG_VERSION"), "15\n")
	writeNote(t, start(t, quick(f.dir)).URL())
}
