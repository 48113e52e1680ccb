package session

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/sdk/policy"
)

// Log holds a session's records, numbered from 1. Any number of copies of a session may share one.
type Log interface {
	// Append returns once the record is durable. It reports false if the number is taken or the log is gone.
	Append(sequence int, record Record) (bool, error)
	// Read returns the records after the given one, in order.
	Read(after int) ([][]byte, error)
}

// Record is one change to a session, with secrets masked.
type Record struct {
	Data []byte
	// Closes says that the change ended the session.
	Closes bool
	// Sensitive names the kinds of real-looking data that came with the change.
	Sensitive []string
}

// ErrUnavailable means that a change could not be stored, and so must not be acknowledged.
var ErrUnavailable = errors.New("the store is unavailable; try again")

// mostRaces bounds the attempts at one change while other copies keep winning.
const mostRaces = 64

// stored ties a session to its log.
type stored struct {
	log      Log
	maxBytes int64
	position
	// stale means that the world holds steps that the log may lack.
	stale bool
	// base is a history that the log is known to hold, from which a reload can start.
	base   *history
	baseAt position

	// amended are the earlier ledger entries that the change being made amends, as they were.
	amended []policy.Call
}

// position is how much of the log a copy has applied.
type position struct {
	sequence int
	bytes    int64
	// progress is the encoding of the progress that the log ends with.
	progress []byte
}

func (d *stored) amend(entry policy.Call) {
	if d != nil {
		d.amended = append(d.amended, entry)
	}
}

func (d *stored) full() error {
	if d != nil && d.maxBytes > 0 && d.bytes >= d.maxBytes {
		return fmt.Errorf("the session went past the limit of %d stored bytes (--max-session-size)", d.maxBytes)
	}
	return nil
}

// Attach makes every later change to a new session go to a log, and returns the record that the log must start
// with. A maxBytes of 0 is no limit.
func (s *Session) Attach(log Log, maxBytes int64) (Record, error) {
	s.stored = &stored{log: log, maxBytes: maxBytes}
	record, next, err := s.encodeSince(history{}, time.Time{})
	s.stored.position = next
	return record, err
}

// Restore rebuilds a session from its log. It applies rows, and runs no seeder or handler.
func Restore(scenario *scenarios.Scenario, options Options, log Log, maxBytes int64) (*Session, error) {
	s := &Session{scenario: scenario, options: options, stored: &stored{log: log, maxBytes: maxBytes}}
	return s, s.catchUp()
}

// Sync brings a stored session up to the given record of its log.
func (s *Session) Sync(head int) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stored.stale || s.stored.sequence < head {
		return s.catchUp()
	}
	return nil
}

func (s *Session) changeStored(change func() error) error {
	d, lostAt := s.stored, -1
	for race := range mostRaces {
		if d.stale {
			if err := s.catchUp(); err != nil {
				return err
			}
		}
		if s.closed || d.sequence == lostAt { // An append failed, yet the log has not grown: it was deleted.
			return s.whyClosed()
		}
		if won, err := s.attempt(change); won || err != nil {
			return err
		}
		lostAt = d.sequence
		time.Sleep(rand.N(time.Duration(race+1) * 200 * time.Microsecond))
	}
	return fmt.Errorf("%w: lost %d races for a step", ErrUnavailable, mostRaces)
}

// attempt makes a change and stores it. Unless that works, readers see the session as it was before.
func (s *Session) attempt(change func() error) (won bool, err error) {
	d, before, then := s.stored, s.history, s.world.Now()
	before.progress, before.tasks = before.progress.clone(), slices.Clip(before.tasks)
	defer func() {
		if !won {
			s.history, d.stale = before, true
			for _, entry := range d.amended {
				s.ledger[entry.Step-1] = entry
			}
		}
		d.amended = nil
	}()
	refusal := change()
	record, next, err := s.encodeSince(before, then)
	if err != nil {
		return false, fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	if record.Data == nil {
		return true, refusal
	}
	if won, err = d.log.Append(next.sequence, record); err != nil {
		return false, fmt.Errorf("%w: %w", ErrUnavailable, err)
	} else if !won {
		return false, nil
	}
	d.position = next
	s.wake()
	return true, refusal
}

// catchUp applies what the log has beyond this copy. A stale copy is dropped first.
func (s *Session) catchUp() error {
	d := s.stored
	current, at := s.history, d.position
	if d.stale {
		if current, at = (history{}), d.baseAt; d.base != nil {
			current = d.base.fork()
		}
	}
	records, err := d.log.Read(at.sequence)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	for _, data := range records {
		if err := s.apply(&current, &at, data); err != nil {
			d.stale = true
			return fmt.Errorf("%w: record %d: %w", ErrUnavailable, at.sequence+1, err)
		}
	}
	if current.world == nil || at.sequence < d.sequence {
		return ErrClosed // The session has been deleted.
	}
	if d.stale {
		d.base, d.baseAt = new(current.fork()), at
	}
	s.history, d.position, d.stale = current, at, false
	s.wake()
	return nil
}
