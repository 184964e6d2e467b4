package puzzletest

import (
	"context"
	"errors"
)

// StopsMidway checks that long work looks at its context as it goes, and gives up
// soon after that has ended.
func StopsMidway(t T, work func(context.Context) error) {
	t.Helper()
	ctx := &endingContext{Context: t.Context()}
	if err := work(ctx); !errors.Is(err, context.Canceled) || ctx.asked > 5 {
		t.Fatalf("got %v, having asked the context %d times", err, ctx.asked)
	}
}

// An endingContext has ended by the second time that it is asked.
type endingContext struct {
	context.Context
	asked int
}

func (c *endingContext) Err() error {
	if c.asked++; c.asked > 1 {
		return context.Canceled
	}
	return nil
}
