// Package survey solves a range of FreeCell deals on several cores, and reports
// them in order.
package survey

import (
	"context"
	"encoding/json"

	"golang.org/x/sync/errgroup"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/freecell"
)

// A Survey says which deals to solve, and how.
type Survey struct {
	Deals   Range
	Setup   func(deal int64) json.RawMessage // the FreeCell setup for a deal
	Effort  puzzle.Effort
	Workers int // at least 1
}

// A Result is the answer for one deal.
type Result struct {
	Deal int64
	puzzle.Solution
	Notation string
}

// lookahead is how far the workers may run ahead of the report. It is wide, so
// that one hard deal does not leave the other workers idle.
const lookahead = 4096

type job struct {
	deal   int64
	result chan Result
}

// Run calls report for each deal in turn, and stops at the first error. A range
// or a setup that is wrong is refused before anything is reported.
func (s Survey) Run(ctx context.Context, report func(Result) error) error {
	for _, deal := range []int64{s.Deals.First, s.Deals.Last} {
		if _, err := (freecell.Puzzle{}).Start(ctx, s.Setup(deal), 0); err != nil {
			return err
		}
	}
	group, ctx := errgroup.WithContext(ctx)
	// The same jobs go down both channels. A job leaves toReport only to be waited
	// for, so toSolve, with its one more place, is never full.
	toReport, toSolve := make(chan job, lookahead), make(chan job, lookahead+1)
	group.Go(func() error {
		defer close(toReport)
		defer close(toSolve)
		for deal := s.Deals.First; deal <= s.Deals.Last; deal++ {
			j := job{deal, make(chan Result, 1)}
			select {
			case toReport <- j:
				toSolve <- j
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		return nil
	})
	for range min(int64(s.Workers), s.Deals.Len(), lookahead) {
		group.Go(func() error { return s.work(ctx, toSolve) })
	}
	group.Go(func() error { return reportInOrder(ctx, toReport, report) })
	return group.Wait()
}

func (s Survey) work(ctx context.Context, jobs <-chan job) error {
	for j := range jobs {
		if err := ctx.Err(); err != nil {
			return err
		}
		opening, err := freecell.Puzzle{}.Start(ctx, s.Setup(j.deal), 0)
		if err != nil {
			return err
		}
		result := Result{Deal: j.deal}
		if result.Solution, err = opening.State.Solve(ctx, s.Effort); err != nil {
			return err
		}
		if _, result.Notation, err = puzzle.Replay(opening.State, result.Moves); err != nil {
			return err
		}
		j.result <- result
	}
	return nil
}

func reportInOrder(ctx context.Context, jobs <-chan job, report func(Result) error) error {
	for j := range jobs {
		select {
		case result := <-j.result:
			if err := report(result); err != nil {
				return err
			}
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}
