package httpapi

import (
	"cmp"
	"crypto/subtle"
	"net/http"
	"strings"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/twincheck/twincheck/host/internal/play/agentapi"
	"github.com/twincheck/twincheck/host/internal/play/httpio"
	"github.com/twincheck/twincheck/host/internal/play/session"
	"github.com/twincheck/twincheck/host/internal/secret"
	"github.com/twincheck/twincheck/host/internal/server/access"
	"github.com/twincheck/twincheck/host/internal/server/sessions"
	"github.com/twincheck/twincheck/twins"
)

// request is a request to one of twincheck's own routes, from a caller who may make it.
type request struct {
	*http.Request
	w      http.ResponseWriter
	body   []byte
	caller access.Caller
	// entry is the session in the path, if the route has one.
	entry *sessions.Entry
}

var errNoStore = httpio.Refuse(http.StatusNotImplemented, "store_required", "this route needs a server with a store, as in `twincheck serve --store sqlite:twincheck.db`")

// identify says whose a bearer token is, and gives an agent's session.
func (s *server) identify(r *http.Request, token string) (caller access.Caller, entry *sessions.Entry, err error) {
	sent := secret.Hash(token)
	credential, known := strings.CutPrefix(token, agentapi.TokenPrefix)
	if !known {
		credential, known = strings.CutPrefix(token, access.WorkspacePrefix)
	}
	switch {
	case s.Token != "" && subtle.ConstantTimeCompare(sent[:], s.tokenHash[:]) == 1:
		caller = access.Administrator
	case known:
		caller, entry, err = s.hub.Identify(credential)
	default:
		err = httpio.ErrUnauthorized
	}
	caller.Address = r.RemoteAddr
	return caller, entry, err
}

// authenticate is identify for a new request, which counts against the token's rate.
func (s *server) authenticate(r *http.Request, token string) (access.Caller, *sessions.Entry, error) {
	caller, entry, err := s.identify(r, token)
	if err == nil {
		err = s.hub.Throttle(caller)
	}
	return caller, entry, err
}

// guard is the one way into a route.
func (s *server) guard(route route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		defer s.metrics.observe(route.id, time.Now())
		admitted := request{Request: r, w: w, caller: access.Caller{Address: r.RemoteAddr}}
		err := s.admit(route, &admitted)
		if err == nil {
			err = route.handle(admitted)
		}
		if err != nil {
			httpio.WriteError(w, s.deny(admitted.caller, route.id, r.URL.Path, err))
		}
	}
}

func (s *server) admit(route route, r *request) (err error) {
	if route.right == access.Public {
		return nil
	}
	var own *sessions.Entry
	if r.caller, own, err = s.authenticate(r.Request, httpio.Bearer(r.Request)); err != nil {
		return err
	}
	if err := r.caller.Check(route.right); err != nil {
		return err
	}
	if route.stored && s.hub.Store == nil {
		return errNoStore
	}
	if id := chi.URLParam(r.Request, "id"); strings.Contains(route.route, "/sessions/{id}") {
		if r.entry = own; own == nil || own.ID != id {
			if r.entry, err = s.hub.Find(r.caller, id); err != nil {
				return err
			}
		}
		if r.entry.IsWhole() {
			agentapi.CloseIfDropPending(r.w, r.entry.Session)
		} else if route.needsState {
			return sessions.ErrVerdictOnly
		}
	}
	// What an agent does is in its session's ledger.
	if r.caller.Role != access.Agent && !route.unaudited {
		if err := s.hub.Audit.Access(r.caller, route.id, r.URL.Path); err != nil {
			return err
		}
	}
	body, unreadable := httpio.ReadBody(r.w, r.Request, cmp.Or(route.bodyLimit, s.requestLimit))
	if r.body = body; unreadable != nil {
		return unreadable
	}
	return nil
}

// admitAgent is the way into the vendors' routes, which take an agent's credential alone.
func (s *server) admitAgent(r *http.Request, twin *twins.Twin, credential string) (played *session.Session, refusal *httpio.Refusal) {
	s.metrics.vendorRequests.Add(1)
	caller, entry, err := s.hub.Identify(credential)
	if entry != nil {
		played = entry.Session
	}
	if err == nil && entry == nil {
		err = httpio.ErrUnauthorized
	} else if err == nil {
		err = s.hub.Throttle(caller)
	}
	if err != nil {
		caller.Address = r.RemoteAddr
		refusal = s.deny(caller, twin.Name+"_route", "", err)
	}
	return played, refusal
}

// deny explains an error, and audits it if it kept the caller out.
func (s *server) deny(caller access.Caller, action, target string, err error) *httpio.Refusal {
	refusal := s.hub.Explain(err)
	if refusal.Status == http.StatusUnauthorized {
		refusal = s.hub.Explain(cmp.Or(s.hub.ThrottleStranger(caller.Address), err))
	}
	switch status := refusal.Status; {
	case status == http.StatusUnauthorized, status == http.StatusForbidden, status == http.StatusTooManyRequests, refusal == httpio.ErrNoSession:
		s.hub.Audit.Deny(caller, action, target, refusal)
	}
	s.metrics.refused(refusal.Code)
	return refusal
}
