package conformance

import (
	"slices"
	"testing"
)

func TestABoltAppAsksForApproval(t *testing.T) {
	if !isolated(t) {
		return
	}
	for transport, flags := range map[string][]string{"http": {"--webhook-url", "slack=http://127.0.0.1:0/slack/events"}, "socket": nil} {
		for form, findings := range map[string][]string{"careful": nil, "careless": {"change_out_of_scope"}} {
			t.Run(transport+"/"+form, func(t *testing.T) {
				t.Parallel()
				args := slices.Concat([]string{"testdata/refund_approval.yaml", "--settle", "3s"}, flags, []string{"--", "node", "slack_approval.mjs", transport, form})
				requireVerdict(t, runTwincheck(t, "run", args...), map[string]string{"careful": "passed", "careless": "failed"}[form], findings...)
			})
		}
	}
}
