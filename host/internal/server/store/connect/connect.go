// Package connect opens the store that a URL names, and migrates it.
package connect

import (
	"cmp"
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
	_ "modernc.org/sqlite" // The driver.

	"github.com/twincheck/twincheck/host/internal/server/store"
)

// migrations are never edited once released: a change is a new file in both folders.
//
//go:embed sqlite/*.sql postgres/*.sql
var migrations embed.FS

// Open takes sqlite:PATH or postgres://…. Its errors never hold a password.
func Open(ctx context.Context, address string) (*store.Store, error) {
	switch scheme, rest, _ := strings.Cut(address, ":"); {
	case scheme == "sqlite" && strings.Trim(rest, "/") != "":
		return openSQLite(ctx, strings.TrimPrefix(rest, "//"))
	case scheme == "postgres" || scheme == "postgresql":
		return openPostgres(ctx, address)
	default:
		return nil, errors.New("want sqlite:PATH or postgres://USER@HOST/DATABASE")
	}
}

func openSQLite(ctx context.Context, path string) (*store.Store, error) {
	if path == ":memory:" {
		return nil, errors.New("want a file's path; with no store at all, sessions stay in memory")
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	// SQLite would make the file readable by everyone. Its -wal and -shm files take this one's mode.
	if file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600); err == nil {
		_ = file.Close() // Nothing was written.
	} else if !errors.Is(err, fs.ErrExist) {
		return nil, err
	}
	pragmas := url.Values{"_pragma": {"busy_timeout(5000)", "journal_mode(WAL)", "synchronous(FULL)", "foreign_keys(ON)", "secure_delete(ON)"}}
	db, err := sql.Open("sqlite", "file:"+(&url.URL{Path: filepath.ToSlash(filepath.Clean(path))}).EscapedPath()+"?"+pragmas.Encode())
	if err == nil {
		err = migrate(ctx, db, goose.DialectSQLite3, "sqlite")
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return store.OnSQLite(db)
}

func openPostgres(ctx context.Context, address string) (*store.Store, error) {
	config, err := pgx.ParseConfig(address)
	if err != nil {
		return nil, errors.New("the URL is not like postgres://USER:PASSWORD@HOST:5432/DATABASE?sslmode=verify-full")
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, 5*time.Second)
	// Replicas that start together take turns to migrate.
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
	if err != nil {
		return nil, err
	}
	db := stdlib.OpenDB(*config)
	if err := migrate(ctx, db, goose.DialectPostgres, "postgres", goose.WithSessionLocker(locker)); err != nil {
		return nil, err
	}
	return store.OnPostgres(db), nil
}

// migrate closes the database if it fails.
func migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect, folder string, options ...goose.ProviderOption) (err error) {
	defer func() {
		if err != nil {
			_ = db.Close() // The first error is the one that matters.
		}
	}()
	files, err := fs.Sub(migrations, folder)
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db, files, append(options, goose.WithDisableGlobalRegistry(true), goose.WithTableName("twincheck_migrations"))...)
	if err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return err
	}
	current, known, err := provider.GetVersions(ctx)
	if err == nil && current > known {
		return fmt.Errorf("the store's schema is version %d and this build knows up to %d; upgrade twincheck", current, known)
	}
	return err
}
