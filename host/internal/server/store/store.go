// Package store keeps workspaces, tokens, sessions and the audit log in SQLite or PostgreSQL, in SQL that both
// speak. Package connect opens one; the drivers live there so that programs without a store do not link them.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"
)

// The errors of a store. Any failure of the database itself is ErrUnavailable.
var (
	ErrUnavailable = errors.New("the store failed")
	ErrNotFound    = errors.New("not found")
	ErrExists      = errors.New("already exists")
	ErrOverQuota   = errors.New("over quota")
)

// Store is safe for concurrent use. Its methods take no context: a write must not be cut short because its
// caller has hung up, and each backend bounds its own waits.
type Store struct {
	backend  backend
	failures atomic.Int64
}

// backend is what differs between the two databases.
type backend interface {
	// direct runs statements that need no transaction.
	direct(func(*conn) error) error
	// transact returns once the work is durable. It may run the work again after a rollback.
	transact(work func(*conn) error) error
	// single is transact for work of one statement.
	single(work func(*conn) error) error
	// scrub clears deleted rows out of the database's files, as far as it can.
	scrub() error
	close() error
}

// Close waits for the writes that are under way.
func (s *Store) Close() error { return s.backend.close() }

// Failures counts the times that the database has failed.
func (s *Store) Failures() int64 { return s.failures.Load() }

// Ping reads from the database.
func (s *Store) Ping() error {
	_, err := s.Workspace(DefaultWorkspace)
	return err
}

func (s *Store) read(work func(*conn) error) error  { return s.classify(s.backend.direct(work)) }
func (s *Store) write(work func(*conn) error) error { return s.classify(s.backend.transact(work)) }

func (s *Store) classify(err error) error {
	if err == nil || errors.Is(err, ErrNotFound) || errors.Is(err, ErrExists) || errors.Is(err, ErrOverQuota) {
		return err
	}
	s.failures.Add(1)
	return fmt.Errorf("%w: %w", ErrUnavailable, err)
}

type querier interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// conn runs statements, in a transaction or not.
type conn struct {
	ctx context.Context
	on  querier
}

// exec returns the number of rows changed.
func (c *conn) exec(query string, args ...any) (int64, error) {
	result, err := c.on.ExecContext(c.ctx, query, storable(args)...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// must is exec for a statement that has to change a row.
func (c *conn) must(otherwise error, query string, args ...any) error {
	changed, err := c.exec(query, args...)
	if err == nil && changed == 0 {
		return otherwise
	}
	return err
}

// all reads each row into the fields of a new T.
func all[T any](c *conn, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := c.on.QueryContext(c.ctx, query, storable(args)...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	found := []T{}
	for rows.Next() {
		var row T
		if err := rows.Scan(fields(&row)...); err != nil {
			return nil, err
		}
		found = append(found, row)
	}
	return found, rows.Err()
}

func one[T any](c *conn, fields func(*T) []any, query string, args ...any) (row T, err error) {
	found, err := all(c, fields, query, args...)
	if err != nil {
		return row, err
	}
	if len(found) == 0 {
		return row, ErrNotFound
	}
	return found[0], nil
}

func list[T any](s *Store, fields func(*T) []any, query string, args ...any) (found []T, err error) {
	err = s.read(func(c *conn) error {
		found, err = all(c, fields, query, args...)
		return err
	})
	return found, err
}

func get[T any](s *Store, fields func(*T) []any, query string, args ...any) (row T, err error) {
	err = s.read(func(c *conn) error {
		row, err = one(c, fields, query, args...)
		return err
	})
	return row, err
}

func column[T any](value *T) []any { return []any{value} }

// storable writes times as Unix milliseconds, 0 for none, and keeps from text what PostgreSQL would refuse.
func storable(args []any) []any {
	converted := make([]any, len(args))
	for i, arg := range args {
		switch value := arg.(type) {
		case string:
			arg = strings.ReplaceAll(strings.ToValidUTF8(value, "\uFFFD"), "\x00", "\uFFFD")
		case time.Time:
			if arg = value.UnixMilli(); value.IsZero() {
				arg = int64(0)
			}
		}
		converted[i] = arg
	}
	return converted
}

// millis reads a time as storable wrote it.
type millis struct{ into *time.Time }

// Scan implements sql.Scanner.
func (m millis) Scan(value any) error {
	count, isInteger := value.(int64)
	if !isInteger {
		return fmt.Errorf("a time is stored as %T", value)
	}
	if count != 0 {
		*m.into = time.UnixMilli(count).UTC()
	}
	return nil
}
