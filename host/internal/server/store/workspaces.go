package store

import (
	"crypto/sha256"
	"crypto/subtle"
	"time"
)

// DefaultWorkspace is both the id and the name of the operator's own workspace.
const DefaultWorkspace = "default"

// Workspace holds one partner's work. A name may be used again after a deletion; an id never is.
type Workspace struct {
	ID        string    `json:"id"`
	Name      string    `json:"name"`
	CreatedAt time.Time `json:"created_at"`
	Suspended bool      `json:"suspended"`
}

const selectWorkspaces = `SELECT id, name, created_at, suspended FROM workspaces `

func workspaceFields(w *Workspace) []any {
	return []any{&w.ID, &w.Name, millis{&w.CreatedAt}, &w.Suspended}
}

// Workspace finds a workspace by its id or name.
func (s *Store) Workspace(idOrName string) (Workspace, error) {
	return get(s, workspaceFields, selectWorkspaces+`WHERE id = $1 OR name = $1`, idOrName)
}

// Workspaces lists them all.
func (s *Store) Workspaces() ([]Workspace, error) {
	return list(s, workspaceFields, selectWorkspaces+`ORDER BY name`)
}

// CreateWorkspace adds a workspace with its first token.
func (s *Store) CreateWorkspace(w Workspace, owner Token, event Event) error {
	return s.audited(event, func(c *conn) error {
		err := c.must(ErrExists, `INSERT INTO workspaces (id, name, created_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, w.ID, w.Name, w.CreatedAt)
		if err != nil {
			return err
		}
		return c.addToken(owner)
	})
}

// Suspend stops or resumes every credential of a workspace.
func (s *Store) Suspend(workspace string, suspended bool, event Event) error {
	return s.audited(event, func(c *conn) error {
		return c.must(ErrNotFound, `UPDATE workspaces SET suspended = $2 WHERE id = $1`, workspace, suspended)
	})
}

// lockWorkspace makes others who count against the workspace's quotas wait for this transaction.
func (c *conn) lockWorkspace(id string) error {
	return c.must(ErrNotFound, `UPDATE workspaces SET suspended = suspended WHERE id = $1`, id)
}

// Token is a credential, of which only the hash is kept. A session's own has the session's id.
type Token struct {
	ID        string            `json:"id"`
	Workspace string            `json:"workspace_id"`
	Role      string            `json:"role" enum:"viewer,agent,operator,owner"`
	Name      string            `json:"name"`
	SessionID string            `json:"session_id,omitempty" doc:"The one session that an agent's token reaches."`
	Hash      [sha256.Size]byte `json:"-"`
	CreatedAt time.Time         `json:"created_at"`
	ExpiresAt time.Time         `json:"expires_at,omitzero"`
	RevokedAt time.Time         `json:"revoked_at,omitzero"`
}

func (c *conn) addToken(t Token) error {
	_, err := c.exec(`INSERT INTO tokens (id, workspace_id, role, name, session_id, hash, created_at, expires_at)
		VALUES ($1, $2, $3, $4, NULLIF($5, ''), $6, $7, $8)`, t.ID, t.Workspace, t.Role, t.Name, t.SessionID, t.Hash[:], t.CreatedAt, t.ExpiresAt)
	return err
}

// CreateToken adds a token.
func (s *Store) CreateToken(t Token, event Event) error {
	return s.audited(event, func(c *conn) error { return c.addToken(t) })
}

// Tokens lists a workspace's tokens, without those that came with its sessions.
func (s *Store) Tokens(workspace string) ([]Token, error) {
	return list(s, func(t *Token) []any {
		return []any{&t.ID, &t.Workspace, &t.Role, &t.Name, &t.SessionID, millis{&t.CreatedAt}, millis{&t.ExpiresAt}, millis{&t.RevokedAt}}
	}, `SELECT id, workspace_id, role, name, COALESCE(session_id, ''), created_at, expires_at, revoked_at FROM tokens
		WHERE workspace_id = $1 AND id <> COALESCE(session_id, '') ORDER BY created_at, id`, workspace)
}

// RevokeToken ends a token for good. Revoking it again changes nothing.
func (s *Store) RevokeToken(workspace, id string, event Event) error {
	return s.audited(event, func(c *conn) error {
		return c.must(ErrNotFound, `UPDATE tokens SET revoked_at = COALESCE(NULLIF(revoked_at, 0), $3) WHERE workspace_id = $1 AND id = $2`,
			workspace, id, time.Now())
	})
}

// Credential is a token with all that a request needs to know, as of one moment.
type Credential struct {
	Token
	Suspended bool
	// Head is the number of the last record of an agent's session.
	Head int
	hash []byte
}

// Credential finds a token by its hash.
func (s *Store) Credential(hash [sha256.Size]byte) (Credential, error) {
	found, err := get(s, func(c *Credential) []any {
		return []any{&c.ID, &c.Workspace, &c.Role, &c.SessionID, &c.hash, millis{&c.ExpiresAt}, millis{&c.RevokedAt}, &c.Suspended, &c.Head}
	}, `SELECT t.id, t.workspace_id, t.role, COALESCE(t.session_id, ''), t.hash, t.expires_at, t.revoked_at, w.suspended,
			COALESCE((SELECT MAX(sequence) FROM records WHERE session_id = t.session_id), 0)
		FROM tokens t JOIN workspaces w ON w.id = t.workspace_id WHERE t.hash = $1`, hash[:])
	if err == nil && subtle.ConstantTimeCompare(found.hash, hash[:]) != 1 {
		return Credential{}, ErrNotFound
	}
	return found, err
}
