package httpapi

import (
	"cmp"
	"errors"
	"net/http"
	"time"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/play/agentapi"
	"github.com/twincheck/twincheck/host/internal/play/httpio"
	"github.com/twincheck/twincheck/host/internal/server/access"
	"github.com/twincheck/twincheck/host/internal/server/sessions"
	"github.com/twincheck/twincheck/host/internal/server/store"
	"github.com/twincheck/twincheck/scenarios"
)

func (s *server) startSession(r request) error {
	var start sessions.Start
	if err := r.decode(&start); err != nil {
		return err
	}
	entry, err := s.hub.Start(r.Context(), r.caller, start, s.baseURL(r.Request))
	if err != nil {
		return err
	}
	return r.created(entry)
}

func (s *server) forkSession(r request) error {
	entry, err := s.hub.Fork(r.Context(), r.entry, s.baseURL(r.Request))
	if err != nil {
		return err
	}
	return r.created(entry)
}

func (r request) created(entry *sessions.Entry) error {
	agentapi.CloseIfDropPending(r.w, entry.Session)
	return r.reply(http.StatusCreated, entry.Started())
}

func nextTask(r request) error {
	next, err := r.entry.NextTask()
	if err != nil {
		return err
	}
	return r.reply(http.StatusOK, next)
}

func (s *server) callTwin(r request) error {
	return agentapi.CallByName(r.w, r.Request, r.entry.Session, r.body, s.baseURL(r.Request))
}

// completeSession tells an agent only that it is over: the verdict is the operator's to read.
func completeSession(r request) error {
	outcome, err := r.entry.Complete(r.Context())
	switch {
	case err != nil:
		return err
	case r.caller.Role != access.Agent:
		r.entry.NoteFetched()
		return r.reply(http.StatusOK, outcome.Record.Report)
	default:
		return r.reply(http.StatusOK, acknowledgement{Status: "complete"})
	}
}

type sessionView struct {
	store.Session
	Now   time.Time `json:"now"`
	Steps int       `json:"steps"`
	Calls int       `json:"calls"`
}

func showSession(r request) error {
	row, err := r.entry.Describe()
	status := r.entry.Status()
	return r.answer(http.StatusOK, sessionView{row, status.Now, status.Steps, status.Calls}, err)
}

func (s *server) listSessions(r request) error {
	rows, err := s.hub.List(r.caller, r.URL.Query().Get("after"), PageSize)
	return r.answer(http.StatusOK, map[string][]store.Session{"sessions": rows}, err)
}

// showTrace serves a stored run's trace as it was judged, whatever this build would make of its rows.
func (s *server) showTrace(r request) error {
	if (s.hub.Store != nil || !r.entry.IsWhole()) && r.entry.Status().Closed {
		if err := showDocument(runfolder.TraceFile)(r); !errors.Is(err, sessions.ErrNotComplete) {
			return err
		}
	}
	return r.reply(http.StatusOK, r.entry.Trace(trace.Ending{}, r.entry.Private()))
}

func showReport(r request) error {
	outcome, err := r.entry.Outcome()
	if err != nil {
		return err
	}
	r.entry.NoteFetched()
	return r.reply(http.StatusOK, outcome.Record.Report)
}

func abortSession(r request) error {
	if err := r.entry.Abort(); err != nil {
		return err
	}
	return showSession(r)
}

func resetSession(r request) error {
	if err := r.entry.Reset(); err != nil {
		return err
	}
	agentapi.CloseIfDropPending(r.w, r.entry.Session)
	return showSession(r)
}

func (s *server) addFault(r request) error {
	fault, err := scenarios.ParseFault(r.body, s.hub.Limits.Files())
	if err != nil {
		return httpio.Invalid(err)
	}
	if err := r.entry.AddFault(fault); err != nil {
		return err
	}
	agentapi.CloseIfDropPending(r.w, r.entry.Session)
	return showSession(r)
}

type clockRequest struct {
	By      scenarios.Duration `json:"by" doc:"A duration such as 45m or 30d."`
	Seconds scenarios.Duration `json:"seconds" doc:"A number of seconds, in place of by."`
}

func advanceClock(r request) error {
	var advance clockRequest
	if err := r.decode(&advance); err != nil {
		return err
	}
	if (advance.By == 0) == (advance.Seconds == 0) {
		return httpio.Invalid(errors.New(`say how far, once: {"by": "30d"} or {"seconds": 90}`))
	}
	if err := r.entry.AdvanceClock(time.Duration(cmp.Or(advance.By, advance.Seconds))); err != nil {
		return err
	}
	return showSession(r)
}

func (s *server) deleteSession(r request) error { return r.done(s.hub.Delete(r.caller, r.entry)) }
