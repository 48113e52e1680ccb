package httpapi

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/twincheck/twincheck/host/internal/play/httpio"
	"github.com/twincheck/twincheck/host/internal/server/sessions"
)

const (
	// recheckInterval is how soon a stream learns of another replica's steps, or that its token is revoked.
	recheckInterval = time.Second
	keepAlive       = 15 * time.Second
	// patience is how long a reader may leave what it is sent unread.
	patience = 30 * time.Second
)

// stream is one reader's place in a session.
type stream struct {
	w     http.ResponseWriter
	step  int
	began time.Time
	wrote time.Time
}

// streamEvents sends each step as it is taken, from the one after Last-Event-ID, and ends with the session.
func (s *server) streamEvents(r request) error {
	after, _ := strconv.Atoi(r.Header.Get("Last-Event-ID")) // Without one, the stream starts at the first step.
	out := &stream{w: r.w, step: max(0, after), began: r.entry.Status().Began}
	r.w.Header().Set("Content-Type", "text/event-stream")
	r.w.Header().Set("X-Accel-Buffering", "no")
	recheck := time.NewTicker(recheckInterval)
	defer recheck.Stop()
	for entry := r.entry; ; {
		changed := entry.Changed()
		if !out.catchUp(entry) {
			return nil
		}
		select {
		case <-changed:
		case <-recheck.C:
		case <-r.Context().Done():
			return nil
		case <-s.draining:
			return nil
		}
		caller, _, err := s.identify(r.Request, httpio.Bearer(r.Request))
		if err == nil {
			entry, err = s.hub.Find(caller, entry.ID)
		}
		if err == nil && !entry.IsWhole() {
			err = sessions.ErrVerdictOnly
		}
		if err != nil {
			out.send("", "error", s.hub.Explain(err))
			return nil
		}
	}
}

// catchUp reports whether there may be more to send.
func (out *stream) catchUp(entry *sessions.Entry) bool {
	control := http.NewResponseController(out.w)
	_ = control.SetWriteDeadline(time.Now().Add(patience)) // A server that embeds this one may allow no deadlines.
	defer control.SetWriteDeadline(time.Time{})            //nolint:errcheck // As above.
	status := entry.Status()
	if !status.Began.Equal(out.began) || status.Steps < out.step {
		out.step, out.began = 0, status.Began
		out.send("0", "reset", struct{}{})
	}
	for _, call := range entry.Since(out.step, entry.Private()) {
		out.step = call.Step
		out.send(strconv.Itoa(call.Step), "step", call)
	}
	if status.Closed {
		out.send("", "end", struct{}{})
	} else if time.Since(out.wrote) > keepAlive {
		fmt.Fprint(out.w, ": waiting\n\n")
		out.wrote = time.Now()
	}
	return control.Flush() == nil && !status.Closed
}

func (out *stream) send(id, event string, value any) {
	data, _ := json.Marshal(value) // Its raw parts are valid JSON, and come out on one line.
	if id != "" {
		fmt.Fprintf(out.w, "id: %s\n", id)
	}
	fmt.Fprintf(out.w, "event: %s\ndata: %s\n\n", event, data)
	out.wrote = time.Now()
}
