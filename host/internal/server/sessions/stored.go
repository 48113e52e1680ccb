package sessions

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"path"
	"reflect"
	"slices"
	"time"

	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/play/agentapi"
	"github.com/twincheck/twincheck/host/internal/play/httpio"
	"github.com/twincheck/twincheck/host/internal/play/session"
	"github.com/twincheck/twincheck/host/internal/secret"
	"github.com/twincheck/twincheck/host/internal/server/access"
	"github.com/twincheck/twincheck/host/internal/server/store"
	"github.com/twincheck/twincheck/scenarios"
)

// storedVersion is the format of pins and uploads. Every later build must go on reading every version.
const storedVersion = 1

type versioned[T any] struct {
	Version int `json:"v"`
	Value   T   `json:"value"`
}

func encodeStored[T any](value T) ([]byte, error) {
	return json.Marshal(versioned[T]{storedVersion, value})
}

func decodeStored[T any](data []byte) (T, error) {
	var stored versioned[T]
	err := json.Unmarshal(data, &stored)
	if stored.Version > storedVersion {
		err = fmt.Errorf("the store holds format %d and this build reads up to %d; upgrade twincheck", stored.Version, storedVersion)
	}
	return stored.Value, err
}

// never stands in the store for the end of a session that has no lifetime.
var never = time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC)

// sessionLog is one session's part of the store.
type sessionLog struct {
	hub                *Hub
	workspace, session string
	// warned holds the kinds of sensitive data that the audit log has been told of.
	warned []string
}

func (l *sessionLog) Append(sequence int, record session.Record) (bool, error) {
	warned, stored := slices.Clip(l.warned), store.Record{Session: l.session, Sequence: sequence, Data: record.Data, Closes: record.Closes}
	for _, kind := range record.Sensitive {
		if !slices.Contains(warned, kind) {
			warned = append(warned, kind)
			stored.Warnings = append(stored.Warnings, store.Event{
				Workspace: l.workspace, Kind: store.Warning, Actor: l.session, Action: "sensitive_data", Target: l.session, Detail: kind,
			})
		}
	}
	won, err := l.hub.Store.Append(stored)
	if won {
		l.warned = warned
	} else if err != nil {
		l.hub.logOutage(err)
	}
	return won, err
}

func (l *sessionLog) Read(after int) ([][]byte, error) { return l.hub.Store.Records(l.session, after) }

func (h *Hub) logOf(entry *Entry) (session.Log, int64) {
	return &sessionLog{hub: h, workspace: entry.Workspace, session: entry.ID}, h.Quotas.For(entry.Workspace).SessionBytes
}

func (h *Hub) storeNew(entry *Entry, signingSeed string) error {
	first, err := entry.Attach(h.logOf(entry))
	if err != nil {
		return err
	}
	scenario, err := encodeStored(entry.Scenario())
	if err != nil {
		return err
	}
	packs, err := json.Marshal([]any{entry.rules.Records(), entry.rules.Terms()})
	if err != nil {
		return err
	}
	if entry.pin == "" {
		entry.pin = fmt.Sprintf("%x", sha256.Sum256(slices.Concat(scenario, packs)))
	}
	row := entry.describe()
	if row.SigningSeed = signingSeed; row.EndsAt.IsZero() {
		row.EndsAt = never
	}
	return h.Store.CreateSession(store.NewSession{
		Session: row, First: first.Data, MostOpen: h.Quotas.For(entry.Workspace).OpenSessions,
		Credential: store.Token{
			ID: entry.ID, Workspace: entry.Workspace, Role: access.Agent, SessionID: entry.ID, Hash: secret.Hash(entry.Endpoint.Secret), CreatedAt: entry.created,
		},
		MakePin: func() (store.Pin, error) {
			packs, err := encodeStored(placeless(entry.rules.Pin()))
			return store.Pin{Scenario: scenario, Packs: packs}, err
		},
	})
}

// placeless takes out of a pin where its packs were on this machine.
func placeless(pin judge.Pin) judge.Pin {
	for i := range pin.Packs {
		pack := &pin.Packs[i]
		pack.Source, pack.Contents.Manifest.Name = "pinned", path.Base(pack.Contents.Manifest.Name)
	}
	return pin
}

// ruleSet returns the session's rule set, made again from its pin if need be.
func (e *Entry) ruleSet(ctx context.Context) (*judge.RuleSet, error) {
	if e.rules != nil {
		return e.rules, nil
	}
	data, err := e.hub.Store.PinnedPacks(e.Workspace, e.pin)
	if err != nil {
		return nil, orRefuse(err, httpio.ErrNoSession)
	}
	pin, err := decodeStored[judge.Pin](data)
	if err != nil {
		return nil, err
	}
	// Goals are trusted only if they are, word for word, built in today.
	scenario := *e.Scenario()
	if builtin, err := library(); err == nil {
		scenario.Builtin = slices.ContainsFunc(builtin, func(b *scenarios.Scenario) bool { return reflect.DeepEqual(b.Goals, scenario.Goals) })
	}
	return e.hub.Packs.RuleSetFromPin(ctx, &scenario, pin)
}

// identifyStored asks the store every time, so that a revocation on any replica holds at once on all.
func (h *Hub) identifyStored(hash [sha256.Size]byte) (access.Caller, *Entry, error) {
	credential, err := h.Store.Credential(hash)
	if err != nil {
		return access.Caller{}, nil, orRefuse(err, httpio.ErrUnauthorized)
	}
	caller, err := access.Admit(credential)
	if err != nil || caller.Role != access.Agent {
		return caller, nil, err
	}
	entry := h.inMemory(caller.Session)
	if entry == nil {
		entry, err = h.findStored(caller.Workspace, caller.Session)
		return caller, entry, err
	}
	return caller, entry, entry.refresh(credential.Head)
}

func (h *Hub) findStored(workspace, id string) (*Entry, error) {
	row, err := h.Store.Session(workspace, id)
	if err != nil {
		return nil, orRefuse(err, httpio.ErrNoSession)
	}
	return h.copyOf(row)
}

// copyOf returns this server's copy of a stored session, up to date.
func (h *Hub) copyOf(row store.Session) (*Entry, error) {
	entry := h.inMemory(row.ID)
	if entry == nil {
		loaded, err := h.load(row)
		if err != nil {
			return nil, err
		}
		h.mu.Lock()
		if entry = h.byID[row.ID]; entry == nil {
			entry, h.byID[row.ID] = loaded, loaded
		}
		h.mu.Unlock()
	}
	return entry, entry.refresh(row.Head)
}

func (e *Entry) refresh(head int) error {
	if err := e.Sync(head); err != nil {
		return err
	}
	return e.use()
}

func (h *Hub) load(row store.Session) (*Entry, error) {
	data, err := h.Store.PinnedScenario(row.Workspace, row.Pin)
	if err != nil {
		return nil, orRefuse(err, httpio.ErrNoSession)
	}
	scenario, err := decodeStored[*scenarios.Scenario](data)
	if err != nil {
		return nil, err
	}
	addresses, err := decodeAddresses(row.WebhookURL)
	if err != nil {
		return nil, err
	}
	entry := &Entry{Connection: agentapi.Connection{ID: row.ID}, Workspace: row.Workspace, pin: row.Pin, webhooks: addresses, created: row.CreatedAt, expires: row.EndsAt}
	h.link(entry, row.BaseURL, row.SigningSeed)
	log, maxBytes := h.logOf(entry)
	entry.Session, err = session.Restore(scenario, h.sessionOptions(scenario, Start{Seed: &row.Seed, WebhookURL: row.WebhookURL}), log, maxBytes)
	return entry, err
}
