package mcpapi

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/twincheck/twincheck/host/internal/hub"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/twins"
)

const assistantInstructions = "twincheck crash-tests an agent against twins of Stripe, Slack and GitHub. Pick a scenario with " +
	"sandbox_list_scenarios and open it with sandbox_start_session. Then either run the agent under test with the returned env, " +
	"or do the tasks yourself with sandbox_get_task and the twins' tools. sandbox_complete_session gives the verdict, and " +
	"sandbox_get_patch_hints says what to change."

type assistant struct {
	hub *hub.Hub
	// local is true over stdio, where the assistant is the user and may name files.
	local bool
}

func (a assistant) server() *server.MCPServer {
	s := newServer(assistantInstructions)
	none, start := twins.SchemaFor[struct{}](), twins.SchemaFor[hub.Start]()
	s.AddTool(newTool("sandbox_list_scenarios", "List the scenarios that a session can run.", none, twins.List), answering(a.listScenarios))
	s.AddTool(newTool("sandbox_start_session", "Open a session on a scenario. Returns its session_id, and the env for an agent under test.", start, twins.Create), answering(a.startSession))
	s.AddTool(newTool("sandbox_complete_session", "Close a session and judge it. Returns the verdict and findings.", withSessionID(none), twins.Update), answering(a.completeSession))
	for _, view := range []struct {
		name, description string
		of                func(*hub.Outcome) any
	}{
		{"sandbox_get_policy_report", "Get a completed session's verdict, findings and every rule evaluated.", func(o *hub.Outcome) any { return o.Record.Report }},
		{"sandbox_get_patch_hints", "Get what to change in the agent, for each finding of a completed session.", func(o *hub.Outcome) any { return o.Record.PatchHints() }},
		{"sandbox_get_trace", "Get every step of a completed session, with its faults and state changes.", func(o *hub.Outcome) any { return o.Record.Trace }},
	} {
		s.AddTool(newTool(view.name, view.description, withSessionID(none), twins.Read), answering(func(_ context.Context, request mcp.CallToolRequest) (any, error) {
			outcome, err := a.outcome(request)
			if err != nil {
				return nil, err
			}
			return view.of(outcome), nil
		}))
	}
	for _, op := range twins.Operations() {
		s.AddTool(operationTool(op, withSessionID(op.ArgumentSchema())), a.callTwin(op))
	}
	return s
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

func (a assistant) entry(request mcp.CallToolRequest) (*hub.Entry, error) {
	id := request.GetString("session_id", "")
	if entry := a.hub.ByID(id); entry != nil {
		return entry, nil
	}
	return nil, fmt.Errorf("no session has the session_id %q; sandbox_start_session gives one", id)
}

func (a assistant) outcome(request mcp.CallToolRequest) (*hub.Outcome, error) {
	entry, err := a.entry(request)
	if err != nil {
		return nil, err
	}
	outcome, err := entry.Outcome()
	if err != nil {
		return nil, fmt.Errorf("%w; call sandbox_complete_session first", err)
	}
	return outcome, nil
}

func (a assistant) listScenarios(context.Context, mcp.CallToolRequest) (any, error) {
	listings, err := a.hub.Scenarios.List()
	return map[string][]hub.Listing{"scenarios": listings}, err
}

func (a assistant) startSession(ctx context.Context, request mcp.CallToolRequest) (any, error) {
	var start hub.Start
	if err := request.BindArguments(&start); err != nil {
		return nil, err
	}
	scenario, err := a.hub.Scenarios.Find(start.ScenarioID)
	if errors.Is(err, hub.ErrUnknownScenario) && a.local && filepath.Ext(start.ScenarioID) != "" {
		scenario, err = scenarios.Load(start.ScenarioID, a.hub.Limits.Files())
	}
	if err != nil {
		return nil, err
	}
	entry, err := a.hub.StartScenario(ctx, scenario, start, callerOf(ctx).baseURL)
	if err != nil {
		return nil, err
	}
	return entry.Started(), nil
}

func (a assistant) completeSession(ctx context.Context, request mcp.CallToolRequest) (any, error) {
	entry, err := a.entry(request)
	if err != nil {
		return nil, err
	}
	outcome, err := entry.Complete(ctx)
	if err != nil {
		return nil, err
	}
	completed := struct {
		*judge.Report
		Path string `json:"path,omitempty"`
	}{Report: outcome.Record.Report}
	if a.local {
		completed.Path = outcome.Path
	}
	return completed, nil
}

func (a assistant) callTwin(op *twins.Operation) server.ToolHandlerFunc {
	return func(ctx context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		entry, err := a.entry(request)
		if err != nil {
			return mcp.NewToolResultError(err.Error()), nil
		}
		tree, err := twins.ParseArguments(rawArguments(request))
		if err != nil {
			return nil, err
		}
		delete(tree, "session_id")
		return toolResult(entry.Call(ctx, op, op.Bind(tree, a.hub.Limits.Nesting), callerOf(ctx).baseURL)), nil
	}
}
