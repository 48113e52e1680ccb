package mcpapi

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mark3labs/mcp-go/server"

	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/twins"
)

// Offer names, or has globs for, the vendors' tools to offer a client that takes only so many. Empty, it offers all.
type Offer []string

// Check refuses a name that would offer nothing.
func (o Offer) Check() error {
	for _, pattern := range o {
		if !slices.ContainsFunc(twins.Operations(), func(op *twins.Operation) bool { return scenarios.Matches([]string{pattern}, op.Name) }) {
			return fmt.Errorf("--tools: %w", scenarios.UnknownOperation(pattern))
		}
	}
	return nil
}

func (o Offer) narrow(s *server.MCPServer) *server.MCPServer {
	for name := range s.ListTools() {
		if len(o) > 0 && !strings.HasPrefix(name, "sandbox_") && !scenarios.Matches(o, name) {
			s.DeleteTools(name)
		}
	}
	return s
}
