package stripe

import (
	"cmp"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// paymentSeed is what a seeded payment intent and a seeded charge both say.
type paymentSeed struct {
	Amount        unsignedAmount `json:"amount"`
	Currency      currency       `json:"currency" doc:"usd by default."`
	Customer      string         `json:"customer"`
	PaymentMethod string         `json:"payment_method" doc:"A seeded or test payment method. By default, the customer's card."`
	Description   nullable       `json:"description"`
	ReceiptEmail  nullable       `json:"receipt_email"`
	Metadata      metadataChange `json:"metadata"`
}

// applyTo overrides what the payment took from its invoice or intent.
func (s paymentSeed) applyTo(tx *kit.Tx, p *paymentIntent) error {
	p.Amount, p.Currency, p.Customer = cmp.Or(int64(s.Amount), p.Amount), cmp.Or(s.Currency, p.Currency, defaultCurrency), cmp.Or(nullable(s.Customer), p.Customer)
	p.Description, p.ReceiptEmail, p.Metadata = cmp.Or(s.Description, p.Description), cmp.Or(s.ReceiptEmail, p.ReceiptEmail), s.Metadata.onto(p.Metadata)
	p.PaymentMethod = cmp.Or(p.PaymentMethod, customers.at(tx, string(p.Customer)).defaultMethod())
	if p.Amount == 0 {
		return kit.BadSeed("is required", "amount")
	}
	if s.PaymentMethod != "" {
		method, err := resolveMethod(tx, s.PaymentMethod, string(p.Customer), "payment_method")
		if p.PaymentMethod = nullable(method.ID); err != nil {
			return kit.NotSeeded(tx, paymentMethods.Table, s.PaymentMethod, "payment_method")
		}
	}
	return customers.refer(tx, s.Customer, "customer")
}

type failureSeed struct {
	Code        string   `json:"code"`
	DeclineCode string   `json:"decline_code"`
	Message     string   `json:"message"`
	_           struct{} `ignored:"type"`
}

// failure fills in the rest from the test card that fails in that way, or else from the payment's own card.
func (s failureSeed) failure(tx *kit.Tx, p paymentIntent) *failure {
	like := paymentMethods.at(tx, string(p.PaymentMethod)).Card.behaviour()
	if s.Code != "" || s.DeclineCode != "" {
		like, _ = findCard(func(c testCard) bool {
			return c.decline != nil && matches(s.Code, c.decline.Code) && matches(s.DeclineCode, c.decline.DeclineCode)
		})
	}
	usual := cmp.Or(like.decline, declined(genericDecline.Code, cmp.Or(s.Code, genericDecline.DeclineCode), cardWasDeclined))
	return declined(cmp.Or(s.Code, usual.Code), cmp.Or(s.DeclineCode, usual.DeclineCode), cmp.Or(s.Message, usual.Message))
}

type intentSeed struct {
	seeded
	paymentSeed
	Status           string       `json:"status" enum:"requires_payment_method,requires_confirmation,requires_action,requires_capture,succeeded,canceled" doc:"succeeded by default, unless there is a last_payment_error."`
	Invoice          string       `json:"invoice"`
	LastPaymentError *failureSeed `json:"last_payment_error" doc:"Makes it a failed payment."`
	_                struct{}     `ignored:"amount_received,capture_method,latest_charge"`
}

// record stores a seeded charge, and brings the payment intent into line with it unless its status says otherwise.
func (p *paymentIntent) record(tx *kit.Tx, c charge, why *failure) {
	charges.Put(tx, c)
	bookCharge(tx, c, c.Created)
	switch {
	case why == nil:
		p.LatestCharge, p.AmountReceived, p.AmountCapturable = nullable(c.ID), c.AmountCaptured, c.Amount-c.AmountCaptured
	case p.Status == requiresPaymentMethod:
		p.decline(c, *why)
	default:
		p.LatestCharge = cmp.Or(p.LatestCharge, nullable(c.ID))
	}
}

func (h history) sowIntent(s intentSeed, b base) error {
	tx, inv := h.tx, invoices.at(h.tx, h.invoiceOf[b.ID])
	p := newPaymentIntent(b, inv.AmountDue, inv.Currency, inv.Customer)
	if err := cmp.Or(invoices.refer(tx, s.Invoice, "invoice"), s.applyTo(tx, &p)); err != nil {
		return err
	}
	if p.Invoice = nullable(inv.ID); s.LastPaymentError == nil && (inv.ID == "" || inv.Status == paid) {
		p.Status = succeeded
	}
	switch p.Status = cmp.Or(s.Status, p.Status); p.Status {
	case requiresAction:
		p.NextAction, p.PaymentMethod = newChallenge(tx, ""), challengingMethod(tx, p.PaymentMethod, p.Created)
	case requiresCapture:
		p.CaptureMethod = "manual"
		setTimer(tx, authorizationHook, p.ID, moment(max(p.Created, now(tx)-day)+authorizationLifetime))
	case canceled:
		p.CanceledAt = moment(p.Created)
	}
	failed := s.LastPaymentError != nil || (p.Status == requiresPaymentMethod && inv.Attempted)
	switch {
	case h.charged[p.ID]:
	case oneOf(p.Status, succeeded, requiresCapture):
		p.record(tx, approvedCharge(charges.impliedBase(tx, p.Created), p), nil)
	case failed:
		why := valueOr(s.LastPaymentError, failureSeed{}).failure(tx, p)
		p.record(tx, failedCharge(charges.impliedBase(tx, p.Created), p, *why), why)
	case p.Status == requiresPaymentMethod:
		p.PaymentMethod = ""
	}
	paymentIntents.Put(tx, p)
	return nil
}

// challengingMethod keeps a seeded challenge from turning into a payment when it is restarted.
func challengingMethod(tx *kit.Tx, methodID nullable, created int64) nullable {
	if paymentMethods.at(tx, string(methodID)).Card.behaviour().authenticates {
		return methodID
	}
	c, _ := cardNamed("pm_card_authenticationRequired")
	method := newPaymentMethod(tx, paymentMethods.impliedBase(tx, created), c)
	paymentMethods.Put(tx, method)
	return nullable(method.ID)
}

type chargeSeed struct {
	seeded
	paymentSeed
	PaymentIntent  string   `json:"payment_intent" doc:"Left out, one is made for it."`
	Status         string   `json:"status" enum:"succeeded,failed"`
	FailureCode    string   `json:"failure_code"`
	FailureMessage string   `json:"failure_message"`
	_              struct{} `ignored:"paid,captured,amount_captured"`
}

func (s chargeSeed) sow(tx *kit.Tx, b base) error {
	failed := s.Status == "failed" || s.FailureCode != "" || s.FailureMessage != ""
	p, linked := paymentIntents.Get(tx, s.PaymentIntent)
	if !linked {
		if p = newPaymentIntent(paymentIntents.impliedBase(tx, b.Created), 0, "", ""); !failed {
			p.Status = succeeded
		}
	}
	terms := p
	if err := cmp.Or(paymentIntents.refer(tx, s.PaymentIntent, "payment_intent"), s.applyTo(tx, &terms)); err != nil {
		return err
	}
	if !linked {
		p = terms
	}
	switch {
	case failed:
		why := failureSeed{Code: s.FailureCode, Message: s.FailureMessage}.failure(tx, terms)
		p.record(tx, failedCharge(b, terms, *why), why)
	case oneOf(p.Status, succeeded, requiresCapture):
		p.record(tx, approvedCharge(b, terms), nil)
	default:
		return kit.BadSeed("a charge that succeeded cannot belong to a payment intent in "+p.Status, "payment_intent")
	}
	paymentIntents.Put(tx, p)
	return nil
}

type refundSeed struct {
	seeded
	refundTerms
	Status string   `json:"status" enum:"pending,succeeded,failed,canceled"`
	_      struct{} `ignored:"currency"`
}

func (r paymentRef) refer(tx *kit.Tx) error {
	return cmp.Or(charges.refer(tx, r.Charge, "charge"), paymentIntents.refer(tx, r.PaymentIntent, "payment_intent"))
}

func (s refundSeed) sow(tx *kit.Tx, b base) error {
	r, err := s.refund(tx)
	if err := cmp.Or(s.refer(tx), err); err != nil {
		return err
	}
	r.base, r.Status = b, cmp.Or(s.Status, succeeded)
	refunds.Put(tx, r)
	if r.Status == "pending" {
		setTimer(tx, refundHook, r.ID, moment(now(tx)+refundDelay))
	}
	if oneOf(r.Status, "pending", succeeded) {
		bookRefund(tx, r)
		charges.Put(tx, withRefunded(tx, r.Charge, r.Amount))
	}
	return nil
}
