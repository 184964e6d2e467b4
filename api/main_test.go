package api_test

import (
	"context"
	"errors"
	"log"
	"os"
	"path/filepath"
	"testing"

	"github.com/puzzled/puzzled/internal/testkit/apitest"
	"github.com/puzzled/puzzled/internal/testkit/process"
)

// serverURL is where the examples find a puzzled, such as http://127.0.0.1:8080.
var serverURL string

func TestMain(m *testing.M) {
	if err := withServer(m); err != nil {
		log.Fatal(err)
	}
}

func withServer(m *testing.M) (err error) {
	dir, err := os.MkdirTemp("", "puzzled-api-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	program, err := process.Build(context.Background(), dir)
	if err != nil {
		return err
	}
	server, err := process.Start(program, os.Stderr, "--log-level=warn", "--data-dir="+filepath.Join(dir, "data"))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, server.Stop()) }()
	checked := apitest.Proxy(server.Addr(), log.Panicf)
	defer checked.Close()
	serverURL = checked.URL
	m.Run()
	return nil
}
