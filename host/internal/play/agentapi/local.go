package agentapi

import (
	"cmp"
	"crypto/subtle"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"path/filepath"
	"strings"

	"github.com/go-chi/chi/v5"

	"github.com/twincheck/twincheck/host/internal/play/agentmcp"
	"github.com/twincheck/twincheck/host/internal/play/httpio"
	"github.com/twincheck/twincheck/host/internal/play/session"
	"github.com/twincheck/twincheck/host/internal/secret"
	"github.com/twincheck/twincheck/twins"
)

// Local serves one session to its agent on a loopback port. Nobody else has a credential there.
type Local struct {
	Connection
	Port   int
	server *http.Server
}

// Listen gives the session new credentials and serves it, until the caller closes it.
// The agent's files go in dir.
func Listen(played *session.Session, dir string) (*Local, error) {
	listener, url, err := httpio.ListenLocally()
	if err != nil {
		return nil, err
	}
	endpoint := twins.Endpoint{URL: url, Secret: secret.New(), SigningSecret: secret.Derive(secret.NewID(""))}
	l := &Local{Connection: Connection{Session: played, ID: secret.NewID("ses_"), Endpoint: endpoint}, Port: listener.Addr().(*net.TCPAddr).Port}
	l.server = httpio.NewServer(l.handler())
	l.server.ErrorLog = slog.NewLogLogger(slog.DiscardHandler, slog.LevelWarn)
	go func() { _ = l.server.Serve(listener) }() // It always ends in an error, since closing it is one.
	if err := l.WriteMCPConfig(filepath.Join(dir, "mcp.json")); err != nil {
		l.Shutdown()
		return nil, err
	}
	return l, nil
}

// Private lists the addresses that a trace must not hold. Secrets are masked by their shape.
func (l *Local) Private() []string { return []string{strings.TrimPrefix(l.Endpoint.URL, "http://")} }

// Shutdown stops serving.
func (l *Local) Shutdown() { _ = l.server.Close() } // It has no bearing on the run.

func (l *Local) opens(credential string) bool {
	return subtle.ConstantTimeCompare([]byte(credential), []byte(l.Endpoint.Secret)) == 1
}

func (l *Local) handler() http.Handler {
	router := chi.NewRouter()
	vendors := &Vendors{Limits: l.Options().Limits, BaseURL: httpio.BaseURL, Admit: l.admit}
	vendors.Route(router)
	l.routeOwn(router)
	routes := vendors.Redirected(router)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		httpio.SetSafeHeaders(w)
		if refusal := httpio.CheckSite(r, "localhost"); refusal != nil {
			httpio.WriteError(w, refusal)
			return
		}
		routes.ServeHTTP(w, r)
	})
}

func (l *Local) admit(_ *http.Request, _ *twins.Twin, credential string) (*session.Session, *httpio.Refusal) {
	if !l.opens(credential) {
		return l.Session, httpio.ErrUnauthorized
	}
	return l.Session, nil
}

type acknowledgement struct {
	Status string `json:"status"`
}

var errOperatorsOnly = httpio.Refuse(http.StatusForbidden, "forbidden", "this route is not an agent's to use")

func (l *Local) routeOwn(router chi.Router) {
	router.Get("/healthz", func(w http.ResponseWriter, _ *http.Request) {
		httpio.WriteJSON(w, http.StatusOK, acknowledgement{"ok"})
	})
	router.Get("/sessions/{id}/tasks/next", l.guard(func(w http.ResponseWriter, _ *http.Request) error {
		next, err := l.NextTask()
		if err == nil {
			httpio.WriteJSON(w, http.StatusOK, next)
		}
		return err
	}))
	router.Post("/sessions/{id}/twin/{operation}", l.guard(func(w http.ResponseWriter, r *http.Request) error {
		body, refusal := httpio.ReadBody(w, r, RequestLimit(l.Options().Limits))
		if refusal != nil {
			return refusal
		}
		return CallByName(w, r, l.Session, body, httpio.BaseURL(r))
	}))
	router.Post("/sessions/{id}/complete", l.guard(func(w http.ResponseWriter, _ *http.Request) error {
		l.Close()
		httpio.WriteJSON(w, http.StatusOK, acknowledgement{"complete"})
		return nil
	}))
	router.HandleFunc("/sessions/*", l.guard(func(http.ResponseWriter, *http.Request) error { return errOperatorsOnly }))

	tools := agentmcp.NewHandler(l.Options().Limits.RequestBytes)
	serveMCP := l.guard(func(w http.ResponseWriter, r *http.Request) error {
		l.NoteAdmission(twins.Find("sandbox"), http.MethodPost, "/mcp")
		tools.Serve(w, r, l.Session, httpio.BaseURL(r))
		return nil
	})
	router.HandleFunc("/mcp", serveMCP)
	router.HandleFunc("/mcp/{token}", serveMCP)
}

// guard lets in the session's agent alone.
func (l *Local) guard(handle func(http.ResponseWriter, *http.Request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		credential, isAgents := strings.CutPrefix(cmp.Or(chi.URLParam(r, "token"), httpio.Bearer(r)), TokenPrefix)
		var err error
		switch id := chi.URLParam(r, "id"); {
		case !isAgents || !l.opens(credential):
			err = httpio.ErrUnauthorized
			if strings.HasPrefix(r.URL.Path, "/mcp") && r.Method == http.MethodPost {
				l.NoteRefusal(twins.Find("sandbox"), "POST /mcp", "")
			}
		case id != "" && id != l.ID:
			err = httpio.ErrNoSession
		default:
			CloseIfDropPending(w, l.Session)
			err = handle(w, r)
		}
		if err == nil {
			return
		}
		refusal, known := Explain(err)
		if !known {
			refusal = httpio.Refuse(http.StatusInternalServerError, "internal_error", "%v", err)
		}
		httpio.WriteError(w, refusal)
	}
}

// Explain gives the refusal for an error that an agent may meet.
func Explain(err error) (refusal *httpio.Refusal, known bool) {
	if errors.Is(err, session.ErrClosed) {
		return httpio.Refuse(http.StatusConflict, "session_complete", "%v", err), true
	}
	return errors.AsType[*httpio.Refusal](err)
}
