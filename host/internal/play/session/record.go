package session

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/twincheck/twincheck/host/internal/secret"
	"github.com/twincheck/twincheck/sdk/policy"
	"github.com/twincheck/twincheck/twins"
)

// recordVersion is the format of a stored change. Every later build must go on reading every version.
const recordVersion = 1

// change is the stored form of what one hold of a session's lock did.
type change struct {
	Version int `json:"v"`
	// Start begins the session, or begins it again.
	Start   *storedStart  `json:"start,omitempty"`
	Steps   []storedStep  `json:"steps,omitempty"`
	Amended []policy.Call `json:"amended,omitempty"`
	Tasks   []policy.Task `json:"tasks,omitempty"`
	Reply   *sentReply    `json:"reply,omitempty"`
	// Progress is left out when only its count of calls has changed.
	Progress json.RawMessage `json:"progress,omitempty"`
	Calls    int             `json:"calls"`
	Now      time.Time       `json:"now"`
	Closed   bool            `json:"closed,omitempty"`
}

type storedStart struct {
	Began time.Time        `json:"began"`
	Now   time.Time        `json:"now"`
	Seed  twins.StepRecord `json:"seed"`
}

type storedStep struct {
	Entry policy.Call      `json:"entry"`
	World twins.StepRecord `json:"world"`
}

// since describes how the session differs from an earlier state, its progress aside.
func (s *Session) since(before history) change {
	c := change{Version: recordVersion, Calls: s.progress.Calls, Now: s.world.Now(), Closed: s.closed}
	if before.world != s.world {
		c.Start, before = &storedStart{s.began, s.start, s.world.Export(0)}, history{}
	}
	for _, entry := range s.ledger[len(before.ledger):] {
		entry.Arguments = orEmptyObject(entry.Arguments)
		c.Steps = append(c.Steps, storedStep{entry, s.world.Export(entry.Step)})
	}
	for _, entry := range s.stored.amended {
		c.Amended = append(c.Amended, s.ledger[entry.Step-1])
	}
	if len(s.replies) > len(before.replies) {
		c.Reply = &s.replies[len(before.replies)] // A change holds one call at most.
	}
	c.Tasks = s.tasks[len(before.tasks):]
	return c
}

// encodeSince gives a record with no data if nothing has changed. then is the clock's time before the change.
func (s *Session) encodeSince(before history, then time.Time) (record Record, next position, err error) {
	c, at := s.since(before), s.stored.position
	for _, step := range c.Steps {
		if step.Entry.Kind == policy.KindCall {
			_, keys := secret.Mask(step.Entry.Operation + string(step.Entry.Arguments))
			s.progress.Masked += keys
			record.Sensitive = append(record.Sensitive, secret.PersonalData(step.Entry.Arguments)...)
			if keys > 0 {
				record.Sensitive = append(record.Sensitive, secret.LiveKey)
			}
		}
	}
	uncounted := s.progress
	uncounted.Calls = 0
	if next.progress, err = encode(uncounted); err != nil {
		return Record{}, at, err
	}
	if c.Start != nil || !bytes.Equal(next.progress, at.progress) {
		c.Progress = next.progress
	}
	if c.Progress == nil && len(c.Steps)+len(c.Amended) == 0 && c.Now.Equal(then) && !c.Closed {
		return Record{}, at, nil
	}
	data, err := encode(c)
	masked, _ := secret.Mask(string(data))
	record.Data, record.Closes = []byte(masked), c.Closed
	next.sequence, next.bytes = at.sequence+1, at.bytes+int64(len(masked))
	return record, next, err
}

// encode leaves the text inside raw JSON as it is, so that a restored session exports the same bytes.
func encode(value any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSpace(out.Bytes()), err
}

// apply adds one record to p, and advances the position.
func (s *Session) apply(p *history, at *position, data []byte) error {
	var c change
	err := json.Unmarshal(data, &c)
	if c.Version > recordVersion {
		return fmt.Errorf("its version is %d and this build reads up to %d; upgrade twincheck", c.Version, recordVersion)
	}
	if err == nil && c.Start != nil {
		*p, err = s.restoreStart(*c.Start)
	}
	if err != nil {
		return err
	}
	if p.world == nil {
		return errors.New("the log does not begin with a start")
	}
	if err := p.applySteps(c); err != nil {
		return err
	}
	if c.Progress != nil {
		p.progress, at.progress = progress{}, c.Progress
		if err := json.Unmarshal(c.Progress, &p.progress); err != nil {
			return err
		}
	}
	p.world.SetNow(c.Now)
	p.tasks, p.progress.Calls, p.closed = append(p.tasks, c.Tasks...), c.Calls, c.Closed
	at.sequence, at.bytes = at.sequence+1, at.bytes+int64(len(data))
	return nil
}

func (s *Session) restoreStart(start storedStart) (history, error) {
	config, err := s.scenario.WorldConfig(s.options.Seed, s.options.Push)
	if err != nil {
		return history{}, err
	}
	config.Now = start.Now
	world, err := twins.RestoreWorld(config, start.Seed)
	return history{world: world, start: start.Now, began: start.Began}, err
}

func (p *history) applySteps(c change) error {
	for _, step := range c.Steps {
		if step.Entry.Step != len(p.ledger)+1 {
			return fmt.Errorf("step %d follows step %d", step.Entry.Step, len(p.ledger))
		}
		if err := p.world.Apply(step.World); err != nil {
			return err
		}
		p.ledger = append(p.ledger, step.Entry)
	}
	if slices.ContainsFunc(c.Amended, func(entry policy.Call) bool { return entry.Step < 1 || entry.Step > len(p.ledger) }) {
		return errors.New("it amends a step that was never taken")
	}
	for _, entry := range c.Amended {
		p.ledger[entry.Step-1] = entry
	}
	if c.Reply != nil && c.Reply.Step > 0 {
		if !slices.ContainsFunc(c.Steps, func(step storedStep) bool { return step.Entry.Step == c.Reply.Step }) {
			return errors.New("its reply is to none of its steps")
		}
		p.addReply(*c.Reply)
	}
	return nil
}
