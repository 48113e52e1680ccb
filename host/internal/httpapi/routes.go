package httpapi

import (
	"encoding/json"
	"net/http"
	"sync"

	"github.com/twincheck/twincheck/host/internal/artifact"
	"github.com/twincheck/twincheck/host/internal/hub"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/openapi"
	"github.com/twincheck/twincheck/host/internal/session"
	"github.com/twincheck/twincheck/host/internal/trace"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/twins"
)

// route declares one of twincheck's own routes, for the router and for the OpenAPI document.
type route struct {
	id, route, summary string
	who                audience
	handle             func(request) error
	status             int
	body, reply        func() *twins.Schema
}

func (s *server) routes() []route {
	view, started, verdict := twins.SchemaFor[sessionView], twins.SchemaFor[hub.Started], twins.SchemaFor[judge.Report]
	return []route{
		{id: "health", route: "GET /healthz", summary: "Say that the server is up.", who: anyone, handle: health, reply: twins.SchemaFor[acknowledgement]},
		{id: "openapi", route: "GET /openapi.yaml", summary: "Get this document.", who: anyone, handle: s.showOpenAPI},
		{id: "list_scenarios", route: "GET /scenarios", summary: "List the scenarios.", handle: s.listScenarios, reply: twins.SchemaFor[map[string][]hub.Listing]},
		{id: "list_packs", route: "GET /packs", summary: "List the policy packs.", handle: s.listPacks, reply: twins.SchemaFor[map[string][]judge.PackInfo]},
		{id: "start_session", route: "POST /sessions", summary: "Open a session.", handle: s.startSession, status: http.StatusCreated, body: twins.SchemaFor[hub.Start], reply: started},
		{id: "next_task", route: "GET /sessions/{id}/tasks/next", summary: "Take the next task.", who: operatorOrAgent, handle: nextTask, reply: twins.SchemaFor[session.NextTask]},
		{id: "call_twin", route: "POST /sessions/{id}/twin/{operation}", summary: "Call an operation by name. The reply is the vendor's.", who: operatorOrAgent, handle: callTwin, body: twins.SchemaFor[map[string]json.RawMessage], reply: twins.SchemaFor[json.RawMessage]},
		{id: "complete_session", route: "POST /sessions/{id}/complete", summary: "Close and judge the session. An agent gets no verdict.", who: operatorOrAgent, handle: completeSession, reply: verdict},
		{id: "get_session", route: "GET /sessions/{id}", summary: "Get the session's clock, counts and status.", handle: showSession, reply: view},
		{id: "get_trace", route: "GET /sessions/{id}/trace", summary: "Get the trace so far.", handle: showTrace, reply: twins.SchemaFor[trace.Trace]},
		{id: "get_report", route: "GET /sessions/{id}/report", summary: "Get a complete session's verdict.", handle: showReport, reply: verdict},
		{id: "get_patch_hints", route: "GET /sessions/{id}/patch_hints", summary: "Get a complete session's patch hints.", handle: showPatchHints, reply: twins.SchemaFor[artifact.PatchHints]},
		{id: "reset_session", route: "POST /sessions/{id}/reset", summary: "Put an open session back to its start.", handle: resetSession, reply: view},
		{id: "fork_session", route: "POST /sessions/{id}/fork", summary: "Open an independent session with the same past.", handle: s.forkSession, status: http.StatusCreated, reply: started},
		{id: "add_fault", route: "POST /sessions/{id}/faults", summary: "Add a fault, written as in a scenario.", handle: s.addFault, body: twins.SchemaFor[scenarios.Fault], reply: view},
		{id: "advance_clock", route: "POST /sessions/{id}/clock", summary: "Let virtual time pass.", handle: advanceClock, body: twins.SchemaFor[clockRequest], reply: view},
		{id: "delete_session", route: "DELETE /sessions/{id}", summary: "Forget the session.", handle: s.deleteSession, status: http.StatusNoContent},
	}
}

func health(r request) error { return r.reply(http.StatusOK, acknowledgement{Status: "ok"}) }

// openAPI describes every route. The server builds it once, on first use.
func (s *server) openAPI() func() ([]byte, error) {
	return sync.OnceValues(func() ([]byte, error) {
		var described []openapi.Route
		for _, r := range s.routes() {
			entry := openapi.Route{ID: r.id, Route: r.route, Summary: r.summary, Status: r.status, Public: r.who == anyone}
			if r.body != nil {
				entry.Body = r.body()
			}
			if r.reply != nil {
				entry.Reply = r.reply()
			}
			described = append(described, entry)
		}
		return openapi.YAML(described)
	})
}

func (s *server) showOpenAPI(r request) error {
	document, err := s.document()
	if err != nil {
		return err
	}
	r.w.Header().Set("Content-Type", "application/yaml")
	_, _ = r.w.Write(document) // The client has gone.
	return nil
}
