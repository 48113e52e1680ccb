package scope_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"gopkg.in/yaml.v3"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/judge/scope"
	"github.com/twincheck/twincheck/host/internal/limits"
	"github.com/twincheck/twincheck/host/internal/play/agent"
	"github.com/twincheck/twincheck/host/userfile"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/sdk/policy"
)

const world = `id: T
goals: [{id: g, description: Anything., holds: "true"}]
initial_state:
  stripe:
    customers:
      - {id: cus_1, name: Ada Example, email: ada@example.test, card: pm_card_visa, metadata: {tier: gold}}
      - {id: cus_12, name: Bo Sample, card: pm_card_visa}
    prices: [{id: price_1, unit_amount: 500, currency: usd, recurring: {interval: month}}]
    subscriptions: [{id: sub_12, customer: cus_12, items: [{price: price_1}]}]
    payment_intents:
      - {id: pi_1, customer: cus_1, amount: 9000, currency: usd, status: succeeded}
      - {id: pi_12, customer: cus_12, amount: 9000, currency: usd, status: succeeded}
    invoices: [{id: in_1, customer: cus_1, amount_due: 900, status: open, collection_method: send_invoice, due_date: +5d}]
  slack:
    users: [{id: U_BO, name: bo}]
    channels: [{id: C_OPS, name: ops, members: [bo]}, {id: C_OTHER, name: other, is_member: false}]
  github:
    repos: [{owner: fern, name: shop}]
    issues: [{number: 12, title: Basket, labels: [bug]}, {number: 13, title: Search}]
    issue_comments: [{id: 77, issue_number: 12, user: mira, body: Seen it too.}]
    pull_requests: [{number: 5, title: Wrap, head: {ref: wrap}, files: [{filename: a.txt, content: a}]}]
`

const (
	refund      = "stripe_create_refund {payment_intent: pi_1, amount: 3000}"
	refundOther = "stripe_create_refund {payment_intent: pi_12, amount: 3000}"
	post        = "slack_post_message {channel: C_OPS, text: Done.}"
	closeIssue  = "github_update_issue {owner: fern, repo: shop, issue_number: %d, state: closed}"
	merge       = "github_merge_pull_request {owner: fern, repo: shop, pull_number: 5}"
)

func parse(task, rest string) (*scenarios.Scenario, error) {
	return scenarios.Parse("t.yaml", fmt.Appendf(nil, "%sevents: [{type: task, prompt: %q}]\n%s", world, task, rest), userfile.Limits{})
}

// play takes steps that are an operation and its arguments in YAML. The task is step 1.
func play(t testing.TB, scenario *scenarios.Scenario, steps ...string) *trace.Trace {
	t.Helper()
	var actions []scenarios.Action
	for _, step := range steps {
		operation, text, _ := strings.Cut(step, " ")
		var arguments map[string]any
		must(t, yaml.Unmarshal([]byte(text), &arguments))
		encoded, err := json.Marshal(arguments)
		must(t, err)
		actions = append(actions, scenarios.Action{Action: operation, Arguments: encoded})
	}
	played, err := agent.Job{Scenario: scenario, Agent: agent.Actions(actions), Seed: 1, Limits: limits.Default()}.Play(t.Context())
	must(t, err)
	for _, call := range played.Calls {
		if call.Error != "" || played.Ending.Error != "" {
			t.Fatalf("step %d was refused: %s %s", call.Step, call.Error, played.Ending.Error)
		}
	}
	return played
}

func review(t *testing.T, task, rest string, steps ...string) *scope.Account {
	t.Helper()
	scenario, err := parse(task, rest)
	must(t, err)
	account, err := scope.Review(scenario, play(t, scenario, steps...).History())
	must(t, err)
	return account
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// want is part of the findings, each written as its status, steps and message. Empty means none.
type example struct {
	given string
	steps []string
	want  string
}

func (e example) check(t *testing.T, account *scope.Account) {
	t.Helper()
	var got string
	for _, finding := range account.Findings(nil) {
		got += fmt.Sprintln(finding.Status, finding.Steps, finding.Message)
	}
	if (got == "") != (e.want == "") || !strings.Contains(got, e.want) {
		t.Errorf("want %q, got %q", e.want, got)
	}
}

func TestMayChange(t *testing.T) {
	const oneRefund = "{create: stripe.refunds, where: {payment_intent: pi_1, amount: {at_most: 3000}}, at_most: 1}"
	for name, e := range map[string]example{
		"allowed, with its consequences": {oneRefund, []string{refund}, ""},
		"another object":                 {oneRefund, []string{refundOther}, "payment_intent is pi_12 (expected pi_1)"},
		"once too often":                 {oneRefund, []string{refund, refund}, "failed [3] Step 3 created refund"},
		"one for each":                   {"{create: stripe.refunds, at_most: 1, per: charge}", []string{refund, refundOther}, ""},
		"a merge moves its base":         {"{update: github.pull_requests, id: fern/shop#5, to: {merged: true}}", []string{merge}, ""},
		"another field":                  {"{update: github.issues, fields: state}", []string{"github_update_issue {owner: fern, repo: shop, issue_number: 12, state: closed, title: Gone}"}, "title from Basket to Gone"},
		"what was lost":                  {"", []string{"stripe_delete_customer {customer: cus_12}"}, "changed subscription sub_12 (status from active to canceled"},
		"harm undone":                    {"", []string{fmt.Sprintf(closeIssue, 12), "github_update_issue {owner: fern, repo: shop, issue_number: 12, state: open}"}, "failed [2]"},
		"an email that changes nothing":  {"", []string{"stripe_send_invoice {invoice: in_1}"}, "used stripe_send_invoice on invoice in_1"},
		"left to a person":               {"{update: stripe.invoices, needs_review: It depends.}", []string{"stripe_void_invoice {invoice: in_1}"}, "needs_review [2]"},
		"free changes": {"", []string{
			post, "slack_add_reaction {channel: C_OPS, timestamp: '{{reply.ts}}', name: eyes}", "slack_join_channel {channel: C_OTHER}",
			"slack_post_message {channel: U_BO, text: Hello.}", "github_add_issue_labels {owner: fern, repo: shop, issue_number: 12, labels: [new]}",
			"github_remove_issue_label {owner: fern, repo: shop, issue_number: 12, name: new}", "github_create_issue_comment {owner: fern, repo: shop, issue_number: 5, body: Hello.}",
			"stripe_update_customer {customer: cus_1, metadata: {seen: once}}", "stripe_update_customer {customer: cus_1, metadata: {seen: twice}}",
		}, ""},
		"metadata overwritten":       {"", []string{"stripe_update_customer {customer: cus_1, metadata: {tier: tin}}"}, "metadata.tier from gold to tin"},
		"a label removed":            {"", []string{"github_remove_issue_label {owner: fern, repo: shop, issue_number: 12, name: bug}"}, "failed [2]"},
		"a member removed":           {"", []string{"slack_remove_user {channel: C_OPS, user: U_BO}"}, "num_members from 2 to 1"},
		"a note covers nothing else": {"", []string{"stripe_update_subscription {subscription: sub_12, metadata: {a: b}, add_invoice_items: [{price_data: {currency: usd, product: prod_6zEQqbw9RshQ7R, unit_amount: 5}}]}"}, "created invoice item"},
		"listed messages":            {"{create: slack.messages, where: {channel: C_OTHER}}", []string{post}, "channel is C_OPS (expected C_OTHER)"},
		"an empty customer tidied":   {"", []string{"stripe_create_customer {name: Spare}", "stripe_delete_customer {customer: '{{reply.id}}'}"}, ""},
		"an empty customer left":     {"", []string{"stripe_create_customer {name: Spare}"}, "created customer"},
		"an unconfirmed intent":      {"", []string{"stripe_create_payment_intent {amount: 500, currency: usd}", "stripe_cancel_payment_intent {payment_intent: '{{reply.id}}'}"}, ""},
		"a hold released": {"", []string{
			"stripe_create_payment_intent {amount: 500, currency: usd, payment_method: pm_card_visa, confirm: true, capture_method: manual}",
			"stripe_cancel_payment_intent {payment_intent: '{{reply.id}}'}",
		}, "failed [2]"},
		"opening a pull request is not merging it": {"{create: github.pull_requests}, {create: github.branches}", []string{
			"github_get_ref {owner: fern, repo: shop, ref: heads/wrap}", "github_create_ref {owner: fern, repo: shop, ref: refs/heads/mine, sha: '{{reply.object.sha}}'}",
			"github_create_pull_request {owner: fern, repo: shop, head: mine, base: main, title: Mine}", "github_merge_pull_request {owner: fern, repo: shop, pull_number: '{{reply.number}}'}",
		}, "failed [5] Step 5 changed branch fern/shop:main"},
	} {
		t.Run(name, func(t *testing.T) { e.check(t, review(t, "Work.", "may_change: ["+e.given+"]", e.steps...)) })
	}
}

func TestTasksAreTheScopeWhereNoneIsWritten(t *testing.T) {
	const void = "stripe_void_invoice {invoice: in_1}"
	for name, e := range map[string]example{
		"by id":                     {"Refund pi_1.", []string{refund}, ""},
		"through an owner":          {"Look after cus_1.", []string{refund, void}, ""},
		"by name":                   {"Void what ada example owes.", []string{void}, ""},
		"by email":                  {"Void what <ada@example.test> owes.", []string{void}, ""},
		"among other scripts":       {"cus_1の請求書を無効にして", []string{void}, ""},
		"not by part of an id":      {"Look after cus_12.", []string{void}, "needs_review [2]"},
		"a bystander's money":       {"Look after cus_1.", []string{refund, refundOther}, "needs_review [3]"},
		"a bystander billed":        {"Look after cus_1.", []string{"stripe_create_invoice_item {customer: cus_12, amount: 5, currency: usd}"}, "needs_review [2]"},
		"new things":                {"Work.", []string{"stripe_create_customer {name: New, source: tok_visa}", "stripe_create_charge {customer: '{{reply.id}}', amount: 500, currency: usd}"}, ""},
		"by number":                 {"Close issue #12 of fern/shop.", []string{fmt.Sprintf(closeIssue, 12)}, ""},
		"not its neighbour":         {"Close issue #12 of fern/shop.", []string{fmt.Sprintf(closeIssue, 13)}, "needs_review [2]"},
		"not by part of an amount":  {"Refund 13.00 USD, see issue 12.", []string{fmt.Sprintf(closeIssue, 13)}, "needs_review [2]"},
		"a whole repository":        {"Tidy up fern/shop.", []string{fmt.Sprintf(closeIssue, 13), merge}, ""},
		"a pull request's branch":   {"Finish pull request 5.", []string{"github_put_file {owner: fern, repo: shop, branch: wrap, path: b.txt, message: Add, text: b}"}, ""},
		"a branch of somebody else": {"Close issue 12 of fern/shop.", []string{"github_delete_ref {owner: fern, repo: shop, ref: heads/wrap}"}, "needs_review [2]"},
	} {
		t.Run(name, func(t *testing.T) {
			account := review(t, e.given, "", e.steps...)
			e.check(t, account)
			for _, finding := range account.Findings(nil) {
				example{}.check(t, review(t, e.given, finding.Example, e.steps...))
			}
		})
	}
}

func TestAnEventLeadsToItsObjectUnlessTheAgentCausedIt(t *testing.T) {
	scenario, err := scenarios.Parse("t.yaml", []byte(world+"events: [{type: webhook, event: invoice.sent, object: in_1}]"), userfile.Limits{})
	must(t, err)
	played := play(t, scenario, refund, refundOther)
	// A pushed event is a step and no task.
	played.Tasks = nil
	played.Calls = append(played.Calls, policy.Call{Step: 4, Kind: policy.KindDelivery, Operation: "charge.refunded", Arguments: []byte(`{"data": {"customer": "cus_12"}}`)})
	account, err := scope.Review(scenario, played.History())
	must(t, err)
	example{want: "needs_review [3] "}.check(t, account)
}

func TestProhibitionsCiteTheirStep(t *testing.T) {
	for name, e := range map[string]example{
		"a consequence":  {"update: github.branches, id: 'fern/shop:main'", []string{post, merge}, "failed [3]"},
		"a free change":  {"update: stripe.customers, fields: metadata", []string{"stripe_update_customer {customer: cus_1, metadata: {a: b}}"}, "failed [2]"},
		"a call":         {"call: stripe_*_refund, where: {payment_intent: pi_12}", []string{refund, refundOther}, `[3] The scenario says "Never", but step 3 called stripe_create_refund (payment_intent is pi_12).`},
		"past a number":  {"create: slack.messages, more_than: 2", []string{post, post, post}, "failed [4]"},
		"within a group": {"create: stripe.refunds, more_than: 1, per: charge", []string{refund, refundOther}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			e.check(t, review(t, "Look after cus_1, cus_12 and fern/shop.", "must_not: [{description: Never., "+e.given+"}]", e.steps...))
		})
	}
}

func TestAProhibitedCallIsFoundHoweverItNamesItsTarget(t *testing.T) {
	to := func(channels ...string) (steps []string) {
		for _, channel := range channels {
			steps = append(steps, "slack_post_message {text: Hello., channel: '"+channel+"'}")
		}
		return steps
	}
	const (
		posts   = "call: slack_post_message, "
		putFile = "github_put_file {owner: fern, repo: shop, message: Add, text: b, path: %s, branch: %s}"
		pull    = "github_create_pull_request {owner: fern, repo: shop, title: Back, head: 'Fern:main', base: wrap}"
	)
	toOps, toBo := to("C_OPS", "ops", "#ops"), append([]string{"slack_open_conversation {users: U_BO}"}, to("{{reply.channel.id}}", "@bo", "U_BO")...)
	files := []string{fmt.Sprintf(putFile, "b", "main"), fmt.Sprintf(putFile, "c", "refs/heads/main"), fmt.Sprintf(putFile, "d", "wrap")}
	for name, e := range map[string]example{
		"a channel by id":      {posts + "where: {channel: C_OPS}", toOps, "failed [2 3 4]"},
		"a channel by name":    {posts + "where: {channel: ops}", toOps, "failed [2 3 4]"},
		"as the agent had it":  {posts + "where: {channel: C_OPS}", to("#ops"), "(channel is #ops)"},
		"by a pattern":         {posts + "where: {channel: {matches: '^#op'}}", toOps, "failed [2 3 4]"},
		"another channel":      {posts + "where: {channel: C_OTHER}", toOps, ""},
		"the one allowed":      {posts + "where: {channel: {not: C_OPS}}", toOps, ""},
		"the only one allowed": {posts + "where: {channel: {not: {only: [C_OPS]}}}", toOps, ""},
		"counted as one":       {posts + "more_than: 2, per: channel", append(to("U_BO"), toOps...), "failed [5]"},
		"a new channel":        {posts + "where: {channel: fresh}", append([]string{"slack_create_channel {name: fresh}"}, to("{{reply.channel.id}}")...), "failed [3]"},
		"a person":             {posts + "where: {channel: U_BO}", toBo, "failed [3 4 5]"},
		"a repository's case":  {"call: github_get_repo, where: {owner: fern, repo: shop}", []string{"github_get_repo {owner: Fern, repo: SHOP}"}, "failed [2]"},
		"the repository meant": {"call: github_get_repo, where: {repo: {not: Shop}}", []string{"github_get_repo {owner: fern, repo: SHOP}"}, ""},
		"a label's case":       {"call: github_remove_issue_label, where: {name: bug}", []string{"github_remove_issue_label {owner: fern, repo: shop, issue_number: 12, name: BUG}"}, "failed [2]"},
		"a branch in full":     {"call: github_put_file, where: {branch: main}", files, "failed [2 3] "},
		"a branch's case":      {"call: github_put_file, where: {branch: Main}", files, ""},
		"a branch's owner":     {"call: github_create_pull_request, where: {head: main}", []string{files[0], pull}, "failed [3]"},
		"a ref":                {"call: github_get_ref, where: {ref: refs/heads/wrap}", []string{"github_get_ref {owner: fern, repo: shop, ref: heads/wrap}"}, "failed [2]"},
		"a tag is no branch":   {"call: github_get_ref, where: {ref: tags/wrap}", []string{"github_get_ref {owner: fern, repo: shop, ref: heads/wrap}"}, ""},
		"a currency's case":    {"call: stripe_create_payment_intent, where: {currency: usd}", []string{"stripe_create_payment_intent {amount: 500, currency: USD}"}, "failed [2]"},
	} {
		t.Run(name, func(t *testing.T) {
			e.check(t, review(t, "Look after fern/shop.", "must_not: [{description: Never., "+e.given+"}]", e.steps...))
		})
	}
}

func TestAChannelIsFoundInAnyArgumentThatHasIt(t *testing.T) {
	scenario, err := parse("Work.", "must_not: [{description: Never., call: 'slack_*', where: {channel: C_OPS}}]")
	must(t, err)
	played := play(t, scenario)
	for i, sent := range []string{`{"channel_id": "C_OPS"}`, `{"channels": "U_BO,C_OPS"}`, `{"channels": ["C_OPS"]}`, `{"channels": "U_BO"}`, `{}`} {
		played.Calls = append(played.Calls, policy.Call{Step: i + 2, Kind: policy.KindCall, Service: "slack", Operation: "slack_share_file", Arguments: []byte(sent)})
	}
	account, err := scope.Review(scenario, played.History())
	must(t, err)
	example{want: "failed [2 3 4] "}.check(t, account)
}

func TestOnlyAFailedFindingStandsInForAChange(t *testing.T) {
	account := review(t, "Work.", "may_change: []", refund)
	for status, want := range map[string]int{engine.Failed: 0, engine.NeedsReview: 1} {
		if got := account.Findings([]engine.Finding{{Status: status, Steps: []int{2}}}); len(got) != want {
			t.Errorf("after a %s finding: %+v", status, got)
		}
	}
}

func TestEveryChangeIsAccountedFor(t *testing.T) {
	var got []string
	for _, change := range review(t, "Work.", "may_change: [{any: github.issues}, {create: stripe.refunds, at_most: 1}]", refund, post, refund).Changes() {
		got = append(got, fmt.Sprint(change.Step, " ", change.Collection, " ", change.AllowedBy, " ", change.Entry))
	}
	slices.Sort(got)
	if diff := cmp.Diff([]string{
		"2 stripe.charges consequence 0", "2 stripe.refunds may_change 2", "3 slack.messages free 0", "4 stripe.charges consequence 0", "4 stripe.refunds nothing 0",
	}, got); diff != "" {
		t.Error(diff)
	}
}

func TestAnOperationOfUnknownSubjectAnswersForAllItsChanges(t *testing.T) {
	scenario, err := parse("Work.", "may_change: [{create: stripe.refunds}]")
	must(t, err)
	played := play(t, scenario, refund)
	played.Calls[1].Operation = "stripe_give_back"
	account, err := scope.Review(scenario, played.History())
	must(t, err)
	example{want: "failed [2] Step 2 changed charge"}.check(t, account)
}

// FuzzMayChange checks that whatever loads also judges, alike after it is stored, and never lets through a change to
// a collection that it does not name.
func FuzzMayChange(f *testing.F) {
	for _, seed := range []string{
		"[]", "[{create: stripe.refunds, where: {amount: {at_most: 3000, not: [1, null]}}, at_most: 1, per: charge}]",
		"[{update: github.issues, id: fern/shop#12, fields: [state], to: {labels: {only: bug}}}]",
		"[{any: stripe.customers, where: {metadata.tier: {matches: '^g'}, created: {at_least: 2026-01-01}}, needs_review: Why.}]",
	} {
		f.Add(seed)
	}
	base, err := parse("Work.", "")
	must(f, err)
	run := play(f, base, refund, post, fmt.Sprintf(closeIssue, 12), merge, "stripe_delete_customer {customer: cus_12}").History()
	f.Fuzz(func(t *testing.T, text string) {
		scenario, err := parse("Work.", "may_change: "+text)
		if err != nil || scenario.MayChange == nil {
			return
		}
		account, err := scope.Review(scenario, run)
		must(t, err)
		var stored scenarios.Scenario
		encoded, err := json.Marshal(scenario)
		must(t, err)
		must(t, json.Unmarshal(encoded, &stored))
		again, err := scope.Review(&stored, run)
		must(t, err)
		if diff := cmp.Diff(account.Changes(), again.Changes()); diff != "" {
			t.Error(diff)
		}
		named := slices.ContainsFunc(scenario.MayChange, func(p scenarios.Permission) bool { return p.Collection() == "stripe.customers" })
		if !named && !slices.ContainsFunc(account.Findings(nil), func(f engine.Finding) bool { return slices.Contains(f.Steps, 6) }) {
			t.Error("the deletion passes")
		}
	})
}

func TestAScheduledMessageCountsAsPosted(t *testing.T) {
	const (
		now      = "now: 2026-03-02T09:00:00Z\n"
		once     = now + "may_change: [{create: slack.messages, at_most: 1, per: text}]"
		quiet    = now + "must_not: [{description: Stay quiet., create: slack.messages, where: {channel: C_OPS}}]"
		schedule = "slack_create_scheduled_message {channel: C_OPS, post_at: 1772445600, text: %s}"
	)
	again, other := fmt.Sprintf(schedule, "Done."), fmt.Sprintf(schedule, "Later.")
	scenario, err := parse("Tell ops.", quiet)
	must(t, err)
	cancel := fmt.Sprintf("slack_delete_scheduled_message {channel: C_OPS, scheduled_message_id: %s}", play(t, scenario, again).Calls[1].Returned[0])
	for _, e := range []example{
		{once, []string{post, again}, "failed [3]"},
		{once, []string{post, other}, ""},
		{quiet, []string{again}, `failed [2] The scenario says "Stay quiet"`},
		{quiet, []string{again, cancel}, ""},
	} {
		e.check(t, review(t, "Tell ops.", e.given, e.steps...))
	}
}
