// Package dealrange solves a range of FreeCell deals on several cores, and reports
// them in order.
package dealrange

import (
	"context"

	"golang.org/x/sync/errgroup"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/freecell"
)

// A Job says which deals to solve, and how.
type Job struct {
	Series  freecell.Series
	Deals   Range
	Effort  puzzle.Effort
	Workers int // at least 1
}

// A Result is the answer for one deal. Its notation is overwritten once it has
// been reported.
type Result struct {
	Deal int64
	freecell.WrittenSolution
}

// lookahead is how far the workers may run ahead of the report. It is wide, so
// that one hard deal does not leave the other workers idle.
const lookahead = 4096

// Run calls report for each deal in turn, and stops at the first error. A range
// that is wrong is refused before anything is reported.
func (j Job) Run(ctx context.Context, report func(Result) error) error {
	for _, deal := range []int64{j.Deals.First, j.Deals.Last} {
		if _, err := j.Series.Deal(deal); err != nil {
			return err
		}
	}
	q := &queue{
		toSolve: j.Deals.First, toReport: j.Deals.First, last: j.Deals.Last, report: report,
		unreported: make(chan struct{}, lookahead), early: map[int64]Result{},
	}
	group, ctx := errgroup.WithContext(ctx)
	for range min(int64(j.Workers), j.Deals.Len(), lookahead) {
		group.Go(func() error { return j.work(ctx, q) })
	}
	return group.Wait()
}

func (j Job) work(ctx context.Context, q *queue) error {
	var solution freecell.WrittenSolution
	for deal, ok := q.take(ctx); ok; deal, ok = q.take(ctx) {
		state, err := j.Series.Deal(deal)
		if err != nil {
			return err
		}
		if solution, err = state.SolveInto(ctx, j.Effort, solution.Notation); err != nil {
			return err
		}
		if err := q.finish(Result{deal, solution}); err != nil {
			return err
		}
	}
	return ctx.Err()
}
