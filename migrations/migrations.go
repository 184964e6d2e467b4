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
// statement, such as CREATE INDEX CONCURRENTLY IF NOT EXISTS or a DO block that
// commits as it goes, is then run by itself, and must be safe to run again.
package migrations

import (
	"embed"
	"io/fs"
	"regexp"
	"strings"
)

//go:embed *.sql
var files embed.FS

// A Migration is one file. Its version is its place among them, from 1.
type Migration struct {
	Name          string
	Steps         [][]string // each a list of statements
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
	m := Migration{Name: name, InTransaction: !strings.Contains(text, "\n-- +no transaction\n")}
	for step := range strings.SplitSeq(text, "\n-- +step\n") {
		m.Steps = append(m.Steps, statements(step))
	}
	return m
}

var (
	comment = regexp.MustCompile(`--.*`)
	// token matches a semicolon, a comment, a string, or the start of a string such as $$…$$.
	token = regexp.MustCompile(`;|--.*|'[^']*'|\$[a-z]*\$`)
)

// statements splits SQL at its semicolons. Citus hands a command on to its
// workers as it came, so several in one text would each be run many times.
func statements(sql string) (list []string) {
	for end := 0; ; {
		at := token.FindStringIndex(sql[end:])
		if at == nil {
			if strings.TrimSpace(comment.ReplaceAllString(sql, "")) != "" {
				return append(list, sql)
			}
			return list
		}
		found := sql[end+at[0] : end+at[1]]
		switch end += at[1]; found[0] {
		case '$':
			end += strings.Index(sql[end:], found) + len(found)
		case ';':
			list, sql, end = append(list, sql[:end]), sql[end:], 0
		}
	}
}
