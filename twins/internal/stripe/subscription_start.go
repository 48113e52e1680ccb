package stripe

import (
	"cmp"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type subscriptionCreation struct {
	customerRef
	Items []itemChoice `json:"items" doc:"Required."`
	soleItem
	subscriptionTerms
	TrialPeriodDays    days        `json:"trial_period_days"`
	BillingCycleAnchor moment      `json:"billing_cycle_anchor" doc:"When the first full period starts."`
	BillingMode        billingMode `json:"billing_mode"`
	Currency           currency    `json:"currency"`
	_                  struct{}    `unmodelled:"backdate_start_date,billing_cycle_anchor_config,customer_account"`
}

func createSubscription(tx *kit.Tx, args subscriptionCreation) (subscription, error) {
	sub, err := args.subscription(tx)
	if err != nil {
		return sub, err
	}
	extras, err := args.applyTo(tx, &sub)
	if err != nil {
		return sub, err
	}
	return startSubscription(tx, sub, extras, args.collecting, args.ProrationBehavior)
}

// subscription lays out the items and the first period.
func (args subscriptionCreation) subscription(tx *kit.Tx) (subscription, error) {
	sub := newSubscription(subscriptions.newBase(tx), args.Customer)
	sub.Currency, sub.BillingMode = args.Currency, args.BillingMode.orDefault(tx)
	var changes []itemChange
	for _, choice := range args.Items {
		changes = append(changes, itemChange{itemChoice: choice})
	}
	switch {
	case args.given() && len(changes) > 0:
		return sub, exclusive("items", "plan, quantity")
	case args.Plan != "":
		changes = []itemChange{{itemChoice: args.choice()}}
	case len(changes) == 0:
		return sub, required("items")
	}
	if err := cmp.Or(customers.check(tx, args.Customer, "customer"), sub.changeItems(tx, changes)); err != nil {
		return sub, err
	}
	switch {
	case args.Behavior == "pending_if_incomplete":
		return sub, invalid("", "payment_behavior", "pending_if_incomplete can be used only when updating a subscription.")
	case args.TrialEnd != nil && args.TrialPeriodDays > 0:
		return sub, exclusive("trial_end", "trial_period_days")
	}
	err := firstPeriod{args.trialUntil(tx, sub), args.TrialPeriodDays, int64(args.BillingCycleAnchor)}.layOut(tx, &sub)
	return sub, err
}

// firstPeriod is a trial, the time up to an anchor, or else a whole period.
type firstPeriod struct {
	trialEnd  int64
	trialDays days
	anchor    int64
}

func (f firstPeriod) layOut(tx *kit.Tx, sub *subscription) error {
	sub.restartCycle(now(tx))
	switch {
	case f.trialEnd != 0 || f.trialDays > 0:
		sub.startTrial(now(tx), cmp.Or(f.trialEnd, now(tx)+int64(f.trialDays)*day))
		sub.BillingCycleAnchor = cmp.Or(f.anchor, sub.BillingCycleAnchor)
	case f.anchor != 0 && (f.anchor < now(tx) || f.anchor > sub.CurrentPeriodEnd):
		return invalid("", "billing_cycle_anchor", "billing_cycle_anchor must be in the future, and no later than the next natural billing date.")
	case f.anchor > now(tx):
		sub.BillingCycleAnchor = f.anchor
		sub.setPeriod(period{now(tx), f.anchor})
	}
	return checkTrialEnd(tx, f.trialEnd)
}

// startSubscription stores a new subscription, and collects its first invoice if it has one.
func startSubscription(tx *kit.Tx, sub subscription, extras []invoiceItem, how collecting, prorationBehavior string) (subscription, error) {
	freeUntilAnchor := sub.Status == active && sub.BillingCycleAnchor > now(tx) && prorationBehavior == "none"
	if len(extras) == 0 && (freeUntilAnchor || (sub.flexible() && sub.onlyMetered())) {
		redeem(tx, nil, sub.Discounts)
		return saveSubscription(tx, sub), nil
	}
	b := newBill(tx, sub, "subscription_create", extras)
	if !freeUntilAnchor {
		b.addPeriod(tx, sub)
	}
	if !sub.flexible() {
		b.addUsage(tx, sub, sub.CurrentPeriodStart)
	}
	if err := b.refusal(tx, sub, how); err != nil {
		return sub, err
	}
	if !b.wouldPay(tx, sub, how) || (how.unpaidAtFirst && b.worthCharging()) {
		sub.Status = incomplete
	}
	redeem(tx, nil, sub.Discounts)
	askForCard(tx, &sub, b.invoice)
	return b.collect(tx, sub, how), nil
}
