package store

import (
	"strconv"
	"time"
)

// The kinds of event.
const (
	Access  = "access"
	Denial  = "denial"
	Admin   = "admin"
	Warning = "warning"
)

// Event is a line of the audit log. It holds ids, and nothing that an agent sent.
type Event struct {
	ID        int64     `json:"id"`
	At        time.Time `json:"at"`
	Workspace string    `json:"workspace_id,omitempty"`
	Kind      string    `json:"kind" enum:"access,denial,admin,warning"`
	Actor     string    `json:"actor,omitempty" doc:"The id of the token, or of the session whose credential was used."`
	Address   string    `json:"address,omitempty"`
	Action    string    `json:"action"`
	Target    string    `json:"target,omitempty"`
	Detail    string    `json:"detail,omitempty"`
}

// Log appends to the audit log. The database itself refuses to change a line, or to delete one unrecorded.
func (s *Store) Log(event Event) error {
	return s.classify(s.backend.single(func(c *conn) error { return c.log(event) }))
}

func (c *conn) log(events ...Event) error {
	for _, e := range events {
		_, err := c.exec(`INSERT INTO audit (at, workspace_id, kind, actor, address, action, target, detail) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
			time.Now(), e.Workspace, e.Kind, e.Actor, e.Address, e.Action, e.Target, e.Detail)
		if err != nil {
			return err
		}
	}
	return nil
}

// audited makes a change and its line in the audit log one transaction.
func (s *Store) audited(event Event, work func(*conn) error) error {
	return s.write(func(c *conn) error {
		if err := work(c); err != nil {
			return err
		}
		return c.log(event)
	})
}

const selectEvents = `SELECT id, at, workspace_id, kind, actor, address, action, target, detail FROM audit `

func eventFields(e *Event) []any {
	return []any{&e.ID, millis{&e.At}, &e.Workspace, &e.Kind, &e.Actor, &e.Address, &e.Action, &e.Target, &e.Detail}
}

// Events returns a page of a workspace's audit log, oldest first.
func (s *Store) Events(workspace string, after int64, limit int) ([]Event, error) {
	return list(s, eventFields, selectEvents+`WHERE workspace_id = $1 AND id > $2 ORDER BY id LIMIT $3`, workspace, after, limit)
}

// AllEvents is Events for the whole server.
func (s *Store) AllEvents(after int64, limit int) ([]Event, error) {
	return list(s, eventFields, selectEvents+`WHERE id > $1 ORDER BY id LIMIT $2`, after, limit)
}

// TrimAudit deletes the lines from before cutoff, once the oldest is from before due. The database lets a line go
// only when a later one records the cutoff.
func (s *Store) TrimAudit(cutoff, due time.Time) error {
	overdue, err := list(s, column[int64], `SELECT id FROM audit WHERE id = (SELECT MIN(id) FROM audit) AND at < $1`, due)
	if err != nil || len(overdue) == 0 {
		return err
	}
	return s.write(func(c *conn) error {
		err := c.log(Event{
			Workspace: DefaultWorkspace, Kind: Admin, Actor: "server", Action: "audit_retention", Target: strconv.FormatInt(cutoff.UnixMilli(), 10),
			Detail: "lines from before " + cutoff.UTC().Format(time.RFC3339) + " were deleted",
		})
		if err == nil {
			_, err = c.exec(`DELETE FROM audit WHERE at < $1`, cutoff)
		}
		return err
	})
}
