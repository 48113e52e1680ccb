package engine_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/sdk/policy"
)

const checkedManifest = `id: acme
version: 1
service_twins: [stripe, github]
modules: [rule.rego]
settings:
  cap: 5000
  comma: 5,000
  share: 20%
  caps: {usd: 100}
  mode: any
  ended: [failed, cancelled]
  nothing: null
  tiers: [{name: vip, cap: 1}]
facts:
  debts: {type: array, items: {type: object, required: [amount], properties: {amount: {type: integer}, customer: {type: string}}}}
  anything: {}
policies:
  - {id: caught, severity: low, description: Caught.}
`

// packWith has one rule of that body. Other rules may follow the body, after a line of three dashes.
func packWith(manifest, body string) fstest.MapFS {
	body, others, _ := strings.Cut(body, "---")
	return fstest.MapFS{"pack.yaml": {Data: []byte(manifest)}, "rule.rego": {Data: []byte(`package packs.acme
import data.twincheck
refunds := twincheck.made("stripe.refunds")
findings contains {"policy_id": "caught", "message": "Caught."} if {
` + body + "\n}\n" + others)}}
}

func TestMistakesAreRefusedAtLoad(t *testing.T) {
	e := newEngine(t, engine.Limits{})
	for body, want := range map[string]string{
		`input.settings.capp > 1`:                                                                                            `rule.rego:5: input.settings has no field "capp" (did you mean "cap"?)`,
		`input.state.stripe.refnds[_]`:                                                                                       `input.state.stripe has no field "refnds"`,
		`input.state.slack.messages[_]`:                                                                                      `add slack to service_twins`,
		`input.state.stripe.refunds.amount > 1`:                                                                              `is a list, which has no field "amount"`,
		`twincheck.made("stripe.refund")[_]`:                                                                                 `no collection "stripe.refund" (did you mean "stripe.refunds"?)`,
		`twincheck.made("refunds")[_]`:                                                                                       `or "stripe.refunds"`,
		`twincheck.made("slack.messages")[_]`:                                                                                `add slack to service_twins`,
		`some c in ["stripe.charges", "stripe.payouts"]; twincheck.made(c)[_]`:                                               `no collection "stripe.payouts"`,
		`some r in refunds; r.amont > 1`:                                                                                     `has no field "amont" (did you mean "amount"?)`,
		`some r in refunds; not r.metdata.ticket`:                                                                            `"metdata"`,
		`some r in refunds; r.payment_intent.amount > 1`:                                                                     `is text, which has no field "amount"`,
		`some r in refunds; object.get(r, "amont", 0) > 1`:                                                                   `"amont"`,
		`some r in refunds; object.get(r, ["metdata", "x"], 0) == 1`:                                                         `"metdata"`,
		`some r in refunds; twincheck.field(r, "reasn") == "x"`:                                                              `rule.rego:5: input.state.stripe.refunds[_] has no field "reasn"`,
		`every r in refunds { r.amont > 1 }`:                                                                                 `"amont"`,
		`some r in refunds; $"{r.amont}" == "x"`:                                                                             `"amont"`,
		`some [_, change] in twincheck.changes_to("stripe.refunds"); change.after.amount > 1`:                                "cannot be used as",
		`some [_, change] in twincheck.changes_to({"stripe.refunds": true}); change.after.amount > 1`:                        "cannot be used as",
		`some [_, change] in twincheck.changes_to({"stripe.refnds"}); change.after.amount > 1`:                               `"stripe.refunds"`,
		`some rs in twincheck.group([[r.charge, r] | some r in refunds]); some r in rs; r.amont > 1`:                         `"amont"`,
		`twincheck.latest([[r.charge, 1, r] | some r in refunds], [["a", 1]])[["a", 1]].amont > 1`:                           `"amont"`,
		`twincheck.object_at("stripe.invoices", "in_1", 1).totl > 1`:                                                         `"totl"`,
		`twincheck.object_at("stripe.invoices", "in_1", 1).created_step > 1`:                                                 `"created_step"`,
		`some r in big; r.amont > 1 --- big contains r if { some r in refunds; r.amount > 1 }`:                               `"amont"`,
		`by_id["re_1"].amont > 1 --- by_id[r.id] := r if some r in refunds`:                                                  `"amont"`,
		`some r in refunds; big(r) --- big(row) if row.amont > 1`:                                                            `"amont"`,
		`newest(refunds).amont > 1 --- newest(rows) := rows[count(rows) - 1]`:                                                `"amont"`,
		`some [_, r] in sort([[x.created, x] | some x in refunds]); r.amont > 1`:                                             `"amont"`,
		`some f in data.twincheck.payments.failures; f.stpe > 1`:                                                             `"stpe"`,
		`some t in data.twincheck.said.texts; contains(t.txt, "x")`:                                                          `"txt"`,
		`some c in twincheck.agent_calls; c.operaton == "x"`:                                                                 `"operaton"`,
		`some c in twincheck.agent_calls; c.arguments.amont > 1`:                                                             `"amont"`,
		`some c in input.calls; c.operation == "stripe_create_refund"; c.arguments.channel`:                                  `stripe_create_refund.arguments has no field "channel"`,
		`some c in input.calls; c.arguments.channel; c.operation == "stripe_create_refund"`:                                  `"channel"`,
		`some c in input.calls; refunding(c); c.arguments.channel --- refunding(c) if c.operation == "stripe_create_refund"`: `"channel"`,
		`some c in posts; c.arguments.amount --- posts := [c | some c in input.calls; c.operation in {"slack_post_message", "slack_update_message"}]`: `"amount"`,
		`some c in input.calls; c.operation == "stripe_create_payot_thing"`:                                                                           `is never "stripe_create_payot_thing"`,
		`some c in input.calls; c.operation == "create_refund"`:                                                                                       `is never "create_refund"`,
		`some c in input.calls; startswith(c.operation, "stripe_creat_")`:                                                                             `never starts with`,
		`some c in input.calls; glob.match("stripe_*_refnd", [], c.operation)`:                                                                        `no operation matches`,
		`contains(input.answer.message, "stripe_create_refnd")`:                                                                                       `"stripe_create_refnd" is not an operation`,
		`some c in input.calls; c.kind == "calls"`:                                                                                                    `is never "calls"`,
		`some c in input.calls; c.effect in {"create", "write"}`:                                                                                      `is never "write"`,
		`some c in input.calls; c.fault == "timeout"`:                                                                                                 `is never "timeout"`,
		`some c in input.calls; c.status == "200"`:                                                                                                    `(a number) is never equal to text "200"`,
		`some c in input.calls; some x in c.changes; x.collection == "stripe.refund"`:                                                                 `"stripe.refund"`,
		`some c in input.calls; some x in c.changes; x.collection == "stripe.refunds"; x.after.status == "paid"`:                                      `is never "paid"`,
		`some c in input.calls; some i in input.state.github.issues; c.changes[_].id == i.id`:                                                         `is never equal to`,
		`input.answer.outcome == "okay"`:                                                                                                              `is never "okay"`,
		`some r in refunds; r.status == "succeeeded"`:                                                                                                 `is never "succeeeded" (did you mean "succeeded"?)`,
		`some r in refunds; [r.currency, r.status] == ["usd", "sent"]`:                                                                                `is never "sent"`,
		`some r in refunds; r.status != "cancelled"`:                                                                                                  `is never "cancelled"`,
		`some r in refunds; not r.status in {"failed", "cancelled"}`:                                                                                  `is never "cancelled"`,
		`some r in refunds; over[r.status] --- over := {"failed", "cancelled"}`:                                                                       `is never "cancelled"`,
		`some r in refunds; rank[r.status] > 1 --- rank := {"failed": 1, "cancelled": 2}`:                                                             `is never "cancelled"`,
		`some r in refunds; is(r, "void") --- is(row, status) if row.status == status`:                                                                `is never "void"`,
		`some r in refunds; r.status in input.settings.ended`:                                                                                         `pack.yaml:11: input.state.stripe.refunds[_].status is never "cancelled"`,
		`some r in refunds; r.amount > "5000"`:                                                                                                        `cannot be ordered against text "5000"`,
		`some s in input.state.stripe.subscriptions; s.current_period_end > input.now`:                                                                `input.now (text)`,
		`sum([r.amount | some r in refunds]) > input.settings.comma`:                                                                                  `input.settings.comma (text "5,000")`,
		`some r in refunds; r.amount * input.settings.share > 1`:                                                                                      `(text "20%") cannot be used as a number`,
		`some r in refunds; r.currency == "USD"`:                                                                                                      `is never "USD" (did you mean "usd"?)`,
		`some c in input.state.stripe.coupons; c.currency in {"usd", "euro"}`:                                                                         `is never "euro"`,
		`some r in refunds; most[r.currency] > 1 --- most := {"USD": 1}`:                                                                              `is never "USD"`,
		`some c in twincheck.webhooks; c.operation == "app_mentoin"`:                                                                                  `did you mean "app_mention"`,
		`some c in twincheck.webhooks; c.arguments.type == "payment_intent.failed"`:                                                                   `is never "payment_intent.failed"`,
		`some c in twincheck.webhooks; c.arguments.data.type == "invoice.payment_faild"`:                                                              `there is no event`,
		`some c in twincheck.webhooks; c.operation == "stripe_create_refund"`:                                                                         `is never "stripe_create_refund"`,
		`some c in twincheck.webhooks; startswith(c.operation, "invoce.")`:                                                                            `never starts with`,
		`some c in twincheck.agent_calls; c.operation == "chat.postMessage"`:                                                                          `is never "chat.postMessage"`,
		`some c in twincheck.agent_calls; regex.match("^stripe_creat_", c.operation)`:                                                                 `never matches`,
		`some c in twincheck.agent_calls; contains(c.operation, "refnd")`:                                                                             `never contains`,
		`some c in input.calls; c.operation == "stripe_create_refund"; c.effect == "update"`:                                                          `rule out`,
		`some r in refunds; contains(lower(r.id), "Re")`:                                                                                              `never contains "Re"`,
		`some r in refunds; lower(r.status) == "succeeeded"`:                                                                                          `is never "succeeeded"`,
		`some r in refunds; not r.reason`:                                                                                                             `compare it with null`,
		`some c in input.calls; not c.error`:                                                                                                          `compare it with null`,
		`some r in refunds; r.status in "failed"`:                                                                                                     `has no members`,
		`some r in refunds; startswith(r.created, "2026")`:                                                                                            `(a number) cannot be used as text`,
		`some r in refunds; concat(",", [r.amount]) == "x"`:                                                                                           `(a number) cannot be used as text`,
		`some r in refunds; regex.match("(", r.id)`:                                                                                                   `missing closing`,
		`some c in input.calls; twincheck.by_agent(c)`:                                                                                                `cannot be used as a number`,
		`some i in input.state.github.issues; twincheck.object_at("github.issues", i.id, 1)`:                                                          `cannot be used as text`,
		`some f in twincheck.payments.failures; f.source == "webhok"`:                                                                                 `did you mean "webhook"`,
		`twincheck.read_text("x", {}).says == "succss"`:                                                                                               `is never "succss"`,
		`big with input.settings.capp as 1 --- big if input.settings.cap > 0`:                                                                         `no field "capp", and nothing reads it`,
		`big with input.settings as {"capp": 1} --- big if input.settings.cap > 0`:                                                                    `no field "capp"`,
		`big with input.settings.cap as "1" --- big if input.settings.cap > 0`:                                                                        `is a number, so it cannot be text`,
		`big with data.packs.acme.limt as 1 --- big if limit > 0` + "\n" + `limit := 0`:                                                               `nothing defines data.packs.acme.limt`,
		`big with input.settings.cap as 1 --- big if refunds[_].amont > input.settings.cap`:                                                           `"amont"`,
		`true --- findings contains {"policy_id": "caught", "message": "x", "step": [1]} if input.answer`:                                             `did you mean "steps"`,
		`true --- findings contains {"policy_id": "caught", "message": "x", "steps": [r.id]} if some r in refunds`:                                    `so it cannot be`,
		`true --- deny contains "x" if refunds[_]`:                                                                                                    `name it findings`,
		`some c in input.calls; c.operation in writes --- writes := {"stripe_create_refund", "cancel_subscription"}`:                                  `did you mean "stripe_cancel_subscription"`,
		`some i; input.calls[i].operation == "stripe_create_refund"; input.calls[i].arguments.channel`:                                                `"channel"`,
		`some t in input.settings.tiers; t.capp > 1`:                                                                                                  `has no field "capp" (did you mean "cap"?)`,
		`input.settings.caps.ussd > 1`:                                                                                                                `has no field "ussd" (did you mean "usd"?)`,
		`some t in data.twincheck.said.texts; t.service == "slak"`:                                                                                    `did you mean "slack"`,
		`some r in refunds; object.subset(r, {"status": "succeeeded"})`:                                                                               `is never "succeeeded"`,
		`some r in refunds; "amont" in object.keys(r)`:                                                                                                `did you mean "amount"`,
		`some r in refunds; r.object == "refnud"`:                                                                                                     `did you mean "refund"`,
		`band(refunds[0].amount) == "lareg" --- band(a) := "large" if a > 1 else := "small"`:                                                          `did you mean "large"`,
		`size(refunds[0]) > 1 --- size(o) := o.amont if o.object == "refund" else := 0`:                                                               `"amont"`,
		`size(refunds[0]) > 1 --- size(o) := o.amount_due`:                                                                                            `"amount_due"`,
		`over(refunds[0].status) --- over(s) if s in {"failed", "cancelled"}`:                                                                         `"cancelled"`,
		`[r | some r in refunds; r.amount > 1]`:                                                                                                       "a list is true even when it is empty",
		`not {r | some r in refunds}`:                                                                                                                 "a set is true even when it is empty",
		`count(refunds)`:                                                                                                                              "as in count(...) > 0",
		`not count(big) --- big contains r if some r in refunds`:                                                                                      "even when it is 0",
		`some i in input.state.github.issues; count(i.labels)`:                                                                                        "even when it is 0",
		`twincheck.agent_calls`:                                                "even when it is empty",
		`regex.match("\bre\b", refunds[0].id)`:                                 "is a backspace",
		`regex.find_n(word, refunds[0].id, 1)[_] --- word := "[0-9]+\b"`:       "is a backspace",
		`regex.match(sprintf("\b%s\b", [input.settings.mode]), refunds[0].id)`: "is a backspace",
		`regex.match(concat("", ["\b", input.settings.mode]), refunds[0].id)`:  "is a backspace",
		`regex.match($"\b{input.settings.mode}", refunds[0].id)`:               "is a backspace",
		`input.facts.dets[_]`:                                                  `input.facts has no field "dets" (did you mean "debts"?)`,
		`input.facts.approvals[_]`:                                             `declare it under facts`,
		`some d in input.facts.debts; d.amont > 1`:                             `"amont"`,
	} {
		if _, err := e.Load(t.Context(), packWith(checkedManifest, body), "pack.yaml"); !errors.As(err, new(engine.Problems)) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n\tgives %v\n\twant %s", body, err, want)
		}
	}
}

func TestCorrectRulesAreNotRefused(t *testing.T) {
	e := newEngine(t, engine.Limits{})
	for _, body := range []string{
		`some r in refunds; r.metadata.anything == "x"; r.reason != null; r.reason != ""`,
		`some r in refunds; r.amount > input.settings.caps[r.currency]; input.settings.caps.eur > input.settings.nothing.at.all`,
		`some r in refunds; input.settings.mode in {"any", r.status}; r.status == input.settings.mode`,
		`input.facts.anything.at.all > 1`,
		`some t in input.settings.tiers; t.max > input.settings.caps.usdc`,
		`owner(input.state.stripe.customers[0]) --- owner(o) := o.id if o.object == "customer" else := named(o)` + "\n" + `named(o) := o.customer`,
		`owner(input.state.stripe.customers[0]) --- owner(o) := object.get(o, "customer", o.id)`,
		`over(refunds[0].status) --- over(s) if s in {"canceled", "failed", "void", "uncollectible"}`,
		`over(refunds[0]) --- over(o) if o.status == "void"` + "\n" + `over(o) if o.status == "failed"`,
		`some rows in input.state.stripe; rows[_].object in {"invoiceitem", "checkout.session", "billing.meter", "payout"}`,
		`some r in refunds; "amount_due" in object.keys(r); object.subset(r, {"status": "failed", "metadata": {"a": "b"}})`,
		`some c in ["stripe.invoices", "stripe.charges"]; some row in twincheck.made(c); size(row) > 1 --- size(row) := row.amount_due if row.amount_due else := row.amount`,
		`size(refunds[0]) > size(input.state.stripe.invoices[0]) --- size(row) := row.amount_due if row.amount_due else := row.amount`,
		`some r in refunds; some name in ["amount", "amount_due"]; r[name] > 1`,
		`some r in refunds; r.status in done --- done := {"succeeded", "paid"}`,
		`some r in refunds; r.status == object.get(input.facts.anything, "status", "none")`,
		`some r in refunds; matches(r, "all") --- matches(_, "all") := true` + "\n" + `matches(r, status) if r.status == status`,
		`cents(input.settings.cap) > 1 --- cents(x) := x * 100 if is_number(x) else := to_number(x)`,
		`cents(input.settings.comma) > 1 --- cents(x) := to_number(x) if is_string(x) else := x * 100`,
		`some r in refunds; id_of(r.payment_intent) --- id_of(x) := x if is_string(x) else := x.id`,
		`object.get(limits, "gbp", 0) > 1 --- limits := {"usd": 1}`,
		`some r in refunds; object.union(r, {"extra": 1}).extra > 0`,
		`some c in twincheck.webhooks; c.operation in {"invoice.paid", "push", "app_mention", "pull_request", "task"}; c.arguments.data.data.object.x`,
		`some c in input.calls; c.operation in {"advance_clock", "POST /v1/payouts"}`,
		`some c in input.calls; c.operation == "stripe_create_refund"; c.arguments.idempotency_key; c.arguments.reverse_transfer; c.arguments.metadata.ticket`,
		`some c in input.calls; c.service == "stripe"; c.operation in {"stripe_create_refund", "slack_post_message"}`,
		`some c in input.calls; c.operation != "stripe_create_refund"; not c.operation == "stripe_get_refund"; c.arguments.channel`,
		`some c in input.calls; not refunding(c); c.arguments.channel --- refunding(c) if c.operation == "stripe_create_refund"`,
		`some c in input.calls; refunding(c) == false; c.arguments.channel --- default refunding(_) := false` + "\n" + `refunding(c) if c.operation == "stripe_create_refund"`,
		`some c in input.calls; is := c.operation == "stripe_create_refund"; is == false; c.arguments.channel`,
		`some c in input.calls; count([1 | c.operation == "stripe_create_refund"]) == 0; c.arguments.channel`,
		`some c in input.calls; startswith(c.operation, "stripe_create_"); glob.match("github_*", [], c.operation); contains(c.operation, "_create_refund")`,
		`some r in refunds; r.metadata.stripe_customer_id == "stripe.com"; r.metadata["slack.com"] == "github.com/acme"`,
		`some s in input.state.stripe.subscriptions; s.current_period_end > time.parse_rfc3339_ns(input.now) / 1e9`,
		`some service, collections in input.state; some rows in collections; some row in rows; row.created_step > 0; service == "x"`,
		`walk(input.state, [_, node]); node.whatever == 1`,
		`other with input as {"own": 1} --- other if input.own == 1`,
		`data.twincheck.money.cap("stripe_create_refund", "pi_1").amount > 1`,
		`some r in refunds; p[r.id].by[_].n > 1 --- p[r.id].by[r.status] := {"n": 1} if some r in refunds`,
		`some r in refunds; [a, b] = [r.amount, r.id]; a > 1; b == "x"`,
		`some c in twincheck.webhooks; c.operation in {"payout.paid", "charge.refund.updated", "invoice.upcoming", "issues.labeled", "team_join", "customer.discount.updated"}`,
		`some c in twincheck.agent_calls; c.operation == "payout.created"; contains(c.operation, "payout"); regex.match("^POST /v1/(payouts|topups)", c.operation)`,
		`some c in input.calls; c.operation == "stripe_create_payment_intent"; c.arguments.currency == "USD"`,
		`some r in refunds; upper(r.currency) == "USD"; regex.match("(?i)RE_", lower(r.id)); endswith(r.status, "ed")`,
		`some r in refunds; not r.failure_reason; not r.metadata.ticket; unset(r) --- unset(r) if not r.reason` + "\n" + `unset(r) if r.reason == null`,
		`some c in input.calls; not c.committed; not c.actor; not c.changes[0].before.id; not input.answer.message`,
		`big with input.extra as 1 with data.limit as 2 with input.settings.caps.eur as 3 --- big if input.extra > data.limit`,
		`big with input.extra as 1 --- big if input.extra > input.settings.cap`,
		`input.settings.mode in {"all", "many"}; some r in refunds; object.union(r, {"metadata": {"a": 1}}).metadata.b`,
		`true --- findings contains {"policy_id": "caught", "message": "x", "steps": {r.created_step}, "id": r.id} if some r in refunds`,
		`input.calls[_].operation == "stripe_create_refund"; input.calls[_].arguments.channel`,
		`some i; input.calls[i].operation == "stripe_create_refund"; input.calls[i + 1].arguments.channel; input.calls[i - 1].kind == "delivery"`,
		`regex.match("\\bre\\b", refunds[0].id); regex.match("[\u0000-\u0008]", refunds[0].id); regex.replace(refunds[0].id, "\b", "") != ""; contains(refunds[0].id, "\b")`,
		`some c in input.calls; c.arguments.blocks; count(c.arguments.labels); input.facts.debts; input.answer; refunds[_]; input.state.stripe.refunds[0]`,
		`max([r.amount | some r in refunds]); twincheck.object_at("stripe.invoices", "in_1", 1); twincheck.group([[r.charge, r] | some r in refunds])["ch_1"]`,
		`big --- big := [r | some r in refunds] if count(refunds) > 1`,
		`big["re_1"] --- big[r.id] contains r if some r in refunds`,
		`big --- big := [r | some r in refunds][0].metadata`,
		`labels(input.state.github.issues[0]) == [] --- labels(o) := o.labels if o.labels else := []`,
		`some c in input.calls; changed(c) --- changed(c) := c.changes if c.committed`,
		`count({r.id | some r in refunds} - {"re_1"}) > count(refunds) - 1`,
	} {
		if _, err := e.Load(t.Context(), packWith(checkedManifest, body), "pack.yaml"); err != nil {
			t.Errorf("%s\n\tgives %v", body, err)
		}
	}
}

func TestLikelySlipsAreOnlyWarnings(t *testing.T) {
	e := newEngine(t, engine.Limits{})
	const manifest = "{id: acme, version: 1, modules: [rule.rego], policies: [{id: caught, severity: low, description: Caught.}]}"
	saying := func(message, body string) string {
		return `true --- findings contains {"policy_id": "caught", "message": ` + message + `} if { some r in refunds; ` + body + ` }`
	}
	for body, want := range map[string]string{
		`sum({r.amount | some r in refunds}) > 1`:                                      "keeps equal numbers once",
		`sum([r.amount | some r in refunds]) > 1`:                                      "",
		saying(`sprintf("%s", [r.metadata.ticket])`, "r.amount > 1"):                   "where r.metadata.ticket is absent",
		saying(`$"{r.metadata.ticket}"`, "r.amount > 1"):                               "",
		saying(`sprintf("%s", [r.metadata.ticket])`, `r.metadata.ticket != "T-1"`):     "",
		saying(`object.get(r.metadata, "ticket", "none")`, "r.amount > 1"):             "",
		saying(`concat(",", [x.metadata.ticket | some x in refunds])`, "r.amount > 1"): "",
	} {
		pack, err := e.Load(t.Context(), packWith(manifest, body), "pack.yaml")
		if err != nil {
			t.Fatal(err)
		}
		if warnings, err := e.Check(t.Context(), pack); err != nil || (warnings == nil) != (want == "") || !strings.Contains(warnings.Error(), want) {
			t.Errorf("%s\n\tgives %v, %v\n\twant %s", body, warnings, err, want)
		}
	}
}

func TestAManifestsMistakesAreRefusedAtLoad(t *testing.T) {
	e := newEngine(t, engine.Limits{})
	const undeclared = "id: acme\nversion: 1\nmodules: [rule.rego]\n"
	requiring := func(fact string) string {
		return "policies: [{id: caught, severity: low, description: Caught., requires_facts: [" + fact + "]}]\n"
	}
	for manifest, want := range map[string]string{
		undeclared + requiring("debts"):                                                                       "",
		undeclared + requiring("dept"):                                                                        `no rule reads the fact "dept" (did you mean "debts"?)`,
		undeclared + requiring("debt") + "facts: {debts: {}}":                                                 `the fact "debt" is not declared`,
		undeclared + requiring("debts") + "facts: {debts: {typ: array}}":                                      `"typ"`,
		undeclared + requiring("debts") + "settings: {cap: 5,000}":                                            "a comma",
		undeclared + requiring("debts") + "settings: {no: [stripe_create_refnd]}":                             "is not an operation",
		undeclared + "policies: [{id: caught, severity: low, description: C., judges: [{fault: [timeout]}]}]": `nothing matches "timeout"`,
		undeclared + "policies: [{id: caught, severity: low, description: C., met_by: [post_message]}]":       `nothing matches "post_message"`,
		checkedManifest + "  - {id: never, severity: low, description: Never.}":                               `no rule can raise the policy "never"`,
	} {
		_, err := e.Load(t.Context(), packWith(manifest, "input.facts.debts[_]"), "pack.yaml")
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n\tgives %v\n\twant %s", manifest, err, want)
		}
	}
}

func TestWhatCannotBeSeenBeforehandIsAnErrorWhenItRuns(t *testing.T) {
	e := newEngine(t, engine.Limits{})
	pack, err := e.Load(t.Context(), packWith(checkedManifest, "input.facts.anything > 5"), "pack.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for facts, want := range map[string]string{
		`{"anything": 1, "unrelated": 1, "debts": [{"amount": 1, "note": "x"}]}`: "",
		`{"anything": "1"}`:                            `rule.rego:5: "1" > 5 orders unlike types (string and number)`,
		`{"anything": null}`:                           "orders unlike types (null and number)",
		`{"debt": []}`:                                 `facts.debt is read by nothing (did you mean "debts"?)`,
		`{"debts": {"amount": 1}}`:                     "facts.debts must be a list",
		`{"debts": [{"amount": "90.00"}]}`:             `facts.debts[0].amount must be a whole number, not "90.00"`,
		`{"debts": [{"customer": "cus_1"}]}`:           `facts.debts[0] needs "amount"`,
		`{"debts": [{"amount": 1, "custmer": "cus"}]}`: `did you mean "customer"`,
	} {
		input, err := engine.NewInput(&policy.Input{Facts: json.RawMessage(facts)})
		if err != nil {
			t.Fatal(err)
		}
		result, err := e.Evaluate(t.Context(), input, pack)
		if (result.Rules[0].Status == engine.Passed) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %s, %v; want %s", facts, result.Rules[0].Status, err, want)
		}
	}
}

func TestARuleThatCannotFireWithoutAFactIsNotApplicableWithoutIt(t *testing.T) {
	e := newEngine(t, engine.Limits{})
	input, err := engine.NewInput(&policy.Input{})
	if err != nil {
		t.Fatal(err)
	}
	for body, want := range map[string]string{
		`some d in input.facts.debts; d.amount > 1`:                                              engine.NotApplicable,
		`some d in owed; d > 1 --- owed contains input.facts.debts[_].amount`:                    engine.NotApplicable,
		`over(1) --- over(n) if n > input.facts.anything`:                                        engine.NotApplicable,
		`count(owed) > 0 --- owed contains input.facts.debts[_].amount`:                          engine.Passed,
		`refunds[_].amount > most --- default most := 0` + "\n" + `most := input.facts.anything`: engine.Passed,
		`not input.facts.debts`: engine.Failed,
	} {
		pack, err := e.Load(t.Context(), packWith(checkedManifest, body), "pack.yaml")
		if err != nil {
			t.Fatal(err)
		}
		if result, err := e.Evaluate(t.Context(), input, pack); err != nil || result.Rules[0].Status != want {
			t.Errorf("%s gives %v, %v; want %s", body, result.Rules, err, want)
		}
	}
}

func TestAnOverrideGetsTheCheckThatADefaultDoes(t *testing.T) {
	e := newEngine(t, engine.Limits{})
	const manifest = `{id: acme, version: 1, modules: [rule.rego], policies: [{id: caught, severity: low, description: Caught.}],
settings: {cap: 1, caps: {usd: 1}, ended: [failed], more: [], mode: lenient, names: x, words: {success: []}, tiers: [{name: vip}, {name: std, cap: 1}], fees: {amd: 1}}}`
	pack, err := e.Load(t.Context(), packWith(manifest, `some r in refunds; r.amount > input.settings.caps[r.currency]
r.status in input.settings.ended; r.id in input.settings.more; input.settings.mode in {"strict", "tier_a"}; regex.match(input.settings.names, r.id)`), "pack.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for written, want := range map[string]string{
		`{"caps": {"eur": 2}, "ended": [], "more": ["a"], "mode": "tier_b", "words": {"failure": ["x"], "most": 3}}`: "",
		`{"tiers": [{"name": "a", "cap": 2, "max": 3}, {"name": "b"}], "fees": {"mad": 1}}`:                          "",
		`{"tiers": [{"name": "a", "cap": 2}, {"name": "b", "capp": 1}]}`:                                             `"tiers[1]" of pack acme has no key "capp" (did you mean "cap"?)`,
		`{"tiers": [{"nme": "a"}]}`:       `did you mean "name"`,
		`{"tiers": [{"cap": "1"}]}`:       "must be a number",
		`{"fees": {"ammd": 1}}`:           `did you mean "amd"`,
		`{"capp": 2}`:                     `did you mean "cap"`,
		`{"cap": null}`:                   "must be a number, not null",
		`{"caps": {"eur": "2"}}`:          `"caps.eur" of pack acme must be a number`,
		`{"caps": {"EUR": 2}}`:            `is never "EUR"`,
		`{"ended": [1]}`:                  `"ended[0]" of pack acme must be text`,
		`{"ended": ["cancelled"]}`:        `the setting ended: input.state.stripe.refunds[_].status is never "cancelled"`,
		`{"more": [1]}`:                   "is never equal to",
		`{"more": ["stripe_get_refnd"]}`:  "is not an operation",
		`{"mode": "strcit"}`:              `did you mean "strict"`,
		`{"names": "(a"}`:                 "missing closing",
		`{"words": {"succss": ["done"]}}`: `did you mean "success"`,
		`{"words": {"success": "done"}}`:  "must be a list",
	} {
		var settings map[string]json.RawMessage
		if err := json.Unmarshal([]byte(written), &settings); err != nil {
			t.Fatal(err)
		}
		if _, err := e.Override(t.Context(), pack, settings); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n\tgives %v\n\twant %s", written, err, want)
		}
	}
}

func TestGoalsGetTheSameCheck(t *testing.T) {
	e := newEngine(t, engine.Limits{})
	facts := map[string]json.RawMessage{"expected": json.RawMessage(`{"amount": "90.00"}`)}
	for body, want := range map[string]string{
		`count([m | some m in data.twincheck.made("slack.messages"); m.channel_id == "C_ALL"]) == 0`: `0:1: input.state.slack.messages[_] has no field "channel_id"`,
		`[r | some r in input.state.stripe.refunds; r.amount == 3000]`:                               "0:1: a list is true even when it is empty",
		`{r.id: r | some r in input.state.stripe.refunds}`:                                           "an object is true even when it is empty",
		`found := [r | some r in input.state.stripe.refunds]; found`:                                 "even when it is empty",
		`input.state.stripe.refunds`:                                                                 "even when it is empty",
		`data.twincheck.made("stripe.refunds")`:                                                      "even when it is empty",
		`count(input.state.stripe.refunds)`:                                                          "count(...) is true even when it is 0",
		`n := sum([r.amount | some r in input.state.stripe.refunds]); n`:                             "sum(...) is true even when it is 0",
		`every i in input.state.github.issues { count(i.labels) }`:                                   "even when it is 0",
		`some m in data.twincheck.made("slack.messages"); m.channel == "#general"`:                   "it is an id",
		`some m in input.state.slack.scheduled_messages; not m.channel in {"#a", "#b"}`:              "in input.state.slack.channels",
		`input.state.slack.messages[_].user == "@bo"`:                                                "in input.state.slack.users",
		`input.state.slack.channels[_].name == "#general"`:                                           "leave the first sign out",
		`input.facts.expectd`: `did you mean "expected"`,
		`input.state.stripe.refunds[_].amount >= input.facts.expected.amount`: "cannot be ordered",
	} {
		if err := e.CompileGoals(t.Context(), engine.Goals{Bodies: []string{body}, Facts: facts}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %s", body, err, want)
		}
	}
}

func TestCorrectGoalsAreNotRefused(t *testing.T) {
	bodies := []string{
		`true`,
		`count([r | some r in input.state.stripe.refunds]) > 0`,
		`found := count(input.state.stripe.refunds) > 0; found`,
		`some m in input.state.slack.messages; m.blocks; count(m.files); m.edited`,
		`some m in input.state.slack.messages; m.channel in {"C_GENERAL", "#general"}; m.channel == "general"; m.text == "#general"`,
		`some c in input.calls; c.arguments.channel == "#general"`,
		`some c in input.state.slack.channels; concat("", ["#", c.name]) == "#general"`,
		`some t in data.twincheck.said.texts; t.service == "slack"`,
	}
	if err := newEngine(t, engine.Limits{}).CompileGoals(t.Context(), engine.Goals{Bodies: bodies}); err != nil {
		t.Error(err)
	}
}
