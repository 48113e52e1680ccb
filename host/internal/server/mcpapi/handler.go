// Package mcpapi offers MCP tools to an assistant that drives the whole loop, and relays a session's over stdio.
package mcpapi

import (
	"context"
	"net/http"

	"github.com/mark3labs/mcp-go/server"

	"github.com/twincheck/twincheck/host/internal/play/agentmcp"
	"github.com/twincheck/twincheck/host/internal/server/access"
	"github.com/twincheck/twincheck/host/internal/server/sessions"
)

// caller is who a request is from. The zero value may do nothing.
type caller struct {
	access.Caller
	baseURL string
}

type callerKey struct{}

func callerOf(ctx context.Context) caller {
	who, _ := ctx.Value(callerKey{}).(caller)
	return who
}

// Handler serves streamable HTTP to assistants that the router has authenticated.
type Handler struct{ transport func() http.Handler }

// NewHandler offers the hub's sessions.
func NewHandler(hub *sessions.Hub) *Handler {
	return &Handler{agentmcp.Streamable(hub.Limits.RequestBytes, func() *server.MCPServer { return assistant{hub: hub}.server(nil) })}
}

// Serve offers a workspace's tools, each to the roles that may use it.
func (h *Handler) Serve(w http.ResponseWriter, r *http.Request, who access.Caller, baseURL string) {
	h.transport().ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), callerKey{}, caller{who, baseURL})))
}
