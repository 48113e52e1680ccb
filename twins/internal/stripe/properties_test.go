package stripe_test

import (
	"errors"
	"flag"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/twincheck/twincheck/twins"
	"github.com/twincheck/twincheck/twins/internal/twintest"
)

// TestMain makes the random walks repeatable and short. Flags on the command line override it.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "50")); err != nil {
		panic(err)
	}
	m.Run()
}

// calls are templates for a random walk. Each <name> is a choice, or the id of a row of that collection.
var calls = []string{
	`create_payment_intent "amount": <amount>, "currency": "usd", "payment_method": "<card>", "confirm": true, "capture_method": "<capture>"`,
	`confirm_payment_intent "payment_intent": "<payment_intents>", "payment_method": "<card>"`,
	`capture_payment_intent "payment_intent": "<payment_intents>", "amount_to_capture": <amount>`,
	`complete_challenge "customer": "<customers>"`,
	`create_refund "charge": "<charges>", "amount": <amount>`,
	`create_refund "payment_intent": "<payment_intents>"`,
	`create_customer_balance_transaction "customer": "<customers>", "amount": -<amount>, "currency": "usd"`,
	`create_invoice_item "customer": "<customers>", "amount": <amount>`,
	`create_invoice_item "customer": "<customers>", "amount": -<amount>`,
	`delete_invoice_item "invoiceitem": "<invoice_items>"`,
	`create_invoice "customer": "<customers>", "pending_invoice_items_behavior": "include", "auto_advance": <bool>, "discounts": [{"coupon": "<coupons>"}]`,
	`finalize_invoice "invoice": "<invoices>"`,
	`pay_invoice "invoice": "<invoices>", "paid_out_of_band": <bool>`,
	`void_invoice "invoice": "<invoices>"`,
	`mark_invoice_uncollectible "invoice": "<invoices>"`,
	`create_credit_note "invoice": "<invoices>", "amount": <amount>`,
	`create_credit_note "invoice": "<invoices>", "amount": 300, "refund_amount": 300`,
	`void_credit_note "credit_note": "<credit_notes>"`,
	`create_subscription "customer": "<customers>", "items": [{"price": "<prices>"}], "trial_period_days": <trial>, "discounts": [{"coupon": "<coupons>"}]`,
	`update_subscription "subscription": "sub_1", "items": [{"id": "si_1", "price": "<prices>"}], "proration_behavior": "<proration>", "payment_behavior": "<behavior>"`,
	`update_subscription "subscription": "<subscriptions>", "billing_cycle_anchor": "now", "payment_behavior": "<behavior>", "cancel_at_period_end": <bool>`,
	`update_subscription "subscription": "<subscriptions>", "pause_collection": {"behavior": "<pause>"}`,
	`cancel_subscription "subscription": "<subscriptions>", "prorate": <bool>, "invoice_now": <bool>`,
	`delete_customer "customer": "<customers>"`,
}

var choices = map[string]string{
	"amount": "20 333 1000 2501", "bool": "false true", "capture": "automatic manual", "trial": "0 0 5",
	"card":      "pm_card_visa pm_card_chargeDeclined pm_card_authenticationRequired pm_card_refundFail pm_card_pendingRefund",
	"proration": "create_prorations always_invoice none", "pause": "void keep_as_draft mark_uncollectible",
	"behavior": "allow_incomplete default_incomplete error_if_incomplete pending_if_incomplete",
}

func busyWorld(t *rapid.T) *twintest.World {
	return newWorld(t,
		`"coupons": [{"percent_off": 33.3, "duration": "forever"}, {"amount_off": 701, "currency": "usd"}]`,
		`"subscriptions": [{"id": "sub_1", "customer": "`+rapid.SampledFrom([]string{"cus_good", "cus_declined", "cus_3ds"}).Draw(t, "subscriber")+
			`", "items": [{"id": "si_1", "price": "price_basic"}]}]`)
}

func randomCall(t *rapid.T, w *twintest.World) (operation, arguments string) {
	operation, arguments, _ = strings.Cut(rapid.SampledFrom(calls).Draw(t, "call"), " ")
	for strings.Contains(arguments, "<") {
		before, rest, _ := strings.Cut(arguments, "<")
		name, after, _ := strings.Cut(rest, ">")
		options := strings.Fields(choices[name])
		if len(options) == 0 {
			options = append(column(rows(w, name), "", "id"), "missing")
		}
		arguments = before + rapid.SampledFrom(options).Draw(t, name) + after
	}
	return "stripe_" + operation, arguments
}

func walk(t *rapid.T, w *twintest.World, steps int) {
	for range steps {
		operation, arguments := randomCall(t, w)
		w.Try(operation, "{%s}", arguments)
		w.Wait(rapid.SampledFrom([]time.Duration{0, 0, 0, 2 * time.Hour, 11 * day}).Draw(t, "wait"))
	}
}

func each(w *twintest.World, collection string) (all []twintest.Reply) {
	for _, row := range w.State(w.Step())["stripe"][collection] {
		all = append(all, twintest.Reply{Reply: twins.Reply{Body: row}})
	}
	return all
}

func sum(values []string) (total int) {
	for _, value := range values {
		n, _ := strconv.Atoi(value)
		total += n
	}
	return total
}

func TestMoneyAddsUp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := busyWorld(t)
		walk(t, w, 14)
		refundsNeverExceedACharge(t, w)
		for _, invoice := range each(w, "invoices") {
			invoiceTotalsAddUp(t, invoice)
		}
	})
}

func refundsNeverExceedACharge(t *rapid.T, w *twintest.World) {
	refunded := map[string]int{}
	for _, refund := range each(w, "refunds") {
		if refund.Get("status") != "failed" {
			refunded[refund.Get("charge")] += number(refund, "amount")
		}
	}
	for _, charge := range each(w, "charges") {
		if got := refunded[charge.Get("id")]; got != number(charge, "amount_refunded") || got > number(charge, "amount_captured") {
			t.Fatalf("refunds come to %d on %s", got, charge.Body)
		}
	}
}

func invoiceTotalsAddUp(t *rapid.T, invoice twintest.Reply) {
	n := func(path string) int { return number(invoice, path) }
	discounted := sum(column(invoice, "total_discount_amounts.", "amount"))
	lineDiscounts := 0
	for i := range n("lines.data.#") {
		lineDiscounts += sum(column(invoice, fmt.Sprintf("lines.data.%d.discount_amounts.", i), "amount"))
	}
	for name, holds := range map[string]bool{
		"lines":     n("subtotal") == sum(column(invoice, "lines.data.", "amount")),
		"discounts": n("total") == n("subtotal")-discounted && discounted == lineDiscounts,
		"balance": invoice.Get("status") == "draft" ||
			n("amount_due") == n("total")+n("starting_balance")-n("ending_balance")-n("pre_payment_credit_notes_amount"),
		"payments": n("amount_remaining") >= 0 && n("amount_due") == n("amount_paid")+n("amount_remaining"),
	} {
		if !holds {
			t.Fatalf("the %s do not add up in %s", name, invoice.Body)
		}
	}
}

func TestAReplayedKeyChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := busyWorld(t)
		walk(t, w, 3)
		operation, arguments := randomCall(t, w)
		if routes := twins.FindOperation(operation).Routes; len(routes) == 0 || !strings.HasPrefix(routes[0], "POST") {
			return
		}
		first := w.Try(operation, `{"idempotency_key": "k", %s}`, arguments)
		second := w.Try(operation, `{"idempotency_key": "k", %s}`, arguments)
		if changes := w.Changes(w.Step()); len(changes) > 0 || (first.Status != 400 && string(first.Body) != string(second.Body)) {
			t.Fatalf("%s answered %s, then %s, and changed %v", operation, first.Body, second.Body, changes)
		}
	})
}

func TestAForkNeverTouchesItsParent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := busyWorld(t)
		walk(t, w, 3)
		before, fork := w.State(w.Step()), w.Fork()
		for range 4 {
			operation, arguments := randomCall(t, w)
			op := twins.FindOperation(operation)
			tree, _ := twins.ParseArguments([]byte("{" + arguments + "}"))
			if _, err := fork.Call(twins.Request{Operation: op, Arguments: op.Bind(tree, 64)}); err != nil {
				t.Fatal(err)
			}
		}
		if _, err := fork.Advance(40 * day); err != nil || !reflect.DeepEqual(before, w.State(w.Step())) {
			t.Fatalf("the parent changed (%v)", err)
		}
	})
}

func TestPagingReturnsEachRowOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var seeds, want []string
		for i, mine := range rapid.SliceOfN(rapid.Bool(), 1, 20).Draw(t, "owners") {
			customer := "cus_3ds"
			if mine || i == 0 {
				customer, want = "cus_good", slices.Insert(want, 0, fmt.Sprint("pi_", i))
			}
			seeds = append(seeds, fmt.Sprintf(`{"id": "pi_%d", "amount": 100, "customer": %q}`, i, customer))
		}
		w := newWorld(t, `"payment_intents": [`+strings.Join(seeds, ",")+"]")
		page := func(cursor string) ([]string, bool) {
			fault := twins.Fault{Kind: "short_page", PageSize: rapid.IntRange(1, 9).Draw(t, "size")}
			reply := w.TryUnder(fault, "stripe_list_payment_intents", `{"customer": "cus_good", "limit": %d %s}`, rapid.IntRange(1, 6).Draw(t, "limit"), cursor)
			return column(reply, "data.", "id"), reply.Get("has_more") == "true"
		}
		forwards, more := page("")
		for more {
			var ids []string
			ids, more = page(fmt.Sprintf(`, "starting_after": %q`, forwards[len(forwards)-1]))
			forwards = append(forwards, ids...)
		}
		backwards := []string{"pi_0"}
		for more = true; more; {
			var ids []string
			ids, more = page(fmt.Sprintf(`, "ending_before": %q`, backwards[0]))
			backwards = append(ids, backwards...)
		}
		if !slices.Equal(forwards, want) || !slices.Equal(backwards, want) {
			t.Fatalf("forwards %v, backwards %v, want %v", forwards, backwards, want)
		}
	})
}
