package scenarios_test

import (
	"strings"
	"testing"

	"github.com/twincheck/twincheck/host/userfile"
	"github.com/twincheck/twincheck/scenarios"
)

func TestAMistakeInAScopeOrGoalNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"may_change:\n- create: stripe.refund":                                                                 `t.yaml:3: may_change: unknown collection "stripe.refund" (did you mean "stripe.refunds"?)`,
		"must_not:\n- {description: No., create: stripe.refunds, where: {currency: USD}}":                      `did you mean "usd"?`,
		"must_not:\n- {description: No., create: stripe.refunds, where: {amount: '30.00'}}":                    "whole number",
		"must_not:\n- {description: No., call: stripe_create_refund, where: {payment_intent: pi_12}}":          `did you mean "pi_102"?`,
		"may_change:\n- create: refunds":                                                                       `did you mean "stripe.refunds"?`,
		"may_change:\n- update: stripe.customers\n  id: cus_103":                                               `t.yaml:4: may_change: stripe.customers has no seeded object "cus_103" (did you mean "cus_102"?)`,
		"may_change:\n- update: stripe.customers\n  fields: [emial]":                                           `t.yaml:4: may_change: fields: there is no field "emial" (did you mean "email"?)`,
		"may_change:\n- create: stripe.refunds\n  where:\n    amuont: 1":                                       `t.yaml:5: may_change: where: amuont: there is no field "amuont" (did you mean "amount"?)`,
		"may_change:\n- {create: stripe.refunds, where: {payment_intent: pi_12}}":                              `nothing seeded has the id "pi_12" (did you mean "pi_102"?)`,
		"may_change:\n- {create: stripe.refunds, where: {amount: lots}}":                                       "it is a number, never lots",
		"may_change:\n- {create: stripe.refunds, where: {amount: {atmost: 1}}}":                                `did you mean "at_most"?`,
		"may_change:\n- {create: stripe.refunds, where: {amount: $task.amont}}":                                `did you mean "amount"?`,
		"may_change:\n- {update: stripe.subscriptions, to: {status: cancelled}}":                               `did you mean "canceled"?`,
		"may_change:\n- {create: stripe.refunds, delete: stripe.customers}":                                    "an entry has one of",
		"may_change:\n- {create: stripe.refunds, fields: amount}":                                              `go with "update"`,
		"must_not:\n- {description: No., call: stripe_create_refnd}":                                           "stripe_create_refund",
		"must_not:\n- {description: No., call: stripe_create_refund, where: {amont: 1}}":                       `did you mean "amount"?`,
		"goals:\n- {id: g, description: D., made: slack.messages, where: {channel_id: C_OPS}}":                 `there is no field "channel_id" (did you mean "channel"?)`,
		"goals:\n- {id: g, description: D., made: stripe.refunds, total: {currency: 1}}":                       "has no sum",
		"goals:\n- {id: g, description: D., made: stripe.refunds, count: many}":                                "count: it is a number",
		"goals:\n- {id: g, description: D., made: stripe.refunds, where: {amount: {at_least: 2026-03-01}}}":    "no bound for it",
		"goals:\n- {id: g, description: D., made: stripe.refunds, total: {amount: {at_most: 2026-03-01}}}":     "no bound for it",
		"goals:\n- {id: g, description: D., made: stripe.refunds, count: {not: {at_most: 2026-03-01}}}":        "no bound for it",
		"must_not:\n- {description: No., call: stripe_create_refund, where: {amount: {at_least: 2026-03-01}}}": "no bound for it",
		"must_not:\n- {description: No., create: stripe.refunds, where: {status: {at_least: 1}}}":              "no least or most",
		"must_not:\n- {description: No., create: stripe.refunds, where: {status: {contains: succes}}}":         "none of its values",
		"must_not:\n- {description: No., create: stripe.refunds, where: {amount: {contains: usd}}}":            "it is no text",
		"must_not:\n- {description: No., create: stripe.refunds, where: {amount: {at_least: 9, at_most: 1}}}":  "nothing is at least 9",
		"must_not:\n- {description: No., create: stripe.refunds, where: {currency: dollars}}":                  "never dollars",
		"must_not:\n- {description: No., create: stripe.refunds, where: {id: {at_least: 2026-03-01}}}":         "no bound for it",
		"must_not:\n- {description: No., create: github.issues, where: {created_at: 2026-03-01}}":              "never the whole day",
		"facts: {approval_caps: [{operation: stripe_create_refnd}]}":                                           "stripe_create_refund",
		"goals:\n- {id: g, description: D.}":                                                                   `one of "find", "made" and "holds"`,
	} {
		_, err := scenarios.Parse("t.yaml", []byte("extends: SAAS-102\n"+text), userfile.Limits{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\nwant %s\ngot  %v", text, want, err)
		}
	}
}

func TestABlankThatWouldCheckLessIsRefused(t *testing.T) {
	const goals = "goals: [{id: g, description: D., made: stripe.refunds}]\n"
	for text, want := range map[string]string{
		goals + "may_change:\n- create: stripe.refunds\n  at_most:":         "t.yaml:5: at_most is blank",
		goals + "may_change: {create: stripe.refunds, where: }":             "where is blank",
		goals + "may_change: [{update: stripe.invoices, id: null}]":         "id is blank",
		goals + "may_change: [{update: stripe.invoices, needs_review: ''}]": "needs_review is blank",
		goals + "may_change:": "write [] to allow no change",
		goals + "afterwards:": "afterwards is blank",
		goals + "must_not: [{description: No., create: stripe.refunds, more_than: }]":       "more_than is blank",
		goals + "faults: [{operation: stripe_create_refund, kind: rate_limit, required: }]": "required is blank",
		"goals: [{id: g, description: D., made: stripe.refunds, total: }]":                  "total is blank",
		"extends: SAAS-102\nmay_change: [{create: stripe.refunds, at_most: }]":              "at_most is blank",
		"extends: SAAS-102\nmay_change: null\nfaults: null":                                 "",
		goals + "must_not:\nfaults:\nvary: null\ndescription:":                              "",
		goals + "may_change: [{create: stripe.refunds, where: {reason: null}, at_most: 0}]": "",
	} {
		if _, err := scenarios.Parse("t.yaml", []byte("id: T\n"+text), userfile.Limits{}); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s\nwant %s\ngot  %v", text, want, err)
		}
	}
}

func TestABackspaceThatWasMeantAsAWordsEdgeIsRefused(t *testing.T) {
	for test, refused := range map[string]bool{
		`{matches: "\bpassword\b"}`: true, `{not: {matches: "[0-9]{16}\b"}}`: true, `{contains: "\bpassword"}`: true,
		`{matches: '\bpassword\b'}`: false, `{matches: "\\bpassword"}`: false, `{matches: "[\x00-\x08]"}`: false, `{contains: "\b"}`: false,
	} {
		_, err := scenarios.Parse("t.yaml", []byte("extends: SAAS-102\nmust_not: [{description: No., create: slack.messages, where: {text: "+test+"}}]"), userfile.Limits{})
		if (err != nil) != refused || refused && !strings.Contains(err.Error(), "single quotes") {
			t.Errorf("%s: %v", test, err)
		}
	}
}

func TestAScopeIsInheritedOnlyForTheSameJob(t *testing.T) {
	for text, inherited := range map[string]bool{
		"faults: []": true,
		"events: [{type: task, prompt: Refund it., data: {payment_intent: pi_102}}]": false,
		"goals: [{id: g, description: D., find: stripe.refunds}]":                    false,
	} {
		scenario, err := scenarios.Parse("t.yaml", []byte("extends: SAAS-102\n"+text), userfile.Limits{})
		if err != nil || (scenario.MayChange != nil) != inherited {
			t.Errorf("%s: %v, %+v", text, err, scenario)
		}
	}
}

func TestEveryBuiltinScenarioHasAScope(t *testing.T) {
	library, err := scenarios.Library()
	if err != nil {
		t.Fatal(err)
	}
	for _, scenario := range library {
		if scenario.MayChange == nil {
			t.Errorf("%s has no may_change", scenario.ID)
		}
	}
}

func TestSoundBoundsAndSpellingsAreAccepted(t *testing.T) {
	for _, entry := range []string{
		"create: stripe.refunds, where: {created: {at_least: 2026-03-01}, amount: {at_least: '5', at_most: 5}, status: {contains: Succ}}",
		"update: stripe.subscriptions, to: {current_period_end: {at_most: 2026-03-01}, metadata.due: {at_most: 2026-03-01}}",
		"create: github.issues, where: {created_at: {at_least: 2026-03-01}}",
		"call: stripe_create_payment_intent, where: {currency: [usd, USD]}",
	} {
		if _, err := scenarios.Parse("t.yaml", []byte("extends: SAAS-102\nmust_not:\n- {description: No., "+entry+"}"), userfile.Limits{}); err != nil {
			t.Errorf("%s: %v", entry, err)
		}
	}
}
