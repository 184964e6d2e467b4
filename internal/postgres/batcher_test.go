package postgres

import (
	"context"
	"errors"
	"io"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/puzzled/puzzled/internal/testkit"
)

func TestABatchStartsWhenNoneIsRunningOrItIsFull(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		started, finish := make(chan int, 8), make(chan bool)
		b := batcher[int]{run: func(_ context.Context, items []int) error { started <- len(items); <-finish; return nil }}
		for i := range 1 + maxBatchSize + 3 {
			go func() { _ = b.do(t.Context(), i) }()
			synctest.Wait()
		}
		testkit.Same(t, "the batches running at once", len(started), 2)
		close(finish)
		testkit.Same(t, "their sizes", []int{<-started, <-started, <-started}, []int{1, maxBatchSize, 3})
	})
}

// A batch that may have committed is never repeated: that could make a move twice.
func TestAnItemIsRunAloneOnlyAfterASureRollback(t *testing.T) {
	for failure, repeats := range map[error]bool{
		&pgconn.PgError{SeverityUnlocalized: "ERROR", Code: "55P03"}: true,
		&pgconn.PgError{SeverityUnlocalized: "FATAL", Code: "57P01"}: false,
		io.ErrUnexpectedEOF:      false,
		context.DeadlineExceeded: false,
	} {
		var runs atomic.Int32
		b := batcher[int]{run: func(context.Context, []int) error {
			if runs.Add(1) == 1 {
				return failure
			}
			return nil
		}}
		if err := b.do(t.Context(), 0); (runs.Load() == 2) != repeats || errors.Is(err, errAway) == repeats {
			t.Errorf("after %v: there were %d runs, and the error is %v", failure, runs.Load(), err)
		}
	}
}

func TestBatchesGoOnAfterACallerHasSurvivedAPanic(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := batcher[int]{run: func(_ context.Context, items []int) error { return []error{nil}[items[0]] }}
		func() {
			defer func() { testkit.Same(t, "whether there was a panic", recover() != nil, true) }()
			_ = b.do(t.Context(), 1)
		}()
		testkit.Check(t, b.do(t.Context(), 0))
	})
}
