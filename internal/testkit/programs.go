package testkit

import (
	"os"
	"os/exec"
	"testing"
)

// NeedPrograms skips a test unless the programs are installed, as [Missing] does.
func NeedPrograms(tb testing.TB, names ...string) {
	tb.Helper()
	for _, name := range names {
		if _, err := exec.LookPath(name); err != nil {
			Missing(tb, name)
		}
	}
}

// Missing skips a test that needs what this machine lacks, so that the tests pass
// with only Go. Where the variable CI is set, as by .ci/run, it fails the test instead.
func Missing(tb testing.TB, what string) {
	tb.Helper()
	if os.Getenv("CI") != "" {
		tb.Fatalf("this test needs %s", what)
	}
	tb.Skipf("this test needs %s", what)
}
