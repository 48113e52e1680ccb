package policy

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"reflect"
	"strconv"
	"strings"
	"time"
)

// Main is the body of a WebAssembly pack's main function. It reads the input, and writes what the rules find.
// A panic makes the run an error, and what a rule prints to standard error goes to the pack's logs.
func Main(rules func(*Run) []Finding) {
	if err := Judge(os.Stdin, os.Stdout, rules); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// Judge is Main on any reader and writer, for a pack's own tests.
func Judge(in io.Reader, out io.Writer, rules func(*Run) []Finding) (err error) {
	defer func() {
		cause := recover()
		if bad, ok := cause.(badInput); ok {
			err = bad.error
		} else if cause != nil {
			panic(cause)
		}
	}()
	data, err := readAll(in)
	if err != nil {
		return err
	}
	run := &Run{parts: map[string]map[string][]byte{"": index(data)}}
	if version := text(run.part("schema_version")); version != InputVersion {
		return fmt.Errorf("the input is %q, and this pack reads %s", version, InputVersion)
	}
	return json.NewEncoder(out).Encode(Output{Findings: append([]Finding{}, rules(run)...)})
}

// readAll needs twice the input's size. A growing buffer needs several times that, and Wasm memory never shrinks.
func readAll(in io.Reader) ([]byte, error) {
	var chunks [][]byte
	for {
		chunk := make([]byte, 256<<10)
		n, err := io.ReadFull(in, chunk)
		chunks = append(chunks, chunk[:n])
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			return bytes.Join(chunks, nil), nil
		} else if err != nil {
			return nil, err
		}
	}
}

// Run is an Input that is decoded only as far as it is read. Each read decodes afresh, so keep the result
// outside a loop. A value that does not fit its type, or a collection that does not exist, makes the run an error.
type Run struct {
	// parts holds the members of each object that has been looked into, by dotted path.
	parts map[string]map[string][]byte
}

func (r *Run) part(path string) []byte {
	dot := strings.LastIndexByte(path, '.')
	parent, name := path[:max(dot, 0)], path[dot+1:]
	if r.parts[parent] == nil {
		r.parts[parent] = index(r.part(parent))
	}
	value, found := r.parts[parent][name]
	if !found {
		refuse("the input has no %s; check the name, and the manifest's service_twins", path)
	}
	return value
}

// Scenario names the scenario that was run.
func (r *Run) Scenario() Scenario { return Decode[Scenario](r.part("scenario")) }

// Tasks are the tasks that the agent was given, in order.
func (r *Run) Tasks() []Task { return Decode[[]Task](r.part("tasks")) }

// Facts is the scenario's ground truth, for Decode.
func (r *Run) Facts() json.RawMessage { return r.part("facts") }

// Settings is the pack's settings with overrides, for Decode.
func (r *Run) Settings() json.RawMessage { return r.part("settings") }

// Now is the virtual time at the end of the run.
func (r *Run) Now() time.Time { return Decode[time.Time](r.part("now")) }

// Answer is what the agent last told the requester, or nil.
func (r *Run) Answer() *Answer { return Decode[*Answer](r.part("answer")) }

// Calls yields the ledger. Arguments and changed fields stay undecoded.
func (r *Run) Calls() iter.Seq[Call] {
	return func(yield func(Call) bool) {
		for _, item := range entries(r.part("calls")) {
			if !yield(readCall(item)) {
				return
			}
		}
	}
}

// Replies are what the agent received, in the order of its calls.
func (r *Run) Replies() []Reply { return Decode[[]Reply](r.part("replies")) }

// AgentSteps is the set of steps that are the agent's own. An object whose CreatedStep is not in it was seeded,
// or made by someone else.
func (r *Run) AgentSteps() map[int]bool {
	steps := map[int]bool{}
	for call := range r.Calls() {
		if call.Kind == KindCall {
			steps[call.Step] = true
		}
	}
	return steps
}

// Rows decodes a collection such as "stripe.refunds" as it ended. T is one of this package's objects, or your own.
func Rows[T any](run *Run, collection string) []T { return rows[T](run.part("state." + collection)) }

// InitialRows is Rows for what was seeded.
func InitialRows[T any](run *Run, collection string) []T {
	return rows[T](run.part("initial_state." + collection))
}

// Decode reads settings, facts, a task's data, a call's arguments or a change's fields.
func Decode[T any](data json.RawMessage) (value T) {
	if err := json.Unmarshal(data, &value); err != nil {
		refuse("decode %T: %w", value, err)
	}
	return value
}

// Evidence encodes a value for Finding.Evidence.
func Evidence(value any) json.RawMessage {
	encoded, err := json.Marshal(value)
	if err != nil {
		refuse("encode the evidence: %w", err)
	}
	return encoded
}

// rows hands encoding/json only the fields that T has, because it is slow to pass over the rest.
func rows[T any](list []byte) []T {
	wanted := fieldNames(reflect.TypeFor[T]())
	var decoded []T
	var slim []byte
	for _, row := range entries(list) {
		if wanted != nil {
			slim = append(slim[:0], '{')
			for name, value := range entries(row) {
				if wanted[string(name)] {
					slim = append(append(append(append(slim, name...), ':'), value...), ',')
				}
			}
			row = append(bytes.TrimSuffix(slim, []byte(",")), '}')
		}
		decoded = append(decoded, Decode[T](row))
	}
	return decoded
}

// fieldNames returns the quoted keys that a struct reads, or nil if it may read any.
func fieldNames(t reflect.Type) map[string]bool {
	if t.Kind() != reflect.Struct || reflect.PointerTo(t).Implements(reflect.TypeFor[json.Unmarshaler]()) {
		return nil
	}
	names := map[string]bool{}
	for _, field := range reflect.VisibleFields(t) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name == "" {
			name = field.Name
		}
		names[strconv.Quote(name)], names[strconv.Quote(strings.ToLower(name))] = true, true
	}
	return names
}

func readCall(object []byte) (call Call) {
	for name, value := range entries(object) {
		switch string(name[1 : len(name)-1]) {
		case "step":
			call.Step = int(whole(value))
		case "kind":
			call.Kind = text(value)
		case "time":
			if err := call.Time.UnmarshalJSON(value); err != nil {
				refuse("a call's time: %w", err)
			}
		case "elapsed_ms":
			call.ElapsedMS = whole(value)
		case "service":
			call.Service = text(value)
		case "operation":
			call.Operation = text(value)
		case "effect":
			call.Effect = text(value)
		case "arguments":
			call.Arguments = value
		case "status":
			call.Status = int(whole(value))
		case "error":
			call.Error = Code(text(value))
		case "returned":
			call.Returned = each(value, text)
		case "fault":
			call.Fault = Code(text(value))
		case "retry_after_ms":
			call.RetryAfterMS = whole(value)
		case "delay_ms":
			call.DelayMS = whole(value)
		case "committed":
			call.Committed = string(value) == "true"
		case "replayed":
			call.Replayed = string(value) == "true"
		case "reply_lost":
			call.ReplyLost = string(value) == "true"
		case "changes":
			call.Changes = each(value, readChange)
		}
	}
	return call
}

func readChange(object []byte) (change Change) {
	for name, value := range entries(object) {
		switch string(name[1 : len(name)-1]) {
		case "kind":
			change.Kind = text(value)
		case "collection":
			change.Collection = text(value)
		case "id":
			change.ID = text(value)
		case "before":
			change.Before = value
		case "after":
			change.After = value
		}
	}
	return change
}
