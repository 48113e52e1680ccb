package stripe

import (
	"cmp"
	"encoding/json"
	"slices"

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

func (cancelAt) JSONSchema() *kit.Schema { return timeOr("max_period_end", "min_period_end") }

type itemChoice struct {
	Price     string         `json:"price" doc:"A recurring price."`
	PriceData *priceData     `json:"price_data"`
	Quantity  *count         `json:"quantity"`
	Metadata  metadataChange `json:"metadata"`
	_         struct{}       `ignored:"clear_usage" unmodelled:"billing_thresholds,discounts,plan,tax_rates"`
}

type itemChange struct {
	ID      string `json:"id" doc:"The subscription item to change. Without it, the price is added beside the others."`
	Deleted bool   `json:"deleted"`
	itemChoice
}

func (c itemChoice) applyTo(tx *kit.Tx, item *subscriptionItem) (err error) {
	if keeps := c.PriceData == nil && item.Price.ID != "" && matches(c.Price, item.Price.ID); !keeps {
		item.Price, err = choosePrice(tx, c.Price, c.PriceData, "items[price]")
		item.Quantity = 1
	}
	if err == nil && item.Price.Recurring == nil {
		err = invalid("", "items[price]", "The price specified is set to `type=one_time` but this field only accepts prices with `type=recurring`.")
	}
	item.Quantity, item.Metadata = int64(valueOr(c.Quantity, count(item.Quantity))), c.Metadata.onto(item.Metadata)
	return err
}

func (s *subscription) changeItems(tx *kit.Tx, changes []itemChange) error {
	items := slices.Clone(s.Items.Data)
	for _, change := range changes {
		at := slices.IndexFunc(items, func(item subscriptionItem) bool { return item.ID == change.ID })
		switch {
		case at < 0 && (change.ID != "" || change.Deleted):
			return noSuch("subscription item", change.ID, "items[id]")
		case change.Deleted:
			items = slices.Delete(items, at, at+1)
			continue
		case at < 0:
			at, items = len(items), append(items, s.newItem(tx, ""))
		}
		if err := change.applyTo(tx, &items[at]); err != nil {
			return err
		}
	}
	if err := checkItems(items, s.Currency); err != nil {
		return err
	}
	s.Items.Data, s.Currency = items, items[0].Price.Currency
	s.setPeriod(s.period())
	return nil
}

// itemOwner finds the subscription that holds an item.
type itemOwner struct {
	ID           string `json:"id"`
	Subscription string `json:"subscription"`
}

var itemOwners = kit.NewHiddenTable("stripe", "subscription_items", func(o *itemOwner) string { return o.ID })

func (s *subscription) newItem(tx *kit.Tx, id string) subscriptionItem {
	item := subscriptionItem{base: base{cmp.Or(id, newID(tx, "si_")), "subscription_item", now(tx)}, Subscription: s.ID}
	itemOwners.Put(tx, itemOwner{item.ID, s.ID})
	return item
}

func checkItems(items []subscriptionItem, c currency) error {
	const mostItems = 20
	if len(items) == 0 || len(items) > mostItems {
		return invalid("", "items", "A subscription must have from 1 to 20 items.")
	}
	first := items[0].Price
	for i, item := range items {
		switch p := item.Price; {
		case p.Currency != cmp.Or(c, first.Currency) || *p.Recurring != *first.Recurring:
			return invalid("", "items", "Currency and interval fields must match across all prices on this subscription.")
		case slices.ContainsFunc(items[:i], func(other subscriptionItem) bool { return other.Price.ID == p.ID }):
			return invalid("", "items", "Cannot add multiple subscription items with the same price: "+p.ID)
		}
	}
	return nil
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
	DefaultPaymentMethod kit.Optional[string]           `json:"default_payment_method" doc:"An attached payment method. By default, the customer's."`
	CollectionMethod     string                         `json:"collection_method" enum:"charge_automatically,send_invoice"`
	DaysUntilDue         *days                          `json:"days_until_due" doc:"Required with send_invoice."`
	TrialEnd             *trialEnd                      `json:"trial_end" doc:"Unix seconds, or now."`
	TrialSettings        *trialSettings                 `json:"trial_settings"`
	CancelAtPeriodEnd    *bool                          `json:"cancel_at_period_end" doc:"End it when the paid period ends. False takes that back."`
	CancelAt             kit.Optional[cancelAt]         `json:"cancel_at"`
	ProrationBehavior    string                         `json:"proration_behavior" enum:"always_invoice,create_prorations,none" doc:"create_prorations, the default, adds the difference to the next invoice; always_invoice charges it now."`
	Discounts            kit.Optional[[]discountChoice] `json:"discounts"`
	AddInvoiceItems      []extraItem                    `json:"add_invoice_items" doc:"One-time charges for the next invoice."`
	PaymentSettings      paymentSettings                `json:"payment_settings"`
	AutomaticTax         automaticTax                   `json:"automatic_tax"`
	Description          kit.Optional[nullable]         `json:"description"`
	Metadata             metadataChange                 `json:"metadata"`
	_                    struct{}                       `ignored:"invoice_settings,trial_from_plan" unmodelled:"application_fee_percent,billing_schedules,billing_thresholds,coupon,default_source,default_tax_rates,on_behalf_of,pending_invoice_item_interval,promotion_code,transfer_data"`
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
		chooseDiscounts(tx, &sub.Discounts, t.Discounts, discount{Customer: sub.Customer, Subscription: nullable(sub.ID)}, sub.Currency))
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
	for _, extra := range t.AddInvoiceItems {
		p, err := oneTimePrice(tx, extra.Price, extra.PriceData, "add_invoice_items[price]")
		if err != nil {
			return nil, err
		}
		if p.Currency != sub.Currency {
			return nil, invalid("", "add_invoice_items[price]", "The price must be in the subscription's currency, "+string(sub.Currency)+".")
		}
		what := priced(p, int64(valueOr(extra.Quantity, 1)), period{now(tx), now(tx)})
		what.Description, what.Metadata = nullable(products.at(tx, p.Product).Name), extra.Metadata.onto(nil)
		items = append(items, newItem(invoiceItems.newBase(tx), sub.Customer, sub.ID, what))
	}
	return items, nil
}

// trialUntil is the end of the trial that the terms start, or zero if they start none.
func (t subscriptionTerms) trialUntil(tx *kit.Tx) (int64, error) {
	until := int64(valueOr(t.TrialEnd, trialEnd{}).at)
	if until != 0 && (until <= now(tx) || until > now(tx)+730*day) {
		return 0, invalid("", "trial_end", "Invalid timestamp: must be an integer Unix timestamp in the next two years.")
	}
	return until, nil
}
