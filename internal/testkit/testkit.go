// Package testkit holds the assertions that every package's tests use. What
// else only tests and benchmarks stand on is beneath it.
package testkit

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

// Check ends the test if there is an error.
func Check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// Must returns a call's value, or ends the test: Must(os.ReadFile(name))(t).
func Must[T any](value T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		Check(tb, err)
		return value
	}
}

// Same fails the test, with the difference, unless got equals want.
func Same[T any](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		tb.Errorf("%s (-want +got):\n%s", what, diff)
	}
}
