package history

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/sdk/policy"
)

// Rows is a long JSON array, one item at a time. Nearly all of a long run is objects that are JSON already, which
// encoding/json would parse again each time that it wrote them. An item lasts only until the next.
type Rows func(yield func(json.RawMessage) bool)

// AppendTo writes the array with an item on each line.
func (r Rows) AppendTo(out []byte) []byte {
	out, separator := append(out, '['), ""
	for row := range r {
		out, separator = append(append(out, separator...), row...), ",\n"
	}
	return append(out, ']')
}

// Ledger is a run's steps, encoded but for their changes, which it takes to be valid JSON.
type Ledger struct {
	calls []policy.Call
	heads [][]byte
	// Bytes is about its size as JSON.
	Bytes int
}

// NewLedger fails if a step cannot be encoded.
func NewLedger(calls []policy.Call) (_ *Ledger, err error) {
	const changeBytes = len(`{"kind":"created","collection":"","id":"","before":null,"after":},`)
	ledger := &Ledger{calls: calls, heads: make([][]byte, len(calls))}
	for i, call := range calls {
		if ledger.heads[i], err = headOf(call); err != nil {
			return nil, err
		}
		ledger.Bytes += len(ledger.heads[i])
		for _, c := range call.Changes {
			ledger.Bytes += changeBytes + len(c.Collection) + len(c.ID) + len(c.Before) + len(c.After)
		}
	}
	return ledger, nil
}

// Rows gives each step with what trim leaves of its changes.
func (l *Ledger) Rows(trim func([]policy.Change) []policy.Change) Rows {
	return func(yield func(json.RawMessage) bool) {
		var row []byte
		for i, call := range l.calls {
			if row = appendChanges(append(row[:0], l.heads[i]...), trim(call.Changes)); !yield(row) {
				return
			}
		}
	}
}

// AppendCall writes a step. It takes its changes to be valid JSON.
func AppendCall(out []byte, call policy.Call) ([]byte, error) {
	head, err := headOf(call)
	return appendChanges(append(out, head...), call.Changes), err
}

// headOf is a step up to its first change. The changes are its last member.
func headOf(call policy.Call) ([]byte, error) {
	call.Changes = []policy.Change{}
	head, err := json.Marshal(call)
	if err != nil {
		return nil, fmt.Errorf("step %d: %w", call.Step, err)
	}
	return bytes.TrimSuffix(head, []byte("]}")), nil
}

func appendChanges(out []byte, changes []policy.Change) []byte {
	for i, change := range changes {
		if i > 0 {
			out = append(out, ',')
		}
		out = append(AppendMembers(append(out, '{'), change), '}')
	}
	return append(out, "]}"...)
}

// AppendMembers writes a change without its braces.
func AppendMembers(out []byte, change policy.Change) []byte {
	out = gjson.AppendJSONString(append(out, `"kind":`...), change.Kind)
	out = gjson.AppendJSONString(append(out, `,"collection":`...), change.Collection)
	out = gjson.AppendJSONString(append(out, `,"id":`...), change.ID)
	out = appendOrNull(append(out, `,"before":`...), change.Before)
	return appendOrNull(append(out, `,"after":`...), change.After)
}

func appendOrNull(out []byte, value json.RawMessage) []byte {
	if value == nil {
		return append(out, "null"...)
	}
	return append(out, value...)
}
