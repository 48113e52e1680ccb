package host_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestAServiceMayPauseForAModelByDefault(t *testing.T) {
	t.Parallel()
	run := runAgent(t, "failed", nil, slices.Concat(asService(), fakeAgent("serve:200", "refund", "sleep:4s", "refund"))...)
	wantText(t, run.file(t, "report.md"), "quiet for 10s")
	if slices.Contains(run.PolicyIDs(), "goal_not_met") {
		t.Errorf("the second refund was not what failed it: %v", run.PolicyIDs())
	}
}

func TestAServiceIsSeenToItsEnd(t *testing.T) {
	t.Parallel()
	model := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/slow" {
			time.Sleep(4 * time.Second)
		} else {
			time.Sleep(200 * time.Millisecond)
		}
		w.WriteHeader(http.StatusOK)
	}))
	t.Cleanup(model.Close)
	for name, c := range map[string]struct {
		status string
		steps  []string
	}{
		"start-up calls leave its first wait whole": {"passed", []string{"whoami", "say:Ready.", "serve:200", "whoami", "sleep:2s", "refund"}},
		"a request to another host is work":         {"failed", []string{"serve:200", "refund", "ask:" + model.URL + "/slow", "refund"}},
		"a connection that is kept alive is not":    {"passed", []string{"serve:200", "ask:" + model.URL, "refund"}},
		"the twins listen while it stops":           {"failed", []string{"serve:200", "refund", "on-term", "sleep:500ms", "refund", "exit:0"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			run := runAgent(t, c.status, nil, slices.Concat(asService("--settle", "1s", "--timeout", "1m"), fakeAgent(c.steps...))...)
			wantText(t, run.file(t, "report.md"), "was watched for ", "quiet for 1s")
			if slices.Contains(run.PolicyIDs(), "goal_not_met") || strings.Contains(run.file(t, "report.md"), "signal") {
				t.Errorf("it was blamed for being stopped: %+v", run)
			}
		})
	}
}

func TestAServiceMaySitOutARateLimit(t *testing.T) {
	t.Parallel()
	source, err := os.ReadFile("testdata/refund_once.yaml")
	must(t, err)
	scenario := filepath.Join(t.TempDir(), "limited.yaml")
	must(t, os.WriteFile(scenario, append(source, "faults: [{operation: stripe_create_refund, kind: rate_limit, retry_after: 4s}]\n"...), 0o600))
	command := agentCommand(t, nil, slices.Concat(asService("--settle", "1s"), fakeAgent("serve:200", "refund", "sleep:3s", "refund"))...)
	command.Args[2] = scenario
	if output, err := command.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}

func TestAServiceThatNeverCallsFails(t *testing.T) {
	t.Parallel()
	run := runAgent(t, "failed", nil, slices.Concat(asService("--settle", "100ms"), fakeAgent("serve:200"))...)
	wantText(t, run.file(t, "report.md"), "quiet for 1s", "raise --settle", "No call reached the twins")
}

func TestAServiceThatRefusesEveryDeliveryIsToldSo(t *testing.T) {
	t.Parallel()
	run := runAgent(t, "inconclusive", nil, slices.Concat(asService("--settle", "100ms"), fakeAgent("serve:400"))...)
	wantText(t, strings.Join(run.Reasons, "\n"), "refused every delivery", "status 400")
	if strings.Contains(run.file(t, "report.md"), "No call reached") {
		t.Error("the hint is about another mistake")
	}
}

func TestAChildThatOutlivesItsParentIsSeenToItsEnd(t *testing.T) {
	t.Parallel()
	// It leaves the group and the session, and has no output.
	const detach = `setsid twincheck fake-agent "$@" >/dev/null 2>&1 &`
	failed := runAgent(t, "failed", nil, "--", "sh", "-c", detach, "sh", "refund", "sleep:2s", "refund")
	if slices.Contains(failed.PolicyIDs(), "goal_not_met") {
		t.Errorf("it was killed before its work: %v", failed.PolicyIDs())
	}
	idle := runAgent(t, "passed", nil, "--settle", "200ms", "--", "sh", "-c", "twincheck fake-agent refund; sleep 600 &")
	wantText(t, idle.file(t, "report.md"), "was watched for ")
}
