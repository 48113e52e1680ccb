// Package httpapi serves the vendors' routes and twincheck's own on one port.
package httpapi

import (
	"cmp"
	"crypto/sha256"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"

	"github.com/go-chi/chi/v5"

	"github.com/twincheck/twincheck/host/internal/play/agentapi"
	"github.com/twincheck/twincheck/host/internal/play/agentmcp"
	"github.com/twincheck/twincheck/host/internal/play/httpio"
	"github.com/twincheck/twincheck/host/internal/secret"
	"github.com/twincheck/twincheck/host/internal/server/access"
	"github.com/twincheck/twincheck/host/internal/server/mcpapi"
	"github.com/twincheck/twincheck/host/internal/server/sessions"
)

// Config is what a server needs beside its hub.
type Config struct {
	// Token is the operator's, or "" when there is no operator.
	Token string
	// PublicURL is where callers reach the server. By default each request's own Host says.
	PublicURL string
	LinkKey   access.LinkKey
}

type server struct {
	Config
	hub          *sessions.Hub
	router       chi.Router
	handler      http.Handler
	tokenHash    [sha256.Size]byte
	publicHost   string
	requestLimit httpio.BodyLimit
	document     func() ([]byte, error)
	metrics      *metrics
	// draining is closed when the server begins to shut down.
	draining chan struct{}
}

// New returns the handler for a hub. With no operator token, only agents' routes can be used.
func New(hub *sessions.Hub, operatorToken string) http.Handler {
	return NewWith(hub, Config{Token: operatorToken})
}

// NewWith is New with every setting.
func NewWith(hub *sessions.Hub, config Config) http.Handler {
	secret.Hide(config.Token)
	s := &server{
		Config: config, hub: hub, router: chi.NewRouter(), tokenHash: secret.Hash(config.Token),
		requestLimit: agentapi.RequestLimit(hub.Limits), metrics: newMetrics(hub), draining: make(chan struct{}),
	}
	s.publicHost = "localhost"
	if public, err := url.Parse(config.PublicURL); err == nil && public.Host != "" {
		s.publicHost = httpio.Hostname(public.Host)
	}
	s.document = s.openAPI()
	for _, route := range s.routes() {
		method, path, _ := strings.Cut(route.route, " ")
		s.router.MethodFunc(method, path, s.guard(route))
	}
	s.routeMCP()
	vendors := &agentapi.Vendors{Limits: hub.Limits, Admit: s.admitAgent, BaseURL: s.baseURL}
	vendors.Route(s.router)
	s.handler = vendors.Redirected(s.router)
	return s
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	httpio.SetSafeHeaders(w)
	if err := httpio.CheckSite(r, s.publicHost); err != nil {
		httpio.WriteError(w, s.deny(access.Caller{Address: r.RemoteAddr}, "request", r.Host, err))
		return
	}
	s.handler.ServeHTTP(w, r)
}

// Serve serves in the background until the returned server is closed.
func Serve(listener net.Listener, handler http.Handler) *http.Server {
	serving := httpio.NewServer(handler)
	if s, ours := handler.(*server); ours {
		serving.ErrorLog = slog.NewLogLogger(s.hub.Log.Handler(), slog.LevelWarn)
		serving.RegisterOnShutdown(sync.OnceFunc(func() { close(s.draining) }))
	}
	go func() { _ = serving.Serve(listener) }() // It always ends in an error, since closing it is one.
	return serving
}

func (s *server) routeMCP() {
	agents, assistants := agentmcp.NewHandler(s.hub.Limits.RequestBytes), mcpapi.NewHandler(s.hub)
	serve := func(w http.ResponseWriter, r *http.Request, token string, inPath bool) {
		caller, entry, err := s.authenticate(r, token)
		switch {
		case err == nil && entry != nil:
			agentapi.CloseIfDropPending(w, entry.Session)
			agents.Serve(w, r, entry.Session, s.baseURL(r))
			return
		case err == nil && !inPath:
			assistants.Serve(w, r, caller, s.baseURL(r))
			return
		case err == nil:
			err = httpio.ErrUnauthorized // Only an agent's token may travel in a URL.
		}
		httpio.WriteError(w, s.deny(caller, "mcp", "/mcp", err))
	}
	s.router.HandleFunc("/mcp/{token}", func(w http.ResponseWriter, r *http.Request) { serve(w, r, chi.URLParam(r, "token"), true) })
	s.router.HandleFunc("/mcp", func(w http.ResponseWriter, r *http.Request) { serve(w, r, httpio.Bearer(r), false) })
}

// baseURL is the server's address as this caller knows it.
func (s *server) baseURL(r *http.Request) string { return cmp.Or(s.PublicURL, httpio.BaseURL(r)) }
