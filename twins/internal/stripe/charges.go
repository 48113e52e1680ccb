package stripe

import (
	"cmp"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type charge struct {
	base
	Status         string   `json:"status" enum:"succeeded,pending,failed"`
	Amount         int64    `json:"amount"`
	AmountCaptured int64    `json:"amount_captured"`
	AmountRefunded int64    `json:"amount_refunded"`
	Currency       currency `json:"currency"`
	Customer       nullable `json:"customer"`
	PaymentIntent  nullable `json:"payment_intent"`
	Invoice        nullable `json:"invoice" doc:"In replies, only for API versions before Basil."`
	PaymentMethod  nullable `json:"payment_method"`
	Paid           bool     `json:"paid"`
	Captured       bool     `json:"captured"`
	Refunded       bool     `json:"refunded" doc:"True only once it is refunded in full."`
	Disputed       bool     `json:"disputed"`
	FailureCode    nullable `json:"failure_code"`
	FailureMessage nullable `json:"failure_message"`
	Outcome        outcome  `json:"outcome"`
	Description    nullable `json:"description"`
	ReceiptEmail   nullable `json:"receipt_email"`
	Metadata       metadata `json:"metadata"`
}

type outcome struct {
	Type          string   `json:"type" enum:"authorized,blocked,invalid,issuer_declined,manual_review"`
	NetworkStatus string   `json:"network_status" enum:"approved_by_network,declined_by_network,not_sent_to_network,reversed_after_approval"`
	Reason        nullable `json:"reason"`
}

var (
	charges           = newCollection[charge]("charges", "charge", "ch_")
	chargesByCustomer = charges.Index(func(c *charge) string { return string(c.Customer) })
	chargesByIntent   = charges.Index(func(c *charge) string { return string(c.PaymentIntent) })
)

func chargeFor(b base, p paymentIntent) charge {
	return charge{
		base: b, Amount: p.Amount, Currency: p.Currency, Customer: p.Customer, PaymentIntent: nullable(p.ID), Invoice: p.Invoice,
		PaymentMethod: p.PaymentMethod, Description: p.Description, ReceiptEmail: p.ReceiptEmail, Metadata: p.Metadata,
	}
}

func approvedCharge(b base, p paymentIntent) charge {
	c := chargeFor(b, p)
	c.Status, c.Paid, c.Outcome = succeeded, true, outcome{Type: "authorized", NetworkStatus: "approved_by_network"}
	if p.CaptureMethod != "manual" {
		c.Captured, c.AmountCaptured = true, p.Amount
	}
	return c
}

func failedCharge(b base, p paymentIntent, why failure) charge {
	c := chargeFor(b, p)
	c.Status, c.FailureCode, c.FailureMessage = "failed", nullable(why.Code), nullable(why.Message)
	c.Outcome = outcome{"issuer_declined", "declined_by_network", nullable(cmp.Or(why.DeclineCode, why.Code))}
	return c
}

type chargeCreation struct {
	writing
	intentNotes
	Amount       int64    `json:"amount" arg:"required" doc:"In the minor unit: cents for usd, whole yen for jpy."`
	Currency     currency `json:"currency" arg:"required"`
	Customer     string   `json:"customer"`
	Source       string   `json:"source" doc:"A card token, such as tok_visa. By default, the customer's default card."`
	Capture      *bool    `json:"capture" doc:"False only holds the money."`
	ReceiptEmail nullable `json:"receipt_email"`
	_            struct{} `ignored:"radar_options,shipping" unmodelled:"application_fee,card,destination,on_behalf_of"`
}

type chargeRef struct {
	Charge string `json:"charge" arg:"required"`
}

type chargeLookup struct {
	chargeRef
	reading
}

type chargeUpdate struct {
	chargeRef
	writing
	Description  kit.Optional[nullable] `json:"description"`
	ReceiptEmail kit.Optional[nullable] `json:"receipt_email"`
	Metadata     metadataChange         `json:"metadata"`
	_            struct{}               `ignored:"shipping,transfer_group" unmodelled:"customer,fraud_details"`
}

type chargeCapture struct {
	chargeRef
	writing
	Amount       *int64   `json:"amount" doc:"All of it by default. The rest is released."`
	ReceiptEmail nullable `json:"receipt_email"`
	_            struct{} `ignored:"statement_descriptor,statement_descriptor_suffix,transfer_group" unmodelled:"application_fee,application_fee_amount,transfer_data"`
}

type chargeFilter struct {
	listing
	Customer      string   `json:"customer"`
	PaymentIntent string   `json:"payment_intent"`
	_             struct{} `unmodelled:"transfer_group"`
}

var chargeOperations = []*kit.Operation{
	kit.Define(movingMoney(spec("stripe_create_charge", kit.Create,
		"Charge a card the older way, with no 3D Secure. Payment intents are the current way.", "POST /v1/charges")), createCharge),
	kit.Define(spec("stripe_get_charge", kit.Read, "Get a charge: one attempt at a payment, with how much of it is refunded.", "GET /v1/charges/{charge}"),
		func(tx *kit.Tx, args chargeLookup) (charge, error) { return charges.find(tx, args.Charge, inPath) }),
	kit.Define(spec("stripe_update_charge", kit.Update, "Change a charge's description or metadata.", "POST /v1/charges/{charge}"), updateCharge),
	kit.Define(spec("stripe_list_charges", kit.List, "List charges, failed ones too, newest first.", "GET /v1/charges"),
		func(tx *kit.Tx, args chargeFilter) (list[charge], error) {
			return charges.page(tx, "/v1/charges", args.listing, func(c *charge) bool { return matches(args.Customer, c.Customer) },
				by[charge]{chargesByIntent, args.PaymentIntent}, by[charge]{chargesByCustomer, args.Customer})
		}),
	kit.Define(movingMoney(spec("stripe_capture_charge", kit.Act, "Take the money that an uncaptured charge holds.",
		"POST /v1/charges/{charge}/capture")), captureCharge),
}

// createCharge goes through a payment intent, unlike Stripe, so that rules find every payment in one place.
func createCharge(tx *kit.Tx, args chargeCreation) (charge, error) {
	if err := cmp.Or(checkChargeable(args.Amount, args.Currency), customers.check(tx, args.Customer, "customer")); err != nil {
		return charge{}, err
	}
	p := newPaymentIntent(paymentIntents.newBase(tx), args.Amount, args.Currency, args.Customer)
	p.PaymentMethod, p.ReceiptEmail = customers.at(tx, args.Customer).defaultMethod(), args.ReceiptEmail
	args.note(&p)
	if !valueOr(args.Capture, true) {
		p.CaptureMethod = "manual"
	}
	if args.Source != "" {
		method, err := usableMethod(tx, args.Source, p.Customer)
		if err != nil {
			return charge{}, err
		}
		p.PaymentMethod = nullable(method.ID)
	} else if args.Customer == "" {
		return charge{}, invalid("parameter_missing", "source", "Must provide source or customer.")
	}
	p = attemptPayment(tx, p, attempt{noChallenge: true})
	return charges.at(tx, string(p.LatestCharge)), cardError(tx, p)
}

func updateCharge(tx *kit.Tx, args chargeUpdate) (charge, error) {
	c, err := charges.find(tx, args.Charge, inPath)
	if err != nil {
		return c, err
	}
	apply(&c.Description, args.Description)
	apply(&c.ReceiptEmail, args.ReceiptEmail)
	c.Metadata = args.Metadata.onto(c.Metadata)
	return charges.update(tx, c, "charge.updated"), nil
}

func captureCharge(tx *kit.Tx, args chargeCapture) (charge, error) {
	c, err := charges.find(tx, args.Charge, inPath)
	p := paymentIntents.at(tx, string(c.PaymentIntent))
	switch {
	case err != nil:
		return c, err
	case c.Captured:
		return c, notNow("charge_already_captured", "Charge "+c.ID+" has already been captured.")
	case !c.Paid || p.Status != requiresCapture:
		return c, notNow("charge_expired_for_capture", "Charge "+c.ID+" holds no funds to capture.")
	}
	c.ReceiptEmail = cmp.Or(args.ReceiptEmail, c.ReceiptEmail)
	charges.Put(tx, c)
	_, err = capture(tx, p, args.Amount, "amount")
	return charges.at(tx, c.ID), err
}
