package solving

import (
	"context"
	"errors"
	"sync"
	"time"
)

// timeSlice is how long a job computes before it lets another have its processor.
const timeSlice = time.Millisecond

// processors has an item for each job that is computing past its first time slice.
//
// While all its threads compute, Go looks at the network only every 10 ms, and
// moves would wait behind solves. So jobs share one processor fewer than there are.
type processors chan struct{}

var errOutOfTime = errors.New("the job needs more time than it was given")

// compute runs a job, and passes the time that it computes to charge as it goes.
// After computing for limit, it stops the job and returns errOutOfTime.
func (p processors) compute(ctx context.Context, limit time.Duration, charge func(time.Duration), job func(context.Context) error) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	c := &slicedContext{Context: ctx, processors: p, left: limit, stop: stop, charge: charge, sliceBegan: time.Now()}
	defer c.finish()
	err := job(c)
	if err != nil && errors.Is(context.Cause(ctx), errOutOfTime) {
		return errOutOfTime
	}
	return err
}

// A slicedContext makes a job take turns. A search asks every so often whether
// its context has ended, and that call is where it waits for its next time slice.
// A job that is done within one slice never waits.
type slicedContext struct {
	context.Context
	processors processors
	stop       context.CancelCauseFunc
	charge     func(time.Duration)

	mu           sync.Mutex
	left         time.Duration
	sliceBegan   time.Time
	hasProcessor bool
	finished     bool
}

func (c *slicedContext) Err() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.finished && time.Since(c.sliceBegan) >= timeSlice {
		c.endSlice()
		c.beginSlice()
	}
	return c.Context.Err()
}

func (c *slicedContext) beginSlice() {
	if c.left <= 0 {
		c.stop(errOutOfTime)
	}
	select {
	case c.processors <- struct{}{}: // a channel serves its senders in order
		c.hasProcessor = true
	case <-c.Done():
	}
	c.sliceBegan = time.Now()
}

func (c *slicedContext) endSlice() {
	took := time.Since(c.sliceBegan)
	c.left -= took
	c.charge(took)
	if c.hasProcessor {
		<-c.processors
		c.hasProcessor = false
	}
}

func (c *slicedContext) finish() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.endSlice()
	c.finished = true
}
