package stripe

import (
	"cmp"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// voidLatestInvoice gives up on the payment that an incomplete subscription or a pending update waits for.
func voidLatestInvoice(tx *kit.Tx, sub subscription) {
	inv := invoices.at(tx, string(sub.LatestInvoice))
	if inv.payable() {
		voidInvoice(tx, inv)
		return
	}
	settle(tx, sub, false)
}

// subscriptionUnpaid follows a failed or overdue invoice.
func subscriptionUnpaid(tx *kit.Tx, inv invoice, lastAttempt bool) {
	sub, found := subscriptions.Get(tx, string(inv.Subscription))
	isLatest := string(sub.LatestInvoice) == inv.ID
	switch {
	case !found || sub.ended() || inv.BillingReason == "manual" || (isLatest && sub.PendingUpdate != nil):
	case lastAttempt:
		endSubscription(tx, sub, "payment_failed")
	case isLatest && sub.Status == active:
		sub.Status = pastDue
		saveSubscription(tx, sub)
	}
}

// subscriptionSettled follows an invoice that is no longer owed. Only the latest one decides the status.
func subscriptionSettled(tx *kit.Tx, inv invoice) {
	if sub := subscriptions.at(tx, string(inv.Subscription)); string(sub.LatestInvoice) == inv.ID {
		settle(tx, sub, inv.Status != void)
	}
}

func settle(tx *kit.Tx, sub subscription, honoured bool) {
	switch update := sub.PendingUpdate; {
	case update != nil && honoured:
		sub.applyPending(*update)
		announce(tx, "customer.subscription.pending_update_applied", saveSubscription(tx, sub), nil)
	case update != nil:
		sub.PendingUpdate = nil
		announce(tx, "customer.subscription.pending_update_expired", saveSubscription(tx, sub), nil)
	case sub.Status == incomplete && !honoured:
		sub.Status, sub.EndedAt = incompleteExpired, thisMoment(tx)
		saveSubscription(tx, sub)
	case sub.Status == paused && honoured:
		sub.Status = active
		announce(tx, "customer.subscription.resumed", saveSubscription(tx, sub), nil)
	case oneOf(sub.Status, incomplete, pastDue, unpaid):
		sub.Status = active
		saveSubscription(tx, sub)
	}
}

func (s *subscription) applyPending(update pendingUpdate) {
	s.PaidFor = nil
	s.Items.Data, s.PendingUpdate, s.TrialEnd, s.Status = update.SubscriptionItems, nil, cmp.Or(update.TrialEnd, s.TrialEnd), active
	if update.BillingCycleAnchor != 0 {
		s.restartCycle(int64(update.BillingCycleAnchor))
		return
	}
	s.setPeriod(period{s.Items.Data[0].CurrentPeriodStart, s.Items.Data[0].CurrentPeriodEnd})
}

// adoptMethod makes a card that has paid the subscription's default, if the subscription asks for that.
func adoptMethod(tx *kit.Tx, subscriptionID string, methodID nullable) {
	if sub := subscriptions.at(tx, subscriptionID); sub.PaymentSettings.SaveDefaultPaymentMethod == "on_subscription" {
		keepForLater(tx, methodID, nullable(sub.Customer))
		sub.DefaultPaymentMethod = methodID
		saveSubscription(tx, sub)
	}
}

func advanceSubscription(tx *kit.Tx, id string) {
	sub := subscriptions.at(tx, id)
	passed := func(t moment) bool { return t != 0 && t <= thisMoment(tx) }
	switch {
	case sub.Status == incomplete || sub.PendingUpdate != nil:
		voidLatestInvoice(tx, sub)
	case passed(sub.CancelAt):
		billLeftovers(tx, endSubscription(tx, sub, "cancellation_requested"))
	case sub.PauseCollection != nil && passed(sub.PauseCollection.ResumesAt):
		sub.PauseCollection = nil
		saveSubscription(tx, sub)
	default:
		renew(tx, sub)
	}
}
