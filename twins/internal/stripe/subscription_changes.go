package stripe

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type itemChoice struct {
	Price     string         `json:"price" doc:"A recurring price."`
	Plan      string         `json:"plan" doc:"The older name for price."`
	PriceData *priceData     `json:"price_data"`
	Quantity  *count         `json:"quantity"`
	Metadata  metadataChange `json:"metadata"`
	_         struct{}       `unmodelled:"billing_thresholds,current_trial,discounts,tax_rates"`
}

type itemChange struct {
	ID         string `json:"id" doc:"The subscription item to change. Without it, the price is added beside the others."`
	Deleted    bool   `json:"deleted"`
	ClearUsage bool   `json:"clear_usage" doc:"Do not bill the usage of a metered item that is deleted."`
	itemChoice
}

// soleItem is how the one item of a subscription was given before there could be several. Stripe still takes it.
type soleItem struct {
	Plan     string `json:"plan" doc:"An older way to give one item."`
	Quantity *count `json:"quantity" doc:"Goes with plan."`
}

func (s soleItem) given() bool        { return s.Plan != "" || s.Quantity != nil }
func (s soleItem) choice() itemChoice { return itemChoice{Plan: s.Plan, Quantity: s.Quantity} }

func (c itemChoice) applyTo(tx *kit.Tx, item *subscriptionItem, param string) (err error) {
	id := cmp.Or(c.Price, c.Plan)
	if keeps := c.PriceData == nil && item.Price.ID != "" && matches(id, item.Price.ID); !keeps {
		item.Price, err = choosePrice(tx, id, c.PriceData, param+"[price]")
		if item.Quantity, item.UsageSince = 1, 0; item.Price.metered() {
			item.Quantity, item.UsageSince = 0, thisMoment(tx)
		}
	}
	switch {
	case err != nil:
	case item.Price.Recurring == nil:
		err = invalid("", param+"[price]", "The price specified is set to `type=one_time` but this field only accepts prices with `type=recurring`.")
	case item.Price.metered() && c.Quantity != nil:
		err = invalid("", param+"[quantity]", "You cannot set the quantity for metered plans.")
	}
	item.Quantity, item.Metadata = int64(valueOr(c.Quantity, count(item.Quantity))), c.Metadata.onto(item.Metadata)
	return err
}

func (s *subscription) changeItems(tx *kit.Tx, changes []itemChange) error {
	items := slices.Clone(s.Items.Data)
	for i, change := range changes {
		param := fmt.Sprintf("items[%d]", i)
		at := slices.IndexFunc(items, func(item subscriptionItem) bool { return item.ID == change.ID })
		switch {
		case at < 0 && (change.ID != "" || change.Deleted):
			return noSuch("subscription item", change.ID, param+"[id]")
		case change.Deleted:
			items = slices.Delete(items, at, at+1)
			continue
		case at < 0:
			at, items = len(items), append(items, s.newItem(tx, ""))
		}
		if err := change.applyTo(tx, &items[at], param); err != nil {
			return err
		}
	}
	if err := checkItems(tx, items, s.Currency, s.BillingMode); err != nil {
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

func checkItems(tx *kit.Tx, items []subscriptionItem, c currency, mode billingMode) error {
	const mostItems = 20
	if len(items) == 0 || len(items) > mostItems {
		return invalid("", "items", "A subscription must have from 1 to 20 items.")
	}
	first := items[0].Price
	for i, item := range items {
		switch p := item.Price; {
		case p.Currency != cmp.Or(c, first.Currency) || !p.Recurring.sameLength(*first.Recurring):
			if mode.Type == flexible && p.Currency == cmp.Or(c, first.Currency) {
				tx.Unmodelled("items with different intervals on one subscription")
			}
			return invalid("", "items", "Currency and interval fields must match across all prices on this subscription.")
		case slices.ContainsFunc(items[:i], func(other subscriptionItem) bool { return other.Price.ID == p.ID }):
			return invalid("", "items", "Cannot add multiple subscription items with the same price: "+p.ID)
		}
	}
	return nil
}
