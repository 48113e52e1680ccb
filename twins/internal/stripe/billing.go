package stripe

import (
	"fmt"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// bill is a subscription's next invoice before it is stored, so that a payment that would fail can refuse it whole.
type bill struct {
	invoice
	items []invoiceItem
}

// newBill takes in the pending items as well as the new ones given.
func newBill(tx *kit.Tx, sub subscription, reason string, items []invoiceItem) bill {
	b := bill{invoice: newInvoice(invoices.newBase(tx), customers.at(tx, sub.Customer), sub.Currency)}
	b.Subscription, b.Parent, b.BillingReason = nullable(sub.ID), parentOf(sub.ID, sub.Metadata), reason
	b.CollectionMethod, b.AutoAdvance, b.Discounts = sub.CollectionMethod, true, orCustomers(tx, sub.Discounts, sub.Customer)
	if sub.DaysUntilDue != nil {
		b.DueDate = moment(now(tx) + draftTime + int64(*sub.DaysUntilDue)*day)
	}
	pending := pendingItems(tx, b.invoice, func(item invoiceItem) bool { return matches(string(item.Subscription), sub.ID) })
	b.items = slices.Concat(pending, items)
	for _, item := range b.items {
		b.addItem(tx, item)
	}
	b.total(tx)
	return b
}

// addPeriod bills the subscription's current period in advance: nothing in a trial, and its share for a short first one.
func (inv *invoice) addPeriod(tx *kit.Tx, sub subscription) {
	for _, item := range sub.Items.Data {
		if item.Price.metered() {
			continue
		}
		line, name := priced(item.Price, item.Quantity, sub.period()), products.at(tx, item.Price.Product).Name
		switch {
		case sub.Status != trialing:
			line.Amount, line.Description = sub.worth(item, sub.CurrentPeriodStart), describeLine(tx, item.Price, item.Quantity)
		case sub.flexible():
			line.Amount, line.Pricing.UnitAmountDecimal = 0, "0"
			line.Description = nullable("Free trial for " + describeUnits(tx, item.Price, item.Quantity))
		default:
			line.Amount, line.Description = 0, nullable("Trial period for "+name)
		}
		inv.addItemLine(tx, sub, item, line)
	}
	inv.total(tx)
}

func (inv *invoice) addItemLine(tx *kit.Tx, sub subscription, item subscriptionItem, line billable) {
	line.Metadata = sub.Metadata
	inv.addLine(tx, line, lineParent{
		Type: "subscription_item_details", SubscriptionItem: &lineSource{SubscriptionItem: item.ID, Subscription: nullable(sub.ID)},
	})
}

func describeUnits(tx *kit.Tx, p price, quantity int64) string {
	owner := products.at(tx, p.Product)
	return strings.TrimSpace(fmt.Sprint(quantity, " ", owner.UnitLabel)) + " × " + owner.Name
}

func describeLine(tx *kit.Tx, p price, quantity int64) nullable {
	each := p.Currency.format(p.UnitAmount)
	if p.Fraction != 0 {
		each = p.Currency.format(p.cost(1000)) + " per 1000"
	}
	return nullable(fmt.Sprintf("%s (at %s / %s)", describeUnits(tx, p, quantity), each, p.Recurring.Interval))
}

// wouldPay reports whether collecting the bill at once would settle it.
func (b bill) wouldPay(tx *kit.Tx, sub subscription, how collecting) bool {
	if !b.worthCharging() || b.CollectionMethod == sendInvoice {
		return true
	}
	method, found := paymentMethods.Get(tx, string(methodFor(tx, b.invoice, sub)))
	c := method.Card.behaviour()
	return found && how.Behavior != "default_incomplete" && c.decline == nil && !c.challenges(how.OffSession)
}

type collecting struct {
	Behavior   string `json:"payment_behavior" enum:"allow_incomplete,default_incomplete,error_if_incomplete,pending_if_incomplete" doc:"If a payment due now fails. allow_incomplete, the default, succeeds and leaves the status incomplete or past_due; error_if_incomplete refuses with 402; pending_if_incomplete holds an update back; default_incomplete makes no attempt."`
	OffSession bool   `json:"off_session"`
	// unpaidAtFirst starts a subscription as incomplete, even if its payment will succeed.
	unpaidAtFirst bool
}

// refusal is why the request that made the bill cannot go ahead, or nil. A declined card still leaves its failed payment.
func (b bill) refusal(tx *kit.Tx, sub subscription, how collecting) error {
	methodID := methodFor(tx, b.invoice, sub)
	switch {
	case b.wouldPay(tx, sub, how) || how.Behavior == "default_incomplete":
		return nil
	case methodID == "":
		return noDefaultMethod()
	case how.Behavior != "error_if_incomplete":
		return nil
	}
	p := newPaymentIntent(paymentIntents.newBase(tx), b.AmountDue, b.Currency, b.Customer)
	p.PaymentMethod, p.Description = methodID, "Subscription payment"
	p = attemptPayment(tx, p, attempt{offSession: how.OffSession, noChallenge: true})
	if p.LastPaymentError.Code == authenticationRequired.Code {
		return needsCustomer("subscription_payment_intent_requires_action")
	}
	return cardError(tx, p)
}

// store saves the subscription and its bill as a draft. A discount for one invoice is used up by the first that costs anything.
func (b bill) store(tx *kit.Tx, sub subscription) invoice {
	sub.LatestInvoice = nullable(b.ID)
	sub.Discounts = discountsWhere(tx, sub.Discounts, func(d discount) bool { return d.Coupon.Duration != "once" || b.Subtotal <= 0 })
	saveSubscription(tx, sub)
	return storeDraft(tx, b.invoice, b.items)
}

// collect stores the bill and charges it at once. One that is to be sent stays a draft for now.
func (b bill) collect(tx *kit.Tx, sub subscription, how collecting) subscription {
	b.AutoAdvance = !oneOf(sub.Status, incomplete, paused)
	inv := b.store(tx, sub)
	if inv.CollectionMethod == chargeAutomatically || !inv.worthCharging() {
		inv = finalize(tx, inv)
	}
	switch methodID := methodFor(tx, inv, sub); {
	case inv.Status != open:
	case how.Behavior == "default_incomplete":
		p := paymentIntents.at(tx, string(inv.PaymentIntent))
		p.PaymentMethod, p.Status, p.SetupFutureUsage = methodID, statusBeforeConfirming(methodID), "off_session"
		paymentIntents.Put(tx, p)
		subscriptionUnpaid(tx, inv, false)
	default:
		chargeInvoice(tx, inv, methodID, how.OffSession)
	}
	return subscriptions.at(tx, sub.ID)
}

// finalBill is for what is still pending, and the usage not yet billed, when a subscription ends.
func finalBill(tx *kit.Tx, sub subscription, end int64) bill {
	b := newBill(tx, sub, "subscription_cycle", nil)
	b.addUsage(tx, sub, end)
	return b
}

func billLeftovers(tx *kit.Tx, sub subscription) {
	if b := finalBill(tx, sub, now(tx)); len(b.Lines.Data) > 0 {
		b.store(tx, sub)
	}
}

// renewal is the bill at the end of the current period, with the subscription as it will then be.
func renewal(tx *kit.Tx, before subscription) (bill, subscription) {
	sub, ended := before, before.period()
	if sub.PaidFor = nil; sub.Status == trialing {
		sub.Status = active
	}
	sub.setPeriod(period{ended.End, sub.cycle().periodAround(sub.BillingCycleAnchor, ended.End).End})
	sub.Discounts = discountsWhere(tx, sub.Discounts, func(d discount) bool { return d.End == 0 || int64(d.End) > ended.End })
	b := newBill(tx, sub, "subscription_cycle", nil)
	b.addUsage(tx, before, ended.End)
	b.addPeriod(tx, sub)
	b.PeriodStart, b.PeriodEnd, b.AutoAdvance = ended.Start, ended.End, sub.Status != unpaid && sub.PauseCollection == nil
	return b, sub
}

// renew starts the next period. Its invoice stays a draft for an hour before it is charged.
func renew(tx *kit.Tx, sub subscription) {
	if sub.Status == trialing && !survivesTrial(tx, sub) {
		return
	}
	b, sub := renewal(tx, sub)
	inv := b.store(tx, sub)
	if sub.PauseCollection == nil || sub.PauseCollection.Behavior == "keep_as_draft" {
		return
	}
	if inv = finalize(tx, inv); inv.Status == open && sub.PauseCollection.Behavior == void {
		voidInvoice(tx, inv)
	} else if inv.Status == open {
		writeOff(tx, inv)
	}
}

// survivesTrial cancels or pauses a subscription whose trial ends with no card, if its settings say so.
func survivesTrial(tx *kit.Tx, sub subscription) bool {
	switch behavior := sub.TrialSettings.EndBehavior.MissingPaymentMethod; {
	case behavior == "create_invoice" || methodFor(tx, invoice{Customer: sub.Customer}, sub) != "":
		return true
	case behavior == "pause":
		sub.Status = paused
		announce(tx, "customer.subscription.paused", saveSubscription(tx, sub), nil)
	default:
		endSubscription(tx, sub, "")
	}
	return false
}
