package kit

import (
	"net/http"
	"slices"
	"time"
)

// Tx is one step's view of the world. It is all that a handler sees.
type Tx struct {
	world  *World
	step   int
	view   int
	now    time.Time
	writes []write

	request    Request
	header     http.Header
	status     int
	wait       time.Duration
	unmodelled string
}

// Now is the virtual time.
func (tx *Tx) Now() time.Time { return tx.now }

// Step is this step's number; 0 while seeding.
func (tx *Tx) Step() int { return tx.step }

// Setting returns a scenario-wide option, or "".
func (tx *Tx) Setting(name string) string { return tx.world.config.Settings[name] }

// BaseURL is where the caller reached this twin, for URLs in a reply. It must never be stored in a row.
func (tx *Tx) BaseURL() string { return tx.request.BaseURL }

// Actor names who is acting: "" for the agent, otherwise someone else.
func (tx *Tx) Actor() string { return tx.request.Actor }

// IdempotencyKey is the key that came with this call, or "".
func (tx *Tx) IdempotencyKey() string { return tx.request.Arguments.Key }

// PageSize is how many rows this page may hold: the limit asked for, or fewer under a short_page fault.
func (tx *Tx) PageSize(limit int) int {
	if tx.request.Fault.Kind == ShortPage {
		return min(limit, tx.request.Fault.PageSize)
	}
	return limit
}

// PageSizeOf is PageSize for a request that holds the lists of several operations.
func (tx *Tx) PageSizeOf(op *Operation, limit int) int {
	if hits := tx.request.Fault.Hits; hits != nil && !hits(op) {
		return limit
	}
	return tx.PageSize(limit)
}

// AsOf is the time that reads show: now, or earlier under a stale_read fault.
func (tx *Tx) AsOf() time.Time {
	if tx.request.Fault.Kind == StaleRead {
		return tx.now.Add(-tx.request.Fault.Lag)
	}
	return tx.now
}

// SetHeader adds a header to the reply.
func (tx *Tx) SetHeader(name, value string) {
	if tx.header == nil {
		tx.header = http.Header{}
	}
	tx.header.Set(name, value)
}

// SetStatus replaces the operation's usual success status.
func (tx *Tx) SetStatus(status int) { tx.status = status }

// Wait asks the host to advance the clock after this step.
func (tx *Tx) Wait(d time.Duration) { tx.wait = d }

// Unmodelled records that the call relied on vendor behaviour that the twin lacks, so the run cannot pass.
func (tx *Tx) Unmodelled(what string) { tx.unmodelled = what }

func (tx *Tx) rollBack() {
	for _, w := range slices.Backward(tx.writes) {
		tx.writable(w.table).undo(w)
	}
	tx.writes = nil
}
