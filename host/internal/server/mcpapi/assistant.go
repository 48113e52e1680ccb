package mcpapi

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/play/agentmcp"
	"github.com/twincheck/twincheck/host/internal/play/httpio"
	"github.com/twincheck/twincheck/host/internal/server/access"
	"github.com/twincheck/twincheck/host/internal/server/sessions"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/twins"
)

const assistantInstructions = "twincheck crash-tests an agent against twins of Stripe, Slack and GitHub. Pick a scenario with " +
	"sandbox_list_scenarios and open it with sandbox_start_session. Then either run the agent under test with the returned env, " +
	"or do the tasks yourself with sandbox_get_task and the twins' tools. sandbox_complete_session gives the verdict, and " +
	"sandbox_get_patch_hints says what to change."

type assistant struct {
	hub *sessions.Hub
	// local is true over stdio, where the assistant is the user and may name files.
	local bool
}

// documents are the tools that read a file of a completed session.
var documents = []struct{ tool, file, description string }{
	{"sandbox_get_policy_report", runfolder.ReportFile, "Get a completed session's verdict, findings and every rule evaluated."},
	{"sandbox_get_patch_hints", runfolder.PatchHintsFile, "Get what to change in the agent, for each finding of a completed session."},
	{"sandbox_get_trace", runfolder.TraceFile, "Get every step of a completed session, with its faults and state changes."},
}

const listScenariosTool = "sandbox_list_scenarios"

// rightFor says what a tool asks of its caller. A viewer has only those named here.
func rightFor(tool string) access.Right {
	for _, document := range documents {
		if tool == document.tool {
			return access.View
		}
	}
	if tool == listScenariosTool {
		return access.View
	}
	return access.Operate
}

// server lists only the commonest of the vendors' tools, unless the offer says which.
func (a assistant) server(offer Offer) *server.MCPServer {
	hooks := &server.Hooks{}
	hooks.AddAfterListTools(func(_ context.Context, _ any, _ *mcp.ListToolsRequest, result *mcp.ListToolsResult) {
		if len(offer) == 0 {
			result.Tools = agentmcp.Shortlist(result.Tools, agentmcp.Vendors)
		}
	})
	s := agentmcp.NewServer(assistantInstructions, server.WithToolHandlerMiddleware(a.guard), server.WithHooks(hooks))
	hooks.AddBeforeCallTool(func(ctx context.Context, _ any, request *mcp.CallToolRequest) {
		if s.GetTool(request.Params.Name) == nil {
			a.noteUnknown(ctx, *request, request.Params.Name)
		}
	})
	none, start := twins.SchemaFor[struct{}](), twins.SchemaFor[sessions.Start]()
	s.AddTool(agentmcp.NewTool(listScenariosTool, "List the scenarios that a session can run.", none, twins.List), answering(a.listScenarios))
	s.AddTool(agentmcp.NewTool("sandbox_start_session", "Open a session on a scenario. Returns its session_id, and the env for an agent under test.", start, twins.Create), answering(a.startSession))
	s.AddTool(agentmcp.NewTool("sandbox_complete_session", "Close a session and judge it. Returns the verdict and findings.", withSessionID(none), twins.Update), answering(a.completeSession))
	for _, document := range documents {
		s.AddTool(agentmcp.NewTool(document.tool, document.description, withSessionID(none), twins.Read), answering(func(ctx context.Context, request mcp.CallToolRequest) (any, error) {
			outcome, err := a.outcome(ctx, request)
			if err != nil {
				return nil, err
			}
			data, err := outcome.File(document.file)
			return json.RawMessage(data), a.explain(err)
		}))
	}
	for _, op := range twins.Operations() {
		if offer.has(op.Name) {
			s.AddTool(agentmcp.OperationTool(op, withSessionID(op.ArgumentSchema())), func(ctx context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
				return a.callTwin(ctx, request, op, agentmcp.RawArguments(request))
			})
		}
	}
	if len(offer) == 0 {
		find, call := agentmcp.Finders(withSessionID)
		s.AddTool(find, func(_ context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			return agentmcp.Find(request, twins.Operations()), nil
		})
		s.AddTool(call, a.callByName)
	}
	return s
}

// guard is the one way into a tool.
func (a assistant) guard(next server.ToolHandlerFunc) server.ToolHandlerFunc {
	return func(ctx context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		who, tool, target := callerOf(ctx).Caller, request.Params.Name, request.GetString("session_id", "")
		err := who.Check(rightFor(tool))
		if err == nil {
			err = a.hub.Audit.Access(who, tool, target)
		} else {
			a.hub.Audit.Deny(who, tool, target, a.hub.Explain(err))
		}
		if err != nil {
			return mcp.NewToolResultError(a.explain(err).Error()), nil
		}
		return next(ctx, request)
	}
}

// explain holds back from a remote caller what only the server's log may say. It passes nil on.
func (a assistant) explain(err error) error {
	if err == nil || a.local {
		return err
	}
	return a.hub.Explain(err)
}

// answering makes a tool of a function, whose error a model can read and act on.
func answering(answer func(context.Context, mcp.CallToolRequest) (any, error)) server.ToolHandlerFunc {
	return func(ctx context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		value, err := answer(ctx, request)
		if err != nil {
			return mcp.NewToolResultError(err.Error()), nil
		}
		encoded, err := json.Marshal(value)
		return mcp.NewToolResultText(string(encoded)), err
	}
}

// entry finds a session in the caller's own workspace, whatever the arguments say.
func (a assistant) entry(ctx context.Context, request mcp.CallToolRequest) (*sessions.Entry, error) {
	who, id := callerOf(ctx).Caller, request.GetString("session_id", "")
	entry, err := a.hub.Find(who, id)
	if errors.Is(err, httpio.ErrNoSession) {
		a.hub.Audit.Deny(who, request.Params.Name, id, httpio.ErrNoSession)
		return nil, fmt.Errorf("no session has the session_id %q; sandbox_start_session gives one", id)
	}
	return entry, a.explain(err)
}

func (a assistant) outcome(ctx context.Context, request mcp.CallToolRequest) (*sessions.Outcome, error) {
	entry, err := a.entry(ctx, request)
	if err != nil {
		return nil, err
	}
	outcome, err := entry.Outcome()
	if errors.Is(err, sessions.ErrNotComplete) {
		return nil, fmt.Errorf("%w; call sandbox_complete_session first", err)
	}
	return outcome, a.explain(err)
}

func (a assistant) listScenarios(ctx context.Context, _ mcp.CallToolRequest) (any, error) {
	listings, err := a.hub.ListScenarios(callerOf(ctx).Workspace)
	return map[string][]sessions.Listing{"scenarios": listings}, a.explain(err)
}

func (a assistant) startSession(ctx context.Context, request mcp.CallToolRequest) (any, error) {
	var start sessions.Start
	if err := agentmcp.Decode(request, &start); err != nil {
		return nil, err
	}
	who := callerOf(ctx)
	entry, err := a.hub.Start(ctx, who.Caller, start, who.baseURL)
	if errors.Is(err, sessions.ErrUnknownScenario) && a.local && filepath.Ext(start.ScenarioID) != "" {
		var scenario *scenarios.Scenario
		if scenario, err = scenarios.Load(start.ScenarioID, a.hub.Limits.Files()); err == nil {
			entry, err = a.hub.StartScenario(ctx, scenario, start, who.baseURL)
		}
	}
	if err != nil {
		return nil, a.explain(err)
	}
	return entry.Started(), nil
}

func (a assistant) completeSession(ctx context.Context, request mcp.CallToolRequest) (any, error) {
	entry, err := a.entry(ctx, request)
	if err != nil {
		return nil, err
	}
	outcome, err := entry.Complete(ctx)
	if err != nil {
		return nil, a.explain(err)
	}
	entry.NoteFetched()
	completed := struct {
		*judge.Report
		Path string `json:"path,omitempty"`
	}{Report: outcome.Record.Report}
	if a.local {
		completed.Path = outcome.Path
	}
	return completed, nil
}
