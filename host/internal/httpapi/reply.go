package httpapi

import (
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"strconv"

	"github.com/twincheck/twincheck/host/internal/hub"
	"github.com/twincheck/twincheck/host/internal/session"
	"github.com/twincheck/twincheck/twins"
)

// apiError is a refusal by one of twincheck's own routes.
type apiError struct {
	status  int
	Code    string `json:"code"`
	Message string `json:"message"`
}

func (e *apiError) Error() string { return e.Message }

var (
	errUnauthorized = &apiError{http.StatusUnauthorized, "unauthorized", "send a valid token as Authorization: Bearer TOKEN"}
	errForbidden    = &apiError{http.StatusForbidden, "forbidden", "this route needs the operator's token"}
	errNoSession    = &apiError{http.StatusNotFound, "session_not_found", "no such session"}
)

func badRequest(err error) *apiError {
	return &apiError{http.StatusBadRequest, "invalid_request", err.Error()}
}

func writeError(w http.ResponseWriter, err error) {
	refusal, known := errors.AsType[*apiError](err)
	switch {
	case known:
	case errors.Is(err, session.ErrClosed):
		refusal = &apiError{http.StatusConflict, "session_complete", err.Error()}
	case errors.Is(err, hub.ErrNotComplete):
		refusal = &apiError{http.StatusConflict, "session_not_complete", err.Error()}
	default:
		refusal = &apiError{http.StatusInternalServerError, "internal_error", err.Error()}
	}
	writeJSON(w, refusal.status, struct {
		Error *apiError `json:"error"`
	}{refusal})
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
	maps.Copy(header, reply.Header)
	w.WriteHeader(reply.Status)
	_, _ = w.Write(reply.Body) // The client has gone.
}

func closeIfDropPending(w http.ResponseWriter, entry *hub.Entry) session.Status {
	status := entry.Status()
	if status.DropPending {
		w.Header().Set("Connection", "close")
	}
	return status
}
