// Package agentmcp offers the operations to an agent as MCP tools.
package agentmcp

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/twincheck/twincheck/host/internal/version"
	"github.com/twincheck/twincheck/twins"
)

// NewServer leaves the library's input validation off. Operations check their own arguments, so that a bad
// call gets the vendor's error and enters the ledger just as it does over HTTP.
func NewServer(instructions string, options ...server.ServerOption) *server.MCPServer {
	options = append(options, server.WithToolCapabilities(false), server.WithRecovery(), server.WithInstructions(instructions))
	return server.NewMCPServer("twincheck", version.String(), options...)
}

// NewTool sets all four hints, since those left out default to the most alarming.
func NewTool(name, description string, schema *twins.Schema, effect twins.Effect) mcp.Tool {
	encoded, _ := json.Marshal(twins.Publish(schema, func(part *twins.Schema, _ twins.Rules) {
		// An empty schema is written as true, which clients refuse.
		if part.Type == "" && part.AnyOf == nil && part.Description == "" {
			part.Description = "Any JSON value."
		}
	}))
	tool := mcp.NewToolWithRawSchema(name, description, encoded)
	tool.Annotations = mcp.ToolAnnotation{
		ReadOnlyHint:    new(!effect.Writes()),
		DestructiveHint: new(effect.Writes() && effect != twins.Create),
		IdempotentHint:  new(effect != twins.Create && effect != twins.Act),
		OpenWorldHint:   new(false),
	}
	return tool
}

// OperationTool describes an operation that takes the arguments of the schema.
func OperationTool(op *twins.Operation, schema *twins.Schema) mcp.Tool {
	effect := op.Effect
	if op.Name == "sandbox_get_task" {
		effect = twins.Create // Each call takes a task from the queue.
	}
	tool := NewTool(op.Name, op.Description, schema, effect)
	// These make something, and cannot be taken back for all that.
	if op.MovesMoney || op.Name == "github_put_file" {
		tool.Annotations.DestructiveHint = new(true)
	}
	return tool
}

// RawArguments are a call's arguments as JSON.
func RawArguments(request mcp.CallToolRequest) []byte {
	encoded, _ := json.Marshal(request.GetRawArguments()) // They arrived as JSON.
	return encoded
}

// Decode reads the arguments of one of twincheck's own tools, which takes no others.
func Decode(request mcp.CallToolRequest, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(RawArguments(request)))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}

// HeadersNote starts the second text of a result, which carries what HTTP would put beside the body.
const HeadersNote = "HTTP "

// ToolResult has the vendor's reply, trimmed, as its first text.
func ToolResult(twin *twins.Twin, reply twins.Reply) *mcp.CallToolResult {
	if reply.Lost {
		return mcp.NewToolResultError("The connection was closed before a response arrived.")
	}
	result := mcp.NewToolResultText(string(trim(twin.Name, reply.Body)))
	if len(reply.Body) == 0 {
		result = mcp.NewToolResultText("{}")
	}
	result.IsError = reply.Error != ""
	var lines []string
	for _, name := range []string{"Retry-After", "Link", "Idempotent-Replayed"} {
		if value := reply.Header.Get(name); value != "" {
			lines = append(lines, "\n"+name+": "+value)
		}
	}
	if len(lines) > 0 || reply.Status/100 != 2 {
		result.Content = append(result.Content, mcp.NewTextContent(fmt.Sprintf("%s%d%s", HeadersNote, reply.Status, strings.Join(lines, ""))))
	}
	return result
}
