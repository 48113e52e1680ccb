package host

import (
	"errors"
	"net/http"

	"github.com/twincheck/twincheck/host/internal/httpapi"
	"github.com/twincheck/twincheck/host/internal/hub"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/limits"
)

// Options configure a Server.
type Options struct {
	// Token is the operator's bearer token. It is required.
	Token string
	// ScenarioDir holds scenarios to offer beside the built-in ones.
	ScenarioDir string
	// PackDir holds pack manifests that scenarios may name by id.
	PackDir string
	// OutDir is where completed runs are written. By default they are not.
	OutDir string
}

// Server is what `twincheck serve` serves, with its sessions in memory. Mount it at the root of a host and
// port, since Stripe's SDKs allow no path prefix.
type Server struct {
	handler  http.Handler
	sessions *hub.Hub
}

// NewServer returns a server that the caller must close.
func NewServer(options Options) (*Server, error) {
	if options.Token == "" {
		return nil, errors.New("host: Options.Token is required")
	}
	catalog, err := hub.NewCatalog(options.ScenarioDir, limits.Default().Files())
	if err != nil {
		return nil, err
	}
	packs := judge.Options{Limits: limits.Default()}
	if options.PackDir != "" {
		packs.PackDirs = []string{options.PackDir}
	}
	sessions := hub.New(hub.Options{Packs: judge.NewLibrary(packs), Scenarios: catalog, Limits: packs.Limits, Out: options.OutDir, LocalAgents: true})
	return &Server{httpapi.New(sessions, options.Token), sessions}, nil
}

// ServeHTTP implements http.Handler.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.handler.ServeHTTP(w, r) }

// Close ends every session and stops the workers that evaluate packs.
func (s *Server) Close() error { return errors.Join(s.sessions.Close(), s.sessions.Packs.Close()) }
