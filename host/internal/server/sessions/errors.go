package sessions

import (
	"errors"
	"net/http"
	"regexp"
	"sync"
	"time"

	"github.com/twincheck/twincheck/host/internal/play/agentapi"
	"github.com/twincheck/twincheck/host/internal/play/httpio"
	"github.com/twincheck/twincheck/host/internal/play/session"
	"github.com/twincheck/twincheck/host/internal/server/store"
)

// Explain turns any error into one that a caller may see. What it holds back, it logs.
func (h *Hub) Explain(err error) *httpio.Refusal {
	if refusal, known := agentapi.Explain(err); known {
		return refusal
	}
	switch {
	case errors.Is(err, ErrUnknownScenario):
		return httpio.Refuse(http.StatusNotFound, "scenario_not_found", "%v", err)
	case errors.Is(err, ErrNotComplete):
		return httpio.Refuse(http.StatusConflict, "session_not_complete", "%v", err)
	case errors.Is(err, session.ErrUnavailable), errors.Is(err, store.ErrUnavailable):
		h.logOutage(err)
		return &httpio.Refusal{Status: http.StatusServiceUnavailable, Code: "unavailable", Message: session.ErrUnavailable.Error(), RetryAfter: time.Second}
	}
	h.Log.Error("request failed", "error", err)
	if h.HidePaths {
		err = errors.New("the server failed; its log has the cause")
	}
	return httpio.Refuse(http.StatusInternalServerError, "internal_error", "%v", err)
}

// logOutage writes one line a second, however many requests fail.
func (h *Hub) logOutage(err error) {
	if now := time.Now().Unix(); h.counts.lastOutage.Swap(now) != now {
		h.Log.Error("the store is unavailable", "error", err)
	}
}

// invalid refuses a request for a scenario or pack that cannot be used. It passes nil on.
func (h *Hub) invalid(err error) error {
	if err == nil {
		return nil
	}
	refusal := httpio.Invalid(err)
	if refusal.Message = h.withoutPaths(refusal.Message); refusal.Message != err.Error() {
		h.Log.Warn("a scenario or pack cannot be used", "error", err)
	}
	return refusal
}

var folders = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?:[A-Za-z]:)?[^\s"'(:]*[/\\]([^\s"'/\\])`) })

// withoutPaths leaves only the last part of each path in a message.
func (h *Hub) withoutPaths(message string) string {
	if !h.HidePaths {
		return message
	}
	return folders().ReplaceAllString(message, "$1")
}
