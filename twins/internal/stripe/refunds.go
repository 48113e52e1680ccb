package stripe

import (
	"fmt"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const (
	refundHook = "stripe_refund"
	// refundDelay is how long the test cards with slow refunds take to decide.
	refundDelay = hour
)

type refund struct {
	base
	Status        string   `json:"status" enum:"pending,requires_action,succeeded,failed,canceled"`
	Amount        int64    `json:"amount"`
	Currency      currency `json:"currency"`
	Charge        string   `json:"charge"`
	PaymentIntent nullable `json:"payment_intent"`
	Customer      nullable `json:"customer"`
	Reason        nullable `json:"reason" enum:"duplicate,expired_uncaptured_charge,fraudulent,requested_by_customer"`
	FailureReason string   `json:"failure_reason,omitempty"`
	Metadata      metadata `json:"metadata"`
}

var (
	refunds         = newCollection[refund]("refunds", "refund", "re_")
	refundsByCharge = refunds.Index(func(r *refund) string { return r.Charge })
	refundsByIntent = refunds.Index(func(r *refund) string { return string(r.PaymentIntent) })
)

// paymentRef names a payment by either of its ids.
type paymentRef struct {
	PaymentIntent string `json:"payment_intent" doc:"Give this or charge."`
	Charge        string `json:"charge"`
}

func (r paymentRef) charge(tx *kit.Tx) (charge, error) {
	switch {
	case r.Charge != "":
		c, err := charges.find(tx, r.Charge, "charge")
		if err == nil && !matches(r.PaymentIntent, c.PaymentIntent) {
			err = exclusive("charge", "payment_intent")
		}
		return c, err
	case r.PaymentIntent == "":
		return charge{}, invalid("parameter_missing", "", "One of the following params should be provided for this request: payment_intent or charge.")
	}
	p, err := paymentIntents.find(tx, r.PaymentIntent, "payment_intent")
	c := charges.at(tx, string(p.LatestCharge))
	if err == nil && !c.Paid {
		err = notNow("", "This PaymentIntent ("+p.ID+") does not have a successful charge.")
	}
	return c, err
}

type refundTerms struct {
	paymentRef
	Amount   *int64         `json:"amount" doc:"In the minor unit. By default, all that is not yet refunded."`
	Reason   nullable       `json:"reason" enum:"duplicate,fraudulent,requested_by_customer"`
	Metadata metadataChange `json:"metadata"`
}

// refund checks the terms against the charge. It writes nothing.
func (t refundTerms) refund(tx *kit.Tx) (refund, error) {
	c, err := t.charge(tx)
	left := c.AmountCaptured - c.AmountRefunded
	r := refund{
		Status: succeeded, Amount: valueOr(t.Amount, left), Currency: c.Currency, Charge: c.ID, PaymentIntent: c.PaymentIntent,
		Customer: c.Customer, Reason: t.Reason, Metadata: t.Metadata.onto(nil),
	}
	switch {
	case err != nil:
	case !c.Paid:
		err = notNow("charge_not_refundable", "Charge "+c.ID+" failed, so it cannot be refunded.")
	case !c.Captured:
		err = notNow("charge_not_refundable", "Charge "+c.ID+" is uncaptured. Cancel its PaymentIntent instead of refunding it.")
	case chargedBack(tx, c):
		err = notNow("charge_disputed", "Charge "+c.ID+" has been charged back; cannot issue a refund.")
	case left == 0:
		err = notNow("charge_already_refunded", "Charge "+c.ID+" has already been refunded.")
	case r.Amount < 1:
		err = invalid("parameter_invalid_integer", "amount", "This value must be greater than or equal to 1.")
	case r.Amount > c.AmountCaptured:
		err = invalid("", "amount", fmt.Sprintf("Refund amount (%s) is greater than charge amount (%s)", c.Currency.format(r.Amount), c.Currency.format(c.AmountCaptured)))
	case r.Amount > left:
		err = invalid("", "amount", fmt.Sprintf("Refund amount (%s) is greater than unrefunded amount on charge (%s)",
			c.Currency.format(r.Amount), c.Currency.format(left)))
	}
	return r, err
}

func issueRefund(tx *kit.Tx, terms refundTerms) (refund, error) {
	r, err := terms.refund(tx)
	if err != nil {
		return r, err
	}
	r.base = refunds.newBase(tx)
	if ending := refundsEnd(tx, r); ending != "" {
		if ending == succeeded {
			r.Status = "pending"
		}
		setTimer(tx, refundHook, r.ID, moment(now(tx)+refundDelay))
	}
	bookRefund(tx, r)
	refunds.save(tx, r, "refund.created")
	charges.update(tx, withRefunded(tx, r.Charge, r.Amount), "charge.refunded")
	return r, nil
}

func refundsEnd(tx *kit.Tx, r refund) string {
	return paymentMethods.at(tx, string(charges.at(tx, r.Charge).PaymentMethod)).Card.behaviour().refundsEnd
}

func withRefunded(tx *kit.Tx, chargeID string, amount int64) charge {
	c := charges.at(tx, chargeID)
	c.AmountRefunded += amount
	c.Refunded = c.AmountRefunded == c.AmountCaptured
	return c
}

func settleRefund(tx *kit.Tx, id string) {
	r := refunds.at(tx, id)
	if r.Status = succeeded; refundsEnd(tx, r) == "failed" {
		r.Status, r.FailureReason = "failed", "expired_or_canceled_card"
		charges.Put(tx, withRefunded(tx, r.Charge, -r.Amount))
		book(tx, now(tx), fundsEntry{Type: "refund_failure", Source: nullable(r.ID), Amount: r.Amount, Currency: r.Currency})
		announce(tx, "refund.failed", r, nil)
	}
	refunds.update(tx, r, "refund.updated")
}

type refundCreation struct {
	writing
	refundTerms
	_ struct{} `ignored:"currency,instructions_email" unmodelled:"customer,origin,refund_application_fee,reverse_transfer"`
}

type refundLookup struct {
	Refund string `json:"refund" arg:"required"`
	reading
}

type refundUpdate struct {
	Refund string `json:"refund" arg:"required"`
	writing
	Metadata metadataChange `json:"metadata"`
}

type paymentFilter struct {
	listing
	PaymentIntent string `json:"payment_intent"`
	Charge        string `json:"charge"`
}

var refundOperations = []*kit.Operation{
	kit.Define(movingMoney(spec("stripe_create_refund", kit.Create,
		"Refund all or part of a payment. Each call makes another refund, until nothing is left.",
		"POST /v1/refunds", "POST /v1/charges/{charge}/refunds")),
		func(tx *kit.Tx, args refundCreation) (refund, error) { return issueRefund(tx, args.refundTerms) }),
	kit.Define(spec("stripe_get_refund", kit.Read, "Get a refund.", "GET /v1/refunds/{refund}"),
		func(tx *kit.Tx, args refundLookup) (refund, error) { return refunds.find(tx, args.Refund, inPath) }),
	kit.Define(spec("stripe_update_refund", kit.Update, "Change a refund's metadata.", "POST /v1/refunds/{refund}"), updateRefund),
	kit.Define(spec("stripe_list_refunds", kit.List, "List refunds, newest first.", "GET /v1/refunds", "GET /v1/charges/{charge}/refunds"), listRefunds),
}

func updateRefund(tx *kit.Tx, args refundUpdate) (refund, error) {
	r, err := refunds.find(tx, args.Refund, inPath)
	if err != nil {
		return r, err
	}
	r.Metadata = args.Metadata.onto(r.Metadata)
	return refunds.update(tx, r, "refund.updated"), nil
}

func listRefunds(tx *kit.Tx, args paymentFilter) (list[refund], error) {
	return refunds.page(tx, "/v1/refunds", args.listing, func(r *refund) bool { return matches(args.PaymentIntent, r.PaymentIntent) },
		by[refund]{refundsByCharge, args.Charge}, by[refund]{refundsByIntent, args.PaymentIntent})
}
