package sessions

import (
	"os"
	"path/filepath"
)

func (e *Entry) writeMCPConfig() (err error) {
	h := e.hub
	h.mu.Lock()
	if h.configDir == "" {
		h.configDir, err = os.MkdirTemp("", "twincheck-")
	}
	path := filepath.Join(h.configDir, e.ID+".json")
	h.mu.Unlock()
	if err != nil {
		return err
	}
	return e.WriteMCPConfig(path)
}

// removeConfig goes by the id, since a session's copy in memory may be newer than its file.
func (h *Hub) removeConfig(id string) {
	h.mu.RLock()
	defer h.mu.RUnlock()
	if h.configDir != "" {
		_ = os.Remove(filepath.Join(h.configDir, id+".json")) // The hub removes the whole folder when it closes.
	}
}
