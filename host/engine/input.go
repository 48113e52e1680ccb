package engine

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/docs/schemas"
	"github.com/twincheck/twincheck/host/internal/evidence/history"
	"github.com/twincheck/twincheck/host/userfile"
	"github.com/twincheck/twincheck/rego"
	"github.com/twincheck/twincheck/sdk/policy"
)

// Input is a run as packs read it. It is safe for concurrent use.
type Input struct {
	root  *part
	facts map[string]json.RawMessage
	calls []policy.Call
}

// collections names each twin's collections, by twin.
var collections = sync.OnceValue(func() map[string][]string {
	names := map[string][]string{}
	for service, schema := range gjson.GetBytes(schemas.Input, "properties.state.properties").Map() {
		names[service] = slices.Sorted(maps.Keys(schema.Get("properties").Map()))
	}
	return names
})

// NewInput takes a run that the caller has put together, and must not change afterwards. A collection that it
// leaves out is empty. Its Settings are not used: each pack has its own.
func NewInput(run *policy.Input) (*Input, error) {
	for _, call := range run.Calls {
		if slices.ContainsFunc(call.Changes, func(c policy.Change) bool { return !isJSON(c.Before) || !isJSON(c.After) }) {
			return nil, fmt.Errorf("a change of step %d is not valid JSON", call.Step)
		}
	}
	state, err := givenState("state", run.State)
	if err != nil {
		return nil, err
	}
	return newInput(run, state)
}

// isJSON counts nil as null.
func isJSON(value json.RawMessage) bool { return value == nil || gjson.ValidBytes(value) }

func givenState(name string, state policy.State) (map[string]history.Rows, error) {
	byCollection := map[string]history.Rows{}
	for service, given := range state {
		for collection, rows := range given {
			if at := slices.IndexFunc(rows, func(row json.RawMessage) bool { return !gjson.ValidBytes(row) }); at >= 0 {
				return nil, fmt.Errorf("%s.%s.%s[%d] is not valid JSON", name, service, collection, at)
			}
			byCollection[service+"."+collection] = history.Rows(slices.Values(rows))
		}
	}
	return byCollection, nil
}

// InputOf takes a run that twincheck has played or read. It serves the host: programs use NewInput or ReadRun.
func InputOf(run *history.Seen) (*Input, error) {
	final := map[string]history.Rows{}
	for collection := range run.Final {
		final[collection] = run.Final.Rows(collection)
	}
	return newInput(&run.Input, final)
}

func newInput(run *policy.Input, final map[string]history.Rows) (*Input, error) {
	input := &Input{calls: run.Calls}
	facts := run.Facts
	if len(facts) == 0 {
		facts = json.RawMessage("{}")
	}
	if err := json.Unmarshal(facts, &input.facts); err != nil {
		return nil, fmt.Errorf("the facts must be a JSON object: %w", err)
	}
	calls := append([]policy.Call{}, run.Calls...)
	for i, call := range calls {
		if call.Step != i+1 {
			return nil, fmt.Errorf("step %d is missing or out of order", i+1)
		}
		calls[i].Returned = orEmpty(call.Returned)
	}
	ledger, err := history.NewLedger(calls)
	if err != nil {
		return nil, err
	}
	state, err := statePart("state", final)
	if err != nil {
		return nil, err
	}
	seeded, err := givenState("initial_state", run.InitialState)
	if err != nil {
		return nil, err
	}
	initial, err := statePart("initial_state", seeded)
	if err != nil {
		return nil, err
	}
	input.root = &part{members: []*part{
		{name: "schema_version", content: cmp.Or(run.SchemaVersion, policy.InputVersion)},
		{name: "scenario", content: run.Scenario},
		{name: "tasks", content: orEmpty(run.Tasks)},
		{name: "facts", content: facts},
		{name: "now", content: run.Now},
		state,
		initial,
		{name: "calls", content: ledger},
		{name: repliesName, content: replies{history.Run{InitialState: run.InitialState, Calls: calls, Replies: run.Replies}}},
		{name: "answer", content: run.Answer},
	}}
	return input, nil
}

// orEmpty makes a nil list encode as [], since a rule that counts it would fail on null.
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

// statePart refuses a collection that no twin has, since no rule could read it.
func statePart(name string, state map[string]history.Rows) (*part, error) {
	for given := range state {
		if service, collection, _ := strings.Cut(given, "."); !slices.Contains(collections()[service], collection) {
			return nil, fmt.Errorf("%s has no collection %s%s", name, given, userfile.Suggest(collection, collections()[service]))
		}
	}
	whole := &part{name: name, members: []*part{}}
	for _, service := range slices.Sorted(maps.Keys(collections())) {
		twin := &part{name: service, members: []*part{}}
		for _, collection := range collections()[service] {
			leaf := &part{name: collection, content: []json.RawMessage{}}
			if rows := state[service+"."+collection]; rows != nil {
				leaf.content = rows
			}
			twin.members = append(twin.members, leaf)
		}
		whole.members = append(whole.members, twin)
	}
	return whole, nil
}

// ReadRun reads the run that twincheck stored in a folder.
func ReadRun(folder fs.FS) (*Input, error) {
	data, err := fs.ReadFile(folder, history.File)
	if err != nil {
		return nil, fmt.Errorf("read the run: %w", err)
	}
	run, err := history.ParseInput(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", history.File, err)
	}
	return InputOf(run)
}

// JSON is the input as one pack receives it: with its settings, and the state of its service_twins alone.
func (in *Input) JSON(pack *Pack) ([]byte, error) {
	seen, err := in.viewOf(pack)
	if err != nil {
		return nil, err
	}
	return seen.pick(rego.Everything).appendJSON(nil, rego.Everything)
}

func (in *Input) viewOf(pack *Pack) (view, error) {
	settings, err := pack.SettingsWith(pack.Overrides)
	return view{shared: in.root, settings: settingsPart(settings), services: pack.ServiceTwins}, err
}

func (in *Input) lacksFact(name string) bool {
	return len(in.facts[name]) == 0 || string(in.facts[name]) == "null"
}
