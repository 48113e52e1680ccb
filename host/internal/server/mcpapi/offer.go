package mcpapi

import (
	"fmt"
	"slices"

	"github.com/twincheck/twincheck/host/internal/play/agentmcp"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/twins"
)

// Offer names, or has globs for, the vendors' tools to offer. Empty, it lists the commonest and takes all.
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

func (o Offer) has(tool string) bool {
	return len(o) == 0 || agentmcp.IsOwn(tool) || scenarios.Matches(o, tool)
}
