// Package hub keeps a server's sessions, and finds each from its id or its credential.
package hub

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"strings"
	"sync"

	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/limits"
	"github.com/twincheck/twincheck/host/internal/session"
	"github.com/twincheck/twincheck/host/internal/webhook"
	"github.com/twincheck/twincheck/scenarios"
)

// Options configure a hub.
type Options struct {
	Packs     *judge.Library
	Scenarios *Catalog
	Limits    limits.Limits
	// Out is where completed runs are written; "" writes nothing.
	Out string
	// LocalAgents says that agents run on this machine, so each session gets an mcpServers file for them.
	LocalAgents bool
	Log         *slog.Logger
}

// Hub is safe for concurrent use.
type Hub struct {
	Options

	mu       sync.RWMutex
	byID     map[string]*Entry
	bySecret map[[sha256.Size]byte]*Entry
	// configDir holds the mcpServers files. It is made on first use.
	configDir string
}

// New returns an empty hub.
func New(options Options) *Hub {
	if options.Log == nil {
		options.Log = slog.New(slog.DiscardHandler)
	}
	return &Hub{Options: options, byID: map[string]*Entry{}, bySecret: map[[sha256.Size]byte]*Entry{}}
}

// Start is a request for a session.
type Start struct {
	ScenarioID string `json:"scenario_id" arg:"required" doc:"A scenario's id or name."`
	Seed       *int64 `json:"seed" doc:"Changes the ids that the twins make. The default is 1."`
	WebhookURL string `json:"webhook_url" doc:"Where to POST events, if the agent is a service."`
}

// DefaultSeed is the seed of a run that names none.
const DefaultSeed = 1

// ErrUnknownScenario marks a request for a scenario that the hub lacks.
var ErrUnknownScenario = errors.New("unknown scenario")

// Start opens a session on one of the hub's scenarios. baseURL is where the agent will reach the server.
func (h *Hub) Start(ctx context.Context, request Start, baseURL string) (*Entry, error) {
	scenario, err := h.Scenarios.Find(request.ScenarioID)
	if err != nil {
		return nil, err
	}
	return h.StartScenario(ctx, scenario, request, baseURL)
}

// StartScenario is Start for a scenario that the caller has loaded.
func (h *Hub) StartScenario(ctx context.Context, scenario *scenarios.Scenario, request Start, baseURL string) (*Entry, error) {
	if request.WebhookURL != "" {
		if err := webhook.CheckURL(request.WebhookURL); err != nil {
			return nil, fmt.Errorf("webhook_url: %w", err)
		}
	}
	panel, err := h.Packs.Panel(ctx, scenario, nil)
	if err != nil {
		return nil, err
	}
	options := session.Options{Seed: DefaultSeed, Live: true, Push: request.WebhookURL != "", Limits: h.Limits}
	if request.Seed != nil {
		options.Seed = *request.Seed
	}
	played, err := session.New(scenario, options)
	if err != nil {
		return nil, err
	}
	return h.add(&Entry{Session: played, panel: panel, webhookURL: request.WebhookURL}, baseURL)
}

// Adopt serves a session that its caller will judge.
func (h *Hub) Adopt(played *session.Session, baseURL string) (*Entry, error) {
	return h.add(&Entry{Session: played}, baseURL)
}

// Fork opens a session with the same past as another, and credentials of its own.
func (h *Hub) Fork(parent *Entry, baseURL string) (*Entry, error) {
	return h.add(&Entry{Session: parent.Fork(), panel: parent.panel, webhookURL: parent.webhookURL, private: parent.Private()}, baseURL)
}

func (h *Hub) add(entry *Entry, baseURL string) (*Entry, error) {
	base, err := url.Parse(baseURL)
	if err != nil {
		return nil, err
	}
	entry.hub, entry.ID = h, "ses_"+strings.ToLower(rand.Text()[:16])
	entry.Endpoint.URL, entry.Endpoint.Secret, entry.Endpoint.SigningSecret = baseURL, rand.Text(), rand.Text()
	entry.private = append(entry.private, entry.Endpoint.Secret, entry.Endpoint.SigningSecret)
	if base.Port() != "" {
		entry.private = append(entry.private, base.Host)
	}
	if h.LocalAgents {
		if err := entry.writeMCPConfig(); err != nil {
			return nil, err
		}
	}
	h.mu.Lock()
	h.byID[entry.ID], h.bySecret[sha256.Sum256([]byte(entry.Endpoint.Secret))] = entry, entry
	h.mu.Unlock()
	entry.startPushing()
	return entry, nil
}

// ByID returns a session, or nil.
func (h *Hub) ByID(id string) *Entry {
	h.mu.RLock()
	defer h.mu.RUnlock()
	return h.byID[id]
}

// BySecret returns the session whose credentials hold the secret, or nil. Hashing first keeps the lookup's
// timing from telling anything about a secret.
func (h *Hub) BySecret(secret string) *Entry {
	key := sha256.Sum256([]byte(secret))
	h.mu.RLock()
	defer h.mu.RUnlock()
	return h.bySecret[key]
}

// ByToken returns the session of an agent's bearer token, or nil.
func (h *Hub) ByToken(token string) *Entry {
	if secret, isAgents := strings.CutPrefix(token, tokenPrefix); isAgents {
		return h.BySecret(secret)
	}
	return nil
}

// Delete forgets a session, without judging it.
func (h *Hub) Delete(entry *Entry) {
	h.mu.Lock()
	delete(h.byID, entry.ID)
	delete(h.bySecret, sha256.Sum256([]byte(entry.Endpoint.Secret)))
	h.mu.Unlock()
	entry.release()
}

// Close ends every session, and removes their files.
func (h *Hub) Close() error {
	h.mu.Lock()
	entries, dir := h.byID, h.configDir
	h.byID, h.bySecret, h.configDir = map[string]*Entry{}, map[[sha256.Size]byte]*Entry{}, ""
	h.mu.Unlock()
	for _, entry := range entries {
		entry.release()
	}
	return os.RemoveAll(dir)
}
