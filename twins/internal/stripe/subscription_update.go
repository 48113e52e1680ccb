package stripe

import (
	"cmp"
	"slices"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type subscriptionUpdate struct {
	subscriptionRef
	Items []itemChange `json:"items"`
	soleItem
	subscriptionTerms
	BillingCycleAnchor  anchorChoice                  `json:"billing_cycle_anchor" doc:"now starts a new period."`
	ProrationDate       moment                        `json:"proration_date"`
	PauseCollection     kit.Optional[pauseCollection] `json:"pause_collection"`
	CancellationDetails cancellationNotes             `json:"cancellation_details"`
}

func (u subscriptionUpdate) changesBilling() bool {
	return len(u.Items) > 0 || u.given() || u.TrialEnd != nil || u.BillingCycleAnchor.word == "now" || len(u.AddInvoiceItems) > 0
}

func (u subscriptionUpdate) allowedOn(sub subscription) error {
	touchesTerms := u.changesBilling() || u.CancelAtPeriodEnd != nil || u.CancelAt.Sent || u.DefaultPaymentMethod.Sent || u.PauseCollection.Sent || u.or(u.Discounts).Sent
	switch at := int64(u.ProrationDate); {
	case sub.ended() && touchesTerms:
		return notNow("", "A canceled subscription can only update its cancellation_details and metadata.")
	case oneOf(sub.Status, incomplete, paused) && u.changesBilling():
		return notNow("", "You cannot update a subscription in `"+sub.Status+"` status in a way that results in a new invoice or invoice items.")
	case u.BillingCycleAnchor.at != 0:
		return invalid("", "billing_cycle_anchor", "When updating an existing subscription, billing_cycle_anchor must be either unset, 'now', or 'unchanged'.")
	case at != 0 && (at < sub.CurrentPeriodStart || at > sub.CurrentPeriodEnd):
		return invalid("", "proration_date", "Cannot specify a proration date outside of the current period.")
	}
	return nil
}

func updateSubscription(tx *kit.Tx, args subscriptionUpdate) (subscription, error) {
	before, err := subscriptions.find(tx, args.Subscription, inPath)
	if err := cmp.Or(err, args.takeSoleItem(before), args.allowedOn(before)); err != nil {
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
	owed := slices.Concat(args.prorations(tx, before, &sub, restarted), args.usageCutShort(tx, before, sub, restarted))
	items := slices.Concat(owed, extras)
	if restarted || (args.ProrationBehavior == "always_invoice" && (len(owed) > 0 || (len(extras) > 0 && !sub.flexible()))) {
		return args.billNow(tx, before, sub, items, restarted)
	}
	for _, item := range items {
		storeItem(tx, item)
	}
	redeem(tx, before.Discounts, sub.Discounts)
	return saveSubscription(tx, sub), nil
}

func (u *subscriptionUpdate) takeSoleItem(sub subscription) error {
	switch {
	case !u.given():
	case len(u.Items) > 0:
		return exclusive("items", "plan, quantity")
	case len(sub.Items.Data) != 1:
		return invalid("", "plan", "Cannot update using plan or quantity when the subscription has several items. Use items.")
	default:
		u.Items = []itemChange{{ID: sub.Items.Data[0].ID, itemChoice: u.choice()}}
	}
	return nil
}

// moveCycle moves the period if the update calls for that, and reports whether the new one is billed whole and at once.
func (u subscriptionUpdate) moveCycle(tx *kit.Tx, before subscription, sub *subscription) (restarted bool, err error) {
	until, inTrial, reset := u.trialUntil(tx, *sub), before.Status == trialing, u.BillingCycleAnchor.word == "now"
	sameInterval := sub.cycle().sameLength(before.cycle())
	switch {
	case until != 0:
		if sub.PaidFor = nil; !inTrial {
			sub.TrialStart = 0
		}
		sub.startTrial(now(tx), until)
		return !inTrial, checkTrialEnd(tx, until)
	case inTrial && (u.TrialEnd != nil || reset):
		sub.Status, sub.TrialEnd = active, thisMoment(tx)
	case inTrial:
		return false, nil
	case sub.flexible() && reset && sameItems(before.billedItems(), sub.Items.Data) && !sub.hasMetered():
		sub.restartCycle(now(tx))
		return false, nil
	case reset:
	case sub.flexible() && !sameInterval:
		sub.setPeriod(sub.cycle().periodAround(sub.BillingCycleAnchor, now(tx)))
		return false, nil
	case sub.flexible() || (sameInterval && (!before.free() || sub.free())):
		return false, nil
	}
	sub.restartCycle(now(tx))
	return true, nil
}

func (s *subscription) free() bool {
	return !slices.ContainsFunc(s.Items.Data, func(item subscriptionItem) bool { return item.Price.unit() > 0 })
}

func (u subscriptionUpdate) prorations(tx *kit.Tx, before subscription, after *subscription, restarted bool) (items []invoiceItem) {
	from, changed := int64(cmp.Or(u.ProrationDate, thisMoment(tx))), !sameItems(before.Items.Data, after.Items.Data)
	switch {
	case u.ProrationBehavior == "none":
		if after.flexible() && changed && !restarted && after.Status != trialing {
			after.PaidFor = before.billedItems()
		}
	case restarted:
		items = prorations(tx, before, nil, from)
	case changed:
		items, after.PaidFor = prorations(tx, before, after.Items.Data, from), nil
	case after.BillingCycleAnchor != before.BillingCycleAnchor:
		// The credit and the debit for the rest of the old period cancel out.
		for _, item := range after.Items.Data {
			items = append(items, after.prorate(tx, item, before.CurrentPeriodEnd, 1)...)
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
