package server_test

import (
	"bytes"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/puzzled/puzzled/api"
	"github.com/puzzled/puzzled/internal/server"
	"github.com/puzzled/puzzled/internal/testkit"
	"github.com/puzzled/puzzled/internal/testkit/apitest"
)

// At this rate a client has one request, and earns no other while a test runs.
const oneRequest = 0.001

func TestAClientOverItsAllowanceIsToldWhenToReturn(t *testing.T) {
	c := serveWith(t, server.Config{RateLimit: oneRequest}, server.DefaultTimeouts)
	c.Post("/v1/solve?effort=shortest", hopOver).Want(http.StatusOK)

	answer := c.With("X-Forwarded-For", "192.0.2.1").With("Origin", "https://example.com").Get("/v1/puzzles")
	answer.Problem(429, "rate-limited")
	testkit.Same(t, "CORS", answer.Header.Get("Access-Control-Allow-Origin"), "*")
	if wait, _ := strconv.ParseFloat(answer.Header.Get("Retry-After"), 64); wait < 100/oneRequest {
		t.Errorf("Retry-After is %v, but that solve costs more than 100 moves", wait)
	}
	c.Get("/healthz").Want(http.StatusOK)
	c.Get("/readyz").Want(http.StatusOK)
}

func TestATrustedProxyNamesTheClient(t *testing.T) {
	proxies := []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
	c := serveWith(t, server.Config{RateLimit: oneRequest, TrustedProxies: proxies}, server.DefaultTimeouts)
	from := func(chain string) int { return c.With("X-Forwarded-For", chain).Get("/v1/puzzles").Status }
	testkit.Same(t, "a first client, a second, the first again, and the first in disguise",
		[]int{from("192.0.2.1"), from("192.0.2.2"), from("192.0.2.1"), from("192.0.2.3, 192.0.2.1")}, []int{200, 200, 429, 429})
}

func TestCORSAllowsOnlyTheNamedOrigins(t *testing.T) {
	c := serveWith(t, server.Config{CORSOrigins: []string{"https://example.com"}}, server.DefaultTimeouts)
	preflight := c.With("Origin", "https://example.com").With("Access-Control-Request-Method", "POST").
		With("Access-Control-Request-Headers", "idempotency-key").Do(http.MethodOptions, "/v1/games/x/moves", "").Want(http.StatusNoContent).Header
	testkit.Same(t, "the preflight's origin, headers and age",
		[]string{preflight.Get("Access-Control-Allow-Origin"), preflight.Get("Access-Control-Allow-Headers"), preflight.Get("Access-Control-Max-Age")},
		[]string{"https://example.com", "idempotency-key", "86400"})

	exposed := c.With("Origin", "https://example.com").Get("/healthz").Header.Get("Access-Control-Expose-Headers")
	testkit.Same(t, "exposed headers", exposed, "Location,Retry-After,X-Request-Id,Idempotent-Replayed,ETag")
	testkit.Same(t, "another origin", c.With("Origin", "https://example.org").Get("/healthz").Header.Get("Access-Control-Allow-Origin"), "")
}

func TestSlowAndIdleClientsAreCutOff(t *testing.T) {
	const brief = 200 * time.Millisecond
	c := serveWith(t, server.Config{}, server.Timeouts{Header: brief, Read: brief, Write: time.Minute, Idle: brief})
	for name, sent := range map[string]string{
		"silent":       "",
		"slow headers": "GET /healthz HTTP/1.1\r\nHost: x\r\n",
		"slow body":    "POST /v1/games HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{",
		"idle":         "GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n",
	} {
		conn, err := net.Dial("tcp", strings.TrimPrefix(c.URL, "http://"))
		if err != nil {
			t.Fatal(err)
		}
		_ = conn.SetDeadline(time.Now().Add(time.Minute))
		fmt.Fprint(conn, sent)
		if _, err := io.ReadAll(conn); err != nil {
			t.Errorf("%s: the server did not hang up: %v", name, err)
		}
		conn.Close()
	}
}

func TestAFloodOfSolvesOverflowsAndLeavesRoomForPlay(t *testing.T) {
	c := serve(t)
	g := c.Create(deal1)
	var flood sync.WaitGroup
	t.Cleanup(flood.Wait) // the end of the test cancels the solves
	answers := make(chan apitest.Answer, 8*runtime.GOMAXPROCS(0))
	for range cap(answers) {
		flood.Go(func() {
			if answer, err := c.Try(http.MethodPost, "/v1/solve?effort=shortest", deal1); err == nil {
				answers <- answer
			}
		})
	}
	first := <-answers
	first.Problem(503, "unavailable")
	testkit.Same(t, "Retry-After", first.Header.Get("Retry-After"), "1")

	g = c.Post(g.Path()+"/moves", apitest.Moves(hint(c, g).Move)).Game()
	testkit.Same(t, "the outlook during the flood", outlook(c, g).Verdict, api.VerdictWinnable)
}

type logBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *logBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *logBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

func TestLogsAndMetricsHoldPatternsAndNoSecrets(t *testing.T) {
	var log logBuffer
	c := serveWith(t, server.Config{Log: slog.New(slog.NewJSONHandler(&log, nil))}, server.DefaultTimeouts)
	token := apitest.Read[api.NewPlayer](c.Post("/v1/players", "")).Token
	me := c.With("Authorization", "Bearer "+token)
	g := me.With("X-Request-Id", "trace-1").Play(me.Create(hopOver), "3")
	hint(me, g)
	me.Get(g.Path()+"/nowhere").Problem(404, "not-found")
	me.Get("/v1/games?cursor="+g.ID).Problem(400, "invalid-request")
	if id := c.With("X-Request-Id", `"odd"`).Get("/healthz").Header.Get("X-Request-Id"); id == "" || strings.Contains(id, "odd") {
		t.Errorf("the request id is %q", id)
	}

	recorded := string(c.Get("/metrics").Want(http.StatusOK).Body) + log.String()
	for _, secret := range []string{g.ID, token} {
		if strings.Contains(recorded, secret) {
			t.Errorf("the secret %s was recorded", secret)
		}
	}
	for _, want := range []string{
		`"id":"trace-1","method":"POST","route":"/v1/games/:id/moves","status":200`,
		`puzzled_http_requests_total{method="POST",route="/v1/games/:id/moves",status="200"} 1`,
		`puzzled_solve_duration_seconds_count{effort="instant",kind="hop-over",verdict="winnable"} 2`,
		`puzzled_solver_waiting{effort="shortest"} 0`,
		`puzzled_db_connections_max 16`,
	} {
		if !strings.Contains(recorded, want) {
			t.Errorf("nothing recorded %s", want)
		}
	}
}
