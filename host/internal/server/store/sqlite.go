package store

import (
	"context"
	"database/sql"
	"errors"
	"sync"
)

// mostInGroup bounds the writes that share one commit.
const mostInGroup = 256

// sqlite sends every write to one connection, where all that are waiting share a commit and its fsync.
type sqlite struct {
	db     *sql.DB
	reader conn
	// writing is held for as long as the writer is in use.
	writing    sync.Mutex
	writer     conn
	connection *sql.Conn

	// open is held, for reading, by whoever sends to queue.
	open    sync.RWMutex
	closed  bool
	queue   chan pendingWrite
	drained chan struct{}
}

type pendingWrite struct {
	work func(*conn) error
	done chan error
}

// OnSQLite returns a store on a migrated database in WAL mode, which it will close.
func OnSQLite(db *sql.DB) (*Store, error) {
	const connections = 5
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	ctx := context.Background()
	connection, err := db.Conn(ctx)
	if err != nil {
		return nil, err
	}
	s := &sqlite{
		db: db, reader: conn{ctx, &prepared{on: db}}, writer: conn{ctx, &prepared{on: connection}}, connection: connection,
		queue: make(chan pendingWrite, mostInGroup), drained: make(chan struct{}),
	}
	go s.commitGroups()
	return &Store{backend: s}, nil
}

func (s *sqlite) direct(work func(*conn) error) error { return work(&s.reader) }
func (s *sqlite) single(work func(*conn) error) error { return s.transact(work) }

func (s *sqlite) transact(work func(*conn) error) error {
	s.open.RLock()
	defer s.open.RUnlock()
	if s.closed {
		return sql.ErrConnDone
	}
	done := make(chan error, 1)
	s.queue <- pendingWrite{work, done}
	return <-done
}

func (s *sqlite) commitGroups() {
	defer close(s.drained)
	for first := range s.queue {
		group := []pendingWrite{first}
		for len(s.queue) > 0 && len(group) < mostInGroup {
			group = append(group, <-s.queue)
		}
		s.writing.Lock()
		s.commit(group)
		s.writing.Unlock()
	}
}

// commit answers each write of a group. One that fails takes no other with it: each is then tried alone.
func (s *sqlite) commit(group []pendingWrite) {
	_, err := s.writer.exec("BEGIN IMMEDIATE")
	began := err == nil
	for i := 0; i < len(group) && err == nil; i++ {
		err = group[i].work(&s.writer)
	}
	// A failed COMMIT may still have reached the disk, so its writes are never tried again.
	retry := began && err != nil && len(group) > 1
	if err == nil {
		_, err = s.writer.exec("COMMIT")
	}
	if err != nil {
		_, _ = s.writer.exec("ROLLBACK") // After some errors, SQLite has rolled back already.
	}
	for i, write := range group {
		if retry {
			s.commit(group[i : i+1])
		} else {
			write.done <- err
		}
	}
}

// scrub empties the write-ahead log, which holds old copies of the pages that secure_delete has zeroed.
func (s *sqlite) scrub() error {
	s.writing.Lock()
	defer s.writing.Unlock()
	busy, err := one(&s.writer, func(busy *int) []any { return []any{busy, new(int), new(int)} }, "PRAGMA wal_checkpoint(TRUNCATE)")
	if err == nil && busy != 0 {
		return errors.New("a reader kept the write-ahead log from being emptied")
	}
	return err
}

func (s *sqlite) close() error {
	s.open.Lock()
	defer s.open.Unlock()
	if s.closed {
		return nil
	}
	s.closed = true
	close(s.queue)
	<-s.drained
	s.writer.on.(*prepared).close()
	return errors.Join(s.connection.Close(), s.db.Close())
}

// prepared parses each statement once.
type prepared struct {
	on interface {
		PrepareContext(context.Context, string) (*sql.Stmt, error)
	}
	statements sync.Map
}

func (p *prepared) statement(ctx context.Context, query string) (*sql.Stmt, error) {
	if known, found := p.statements.Load(query); found {
		return known.(*sql.Stmt), nil
	}
	statement, err := p.on.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	if known, raced := p.statements.LoadOrStore(query, statement); raced {
		return known.(*sql.Stmt), statement.Close()
	}
	return statement, nil
}

func (p *prepared) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	statement, err := p.statement(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.ExecContext(ctx, args...)
}

func (p *prepared) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	statement, err := p.statement(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.QueryContext(ctx, args...)
}

func (p *prepared) close() {
	for _, statement := range p.statements.Range {
		_ = statement.(*sql.Stmt).Close() // The connection is closed next.
	}
}
