package store

import (
	"context"
	"database/sql"
	"time"
)

// How long PostgreSQL may take before a request is refused. Deleting a workspace is one transaction.
const (
	statementTimeout   = 10 * time.Second
	transactionTimeout = time.Minute
)

// postgres leaves group commit to the database, and every race to its unique keys and row locks.
type postgres struct{ db *sql.DB }

// OnPostgres returns a store on a migrated database, which it will close.
func OnPostgres(db *sql.DB) *Store {
	const connections = 16
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return &Store{backend: postgres{db}}
}

func (p postgres) direct(work func(*conn) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), statementTimeout)
	defer cancel()
	return work(&conn{ctx, p.db})
}

func (p postgres) single(work func(*conn) error) error { return p.direct(work) }

func (p postgres) transact(work func(*conn) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), transactionTimeout)
	defer cancel()
	tx, err := p.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	if err := work(&conn{ctx, tx}); err != nil {
		_ = tx.Rollback() // The first error is the one that matters.
		return err
	}
	return tx.Commit()
}

// scrub is autovacuum's work.
func (postgres) scrub() error { return nil }

func (p postgres) close() error { return p.db.Close() }
