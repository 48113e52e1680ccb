package agentmcp

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"sync"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

// Streamable builds its tools on first use, to keep them out of the time that a server takes to start.
func Streamable(requestBytes int64, build func() *server.MCPServer) func() http.Handler {
	return sync.OnceValue(func() http.Handler {
		return withinLimit(requestBytes, server.NewStreamableHTTPServer(build(), server.WithStateLess(true), server.WithDisableStreaming(true),
			server.WithStreamableHTTPLogger(slog.New(slog.DiscardHandler)),
			server.WithMaxRequestBodyBytes(requestBytes),
			// The router checks Host and Origin, for these routes as for all.
			server.WithDisableLocalhostProtection(true)))
	})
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
