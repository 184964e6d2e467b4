package solving

import (
	"context"
	"slices"
	"sync"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/puzzled/puzzled/internal/refusal"
)

// A lane lets a few jobs run at once. Its queue is fair: however many jobs one
// client has there, another's waits for only one of them.
type lane struct {
	name    string
	workers int
	places  int // in the queue, for anyone; as many again are kept for addresses with no job there
	refused prometheus.Counter

	mu      sync.Mutex
	running int
	queue   []*waiter
}

type waiter struct {
	*Ticket
	start chan struct{} // closed when it has a worker
}

func newLane(name string, workers, placesPerWorker int, metrics promauto.Factory) *lane {
	labels := prometheus.Labels{"effort": name}
	l := &lane{name: name, workers: workers, places: workers * placesPerWorker}
	l.refused = metrics.NewCounter(prometheus.CounterOpts{
		Name: "puzzled_solver_refused_total", Help: "Solves refused because their queue was full.", ConstLabels: labels,
	})
	gauge := func(name, help string, count func() int) {
		metrics.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help, ConstLabels: labels}, func() float64 {
			l.mu.Lock()
			defer l.mu.Unlock()
			return float64(count())
		})
	}
	gauge("puzzled_solver_running", "Solves that are running.", func() int { return l.running })
	gauge("puzzled_solver_waiting", "Solves that wait for a worker.", func() int { return len(l.queue) })
	return l
}

// run calls job when the lane has a worker for it.
func (l *lane) run(ctx context.Context, t *Ticket, job func() error) error {
	if err := l.enter(ctx, t); err != nil {
		return err
	}
	defer l.leave(t)
	return job()
}

// enter waits for a worker, or refuses at once if the queue is full.
func (l *lane) enter(ctx context.Context, t *Ticket) error {
	w, err := l.join(t)
	if w == nil {
		return err
	}
	select {
	case <-w.start:
		return nil
	case <-ctx.Done():
		if !l.withdraw(w) {
			l.leave(t) // it was given a worker just then
		}
		return ctx.Err()
	}
}

// join takes a free worker and returns nil, or else takes a place in the queue.
func (l *lane) join(t *Ticket) (*waiter, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.running < l.workers {
		l.running++
		return nil, nil
	}
	if len(l.queue) >= 2*l.places || len(l.queue) >= l.places && slices.ContainsFunc(l.queue, t.sameAddress) {
		l.refused.Inc()
		return nil, refusal.New(refusal.Unavailable, "Every solver in the lane %q is busy. Try again shortly.", l.name).
			With(refusal.Params{"lane": l.name})
	}
	w := &waiter{Ticket: t, start: make(chan struct{})}
	l.queue = append(l.queue, w)
	return w, nil
}

// withdraw takes a waiter out of the queue, and reports whether it was still there.
func (l *lane) withdraw(w *waiter) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	i := slices.Index(l.queue, w)
	if i >= 0 {
		l.queue = slices.Delete(l.queue, i, i+1)
	}
	return i >= 0
}

// leave passes a worker on to the job whose turn it is.
func (l *lane) leave(t *Ticket) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.queue) == 0 {
		l.running--
		return
	}
	l.sendBack(t)
	next := l.queue[0]
	l.queue = slices.Delete(l.queue, 0, 1)
	l.sendBack(next.Ticket)
	close(next.start)
}

// sendBack ends a client's turn. Its address's jobs go to the back of the queue,
// with its own last.
func (l *lane) sendBack(t *Ticket) {
	rank := func(w *waiter) int {
		switch {
		case !t.sameAddress(w):
			return 0
		case w.Token != t.Token:
			return 1
		}
		return 2
	}
	slices.SortStableFunc(l.queue, func(a, b *waiter) int { return rank(a) - rank(b) })
}

func (t *Ticket) sameAddress(w *waiter) bool { return w.Address == t.Address }
