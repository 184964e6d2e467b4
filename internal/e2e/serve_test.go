//go:build unix

package e2e

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/puzzled/puzzled/api"
	"github.com/puzzled/puzzled/internal/testkit"
	"github.com/puzzled/puzzled/internal/testkit/apitest"
	"github.com/puzzled/puzzled/internal/testkit/pgtest"
	"github.com/puzzled/puzzled/internal/testkit/process"
)

func TestAGameAndItsHintsOutliveAStopAndAKill(t *testing.T) {
	t.Parallel()
	folder := "--data-dir=" + t.TempDir()
	server, c := start(t, folder)
	g := c.Create(`{"kind": "freecell", "deal": 617}`)

	var refusal strings.Builder
	if _, err := process.Start(program, &refusal, folder); err == nil || !strings.Contains(refusal.String(), "another puzzled") {
		t.Errorf("a second server on the folder gave %v: %s", err, &refusal)
	}

	for _, end := range []func(){func() { testkit.Check(t, server.Stop()) }, func() { server.Kill() }} {
		before := apitest.Read[api.Hint](c.Post(g.Path()+"/hint", ""))
		g = c.Post(g.Path()+"/moves", apitest.Moves(before.Move)).Game()
		end()
		server, c = start(t, folder)
		after := apitest.Read[api.Hint](c.Post(g.Path()+"/hint", ""))
		if got := c.Get(g.Path()).Game(); got.Position != g.Position || *after.MovesToWin != *before.MovesToWin-1 {
			t.Errorf("after a restart, movesToWin went from %d to %d, and the position is\n%s", *before.MovesToWin, *after.MovesToWin, got.Position)
		}
	}
}

func TestSIGTERMFinishesTheRequestsInFlight(t *testing.T) {
	t.Parallel()
	server, c := start(t, "--data-dir="+t.TempDir())
	conn, err := net.Dial("tcp", server.Addr())
	testkit.Check(t, err)
	defer conn.Close()
	answers := bufio.NewReader(conn)
	expect := func(status int) {
		res, err := http.ReadResponse(answers, nil)
		testkit.Check(t, err)
		defer res.Body.Close()
		if res.StatusCode != status {
			t.Fatalf("got %s, want %d", res.Status, status)
		}
	}

	const body = `{"notation": "r1c1"}`
	fmt.Fprintf(conn, "POST %s/moves HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", c.Create(lightsOut).Path(), len(body))
	expect(http.StatusContinue)
	testkit.Check(t, server.Process.Signal(syscall.SIGTERM))
	eventually(t, "new requests are refused", func() bool {
		_, err := c.Try(http.MethodGet, "/healthz", "")
		return err != nil
	})
	fmt.Fprint(conn, body)
	expect(http.StatusOK)
	testkit.Check(t, server.Wait())
}

func TestABusyServerLogsEveryRequestBeforeItStops(t *testing.T) {
	t.Parallel()
	const requests = 2000
	var log bytes.Buffer
	server := testkit.Must(process.Start(program, &log, "--database-url="+pgtest.URL(t)))(t)
	defer server.Kill()
	for range requests {
		answer, err := http.Head(server.URL + "/nowhere")
		testkit.Check(t, err)
		answer.Body.Close()
	}
	testkit.Check(t, server.Stop())
	testkit.Same(t, "the requests in the log", strings.Count(log.String(), `"msg":"request"`), requests)
}

func TestFlagsReachTheServer(t *testing.T) {
	t.Parallel()
	_, c := start(t, "--database-url="+pgtest.URL(t), "--expire-after=2s", "--cors-origins=https://Example.com/,http://localhost:5173")
	me := c.NewPlayer()
	owned, open := me.Create(lightsOut), c.Create(lightsOut)
	eventually(t, "the open game expires", func() bool { return c.Get(open.Path()).Status == http.StatusNotFound })
	answer := c.With("Origin", "https://example.com").Get(owned.Path()).Want(http.StatusOK)
	if got := answer.Header.Get("Access-Control-Allow-Origin"); got != "https://example.com" {
		t.Errorf("the allowed origin is %q", got)
	}
}

func TestAnEmptyVariableIsNoSetting(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	migrate := exec.Command(program, "migrate")
	migrate.Env = []string{"PUZZLED_DATABASE_URL=", "PUZZLED_LOG_LEVEL=", "PUZZLED_DATA_DIR=" + folder, "DATABASE_URL=" + pgtest.URL(t)}
	output, err := migrate.CombinedOutput()
	if private, _ := os.ReadDir(folder); err != nil || len(private) > 0 {
		t.Errorf("got %v, and %d files in the private folder: %s", err, len(private), output)
	}
}

func TestMigrateSucceedsTwiceAndBadFlagsSayWhatIsWrong(t *testing.T) {
	t.Parallel()
	database := "--database-url=" + pgtest.URL(t)
	for _, c := range []struct {
		args []string
		ok   bool
		says string
	}{
		{[]string{"migrate", database}, true, "up to date"},
		{[]string{"migrate", database}, true, "up to date"},
		{[]string{"--version"}, true, "puzzled "},
		{[]string{"migrate", "--database-url=postgres://me:hunter2@127.0.0.1:port/x"}, false, "database URL"},
		{[]string{database, "--addr=8080"}, false, "--addr"},
		{[]string{database, "--expire-after=1h2d"}, false, "such as 30d"},
		{[]string{database, "--rate-limit=-1"}, false, "--rate-limit"},
		{[]string{database, "--trusted-proxies=proxy"}, false, "neither an address"},
		{[]string{database, "--cors-origins=example.com"}, false, "with a scheme"},
	} {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute) // a bad flag that is accepted would serve for ever
		output, err := exec.CommandContext(ctx, program, c.args...).CombinedOutput()
		cancel()
		if (err == nil) != c.ok || !strings.Contains(string(output), c.says) || strings.Contains(string(output), "hunter2") {
			t.Errorf("%v gave %v: %s", c.args, err, output)
		}
	}
}
