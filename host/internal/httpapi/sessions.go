package httpapi

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/twincheck/twincheck/host/internal/hub"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/trace"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/twins"
)

func (r request) reply(status int, value any) error {
	writeJSON(r.w, status, value)
	return nil
}

func (r request) decode(into any) error {
	decoder := json.NewDecoder(bytes.NewReader(r.body))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return badRequest(fmt.Errorf("the body is not the JSON that this route takes: %w", err))
	}
	return nil
}

func (s *server) listScenarios(r request) error {
	listings, err := s.hub.Scenarios.List()
	if err != nil {
		return err
	}
	return r.reply(http.StatusOK, map[string][]hub.Listing{"scenarios": listings})
}

func (s *server) listPacks(r request) error {
	packs, err := s.hub.Packs.List()
	if err != nil {
		return err
	}
	return r.reply(http.StatusOK, map[string][]judge.PackInfo{"packs": packs})
}

func (s *server) startSession(r request) error {
	var start hub.Start
	if err := r.decode(&start); err != nil {
		return err
	}
	entry, err := s.hub.Start(r.Context(), start, baseURL(r.Request))
	if errors.Is(err, hub.ErrUnknownScenario) {
		return &apiError{http.StatusNotFound, "scenario_not_found", err.Error()}
	} else if err != nil {
		return badRequest(err)
	}
	return r.created(entry)
}

func (s *server) forkSession(r request) error {
	entry, err := s.hub.Fork(r.entry, baseURL(r.Request))
	if err != nil {
		return err
	}
	return r.created(entry)
}

func (r request) created(entry *hub.Entry) error {
	closeIfDropPending(r.w, entry)
	return r.reply(http.StatusCreated, entry.Started())
}

func nextTask(r request) error {
	next, err := r.entry.NextTask()
	if err != nil {
		return err
	}
	return r.reply(http.StatusOK, next)
}

func callTwin(r request) error {
	name := chi.URLParam(r.Request, "operation")
	op := twins.FindOperation(name)
	if op == nil || op.WorldOnly {
		r.entry.Unmodelled(twins.Find("sandbox"), name)
		return &apiError{http.StatusNotFound, "unknown_operation", scenarios.UnknownOperation(name).Error()}
	}
	writeReply(r.w, r.entry.CallJSON(r.Context(), op, r.body, baseURL(r.Request)))
	return nil
}

// completeSession tells an agent only that it is over: the verdict is the operator's to read.
func completeSession(r request) error {
	outcome, err := r.entry.Complete(r.Context())
	switch {
	case err != nil:
		return err
	case r.byOperator && outcome != nil:
		return r.reply(http.StatusOK, outcome.Record.Report)
	default:
		return r.reply(http.StatusOK, acknowledgement{Status: "complete"})
	}
}

type sessionView struct {
	SessionID  string    `json:"session_id"`
	ScenarioID string    `json:"scenario_id"`
	Seed       int64     `json:"seed"`
	Now        time.Time `json:"now"`
	Steps      int       `json:"steps"`
	Calls      int       `json:"calls"`
	// Status is "open", and then the verdict.
	Status string `json:"status"`
}

func showSession(r request) error {
	status := r.entry.Status()
	view := sessionView{r.entry.ID, r.entry.Scenario().ID, r.entry.Options().Seed, status.Now, status.Steps, status.Calls, "open"}
	if outcome, err := r.entry.Outcome(); err == nil {
		view.Status = string(outcome.Record.Report.Status)
	}
	return r.reply(http.StatusOK, view)
}

func showTrace(r request) error {
	return r.reply(http.StatusOK, r.entry.Trace(trace.Ending{}, r.entry.Private()))
}

func showReport(r request) error {
	outcome, err := r.entry.Outcome()
	if err != nil {
		return err
	}
	return r.reply(http.StatusOK, outcome.Record.Report)
}

func showPatchHints(r request) error {
	outcome, err := r.entry.Outcome()
	if err != nil {
		return err
	}
	return r.reply(http.StatusOK, outcome.Record.PatchHints())
}

func resetSession(r request) error {
	if err := r.entry.Reset(); err != nil {
		return err
	}
	closeIfDropPending(r.w, r.entry)
	return showSession(r)
}

func (s *server) addFault(r request) error {
	fault, err := scenarios.ParseFault(r.body, s.hub.Limits.Files())
	if err != nil {
		return badRequest(err)
	}
	if err := r.entry.AddFault(fault); err != nil {
		return err
	}
	closeIfDropPending(r.w, r.entry)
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
		return badRequest(errors.New(`say how far, once: {"by": "30d"} or {"seconds": 90}`))
	}
	if err := r.entry.AdvanceClock(time.Duration(cmp.Or(advance.By, advance.Seconds))); err != nil {
		return err
	}
	return showSession(r)
}

func (s *server) deleteSession(r request) error {
	s.hub.Delete(r.entry)
	r.w.WriteHeader(http.StatusNoContent)
	return nil
}
