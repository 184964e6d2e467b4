//go:build !unix

package pgtest

import (
	"errors"
	"testing"
)

func scratchDir() (dir string, remove func() error, err error) {
	return "", nil, errors.New("this system has no private Postgres: set " + urlVariable)
}

// Bouncer fails the test: it needs a Unix system.
func Bouncer(tb testing.TB, _ string, _ int) string {
	tb.Helper()
	tb.Fatal("pgtest: PgBouncer needs a Unix system")
	return ""
}
