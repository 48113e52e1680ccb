package httpapi

import (
	"crypto/sha256"
	"crypto/subtle"
	"net/http"

	"github.com/go-chi/chi/v5"

	"github.com/twincheck/twincheck/host/internal/hub"
)

// request is a request to one of twincheck's own routes, from a caller who may make it.
type request struct {
	*http.Request
	w    http.ResponseWriter
	body []byte
	// entry is the session in the path, if the route has one.
	entry      *hub.Entry
	byOperator bool
}

type audience int

const (
	operatorOnly audience = iota
	operatorOrAgent
	anyone
)

func (s *server) isOperator(r *http.Request) bool {
	sent, want := sha256.Sum256([]byte(bearer(r))), sha256.Sum256([]byte(s.operatorToken))
	return s.operatorToken != "" && subtle.ConstantTimeCompare(sent[:], want[:]) == 1
}

// guard admits a route's audience. An agent is admitted to its own session alone.
func (s *server) guard(who audience, handle func(request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		admitted, err := s.admit(who, w, r)
		if err == nil {
			err = handle(admitted)
		}
		if err != nil {
			writeError(w, err)
		}
	}
}

func (s *server) admit(who audience, w http.ResponseWriter, r *http.Request) (request, error) {
	id := chi.URLParam(r, "id")
	admitted := request{Request: r, w: w, entry: s.hub.ByID(id), byOperator: s.isOperator(r)}
	agent := s.hub.ByToken(bearer(r))
	switch {
	case who == anyone:
	case !admitted.byOperator && agent == nil:
		return admitted, errUnauthorized
	case !admitted.byOperator && who == operatorOnly:
		return admitted, errForbidden
	case id != "" && (admitted.entry == nil || (!admitted.byOperator && admitted.entry != agent)):
		return admitted, errNoSession
	}
	if admitted.entry != nil {
		closeIfDropPending(w, admitted.entry)
	}
	body, unreadable := s.readBody(w, r)
	if unreadable != nil {
		return admitted, unreadable
	}
	admitted.body = body
	return admitted, nil
}
