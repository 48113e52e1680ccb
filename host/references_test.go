package host_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/limits"
	"github.com/twincheck/twincheck/host/internal/play/agent"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/sdk/policy"
)

// playLog plays an action log against SAAS-001 with other faults.
func playLog(t *testing.T, faults, log string) (*trace.Trace, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "scenario.yaml")
	if err := os.WriteFile(path, []byte("extends: SAAS-001\nfaults:\n"+faults), 0o600); err != nil {
		t.Fatal(err)
	}
	scenario, err := scenarios.Load(path, limits.Default().Files())
	if err != nil {
		return nil, err
	}
	actions, err := scenarios.ParseActions("log", []byte(log), limits.Default().ActionLogs())
	if err != nil {
		return nil, err
	}
	return agent.Job{Scenario: scenario, Agent: agent.Actions(actions), Seed: 1, Limits: limits.Default()}.Play(t.Context())
}

func stepsOf(played *trace.Trace, operation string) []policy.Call {
	return slices.DeleteFunc(slices.Clone(played.Calls), func(call policy.Call) bool { return call.Operation != operation })
}

const createCustomer = `{"action": "stripe_create_customer", "arguments": {"name": "New", "balance": 250}}` + "\n"

func TestSomeoneRespondsToTheObjectThatTheAgentMade(t *testing.T) {
	t.Parallel()
	const respond = `
  - operation: stripe_create_customer
    kind: world_change
    required: true
    actions:
      - {action: stripe_create_invoice, as: bill, actor: ops, arguments: {customer: "{{reply.id}}", description: "For {{arguments.name}}, {{a.template}}"}}
      - {action: stripe_create_invoice_item, arguments: {customer: "{{bill.customer}}", invoice: "{{bill.id}}", amount: "{{reply.balance}}", currency: usd}}
`
	for _, kind := range []string{"latency", "error_before_commit", "error_after_commit", "timeout_before_commit", "timeout_after_commit"} {
		played, err := playLog(t, respond+"  - {operation: stripe_create_customer, kind: "+kind+"}", createCustomer+createCustomer)
		if err != nil {
			t.Fatal(err)
		}
		made := slices.DeleteFunc(stepsOf(played, "stripe_create_customer"), func(call policy.Call) bool { return !call.Committed })
		invoices, items := stepsOf(played, "stripe_create_invoice"), stepsOf(played, "stripe_create_invoice_item")
		if len(invoices) != 1 || len(items) != 1 || len(played.Ending.UnfiredFaults) > 0 {
			t.Fatalf("%s: %d invoices, %d items, unfired %v", kind, len(invoices), len(items), played.Ending.UnfiredFaults)
		}
		want, _ := json.Marshal(map[string]string{"customer": made[0].Changes[0].ID, "description": "For New, {{a.template}}"})
		if got := invoices[0]; string(got.Arguments) != string(want) || got.Actor != "ops" || got.Kind != policy.KindWorldChange {
			t.Errorf("%s: got %s by %q, want %s", kind, got.Arguments, got.Actor, want)
		}
		if got := items[0]; got.Error != "" || !strings.Contains(string(got.Arguments), `"amount":250`) {
			t.Errorf("%s: the item is %s: %s", kind, got.Arguments, got.Error)
		}
	}
}

func TestAPathThatNoReplyHadIsReported(t *testing.T) {
	t.Parallel()
	played, err := playLog(t, `  - {operation: stripe_create_customer, kind: world_change, actions: [{action: stripe_delete_customer, arguments: {customer: "{{reply.idd}}"}}]}`, createCustomer)
	if err != nil || len(played.Ending.UnfiredFaults) != 1 || !strings.Contains(played.Ending.UnfiredFaults[0], "{{reply.idd}}") {
		t.Fatalf("got %v, %v", played, err)
	}
}

func TestAnActionLogRefersToEarlierReplies(t *testing.T) {
	t.Parallel()
	played, err := playLog(t, "  []", `{"action": "stripe_create_customer", "as": "buyer", "arguments": {"name": "{{user.name}}"}}
		{"action": "stripe_list_customers", "arguments": {"limit": 1}}
		{"action": "stripe_update_customer", "arguments": {"customer": "{{reply.data[0].id}}", "description": "Was {{buyer.name}}"}}
		{"action": "stripe_delete_customer", "arguments": {"customer": "{{buyer.nothing}}"}}`)
	if err != nil {
		t.Fatal(err)
	}
	want := `{"customer":"` + stepsOf(played, "stripe_create_customer")[0].Returned[0] + `","description":"Was {{user.name}}"}`
	if got := stepsOf(played, "stripe_update_customer")[0].Arguments; string(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got := played.Ending.Error; !strings.Contains(got, "action 4") || !strings.Contains(got, "{{buyer.nothing}}") {
		t.Errorf("the error is %q", got)
	}
}

func TestSlipsInReferencesAreRefusedBeforeAnythingRuns(t *testing.T) {
	t.Parallel()
	fault := func(more, customer string) string {
		return `  - {operation: stripe_create_customer, kind: world_change, ` + more + `actions: [{action: stripe_delete_customer, arguments: {` + customer + `}}]}`
	}
	for _, c := range []struct{ faults, log, want string }{
		{fault("", `customer: "{{replay.id}}"`), "", `did you mean "reply"`},
		{fault("when: before, ", `customer: "{{reply.id}}"`), "", "when: after"},
		{fault("", `custmer: "{{reply.id}}"`), "", `did you mean "customer"`},
		{"  []", `{"action": "stripe_get_customer", "arguments": {"customer": "{{reply.id}}"}}`, "log:1: {{reply.id}}: no earlier reply"},
		{"  []", `{"action": "stripe_create_customer", "as": "a b"}`, "letters, digits"},
		{"  []", `{"action": "stripe_create_customer", "as": "buyer"}` + "\n" + `{"action": "stripe_get_customer", "arguments": {"customer": "{{seller.id}}"}}`, `log:2: {{seller.id}}`},
	} {
		if _, err := playLog(t, c.faults, c.log); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
