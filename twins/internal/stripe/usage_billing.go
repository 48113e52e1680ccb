package stripe

import (
	"math"
	"slices"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// largestUsage keeps usage times price far from overflow.
const largestUsage = 1e10

func (p price) metered() bool { return p.Recurring != nil && p.Recurring.Meter != "" }

// used is what a customer owes at a metered price for a stretch of time.
func used(tx *kit.Tx, p price, customerID string, over period) billable {
	total := min(max(meters.at(tx, p.Recurring.Meter).usage(tx, customerID, over, 0)[over.Start], 0), largestUsage)
	what := priced(p, int64(math.Round(total)), over)
	what.Amount, what.Description = int64(math.Round(total*p.unit())), describeLine(tx, p, what.Quantity)
	return what
}

// unbilled is the part of the current period, up to a time, whose usage an item has yet to bill.
func (item subscriptionItem) unbilled(until int64) period {
	return period{max(item.CurrentPeriodStart, int64(item.UsageSince)), until}
}

// addUsage bills a subscription's metered items in arrears. Usage in a trial is free.
func (inv *invoice) addUsage(tx *kit.Tx, sub subscription, until int64) {
	for _, item := range sub.Items.Data {
		if item.Price.metered() && int64(sub.TrialEnd) < until {
			inv.addItemLine(tx, sub, item, used(tx, item.Price, sub.Customer, item.unbilled(until)))
		}
	}
	inv.total(tx)
}

// recountUsage takes in the usage that was reported late, while the invoice was a draft.
func (inv *invoice) recountUsage(tx *kit.Tx) {
	inv.Lines.Data = slices.Clone(inv.Lines.Data)
	for i, line := range inv.Lines.Data {
		p := prices.at(tx, valueOr(line.Pricing, pricing{}).Details.Price)
		if p.metered() && line.Parent.SubscriptionItem != nil && line.Period.End <= inv.Created {
			what := used(tx, p, inv.Customer, line.Period)
			what.Metadata = line.Metadata
			inv.Lines.Data[i].billable = what
		}
	}
}

// usageCutShort bills the usage of the metered items whose period an update ends. In classic mode, what was used at
// a price that is taken off in mid-period is never billed.
func (u subscriptionUpdate) usageCutShort(tx *kit.Tx, before, after subscription, restarted bool) (items []invoiceItem) {
	for _, item := range before.Items.Data {
		stays := slices.ContainsFunc(after.Items.Data, func(other subscriptionItem) bool { return other.Price.ID == item.Price.ID })
		cleared := slices.ContainsFunc(u.Items, func(c itemChange) bool { return c.ID == item.ID && c.ClearUsage })
		if !item.Price.metered() || cleared || before.Status == trialing || (!restarted && (stays || !before.flexible())) {
			continue
		}
		if what := used(tx, item.Price, before.Customer, item.unbilled(now(tx))); what.Amount > 0 {
			items = append(items, newItem(invoiceItems.newBase(tx), before.Customer, before.ID, what))
		}
	}
	return items
}

func (s *subscription) onlyMetered() bool {
	return !slices.ContainsFunc(s.Items.Data, func(item subscriptionItem) bool { return !item.Price.metered() })
}

func (s *subscription) hasMetered() bool {
	return slices.ContainsFunc(s.Items.Data, func(item subscriptionItem) bool { return item.Price.metered() })
}
