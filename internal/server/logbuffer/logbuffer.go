// Package logbuffer spares a busy server a system call for each line of its log.
// Package nonblock says why that costs more than the call itself.
package logbuffer

import (
	"io"
	"sync"
	"time"

	"github.com/puzzled/puzzled/internal/busy"
)

const (
	// interval is the longest that a line is held, and so the most that a crash loses.
	interval = 100 * time.Millisecond
	// busyLines in an interval are 500 a second.
	busyLines = 50
	// maxHeld is in bytes.
	maxHeld = 128 << 10
)

// A Buffer passes each line on at once, except while they come very fast.
type Buffer struct {
	out   io.Writer
	lines busy.Meter

	mu   sync.Mutex
	held []byte
}

// New returns a buffer. Flush it after its last line.
func New(out io.Writer) *Buffer {
	b := &Buffer{out: out}
	b.lines = busy.Meter{Interval: interval, Enough: busyLines, AtEnd: b.Flush}
	return b
}

// Write takes one whole line.
func (b *Buffer) Write(line []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.held = append(b.held, line...); !b.lines.Count() || len(b.held) >= maxHeld {
		b.flush()
	}
	return len(line), nil
}

// Flush writes the lines that are held.
func (b *Buffer) Flush() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.flush()
}

func (b *Buffer) flush() {
	if len(b.held) > 0 {
		_, _ = b.out.Write(b.held) // a log that cannot be written has nowhere to say so
		b.held = b.held[:0]
	}
}
