package stripe_test

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/twincheck/twincheck/twins"
)

// likelyValues are what an argument of each name may be, so that random calls get past validation.
var likelyValues = map[string][]string{
	"customer": {"cus_good", "cus_declined", "cus_3ds", "cus_cardless"}, "price": {"price_pro", "price_monthly", "price_setup"},
	"subscription": {"sub_1", "sub_trial"}, "item": {"si_1"}, "id": {"si_1"}, "invoice": {"in_draft", "in_open", "in_paid"},
	"invoiceitem": {"ii_1"}, "payment_intent": {"pi_paid", "pi_waiting"}, "charge": {"ch_1"}, "refund": {"re_1"}, "dispute": {"dp_1"},
	"coupon": {"co_1"}, "credit_note": {"cn_1"}, "setup_intent": {"seti_1"}, "product": {"prod_1"}, "transaction": {"cbtxn_1"},
	"currency": {"usd", "usd", "jpy"}, "payment_method": {"pm_1", "pm_card_visa", "pm_card_chargeDeclined"}, "type": {"card"},
	"default_payment_method": {"pm_1", ""}, "token": {"tok_visa"}, "email": {"a@example.test"}, "query": {"created>0", "metadata['a']:null"},
	"expand": {"customer", "data.customer", "latest_invoice.payments", "lines.data.pricing", "metadata.a", "data"},
}

const oneOfEverything = `
	"products": [{"id": "prod_1"}], "coupons": [{"id": "co_1", "percent_off": 100}], "setup_intents": [{"id": "seti_1", "status": "requires_action"}],
	"payment_methods": [{"id": "pm_1", "customer": "cus_good"}],
	"customer_balance_transactions": [{"id": "cbtxn_1", "customer": "cus_good", "amount": -70}],
	"subscriptions": [{"id": "sub_1", "customer": "cus_good", "items": [{"id": "si_1", "price": "price_basic"}]},
		{"id": "sub_trial", "customer": "cus_cardless", "price": "price_pro", "status": "trialing"}],
	"invoices": [{"id": "in_draft", "customer": "cus_good", "status": "draft"}, {"id": "in_open", "customer": "cus_good", "amount_due": 900},
		{"id": "in_paid", "customer": "cus_good", "amount_due": 900, "status": "paid"}],
	"invoice_items": [{"id": "ii_1", "customer": "cus_good", "invoice": "in_draft", "amount": 700}],
	"payment_intents": [{"id": "pi_paid", "amount": 900}, {"id": "pi_waiting", "amount": 900, "status": "requires_action"}],
	"charges": [{"id": "ch_1", "amount": 900}], "refunds": [{"id": "re_1", "payment_intent": "pi_paid", "amount": 1}],
	"disputes": [{"id": "dp_1", "charge": "ch_1"}], "credit_notes": [{"id": "cn_1", "invoice": "in_open", "amount": 100}]`

func randomValue(t *rapid.T, name string, schema *twins.Schema) any {
	switch {
	case schema.AnyOf != nil:
		return randomValue(t, name, rapid.SampledFrom(schema.AnyOf).Draw(t, name))
	case schema.Enum != nil:
		return rapid.SampledFrom(schema.Enum).Draw(t, name)
	case schema.Type == "array":
		return []any{randomValue(t, name, schema.Items)}
	case schema.Type == "boolean":
		return rapid.Bool().Draw(t, name)
	case schema.Type == "integer" || schema.Type == "number":
		const inThreeDays = 1772700000
		return rapid.SampledFrom([]int64{1, 100, 0, inThreeDays, 99_999_999, -1, 1 << 62}).Draw(t, name)
	case schema.Type == "string":
		return rapid.SampledFrom(append(slices.Clip(likelyValues[name]), "x")).Draw(t, name)
	}
	object, names := map[string]any{}, slices.Sorted(maps.Keys(schema.Properties))
	chosen := schema.Required
	if len(names) > 0 {
		chosen = slices.Concat(chosen, rapid.SliceOfN(rapid.SampledFrom(names), 0, 3).Draw(t, "optional"))
	}
	for _, property := range chosen {
		object[property] = randomValue(t, property, schema.Properties[property])
	}
	return object
}

// A panic in a handler or a clock hook would turn an agent's odd call into a run with the status error.
func TestAnyArgumentsGetAnAnswer(t *testing.T) {
	operations := twins.Find("stripe").Operations
	rapid.Check(t, func(t *rapid.T) {
		w := newWorld(t, oneOfEverything)
		for range 30 {
			op := operations[rapid.Uint16().Draw(t, "operation")*7919%uint16(len(operations))]
			arguments, _ := json.Marshal(randomValue(t, "", op.ArgumentSchema()))
			reply := w.Try(op.Name, "%s", arguments)
			if reply.Status >= 500 || (reply.Status == 404 && len(w.Changes(w.Step())) > 0) {
				t.Fatalf("%s %s: %d %s", op.Name, arguments, reply.Status, reply.Body)
			}
		}
		w.Wait(50 * day)
	})
}
