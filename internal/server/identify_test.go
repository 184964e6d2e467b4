package server_test

import (
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/puzzled/puzzled/api"
	"github.com/puzzled/puzzled/internal/server"
	"github.com/puzzled/puzzled/internal/testkit"
	"github.com/puzzled/puzzled/internal/testkit/apitest"
	"github.com/puzzled/puzzled/internal/testkit/pgtest"
)

func TestAProxysPasswordIsNoTokenAndNoError(t *testing.T) {
	c := serve(t)
	me := apitest.Read[api.NewPlayer](c.Post("/v1/players", ""))
	for _, password := range []string{"Basic YTpi", "basic YTpi", `Digest username="a", nonce="b"`} {
		behind := c.With("Authorization", password)
		c.Play(behind.Create(hopOver), "3") // the game has no owner
		behind.Get("/v1/players/me").Problem(401, "unauthorized")
		both := behind.With("Authorization", "Bearer "+me.Token)
		testkit.Same(t, "the player", apitest.Read[api.Player](both.Get("/v1/players/me").Want(http.StatusOK)).ID, me.ID)
	}
}

func TestNoAnswerToAChangeRestsOnARevokedToken(t *testing.T) {
	c := serve(t)
	me := c.NewPlayer()
	g := me.Create(hopOver)
	me.WithKey("used").Play(g, "3")
	for _, change := range []struct {
		outcome, path, key, body string
	}{
		{"a write", "/moves", "new", `{"notation": "5"}`},
		{"a write", "/undo", "new", ""},
		{"a write", "/restart", "new", ""},
		{"a write", "/report", "", `{"elapsedMs": 1000000}`},
		{"a repeat", "/moves", "used", `{"notation":"3"}`},
		{"no change", "/report", "", ""},
		{"a bad body", "/moves", "", "{"},
		{"an illegal move", "/moves", "", `{"notation": "7"}`},
		{"a conflict", "/redo", "", ""},
	} {
		token := newToken(me, tokensPath)
		device := c.WithToken(token.Token)
		before := device.Get(g.Path()).Game() // the server now remembers the token
		me.Do(http.MethodDelete, tokensPath+"/"+token.ID, "").Want(http.StatusNoContent)
		if change.key != "" {
			device = device.WithKey(change.key)
		}
		testkit.Same(t, change.outcome+" at "+change.path, device.Post(g.Path()+change.path, change.body).Status, http.StatusUnauthorized)
		unchanged(t, me, before)
	}
}

func TestAMoveWithATokenAndAKeyIsOneRoundTrip(t *testing.T) {
	t.Parallel()
	database, trips := countRoundTrips(t, pgtest.URL(t))
	me := serveOn(t, database, server.Config{}, server.DefaultTimeouts).NewPlayer()
	g := me.Create(lightsOut)
	var counts []int64
	for i := range 21 {
		before := trips.Load()
		me.WithKey(strconv.Itoa(i)).Play(g, "r1c1")
		counts = append(counts, trips.Load()-before)
	}
	// A connection's first move prepares its statement, and background work adds some.
	slices.Sort(counts)
	testkit.Same(t, "the median of the round trips", counts[len(counts)/2], 1)
}

// countRoundTrips stands before a database, and counts the times that a
// connection speaks after having been answered.
func countRoundTrips(t *testing.T, database string) (through string, trips *atomic.Int64) {
	t.Helper()
	config, trips := testkit.Must(pgconn.ParseConfig(database))(t), new(atomic.Int64)
	listener := testkit.Must(net.Listen("tcp", "127.0.0.1:0"))(t)
	t.Cleanup(func() { listener.Close() })
	relay := func(to, from net.Conn, onData func()) {
		defer to.Close()
		for buffer := make([]byte, 64<<10); ; {
			n, err := from.Read(buffer)
			if err != nil {
				return
			}
			onData()
			_, _ = to.Write(buffer[:n]) // the other direction notices a failure
		}
	}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			network, address := pgconn.NetworkAddress(config.Host, config.Port)
			postgres, err := net.Dial(network, address)
			if err != nil {
				client.Close()
				continue
			}
			var answered atomic.Bool
			go relay(client, postgres, func() { answered.Store(true) })
			go relay(postgres, client, func() {
				if answered.Swap(false) {
					trips.Add(1)
				}
			})
		}
	}()
	address := testkit.Must(url.Parse(database))(t)
	query := address.Query()
	query.Del("host")
	query.Del("port")
	address.Host, address.RawQuery = listener.Addr().String(), query.Encode()
	return address.String(), trips
}
