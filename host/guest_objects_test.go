package host_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/twincheck/twincheck/sdk/policy"
	"github.com/twincheck/twincheck/twins"
)

// A field that a twin lacks would read as empty, and its rule would never fire.
func TestGuestObjectsHaveTheTwinsFields(t *testing.T) {
	for collection, object := range map[string]any{
		"stripe.customers": policy.Customer{}, "stripe.payment_intents": policy.PaymentIntent{}, "stripe.charges": policy.Charge{},
		"stripe.refunds": policy.Refund{}, "stripe.subscriptions": policy.Subscription{}, "stripe.invoices": policy.Invoice{},
		"slack.channels": policy.Channel{}, "slack.messages": policy.Message{}, "sandbox.approvals": policy.Approval{},
		"github.repos": policy.Repo{}, "github.issues": policy.Issue{}, "github.issue_comments": policy.IssueComment{},
		"github.pull_requests": policy.PullRequest{}, "github.check_runs": policy.CheckRun{},
	} {
		service, name, _ := strings.Cut(collection, ".")
		for field := range reflect.TypeOf(object).Fields() {
			if field.Anonymous {
				continue
			}
			want := map[reflect.Kind]string{reflect.String: "string", reflect.Int64: "integer", reflect.Bool: "boolean"}[field.Type.Kind()]
			got := twins.RowSchemas()[service][name].Properties[field.Tag.Get("json")]
			if got == nil || want != "" && got.Type != want {
				t.Errorf("%s.%s is %+v in the twin, want %q", collection, field.Tag.Get("json"), got, want)
			}
		}
	}
}
