package stripe

import (
	"cmp"
	"fmt"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const (
	invoiceHook = "stripe_invoice"
	overdueHook = "stripe_invoice_overdue"
	// draftTime is how long an automatic invoice waits before its next stage, so that webhooks can amend it.
	draftTime = hour
)

// retryWaits follow the first, second and third failed payment. In Stripe this is an account setting.
var retryWaits = []int64{3 * day, 5 * day, 7 * day}

// storeInvoice keeps an invoice's timers in step with it, and announces the change and then each event given.
func storeInvoice(tx *kit.Tx, inv invoice, eventTypes ...string) invoice {
	if !inv.AutoAdvance || inv.Status != draft {
		inv.FinalizesAt = 0
	}
	if !inv.AutoAdvance || inv.Status != open {
		inv.NextPaymentAttempt = 0
	}
	setTimer(tx, invoiceHook, inv.ID, cmp.Or(inv.FinalizesAt, inv.NextPaymentAttempt))
	if inv.Status == open && inv.DueDate > thisMoment(tx) {
		setTimer(tx, overdueHook, inv.ID, inv.DueDate)
	} else if inv.Status != open {
		tx.Unschedule(overdueHook, inv.ID)
	}
	switch _, exists := invoices.Get(tx, inv.ID); {
	case !exists:
		invoices.save(tx, inv, "invoice.created")
	case madeWhole(tx, inv):
		invoices.Put(tx, inv)
	default:
		invoices.update(tx, inv, "invoice.updated")
	}
	for _, eventType := range eventTypes {
		announceSnapshot(tx, eventType, invoices.Snapshot(tx, inv.ID), nil)
	}
	return inv
}

// storeDraft saves a new invoice, with the items that it takes in.
func storeDraft(tx *kit.Tx, inv invoice, items []invoiceItem) invoice {
	for _, item := range items {
		item.Invoice = nullable(inv.ID)
		storeItem(tx, item)
	}
	inv.FinalizesAt = cmp.Or(inv.FinalizesAt, moment(now(tx)+draftTime))
	return storeInvoice(tx, inv)
}

func (inv *invoice) takeNumber(tx *kit.Tx) {
	c, found := customers.Get(tx, inv.Customer)
	if !found {
		return
	}
	inv.CustomerName, inv.CustomerEmail = c.Name, c.Email
	inv.Number = cmp.Or(inv.Number, nullable(fmt.Sprintf("%s-%04d", c.InvoicePrefix, c.NextInvoiceSequence)))
	c.NextInvoiceSequence++
	c.Currency = cmp.Or(c.Currency, currencyOrNull(inv.Currency))
	customers.Put(tx, c)
}

func (inv *invoice) newPayment(b base) paymentIntent {
	p := newPaymentIntent(b, inv.AmountRemaining, inv.Currency, inv.Customer)
	p.Invoice, p.Description, inv.PaymentIntent = nullable(inv.ID), "Payment for Invoice", nullable(p.ID)
	return p
}

func (inv *invoice) moveBalance(tx *kit.Tx, kind string, amount int64) {
	if amount != 0 {
		adjustBalance(tx, balanceTransaction{Customer: inv.Customer, Type: kind, Amount: amount, Currency: inv.Currency, Invoice: nullable(inv.ID)})
	}
}

var paymentDescriptions = map[string]nullable{
	"subscription_create": "Subscription creation", "subscription_update": "Subscription update", "subscription_cycle": "Subscription update",
}

// finalize fixes a draft's amounts and opens it. With nothing to charge, it is paid at once.
func finalize(tx *kit.Tx, inv invoice) invoice {
	inv.recountUsage(tx)
	inv.total(tx)
	useUpCustomersDiscount(tx, inv)
	inv.takeNumber(tx)
	inv.Status, inv.StatusTransitions.FinalizedAt = open, thisMoment(tx)
	kind, ending := "applied_to_invoice", min(inv.Total+inv.StartingBalance, 0)
	if inv.AmountDue > 0 && !inv.worthCharging() {
		kind, ending = "invoice_too_small", inv.AmountDue
		inv.AmountDue, inv.AmountRemaining = 0, 0
	}
	inv.EndingBalance = &ending
	inv.moveBalance(tx, kind, ending-inv.StartingBalance)
	if inv.AmountDue == 0 {
		return markPaid(tx, storeInvoice(tx, inv, "invoice.finalized"), "invoice.payment_succeeded")
	}
	p := inv.newPayment(paymentIntents.newBase(tx))
	p.Description = cmp.Or(paymentDescriptions[inv.BillingReason], p.Description)
	paymentIntents.save(tx, p, "payment_intent.created")
	if inv.CollectionMethod == chargeAutomatically {
		inv.NextPaymentAttempt = moment(now(tx) + draftTime)
	}
	return storeInvoice(tx, inv, "invoice.finalized")
}

// methodFor is the payment method that an invoice is charged to when none is named.
func methodFor(tx *kit.Tx, inv invoice, sub subscription) nullable {
	return cmp.Or(inv.DefaultPaymentMethod, sub.DefaultPaymentMethod, customers.at(tx, inv.Customer).defaultMethod())
}

func defaultMethodFor(tx *kit.Tx, inv invoice) nullable {
	return methodFor(tx, inv, subscriptions.at(tx, string(inv.Subscription)))
}

// chargeInvoice attempts a payable invoice's payment.
func chargeInvoice(tx *kit.Tx, inv invoice, methodID nullable, offSession bool) paymentIntent {
	p := paymentIntents.at(tx, string(inv.PaymentIntent))
	p.Status, p.PaymentMethod = requiresConfirmation, methodID
	return attemptPayment(tx, p, attempt{offSession: offSession})
}

// countAttempt follows Stripe: the first attempt counts however it is made, and later ones only if automatic.
func (inv *invoice) countAttempt(tx *kit.Tx) (counted bool) {
	counted = inv.AttemptCount == 0 || (inv.NextPaymentAttempt != 0 && inv.NextPaymentAttempt <= thisMoment(tx))
	if inv.Attempted = true; counted {
		inv.AttemptCount++
	}
	return counted
}

func (inv *invoice) planRetry(tx *kit.Tx) {
	inv.NextPaymentAttempt = 0
	retried := inv.CollectionMethod == chargeAutomatically && subscriptions.at(tx, string(inv.Subscription)).Status != incomplete
	if retried && inv.AttemptCount > 0 && int(inv.AttemptCount) <= len(retryWaits) {
		inv.NextPaymentAttempt = moment(now(tx) + retryWaits[inv.AttemptCount-1])
	}
}

func recordFailedAttempt(tx *kit.Tx, p paymentIntent) {
	inv := invoices.at(tx, string(p.Invoice))
	counted := inv.countAttempt(tx)
	if counted {
		inv.planRetry(tx)
	}
	inv = storeInvoice(tx, inv, "invoice.payment_failed")
	if p.Status == requiresAction {
		announce(tx, "invoice.payment_action_required", inv, nil)
	}
	if counted && inv.AutoAdvance {
		setDelinquent(tx, inv.Customer, true)
	}
	subscriptionUnpaid(tx, inv, counted && int(inv.AttemptCount) > len(retryWaits))
}

func recordPayment(tx *kit.Tx, p paymentIntent) {
	inv := invoices.at(tx, string(p.Invoice))
	inv.countAttempt(tx)
	inv.AmountPaid = p.AmountReceived
	markPaid(tx, inv, "invoice.payment_succeeded")
	if payment, found := loadInvoicePayment(tx, inv.ID); found && (eventsVersion(tx) >= basil || madeWhole(tx, inv)) {
		announceAside(tx, "invoice_payment.paid", payment, nil)
	}
	adoptMethod(tx, string(inv.Subscription), p.PaymentMethod)
}

func markPaid(tx *kit.Tx, inv invoice, eventTypes ...string) invoice {
	abandonPayment(tx, inv, "automatic")
	inv.Status, inv.StatusTransitions.PaidAt = paid, thisMoment(tx)
	inv.Attempted, inv.AutoAdvance, inv.AmountRemaining = true, false, 0
	inv = storeInvoice(tx, inv, append([]string{"invoice.paid"}, eventTypes...)...)
	setDelinquent(tx, inv.Customer, false)
	subscriptionSettled(tx, inv)
	return inv
}

func abandonPayment(tx *kit.Tx, inv invoice, reason string) {
	if p := paymentIntents.at(tx, string(inv.PaymentIntent)); unfinished(p.Status) {
		cancelPayment(tx, p, reason)
	}
}

func voidInvoice(tx *kit.Tx, inv invoice) invoice {
	abandonPayment(tx, inv, "void_invoice")
	inv.moveBalance(tx, "unapplied_from_invoice", inv.StartingBalance-valueOr(inv.EndingBalance, 0))
	inv.Status, inv.StatusTransitions.VoidedAt, inv.AutoAdvance = void, thisMoment(tx), false
	inv = storeInvoice(tx, inv, "invoice.voided")
	subscriptionSettled(tx, inv)
	return inv
}

func writeOff(tx *kit.Tx, inv invoice) invoice {
	inv.Status, inv.StatusTransitions.MarkedUncollectibleAt, inv.AutoAdvance = uncollectible, thisMoment(tx), false
	inv = storeInvoice(tx, inv, "invoice.marked_uncollectible")
	subscriptionSettled(tx, inv)
	return inv
}

func stopCollecting(tx *kit.Tx, inv invoice) {
	if inv.AutoAdvance {
		inv.AutoAdvance = false
		storeInvoice(tx, inv)
	}
}

func setDelinquent(tx *kit.Tx, customerID string, delinquent bool) {
	if c, found := customers.Get(tx, customerID); found && c.Delinquent != delinquent {
		c.Delinquent = delinquent
		customers.update(tx, c, "customer.updated")
	}
}

// advanceInvoice takes an automatic invoice to its next stage: finalized and sent or charged, or charged again.
func advanceInvoice(tx *kit.Tx, id string) {
	inv := invoices.at(tx, id)
	if inv.Status == draft {
		inv = finalize(tx, inv)
	}
	switch {
	case inv.Status != open:
	case inv.CollectionMethod == sendInvoice:
		announce(tx, "invoice.sent", inv, nil)
	default:
		chargeInvoice(tx, inv, defaultMethodFor(tx, inv), true)
	}
}

func passDueDate(tx *kit.Tx, id string) {
	inv := invoices.at(tx, id)
	announce(tx, "invoice.overdue", inv, nil)
	setDelinquent(tx, inv.Customer, true)
	subscriptionUnpaid(tx, inv, false)
}
