package logbuffer

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/puzzled/puzzled/internal/testkit"
)

// A recorder passes on how many lines each write has.
type recorder chan int

func (r recorder) Write(p []byte) (int, error) {
	r <- strings.Count(string(p), "\n")
	return len(p), nil
}

func TestLinesAreHeldOnlyWhileTheyComeFast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		writes := make(recorder, 1000)
		b := New(writes)
		log := func(lines, size int) {
			for range lines {
				testkit.Must(b.Write([]byte(strings.Repeat("x", size-1) + "\n")))(t)
			}
		}
		wait := func() { time.Sleep(interval); synctest.Wait() }
		want := func(when string, count, linesInEach int) {
			t.Helper()
			testkit.Same(t, "the writes "+when, len(writes), count)
			for len(writes) > 0 {
				testkit.Same(t, "the lines in a write "+when, <-writes, linesInEach)
			}
		}

		log(busyLines-1, 10)
		wait()
		log(busyLines, 10)
		want("until the log is busy", 2*busyLines-1, 1)

		wait()
		log(busyLines, 10)
		want("during a busy interval", 0, 0)
		wait()
		want("at its end", 1, busyLines)

		log(4, maxHeld/2)
		want("when too much is held", 2, 2)
		log(3, 10)
		b.Flush()
		want("on Flush", 1, 3)

		wait()
		log(2, 10)
		want("when it is quiet again", 2, 1)
	})
}
