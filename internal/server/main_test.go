package server_test

import (
	"testing"
	"time"

	"github.com/puzzled/puzzled/internal/server"
	"github.com/puzzled/puzzled/internal/testkit"
	"github.com/puzzled/puzzled/internal/testkit/apitest"
	"github.com/puzzled/puzzled/internal/testkit/pgtest"
	"github.com/puzzled/puzzled/internal/testkit/servertest"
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
	return servertest.Serve(t, servertest.New(t, database, config, time.Now), timeouts)
}

// serveAt is serve with a clock that the test moves.
func serveAt(t *testing.T, start time.Time) (*apitest.Client, *servertest.Clock) {
	t.Helper()
	t.Parallel()
	clock := new(servertest.Clock)
	clock.Set(start)
	return servertest.Serve(t, servertest.New(t, pgtest.URL(t), server.Config{}, clock.Now), server.DefaultTimeouts), clock
}

// unchanged checks that a game is just as it was.
func unchanged(t *testing.T, c *apitest.Client, was apitest.Game) {
	t.Helper()
	was.Effects = []byte("[]")
	testkit.Same(t, "the game", c.Get(was.Path()).Game(), was)
}
