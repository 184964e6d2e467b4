package postgres

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/refusal"
)

// inUseFor is how long after the last request the background jobs go on. After
// that they leave the database alone, so a host that suspends an idle one can do so.
const inUseFor = 30 * time.Second

// A useMeter knows when a request last needed the database.
type useMeter struct{ last atomic.Pointer[time.Time] }

func (m *useMeter) note() { m.last.Store(new(time.Now())) }

// InUse implements player.Store.
func (s *Store) InUse() bool { return time.Since(*s.use.last.Load()) < inUseFor }

const (
	// refusalsInARow is how many saves Postgres must refuse before more than chance is suspected.
	refusalsInARow = 3
	// fullDiskHoldsFor lets a server that is sent no requests become ready again, and try another save.
	fullDiskHoldsFor = 15 * time.Second
	// trialHoldsFor keeps a flood of probes from filling the tables with rows that were rolled back.
	trialHoldsFor = 5 * time.Second
	// shardsTried makes it all but certain that a trial finds the one of two workers that is left.
	shardsTried = 32
)

var errSavesFail = refusal.New(refusal.Unavailable, "The database answers, but it refuses to save games. The server's log has the cause.")

// Ping reports whether the database can commit a write, and can save a game.
//
// A request's failure may be the fault of its own game or client. So a trial with a game that
// belongs to nobody decides, and that needs no requests to see that saves work again.
func (s *Store) Ping(ctx context.Context) error {
	if err := s.ping(ctx); err != nil {
		return classify(err)
	}
	known, err := s.saving.verdict()
	if !known {
		err = s.probe(ctx, "trial", func(ctx context.Context, conn *pgx.Conn) error {
			err := s.tryShards(ctx, conn)
			s.saving.noteTrial(err)
			return err
		})
	}
	if err != nil && !errors.Is(err, context.Canceled) {
		return fmt.Errorf("%w (%w)", errSavesFail, err)
	}
	return err
}

// tryShards tries to save games until one is on a worker that Citus can reach.
// While any worker is left, its games can still be played.
func (s *Store) tryShards(ctx context.Context, conn *pgx.Conn) (err error) {
	for range shardsTried {
		if err = untilUnlocked(ctx, func() error { return s.trySave(ctx, conn) }); !isLostWorker(err) {
			break
		}
	}
	return err
}

// trySave makes a game, saves it with a row for each of its tables, and rolls all that back.
func (s *Store) trySave(ctx context.Context, conn *pgx.Conn) error {
	now := time.Now()
	r := &game.Record{ID: game.NewID(rand.Read), Setup: []byte(`{}`), CreatedAt: now, UpdatedAt: now}
	w := newSave(&game.Update{
		Record: r, Moves: []game.Move{{Move: []byte(`{}`)}}, Plan: &game.Plan{}, BestLine: "trial",
		Receipt: &game.Receipt{KeyHash: r.ID[:], RequestHash: r.ID[:]},
	})
	var batch pgx.Batch
	batch.Queue(insertGameRow, append(allColumns(r).values(), nil)...) // with no puzzle
	if s.sharded {
		// Only outside a transaction does Citus run the function on a worker, as it does for a real save.
		// This call changes nothing, because it looks up a token that nobody has.
		refused := *w
		refused.TokenHash = r.ID[:]
		if _, err := conn.Exec(ctx, saveOne.call, shardArguments(&refused)...); err != nil {
			return err
		}
		batch.Queue(saveOne.call, shardArguments(w)...)
	} else {
		batch.Queue(saveBatch.call, batchArguments([]*save{w})...)
	}
	tx, err := conn.BeginTx(ctx, withWriteSettings)
	if err != nil {
		return err
	}
	err = tx.SendBatch(ctx, &batch).Close()
	if err != nil && !isLockConflict(err) && !isLostWorker(err) {
		return err // a session that is left in a transaction is closed, and a new one may work
	}
	return errors.Join(err, tx.Rollback(ctx))
}

// A saveMonitor remembers how the latest saves went, and the latest trial.
type saveMonitor struct {
	mu       sync.Mutex
	refusals int // in a row
	last     error
	lastAt   time.Time

	trial   error
	triedAt time.Time
}

// note takes in the outcome of a batch of saves. It reports whether Postgres has
// just begun to refuse them all, as when its libraries are replaced under it.
func (m *saveMonitor) note(err error) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	if (err == nil) != (m.trial == nil) {
		m.triedAt = time.Time{} // the trial may be out of date
	}
	// One game's data or lock says nothing of the others, and the pool replaces a lost or read-only session by itself.
	state := sqlState(err)
	ownFault := strings.HasPrefix(state, "22") || strings.HasPrefix(state, "23") || isLockConflict(err)
	switch {
	case err == nil:
		m.refusals = 0
	case rolledBack(err) && !ownFault && state != readOnlyTransaction:
		m.refusals++
		m.last, m.lastAt = err, time.Now()
		return m.refusals == refusalsInARow
	}
	return false
}

func (m *saveMonitor) noteTrial(err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.trial, m.triedAt = err, time.Now()
}

// verdict returns why saves fail, or nil, if that is known without a new trial.
func (m *saveMonitor) verdict() (known bool, err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	// A trial can miss a full disk, because it uses the room that the last one left.
	if m.refusals >= refusalsInARow && sqlState(m.last) == diskFull && time.Since(m.lastAt) < fullDiskHoldsFor {
		return true, m.last
	}
	return time.Since(m.triedAt) < trialHoldsFor, m.trial
}
