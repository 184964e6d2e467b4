// Package solving bounds how much solving goes on at once, so that a flood of
// hard questions leaves processors and memory for moves.
package solving

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/refusal"
)

// Instant is the lane for work that is no search: laying out a board, and
// solving a puzzle that is exact.
const Instant puzzle.Effort = "instant"

// A Pool runs solves in one lane for each effort, so that an outlook never
// waits behind a search for the shortest solution, nor a new game behind either.
type Pool struct {
	lanes    map[puzzle.Effort]*lane
	duration *prometheus.HistogramVec
}

type lane struct {
	admitted chan struct{} // a token for each job that runs or waits
	running  chan struct{} // a token for each job that runs
	refused  prometheus.Counter
}

// NewPool returns a pool sized for the given number of processors, and
// registers its metrics.
func NewPool(processors int, metrics prometheus.Registerer) *Pool {
	factory := promauto.With(metrics)
	newLane := func(effort puzzle.Effort, workers, queuePerWorker int) *lane {
		labels := prometheus.Labels{"effort": string(effort)}
		l := &lane{
			admitted: make(chan struct{}, workers*(1+queuePerWorker)),
			running:  make(chan struct{}, workers),
			refused: factory.NewCounter(prometheus.CounterOpts{
				Name: "puzzled_solver_refused_total", Help: "Solves refused because their queue was full.", ConstLabels: labels,
			}),
		}
		factory.NewGaugeFunc(prometheus.GaugeOpts{
			Name: "puzzled_solver_running", Help: "Solves that are running.", ConstLabels: labels,
		}, func() float64 { return float64(len(l.running)) })
		factory.NewGaugeFunc(prometheus.GaugeOpts{
			Name: "puzzled_solver_waiting", Help: "Solves that wait for a worker.", ConstLabels: labels,
		}, func() float64 { return float64(max(0, len(l.admitted)-len(l.running))) })
		return l
	}
	// Each queue holds a few seconds of its lane's typical work.
	return &Pool{
		lanes: map[puzzle.Effort]*lane{
			Instant:         newLane(Instant, processors, 256),
			puzzle.Fast:     newLane(puzzle.Fast, processors, 256),
			puzzle.Short:    newLane(puzzle.Short, processors, 64),
			puzzle.Shortest: newLane(puzzle.Shortest, max(1, processors/2), 4),
		},
		duration: factory.NewHistogramVec(prometheus.HistogramOpts{
			Name:    "puzzled_solve_duration_seconds",
			Help:    "How long solves ran, not counting their wait.",
			Buckets: prometheus.ExponentialBuckets(0.0001, 4, 9),
		}, []string{"kind", "effort", "verdict"}),
	}
}

// Running returns how many jobs are running.
func (p *Pool) Running() (n int) {
	for _, l := range p.lanes {
		n += len(l.running)
	}
	return n
}

// Run implements game.Solvers.
func (p *Pool) Run(ctx context.Context, _ game.Task, job func(context.Context) error) error {
	return p.RunIn(ctx, Instant, func() error { return job(ctx) })
}

// RunIn calls job when the effort's lane has room. It refuses at once if the
// lane's queue is full.
func (p *Pool) RunIn(ctx context.Context, effort puzzle.Effort, job func() error) error {
	l := p.lanes[effort]
	select {
	case l.admitted <- struct{}{}:
		defer func() { <-l.admitted }()
	default:
		l.refused.Inc()
		return refusal.New(refusal.Unavailable, "Every solver for effort %q is busy. Try again shortly.", effort)
	}
	select {
	case l.running <- struct{}{}:
		defer func() { <-l.running }()
		defer charge(ctx, time.Now())
		return job()
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Solve implements game.Solvers.
func (p *Pool) Solve(ctx context.Context, kind string, state puzzle.State, effort puzzle.Effort) (puzzle.Solution, error) {
	lane := effort
	if state.Rules().Exact() {
		lane = Instant
	}
	var solution puzzle.Solution
	err := p.RunIn(ctx, lane, func() (err error) {
		began := time.Now()
		if solution, err = state.Solve(ctx, effort); err != nil {
			return err
		}
		p.duration.WithLabelValues(kind, string(lane), string(solution.Verdict)).Observe(time.Since(began).Seconds())
		return nil
	})
	return solution, err
}
