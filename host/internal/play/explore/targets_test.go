package explore

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/sdk/policy"
)

func TestClicksAreNeverRepeatedAndAnswersToThemAreNoTargets(t *testing.T) {
	played := &trace.Trace{}
	for _, eventType := range []string{"url_verification", "slash_command", "block_actions", "app_mention"} {
		arguments := json.RawMessage(`{"type": "` + eventType + `"}`)
		played.Calls = append(played.Calls, policy.Call{Kind: policy.KindDelivery, Service: "slack", Operation: eventType, Arguments: arguments})
	}
	for _, operation := range []string{"slack_answer_command", "slack_respond"} {
		played.Calls = append(played.Calls, policy.Call{Kind: policy.KindCall, Service: "slack", Operation: operation, Effect: "create"})
	}
	if got := slices.DeleteFunc(targetsOf(played), func(t target) bool { return t.sentOnce }); len(got) != 2 || got[0].name != "app_mention" || got[1].name != "slack_respond" {
		t.Errorf("got %+v", got)
	}
}
