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
	constants node
	// labels are the parameters that are kept only to be shown again: see labelSet.
	labels string
	// rowOnly are the fields that Stripe does not send.
	rowOnly string
}

func newShape(constants, nulls string) shape {
	s := shape{constants: new(kit.Node)}
	for name, constant := range kit.Fields(kit.Marshal(json.RawMessage("{" + constants + "}"))) {
		s.constants.Set(name, constant)
	}
	for name := range strings.FieldsSeq(nulls) {
		s.constants.Set(name, null)
	}
	return s
}

func (s shape) labelled(names string) shape {
	s.labels = names
	return s
}

func (s shape) without(names string) shape {
	s.rowOnly = names
	return s
}

func (s shape) fill(object node) {
	object.Fill(s.constants)
	for name := range strings.FieldsSeq(s.rowOnly) {
		object.Delete(name)
	}
}

const (
	testMode      = `"livemode":false`
	cardsOnly     = `,"payment_method_types":["card"]`
	cardOptions   = `,"payment_method_options":{"card":{"mandate_options":null,"network":null,"request_three_d_secure":"automatic"}}`
	paymentLabels = "shipping statement_descriptor statement_descriptor_suffix transfer_group"
	plainPage     = `,"custom_fields":[],"phone_number_collection":{"enabled":false},"shipping_options":[],
		"custom_text":{"after_submit":null,"shipping_address":null,"submit":null,"terms_of_service_acceptance":null}`
	pageLabels = "billing_address_collection payment_method_types phone_number_collection submit_type"
)

var boilerplate = sync.OnceValue(func() map[string]shape {
	return map[string]shape{
		"customer":                     newShape(testMode, "customer_account test_clock").labelled("business_name individual_name tax_id_data").without("tax_id_data"),
		"customer_balance_transaction": newShape(testMode, "checkout_session customer_account"),
		"payment_method":               newShape(testMode+`,"allow_redisplay":"unspecified"`, "customer_account").labelled("allow_redisplay"),
		"product": newShape(testMode+`,"marketing_features":[]`, "package_dimensions shippable statement_descriptor tax_code").
			labelled("marketing_features shippable statement_descriptor tax_code"),
		"price": newShape(testMode+`,"billing_scheme":"per_unit","tax_behavior":"unspecified"`,
			"custom_unit_amount tiers_mode transform_quantity").labelled("tax_behavior"),
		"plan":           newShape(testMode+`,"billing_scheme":"per_unit"`, "tiers_mode transform_usage"),
		"coupon":         newShape(testMode, ""),
		"promotion_code": newShape(testMode, "customer_account"),
		"discount":       newShape("", "customer_account subscription_item").without("created"),
		"payment_intent": newShape(testMode+cardsOnly+cardOptions+`,"amount_details":{"tip":{}}`,
			`application application_fee_amount customer_account excluded_payment_method_types on_behalf_of
			payment_method_configuration_details processing review source transfer_data `+paymentLabels).labelled("payment_method_types " + paymentLabels),
		"setup_intent": newShape(testMode+cardsOnly+cardOptions,
			`application automatic_payment_methods customer_account excluded_payment_method_types flow_directions latest_attempt
			mandate on_behalf_of payment_method_configuration_details single_use_mandate`).labelled("automatic_payment_methods payment_method_types"),
		"charge": newShape(testMode+`,"fraud_details":{},"radar_options":{},"calculated_statement_descriptor":"EXAMPLE ACCOUNT"`,
			`application application_fee application_fee_amount balance_transaction dispute failure_balance_transaction on_behalf_of
			payment_method_details receipt_number receipt_url review source source_transfer transfer_data `+paymentLabels).labelled(paymentLabels),
		"refund": newShape(`"destination_details":{"type":"card","card":{"type":"refund","reference_status":"pending",
			"reference_type":"acquirer_reference_number"}}`, "balance_transaction receipt_number source_transfer_reversal transfer_reversal"),
		"dispute":             newShape(testMode+`,"enhanced_eligibility_types":[]`, ""),
		"balance":             newShape(testMode, ""),
		"balance_transaction": newShape(`"balance_type":"payments"`, "exchange_rate"),
		"invoiceitem":         newShape(testMode+`,"discounts":[],"tax_rates":[]`, "customer_account test_clock").without("created credited_items"),
		"line_item":           newShape(testMode+`,"discounts":[],"taxes":[]`, ""),
		"invoice": newShape(testMode+`,"account_country":"US","account_name":"Example Account","amount_overpaid":0,"amount_shipping":0,
			"automatic_tax":{"enabled":false,"disabled_reason":null,"liability":null,"provider":null,"status":null},
			"customer_tax_exempt":"none","customer_tax_ids":[],"default_tax_rates":[],"issuer":{"type":"self"},
			"payment_settings":{"default_mandate":null,"payment_method_options":null,"payment_method_types":null},"total_taxes":[]`,
			`account_tax_ids application custom_fields customer_account customer_address customer_phone customer_shipping
			default_source from_invoice hosted_invoice_url invoice_pdf last_finalization_error latest_revision on_behalf_of receipt_number
			rendering shipping_cost shipping_details statement_descriptor test_clock`).labelled("custom_fields shipping_details statement_descriptor"),
		"invoice_payment": newShape(testMode, ""),
		"credit_note": newShape(testMode+`,"amount_shipping":0,"discount_amount":0,"discount_amounts":[],"pretax_credit_amounts":[],
			"total_taxes":[]`, "customer_account shipping_cost"),
		"credit_note_line_item": newShape(testMode+`,"discount_amount":0,"discount_amounts":[],"pretax_credit_amounts":[],
			"tax_rates":[],"taxes":[]`, "unit_amount unit_amount_decimal"),
		"subscription": newShape(testMode+`,"automatic_tax":{"enabled":false,"disabled_reason":null,"liability":null},
			"billing_schedules":[],"default_tax_rates":[],"invoice_settings":{"account_tax_ids":null,"issuer":{"type":"self"}}`,
			`application application_fee_percent billing_cycle_anchor_config billing_thresholds customer_account default_source
			next_pending_invoice_item_invoice on_behalf_of pending_invoice_item_interval schedule test_clock transfer_data`).without("paid_for"),
		"subscription_item": newShape(`"discounts":[],"tax_rates":[]`, "billing_thresholds").without("usage_since"),
		"checkout.session": newShape(testMode+cardsOnly+plainPage+`,"adaptive_pricing":{"enabled":false},
			"collected_information":{"business_name":null,"individual_name":null,"shipping_details":null},
			"branding_settings":{"background_color":"#ffffff","border_style":"rounded","button_color":"#0074d4","display_name":"Example Account",
				"font_family":"default","icon":null,"logo":null},
			"automatic_tax":{"enabled":false,"liability":null,"provider":null,"status":null},
			"payment_method_options":{"card":{"request_three_d_secure":"automatic"}}`,
			`after_expiration billing_address_collection client_secret consent consent_collection currency_conversion
			customer_account locale origin_context payment_method_configuration_details permissions recovered_from saved_payment_method_options
			shipping_address_collection shipping_cost submit_type total_details url wallet_options`).
			labelled("locale redirect_on_completion " + pageLabels).without("line_items payment_intent_data setup_intent_data subscription_data"),
		"payment_link": newShape(testMode+plainPage+`,"automatic_tax":{"enabled":false,"liability":null},"billing_address_collection":"auto",
			"submit_type":"auto","tax_id_collection":{"enabled":false,"required":"never"}`,
			`application application_fee_amount application_fee_percent consent_collection on_behalf_of payment_intent_data payment_method_types
			shipping_address_collection subscription_data transfer_data`).labelled(pageLabels).without("created line_items mode"),
		"item":                           newShape(`"amount_tax":0`, "adjustable_quantity"),
		"billing_portal.session":         newShape(testMode, "customer_account on_behalf_of"),
		"billing_portal.configuration":   newShape(testMode+`,"login_page":{"enabled":false,"url":null}`, "application"),
		"billing.meter":                  newShape(testMode, "event_time_window"),
		"billing.meter_event":            newShape(testMode, "").without("id meter customer value status"),
		"billing.meter_event_adjustment": newShape(testMode, ""),
		"billing.meter_event_summary":    newShape(testMode, "").without("created"),
		"event":                          newShape(testMode+`,"pending_webhooks":1`, ""),
	}
})
