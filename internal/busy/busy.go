// Package busy tells when events come fast, for the shortcuts that are worth
// taking only then.
package busy

import (
	"sync"
	"time"
)

// A Meter is busy for each interval that follows one with enough events. While it
// is busy, it always has a timer set for the end of the interval.
type Meter struct {
	Interval time.Duration
	Enough   int
	// AtEnd, if not nil, is called as each interval ends. The first begins with an event.
	AtEnd func()

	mu     sync.Mutex
	events int // in this interval
	busy   bool
}

// Count counts an event, and reports whether the meter is busy.
func (m *Meter) Count() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.events++; m.events == 1 && !m.busy {
		time.AfterFunc(m.Interval, m.endInterval)
	}
	return m.busy
}

func (m *Meter) endInterval() {
	if m.AtEnd != nil {
		defer m.AtEnd()
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.busy, m.events = m.events >= m.Enough, 0; m.busy {
		time.AfterFunc(m.Interval, m.endInterval)
	}
}
