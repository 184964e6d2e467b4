package server_test

import (
	"context"
	"log/slog"
	"net"
	"testing"

	"github.com/puzzled/puzzled/internal/postgres"
	"github.com/puzzled/puzzled/internal/server"
	"github.com/puzzled/puzzled/internal/testkit"
	"github.com/puzzled/puzzled/internal/testkit/apitest"
	"github.com/puzzled/puzzled/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

const (
	hopOver   = `{"kind": "hop-over"}`
	lightsOut = `{"kind": "lights-out"}`
	deal1     = `{"kind": "freecell", "deal": 1}`
)

// serve starts a server on a database of its own, for a parallel test.
func serve(t *testing.T) *apitest.Client {
	t.Helper()
	return serveWith(t, server.Config{}, server.DefaultTimeouts)
}

func serveWith(t *testing.T, config server.Config, timeouts server.Timeouts) *apitest.Client {
	t.Helper()
	t.Parallel()
	return serveOn(t, pgtest.URL(t), config, timeouts)
}

func serveOn(t *testing.T, database string, config server.Config, timeouts server.Timeouts) *apitest.Client {
	t.Helper()
	srv, listener := newServer(t, database, config), testkit.Must(net.Listen("tcp", "127.0.0.1:0"))(t)
	ctx, stop := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- srv.Serve(ctx, listener, timeouts) }()
	t.Cleanup(func() {
		stop()
		if err := <-stopped; err != nil {
			t.Error(err)
		}
	})
	return apitest.NewClient(t, "http://"+listener.Addr().String())
}

func newServer(tb testing.TB, database string, config server.Config) *server.Server {
	tb.Helper()
	store, err := postgres.Open(tb.Context(), database)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(store.Close)
	config.Store = store
	if config.Log == nil {
		config.Log = slog.New(slog.NewTextHandler(tb.Output(), &slog.HandlerOptions{Level: slog.LevelError}))
	}
	srv, err := server.New(config)
	if err != nil {
		tb.Fatal(err)
	}
	return srv
}

// unchanged checks that a game is just as it was.
func unchanged(t *testing.T, c *apitest.Client, was apitest.Game) {
	t.Helper()
	was.Effects = []byte("[]")
	testkit.Same(t, "the game", c.Get(was.Path()).Game(), was)
}
