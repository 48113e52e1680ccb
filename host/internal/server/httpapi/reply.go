package httpapi

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"strconv"
	"time"

	"github.com/twincheck/twincheck/host/internal/play/session"
	"github.com/twincheck/twincheck/host/internal/server/access"
	"github.com/twincheck/twincheck/host/internal/server/sessions"
	"github.com/twincheck/twincheck/twins"
)

func writeError(w http.ResponseWriter, refusal *access.Refusal) {
	if refusal.Status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	setRetryAfter(w, refusal.RetryAfter)
	writeJSON(w, refusal.Status, struct {
		Error *access.Refusal `json:"error"`
	}{refusal})
}

func setRetryAfter(w http.ResponseWriter, wait time.Duration) {
	if wait > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(int(wait.Seconds())))
	}
}

func (r request) reply(status int, value any) error {
	writeJSON(r.w, status, value)
	return nil
}

// answer is reply, unless there is an error.
func (r request) answer(status int, value any, err error) error {
	if err != nil {
		return err
	}
	return r.reply(status, value)
}

// done answers with no content, unless there is an error.
func (r request) done(err error) error {
	if err == nil {
		r.w.WriteHeader(http.StatusNoContent)
	}
	return err
}

func (r request) decode(into any) error {
	decoder := json.NewDecoder(bytes.NewReader(r.body))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return access.Invalid(fmt.Errorf("the body is not the JSON that this route takes: %w", err))
	}
	return nil
}

func (r request) decodeIfAny(into any) error {
	if len(bytes.TrimSpace(r.body)) == 0 {
		return nil
	}
	return r.decode(into)
}

type acknowledgement struct {
	Status string `json:"status"`
}

func writeJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // The client has gone.
}

var jsonContentType = []string{"application/json; charset=utf-8"}

// writeReply sends a vendor's reply, or drops the connection if it is lost.
func writeReply(w http.ResponseWriter, reply twins.Reply) {
	if reply.Lost {
		panic(http.ErrAbortHandler)
	}
	header := w.Header()
	if len(reply.Body) > 0 {
		header["Content-Type"] = jsonContentType
		header["Content-Length"] = []string{strconv.Itoa(len(reply.Body))}
	}
	// Stripe's Node SDK retries these without reading them, and an agent cannot exit while that socket is open.
	if reply.Status >= http.StatusInternalServerError || reply.Status == http.StatusConflict || reply.Status == http.StatusTooManyRequests {
		header.Set("Connection", "close")
	}
	maps.Copy(header, reply.Header)
	w.WriteHeader(reply.Status)
	_, _ = w.Write(reply.Body) // The client has gone.
}

func closeIfDropPending(w http.ResponseWriter, entry *sessions.Entry) session.Status {
	status := entry.Status()
	if status.DropPending {
		w.Header().Set("Connection", "close")
	}
	return status
}
