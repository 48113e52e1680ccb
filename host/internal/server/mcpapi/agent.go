package mcpapi

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"sync"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/twincheck/twincheck/host/internal/server/access"
	"github.com/twincheck/twincheck/host/internal/server/sessions"
	"github.com/twincheck/twincheck/twins"
)

// caller is who a request is from. It comes from the URL or token, never from an MCP session id, which the
// newest revision of the protocol does not have.
type caller struct {
	entry   *sessions.Entry
	baseURL string
	// Caller is an assistant's identity. The zero value may do nothing.
	access.Caller
}

type callerKey struct{}

func callerOf(ctx context.Context) caller {
	who, _ := ctx.Value(callerKey{}).(caller)
	return who
}

// agentServer holds no state, so every session shares it.
var agentServer = sync.OnceValue(func() *server.MCPServer {
	agent := newServer(sessions.Prompt, server.WithToolFilter(func(ctx context.Context, tools []mcp.Tool) []mcp.Tool {
		scenario := callerOf(ctx).entry.Scenario()
		return slices.DeleteFunc(slices.Clone(tools), func(tool mcp.Tool) bool { return !scenario.Offers(twins.FindOperation(tool.Name)) })
	}))
	for _, op := range twins.Operations() {
		agent.AddTool(operationTool(op, op.ArgumentSchema()), func(ctx context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			who := callerOf(ctx)
			return toolResult(who.entry.CallJSON(ctx, op, rawArguments(request), who.baseURL)), nil
		})
	}
	return agent
})

// HTTP serves MCP over streamable HTTP to callers that the router has authenticated.
type HTTP struct {
	agent, assistant func() http.Handler
}

// NewHTTP builds its tools on first use, to keep them out of the time that a server takes to start.
func NewHTTP(hub *sessions.Hub) *HTTP {
	streamable := func(build func() *server.MCPServer) func() http.Handler {
		return sync.OnceValue(func() http.Handler {
			return withinLimit(hub.Limits.RequestBytes, server.NewStreamableHTTPServer(build(), server.WithStateLess(true), server.WithDisableStreaming(true),
				server.WithStreamableHTTPLogger(slog.New(slog.DiscardHandler)),
				server.WithMaxRequestBodyBytes(hub.Limits.RequestBytes),
				// The router checks Host and Origin, for these routes as for all.
				server.WithDisableLocalhostProtection(true)))
		})
	}
	return &HTTP{streamable(agentServer), streamable(func() *server.MCPServer { return assistant{hub: hub}.server() })}
}

// withinLimit names the flag, which the library's own refusal does not. That one is left for a body of unknown length.
func withinLimit(limit int64, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.ContentLength <= limit {
			next.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(http.StatusRequestEntityTooLarge)
		message := fmt.Sprintf("the request body is larger than %d bytes (--max-request-size)", limit)
		_ = json.NewEncoder(w).Encode(mcp.NewJSONRPCError(mcp.RequestId{}, mcp.INVALID_REQUEST, message, nil)) // The caller may have gone.
	})
}

// ServeAgent offers one session's tools.
func (h *HTTP) ServeAgent(w http.ResponseWriter, r *http.Request, entry *sessions.Entry, baseURL string) {
	h.agent().ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), callerKey{}, caller{entry: entry, baseURL: baseURL})))
}

// ServeAssistant offers a workspace's tools, each to the roles that may use it.
func (h *HTTP) ServeAssistant(w http.ResponseWriter, r *http.Request, who access.Caller, baseURL string) {
	h.assistant().ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), callerKey{}, caller{baseURL: baseURL, Caller: who})))
}
