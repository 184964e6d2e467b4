package server_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/puzzled/puzzled/internal/server"
	"github.com/puzzled/puzzled/internal/testkit"
	"github.com/puzzled/puzzled/internal/testkit/pgtest"
	"github.com/puzzled/puzzled/internal/testkit/servertest"
)

func TestCORSAnswersOnlyTheNamedOrigins(t *testing.T) {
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

func TestOnlyTheNamedOriginsAndTheServersOwnMayChangeAnything(t *testing.T) {
	t.Parallel()
	sites := []string{"https://a.example:443", "http://b.example", "https://*.c.example", "http://[::1]:5173"}
	srv := servertest.New(t, pgtest.URL(t), server.Config{CORSOrigins: sites}, time.Now)
	for _, c := range []struct {
		origin, fetchSite string
		want              int
	}{
		{"", "", 201}, // no browser
		{"https://a.example", "cross-site", 201},
		{"https://a.example:443", "", 201},
		{"http://b.example:80", "", 201},
		{"https://www.c.example", "cross-site", 201},
		{"http://[::1]:5173", "cross-site", 201},
		{"http://puzzled.example", "", 201},
		{"https://behind-a-proxy.example", "same-origin", 201},
		{"https://a.example:8443", "cross-site", 403},
		{"http://a.example", "", 403},
		{"https://b.example", "", 403},
		{"https://www.c.example.org", "", 403},
		{"https://www.puzzled.example", "same-site", 403},
		{"null", "", 403},
	} {
		req, res := httptest.NewRequest(http.MethodPost, "http://puzzled.example/v1/games", strings.NewReader(hopOver)), httptest.NewRecorder()
		req.Header = http.Header{"Origin": {c.origin}, "Sec-Fetch-Site": {c.fetchSite}, "Content-Type": {"text/plain"}}
		if srv.ServeHTTP(res, req); res.Code != c.want {
			t.Errorf("from %q: got %d, want %d: %.200s", c.origin, res.Code, c.want, res.Body)
		}
	}
}
