package agentapi

import (
	"maps"
	"net/http"
	"strconv"

	"github.com/go-chi/chi/v5"

	"github.com/twincheck/twincheck/host/internal/limits"
	"github.com/twincheck/twincheck/host/internal/play/httpio"
	"github.com/twincheck/twincheck/host/internal/play/session"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/twins"
)

// RequestLimit bounds the body of an agent's request.
func RequestLimit(l limits.Limits) httpio.BodyLimit {
	return httpio.BodyLimit{Bytes: l.RequestBytes, Flag: "--max-request-size"}
}

// writeReply sends a vendor's reply, or drops the connection if it is lost.
func writeReply(w http.ResponseWriter, reply twins.Reply) {
	if reply.Lost {
		panic(http.ErrAbortHandler)
	}
	header := w.Header()
	if len(reply.Body) > 0 {
		header.Set("Content-Type", "application/json; charset=utf-8")
		header.Set("Content-Length", strconv.Itoa(len(reply.Body)))
	}
	// Stripe's Node SDK retries these without reading them, and an agent cannot exit while that socket is open.
	if reply.Status >= http.StatusInternalServerError || reply.Status == http.StatusConflict || reply.Status == http.StatusTooManyRequests {
		header.Set("Connection", "close")
	}
	maps.Copy(header, reply.Header)
	w.WriteHeader(reply.Status)
	_, _ = w.Write(reply.Body) // The client has gone.
}

// CloseIfDropPending keeps Go's HTTP client from resending, unseen, a request that a timeout fault will drop.
func CloseIfDropPending(w http.ResponseWriter, played *session.Session) session.Status {
	status := played.Status()
	if status.DropPending {
		w.Header().Set("Connection", "close")
	}
	return status
}

// CallByName serves a call that names its operation in the path, and has its arguments as JSON.
func CallByName(w http.ResponseWriter, r *http.Request, played *session.Session, arguments []byte, baseURL string) error {
	name := chi.URLParam(r, "operation")
	op := twins.FindOperation(name)
	if op == nil || op.WorldOnly {
		if session.IsUnavailable(played.Unmodelled(twins.Find("sandbox"), name)) {
			return session.ErrUnavailable
		}
		return httpio.Refuse(http.StatusNotFound, "unknown_operation", "%v", scenarios.UnknownOperation(name))
	}
	writeReply(w, played.CallJSON(r.Context(), op, arguments, baseURL))
	return nil
}
