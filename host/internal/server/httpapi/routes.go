package httpapi

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/play/httpio"
	"github.com/twincheck/twincheck/host/internal/play/session"
	"github.com/twincheck/twincheck/host/internal/server/access"
	"github.com/twincheck/twincheck/host/internal/server/openapi"
	"github.com/twincheck/twincheck/host/internal/server/sessions"
	"github.com/twincheck/twincheck/host/internal/server/store"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/twins"
)

// route declares one of twincheck's own routes, for the router and for the OpenAPI document.
type route struct {
	id, route, summary string
	right              access.Right
	handle             func(request) error
	status             int
	body, reply        func() *twins.Schema
	// stored routes need a store. unaudited ones hold nobody's data, and must work while the store is down.
	stored, unaudited bool
	// needsState marks a route that a session cannot serve once it has been reduced to its verdict.
	needsState bool
	// bodyLimit, if set, takes the place of --max-request-size.
	bodyLimit httpio.BodyLimit
}

func (s *server) routes() []route {
	return slices.Concat(s.serverRoutes(), s.catalogRoutes(), s.sessionRoutes(), s.workspaceRoutes())
}

func (s *server) serverRoutes() []route {
	ok := twins.SchemaFor[acknowledgement]
	return []route{
		{id: "health", route: "GET /healthz", summary: "Say that the server is up.", right: access.Public, handle: health, reply: ok},
		{id: "ready", route: "GET /readyz", summary: "Say that the server can reach its store.", right: access.Public, handle: s.ready, reply: ok},
		{id: "openapi", route: "GET /openapi.yaml", summary: "Get this document.", right: access.Public, handle: s.showOpenAPI},
		{id: "metrics", route: "GET /metrics", summary: "Get the server's figures, for Prometheus.", right: access.Administer, handle: s.showMetrics, unaudited: true},
		{id: "follow_link", route: "GET /links/{id}/{name}", summary: "Get an artifact by a signed link.", right: access.Public, handle: s.followLink},
	}
}

func (s *server) catalogRoutes() []route {
	limits := s.hub.Limits
	return []route{
		{id: "list_scenarios", route: "GET /scenarios", summary: "List the scenarios.", right: access.View, handle: s.listScenarios, reply: twins.SchemaFor[map[string][]sessions.Listing]},
		{id: "upload_scenario", route: "POST /scenarios", summary: "Add a scenario to the workspace. The body is its file.", right: access.Operate, stored: true, handle: s.uploadScenario, status: http.StatusCreated, body: twins.SchemaFor[json.RawMessage], reply: twins.SchemaFor[sessions.Listing], bodyLimit: httpio.BodyLimit{Bytes: limits.FileBytes, Flag: "--max-file-size"}},
		{id: "delete_scenario", route: "DELETE /scenarios/{scenario}", summary: "Remove one of the workspace's scenarios.", right: access.Operate, stored: true, handle: s.deleteUpload(store.Scenario), status: http.StatusNoContent},
		{id: "list_packs", route: "GET /packs", summary: "List the policy packs.", right: access.View, handle: s.listPacks, reply: twins.SchemaFor[map[string][]judge.PackInfo]},
		{id: "upload_pack", route: "POST /packs", summary: "Add a policy pack to the workspace.", right: access.Operate, stored: true, handle: s.uploadPack, status: http.StatusCreated, body: twins.SchemaFor[PackUpload], reply: twins.SchemaFor[judge.PackInfo], bodyLimit: httpio.BodyLimit{Bytes: (limits.ModuleBytes + limits.FileBytes) / 3 * 4, Flag: "--max-module-size and --max-file-size together, in base64"}},
		{id: "delete_pack", route: "DELETE /packs/{pack}", summary: "Remove one of the workspace's packs.", right: access.Operate, stored: true, handle: s.deleteUpload(store.Pack), status: http.StatusNoContent},
	}
}

func (s *server) sessionRoutes() []route {
	view, started, verdict := twins.SchemaFor[sessionView], twins.SchemaFor[sessions.Started], twins.SchemaFor[judge.Report]
	return []route{
		{id: "list_sessions", route: "GET /sessions", summary: "List up to 1,000 sessions, from the id in ?after=.", right: access.View, handle: s.listSessions, reply: twins.SchemaFor[map[string][]store.Session]},
		{id: "start_session", route: "POST /sessions", summary: "Open a session.", right: access.Operate, handle: s.startSession, status: http.StatusCreated, body: twins.SchemaFor[sessions.Start], reply: started},
		{id: "next_task", route: "GET /sessions/{id}/tasks/next", summary: "Take the next task.", right: access.Play, handle: nextTask, needsState: true, reply: twins.SchemaFor[session.NextTask]},
		{id: "call_twin", route: "POST /sessions/{id}/twin/{operation}", summary: "Call an operation by name. The reply is the vendor's.", right: access.Play, handle: s.callTwin, needsState: true, body: twins.SchemaFor[map[string]json.RawMessage], reply: twins.SchemaFor[json.RawMessage]},
		{id: "complete_session", route: "POST /sessions/{id}/complete", summary: "Close and judge the session. An agent gets no verdict.", right: access.Play, handle: completeSession, reply: verdict},
		{id: "get_session", route: "GET /sessions/{id}", summary: "Get the session's clock, counts and status.", right: access.View, handle: showSession, reply: view},
		{id: "get_trace", route: "GET /sessions/{id}/trace", summary: "Get the trace so far.", right: access.View, handle: s.showTrace, reply: twins.SchemaFor[trace.Trace]},
		{id: "stream_events", route: "GET /sessions/{id}/events", summary: "Follow the trace as server-sent events: step, reset, end and error.", right: access.View, handle: s.streamEvents, needsState: true},
		{id: "get_report", route: "GET /sessions/{id}/report", summary: "Get a complete session's verdict.", right: access.View, handle: showReport, reply: verdict},
		{id: "get_patch_hints", route: "GET /sessions/{id}/patch_hints", summary: "Get a complete session's patch hints.", right: access.View, handle: showDocument(runfolder.PatchHintsFile), reply: twins.SchemaFor[runfolder.PatchHints]},
		{id: "list_artifacts", route: "GET /sessions/{id}/artifacts", summary: "List a complete session's files.", right: access.View, handle: listArtifacts, reply: twins.SchemaFor[map[string][]artifactView]},
		{id: "get_artifact", route: "GET /sessions/{id}/artifacts/{name}", summary: "Get one of a complete session's files.", right: access.View, handle: showArtifact},
		{id: "create_link", route: "POST /sessions/{id}/artifacts/{name}/link", summary: "Make a short-lived link to a file, which needs no token.", right: access.Operate, handle: s.createLink, status: http.StatusCreated, body: twins.SchemaFor[linkRequest], reply: twins.SchemaFor[link]},
		{id: "reset_session", route: "POST /sessions/{id}/reset", summary: "Put an open session back to its start.", right: access.Operate, handle: resetSession, needsState: true, reply: view},
		{id: "fork_session", route: "POST /sessions/{id}/fork", summary: "Open an independent session with the same history.", right: access.Operate, handle: s.forkSession, needsState: true, status: http.StatusCreated, reply: started},
		{id: "add_fault", route: "POST /sessions/{id}/faults", summary: "Add a fault, written as in a scenario.", right: access.Operate, handle: s.addFault, needsState: true, body: twins.SchemaFor[scenarios.Fault], reply: view},
		{id: "advance_clock", route: "POST /sessions/{id}/clock", summary: "Let virtual time pass.", right: access.Operate, handle: advanceClock, needsState: true, body: twins.SchemaFor[clockRequest], reply: view},
		{id: "abort_session", route: "POST /sessions/{id}/abort", summary: "Cut the agent short. The session can still be judged, and cannot pass.", right: access.Operate, handle: abortSession, reply: view},
		{id: "delete_session", route: "DELETE /sessions/{id}", summary: "Delete the session.", right: access.Operate, handle: s.deleteSession, status: http.StatusNoContent},
	}
}

func (s *server) workspaceRoutes() []route {
	workspace := twins.SchemaFor[store.Workspace]
	routes := []route{
		{id: "get_workspace", route: "GET /workspace", summary: "Get the caller's workspace.", right: access.View, handle: s.inWorkspace(showWorkspace), reply: workspace},
		{id: "get_audit", route: "GET /workspace/audit", summary: "Get up to 1,000 lines of the audit log, from the id in ?after=.", right: access.Own, handle: s.showAudit, reply: twins.SchemaFor[map[string][]store.Event]},
		{id: "export_workspace", route: "GET /workspace/export", summary: "Get all that the workspace holds, as a zip file.", right: access.Own, handle: s.inWorkspace(s.export)},
		{id: "list_workspaces", route: "GET /workspaces", summary: "List the workspaces.", right: access.Administer, handle: s.listWorkspaces, reply: twins.SchemaFor[map[string][]store.Workspace]},
		{id: "create_workspace", route: "POST /workspaces", summary: "Add a workspace, with its first owner's token.", right: access.Administer, handle: s.createWorkspace, status: http.StatusCreated, body: twins.SchemaFor[WorkspaceRequest], reply: twins.SchemaFor[NewWorkspace]},
		{id: "suspend_workspace", route: "POST /workspaces/{workspace}/suspend", summary: "Stop every credential of a workspace.", right: access.Administer, handle: s.setSuspended("suspend_workspace", true), reply: workspace},
		{id: "resume_workspace", route: "POST /workspaces/{workspace}/resume", summary: "End a suspension.", right: access.Administer, handle: s.setSuspended("resume_workspace", false), reply: workspace},
	}
	// An owner does these in the caller's own workspace, and the administrator in any.
	for _, own := range []route{
		{id: "delete_workspace", route: "DELETE /workspace", summary: "Delete the workspace and its data, and get a receipt.", handle: s.inWorkspace(s.deleteWorkspace), reply: twins.SchemaFor[store.Receipt]},
		{id: "list_tokens", route: "GET /workspace/tokens", summary: "List the workspace's tokens.", handle: s.inWorkspace(s.listTokens), reply: twins.SchemaFor[map[string][]store.Token]},
		{id: "create_token", route: "POST /workspace/tokens", summary: "Make a token, which is shown this once.", handle: s.inWorkspace(s.createToken), status: http.StatusCreated, body: twins.SchemaFor[TokenRequest], reply: twins.SchemaFor[NewToken]},
		{id: "revoke_token", route: "DELETE /workspace/tokens/{token}", summary: "Revoke a token by its id.", handle: s.inWorkspace(s.revokeToken), status: http.StatusNoContent},
	} {
		named := own
		named.id, named.route = "admin_"+own.id, strings.Replace(own.route, "/workspace", "/workspaces/{workspace}", 1)
		own.right, named.right = access.Own, access.Administer
		routes = append(routes, own, named)
	}
	for i := range routes {
		routes[i].stored = true
	}
	return routes
}

func health(r request) error { return r.reply(http.StatusOK, acknowledgement{Status: "ok"}) }

func (s *server) ready(r request) error {
	if s.hub.Store != nil {
		if err := s.hub.Store.Ping(); err != nil {
			return err
		}
	}
	return health(r)
}

// openAPI describes every route. The server builds it once, on first use.
func (s *server) openAPI() func() ([]byte, error) {
	return sync.OnceValues(func() ([]byte, error) {
		var described []openapi.Route
		for _, r := range s.routes() {
			entry := openapi.Route{ID: r.id, Route: r.route, Summary: r.summary, Status: r.status, Public: r.right == access.Public}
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
