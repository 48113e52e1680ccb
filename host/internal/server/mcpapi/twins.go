package mcpapi

import (
	"context"
	"encoding/json"
	"maps"
	"slices"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/twincheck/twincheck/host/internal/play/agentmcp"
	"github.com/twincheck/twincheck/host/internal/server/access"
	"github.com/twincheck/twincheck/host/internal/server/sessions"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/twins"
)

func (a assistant) callTwin(ctx context.Context, request mcp.CallToolRequest, op *twins.Operation, arguments []byte) (*mcp.CallToolResult, error) {
	entry, err := a.entry(ctx, request)
	if err == nil && !entry.IsWhole() {
		err = sessions.ErrVerdictOnly
	}
	if err != nil {
		return mcp.NewToolResultError(err.Error()), nil
	}
	tree, err := twins.ParseArguments(arguments)
	if err != nil {
		return nil, err
	}
	delete(tree, "session_id")
	return agentmcp.ToolResult(op.Twin, entry.Call(ctx, op, op.Bind(tree, a.hub.Limits.Nesting), callerOf(ctx).baseURL)), nil
}

func (a assistant) callByName(ctx context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	var asked struct {
		agentmcp.CallArguments
		SessionID string `json:"session_id"`
	}
	if err := agentmcp.Decode(request, &asked); err != nil {
		return mcp.NewToolResultError(err.Error()), nil
	}
	op := twins.FindOperation(asked.Operation)
	if op == nil || op.WorldOnly {
		a.noteUnknown(ctx, request, asked.Operation)
		return mcp.NewToolResultError(scenarios.UnknownOperation(asked.Operation).Error()), nil
	}
	arguments, _ := json.Marshal(asked.Arguments) // They arrived as JSON.
	return a.callTwin(ctx, request, op, arguments)
}

// noteUnknown puts a call to a tool that does not exist into the ledger of the session that it names, if any.
func (a assistant) noteUnknown(ctx context.Context, request mcp.CallToolRequest, tool string) {
	who := callerOf(ctx).Caller
	if entry, err := a.hub.Find(who, request.GetString("session_id", "")); err == nil && entry.IsWhole() && who.Check(access.Operate) == nil {
		entry.Unmodelled(twins.Find("sandbox"), "the MCP tool "+tool)
	}
}

func withSessionID(schema *twins.Schema) *twins.Schema {
	extended := *schema
	extended.Properties = maps.Clone(schema.Properties)
	extended.Properties["session_id"] = &twins.Schema{Type: "string", Description: "From sandbox_start_session."}
	extended.Required = slices.Concat([]string{"session_id"}, schema.Required)
	return &extended
}
