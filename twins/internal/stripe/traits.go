package stripe

import (
	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

func init() {
	cancelled := kit.FieldIs("status", "canceled")
	switchedOff := kit.FieldIs("active", "false")
	unconfirmed := kit.FieldIs("status", "requires_payment_method", "requires_confirmation", "canceled")
	kit.Declare("stripe", kit.Traits{
		Notes:  []string{"metadata", "description"},
		Owners: []string{"{customer}", "{subscription}", "{invoice}", "{payment_intent}", "{charge}"},
	}, map[string]kit.Traits{
		"events": {Log: true},
		"customers": {
			Automatic: []string{"currency", "delinquent", "next_invoice_sequence"}, Draft: kit.FieldIs("balance", "0"),
			Names: []string{"name", "email"}, Arguments: map[string]string{"payment_method": "{invoice_settings.default_payment_method}"},
		},
		"customer_balance_transactions": {Arguments: map[string]string{"transaction": "{id}"}},
		"payment_methods":               {Free: kit.FieldIs("customer", "")},
		"products":                      {Draft: kit.Always, Names: []string{"name"}},
		"prices": {
			Draft: kit.Always, Discarded: switchedOff,
			Nouns: []string{"plan"}, Names: []string{"nickname", "lookup_key"}, Owners: []string{"{product}"},
		},
		"coupons": {Automatic: []string{"times_redeemed", "valid"}, Draft: kit.FieldIs("times_redeemed", "0"), Names: []string{"name"}},
		"promotion_codes": {
			Automatic: []string{"times_redeemed"}, Draft: kit.FieldIs("times_redeemed", "0"), Discarded: switchedOff,
			Names: []string{"code"}, Owners: []string{"{promotion.coupon}"},
		},
		"checkout_sessions": {
			Draft: kit.FieldIs("status", open, expired), Discarded: kit.FieldIs("status", expired), Arguments: map[string]string{"session": "{id}"},
		},
		"payment_links":   {Draft: kit.Always, Discarded: switchedOff},
		"portal_sessions": {Free: kit.Always},
		"portal_configurations": {
			Automatic: []string{"updated"}, Draft: kit.Always, Discarded: switchedOff, Names: []string{"name"}, Arguments: map[string]string{"configuration": "{id}"},
		},
		"meters":       {Automatic: []string{"status_transitions", "updated"}, Names: []string{"display_name", "event_name"}},
		"meter_events": {Names: []string{"identifier"}},
		"payment_intents": {
			Automatic: []string{"amount_capturable", "amount_received", "canceled_at", "cancellation_reason", "last_payment_error", "latest_charge"},
			Draft:     func(intent gjson.Result) bool { return unconfirmed(intent) && intent.Get("latest_charge").Str == "" },
			Discarded: cancelled,
		},
		"setup_intents": {Automatic: []string{"cancellation_reason", "last_setup_error"}, Draft: unconfirmed, Discarded: cancelled},
		"invoice_items": {Draft: kit.Always, Arguments: map[string]string{"invoiceitem": "{id}"}},
		"invoices": {
			Automatic: []string{
				"amount_paid", "amount_remaining", "attempt_count", "attempted", "auto_advance", "automatically_finalizes_at",
				"ending_balance", "next_payment_attempt", "number", "payment_intent", "starting_balance", "status_transitions",
			},
			Draft: kit.FieldIs("status", "draft"), Names: []string{"number"},
		},
		"credit_notes": {Notes: []string{"memo"}, Automatic: []string{"voided_at"}, Names: []string{"number"}},
		"subscriptions": {
			Notes:     []string{"cancellation_details"},
			Automatic: []string{"cancel_at", "canceled_at", "current_period_end", "current_period_start", "ended_at", "latest_invoice", "paid_for"},
			Arguments: map[string]string{"item": "{items.data.0.id}"},
		},
	})
}
