package stripe

import (
	"net/http"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// The states of an intent.
const (
	requiresPaymentMethod = "requires_payment_method"
	requiresConfirmation  = "requires_confirmation"
	requiresAction        = "requires_action"
	requiresCapture       = "requires_capture"
	succeeded             = "succeeded"
	canceled              = "canceled"
)

const (
	authorizationHook     = "stripe_authorization"
	authorizationLifetime = 7 * day
)

type paymentIntent struct {
	base
	Status                  string            `json:"status" enum:"requires_payment_method,requires_confirmation,requires_action,requires_capture,processing,succeeded,canceled"`
	Amount                  int64             `json:"amount"`
	AmountCapturable        int64             `json:"amount_capturable"`
	AmountReceived          int64             `json:"amount_received"`
	Currency                currency          `json:"currency"`
	Customer                nullable          `json:"customer"`
	Invoice                 nullable          `json:"invoice" doc:"In replies, only for API versions before Basil."`
	PaymentMethod           nullable          `json:"payment_method"`
	LatestCharge            nullable          `json:"latest_charge"`
	LastPaymentError        *failure          `json:"last_payment_error"`
	NextAction              *nextAction       `json:"next_action"`
	CaptureMethod           string            `json:"capture_method" enum:"automatic,automatic_async,manual"`
	ConfirmationMethod      string            `json:"confirmation_method" enum:"automatic,manual"`
	AutomaticPaymentMethods *automaticMethods `json:"automatic_payment_methods"`
	SetupFutureUsage        nullable          `json:"setup_future_usage" enum:"off_session,on_session"`
	CanceledAt              moment            `json:"canceled_at"`
	CancellationReason      nullable          `json:"cancellation_reason" enum:"abandoned,automatic,duplicate,expired,failed_invoice,fraudulent,requested_by_customer,void_invoice"`
	Description             nullable          `json:"description"`
	ReceiptEmail            nullable          `json:"receipt_email"`
	Metadata                metadata          `json:"metadata"`
}

type automaticMethods struct {
	Enabled        bool   `json:"enabled" arg:"required"`
	AllowRedirects string `json:"allow_redirects,omitempty" enum:"always,never"`
}

type nextAction struct {
	Type          string        `json:"type" enum:"redirect_to_url,use_stripe_sdk"`
	RedirectToURL *redirect     `json:"redirect_to_url,omitempty"`
	UseStripeSDK  *sdkChallenge `json:"use_stripe_sdk,omitempty"`
}

type redirect struct {
	URL       string `json:"url"`
	ReturnURL string `json:"return_url"`
}

type sdkChallenge struct {
	Type     string `json:"type"`
	StripeJS string `json:"stripe_js"`
}

// newChallenge starts 3D Secure. Each challenge has its own address, so a restart shows as a change.
func newChallenge(tx *kit.Tx, returnURL string) *nextAction {
	page := "https://hooks.stripe.test/3d_secure/" + newID(tx, "threeds_")
	if returnURL != "" {
		return &nextAction{Type: "redirect_to_url", RedirectToURL: &redirect{page, returnURL}}
	}
	return &nextAction{Type: "use_stripe_sdk", UseStripeSDK: &sdkChallenge{"three_d_secure_redirect", page}}
}

var (
	paymentIntents           = newCollection[paymentIntent]("payment_intents", "payment_intent", "pi_")
	paymentIntentsByCustomer = paymentIntents.Index(func(p *paymentIntent) string { return string(p.Customer) })
)

func newPaymentIntent(b base, amount int64, c currency, customerID string) paymentIntent {
	return paymentIntent{
		base: b, Status: requiresPaymentMethod, Amount: amount, Currency: c, Customer: nullable(customerID),
		CaptureMethod: "automatic", ConfirmationMethod: "automatic", Metadata: metadata{},
	}
}

// captureLater takes the money at once, but makes the balance transaction a moment after the reply.
const captureLater = "automatic_async"

func defaultCapture(version string) string {
	if version >= asyncCapture {
		return captureLater
	}
	return "automatic"
}

func unfinished(status string) bool {
	return oneOf(status, requiresPaymentMethod, requiresConfirmation, requiresAction)
}

// attempt says how a payment is tried.
type attempt struct {
	offSession bool
	// noChallenge makes a card that needs 3D Secure fail, since nobody is there to answer.
	noChallenge bool
	returnURL   string
}

// attemptPayment tries the intent's payment method, and stores the outcome with all that follows from it.
func attemptPayment(tx *kit.Tx, p paymentIntent, how attempt) paymentIntent {
	method, found := paymentMethods.Get(tx, string(p.PaymentMethod))
	switch c := method.Card.behaviour(); {
	case !found:
		return failPayment(tx, p, *noCard)
	case c.decline != nil:
		return failPayment(tx, p, *c.decline)
	case !c.challenges(how.offSession):
		return authorize(tx, p)
	case how.noChallenge:
		return failPayment(tx, p, *authenticationRequired)
	}
	restarted := p.Status == requiresAction
	p.Status, p.NextAction, p.LastPaymentError = requiresAction, newChallenge(tx, how.returnURL), nil
	paymentIntents.save(tx, p, "payment_intent.requires_action")
	if p.Invoice != "" && !restarted {
		recordFailedAttempt(tx, p)
	}
	return p
}

func failPayment(tx *kit.Tx, p paymentIntent, why failure) paymentIntent {
	p.decline(charges.save(tx, failedCharge(charges.newBase(tx), p, why), "charge.failed"), why)
	paymentIntents.save(tx, p, "payment_intent.payment_failed")
	if p.Invoice != "" {
		recordFailedAttempt(tx, p)
	}
	return p
}

func (p *paymentIntent) decline(failed charge, why failure) {
	why.Charge = failed.ID
	p.Status, p.LatestCharge, p.LastPaymentError = requiresPaymentMethod, nullable(failed.ID), &why
	p.PaymentMethod, p.NextAction = "", nil
}

func authorize(tx *kit.Tx, p paymentIntent) paymentIntent {
	c := approvedCharge(charges.newBase(tx), p)
	if p.CaptureMethod == captureLater {
		defer func() {
			bookCharge(tx, c, now(tx))
			announceAside(tx, "charge.updated", charges.at(tx, c.ID), kit.Marshal(fields{"balance_transaction": nil}))
		}()
	} else {
		bookCharge(tx, c, now(tx))
	}
	charges.save(tx, c, "charge.succeeded")
	p.LatestCharge, p.LastPaymentError, p.NextAction = nullable(c.ID), nil, nil
	if p.SetupFutureUsage != "" {
		keepForLater(tx, p.PaymentMethod, p.Customer)
	}
	if c.Captured {
		return receive(tx, p, p.Amount)
	}
	p.Status, p.AmountCapturable = requiresCapture, p.Amount
	setTimer(tx, authorizationHook, p.ID, moment(now(tx)+authorizationLifetime))
	return paymentIntents.save(tx, p, "payment_intent.amount_capturable_updated")
}

func capture(tx *kit.Tx, p paymentIntent, amount *int64, param string) (paymentIntent, error) {
	taken := valueOr(amount, p.AmountCapturable)
	if taken < 1 || taken > p.AmountCapturable {
		return p, invalid("amount_too_large", param, "The amount to capture must be positive, and at most the capturable amount ("+
			p.Currency.format(p.AmountCapturable)+").")
	}
	c := charges.at(tx, string(p.LatestCharge))
	c.Captured, c.AmountCaptured = true, taken
	bookCharge(tx, c, now(tx))
	charges.update(tx, c, "charge.captured")
	tx.Unschedule(authorizationHook, p.ID)
	return receive(tx, p, taken), nil
}

func receive(tx *kit.Tx, p paymentIntent, amount int64) paymentIntent {
	p.Status, p.AmountReceived, p.AmountCapturable = succeeded, amount, 0
	paymentIntents.save(tx, p, "payment_intent.succeeded")
	if p.Invoice != "" {
		recordPayment(tx, p)
	}
	disputeIfCardDoes(tx, p)
	return p
}

func cancelPayment(tx *kit.Tx, p paymentIntent, reason string) paymentIntent {
	tx.Unschedule(authorizationHook, p.ID)
	p.Status, p.CanceledAt, p.CancellationReason = canceled, thisMoment(tx), nullable(reason)
	p.AmountCapturable, p.NextAction = 0, nil
	return paymentIntents.save(tx, p, "payment_intent.canceled")
}

func expireAuthorization(tx *kit.Tx, id string) {
	p := cancelPayment(tx, paymentIntents.at(tx, id), "automatic")
	announce(tx, "charge.expired", charges.at(tx, string(p.LatestCharge)), nil)
}

// cardError is the 402 for an intent whose attempt has just failed, or nil if it has not.
func cardError(tx *kit.Tx, p paymentIntent) error {
	if p.LastPaymentError == nil {
		return nil
	}
	refusal := apiError{failure: *p.LastPaymentError, PaymentIntent: &p}
	if method, found := paymentMethods.Get(tx, string(charges.at(tx, refusal.Charge).PaymentMethod)); found {
		refusal.PaymentMethod = &method
	}
	return refusal.withStatus(http.StatusPaymentRequired)
}
