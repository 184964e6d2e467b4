package postgres

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/puzzled/puzzled/internal/game"
)

// A commit can be read although no standby has it, if Postgres restarted or
// somebody cancelled the wait. But the log is replicated in order, so any later
// commit that succeeds proves all that was read before it. A weak lock on a row is
// the least that goes in the log, and it holds up no save.
const (
	lockGame    = `SELECT FROM games WHERE id = $1 AND revision = $2 FOR KEY SHARE`
	lockVersion = `SELECT FROM puzzled_migrations WHERE version_id = 1 FOR KEY SHARE`
)

// Confirm implements game.Store.
func (s *Store) Confirm(ctx context.Context, id game.ID, revision int64) error {
	return s.writeAtRevision(ctx, lockGame, id, revision)
}

// confirm is Confirm for what has been read of players and their tokens.
func (s *Store) confirm(ctx context.Context) error {
	_, err := s.write(ctx, quick, lockVersion)
	return err
}

// ping makes one commit for all who ask at once.
func (s *Store) ping(ctx context.Context) error {
	return s.probe(ctx, "commit", func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, lockVersion)
		return errors.Join(err, cancelledWait(conn))
	})
}

// probe runs a transaction once for all who ask under its name meanwhile. The
// transaction must change nothing, because unlike a write it can be cancelled.
func (s *Store) probe(ctx context.Context, name string, tx transaction) error {
	return share(ctx, &s.pings, name, func(ctx context.Context) error {
		ctx, cancel := context.WithTimeout(ctx, statementTimeout)
		defer cancel()
		for {
			conn, err := s.pool.acquire(ctx)
			if err != nil {
				return err
			}
			err = s.pool.release(ctx, conn, tx(ctx, conn.Conn()))
			if !errors.Is(err, errReconnected) {
				return err
			}
		}
	})
}

var errNotReplicated = errors.New("the wait for a synchronous standby was cancelled")

const cancelledWaitKey = "cancelled wait"

// noteCancelledWait marks a connection whose commit is about to be reported as a
// success, with no more than a warning that it was not replicated.
func noteCancelledWait(conn *pgconn.PgConn, notice *pgconn.Notice) {
	if notice.Routine == "SyncRepWaitForLSN" {
		conn.CustomData()[cancelledWaitKey] = errNotReplicated
	}
}

// cancelledWait returns the mark of noteCancelledWait, if there is one, and clears it.
func cancelledWait(conn *pgx.Conn) error {
	marks := conn.PgConn().CustomData()
	err, _ := marks[cancelledWaitKey].(error)
	delete(marks, cancelledWaitKey)
	return err
}
