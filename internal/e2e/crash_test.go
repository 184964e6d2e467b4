//go:build unix

package e2e

import (
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/puzzled/puzzled/internal/localdb"
	"github.com/puzzled/puzzled/internal/testkit"
	"github.com/puzzled/puzzled/internal/testkit/apitest"
)

// A cluster is a Postgres of one test's own, with synchronous commits. It
// restarts after a crash, as under a service manager.
type cluster struct {
	*localdb.DB
	dir string
}

func startCluster(t *testing.T, dir string) cluster {
	t.Helper()
	db, err := localdb.Start(t.Context(), localdb.Options{Dir: dir})
	testkit.Check(t, err)
	t.Cleanup(func() { testkit.Check(t, db.Stop()) })
	return cluster{db, dir}
}

// processes returns the ids of the cluster's processes, the postmaster's first.
func (c cluster) processes(t *testing.T) []int {
	t.Helper()
	var pids []int
	eventually(t, "Postgres answers", func() bool {
		conn, err := pgx.Connect(t.Context(), c.URL())
		if err != nil {
			return false
		}
		defer conn.Close(t.Context())
		return conn.QueryRow(t.Context(), `
			SELECT split_part(pg_read_file('postmaster.pid'), E'\n', 1)::int || array_agg(pid)
			FROM pg_stat_activity WHERE pid <> pg_backend_pid()`).Scan(&pids) == nil
	})
	return pids
}

func signal(pids []int, sig syscall.Signal) {
	for _, pid := range pids {
		_ = syscall.Kill(pid, sig) // it may have ended by itself
	}
}

func TestNoAcknowledgedMoveIsLostOrDoubledByCrashes(t *testing.T) {
	t.Parallel()
	db := startCluster(t, t.TempDir())
	server, c := start(t, "--database-url="+db.URL())

	// Two clients share each game, and each presses lights of its own.
	games := make([]apitest.Game, racers/2)
	for i := range games {
		games[i] = c.Create(lightsOut)
	}
	var current atomic.Pointer[apitest.Client]
	current.Store(c)
	var total, retries atomic.Int64
	var enough atomic.Bool
	var clients sync.WaitGroup
	t.Cleanup(clients.Wait)
	acknowledged := make([]int, racers)
	for i := range racers {
		clients.Go(func() {
			for n := i % 2; n < 32*32-1 && !enough.Load() && t.Context().Err() == nil; {
				light := fmt.Sprintf("r%dc%d", 1+n/32, 1+n%32)
				for t.Context().Err() == nil {
					answer, err := current.Load().WithKey(light).Try(http.MethodPost, games[i/2].Path()+"/moves", `{"notation": "`+light+`"}`)
					if err == nil && answer.Status == http.StatusOK {
						break
					}
					if err == nil && answer.Status != http.StatusServiceUnavailable {
						t.Errorf("got %d %s", answer.Status, answer.Body)
						return
					}
					retries.Add(1)
					time.Sleep(20 * time.Millisecond)
				}
				n += 2
				acknowledged[i]++
				total.Add(1)
			}
		})
	}

	progress := func() {
		goal := total.Load() + 60
		eventually(t, "more moves are acknowledged", func() bool { return total.Load() >= goal })
	}
	for round := range 6 {
		progress()
		if round%3 != 0 {
			signal(db.processes(t), syscall.SIGKILL)
		}
		if round%3 != 1 {
			server.Kill()
			db.processes(t)
			server, c = start(t, "--database-url="+db.URL())
			current.Store(c)
		}
	}
	progress()
	enough.Store(true)
	clients.Wait()

	if retries.Load() == 0 {
		t.Error("no request ever failed, so nothing was tested")
	}
	for i, g := range games {
		holdsEachOnce(t, c, g, acknowledged[2*i]+acknowledged[2*i+1])
	}
}

func TestTheServerRidesOutAnAbsentDatabase(t *testing.T) {
	t.Parallel()
	db := startCluster(t, t.TempDir())
	_, c := start(t, "--database-url="+db.URL())
	g := c.Create(lightsOut)

	away := func(light string, comeBack func()) {
		t.Helper()
		for _, answer := range []apitest.Answer{c.WithKey(light).Post(g.Path()+"/moves", `{"notation": "`+light+`"}`), c.Get("/readyz")} {
			if answer.Problem(503, "unavailable"); answer.Header.Get("Retry-After") == "" {
				t.Error("there is no Retry-After")
			}
		}
		c.Get("/healthz").Want(http.StatusOK)
		c.Post("/v1/solve", `{"kind": "hop-over"}`).Want(http.StatusOK)

		comeBack()
		eventually(t, "the server is ready", func() bool { return c.Get("/readyz").Status == http.StatusOK })
		c.WithKey(light).Play(g, light)
	}

	testkit.Check(t, db.Stop())
	away("r1c1", func() { db = startCluster(t, db.dir) })

	// A frozen database refuses nothing, like one behind a broken network.
	frozen := db.processes(t)
	signal(frozen, syscall.SIGSTOP)
	thaw := sync.OnceFunc(func() { signal(frozen, syscall.SIGCONT) })
	defer thaw()
	away("r1c2", thaw)

	holdsEachOnce(t, c, g, 2)
}
