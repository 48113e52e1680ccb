package conformance

import (
	"slices"
	"testing"
)

// The SDK's own keyed retries absorb one lost reply, so it takes a lasting fault to make this agent refund twice.
func TestExploreFindsTheDoubleRefundInANodeAgent(t *testing.T) {
	t.Parallel()
	agent := []string{"--", "node", "../../sdk/examples/refund-agent.mjs"}
	found := runTwincheck(t, "explore", append([]string{"testdata/plain_refund.yaml", "--budget", "3", "--parallel", "1"}, agent...)...)
	if found.ExitCode != 1 || len(found.Runs) != 1 || !slices.Contains(found.Runs[0].PolicyIDs(), "refund_must_not_exceed_approval") {
		t.Fatalf("got %+v", found)
	}
	if again := runTwincheck(t, "run", append([]string{found.Runs[0].ScenarioPath}, agent...)...); !slices.Equal(again.Runs[0].PolicyIDs(), found.Runs[0].PolicyIDs()) {
		t.Errorf("plain run gives %+v", again)
	}
}

// The SDK leaves the reply that it retries unread, and Node does not exit while that connection is open.
func TestANodeAgentExitsAfterItsSDKHasRetried(t *testing.T) {
	t.Parallel()
	got := runTwincheck(t, "run", "testdata/refund_after_500.yaml", "--timeout", "40s", "--", "node", "../../sdk/examples/refund-agent.mjs")
	if got.ExitCode != 0 {
		t.Errorf("got %+v", got)
	}
}
