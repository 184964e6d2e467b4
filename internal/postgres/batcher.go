package postgres

import (
	"context"
	"sync"
	"time"
)

// A batcher lets concurrent requests share a round trip to the database.
//
// The round trip and the commit cost more than a move's own work. So items that
// arrive while a batch is running wait, and go together in the next; only when it
// is over is each told how it went. That batch starts as soon as none is running,
// so under a light load nobody waits at all, or sooner if it is full. Starting
// it before then, or waiting for it to fill, both measured slower.
//
// Items cannot hurt each other. If Postgres refuses a batch, for one's bad data
// or for a lock that one would have to wait for, each is run alone.
type batcher[T any] struct {
	run      func(context.Context, []T) error
	disabled bool // every item is run alone

	mu      sync.Mutex
	waiting []batchItem[T]
	running int // batches
}

const (
	maxBatchSize = 32
	maxBatches   = 4
)

type batchItem[T any] struct {
	item     T
	deadline time.Time
	done     chan error
}

// do runs an item in the next batch.
func (b *batcher[T]) do(ctx context.Context, item T) error {
	deadline := time.Now().Add(statementTimeout)
	if !b.disabled {
		done := make(chan error, 1)
		b.mu.Lock()
		b.waiting = append(b.waiting, batchItem[T]{item, deadline, done})
		batch := b.nextBatch()
		b.mu.Unlock()
		if len(batch) == 1 {
			b.runOwn(batch)
		} else if batch != nil {
			go b.runBatches(batch)
		}
		// The batch writes to the item, so there is no leaving early. It has a time limit.
		if err := <-done; !rolledBack(err) {
			return classify(err)
		}
	}
	return b.doAlone(ctx, item, deadline)
}

// doAlone runs an item in a batch of its own, which can afford to wait for a lock.
func (b *batcher[T]) doAlone(ctx context.Context, item T, deadline time.Time) error {
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	return classify(untilUnlocked(ctx, func() error { return b.run(ctx, []T{item}) }))
}

// nextBatch returns a batch that should start now, or nil. The caller holds mu.
func (b *batcher[T]) nextBatch() []batchItem[T] {
	n := min(len(b.waiting), maxBatchSize)
	if n == 0 || b.running > 0 && n < maxBatchSize || b.running == maxBatches {
		return nil
	}
	b.running++
	batch := b.waiting[:n:n]
	b.waiting = b.waiting[n:]
	return batch
}

// afterBatch notes that a batch is over, and returns one that should start now, or nil.
func (b *batcher[T]) afterBatch() []batchItem[T] {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.running--
	return b.nextBatch()
}

// runOwn runs a batch that holds only the caller's item. A new goroutine for it would only cost time.
func (b *batcher[T]) runOwn(batch []batchItem[T]) {
	defer func() { // also after a panic, which the caller may survive
		if next := b.afterBatch(); next != nil {
			go b.runBatches(next)
		}
	}()
	b.runBatch(batch)
}

// runBatches runs a batch, and then the next for as long as one is ready.
func (b *batcher[T]) runBatches(batch []batchItem[T]) {
	for ; batch != nil; batch = b.afterBatch() {
		b.runBatch(batch)
	}
}

func (b *batcher[T]) runBatch(batch []batchItem[T]) {
	// The first has waited longest. A request that is cancelled must not stop the others.
	ctx, cancel := context.WithDeadline(context.Background(), batch[0].deadline)
	defer cancel()
	items := make([]T, len(batch))
	for i, waiter := range batch {
		items[i] = waiter.item
	}
	err := b.run(ctx, items)
	for _, waiter := range batch {
		waiter.done <- err
	}
}
