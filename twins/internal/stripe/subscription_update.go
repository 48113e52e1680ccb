package stripe

import (
	"cmp"
	"slices"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type subscriptionUpdate struct {
	subscriptionRef
	Items []itemChange `json:"items"`
	subscriptionTerms
	BillingCycleAnchor  string                        `json:"billing_cycle_anchor" enum:"now,unchanged" doc:"now starts a new period and charges for it."`
	ProrationDate       moment                        `json:"proration_date"`
	PauseCollection     kit.Optional[pauseCollection] `json:"pause_collection"`
	CancellationDetails cancellationNotes             `json:"cancellation_details"`
}

func (u subscriptionUpdate) changesBilling() bool {
	return len(u.Items) > 0 || u.TrialEnd != nil || u.BillingCycleAnchor == "now" || len(u.AddInvoiceItems) > 0
}

func (u subscriptionUpdate) allowedOn(sub subscription) error {
	touchesTerms := u.changesBilling() || u.CancelAtPeriodEnd != nil || u.CancelAt.Sent || u.DefaultPaymentMethod.Sent || u.PauseCollection.Sent || u.Discounts.Sent
	switch at := int64(u.ProrationDate); {
	case sub.ended() && touchesTerms:
		return notNow("", "A canceled subscription can only update its cancellation_details and metadata.")
	case oneOf(sub.Status, incomplete, paused) && u.changesBilling():
		return notNow("", "You cannot update a subscription in `"+sub.Status+"` status in a way that results in a new invoice or invoice items.")
	case at != 0 && (at < sub.CurrentPeriodStart || at > sub.CurrentPeriodEnd):
		return invalid("", "proration_date", "Cannot specify a proration date outside of the current period.")
	}
	return nil
}

func updateSubscription(tx *kit.Tx, args subscriptionUpdate) (subscription, error) {
	before, err := subscriptions.find(tx, args.Subscription, inPath)
	if err := cmp.Or(err, args.allowedOn(before)); err != nil {
		return before, err
	}
	sub := before
	sub.CancellationDetails.note(args.CancellationDetails)
	args.PauseCollection.ApplyTo(&sub.PauseCollection)
	if err := sub.changeItems(tx, args.Items); err != nil {
		return sub, err
	}
	restarted, err := args.moveCycle(tx, before, &sub)
	extras, termsErr := args.applyTo(tx, &sub)
	if err := cmp.Or(err, termsErr); err != nil {
		return sub, err
	}
	items := slices.Concat(args.prorations(tx, before, sub, restarted), extras)
	if restarted || (args.ProrationBehavior == "always_invoice" && len(items) > 0) {
		return args.billNow(tx, before, sub, items, restarted)
	}
	for _, item := range items {
		storeItem(tx, item)
	}
	redeem(tx, before.Discounts, sub.Discounts)
	return saveSubscription(tx, sub), nil
}

// moveCycle starts a new period if the update calls for one: a trial, a new interval, or a free plan that now costs.
func (u subscriptionUpdate) moveCycle(tx *kit.Tx, before subscription, sub *subscription) (restarted bool, err error) {
	until, err := u.trialUntil(tx)
	inTrial := before.Status == trialing
	switch {
	case err != nil:
		return false, err
	case until != 0:
		if !inTrial {
			sub.TrialStart = 0
		}
		sub.startTrial(now(tx), until)
		return !inTrial, nil
	case inTrial && (u.TrialEnd != nil || u.BillingCycleAnchor == "now"):
		sub.Status, sub.TrialEnd = active, thisMoment(tx)
	case inTrial:
		return false, nil
	case u.BillingCycleAnchor != "now" && sub.cycle() == before.cycle() && (!before.free() || sub.free()):
		return false, nil
	}
	sub.restartCycle(now(tx))
	return true, nil
}

func (s *subscription) free() bool {
	return !slices.ContainsFunc(s.Items.Data, func(item subscriptionItem) bool { return item.Price.UnitAmount > 0 })
}

func (u subscriptionUpdate) prorations(tx *kit.Tx, before, after subscription, restarted bool) []invoiceItem {
	from := int64(cmp.Or(u.ProrationDate, thisMoment(tx)))
	switch {
	case u.ProrationBehavior == "none":
		return nil
	case restarted:
		return prorations(tx, before, nil, from)
	default:
		return prorations(tx, before, after.Items.Data, from)
	}
}

// prorations credit the time left on the items that go, and charge it on those that come.
func prorations(tx *kit.Tx, sub subscription, next []subscriptionItem, from int64) (items []invoiceItem) {
	missingFrom := func(others []subscriptionItem, item subscriptionItem) bool {
		return !slices.ContainsFunc(others, func(o subscriptionItem) bool { return o.Price.ID == item.Price.ID && o.Quantity == item.Quantity })
	}
	for _, item := range sub.Items.Data {
		if missingFrom(next, item) {
			items = append(items, sub.prorate(tx, item, from, -1)...)
		}
	}
	for _, item := range next {
		if missingFrom(sub.Items.Data, item) {
			items = append(items, sub.prorate(tx, item, from, 1)...)
		}
	}
	return items
}

func (u subscriptionUpdate) billNow(tx *kit.Tx, before, sub subscription, items []invoiceItem, restarted bool) (subscription, error) {
	b := newBill(tx, sub, "subscription_update", items)
	if restarted {
		b.addPeriod(tx, sub)
	}
	if err := b.refusal(tx, sub, u.collecting); err != nil {
		return sub, err
	}
	if before.PendingUpdate != nil {
		voidLatestInvoice(tx, before)
		sub.PendingUpdate = nil
	}
	redeem(tx, before.Discounts, sub.Discounts)
	if u.Behavior == "pending_if_incomplete" && !b.wouldPay(tx, sub, u.collecting) {
		sub = heldBack(tx, before, sub, restarted)
	}
	return b.collect(tx, sub, u.collecting), nil
}

// heldBack is the subscription as it was, with the change waiting for its payment.
func heldBack(tx *kit.Tx, before, wanted subscription, restarted bool) subscription {
	before.PendingUpdate = &pendingUpdate{ExpiresAt: moment(min(now(tx)+paymentWindow, before.CurrentPeriodEnd)), SubscriptionItems: wanted.Items.Data}
	if restarted {
		before.PendingUpdate.BillingCycleAnchor, before.PendingUpdate.TrialEnd = moment(wanted.BillingCycleAnchor), wanted.TrialEnd
	}
	before.Metadata = wanted.Metadata
	return before
}
