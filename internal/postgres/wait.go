package postgres

import (
	"context"
	"time"

	"golang.org/x/sync/singleflight"
)

// untilUnlocked repeats a transaction for as long as it gives way to another's lock.
func untilUnlocked(ctx context.Context, attempt func() error) error {
	for {
		if err := attempt(); !isLockConflict(err) || ctx.Err() != nil {
			return err
		}
	}
}

// pause waits, and reports whether ctx outlasted the wait.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

// share runs a job once for all who ask under the same key meanwhile. Each waits
// until its own ctx ends, but the job goes on.
func share(ctx context.Context, jobs *singleflight.Group, key string, job func(context.Context) error) error {
	select {
	case result := <-jobs.DoChan(key, func() (any, error) { return nil, job(context.WithoutCancel(ctx)) }):
		return result.Err
	case <-ctx.Done():
		return ctx.Err()
	}
}
