package store

import (
	"errors"
	"time"
)

// A session's status is Open, then Closed, then its verdict.
const (
	Open   = "open"
	Closed = "closed"
)

// Session is what is known of a session without reading its log.
type Session struct {
	ID         string    `json:"session_id"`
	Workspace  string    `json:"-"`
	ScenarioID string    `json:"scenario_id"`
	Seed       int64     `json:"seed"`
	Status     string    `json:"status" doc:"open, then closed, then the verdict."`
	CreatedAt  time.Time `json:"created_at"`
	EndsAt     time.Time `json:"ends_at,omitzero" doc:"When the session ended, or when its lifetime will be over."`
	// Pin is the digest of its scenario and packs.
	Pin         string `json:"-"`
	BaseURL     string `json:"-"`
	WebhookURL  string `json:"-"`
	SigningSeed string `json:"-"`
	// Head is the number of its last record.
	Head int `json:"-"`
}

const selectSessions = `SELECT id, workspace_id, scenario_id, seed, status, created_at, ends_at, pin, base_url, webhook_url, signing_seed,
	COALESCE((SELECT MAX(sequence) FROM records WHERE session_id = sessions.id), 0) FROM sessions `

func sessionFields(s *Session) []any {
	return []any{
		&s.ID, &s.Workspace, &s.ScenarioID, &s.Seed, &s.Status, millis{&s.CreatedAt}, millis{&s.EndsAt},
		&s.Pin, &s.BaseURL, &s.WebhookURL, &s.SigningSeed, &s.Head,
	}
}

// Pin is a resolved scenario and the bytes of its packs. A workspace's sessions share it by digest.
type Pin struct{ Scenario, Packs []byte }

// NewSession is all that is stored before a session is acknowledged.
type NewSession struct {
	Session
	// MakePin is called only if the workspace lacks the pin.
	MakePin    func() (Pin, error)
	Credential Token
	First      []byte
	// MostOpen is the workspace's quota; 0 is none.
	MostOpen int
}

// CreateSession stores a session whole, or not at all.
func (s *Store) CreateSession(n NewSession) error {
	return s.write(func(c *conn) error {
		if err := c.checkOpenSessions(n.Workspace, n.MostOpen); err != nil {
			return err
		}
		if err := c.ensurePin(n); err != nil {
			return err
		}
		_, err := c.exec(`INSERT INTO sessions (id, workspace_id, scenario_id, seed, status, created_at, ends_at, pin, base_url, webhook_url, signing_seed)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`,
			n.ID, n.Workspace, n.ScenarioID, n.Seed, Open, n.CreatedAt, n.EndsAt, n.Pin, n.BaseURL, n.WebhookURL, n.SigningSeed)
		if err == nil {
			_, err = c.exec(insertRecord, n.ID, 1, n.First)
		}
		if err != nil {
			return err
		}
		return c.addToken(n.Credential)
	})
}

func (c *conn) checkOpenSessions(workspace string, most int) error {
	if most == 0 {
		return nil
	}
	if err := c.lockWorkspace(workspace); err != nil {
		return err
	}
	open, err := one(c, column[int], `SELECT COUNT(*) FROM sessions WHERE workspace_id = $1 AND ends_at > $2 AND status = 'open'`, workspace, time.Now())
	if err == nil && open >= most {
		return ErrOverQuota
	}
	return err
}

func (c *conn) ensurePin(n NewSession) error {
	_, err := one(c, column[int], `SELECT 1 FROM pins WHERE workspace_id = $1 AND digest = $2`, n.Workspace, n.Pin)
	if !errors.Is(err, ErrNotFound) {
		return err
	}
	pin, err := n.MakePin()
	if err == nil {
		_, err = c.exec(`INSERT INTO pins (workspace_id, digest, scenario, packs) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
			n.Workspace, n.Pin, pin.Scenario, pin.Packs)
	}
	return err
}

// PinnedScenario returns the scenario of a pin.
func (s *Store) PinnedScenario(workspace, digest string) ([]byte, error) {
	return get(s, column[[]byte], `SELECT scenario FROM pins WHERE workspace_id = $1 AND digest = $2`, workspace, digest)
}

// PinnedPacks returns the packs of a pin.
func (s *Store) PinnedPacks(workspace, digest string) ([]byte, error) {
	return get(s, column[[]byte], `SELECT packs FROM pins WHERE workspace_id = $1 AND digest = $2`, workspace, digest)
}

// Session finds one of a workspace's sessions.
func (s *Store) Session(workspace, id string) (Session, error) {
	return get(s, sessionFields, selectSessions+`WHERE id = $2 AND workspace_id = $1`, workspace, id)
}

// WorkspaceOf finds the workspace of a session.
func (s *Store) WorkspaceOf(session string) (Workspace, error) {
	return get(s, workspaceFields, selectWorkspaces+`WHERE id = (SELECT workspace_id FROM sessions WHERE id = $1)`, session)
}

// Sessions lists a page of a workspace's sessions, in the order of their ids.
func (s *Store) Sessions(workspace, after string, limit int) ([]Session, error) {
	return list(s, sessionFields, selectSessions+`WHERE workspace_id = $1 AND id > $2 ORDER BY id LIMIT $3`, workspace, after, limit)
}

// Pushing lists the open sessions whose webhooks are to be POSTed.
func (s *Store) Pushing() ([]Session, error) {
	return list(s, sessionFields, selectSessions+`WHERE status = 'open' AND webhook_url <> '' AND ends_at > $1
		AND workspace_id IN (SELECT id FROM workspaces WHERE NOT suspended)`, time.Now())
}

// insertRecord changes no row if the number is taken, or if the session is gone.
const insertRecord = `INSERT INTO records (session_id, sequence, data) SELECT id, $2, $3 FROM sessions WHERE id = $1 ON CONFLICT DO NOTHING`

// Record is one change to a session.
type Record struct {
	Session  string
	Sequence int
	Data     []byte
	Closes   bool
	Warnings []Event
}

// Append adds a record to its session's log, and reports whether it won its number.
func (s *Store) Append(r Record) (won bool, err error) {
	run := s.backend.single
	if r.Closes || len(r.Warnings) > 0 {
		run = s.backend.transact
	}
	err = s.classify(run(func(c *conn) error {
		added, err := c.exec(insertRecord, r.Session, r.Sequence, r.Data)
		if won = added == 1; !won {
			return err
		}
		if r.Closes {
			_, err = c.exec(`UPDATE sessions SET status = $2, ends_at = CASE WHEN ends_at < $3 THEN ends_at ELSE $3 END WHERE id = $1`,
				r.Session, Closed, time.Now())
		}
		if err != nil {
			return err
		}
		return c.log(r.Warnings...)
	}))
	return won && err == nil, err
}

// Records returns a session's records after the given one.
func (s *Store) Records(session string, after int) ([][]byte, error) {
	return list(s, column[[]byte], `SELECT data FROM records WHERE session_id = $1 AND sequence > $2 ORDER BY sequence`, session, after)
}

// File is an artifact or an upload.
type File struct {
	Name string
	Data []byte
}

func fileFields(f *File) []any { return []any{&f.Name, &f.Data} }

// Judge stores a closed session's verdict and artifacts. It gives ErrExists if another verdict came first.
func (s *Store) Judge(session, status string, files []File) error {
	return s.write(func(c *conn) error {
		err := c.must(ErrExists, `UPDATE sessions SET status = $2 WHERE id = $1 AND status = $3`, session, status, Closed)
		for i := 0; i < len(files) && err == nil; i++ {
			_, err = c.exec(`INSERT INTO artifacts (session_id, name, data) VALUES ($1, $2, $3)`, session, files[i].Name, append([]byte{}, files[i].Data...))
		}
		return err
	})
}

// Artifacts returns a session's files, of which it has none until it is judged.
func (s *Store) Artifacts(session string) ([]File, error) {
	return list(s, fileFields, `SELECT name, data FROM artifacts WHERE session_id = $1 ORDER BY name`, session)
}
