package stripe

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// timeOrWord is a time, or a word that stands for one, such as "now".
type timeOrWord struct {
	at   moment
	word string
}

func (t *timeOrWord) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &t.at) == nil {
		return nil
	}
	return json.Unmarshal(data, &t.word)
}

func timeOr(words ...string) *kit.Schema {
	return &kit.Schema{AnyOf: []*kit.Schema{moment(0).JSONSchema(), {Type: "string", Enum: kit.Enum(words...)}}}
}

type trialEnd struct{ timeOrWord }

func (trialEnd) JSONSchema() *kit.Schema { return timeOr("now") }

type cancelAt struct{ timeOrWord }

func (cancelAt) JSONSchema() *kit.Schema {
	return timeOr("max_billed_until", "max_period_end", "min_period_end")
}

// anchorChoice is a word or a time. From the Endive release on, it is sent as an object.
type anchorChoice struct{ timeOrWord }

type anchorObject struct {
	Type      string `json:"type" arg:"required" enum:"now,timestamp,unchanged"`
	Timestamp moment `json:"timestamp"`
}

func (a *anchorChoice) UnmarshalJSON(data []byte) error {
	var object anchorObject
	if json.Unmarshal(data, &object) != nil {
		return a.timeOrWord.UnmarshalJSON(data)
	}
	a.at, a.word = object.Timestamp, object.Type
	return nil
}

func (anchorChoice) JSONSchema() *kit.Schema {
	schema := timeOr("now", "unchanged")
	schema.AnyOf = append(schema.AnyOf, kit.SchemaFor[anchorObject]())
	return schema
}

type invoiceLooks struct {
	_ struct{} `ignored:"account_tax_ids,custom_fields,description,footer" unmodelled:"issuer"`
}

func (s *subscription) purchase() purchase {
	on := purchase{customer: s.Customer, currency: s.Currency}
	for _, item := range s.Items.Data {
		on.amount += item.Price.cost(item.Quantity)
	}
	return on
}

type extraItem struct {
	Price     string         `json:"price" doc:"A one-time price."`
	PriceData *priceData     `json:"price_data"`
	Quantity  *count         `json:"quantity"`
	Metadata  metadataChange `json:"metadata"`
	_         struct{}       `ignored:"period" unmodelled:"discountable,discounts,tax_rates"`
}

// subscriptionTerms are what creating and updating both take.
type subscriptionTerms struct {
	writing
	collecting
	soleDiscount
	DefaultPaymentMethod kit.Optional[string]   `json:"default_payment_method" doc:"An attached payment method. By default, the customer's."`
	CollectionMethod     string                 `json:"collection_method" enum:"charge_automatically,send_invoice"`
	DaysUntilDue         *days                  `json:"days_until_due" doc:"Required with send_invoice."`
	TrialEnd             *trialEnd              `json:"trial_end" doc:"Unix seconds, or now."`
	TrialSettings        *trialSettings         `json:"trial_settings"`
	CancelAtPeriodEnd    *bool                  `json:"cancel_at_period_end" doc:"End it when the paid period ends. False takes that back."`
	CancelAt             kit.Optional[cancelAt] `json:"cancel_at"`
	ProrationBehavior    string                 `json:"proration_behavior" enum:"always_invoice,create_prorations,none" doc:"create_prorations, the default, adds the difference to the next invoice; always_invoice charges it now."`
	Discounts            discountChoices        `json:"discounts"`
	AddInvoiceItems      []extraItem            `json:"add_invoice_items" doc:"One-time charges for the next invoice."`
	PaymentSettings      paymentSettings        `json:"payment_settings"`
	AutomaticTax         automaticTax           `json:"automatic_tax"`
	Description          kit.Optional[nullable] `json:"description"`
	Metadata             metadataChange         `json:"metadata"`
	TrialFromPlan        bool                   `json:"trial_from_plan" doc:"Give the trial that the price has."`
	InvoiceSettings      invoiceLooks           `json:"invoice_settings"`
	_                    struct{}               `unmodelled:"application_fee_percent,billing_schedules,billing_thresholds,default_source,default_tax_rates,on_behalf_of,pending_invoice_item_interval,transfer_data"`
}

// applyTo sets all but the items and the billing cycle, and returns the one-time items to bill.
func (t subscriptionTerms) applyTo(tx *kit.Tx, sub *subscription) ([]invoiceItem, error) {
	t.AutomaticTax.flag(tx)
	apply(&sub.Description, t.Description)
	sub.Metadata, sub.TrialSettings = t.Metadata.onto(sub.Metadata), valueOr(t.TrialSettings, sub.TrialSettings)
	sub.PaymentSettings.SaveDefaultPaymentMethod = cmp.Or(t.PaymentSettings.SaveDefaultPaymentMethod, sub.PaymentSettings.SaveDefaultPaymentMethod)
	extras, err := t.extras(tx, *sub)
	return extras, cmp.Or(err, t.setCollection(sub), t.planCancellation(tx, sub),
		setDefaultMethod(tx, &sub.DefaultPaymentMethod, t.DefaultPaymentMethod, sub.Customer, "default_payment_method"),
		chooseDiscounts(tx, &sub.Discounts, t.or(t.Discounts), discount{Subscription: nullable(sub.ID)}, sub.purchase()))
}

func (t subscriptionTerms) setCollection(sub *subscription) error {
	if sub.CollectionMethod = cmp.Or(t.CollectionMethod, sub.CollectionMethod); sub.CollectionMethod == chargeAutomatically {
		sub.DaysUntilDue = nil
	}
	if sub.DaysUntilDue = cmp.Or(t.DaysUntilDue, sub.DaysUntilDue); (sub.DaysUntilDue != nil) != (sub.CollectionMethod == sendInvoice) {
		return invalid("", "days_until_due", "You must specify days_until_due if, and only if, collection_method is 'send_invoice'.")
	}
	return nil
}

func (t subscriptionTerms) planCancellation(tx *kit.Tx, sub *subscription) error {
	when := valueOr(t.CancelAt.Value, cancelAt{})
	switch {
	case t.CancelAtPeriodEnd == nil && !t.CancelAt.Sent:
		return nil
	case when.at != 0 && when.at <= thisMoment(tx):
		return invalid("", "cancel_at", "Invalid timestamp: must be an integer Unix timestamp in the future.")
	}
	sub.CancelAtPeriodEnd, sub.CancelAt, sub.CanceledAt, sub.CancellationDetails.Reason = valueOr(t.CancelAtPeriodEnd, false), when.at, 0, ""
	if sub.CancelAtPeriodEnd || when.word != "" {
		sub.CancelAt = moment(sub.CurrentPeriodEnd)
	}
	if sub.CancelAt != 0 {
		sub.CanceledAt, sub.CancellationDetails.Reason = thisMoment(tx), "cancellation_requested"
	}
	return nil
}

func (t subscriptionTerms) extras(tx *kit.Tx, sub subscription) (items []invoiceItem, err error) {
	for i, extra := range t.AddInvoiceItems {
		param := fmt.Sprintf("add_invoice_items[%d][price]", i)
		p, err := oneTimePrice(tx, extra.Price, extra.PriceData, param)
		if err != nil {
			return nil, err
		}
		if p.Currency != sub.Currency {
			return nil, invalid("", param, "The price must be in the subscription's currency, "+string(sub.Currency)+".")
		}
		what := priced(p, int64(valueOr(extra.Quantity, 1)), period{now(tx), now(tx)})
		what.Description, what.Metadata = nullable(products.at(tx, p.Product).Name), extra.Metadata.onto(nil)
		items = append(items, newItem(invoiceItems.newBase(tx), sub.Customer, sub.ID, what))
	}
	return items, nil
}

func checkTrialEnd(tx *kit.Tx, until int64) error {
	if until != 0 && (until <= now(tx) || until > now(tx)+730*day) {
		return invalid("", "trial_end", "Invalid timestamp: must be an integer Unix timestamp in the next two years.")
	}
	return nil
}

// trialUntil is the end of the trial that the terms start, or zero if they start none.
func (t subscriptionTerms) trialUntil(tx *kit.Tx, sub subscription) int64 {
	if length := sub.cycle().TrialPeriodDays; t.TrialFromPlan && length > 0 && t.TrialEnd == nil {
		return now(tx) + int64(length)*day
	}
	return int64(valueOr(t.TrialEnd, trialEnd{}).at)
}
