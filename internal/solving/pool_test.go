package solving_test

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/refusal"
	"github.com/puzzled/puzzled/internal/solving"
)

func TestALaneRunsFewQueuesSomeAndRefusesTheRest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := solving.NewPool(2, prometheus.NewRegistry())
		ctx, cancel := context.WithCancel(t.Context())
		running, release, ended := make(chan bool, 8), make(chan bool), make(chan error, 8)
		for range 8 {
			go func() {
				ended <- pool.RunIn(ctx, puzzle.Shortest, func() error { running <- true; <-release; return nil })
			}()
		}
		synctest.Wait()
		if len(running) != 1 || len(ended) != 3 {
			t.Fatalf("%d run and %d have ended, want 1 and 3", len(running), len(ended))
		}
		for range 3 {
			if err := <-ended; refusal.CodeOf(err) != refusal.Unavailable {
				t.Errorf("overflow got %v", err)
			}
		}
		if err := pool.RunIn(ctx, puzzle.Fast, func() error { return nil }); err != nil {
			t.Errorf("another lane got %v", err)
		}

		cancel()
		for range 4 {
			if err := <-ended; !errors.Is(err, context.Canceled) {
				t.Errorf("a job that was cancelled while it waited got %v", err)
			}
		}
		close(release)
		if err := errors.Join(<-ended, pool.RunIn(t.Context(), puzzle.Shortest, func() error { return nil })); err != nil {
			t.Errorf("once the lane was free: %v", err)
		}
	})
}

func TestAMeterAddsUpRunningAndNotWaiting(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := solving.NewPool(1, prometheus.NewRegistry())
		ctx, meter := solving.Metered(t.Context())
		var jobs sync.WaitGroup
		for range 3 {
			jobs.Go(func() { _ = pool.RunIn(ctx, puzzle.Fast, func() error { time.Sleep(time.Second); return nil }) })
		}
		if jobs.Wait(); meter.Spent() != 3*time.Second {
			t.Errorf("three jobs of a second came to %v", meter.Spent())
		}
	})
}
