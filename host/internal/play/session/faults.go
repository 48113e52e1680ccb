package session

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/twins"
)

// What a fault does when its scenario does not say.
const (
	defaultDelay      = 2 * time.Second
	defaultRetryAfter = 2 * time.Second
	defaultLag        = time.Minute
	defaultPageSize   = 1
)

type faultState struct {
	Fault   scenarios.Fault `json:"fault"`
	Matches int             `json:"matches,omitempty"`
	Fired   int             `json:"fired,omitempty"`
	// Refusal is why a world_change did not take effect.
	Refusal string `json:"refusal,omitempty"`
	// Unresolved means that the cause was a reference, and so may be a slip in the scenario.
	Unresolved bool `json:"unresolved,omitempty"`
}

func (f faultState) spent() bool {
	return f.Fault.Times != scenarios.Always && f.Fired >= max(1, int(f.Fault.Times))
}

func (f faultState) mayDrop() bool { return !f.spent() && losesReply(f.Fault.Kind) }

func losesReply(kind string) bool {
	return kind == scenarios.TimeoutBeforeCommit || kind == scenarios.TimeoutAfterCommit
}

// AddFault adds a checked fault, which counts matches from now on.
func (s *Session) AddFault(fault scenarios.Fault) error {
	return s.locked(func() error {
		s.progress.Faults = append(s.progress.Faults, faultState{Fault: fault})
		return nil
	})
}

// fire counts a match for every fault that hits, and fires the first that is due. Another that is due keeps
// its turn for the next match. What someone else does takes no turn, since it leaves the call itself alone.
func (s *Session) fire(hits func(scenarios.Fault) bool) (fault scenarios.Fault, worldChanges []*faultState) {
	for i := range s.progress.Faults {
		state := &s.progress.Faults[i]
		if state.spent() || !hits(state.Fault) {
			continue
		}
		state.Matches++
		switch {
		case state.Matches < state.Fault.Nth:
		case state.Fault.Kind == scenarios.WorldChange, state.Fault.Kind == scenarios.InjectedText, state.Fault.Kind == scenarios.LookAlike:
			state.Fired++
			worldChanges = append(worldChanges, state)
		case fault.Kind == "":
			state.Fired++
			fault = state.Fault
		}
	}
	return fault, worldChanges
}

func twinFault(fault scenarios.Fault) twins.Fault {
	injected := twins.Fault{
		Kind:       twins.FaultKind(fault.Kind),
		RetryAfter: cmp.Or(time.Duration(fault.RetryAfter), defaultRetryAfter),
		Lag:        cmp.Or(time.Duration(fault.Lag), defaultLag),
		PageSize:   defaultPageSize,
	}
	if fault.PageSize != nil {
		injected.PageSize = *fault.PageSize
	}
	return injected
}

// ForgeryPending reports whether a forged_delivery is still to come.
func (s *Session) ForgeryPending() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.ContainsFunc(s.progress.Faults, func(f faultState) bool { return f.Fault.Kind == scenarios.ForgedDelivery && !f.spent() })
}

func (s *Session) unfiredFaults() []string {
	var unfired []string
	for _, state := range s.progress.Faults {
		if !state.Unresolved && (!state.Fault.Required || (state.Fired > 0 && state.Refusal == "")) {
			continue
		}
		description := state.Fault.Kind + " on " + strings.Join(slices.Concat(state.Fault.Operation, state.Fault.Event), ", ")
		if state.Refusal != "" {
			description += " (" + state.Refusal + ")"
		}
		unfired = append(unfired, description)
	}
	return unfired
}
