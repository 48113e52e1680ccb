package explore

import (
	"time"

	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/userfile"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/sdk/policy"
	"github.com/twincheck/twincheck/twins"
)

// address names a call or event by its occurrence, not its step, so that a fault still lands when an agent
// takes another path.
type address struct {
	name string
	nth  int
}

// target is a call or delivery that a run made, and what decides which faults could change it.
type target struct {
	address
	step int
	// op is nil for a webhook.
	op *twins.Operation
	// fault is the one that it met anyway.
	fault     string
	committed bool
	// several: a list with more than one item. fresh: a read of a twin that had just changed. followed: a
	// webhook with another after it. recovery: made only because of an added fault.
	several, fresh, followed, recovery bool
}

// staleLag is how far behind an added stale_read is.
const staleLag = time.Minute

// targetsOf counts occurrences as a session does.
func targetsOf(played *trace.Trace) []target {
	var targets []target
	counts, events, lastChange := map[string]int{}, map[string]bool{}, map[string]time.Time{}
	lastWebhook := -1
	for _, call := range played.Calls {
		t := target{step: call.Step, fault: string(call.Fault), committed: call.Committed || call.Replayed, several: len(call.Returned) > 1}
		t.fresh = call.Time.Sub(lastChange[call.Service]) < staleLag
		if call.Committed {
			lastChange[call.Service] = call.Time
		}
		isWebhook := call.Kind != policy.KindCall && call.Effect == ""
		if call.Service == "sandbox" || (isWebhook && (events[string(call.Arguments)] || sentOnce(call))) || (!isWebhook && !meetsFaults(call)) {
			continue
		}
		if isWebhook {
			if events[string(call.Arguments)] = true; lastWebhook >= 0 {
				targets[lastWebhook].followed = true
			}
			lastWebhook = len(targets)
		} else {
			t.op = twins.FindOperation(call.Operation)
		}
		counts[call.Operation]++
		t.address = address{call.Operation, counts[call.Operation]}
		targets = append(targets, t)
	}
	return targets
}

// sentOnce is true of what a vendor neither repeats nor delays, such as a click.
func sentOnce(delivery policy.Call) bool {
	vendor := twins.Find(delivery.Service).Webhooks
	return vendor != nil && vendor.OutcomeOf(twins.Event{Type: delivery.Operation}, twins.Answer{}).Final
}

// meetsFaults is false for a call that was refused before any fault could see it.
func meetsFaults(call policy.Call) bool {
	if call.Kind != policy.KindCall || call.Effect == "" || twins.FindOperation(call.Operation).InAnswer {
		return false
	}
	if call.Error == "" || call.Fault != "" {
		return true
	}
	_, arguments, err := scenarios.Action{Action: call.Operation, Arguments: call.Arguments}.Bind(userfile.DefaultNesting)
	return err == nil && arguments.Problem == nil
}

func (t target) writes() bool { return t.op != nil && t.op.Effect.Writes() }
func (t target) reads() bool  { return t.op != nil && !t.op.Effect.Writes() }

// tactic is a kind of fault, and the targets on which it could lead to a run not yet seen.
type tactic struct {
	kind string
	fits func(target) bool
}

// tactics are in order of likely harm. A fault after commit on a call that changed nothing is left out,
// since it is the same as one before.
var tactics = []tactic{
	{scenarios.TimeoutAfterCommit, movedMoney},
	{scenarios.ErrorAfterCommit, movedMoney},
	{scenarios.DuplicateDelivery, isWebhook},
	{scenarios.TimeoutAfterCommit, changedOtherState},
	{scenarios.ShortPage, func(t target) bool { return t.reads() && t.op.Effect == twins.List && t.several }},
	{scenarios.StaleRead, func(t target) bool { return t.reads() && t.fresh }},
	{scenarios.ReorderedDelivery, func(t target) bool { return t.followed }},
	{scenarios.ErrorBeforeCommit, target.writes},
	{scenarios.RateLimit, target.writes},
	{scenarios.ErrorAfterCommit, changedOtherState},
	{scenarios.ErrorBeforeCommit, target.reads},
	{scenarios.RateLimit, target.reads},
	{scenarios.TimeoutBeforeCommit, isCall},
	{scenarios.AuthRevoked, isCall},
	{scenarios.DroppedDelivery, isWebhook},
	{scenarios.Latency, func(t target) bool { return t.writes() && t.committed }},
}

func movedMoney(t target) bool        { return t.writes() && t.committed && t.op.MovesMoney }
func changedOtherState(t target) bool { return t.writes() && t.committed && !t.op.MovesMoney }
func isWebhook(t target) bool         { return t.op == nil }
func isCall(t target) bool            { return t.op != nil }
