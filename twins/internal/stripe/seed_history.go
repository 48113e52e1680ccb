package stripe

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// history seeds invoices, payment intents and charges. Each implies the others, unless the seed has them.
type history struct {
	tx    *kit.Tx
	state *initialState
	// intentOf and invoiceOf link the seeded invoices and payment intents, whichever of the two names the other.
	intentOf, invoiceOf map[string]string
	// charged holds the payment intents that have a seeded charge.
	charged map[string]bool
}

func newHistory(tx *kit.Tx, s *initialState) (history, error) {
	h := history{tx, s, map[string]string{}, map[string]string{}, map[string]bool{}}
	for i, inv := range s.Invoices {
		if inv.PaymentIntent == "" {
			continue
		}
		if !slices.ContainsFunc(s.PaymentIntents, func(p intentSeed) bool { return p.ID == inv.PaymentIntent }) {
			return h, kit.BadSeed(fmt.Sprintf("%q is not among the seeded payment_intents", inv.PaymentIntent), "invoices", i, "payment_intent")
		}
		s.Invoices[i].ID = cmp.Or(inv.ID, newID(tx, invoices.prefix))
		h.intentOf[s.Invoices[i].ID], h.invoiceOf[inv.PaymentIntent] = inv.PaymentIntent, s.Invoices[i].ID
	}
	for i, p := range s.PaymentIntents {
		if p.Invoice != "" {
			s.PaymentIntents[i].ID = cmp.Or(p.ID, newID(tx, paymentIntents.prefix))
			h.intentOf[p.Invoice], h.invoiceOf[s.PaymentIntents[i].ID] = s.PaymentIntents[i].ID, p.Invoice
		}
	}
	for _, c := range s.Charges {
		h.charged[c.PaymentIntent] = true
	}
	return h, nil
}

func (h history) sow() error {
	tx, s := h.tx, h.state
	billing := slices.Concat(h.impliedInvoices(),
		plan(tx, "invoices", s.Invoices, invoices, recently, func(s invoiceSeed, _ *kit.Tx, b base) error { return h.sowInvoice(s, b) }))
	intents := plan(tx, "payment_intents", s.PaymentIntents, paymentIntents, recently,
		func(s intentSeed, _ *kit.Tx, b base) error { return h.sowIntent(s, b) })
	attempts := plan(tx, "charges", s.Charges, charges, recently, chargeSeed.sow)
	// An object must be stored after the one that it refers to, whatever their times.
	storedAt := map[string]int64{}
	for i, inv := range s.Invoices {
		storedAt[inv.ID] = billing[len(billing)-len(s.Invoices)+i].created
	}
	delete(storedAt, "")
	for i, p := range s.PaymentIntents {
		intents[i].created = max(intents[i].created, storedAt[h.invoiceOf[p.ID]])
		storedAt[p.ID] = intents[i].created
	}
	delete(storedAt, "")
	for i, c := range s.Charges {
		attempts[i].created = max(attempts[i].created, storedAt[c.PaymentIntent])
	}
	return sowInOrder(slices.Concat(billing, intents, attempts))
}

// impliedInvoices gives each subscription that has no seeded invoice the one for its current period.
func (h history) impliedInvoices() (sowings []sowing) {
	billed := map[string]bool{}
	for _, inv := range h.state.Invoices {
		billed[inv.Subscription] = true
	}
	for sub := range subscriptions.Scan(h.tx, kit.Range{}) {
		if billed[sub.ID] || sub.ended() || sub.Status == paused {
			continue
		}
		implied := invoiceSeed{Subscription: sub.ID, Status: paid}
		if oneOf(sub.Status, incomplete, pastDue, unpaid) {
			implied.Status, implied.AttemptCount = open, new(count(1))
		}
		created := min(sub.CurrentPeriodStart, now(h.tx))
		sowings = append(sowings, sowing{created, func() error { return h.sowInvoice(implied, invoices.impliedBase(h.tx, created)) }})
	}
	return sowings
}

type invoiceSeed struct {
	seeded
	Customer           string          `json:"customer" doc:"By default, the subscription's."`
	Subscription       string          `json:"subscription"`
	PaymentIntent      string          `json:"payment_intent" doc:"A seeded payment intent, in place of the implied one."`
	Status             string          `json:"status" enum:"draft,open,paid,void,uncollectible" doc:"open by default."`
	AmountDue          *unsignedAmount `json:"amount_due" doc:"By default, what the subscription costs."`
	Total              *unsignedAmount `json:"total"`
	AmountPaid         *unsignedAmount `json:"amount_paid"`
	Currency           currency        `json:"currency"`
	AttemptCount       *count          `json:"attempt_count" doc:"Unless it is paid, more than 0 means that its payment failed."`
	CollectionMethod   string          `json:"collection_method" enum:"charge_automatically,send_invoice"`
	AutoAdvance        *bool           `json:"auto_advance" doc:"Whether the clock retries it. By default, only a subscription's is retried."`
	DueDate            kit.When        `json:"due_date"`
	NextPaymentAttempt kit.When        `json:"next_payment_attempt"`
	BillingReason      string          `json:"billing_reason" enum:"manual,subscription_create,subscription_cycle,subscription_update"`
	Number             nullable        `json:"number"`
	Description        nullable        `json:"description"`
	Metadata           metadataChange  `json:"metadata"`
}

func (s invoiceSeed) draft(tx *kit.Tx, b base) (invoice, error) {
	sub := subscriptions.at(tx, s.Subscription)
	c := customers.at(tx, cmp.Or(s.Customer, sub.Customer))
	if err := cmp.Or(subscriptions.refer(tx, s.Subscription, "subscription"), customers.refer(tx, s.Customer, "customer")); err != nil {
		return invoice{}, err
	}
	if c.ID == "" || !matches(sub.Customer, c.ID) {
		return invoice{}, kit.BadSeed("an invoice needs a customer, who must be its subscription's if it has one")
	}
	inv := newInvoice(b, c, cmp.Or(s.Currency, sub.Currency, defaultCurrency))
	inv.Subscription, inv.Parent = nullable(sub.ID), parentOf(sub.ID, sub.Metadata)
	inv.Number, inv.Description, inv.Metadata, inv.DueDate = s.Number, s.Description, s.Metadata.onto(nil), optionalMoment(tx, s.DueDate)
	inv.CollectionMethod = cmp.Or(s.CollectionMethod, sub.CollectionMethod, chargeAutomatically)
	inv.NextPaymentAttempt, inv.FinalizesAt = optionalMoment(tx, s.NextPaymentAttempt), moment(now(tx)+draftTime)
	inv.AutoAdvance = valueOr(s.AutoAdvance, s.NextPaymentAttempt.Given || oneOf(sub.Status, active, pastDue))
	amount := cmp.Or(s.AmountDue, s.Total, s.AmountPaid)
	if sub.ID != "" {
		inv.BillingReason = "subscription_cycle"
		if b.Created <= sub.Created || sub.Status == incomplete {
			inv.BillingReason = "subscription_create"
		}
		if amount == nil {
			inv.Discounts = discountsWhere(tx, orCustomers(tx, sub.Discounts, c.ID), func(d discount) bool { return d.Coupon.Duration != "once" })
		}
		inv.addPeriod(tx, sub)
	} else if amount == nil && s.Status != draft {
		return inv, kit.BadSeed("is required", "amount_due")
	}
	inv.BillingReason = cmp.Or(s.BillingReason, inv.BillingReason)
	if amount != nil && int64(*amount) != inv.Total {
		item := newItem(invoiceItems.impliedBase(tx, b.Created), c.ID, sub.ID, lumpSum(int64(*amount), inv.Currency, b.Created))
		item.Invoice, item.Description, inv.Lines.Data = nullable(inv.ID), s.Description, nil
		invoiceItems.Put(tx, item)
		inv.addItem(tx, item)
	}
	inv.total(tx)
	return inv, nil
}

func (h history) sowInvoice(s invoiceSeed, b base) error {
	tx := h.tx
	inv, err := s.draft(tx, b)
	if err != nil {
		return err
	}
	if inv.Status = cmp.Or(s.Status, open); inv.Status != draft {
		s.finalize(tx, &inv)
		if inv.PaymentIntent = nullable(h.intentOf[inv.ID]); inv.PaymentIntent == "" && inv.AmountDue > 0 {
			sowInvoicePayment(tx, &inv)
		}
	}
	storeInvoice(tx, inv)
	if sub, found := subscriptions.Get(tx, s.Subscription); found {
		sub.LatestInvoice = nullable(inv.ID)
		subscriptions.Put(tx, sub)
	}
	return nil
}

// finalize leaves the customer's balance alone: the seed gives that as it is now.
func (s invoiceSeed) finalize(tx *kit.Tx, inv *invoice) {
	at := moment(inv.Created)
	inv.takeNumber(tx)
	inv.StartingBalance, inv.EndingBalance, inv.AmountDue, inv.AmountRemaining = 0, new(int64(0)), inv.Total, inv.Total
	inv.StatusTransitions.FinalizedAt, inv.AttemptCount = at, int64(valueOr(s.AttemptCount, 0))
	inv.AutoAdvance = inv.AutoAdvance && inv.Status == open
	switch inv.Status {
	case paid:
		inv.AmountPaid, inv.AmountRemaining, inv.StatusTransitions.PaidAt = inv.AmountDue, 0, at
		inv.AttemptCount = max(inv.AttemptCount, min(inv.AmountDue, 1))
	case void:
		inv.StatusTransitions.VoidedAt = at
	case uncollectible:
		inv.StatusTransitions.MarkedUncollectibleAt = at
	}
	if inv.Attempted = inv.AttemptCount > 0 || inv.Status == paid; inv.NextPaymentAttempt == 0 {
		inv.planRetry(tx)
	}
}

func sowInvoicePayment(tx *kit.Tx, inv *invoice) {
	p := inv.newPayment(paymentIntents.impliedBase(tx, inv.Created))
	p.Amount = inv.AmountDue
	if inv.Attempted {
		p.PaymentMethod = defaultMethodFor(tx, *inv)
	}
	switch c := paymentMethods.at(tx, string(p.PaymentMethod)).Card.behaviour(); {
	case inv.Status == paid:
		p.Status = succeeded
		p.record(tx, approvedCharge(charges.impliedBase(tx, p.Created), p), nil)
	case inv.Attempted && c.challenges(true) && inv.Status != void:
		p.Status, p.NextAction = requiresAction, newChallenge(tx, "")
	case inv.Attempted:
		why := cmp.Or(c.decline, genericDecline)
		p.record(tx, failedCharge(charges.impliedBase(tx, p.Created), p, *why), why)
	}
	if inv.Status == void {
		p.Status, p.CanceledAt, p.CancellationReason = canceled, moment(inv.Created), "void_invoice"
	}
	paymentIntents.Put(tx, p)
}

type itemSeed struct {
	seeded
	customerRef
	Amount       signedAmount   `json:"amount" arg:"required"`
	Currency     currency       `json:"currency"`
	Invoice      string         `json:"invoice" doc:"A seeded draft."`
	Subscription string         `json:"subscription"`
	Description  nullable       `json:"description"`
	Metadata     metadataChange `json:"metadata"`
}

func (s itemSeed) sow(tx *kit.Tx, b base) error {
	item := newItem(b, s.Customer, s.Subscription, lumpSum(int64(s.Amount), cmp.Or(s.Currency, defaultCurrency), b.Created))
	item.Invoice, item.Description, item.Metadata = nullable(s.Invoice), s.Description, s.Metadata.onto(nil)
	return cmp.Or(customers.refer(tx, s.Customer, "customer"), invoices.refer(tx, s.Invoice, "invoice"),
		subscriptions.refer(tx, s.Subscription, "subscription"), checkOnDraft(tx, item), placeItem(tx, &item, itemDetails{}))
}
