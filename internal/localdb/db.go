//go:build unix

package localdb

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/puzzled/puzzled/internal/localdb/child"
)

// A DB is a running private Postgres.
type DB struct {
	log      *slog.Logger
	settings map[string]string
	folder   *folder
	bin      binaries
	host     string

	stop func() error
}

// Start starts the Postgres in opts.Dir, creating it if there is none, and
// returns once it accepts connections. The context bounds only the start: the
// database then runs, and is restarted if it dies, until [DB.Stop].
func Start(ctx context.Context, opts Options) (_ *DB, err error) {
	if opts.Log == nil {
		opts.Log = slog.New(slog.DiscardHandler)
	}
	if opts.Dir == "" {
		if opts.Dir, err = DefaultDir(); err != nil {
			return nil, err
		}
	}
	db := &DB{log: opts.Log, settings: opts.Settings}
	defer func() {
		if err != nil {
			err = fmt.Errorf("start the private Postgres in %s: %w", opts.Dir, errors.Join(err, db.release()))
		}
	}()

	if db.folder, err = openFolder(opts.Dir); err != nil {
		return nil, err
	}
	if err := db.folder.stopOrphan(ctx, db.log); err != nil {
		return nil, err
	}
	major, err := db.folder.major()
	if err != nil {
		return nil, err
	}
	if db.bin, err = findBinaries(ctx, opts, major, db.folder.account); err != nil {
		return nil, err
	}
	if major == "" {
		if err := db.createCluster(ctx); err != nil {
			return nil, err
		}
	}
	if db.host, err = db.folder.socketHost(); err != nil {
		return nil, err
	}
	postgres, err := db.launch(ctx)
	if err != nil {
		return nil, err
	}

	running, cancel := context.WithCancel(context.WithoutCancel(ctx))
	stopped := make(chan error)
	go func() { stopped <- db.supervise(running, postgres) }()
	db.stop = sync.OnceValue(func() error {
		cancel()
		return errors.Join(<-stopped, db.release())
	})
	return db, nil
}

// URL returns the database's address, in a form that pgx and psql both read.
func (db *DB) URL() string {
	// Every parameter is spelt out so that no PG variable can change it.
	query := url.Values{"host": {db.host}, "port": {port}, "user": {role}, "sslmode": {"disable"}}
	// To libpq a plus is not a space.
	return "postgres:///" + database + "?" + strings.ReplaceAll(query.Encode(), "+", "%20")
}

// BinDir returns the folder of the binaries in use, where psql, pg_dump and
// pgbench of the same version are too.
func (db *DB) BinDir() string { return db.bin.dir }

// PID returns the process id of Postgres, which changes if it is restarted.
func (db *DB) PID() int { return db.folder.readPIDFile().pid }

// Stop shuts Postgres down, ending any connection that is still open, and frees
// the folder. Calling it again returns the same result.
func (db *DB) Stop() error { return db.stop() }

// supervise keeps Postgres running until ctx ends, and then shuts it down.
func (db *DB) supervise(ctx context.Context, postgres *child.Process) error {
	for postgres != nil {
		select {
		case <-ctx.Done():
			return shutDown(postgres)
		case <-postgres.Done():
			db.log.WarnContext(ctx, "the private Postgres stopped; restarting it", "cause", postgres.Wait())
			postgres = db.relaunch(ctx)
		}
	}
	return nil
}

// relaunch tries until Postgres is back, since a full disk and its like pass.
// It returns nil if ctx ends first.
func (db *DB) relaunch(ctx context.Context) *child.Process {
	for delay := 100 * time.Millisecond; sleep(ctx, delay) == nil; delay = min(2*delay, 10*time.Second) {
		postgres, err := db.launch(ctx)
		if err == nil {
			db.log.InfoContext(ctx, "the private Postgres is back")
			return postgres
		}
		if ctx.Err() == nil {
			db.log.ErrorContext(ctx, "the private Postgres did not restart", "error", err)
		}
	}
	return nil
}

func (db *DB) release() error {
	var err error
	if db.bin.release != nil {
		err = db.bin.release()
	}
	if db.folder != nil {
		err = errors.Join(err, db.folder.close())
	}
	return err
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(d):
		return nil
	}
}
