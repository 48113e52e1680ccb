package sessions

import (
	"context"
	"errors"
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"github.com/twincheck/twincheck/host/internal/judge"
)

const sweepInterval = time.Second

// sweepUntil does the work that no request asks for. Every replica does all of it.
func (h *Hub) sweepUntil(ctx context.Context) {
	ticker := time.NewTicker(sweepInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case now := <-ticker.C:
			h.limiter.Sweep()
			if h.Store == nil {
				h.sweepMemory(now)
				h.boundEnded(ctx, now)
			} else if err := errors.Join(h.sweepCopies(now), h.applyRetention(now), h.trimAudit(now)); err != nil {
				h.logOutage(err)
			}
		}
	}
}

func (h *Hub) sweepMemory(now time.Time) {
	for _, entry := range h.entries() {
		_ = entry.endIfExpired(now) // Only a stored session can fail to end.
		if ended := entry.ended.Load(); ended != nil && h.Retention > 0 && now.Sub(*ended) > h.Retention {
			h.forget(entry)
		}
	}
}

// sweepCopies takes up the webhooks of every open session, whichever server opened it, and drops idle copies.
func (h *Hub) sweepCopies(now time.Time) error {
	// Listing the copies first means that none is newer than the rows.
	copies := h.entries()
	rows, err := h.Store.Pushing()
	if err != nil {
		return err
	}
	pushing := map[string]bool{}
	for _, row := range rows {
		pushing[row.ID] = true
		if entry, failure := h.copyOf(row); failure == nil {
			entry.startPushing()
		} else {
			err = failure
		}
	}
	for _, entry := range copies {
		if pushing[entry.ID] {
			continue
		}
		entry.stopPushing()
		if h.Idle > 0 && now.Sub(time.Unix(0, entry.used.Load())) > h.Idle && !entry.Status().Delaying {
			h.forget(entry)
		}
	}
	return err
}

func (h *Hub) applyRetention(now time.Time) error {
	if h.Retention == 0 {
		return nil
	}
	receipts, err := h.Store.DeleteEndedBefore(now.Add(-h.Retention))
	for _, receipt := range receipts {
		h.Log.Info("retention applied", "workspace", receipt.Workspace, "sessions", receipt.Sessions, "receipt", receipt.ID)
	}
	return err
}

// trimAudit lets lines gather for a day, since each trim is a line too.
func (h *Hub) trimAudit(now time.Time) error {
	if h.AuditRetention == 0 {
		return nil
	}
	cutoff := now.Add(-h.AuditRetention)
	return h.Store.TrimAudit(cutoff, cutoff.Add(-min(h.AuditRetention, 24*time.Hour)))
}

type counts struct {
	started atomic.Int64
	// lastOutage is the second in which a failure of the store was last logged.
	lastOutage atomic.Int64

	mu     sync.Mutex
	judged map[judge.Status]int64
}

func (c *counts) judge(status judge.Status) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.judged == nil {
		c.judged = map[judge.Status]int64{}
	}
	c.judged[status]++
}

// Stats are a hub's figures since it began.
type Stats struct {
	InMemory               int
	Started, StoreFailures int64
	Judged                 map[judge.Status]int64
}

// Stats returns the hub's figures.
func (h *Hub) Stats() Stats {
	stats := Stats{Started: h.counts.started.Load()}
	if h.Store != nil {
		stats.StoreFailures = h.Store.Failures()
	}
	h.mu.RLock()
	stats.InMemory = len(h.byID)
	h.mu.RUnlock()
	h.counts.mu.Lock()
	defer h.counts.mu.Unlock()
	stats.Judged = maps.Clone(h.counts.judged)
	return stats
}
