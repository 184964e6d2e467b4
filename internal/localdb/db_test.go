//go:build unix

package localdb

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/puzzled/puzzled/internal/testkit"
)

func TestDataOutlivesAStop(t *testing.T) {
	t.Parallel()
	opts := Options{Dir: filepath.Join(openDir(t), "new", "folder")}
	db := start(t, opts)
	for setting, want := range map[string]string{
		"listen_addresses":   "",
		"server_encoding":    "UTF8",
		"fsync":              "on",
		"synchronous_commit": "on",
	} {
		if got := testkit.Must(query(t.Context(), db.URL(), "SHOW "+setting))(t); got != want {
			t.Errorf("%s = %q, want %q", setting, got, want)
		}
	}
	for _, path := range []string{db.folder.home, db.folder.path(socketName)} {
		if mode := testkit.Must(os.Stat(path))(t).Mode().Perm(); mode != 0o700 {
			t.Errorf("%s has mode %o, want 700", path, mode)
		}
	}
	writeNote(t, db.URL())

	if _, err := Start(t.Context(), opts); !errors.Is(err, ErrInUse) {
		t.Errorf("a second start gave %v, want ErrInUse", err)
	}
	checkNote(t, db.URL())

	testkit.Check(t, db.Stop())
	if _, err := query(t.Context(), db.URL(), "SELECT 1"); err == nil {
		t.Error("Postgres answers after Stop")
	}
	checkNote(t, start(t, opts).URL())
}

func TestAwkwardPaths(t *testing.T) {
	t.Parallel()
	for name, path := range map[string]string{
		"spaces and signs": `my games + 100% 'é' "q" $x`,
		"long with commas": strings.Repeat("a long, long name/", 12),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// As root, the closed directory stands for root's home.
			closed := openDir(t)
			testkit.Check(t, os.Chmod(closed, 0o700))
			opts := quick(filepath.Join(closed, path))
			if os.Geteuid() == 0 && runtime.GOOS != "linux" {
				refused(t, opts, "closed to other users")
				return
			}
			db := start(t, opts)
			writeNote(t, db.URL())
			psql := exec.Command(filepath.Join(db.BinDir(), "psql"), "-XAtc", "SELECT note FROM notes", db.URL())
			if out, err := psql.CombinedOutput(); err != nil || string(out) != note+"\n" {
				t.Errorf("psql printed %q, %v", out, err)
			}
			testkit.Check(t, db.Stop())
			if _, err := os.Lstat(filepath.Dir(db.host)); db.host != db.folder.home && !errors.Is(err, fs.ErrNotExist) {
				t.Errorf("the shortcut %s is still there: %v", db.host, err)
			}
			if mode := testkit.Must(os.Stat(closed))(t).Mode().Perm(); mode != 0o700 {
				t.Errorf("the closed directory now has mode %o", mode)
			}
		})
	}
}

func TestStrangeDataIsLeftAlone(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, file, text string
		phrases          []string
	}{
		{"older version", "postgres/data/PG_VERSION", "9.1\n", []string{"written by Postgres 9.1", "pg_dump"}},
		{"newer version", "postgres/data/PG_VERSION", "99\n", []string{"written by Postgres 99", "postgresql-99"}},
		{"no version", "postgres/data/base/1", "rows", []string{"no Postgres version"}},
		{"someone's cluster", "PG_VERSION", "15\n", []string{"DATABASE_URL"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			dir := emptyFolder(t).dir
			writeFile(t, filepath.Join(dir, c.file), c.text)
			// The second refusal shows that the first freed the folder.
			refused(t, quick(dir), c.phrases...)
			refused(t, quick(dir), c.phrases...)
			if got := testkit.Must(os.ReadFile(filepath.Join(dir, c.file)))(t); string(got) != c.text {
				t.Errorf("%s now holds %q", c.file, got)
			}
		})
	}
}

func TestAFileIsNoFolder(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "file")
	writeFile(t, path, "")
	refused(t, quick(path), "not a directory", "--data-dir")
}

func TestPostgresSaysWhyItWillNotStart(t *testing.T) {
	t.Parallel()
	opts := quick(openDir(t))
	opts.Settings["no_such_setting"] = "1"
	refused(t, opts, `unrecognized configuration parameter "no_such_setting"`)
}

func TestDefaultDir(t *testing.T) {
	t.Setenv("HOME", "/home/player")
	t.Setenv("XDG_DATA_HOME", "/data")
	if got := testkit.Must(DefaultDir())(t); got != "/data/puzzled" {
		t.Errorf("with XDG_DATA_HOME, DefaultDir() = %q", got)
	}
	t.Setenv("XDG_DATA_HOME", "relative")
	want := "/home/player/.local/share/puzzled"
	switch {
	case runtime.GOOS != "linux" && os.Geteuid() == 0:
		want = "/var/db/puzzled"
	case runtime.GOOS == "darwin":
		want = "/home/player/Library/Application Support/puzzled"
	}
	if got := testkit.Must(DefaultDir())(t); got != want {
		t.Errorf("DefaultDir() = %q, want %q", got, want)
	}
}
