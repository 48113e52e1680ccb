// Package httpio holds what both HTTP surfaces need, the agent's and the server's: refusals, bounded bodies and
// the check on a request's site.
package httpio

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"time"
)

// Refusal is an error that is fit to show to the caller.
type Refusal struct {
	Status     int           `json:"-"`
	Code       string        `json:"code"`
	Message    string        `json:"message"`
	RetryAfter time.Duration `json:"-"`
}

func (r *Refusal) Error() string { return r.Message }

// Refuse makes a refusal.
func Refuse(status int, code, format string, args ...any) *Refusal {
	return &Refusal{Status: status, Code: code, Message: fmt.Sprintf(format, args...)}
}

// Invalid refuses a request for a mistake of the caller's own.
func Invalid(err error) *Refusal { return Refuse(http.StatusBadRequest, "invalid_request", "%v", err) }

// ErrUnauthorized is the answer to a credential that is missing or unknown.
var ErrUnauthorized = Refuse(http.StatusUnauthorized, "unauthorized", "send a valid token as Authorization: Bearer TOKEN")

// ErrNoSession is the answer for a session that does not exist, and for one that is someone else's.
var ErrNoSession = Refuse(http.StatusNotFound, "session_not_found", "no such session")

// WriteError answers with a refusal.
func WriteError(w http.ResponseWriter, refusal *Refusal) {
	if refusal.Status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	SetRetryAfter(w, refusal.RetryAfter)
	WriteJSON(w, refusal.Status, struct {
		Error *Refusal `json:"error"`
	}{refusal})
}

// SetRetryAfter tells the client how long to wait, if at all.
func SetRetryAfter(w http.ResponseWriter, wait time.Duration) {
	if wait > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(int(wait.Seconds())))
	}
}

// WriteJSON answers with a value.
func WriteJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // The client has gone.
}
