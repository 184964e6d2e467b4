// Package localdb runs a private Postgres, so that the server and its tests
// need no set-up.
//
// The database lives in one folder and listens only on a Unix socket there,
// which no other user can reach:
//
//	lock                    held by the one server that uses the folder
//	postgres/.s.PGSQL.5432  the socket
//	postgres/data/          the cluster, which this package never deletes
//
// It runs installed binaries where there are any, and a pinned download where
// there are none. It needs a Unix system: elsewhere [Start] says so.
package localdb

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
)

// ErrInUse is the cause of a failure to start on another server's folder.
var ErrInUse = errors.New("another puzzled is using this data folder")

// Options says where and how to run the database.
type Options struct {
	// Dir is the data folder, which is created if need be. Empty means [DefaultDir].
	Dir string
	// Log receives notices and Postgres's own output. Nil discards them.
	Log *slog.Logger
	// Settings are Postgres parameters, such as max_connections, that
	// override the defaults.
	Settings map[string]string

	// Tests replace the places where binaries come from.
	binDirs          []string
	mirror, cacheDir string
}

// DefaultDir returns the folder where this user's games are kept:
// $XDG_DATA_HOME/puzzled if that variable is set, and otherwise the system's
// usual place for an application's data.
func DefaultDir() (string, error) {
	if base := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(base) {
		return filepath.Join(base, "puzzled"), nil
	}
	if os.Geteuid() == 0 && runtime.GOOS != "linux" {
		// Only Linux can let Postgres into a folder under root's home.
		return "/var/db/puzzled", nil
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", fmt.Errorf("there is no home folder to keep games in (%w): name a folder with --data-dir", err)
	}
	if runtime.GOOS == "darwin" {
		return filepath.Join(home, "Library", "Application Support", "puzzled"), nil
	}
	return filepath.Join(home, ".local", "share", "puzzled"), nil
}
