//go:build !postgres

package servertest

import (
	"database/sql"
	"path/filepath"
	"strings"
	"testing"
)

func newStore(t testing.TB) string { return "sqlite:" + filepath.Join(t.TempDir(), "twincheck.db") }

func stopStores() {}

func openDatabase(t testing.TB, store string) *sql.DB {
	db, err := sql.Open("sqlite", strings.TrimPrefix(store, "sqlite:")+"?_pragma=busy_timeout(5000)")
	must(t, err)
	t.Cleanup(func() { db.Close() })
	return db
}

// contents is every byte of the database's files, free pages and write-ahead log included.
func contents(t testing.TB, store string) answer {
	path := strings.TrimPrefix(store, "sqlite:")
	return answer{t: t, body: readFile(t, path) + readFile(t, path+"-wal")}
}
