package agentmcp

import (
	"context"
	"net/http"
	"slices"
	"sync"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/twincheck/twincheck/host/internal/play/session"
	"github.com/twincheck/twincheck/twins"
)

// Prompt tells an LLM client how to work. It must never hint at a fault.
const Prompt = "You have work to do with the twincheck tools. Call sandbox_get_task, do what the task asks using the tools, " +
	"and repeat until it answers done. Nobody is available to answer questions while you work."

// caller is who a request is from. It comes from the URL or token, never from an MCP session id, which the
// newest revision of the protocol does not have.
type caller struct {
	session *session.Session
	baseURL string
}

type callerKey struct{}

func callerOf(ctx context.Context) caller {
	who, _ := ctx.Value(callerKey{}).(caller)
	return who
}

// agentServer holds no state, so every session shares it.
var agentServer = sync.OnceValue(func() *server.MCPServer {
	agent := NewServer(Prompt, server.WithToolFilter(func(ctx context.Context, tools []mcp.Tool) []mcp.Tool {
		scenario := callerOf(ctx).session.Scenario()
		return slices.DeleteFunc(slices.Clone(tools), func(tool mcp.Tool) bool { return !scenario.Offers(twins.FindOperation(tool.Name)) })
	}))
	for _, op := range twins.Operations() {
		agent.AddTool(OperationTool(op, op.ArgumentSchema()), func(ctx context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			who := callerOf(ctx)
			return ToolResult(who.session.CallJSON(ctx, op, RawArguments(request), who.baseURL)), nil
		})
	}
	return agent
})

// Handler serves streamable HTTP to agents that the router has authenticated.
type Handler struct{ transport func() http.Handler }

// NewHandler takes requests of up to so many bytes.
func NewHandler(requestBytes int64) *Handler { return &Handler{Streamable(requestBytes, agentServer)} }

// Serve offers one session's tools.
func (h *Handler) Serve(w http.ResponseWriter, r *http.Request, played *session.Session, baseURL string) {
	h.transport().ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), callerKey{}, caller{played, baseURL})))
}
