// Package httpapi serves the vendors' routes and the session routes on one port.
package httpapi

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/twincheck/twincheck/host/internal/hub"
	"github.com/twincheck/twincheck/host/internal/mcpapi"
)

type server struct {
	hub *hub.Hub
	// operatorToken is "" when there is no operator.
	operatorToken string
	document      func() ([]byte, error)
}

// New returns the handler for a hub. With no operator token, only agents' routes can be used.
func New(sessions *hub.Hub, operatorToken string) http.Handler {
	s := &server{hub: sessions, operatorToken: operatorToken}
	s.document = s.openAPI()
	router := chi.NewRouter()
	for _, route := range s.routes() {
		method, path, _ := strings.Cut(route.route, " ")
		router.MethodFunc(method, path, s.guard(route.who, route.handle))
	}
	s.routeMCP(router, mcpapi.NewHTTP(sessions))
	s.routeVendors(router)
	router.NotFound(s.unknownRoute)
	router.MethodNotAllowed(s.unknownRoute)
	return router
}

// Serve serves in the background until the returned server is closed.
func Serve(listener net.Listener, handler http.Handler) *http.Server {
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute}
	go func() { _ = server.Serve(listener) }() // It always ends in an error, since closing it is one.
	return server
}

// ListenLocally takes a free loopback port, and returns its URL.
func ListenLocally() (net.Listener, string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, "", fmt.Errorf("listen on loopback: %w", err)
	}
	return listener, "http://" + listener.Addr().String(), nil
}

func (s *server) routeMCP(router chi.Router, mcp *mcpapi.HTTP) {
	serveAgent := func(w http.ResponseWriter, r *http.Request, entry *hub.Entry) {
		closeIfDropPending(w, entry)
		mcp.ServeAgent(w, r, entry, baseURL(r))
	}
	router.HandleFunc("/mcp/{token}", func(w http.ResponseWriter, r *http.Request) {
		if entry := s.hub.ByToken(chi.URLParam(r, "token")); entry != nil {
			serveAgent(w, r, entry)
		} else {
			writeError(w, errUnauthorized)
		}
	})
	router.HandleFunc("/mcp", func(w http.ResponseWriter, r *http.Request) {
		switch entry := s.hub.ByToken(bearer(r)); {
		case entry != nil:
			serveAgent(w, r, entry)
		case s.isOperator(r):
			mcp.ServeAssistant(w, r, baseURL(r))
		default:
			writeError(w, errUnauthorized)
		}
	})
}

// baseURL is the server's address as this caller knows it.
func baseURL(r *http.Request) string {
	if r.TLS != nil {
		return "https://" + r.Host
	}
	return "http://" + r.Host
}

func bearer(r *http.Request) string {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

func (s *server) readBody(w http.ResponseWriter, r *http.Request) ([]byte, *apiError) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, s.hub.Limits.RequestBytes))
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return nil, &apiError{http.StatusRequestEntityTooLarge, "too_large", fmt.Sprintf("the request body is larger than %d bytes (--max-request-size)", tooLarge.Limit)}
	} else if err != nil {
		return nil, badRequest(fmt.Errorf("the request body was cut short: %w", err))
	}
	return body, nil
}
