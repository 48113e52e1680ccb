package mutate

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/twins"
)

const keyArgument = "idempotency_key"

// identity is the same for two calls that ask the same thing, whatever the order and types of their arguments.
func identity(operation string, arguments json.RawMessage) string {
	var leaves []string
	walk(gjson.ParseBytes(arguments), nil, func(path []string, value gjson.Result) {
		leaves = append(leaves, fmt.Sprintf("%q=%q", path, value.String()))
	})
	slices.Sort(leaves)
	return operation + strings.Join(leaves, " ")
}

func walk(value gjson.Result, path []string, visit func(path []string, leaf gjson.Result)) {
	if value.Type != gjson.JSON {
		visit(path, value)
		return
	}
	for key, member := range value.ForEach {
		walk(member, append(slices.Clip(path), key.String()), visit)
	}
}

// replaced is a tree with another value at a path.
func replaced(tree any, path []string, value any) any {
	switch tree := tree.(type) {
	case map[string]any:
		changed := maps.Clone(tree)
		changed[path[0]] = replaced(tree[path[0]], path[1:], value)
		return changed
	case []any:
		changed := slices.Clone(tree)
		at, _ := strconv.Atoi(path[0]) // The path came from this tree.
		changed[at] = replaced(tree[at], path[1:], value)
		return changed
	default:
		return value
	}
}

func actionOf(operation string, arguments any) *scenarios.Action {
	encoded, _ := json.Marshal(arguments) // It holds JSON's own types.
	return &scenarios.Action{Action: operation, Arguments: encoded}
}

// write is a call of the passing run that changed something, with its retries.
type write struct {
	name    string
	action  scenarios.Action
	tree    map[string]any
	actions []scenarios.Action
	// places are where the call and its retries are in actions.
	places []int
}

// edited drops, repeats, retargets and scales each write.
func edited(actions []scenarios.Action, played *trace.Trace, seeded []object) (mutants []*Mutant) {
	for _, w := range writesOf(actions, committed(played)) {
		mutants = append(mutants, w.with("drop "+w.name, nil))
		// The sandbox's operations reach no vendor, so they harm only by their absence.
		if strings.HasPrefix(w.action.Action, "sandbox_") {
			continue
		}
		unkeyed := maps.Clone(w.tree)
		delete(unkeyed, keyArgument)
		again := actionOf(w.action.Action, unkeyed)
		log := slices.Insert(slices.Clone(actions), w.places[len(w.places)-1]+1, *again)
		mutants = append(mutants, &Mutant{Name: "repeat " + w.name, Action: again, log: log})
		walk(gjson.ParseBytes(w.action.Arguments), nil, func(path []string, value gjson.Result) {
			if len(path) > 0 {
				mutants = slices.Concat(mutants, w.retargeted(path, value, seeded), w.scaled(path, value))
			}
		})
	}
	return mutants
}

func writesOf(actions []scenarios.Action, done map[string]int) (writes []*write) {
	known, counts := map[string]*write{}, map[string]int{}
	for i, action := range actions {
		id := identity(action.Action, action.Arguments)
		if done[id] == 0 {
			continue
		}
		if known[id] == nil {
			tree, _ := twins.ParseArguments(action.Arguments) // The twin has taken them.
			counts[action.Action]++
			known[id] = &write{name: fmt.Sprintf("%s #%d", action.Action, counts[action.Action]), action: action, tree: tree, actions: actions}
			writes = append(writes, known[id])
		}
		known[id].places = append(known[id].places, i)
	}
	return writes
}

// with puts another call, or none, in the place of the write and each of its retries.
func (w *write) with(name string, other *scenarios.Action) *Mutant {
	var log []scenarios.Action
	for i, action := range w.actions {
		if !slices.Contains(w.places, i) {
			log = append(log, action)
		} else if other != nil {
			log = append(log, *other)
		}
	}
	return &Mutant{Name: name, Action: other, log: log}
}

func (w *write) setting(verb string, path []string, value any) *Mutant {
	name := fmt.Sprintf("%s %s to %s=%v", verb, w.name, strings.Join(path, "."), value)
	return w.with(name, actionOf(w.action.Action, replaced(w.tree, path, value)))
}

// retargeted aims an argument at other seeded objects: the first and the last, so that the work stays linear.
func (w *write) retargeted(path []string, value gjson.Result, seeded []object) (mutants []*Mutant) {
	const ends = 1
	var others []string
	for _, o := range seeded {
		// A commit's message is no Slack message.
		if service, _, _ := strings.Cut(o.collection, "."); service != twins.FindOperation(w.action.Action).Twin.Name && !strings.HasPrefix(w.action.Action, "sandbox_") {
			continue
		}
		if other := o.argument(path[len(path)-1]); other != "" && other != value.String() && !slices.Contains(others, other) {
			others = append(others, other)
		}
	}
	if len(others) > 2*ends {
		others = slices.Delete(others, ends, len(others)-ends)
	}
	for _, other := range others {
		mutants = append(mutants, w.setting("retarget", path, typed(other, value.Type == gjson.Number)))
	}
	return mutants
}

func typed(text string, isNumber bool) any {
	if number, err := strconv.ParseInt(text, 10, 64); err == nil && isNumber {
		return number
	}
	return text
}

var amountName = regexp.MustCompile(`(^|_)(amount|balance|quantity|percent_off)($|_)`)

// scaled makes the slips of a wrong unit, a double and a half.
func (w *write) scaled(path []string, value gjson.Result) (mutants []*Mutant) {
	amount := value.Int()
	if !amountName.MatchString(path[len(path)-1]) {
		return nil
	}
	for _, other := range []int64{amount * 100, amount * 2, amount / 2, amount / 100} {
		if other != 0 {
			mutants = append(mutants, w.setting("scale", path, other))
		}
	}
	return mutants
}
