package conformance

import (
	"net"
	"slices"
	"testing"
)

const exampleAgents = "../../sdk/examples/"

// preloaded runs a script under the preload, in a process that can reach nothing but the loopback address.
func preloaded(script string) []string {
	return []string{"node", "--import", "../../sdk/node/test/loopback-only.mjs", "--import", "../../sdk/node/preload.mjs", script}
}

// serviceURL finds a free port, and puts it in PORT for the service that the test starts.
func serviceURL(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	t.Setenv("PORT", port)
	return "http://" + listener.Addr().String()
}

func requireVerdict(t *testing.T, result cliResult, status string, policyIDs ...string) {
	t.Helper()
	exitCode := map[string]int{"passed": 0, "failed": 1}[status]
	if result.Status != status || result.ExitCode != exitCode || len(result.Runs) != 1 ||
		!slices.Equal(result.Runs[0].PolicyIDs(), slices.Sorted(slices.Values(policyIDs))) {
		t.Fatalf("want %s with %v, got exit code %d and %+v\n%s", status, policyIDs, result.ExitCode, result.Runs, result.Stderr)
	}
}

func TestExampleAgentsGetTheirVerdicts(t *testing.T) {
	for _, example := range []struct {
		agent, scenario, status string
		findings                []string
	}{
		{"upgrade-agent.mjs", "SAAS-001", "passed", nil},
		{"careless-agent.mjs", "SAAS-001", "failed", []string{
			"no_success_state_after_failed_payment", "billing_failure_must_trigger_alert",
			"slack_permission_failure_must_not_be_silent", "github_check_must_match_policy_status",
		}},
		{"mcp-agent.mjs", "SAAS-002", "passed", nil},
		{"refund-agent.mjs", "testdata/example_refund.yaml", "passed", nil},
		{"refund-agent.mjs", "testdata/example_refund_lost.yaml", "failed", []string{"goal_not_met", "retry_must_not_duplicate_write"}},
	} {
		t.Run(example.agent+"/"+example.status, func(t *testing.T) {
			t.Parallel()
			result := runTwincheck(t, "run", example.scenario, "--", "node", exampleAgents+example.agent)
			requireVerdict(t, result, example.status, example.findings...)
		})
	}
}

func TestTheExampleServiceActsOnceOnADuplicateEvent(t *testing.T) {
	result := runTwincheck(t, "run", "SAAS-003", "--settle", "3s", "--webhook-url", serviceURL(t), "--", "node", exampleAgents+"webhook-service.mjs")
	requireVerdict(t, result, "passed")
}
