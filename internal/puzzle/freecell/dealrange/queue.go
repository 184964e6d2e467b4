package dealrange

import (
	"context"
	"slices"
	"sync"
)

// A queue hands out deals, and puts their results back in order. The worker whose
// result is next reports it, because to wake another goroutine for that would
// cost about as much as to solve the deal.
type queue struct {
	unreported chan struct{} // holds one for each deal that is handed out

	mu                      sync.Mutex
	toSolve, toReport, last int64
	early                   map[int64]Result // results that wait for an earlier one
	report                  func(Result) error
}

// take returns the next deal to solve, unless none is left or ctx has ended.
func (q *queue) take(ctx context.Context) (deal int64, ok bool) {
	select {
	case q.unreported <- struct{}{}:
	case <-ctx.Done():
		return 0, false
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.toSolve > q.last {
		<-q.unreported
		return 0, false
	}
	q.toSolve++
	return q.toSolve - 1, true
}

// finish reports a result and those that waited for it, or else keeps it. After
// an error nothing more is reported.
func (q *queue) finish(r Result) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	if r.Deal != q.toReport {
		r.Notation = slices.Clone(r.Notation)
		q.early[r.Deal] = r
		return nil
	}
	for ready := true; ready; r, ready = q.early[q.toReport] {
		delete(q.early, r.Deal)
		if err := q.report(r); err != nil {
			return err
		}
		<-q.unreported
		q.toReport++
	}
	return nil
}
