// Package sessions keeps a server's sessions, in memory or in a store, and finds each from its id or its credential.
package sessions

import (
	"context"
	"crypto/sha256"
	"errors"
	"log/slog"
	"net"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/limits"
	"github.com/twincheck/twincheck/host/internal/play/httpio"
	"github.com/twincheck/twincheck/host/internal/play/webhook"
	"github.com/twincheck/twincheck/host/internal/secret"
	"github.com/twincheck/twincheck/host/internal/server/access"
	"github.com/twincheck/twincheck/host/internal/server/store"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/twins"
)

// Options configure a hub.
type Options struct {
	Packs     *judge.Library
	Scenarios *Catalog
	Limits    limits.Limits
	// Out is where the default workspace's completed runs are written; "" writes nothing.
	Out string
	// LocalAgents says that agents run on this machine, so each session gets an mcpServers file for them.
	LocalAgents bool
	Log         *slog.Logger

	// Store, if there is one, holds every session, and memory only a copy of those in use. The caller closes it.
	Store  *store.Store
	Quotas access.Quotas
	// Webhooks is where a webhook_url may lead. Nil is loopback.
	Webhooks *webhook.AllowList
	// Lifetime ends an open session, Retention deletes an ended one, and Idle drops the copy of a stored one.
	// Zero is never.
	Lifetime, Retention, Idle time.Duration
	// AuditRetention deletes a line of the audit log. Zero is never.
	AuditRetention time.Duration
	// HidePaths keeps this machine's paths out of what callers are told.
	HidePaths bool
}

// The times of a server that is told no others.
const (
	DefaultLifetime       = 30 * time.Minute
	DefaultRetention      = 14 * 24 * time.Hour
	DefaultAuditRetention = 400 * 24 * time.Hour
	DefaultIdle           = time.Minute
)

// Hub is safe for concurrent use.
type Hub struct {
	Options
	Audit   access.Auditor
	limiter access.Limiter
	counts  counts
	// backlogged means that no more verdicts can be kept for those who have yet to fetch them.
	backlogged atomic.Bool

	// seeded and uploaded spare a new session the work that an earlier one did.
	seeded   *lru.Cache[seeding, *twins.World]
	uploaded *lru.Cache[[sha256.Size]byte, *scenarios.Scenario]

	mu   sync.RWMutex
	byID map[string]*Entry
	// bySecret is for sessions that are in no store.
	bySecret map[[sha256.Size]byte]*Entry
	// configDir holds the mcpServers files. It is made on first use.
	configDir string

	stopSweeping context.CancelFunc
	sweeping     sync.WaitGroup
}

// New returns a hub, which the caller must close.
func New(options Options) *Hub {
	if options.Log == nil {
		options.Log = slog.New(slog.DiscardHandler)
	}
	if options.Webhooks == nil {
		options.Webhooks = webhook.Loopback()
	}
	h := &Hub{Options: options, byID: map[string]*Entry{}, bySecret: map[[sha256.Size]byte]*Entry{}}
	h.seeded, h.uploaded = newCache[seeding, *twins.World](), newCache[[sha256.Size]byte, *scenarios.Scenario]()
	h.Audit.Store, h.Audit.Log = options.Store, options.Log
	ctx, stop := context.WithCancel(context.Background())
	h.stopSweeping = stop
	h.sweeping.Go(func() { h.sweepUntil(ctx) })
	return h
}

// Identify says whose a credential's secret is, and gives an agent's session, up to date. With a refusal it
// still names the caller, if it knows them.
func (h *Hub) Identify(credential string) (access.Caller, *Entry, error) {
	hash := secret.Hash(credential)
	if h.Store != nil {
		return h.identifyStored(hash)
	}
	h.mu.RLock()
	entry := h.bySecret[hash]
	h.mu.RUnlock()
	if entry == nil {
		return access.Caller{}, nil, httpio.ErrUnauthorized
	}
	caller := access.Caller{Workspace: entry.Workspace, Token: entry.ID, Role: access.Agent, Session: entry.ID}
	return caller, entry, entry.use()
}

// Throttle counts a request against its token's rate.
func (h *Hub) Throttle(caller access.Caller) error {
	return h.limiter.Take(caller.Token, h.Quotas.For(caller.Workspace).Rate)
}

// ThrottleStranger counts a request that has no valid token against its address.
func (h *Hub) ThrottleStranger(address string) error {
	host, _, _ := net.SplitHostPort(address) // Callers with no address share one rate.
	return h.limiter.Take("address "+host, h.Quotas.Others.Rate)
}

// Find returns a session of the caller's workspace, up to date. An agent finds its own alone.
func (h *Hub) Find(caller access.Caller, id string) (*Entry, error) {
	if caller.Role == access.Agent && caller.Session != id {
		return nil, httpio.ErrNoSession
	}
	if h.Store != nil {
		return h.findStored(caller.Workspace, id)
	}
	entry := h.inMemory(id)
	if entry == nil || entry.Workspace != caller.Workspace {
		return nil, httpio.ErrNoSession
	}
	return entry, entry.use()
}

// FindLinked is Find for the holder of a signed link, who has no workspace.
func (h *Hub) FindLinked(id string) (*Entry, error) {
	if h.Store == nil {
		return h.Find(access.Administrator, id)
	}
	workspace, err := h.Store.WorkspaceOf(id)
	if err != nil {
		return nil, orRefuse(err, httpio.ErrNoSession)
	}
	if workspace.Suspended {
		return nil, access.ErrSuspended
	}
	return h.findStored(workspace.ID, id)
}

// List returns a page of the workspace's sessions, in the order of their ids.
func (h *Hub) List(caller access.Caller, after string, limit int) ([]store.Session, error) {
	if h.Store != nil {
		rows, err := h.Store.Sessions(caller.Workspace, after, limit)
		for i, row := range rows {
			// A stored session that has outlived its lifetime is closed by whoever next asks for it.
			if row.Status == store.Open && time.Now().After(row.EndsAt) {
				rows[i].Status = store.Closed
			}
		}
		return rows, err
	}
	entries := slices.DeleteFunc(h.entries(), func(e *Entry) bool { return e.ID <= after || e.Workspace != caller.Workspace })
	slices.SortFunc(entries, func(a, b *Entry) int { return strings.Compare(a.ID, b.ID) })
	rows := []store.Session{}
	for _, entry := range entries[:min(limit, len(entries))] {
		rows = append(rows, entry.describe())
	}
	return rows, nil
}

func (h *Hub) inMemory(id string) *Entry {
	h.mu.RLock()
	defer h.mu.RUnlock()
	return h.byID[id]
}

func (h *Hub) entries() []*Entry {
	h.mu.RLock()
	defer h.mu.RUnlock()
	entries := make([]*Entry, 0, len(h.byID))
	for _, entry := range h.byID {
		entries = append(entries, entry)
	}
	return entries
}

// Delete removes a session, without judging it.
func (h *Hub) Delete(caller access.Caller, entry *Entry) error {
	if h.Store != nil {
		if _, err := h.Store.DeleteSession(entry.ID, caller.Event(store.Admin, "delete_session", entry.ID)); err != nil {
			return orRefuse(err, httpio.ErrNoSession)
		}
	}
	h.forget(entry)
	h.removeConfig(entry.ID)
	return nil
}

// DeleteWorkspace removes the event's workspace from the store and from memory.
func (h *Hub) DeleteWorkspace(event store.Event) (store.Receipt, error) {
	receipt, err := h.Store.DeleteWorkspace(event)
	for _, entry := range h.entries() {
		if entry.Workspace == event.Workspace {
			h.forget(entry)
		}
	}
	h.seeded.Purge()
	h.uploaded.Purge()
	return receipt, err
}

// forget takes a session out of memory. That ends it, unless it is stored.
func (h *Hub) forget(entry *Entry) {
	h.mu.Lock()
	if h.byID[entry.ID] == entry {
		delete(h.byID, entry.ID)
		delete(h.bySecret, secret.Hash(entry.Endpoint.Secret))
	}
	h.mu.Unlock()
	entry.stopPushing()
	if h.Store == nil && entry.IsWhole() {
		entry.Close()
	}
}

// Close ends the sessions that are in no store, and removes the files of all.
func (h *Hub) Close() error {
	h.stopSweeping()
	h.sweeping.Wait()
	for _, entry := range h.entries() {
		h.forget(entry)
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	dir := h.configDir
	h.configDir = ""
	return os.RemoveAll(dir)
}

// orRefuse puts a refusal in the place of store.ErrNotFound.
func orRefuse(err error, missing *httpio.Refusal) error {
	if errors.Is(err, store.ErrNotFound) {
		return missing
	}
	return err
}
