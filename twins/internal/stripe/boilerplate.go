package stripe

import (
	"encoding/json"
	"strings"
	"sync"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// shape is how one kind of object's wire form differs from its row.
type shape struct {
	// constants are the fields that never vary here, because they belong to features that the twin lacks.
	constants map[string]json.RawMessage
	// beforeBasil are the fields that only packs and older API versions see.
	beforeBasil []string
}

func newShape(constants, nulls string, beforeBasil ...string) shape {
	s := shape{kit.Fields([]byte("{" + constants + "}")), beforeBasil}
	for name := range strings.FieldsSeq(nulls) {
		s.constants[name] = null
	}
	return s
}

const testMode = `"livemode":false`

var boilerplate = sync.OnceValue(func() map[string]shape {
	return map[string]shape{
		"customer":                     newShape(testMode+`,"tax_exempt":"none"`, "customer_account discount test_clock"),
		"customer_balance_transaction": newShape(testMode, "checkout_session customer_account"),
		"payment_method":               newShape(testMode+`,"allow_redisplay":"unspecified"`, "customer_account"),
		"product":                      newShape(testMode+`,"marketing_features":[]`, "package_dimensions shippable statement_descriptor tax_code"),
		"price": newShape(testMode+`,"billing_scheme":"per_unit","tax_behavior":"unspecified"`,
			"custom_unit_amount tiers_mode transform_quantity"),
		"plan":     newShape(testMode+`,"billing_scheme":"per_unit"`, "meter tiers_mode transform_usage trial_period_days"),
		"coupon":   newShape(testMode, ""),
		"discount": newShape("", "checkout_session customer_account invoice_item promotion_code subscription_item", "coupon"),
		"payment_intent": newShape(testMode+`,"payment_method_types":["card"]`,
			`application application_fee_amount customer_account excluded_payment_method_types on_behalf_of
			payment_method_configuration_details payment_method_options processing review shipping statement_descriptor
			statement_descriptor_suffix transfer_data transfer_group`, "invoice"),
		"setup_intent": newShape(testMode+`,"payment_method_types":["card"]`,
			`application automatic_payment_methods customer_account excluded_payment_method_types flow_directions latest_attempt
			mandate on_behalf_of payment_method_configuration_details payment_method_options single_use_mandate`),
		"charge": newShape(testMode+`,"fraud_details":{}`,
			`application application_fee application_fee_amount balance_transaction calculated_statement_descriptor
			failure_balance_transaction on_behalf_of receipt_number review shipping source_transfer statement_descriptor
			statement_descriptor_suffix transfer_data transfer_group`, "invoice"),
		"refund":      newShape("", "balance_transaction receipt_number source_transfer_reversal transfer_reversal"),
		"dispute":     newShape(testMode+`,"balance_transactions":[],"enhanced_eligibility_types":[]`, ""),
		"invoiceitem": newShape(testMode+`,"discounts":[],"tax_rates":[]`, "customer_account test_clock", "subscription"),
		"line_item":   newShape(testMode+`,"discounts":[],"pretax_credit_amounts":[],"taxes":[]`, ""),
		"invoice": newShape(testMode+`,"account_country":"US","account_name":"Example Account","amount_overpaid":0,"amount_shipping":0,
			"automatic_tax":{"enabled":false,"disabled_reason":null,"liability":null,"provider":null,"status":null},
			"customer_tax_exempt":"none","customer_tax_ids":[],"default_tax_rates":[],"issuer":{"type":"self"},
			"payment_settings":{"default_mandate":null,"payment_method_options":null,"payment_method_types":null},
			"total_pretax_credit_amounts":[],"total_taxes":[]`,
			`account_tax_ids application custom_fields customer_account customer_address customer_phone customer_shipping
			default_source effective_at from_invoice last_finalization_error latest_revision on_behalf_of receipt_number rendering
			shipping_cost shipping_details statement_descriptor test_clock webhooks_delivered_at`,
			"subscription", "payment_intent", "paid"),
		"invoice_payment": newShape(testMode, ""),
		"credit_note": newShape(testMode+`,"amount_shipping":0,"discount_amount":0,"discount_amounts":[],"pretax_credit_amounts":[],
			"total_taxes":[]`, "customer_account effective_at shipping_cost"),
		"credit_note_line_item": newShape(testMode+`,"discount_amount":0,"discount_amounts":[],"pretax_credit_amounts":[],
			"tax_rates":[],"taxes":[]`, ""),
		"subscription": newShape(testMode+`,"automatic_tax":{"enabled":false,"disabled_reason":null,"liability":null},
			"billing_mode":{"type":"classic","flexible":null},"billing_schedules":[],"default_tax_rates":[],
			"invoice_settings":{"account_tax_ids":null,"issuer":{"type":"self"}}`,
			`application application_fee_percent billing_cycle_anchor_config billing_thresholds customer_account default_source
			next_pending_invoice_item_invoice on_behalf_of pending_invoice_item_interval schedule test_clock transfer_data`,
			"current_period_start", "current_period_end"),
		"subscription_item": newShape(`"discounts":[],"tax_rates":[]`, "billing_thresholds"),
		"event":             newShape(testMode+`,"pending_webhooks":1`, ""),
	}
})
