package compare

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/render/prose"
	"github.com/twincheck/twincheck/sdk/policy"
)

// Divergence is the first step at which two traces differ. A side that had ended by then is "".
type Divergence struct {
	Step   int    `json:"step"`
	Before string `json:"before"`
	After  string `json:"after"`
}

func diverge(before, after *trace.Trace) *Divergence {
	first, second := outline(before), outline(after)
	for i := range max(len(first), len(second)) {
		if i >= len(first) || i >= len(second) || first[i] != second[i] {
			return &Divergence{i + 1, describeStep(before, i), describeStep(after, i)}
		}
	}
	return nil
}

// outline gives each step in a form that does not depend on the seed, or on the random keys that SDKs make:
// each is replaced by the order in which it first appeared.
func outline(played *trace.Trace) []string {
	word, key := regexp.MustCompile(`\w+(\.\d+)?`), regexp.MustCompile(`"idempotency_key":\s*"[^"]*"`)
	aliases := map[string]string{}
	alias := func(id string) string {
		if aliases[id] == "" {
			aliases[id] = fmt.Sprint("#", len(aliases))
		}
		return aliases[id]
	}
	var steps []string
	for _, call := range played.Calls {
		var arguments string
		if call.Kind == policy.KindCall {
			arguments = word.ReplaceAllStringFunc(key.ReplaceAllStringFunc(string(call.Arguments), alias), func(w string) string {
				if known := aliases[w]; known != "" {
					return known
				}
				return w
			})
		}
		for _, change := range call.Changes {
			if change.Kind == policy.Created {
				alias(change.ID)
			}
		}
		steps = append(steps, fmt.Sprintln(call.Kind, call.Operation, arguments, call.Status, call.Error, call.Fault))
	}
	return steps
}

func describeStep(played *trace.Trace, i int) string {
	if i >= len(played.Calls) {
		return ""
	}
	call := played.Calls[i]
	return strings.TrimSuffix(prose.Action(call)+" "+prose.Arguments(call)+" → "+prose.Outcome(call), " → ")
}
