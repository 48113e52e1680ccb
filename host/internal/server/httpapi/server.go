// Package httpapi serves the vendors' routes and twincheck's own on one port.
package httpapi

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/go-chi/chi/v5"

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
	tokenHash    [sha256.Size]byte
	publicHost   string
	requestLimit bodyLimit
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
		requestLimit: bodyLimit{hub.Limits.RequestBytes, "--max-request-size"}, metrics: newMetrics(hub), draining: make(chan struct{}),
	}
	s.publicHost = "localhost"
	if public, err := url.Parse(config.PublicURL); err == nil && public.Host != "" {
		s.publicHost = hostname(public.Host)
	}
	s.document = s.openAPI()
	for _, route := range s.routes() {
		method, path, _ := strings.Cut(route.route, " ")
		s.router.MethodFunc(method, path, s.guard(route))
	}
	s.routeMCP(mcpapi.NewHTTP(hub))
	s.routeVendors(s.router)
	s.router.NotFound(s.unknownRoute)
	s.router.MethodNotAllowed(s.unknownRoute)
	return s
}

var noStore, noSniff = []string{"no-store"}, []string{"nosniff"}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header["Cache-Control"], header["X-Content-Type-Options"] = noStore, noSniff
	if err := s.checkSite(r); err != nil {
		writeError(w, s.deny(access.Caller{Address: r.RemoteAddr}, "request", r.Host, err))
		return
	}
	s.router.ServeHTTP(w, r)
}

// Serve serves in the background until the returned server is closed. It speaks HTTP/1.1 alone, in which a
// timeout fault can drop one call's connection.
func Serve(listener net.Listener, handler http.Handler) *http.Server {
	serving := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, IdleTimeout: 2 * time.Minute}
	if s, ours := handler.(*server); ours {
		serving.ErrorLog = slog.NewLogLogger(s.hub.Log.Handler(), slog.LevelWarn)
		serving.RegisterOnShutdown(sync.OnceFunc(func() { close(s.draining) }))
	}
	go func() { _ = serving.Serve(listener) }() // It always ends in an error, since closing it is one.
	return serving
}

// ListenLocally takes a free loopback port, and returns its URL.
func ListenLocally() (net.Listener, string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, "", fmt.Errorf("listen on loopback: %w", err)
	}
	return listener, "http://" + listener.Addr().String(), nil
}

func (s *server) routeMCP(mcp *mcpapi.HTTP) {
	serve := func(w http.ResponseWriter, r *http.Request, token string, inPath bool) {
		caller, entry, err := s.authenticate(r, token)
		switch {
		case err == nil && entry != nil:
			closeIfDropPending(w, entry)
			mcp.ServeAgent(w, r, entry, s.baseURL(r))
			return
		case err == nil && !inPath:
			mcp.ServeAssistant(w, r, caller, s.baseURL(r))
			return
		case err == nil:
			err = access.ErrUnauthorized // Only an agent's token may travel in a URL.
		}
		writeError(w, s.deny(caller, "mcp", "/mcp", err))
	}
	s.router.HandleFunc("/mcp/{token}", func(w http.ResponseWriter, r *http.Request) { serve(w, r, chi.URLParam(r, "token"), true) })
	s.router.HandleFunc("/mcp", func(w http.ResponseWriter, r *http.Request) { serve(w, r, bearer(r), false) })
}

// baseURL is the server's address as this caller knows it.
func (s *server) baseURL(r *http.Request) string {
	switch {
	case s.PublicURL != "":
		return s.PublicURL
	case r.TLS != nil:
		return "https://" + r.Host
	default:
		return "http://" + r.Host
	}
}

// bodyLimit is a size, and the flag that sets it.
type bodyLimit struct {
	bytes int64
	flag  string
}

func readBody(w http.ResponseWriter, r *http.Request, limit bodyLimit) (body []byte, refusal *access.Refusal) {
	var err error
	// A short body of known length needs one allocation.
	if r.Body == http.NoBody || r.ContentLength > 0 && r.ContentLength <= min(limit.bytes, 16<<10) {
		body = make([]byte, max(0, r.ContentLength))
		_, err = io.ReadFull(r.Body, body)
	} else {
		body, err = io.ReadAll(http.MaxBytesReader(w, r.Body, limit.bytes))
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, access.Refuse(http.StatusRequestEntityTooLarge, "too_large", "the request body is larger than %d bytes (%s)", limit.bytes, limit.flag)
	} else if err != nil {
		return nil, access.Invalid(errors.New("the request body was cut short"))
	}
	return body, nil
}
