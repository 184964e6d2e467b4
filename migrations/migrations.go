// Package migrations holds the database's schema as plain SQL, applied forward
// only and in order. A migration that has been released is never edited.
//
// Older servers keep running while a migration is applied, and afterwards. So it
// keeps all that they use, and holds no lock for long.
//
// The line "-- +step" divides a file into steps. Under Citus, new tables are
// distributed after each step, so a table's foreign keys go in a later one.
//
// A file is one transaction, unless it has the line "-- +no transaction". Each
// step is then one statement, such as CREATE INDEX CONCURRENTLY IF NOT EXISTS or
// a DO block that commits as it goes, and must be safe to run again.
package migrations

import (
	"embed"
	"io/fs"
	"strings"
)

//go:embed *.sql
var files embed.FS

// A Migration is one file. Its version is its place among them, from 1.
type Migration struct {
	Name          string
	Steps         []string
	InTransaction bool
}

// All returns the migrations in order.
func All() []Migration {
	names, _ := fs.Glob(files, "*.sql") // what is embedded cannot fail to be read
	all := make([]Migration, len(names))
	for i, name := range names {
		text, _ := files.ReadFile(name)
		all[i] = Parse(name, string(text))
	}
	return all
}

// Parse reads the text of a migration.
func Parse(name, text string) Migration {
	text = "\n" + strings.ReplaceAll(text, "\r\n", "\n")
	return Migration{name, strings.Split(text, "\n-- +step\n"), !strings.Contains(text, "\n-- +no transaction\n")}
}
