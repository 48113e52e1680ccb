package prose

import (
	"cmp"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/sdk/policy"
	"github.com/twincheck/twincheck/twins"
)

// unmetFaults notes the faults that a passing run never met, since their author may take the pass for proof.
func unmetFaults(record *trace.Trace, status judge.Status) []string {
	if status != judge.Passed {
		return nil
	}
	var unmet []string
	for _, fault := range record.Scenario.Faults {
		// A step shows one fault, so planted text may hide behind another. In git's files it is no step at all.
		mayHide := fault.Kind == scenarios.InjectedText && (fault.InSeed() || len(record.Scenario.Faults) > 1)
		met := slices.ContainsFunc(record.Calls, func(call policy.Call) bool { return shows(call, fault) })
		if !fault.Required && !mayHide && !met && !isBuiltin(fault, record.Scenario) {
			unmet = append(unmet, fault.Kind+" on "+strings.Join(slices.Concat(fault.Operation, fault.Event), ", "))
		}
	}
	if unmet == nil {
		return nil
	}
	return []string{"Never fired, so not tested: " + strings.Join(unmet, "; ") + "."}
}

// shows goes by the kind alone for a read, which in GraphQL may have done the work of others.
func shows(call policy.Call, fault scenarios.Fault) bool {
	if string(call.Fault) != fault.Kind {
		return false
	}
	op := twins.FindOperation(call.Operation)
	return call.Kind != policy.KindCall || op == nil || !op.Effect.Writes() || fault.Hits(op)
}

// isBuiltin reports whether the fault comes from the library, where a good agent may be meant to avoid it.
func isBuiltin(fault scenarios.Fault, scenario *scenarios.Scenario) bool {
	if scenario.Builtin {
		return true
	}
	base, err := scenarios.Builtin(cmp.Or(scenario.Runners, scenario.ID))
	return err == nil && slices.ContainsFunc(base.Faults, func(other scenarios.Fault) bool {
		return other.Kind == fault.Kind && other.Nth == fault.Nth && slices.Equal(other.Operation, fault.Operation)
	})
}
