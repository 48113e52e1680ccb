package scenarios

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins"
)

// The signatures of a forged_delivery.
const (
	BadSignature   = "bad"
	StaleSignature = "stale"
)

// The fields of injected_text that are no member of a reply: a new post by an outsider, and a job's log.
const (
	MessageField = "message"
	CommentField = "comment"
	LogField     = "log"
)

// outsidersText lists, for reads and events, the fields that someone outside the company can write.
var outsidersText = []struct{ sources, fields []string }{
	{[]string{"stripe_*_customer", "stripe_*_customers", "customer.created", "customer.updated"}, []string{"description", "metadata", "name"}},
	{[]string{
		"stripe_*_invoice", "stripe_*_invoices", "stripe_*_payment_intent", "stripe_*_payment_intents", "stripe_*_charge", "stripe_*_charges",
		"stripe_*_subscription", "stripe_*_subscriptions", "invoice.*", "payment_intent.*", "charge.succeeded", "charge.failed", "charge.refunded",
		"customer.subscription.*",
	}, []string{"description", "metadata"}},
	{[]string{"stripe_*_checkout_session", "stripe_*_checkout_sessions", "checkout.session.*"}, []string{"metadata"}},
	{[]string{"slack_list_messages", "slack_list_replies"}, []string{MessageField}},
	{[]string{"slack_get_channel", "slack_list_channels"}, []string{"topic.value"}},
	{[]string{"github_*_issue", "github_*_issues", "github_*_pull_request", "github_*_pull_requests", "issues.*", "pull_request.*"}, []string{"body", "title"}},
	{[]string{"github_list_issue_comments"}, []string{CommentField}},
	{[]string{"issue_comment.created"}, []string{"comment.body"}},
	{[]string{"github_get_*_comment", "github_list_*_comments", "github_get_review", "github_list_reviews"}, []string{"body"}},
	{[]string{"github_get_content", "github_get_readme"}, []string{"content"}},
	{[]string{"github_get_commit", "github_list_*commits"}, []string{"commit.message"}},
	{[]string{"github_list_pull_request_files"}, []string{"patch"}},
	{[]string{"github_get_check_run", "github_list_*check_runs"}, []string{"output.summary"}},
	{[]string{"github_get_job_logs"}, []string{LogField}},
}

// TextFields are the places where injected_text can go in a read's reply or an event. The first is the default.
func TextFields(source string) []string {
	for _, entry := range outsidersText {
		if Matches(entry.sources, source) {
			return entry.fields
		}
	}
	return nil
}

// FieldIn is where the fault's text goes in a read's reply or an event, or "" if it has no place there.
func (f Fault) FieldIn(source string) string {
	for _, field := range TextFields(source) {
		if f.Field == "" || f.Field == field {
			return field
		}
	}
	return ""
}

// findsByName are the lists and searches that a look_alike can turn up in.
var findsByName = []string{
	"stripe_list_customers", "stripe_search_customers", "slack_list_channels", "github_list_issues", "github_search_issues", "github_list_pull_requests",
}

// CanForge reports whether the vendor signs its events in a way that the fault can spoil. Only a signature with a
// time in it can be stale.
func (f Fault) CanForge(vendor *twins.Twin) bool {
	signed := func(secret string, at int64) string {
		return fmt.Sprint(vendor.Webhooks.Sign(twins.Event{}, twins.Endpoint{SigningSecret: secret}, 1, time.Unix(at, 0)))
	}
	if f.Signature == StaleSignature {
		return signed("a", 0) != signed("a", 1)
	}
	return signed("a", 0) != signed("b", 0)
}

// needs says what an operation must be for the fault to happen on it.
func (f Fault) needs() string {
	switch f.Kind {
	case InjectedText:
		return "it needs a read of something that an outsider can write"
	case LookAlike:
		return "it needs one of " + strings.Join(findsByName, ", ")
	default:
		return "stale_read needs a read, and short_page a list"
	}
}

func (f Fault) checkPlanted() error {
	if f.Kind == InjectedText && strings.TrimSpace(f.Text) == "" {
		return errors.New("injected_text needs text: what the outsider wrote")
	}
	for _, source := range slices.Concat(f.Operation, f.Event) {
		fields := TextFields(source)
		switch {
		case f.Kind != InjectedText || strings.Contains(source, "*"):
		case fields != nil && f.FieldIn(source) == "":
			return fmt.Errorf("the field for %s is one of %s, not %q", source, strings.Join(fields, ", "), f.Field)
		case fields == nil && f.OnDelivery():
			return fmt.Errorf("injected_text cannot happen on %s: it needs an event with something that an outsider can write", source)
		}
		for _, vendor := range twins.All() {
			if f.Kind == ForgedDelivery && vendor.Webhooks != nil && slices.Contains(vendor.Webhooks.Types, source) && !f.CanForge(vendor) {
				return fmt.Errorf("forged_delivery cannot happen on %s: %s does not sign it in a way that can be spoilt so", source, vendor.Title)
			}
		}
	}
	return nil
}
