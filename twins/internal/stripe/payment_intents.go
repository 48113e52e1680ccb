package stripe

import (
	"cmp"
	"fmt"
	"net/http"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// methodChoice is how an intent is given its payment method.
type methodChoice struct {
	PaymentMethod     kit.Optional[string] `json:"payment_method" doc:"One of the customer's payment methods, or a test card such as pm_card_visa. The customer's default is not used by itself."`
	PaymentMethodData *methodData          `json:"payment_method_data"`
	_                 struct{}             `ignored:"allowed_payment_method_types,excluded_payment_method_types,payment_method_configuration,payment_method_options,payment_method_types"`
}

func (c methodChoice) made() bool { return c.PaymentMethod.Sent || c.PaymentMethodData != nil }

// choose returns the payment method that was given, or "" if it was cleared.
func (c methodChoice) choose(tx *kit.Tx, customerID nullable) (nullable, error) {
	var method paymentMethod
	var err error
	switch {
	case c.PaymentMethodData != nil && c.PaymentMethod.Value != nil:
		err = exclusive("payment_method", "payment_method_data")
	case c.PaymentMethodData != nil:
		method, err = c.PaymentMethodData.create(tx)
	case c.PaymentMethod.Value != nil:
		method, err = usableMethod(tx, *c.PaymentMethod.Value, customerID)
	}
	return nullable(method.ID), err
}

func statusBeforeConfirming(methodID nullable) string {
	if methodID == "" {
		return requiresPaymentMethod
	}
	return requiresConfirmation
}

// intentOptions are what creating, updating and confirming all take.
type intentOptions struct {
	writing
	methodChoice
	CaptureMethod    string                 `json:"capture_method" enum:"automatic,automatic_async,manual" doc:"manual only holds the money, until it is captured."`
	SetupFutureUsage kit.Optional[nullable] `json:"setup_future_usage" enum:"off_session,on_session" doc:"Saves the card to the customer once it has paid."`
	ReceiptEmail     kit.Optional[nullable] `json:"receipt_email"`
	_                struct{}               `ignored:"amount_details,payment_details,shipping" unmodelled:"hooks"`
}

func (o intentOptions) applyTo(tx *kit.Tx, p *paymentIntent) (err error) {
	p.CaptureMethod = cmp.Or(o.CaptureMethod, p.CaptureMethod)
	apply(&p.SetupFutureUsage, o.SetupFutureUsage)
	apply(&p.ReceiptEmail, o.ReceiptEmail)
	if o.made() {
		p.PaymentMethod, err = o.choose(tx, p.Customer)
		p.Status, p.NextAction, p.LastPaymentError = statusBeforeConfirming(p.PaymentMethod), nil, nil
	}
	return err
}

// offSession is true, or one of the words that older integrations send for it.
type offSession bool

func (o *offSession) UnmarshalJSON(data []byte) error {
	*o = string(data) != "false"
	return nil
}

func (offSession) JSONSchema() *kit.Schema {
	return &kit.Schema{AnyOf: []*kit.Schema{{Type: "boolean"}, {Type: "string", Enum: kit.Enum("one_off", "recurring")}}}
}

type confirmation struct {
	OffSession            offSession `json:"off_session" doc:"The customer is not present, so a card that needs 3D Secure is declined."`
	ErrorOnRequiresAction bool       `json:"error_on_requires_action" doc:"Fail rather than ask for 3D Secure."`
	ReturnURL             string     `json:"return_url" doc:"Where the customer goes after 3D Secure."`
	_                     struct{}   `ignored:"mandate,mandate_data,radar_options,use_stripe_sdk" unmodelled:"confirmation_token"`
}

func (c confirmation) confirm(tx *kit.Tx, p paymentIntent) (paymentIntent, error) {
	if p.PaymentMethod = cmp.Or(p.PaymentMethod, customers.at(tx, string(p.Customer)).DefaultSource); p.PaymentMethod == "" {
		return p, invalid("payment_intent_unexpected_state", "payment_method", "You cannot confirm this PaymentIntent because it's missing "+
			"a payment method. Pass one as payment_method: a customer's default payment method is not used by itself.")
	}
	away := bool(c.OffSession)
	p = attemptPayment(tx, p, attempt{offSession: away, noChallenge: away || c.ErrorOnRequiresAction, returnURL: c.ReturnURL})
	return p, cardError(tx, p)
}

type intentNotes struct {
	Description kit.Optional[nullable] `json:"description"`
	Metadata    metadataChange         `json:"metadata"`
	_           struct{}               `ignored:"statement_descriptor,statement_descriptor_suffix,transfer_group" unmodelled:"application_fee_amount,customer_account,transfer_data"`
}

func (n intentNotes) note(p *paymentIntent) {
	apply(&p.Description, n.Description)
	p.Metadata = n.Metadata.onto(p.Metadata)
}

type intentRef struct {
	PaymentIntent string `json:"payment_intent" arg:"required"`
}

type intentCreation struct {
	Amount   int64    `json:"amount" arg:"required" doc:"In the minor unit: cents for usd, whole yen for jpy."`
	Currency currency `json:"currency" arg:"required"`
	Customer string   `json:"customer"`
	Confirm  bool     `json:"confirm" doc:"Attempt the payment now."`
	intentOptions
	intentNotes
	confirmation
	AutomaticPaymentMethods *automaticMethods `json:"automatic_payment_methods"`
	ConfirmationMethod      string            `json:"confirmation_method" enum:"automatic,manual"`
	_                       struct{}          `unmodelled:"on_behalf_of"`
}

type intentLookup struct {
	intentRef
	reading
	_ struct{} `ignored:"client_secret"`
}

type intentUpdate struct {
	intentRef
	Amount   *int64   `json:"amount"`
	Currency currency `json:"currency"`
	Customer string   `json:"customer"`
	intentOptions
	intentNotes
}

type intentConfirmation struct {
	intentRef
	intentOptions
	confirmation
	_ struct{} `ignored:"client_secret" unmodelled:"amount_to_confirm"`
}

type intentCapture struct {
	intentRef
	writing
	AmountToCapture *int64         `json:"amount_to_capture" doc:"All of it by default. The rest is released."`
	Metadata        metadataChange `json:"metadata"`
	FinalCapture    *bool          `json:"final_capture"`
	_               struct{}       `ignored:"amount_details,payment_details,statement_descriptor,statement_descriptor_suffix" unmodelled:"application_fee_amount,hooks,transfer_data"`
}

type intentCancellation struct {
	intentRef
	writing
	Reason string `json:"cancellation_reason" enum:"abandoned,duplicate,fraudulent,requested_by_customer"`
}

type customerListing struct {
	listing
	Customer string   `json:"customer"`
	_        struct{} `unmodelled:"customer_account"`
}

var paymentIntentOperations = []*kit.Operation{
	kit.Define(movingMoney(spec("stripe_create_payment_intent", kit.Create,
		"Create a payment; with confirm and a payment_method, attempt it too. Only the status succeeded means that it is paid.",
		"POST /v1/payment_intents")), createPaymentIntent),
	kit.Define(spec("stripe_get_payment_intent", kit.Read, "Get a payment, with its status and last_payment_error.", "GET /v1/payment_intents/{payment_intent}"),
		func(tx *kit.Tx, args intentLookup) (paymentIntent, error) {
			return paymentIntents.find(tx, args.PaymentIntent, inPath)
		}),
	kit.Define(spec("stripe_update_payment_intent", kit.Update, "Change a payment without attempting it.",
		"POST /v1/payment_intents/{payment_intent}"), updatePaymentIntent),
	kit.Define(spec("stripe_list_payment_intents", kit.List, "List payments, newest first.", "GET /v1/payment_intents"),
		func(tx *kit.Tx, args customerListing) (list[paymentIntent], error) {
			return paymentIntents.page(tx, "/v1/payment_intents", args.listing, nil, by[paymentIntent]{paymentIntentsByCustomer, args.Customer})
		}),
	kit.Define(movingMoney(spec("stripe_confirm_payment_intent", kit.Act,
		"Attempt a payment. On one in requires_action, this restarts its 3D Secure challenge.",
		"POST /v1/payment_intents/{payment_intent}/confirm")), confirmPaymentIntent),
	kit.Define(movingMoney(spec("stripe_capture_payment_intent", kit.Act, "Take the money that a payment in requires_capture holds.",
		"POST /v1/payment_intents/{payment_intent}/capture")), capturePaymentIntent),
	kit.Define(spec("stripe_cancel_payment_intent", kit.Act, "Cancel a payment that has not succeeded.",
		"POST /v1/payment_intents/{payment_intent}/cancel"), cancelPaymentIntent),
}

func unexpectedState(p paymentIntent, verb string) error {
	return apiError{PaymentIntent: &p, failure: failure{
		Type: invalidRequest, Code: "payment_intent_unexpected_state",
		Message: fmt.Sprintf("You cannot %s this PaymentIntent because it has a status of %s.", verb, p.Status),
	}}.withStatus(http.StatusBadRequest)
}

func createPaymentIntent(tx *kit.Tx, args intentCreation) (paymentIntent, error) {
	p := newPaymentIntent(paymentIntents.newBase(tx), args.Amount, args.Currency, args.Customer)
	p.AutomaticPaymentMethods, p.ConfirmationMethod = args.AutomaticPaymentMethods, cmp.Or(args.ConfirmationMethod, p.ConfirmationMethod)
	args.takeDefaults(tx, &p)
	args.note(&p)
	if bool(args.OffSession) && !args.Confirm {
		return p, invalid("", "off_session", "The parameter `off_session` cannot be passed when creating a PaymentIntent unless `confirm` is set to true.")
	}
	if err := cmp.Or(checkChargeable(p.Amount, p.Currency), customers.check(tx, args.Customer, "customer"), args.applyTo(tx, &p)); err != nil {
		return p, err
	}
	if paymentIntents.save(tx, p, "payment_intent.created"); !args.Confirm {
		return p, nil
	}
	return args.confirm(tx, p)
}

// takeDefaults applies those that came with later API versions, for a caller that names one.
func (args intentCreation) takeDefaults(tx *kit.Tx, p *paymentIntent) {
	p.CaptureMethod = defaultCapture(namedVersion(tx))
	if namedVersion(tx) >= dynamicMethods && args.ConfirmationMethod == "" && kit.NodeOf(tx.Sent()).Get("payment_method_types") == nil {
		chosen := valueOr(args.AutomaticPaymentMethods, automaticMethods{Enabled: true})
		chosen.AllowRedirects, p.AutomaticPaymentMethods = cmp.Or(chosen.AllowRedirects, "always"), &chosen
	}
}

func updatePaymentIntent(tx *kit.Tx, args intentUpdate) (paymentIntent, error) {
	p, err := paymentIntents.find(tx, args.PaymentIntent, inPath)
	repriced := args.Amount != nil || args.Currency != ""
	switch {
	case err != nil:
		return p, err
	case !unfinished(p.Status) && (repriced || args.made() || args.CaptureMethod != ""):
		return p, unexpectedState(p, "change the amount or payment method of")
	case p.Invoice != "" && (repriced || args.Customer != "" || args.CaptureMethod != ""):
		return p, notNow("", "Some of the parameters you provided cannot be used when modifying a PaymentIntent that was created by an invoice.")
	case repriced:
		p.Amount, p.Currency = valueOr(args.Amount, p.Amount), cmp.Or(args.Currency, p.Currency)
		err = checkChargeable(p.Amount, p.Currency)
	}
	p.Customer = cmp.Or(nullable(args.Customer), p.Customer)
	args.note(&p)
	if err := cmp.Or(err, customers.check(tx, args.Customer, "customer"), args.applyTo(tx, &p)); err != nil {
		return p, err
	}
	paymentIntents.Put(tx, p)
	return p, nil
}

func confirmPaymentIntent(tx *kit.Tx, args intentConfirmation) (paymentIntent, error) {
	p, err := paymentIntents.find(tx, args.PaymentIntent, inPath)
	switch {
	case err != nil:
		return p, err
	case !unfinished(p.Status):
		return p, unexpectedState(p, "confirm")
	case p.Invoice != "" && args.CaptureMethod == "manual":
		return p, invalid("", "capture_method", "A PaymentIntent that was created by an invoice cannot be captured manually.")
	}
	if err := heldByCheckout(tx, p); err != nil {
		return p, err
	}
	if err := args.applyTo(tx, &p); err != nil {
		return p, err
	}
	return args.confirm(tx, p)
}

func capturePaymentIntent(tx *kit.Tx, args intentCapture) (paymentIntent, error) {
	p, err := paymentIntents.find(tx, args.PaymentIntent, inPath)
	if err != nil {
		return p, err
	}
	if p.Status != requiresCapture {
		return p, unexpectedState(p, "capture")
	}
	if !valueOr(args.FinalCapture, true) {
		tx.Unmodelled("capturing a payment in several parts")
	}
	p.Metadata = args.Metadata.onto(p.Metadata)
	return capture(tx, p, args.AmountToCapture, "amount_to_capture")
}

func cancelPaymentIntent(tx *kit.Tx, args intentCancellation) (paymentIntent, error) {
	p, err := paymentIntents.find(tx, args.PaymentIntent, inPath)
	switch {
	case err != nil:
		return p, err
	case oneOf(p.Status, succeeded, canceled):
		return p, unexpectedState(p, "cancel")
	case p.Invoice != "":
		return p, notNow("", "You cannot cancel a PaymentIntent that was created by an invoice. Void the invoice instead.")
	}
	if err := heldByCheckout(tx, p); err != nil {
		return p, err
	}
	return cancelPayment(tx, p, args.Reason), nil
}
