package stripe

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// The billing modes. A flexible subscription restarts its period only when told to, and credits only what was billed.
const (
	classic  = "classic"
	flexible = "flexible"
)

type billingMode struct {
	Type     string `json:"type" arg:"required" enum:"classic,flexible" doc:"classic by default, unless the call names API version 2025-09-30 or later."`
	Flexible *struct {
		ProrationDiscounts string `json:"proration_discounts" enum:"included,itemized"`
	} `json:"flexible,omitempty"`
}

func (m billingMode) orDefault(tx *kit.Tx) billingMode {
	if namedVersion(tx) >= clover {
		m.Type = cmp.Or(m.Type, flexible)
	}
	m.Type = cmp.Or(m.Type, classic)
	return m
}

func (s *subscription) flexible() bool { return s.BillingMode.Type == flexible }

// worth is what an item costs from a time to the end of its period.
func (s *subscription) worth(item subscriptionItem, from int64) int64 {
	whole := item.Price.Recurring.periodAround(s.BillingCycleAnchor, item.CurrentPeriodEnd-1)
	return share(item.Price.cost(item.Quantity), max(item.CurrentPeriodEnd-from, 0), whole.End-whole.Start)
}

// prorate charges for an item's time left in the period, or with a sign of -1 credits it.
func (s *subscription) prorate(tx *kit.Tx, item subscriptionItem, from, sign int64) []invoiceItem {
	amount := s.worth(item, from)
	for _, id := range orCustomers(tx, s.Discounts, s.Customer) {
		if offer := discounts.at(tx, id).Coupon; offer.PercentOff != nil {
			amount -= offer.off(amount)
		}
		if shown := s.BillingMode.Flexible; shown != nil && shown.ProrationDiscounts == "itemized" {
			tx.Unmodelled("itemized discounts on a proration")
		}
	}
	if amount == 0 || s.Status == trialing {
		return nil
	}
	proration, label := newItem(invoiceItems.newBase(tx), s.Customer, s.ID, priced(item.Price, item.Quantity, period{from, item.CurrentPeriodEnd})), "Remaining"
	if sign < 0 {
		label, proration.Credited = "Unused", lastBilled(tx, s.ID, item)
	}
	name := products.at(tx, item.Price.Product).Name
	if item.Quantity > 1 {
		name = fmt.Sprintf("%d × %s", item.Quantity, name)
	}
	proration.Amount, proration.Discountable, proration.Proration, proration.Parent.Details.Item = sign*amount, false, true, item.ID
	proration.Description = nullable(fmt.Sprintf("%s time on %s after %s", label, name, time.Unix(from, 0).UTC().Format("02 Jan 2006")))
	return []invoiceItem{proration}
}

// lastBilled finds the item's line on the subscription's newest invoice.
func lastBilled(tx *kit.Tx, subscriptionID string, item subscriptionItem) *creditedLines {
	inv, _ := invoicesBySubscription.Last(tx, subscriptionID)
	for _, line := range inv.Lines.Data {
		if cmp.Or(line.Parent.SubscriptionItem, line.Parent.InvoiceItem).SubscriptionItem == item.ID && line.Amount > 0 {
			return &creditedLines{inv.ID, []string{line.ID}}
		}
	}
	return nil
}

func missingFrom(others []subscriptionItem, item subscriptionItem) bool {
	return !slices.ContainsFunc(others, func(o subscriptionItem) bool { return o.Price.ID == item.Price.ID && o.Quantity == item.Quantity })
}

func sameItems(a, b []subscriptionItem) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(item subscriptionItem) bool { return missingFrom(b, item) })
}

// billedItems are the items that the current period's credits are worked out from.
func (s *subscription) billedItems() []subscriptionItem {
	if s.PaidFor != nil {
		return s.PaidFor
	}
	return s.Items.Data
}

// prorations credit the time left on the items that go, and charge it on those that come.
func prorations(tx *kit.Tx, sub subscription, next []subscriptionItem, from int64) (items []invoiceItem) {
	for _, item := range sub.billedItems() {
		if missingFrom(next, item) {
			items = append(items, sub.prorate(tx, item, from, -1)...)
		}
	}
	for _, item := range next {
		if missingFrom(sub.billedItems(), item) {
			items = append(items, sub.prorate(tx, item, from, 1)...)
		}
	}
	return items
}
