//go:build unix

package e2e

import (
	"context"
	"log"
	"os"
	"testing"

	"github.com/puzzled/puzzled/internal/testkit"
	"github.com/puzzled/puzzled/internal/testkit/apitest"
	"github.com/puzzled/puzzled/internal/testkit/pgtest"
	"github.com/puzzled/puzzled/internal/testkit/process"
)

var program string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "puzzled-e2e-")
	if err == nil {
		program, err = process.Build(context.Background(), dir)
	}
	if err != nil {
		log.Fatal(err)
	}
	code := pgtest.Run(m)
	os.RemoveAll(dir)
	os.Exit(code)
}

const lightsOut = `{"kind": "lights-out", "size": 32}`

func start(t *testing.T, args ...string) (*process.Server, *apitest.Client) {
	t.Helper()
	server, err := process.Start(program, t.Output(), append([]string{"--log-level=error"}, args...)...)
	testkit.Check(t, err)
	t.Cleanup(func() { _ = server.Stop() }) // it may have been killed
	return server, apitest.NewClient(t, server.URL)
}

var eventually = testkit.Eventually
