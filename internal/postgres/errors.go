package postgres

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/puzzled/puzzled/internal/refusal"
)

// The SQLSTATE codes that are told apart.
const (
	connectionFailure   = "08006"
	foreignKeyViolation = "23503"
	uniqueViolation     = "23505"
	readOnlyTransaction = "25006"
	deadlockDetected    = "40P01"
	diskFull            = "53100"
	tooManyConnections  = "53300"
	lockNotAvailable    = "55P03"
)

// passingFaults are the SQLSTATE classes and codes that say that the database
// cannot serve just now: a failed connection, a rollback, a lack of resources,
// a shutdown, a system error, a lock that is held, and a demotion to standby.
var passingFaults = []string{"08", "40", "53", "57", "58", lockNotAvailable, readOnlyTransaction}

func sqlState(err error) string {
	if e, ok := errors.AsType[*pgconn.PgError](err); ok {
		return e.Code
	}
	return ""
}

var errAway = refusal.New(refusal.Unavailable, "The database is not answering. Try again shortly. "+
	"A change may have been made, so repeat it with the same key, and a new game with the same id.")

// classify marks the errors that mean that the database is away. Those that
// remain are mistakes of our own, or the caller's hanging up.
func classify(err error) error {
	if err != nil && !errors.Is(err, context.Canceled) && isOutage(err) {
		return fmt.Errorf("%w (%w)", errAway, err)
	}
	return err
}

func isOutage(err error) bool {
	_, connecting := errors.AsType[*pgconn.ConnectError](err)
	_, network := errors.AsType[net.Error](err) // which a passed deadline is too
	cutOff := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, pgconn.ErrConnClosed)
	return connecting || network || cutOff || errors.Is(err, errNotReplicated) ||
		slices.ContainsFunc(passingFaults, func(fault string) bool { return strings.HasPrefix(sqlState(err), fault) })
}

// rolledBack reports whether Postgres itself refused a statement and kept the
// session, so that its transaction surely did not commit. After any other
// error it may have, and to repeat a write could be to make a move twice.
func rolledBack(err error) bool {
	e, ok := errors.AsType[*pgconn.PgError](err)
	return ok && e.SeverityUnlocalized == "ERROR"
}

func isLockConflict(err error) bool {
	state := sqlState(err)
	return state == lockNotAvailable || state == deadlockDetected
}

// isLostWorker reports whether the coordinator of Citus answered that it cannot reach a worker.
func isLostWorker(err error) bool { return sqlState(err) == connectionFailure && rolledBack(err) }
