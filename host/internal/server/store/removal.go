package store

import (
	"encoding/json"
	"errors"
	"time"

	"github.com/twincheck/twincheck/host/internal/secret"
)

// Receipt says what a deletion removed. The audit log keeps a copy.
type Receipt struct {
	ID        string    `json:"receipt_id"`
	Workspace string    `json:"workspace_id"`
	At        time.Time `json:"at"`
	Sessions  int64     `json:"sessions"`
	Records   int64     `json:"records"`
	Artifacts int64     `json:"artifacts"`
	Tokens    int64     `json:"tokens"`
	Pins      int64     `json:"pins"`
	Uploads   int64     `json:"uploads"`
}

type deletion struct {
	count *int64
	query string
	args  []any
}

// sessionsWhere deletes the sessions that meet a condition on $1, the workspace, and $2, with all that is theirs.
func (r *Receipt) sessionsWhere(condition string, value any) []deletion {
	where, args := ` WHERE workspace_id = $1 AND `+condition, []any{r.Workspace, value}
	theirs := ` WHERE session_id IN (SELECT id FROM sessions` + where + `)`
	return []deletion{
		{&r.Records, `DELETE FROM records` + theirs, args},
		{&r.Artifacts, `DELETE FROM artifacts` + theirs, args},
		{&r.Tokens, `DELETE FROM tokens` + theirs, args},
		{&r.Sessions, `DELETE FROM sessions` + where, args},
		{&r.Pins, `DELETE FROM pins WHERE workspace_id = $1 AND NOT EXISTS (SELECT 1 FROM sessions WHERE workspace_id = $1 AND pin = digest)`, args[:1]},
	}
}

// remove makes deletions and their receipt one transaction. If they find nothing, it gives ErrNotFound.
func (s *Store) remove(event Event, plan func(*Receipt) []deletion) (receipt Receipt, err error) {
	err = s.write(func(c *conn) error {
		if err := c.lockWorkspace(event.Workspace); err != nil {
			return err
		}
		receipt = Receipt{ID: secret.NewID("rcpt_"), Workspace: event.Workspace, At: time.Now().UTC().Truncate(time.Millisecond)}
		var total int64
		for _, d := range plan(&receipt) {
			removed, err := c.exec(d.query, d.args...)
			if err != nil {
				return err
			}
			*d.count, total = *d.count+removed, total+removed
		}
		if total == 0 {
			return ErrNotFound
		}
		detail, _ := json.Marshal(receipt) // It is numbers and text.
		event.Detail = string(detail)
		return c.log(event)
	})
	if err != nil {
		return Receipt{}, err
	}
	return receipt, s.classify(s.backend.scrub())
}

// DeleteSession removes a session of the event's workspace.
func (s *Store) DeleteSession(id string, event Event) (Receipt, error) {
	return s.remove(event, func(r *Receipt) []deletion { return r.sessionsWhere(`id = $2`, id) })
}

// DeleteWorkspace removes the event's workspace, with everything but its lines in the audit log.
func (s *Store) DeleteWorkspace(event Event) (Receipt, error) {
	return s.remove(event, func(r *Receipt) []deletion {
		id := []any{r.Workspace}
		return append(r.sessionsWhere(`id <> $2`, ""),
			deletion{&r.Tokens, `DELETE FROM tokens WHERE workspace_id = $1`, id},
			deletion{&r.Uploads, `DELETE FROM uploads WHERE workspace_id = $1`, id},
			deletion{new(int64), `DELETE FROM workspaces WHERE id = $1`, id})
	})
}

// DeleteEndedBefore applies retention, with a receipt for each workspace that lost sessions.
func (s *Store) DeleteEndedBefore(cutoff time.Time) ([]Receipt, error) {
	workspaces, err := list(s, column[string], `SELECT DISTINCT workspace_id FROM sessions WHERE ends_at < $1`, cutoff)
	var receipts []Receipt
	for _, workspace := range workspaces {
		event := Event{Workspace: workspace, Kind: Admin, Actor: "server", Action: "retention"}
		receipt, failure := s.remove(event, func(r *Receipt) []deletion { return r.sessionsWhere(`ends_at < $2`, cutoff) })
		if failure == nil {
			receipts = append(receipts, receipt)
		} else if !errors.Is(failure, ErrNotFound) { // Another replica came first.
			err = failure
		}
	}
	return receipts, err
}
