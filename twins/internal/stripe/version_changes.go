package stripe

import (
	"fmt"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// change is what one API version broke. Fields that a version only added are in no change, since Stripe sends those
// to older versions too.
type change struct {
	since string
	// removedFields are by kind of object. A row may hold one for packs; restore derives the rest.
	removedFields map[string]string
	// restore gives an object the form that it had before.
	restore map[string]func(presenter, node)
	// Parameters are by operation, less its prefix. One may be a dotted path, and may end in =value.
	removedParameters, addedParameters map[string]string
	// code is the error for a removed parameter, if it has its own.
	code string
}

func changes() []change {
	return []change{
		{
			since:         latestChargeOnly,
			removedFields: map[string]string{"payment_intent": "charges"},
			restore:       map[string]func(presenter, node){"payment_intent": presenter.restoreCharges, "charge": presenter.restoreRefunds},
		},
		{
			since:             asyncCapture,
			restore:           map[string]func(presenter, node){"product": func(_ presenter, p node) { p.Set("features", []any{}) }},
			removedParameters: map[string]string{"create_product": "features", "update_product": "features", "create_invoice": "rendering_options", "update_invoice": "rendering_options"},
		},
		basilChange(),
		{
			since: flexibleBilling,
			addedParameters: map[string]string{
				"create_subscription": "billing_mode.type=flexible", "create_checkout_session": "subscription_data.billing_mode.type=flexible",
				"preview_invoice": "subscription_details.billing_mode.type=flexible",
			},
		},
		{
			since:             clover,
			removedFields:     map[string]string{"discount": "coupon", "promotion_code": "coupon"},
			restore:           map[string]func(presenter, node){"promotion_code": presenter.restoreCoupon},
			removedParameters: map[string]string{"create_promotion_code": "coupon"},
			addedParameters:   map[string]string{"create_promotion_code": "promotion"},
		},
		{
			since:             dahlia,
			restore:           map[string]func(presenter, node){"checkout.session": presenter.restoreUIMode},
			removedParameters: map[string]string{"create_checkout_session": "ui_mode=hosted ui_mode=embedded ui_mode=custom"},
			addedParameters:   map[string]string{"create_checkout_session": "ui_mode=hosted_page ui_mode=embedded_page ui_mode=elements"},
		},
		{
			since: endive,
			code:  "payment_method_types_no_longer_supported",
			removedParameters: each("payment_method_types", `create_checkout_session create_payment_intent update_payment_intent
				confirm_payment_intent create_setup_intent update_setup_intent`),
		},
		{
			since: endive,
			removedParameters: map[string]string{
				"update_subscription": "billing_cycle_anchor=now billing_cycle_anchor=unchanged",
				"resume_subscription": "billing_cycle_anchor=now billing_cycle_anchor=unchanged",
				"preview_invoice":     "subscription_details.billing_cycle_anchor=now subscription_details.billing_cycle_anchor=unchanged",
			},
			addedParameters: map[string]string{
				"update_subscription": "billing_cycle_anchor.type", "resume_subscription": "billing_cycle_anchor.type",
				"preview_invoice": "subscription_details.billing_cycle_anchor.type",
			},
		},
	}
}

// basilChange moved the links between invoices, payments and subscriptions.
func basilChange() change {
	removed := each("coupon promotion_code", "create_customer update_customer create_subscription update_subscription")
	removed["create_invoice_item"], removed["update_invoice_item"] = "price unit_amount", "price unit_amount"
	removed["create_credit_note"], removed["preview_invoice"] = "refund", "coupon"
	removed["create_price"], removed["create_plan"] = "recurring.aggregate_usage", "aggregate_usage"
	return change{
		since: basil,
		removedFields: map[string]string{
			"invoice": "charge discount paid payment_intent subscription", "invoiceitem": "subscription",
			"payment_intent": "invoice", "charge": "invoice", "subscription": "current_period_start current_period_end discount",
		},
		restore: map[string]func(presenter, node){
			"invoice": presenter.restoreInvoice, "line_item": presenter.restoreLine, "invoiceitem": presenter.restoreInvoiceItem,
			"subscription": presenter.restoreDiscount, "credit_note": presenter.restoreCreditNote, "credit_note_line_item": presenter.restoreTaxless,
			"plan":             func(_ presenter, plan node) { plan.Set("aggregate_usage", nil) },
			"checkout.session": func(_ presenter, session node) { session.Set("shipping_details", nil) },
		},
		removedParameters: removed,
		addedParameters:   each("pricing", "create_invoice_item update_invoice_item"),
	}
}

func each(parameters, operations string) map[string]string {
	byOperation := map[string]string{}
	for name := range strings.FieldsSeq(operations) {
		byOperation[name] = parameters
	}
	return byOperation
}

// versionChanges is set in init, since what restores an object presents others, which reads this table.
var versionChanges []change

func init() { versionChanges = changes() } //nolint:gochecknoinits // See versionChanges.

func (p presenter) inVersion(kind string, object node) {
	for _, c := range versionChanges {
		if p.version >= c.since {
			for name := range strings.FieldsSeq(c.removedFields[kind]) {
				object.Delete(name)
			}
		} else if restore := c.restore[kind]; restore != nil {
			restore(p, object)
		}
	}
}

func (p presenter) wasRemoved(kind, field string) bool {
	return slices.ContainsFunc(versionChanges, func(c change) bool {
		return p.version >= c.since && slices.Contains(strings.Fields(c.removedFields[kind]), field)
	})
}

// checkParameters refuses the parameters that the call's version does not have. A call that names no version, as
// in an action log or over MCP, may use those of any.
func checkParameters(version string, op *kit.Operation, sent node) error {
	if version == "" {
		return nil
	}
	for _, c := range versionChanges {
		absent, code := c.addedParameters, ""
		if version >= c.since {
			absent, code = c.removedParameters, c.code
		}
		for parameter := range strings.FieldsSeq(absent[strings.TrimPrefix(op.Name, "stripe_")]) {
			dotted, value, byValue := strings.Cut(parameter, "=")
			path := strings.Split(dotted, ".")
			param := bracketed(path)
			switch {
			case !child(sent, path[:len(path)-1]...).Has(path[len(path)-1]) || (byValue && sent.Get(path...) != value):
			case byValue:
				return invalid("", param, fmt.Sprintf("Invalid %s: API version %s does not take '%s'.", param, version, value))
			case code != "":
				return invalid(code, param, "The `"+param+"` parameter is no longer supported.")
			default:
				return invalid("parameter_unknown", param, "Received unknown parameter: "+param)
			}
		}
	}
	return nil
}
