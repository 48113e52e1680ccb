// Package agentapi is the HTTP surface that an agent under test sees: the vendors' routes, its own few, and MCP.
// A single run serves it alone, and a server inside its own.
package agentapi

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"strings"
	"time"

	"github.com/twincheck/twincheck/host/internal/play/agentmcp"
	"github.com/twincheck/twincheck/host/internal/play/session"
	"github.com/twincheck/twincheck/twins"
)

// TokenPrefix and a session's secret make its agent's bearer token.
const TokenPrefix = "tca_"

// Connection is a session, with the address and credentials by which its agent reaches it.
type Connection struct {
	*session.Session
	ID string
	// Endpoint has no Secret once the session has been read back from a store.
	Endpoint twins.Endpoint

	mcpConfig string
}

// Token is the agent's bearer token. A stored session knows it only on the server that has just opened it.
func (c *Connection) Token() string { return TokenPrefix + c.Endpoint.Secret }

// mcpURL carries the token, since many MCP clients cannot add a header.
func (c *Connection) mcpURL() string { return c.Endpoint.URL + "/mcp/" + c.Token() }

// Env is all that an agent is told.
func (c *Connection) Env() map[string]string {
	task, _ := json.Marshal(c.FirstTask()) // A task's data is already valid JSON.
	env := map[string]string{
		"TWINCHECK_URL":        c.Endpoint.URL,
		"TWINCHECK_SESSION_ID": c.ID,
		"TWINCHECK_TOKEN":      c.Token(),
		"TWINCHECK_TASK":       string(task),
		"TWINCHECK_MCP_URL":    c.mcpURL(),
		"TWINCHECK_DOMAINS":    strings.Join(twins.Domains(), ","),
		"TWINCHECK_PROMPT":     agentmcp.Prompt,
		"TWINCHECK_NOW":        c.Status().Start.Format(time.RFC3339),
	}
	for _, vendor := range agentmcp.Vendors {
		env["TWINCHECK_"+strings.ToUpper(vendor)+"_MCP_URL"] = c.mcpURL() + "?" + agentmcp.ServerParameter + "=" + vendor
	}
	if c.mcpConfig != "" {
		env["TWINCHECK_MCP_CONFIG"] = c.mcpConfig
	}
	for _, twin := range twins.All() {
		if twin.Wire != nil {
			maps.Copy(env, twin.Wire.Env(c.Endpoint))
		}
		if twin.Wire != nil && twin.Wire.SeededEnv != nil && c.Scenario().InitialState[twin.Name] != nil {
			maps.Copy(env, twin.Wire.SeededEnv(c.Endpoint))
		}
	}
	return env
}

// WriteMCPConfig writes the mcpServers file that Env then names. The caller removes it.
func (c *Connection) WriteMCPConfig(path string) error {
	c.mcpConfig = path
	if err := os.WriteFile(path, fmt.Appendf(nil, `{"mcpServers": {"twincheck": {"type": "http", "url": %q}}}`+"\n", c.mcpURL()), 0o600); err != nil {
		return fmt.Errorf("write the agent's MCP configuration: %w", err)
	}
	return nil
}
