package sessions

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"time"

	"github.com/twincheck/twincheck/host/internal/server/access"
	"github.com/twincheck/twincheck/twins"
)

// Prompt tells an LLM client how to work. It must never hint at a fault.
const Prompt = "You have work to do with the twincheck tools. Call sandbox_get_task, do what the task asks using the tools, " +
	"and repeat until it answers done. Nobody is available to answer questions while you work."

// Token is the agent's bearer token. A stored session knows it only on the server that has just opened it.
func (e *Entry) Token() string { return access.AgentPrefix + e.Endpoint.Secret }

// mcpURL carries the token, since many MCP clients cannot add a header.
func (e *Entry) mcpURL() string { return e.Endpoint.URL + "/mcp/" + e.Token() }

// Started is the answer to a request for a session.
type Started struct {
	SessionID string            `json:"session_id"`
	Env       map[string]string `json:"env" doc:"The environment for the agent under test."`
}

// Started describes a new session to its operator.
func (e *Entry) Started() Started { return Started{e.ID, e.Env()} }

// Env is all that an agent is told.
func (e *Entry) Env() map[string]string {
	task, _ := json.Marshal(e.FirstTask()) // A task's data is already valid JSON.
	env := map[string]string{
		"TWINCHECK_URL":        e.Endpoint.URL,
		"TWINCHECK_SESSION_ID": e.ID,
		"TWINCHECK_TOKEN":      e.Token(),
		"TWINCHECK_TASK":       string(task),
		"TWINCHECK_MCP_URL":    e.mcpURL(),
		"TWINCHECK_PROMPT":     Prompt,
		"TWINCHECK_NOW":        e.Status().Start.Format(time.RFC3339),
	}
	if e.configPath != "" {
		env["TWINCHECK_MCP_CONFIG"] = e.configPath
	}
	for _, twin := range twins.All() {
		if twin.Wire != nil {
			maps.Copy(env, twin.Wire.Env(e.Endpoint))
		}
	}
	return env
}

func (e *Entry) writeMCPConfig() (err error) {
	h := e.hub
	h.mu.Lock()
	if h.configDir == "" {
		h.configDir, err = os.MkdirTemp("", "twincheck-")
	}
	e.configPath = filepath.Join(h.configDir, e.ID+".json")
	h.mu.Unlock()
	if err == nil {
		err = os.WriteFile(e.configPath, fmt.Appendf(nil, `{"mcpServers": {"twincheck": {"type": "http", "url": %q}}}`+"\n", e.mcpURL()), 0o600)
	}
	if err != nil {
		return fmt.Errorf("write the agent's MCP configuration: %w", err)
	}
	return nil
}

// removeConfig goes by the id, since a session's copy in memory may be newer than its file.
func (h *Hub) removeConfig(id string) {
	h.mu.RLock()
	defer h.mu.RUnlock()
	if h.configDir != "" {
		_ = os.Remove(filepath.Join(h.configDir, id+".json")) // The hub removes the whole folder when it closes.
	}
}
