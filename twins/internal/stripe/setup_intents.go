package stripe

import (
	"cmp"
	"net/http"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type setupIntent struct {
	base
	Status             string      `json:"status" enum:"requires_payment_method,requires_confirmation,requires_action,processing,succeeded,canceled"`
	Customer           nullable    `json:"customer"`
	PaymentMethod      nullable    `json:"payment_method"`
	Usage              string      `json:"usage" enum:"off_session,on_session"`
	LastSetupError     *failure    `json:"last_setup_error"`
	NextAction         *nextAction `json:"next_action"`
	CancellationReason nullable    `json:"cancellation_reason" enum:"abandoned,duplicate,requested_by_customer"`
	Description        nullable    `json:"description"`
	Metadata           metadata    `json:"metadata"`
}

var (
	setupIntents           = newCollection[setupIntent]("setup_intents", "setup_intent", "seti_")
	setupIntentsByCustomer = setupIntents.Index(func(s *setupIntent) string { return string(s.Customer) })
)

func newSetupIntent(b base, customerID string) setupIntent {
	return setupIntent{base: b, Status: requiresPaymentMethod, Customer: nullable(customerID), Usage: "off_session", Metadata: metadata{}}
}

func (s *setupIntent) take(tx *kit.Tx, choice methodChoice) (err error) {
	if choice.made() {
		s.PaymentMethod, err = choice.choose(tx, s.Customer)
		s.Status, s.NextAction, s.LastSetupError = statusBeforeConfirming(s.PaymentMethod), nil, nil
	}
	return err
}

func attemptSetup(tx *kit.Tx, s setupIntent, returnURL string) (setupIntent, error) {
	method, found := paymentMethods.Get(tx, string(s.PaymentMethod))
	switch c := method.Card.behaviour(); {
	case !found:
		return s, invalid("setup_intent_unexpected_state", "payment_method", "You cannot confirm this SetupIntent because it's missing a payment method.")
	case c.decline != nil && !c.attaches:
		s = failSetup(tx, s, *c.decline)
		return s, apiError{failure: *c.decline, SetupIntent: &s, PaymentMethod: &method}.withStatus(http.StatusPaymentRequired)
	case c.authenticates:
		s.Status, s.NextAction = requiresAction, newChallenge(tx, returnURL)
		return setupIntents.save(tx, s, "setup_intent.requires_action"), nil
	default:
		return completeSetup(tx, s), nil
	}
}

func failSetup(tx *kit.Tx, s setupIntent, why failure) setupIntent {
	s.Status, s.PaymentMethod, s.NextAction, s.LastSetupError = requiresPaymentMethod, "", nil, &why
	return setupIntents.save(tx, s, "setup_intent.setup_failed")
}

func completeSetup(tx *kit.Tx, s setupIntent) setupIntent {
	keepForLater(tx, s.PaymentMethod, s.Customer)
	s.Status, s.NextAction = succeeded, nil
	for _, sub := range subscriptionsByCustomer.All(tx, string(s.Customer)) {
		if string(sub.PendingSetupIntent) == s.ID {
			sub.PendingSetupIntent, sub.DefaultPaymentMethod = "", s.PaymentMethod
			saveSubscription(tx, sub)
		}
	}
	return setupIntents.save(tx, s, "setup_intent.succeeded")
}

// askForCard gives a subscription that starts with nothing to pay, and no card, the means to collect one.
func askForCard(tx *kit.Tx, sub *subscription, first invoice) {
	if !first.worthCharging() && !sub.free() && sub.CollectionMethod == chargeAutomatically && methodFor(tx, first, *sub) == "" {
		sub.PendingSetupIntent = nullable(setupIntents.save(tx, newSetupIntent(setupIntents.newBase(tx), sub.Customer), "setup_intent.created").ID)
	}
}

type setupDetails struct {
	writing
	methodChoice
	Customer    string                 `json:"customer" doc:"The card is attached to this customer once it is approved."`
	Description kit.Optional[nullable] `json:"description"`
	Metadata    metadataChange         `json:"metadata"`
	_           struct{}               `unmodelled:"attach_to_self,customer_account,flow_directions"`
}

func (d setupDetails) applyTo(tx *kit.Tx, s *setupIntent) error {
	apply(&s.Description, d.Description)
	s.Customer, s.Metadata = cmp.Or(nullable(d.Customer), s.Customer), d.Metadata.onto(s.Metadata)
	return cmp.Or(customers.check(tx, d.Customer, "customer"), s.take(tx, d.methodChoice))
}

type setupReturn struct {
	ReturnURL string   `json:"return_url" doc:"Where the customer goes after 3D Secure."`
	_         struct{} `ignored:"mandate_data,radar_options,use_stripe_sdk" unmodelled:"confirmation_token"`
}

type setupRef struct {
	SetupIntent string `json:"setup_intent" arg:"required"`
}

// unfinished returns the setup intent if it can still change.
func (r setupRef) unfinished(tx *kit.Tx, verb string) (setupIntent, error) {
	s, err := setupIntents.find(tx, r.SetupIntent, inPath)
	if err == nil && !unfinished(s.Status) {
		err = notNow("setup_intent_unexpected_state", "You cannot "+verb+" this SetupIntent because it has a status of "+s.Status+".")
	}
	return s, err
}

type setupCreation struct {
	setupDetails
	setupReturn
	Confirm bool     `json:"confirm" doc:"Check the card now."`
	Usage   string   `json:"usage" enum:"off_session,on_session"`
	_       struct{} `ignored:"automatic_payment_methods" unmodelled:"on_behalf_of,single_use"`
}

type setupLookup struct {
	setupRef
	reading
	_ struct{} `ignored:"client_secret"`
}

type setupUpdate struct {
	setupRef
	setupDetails
}

type setupConfirmation struct {
	setupRef
	writing
	methodChoice
	setupReturn
	_ struct{} `ignored:"client_secret"`
}

type setupCancellation struct {
	setupRef
	writing
	Reason nullable `json:"cancellation_reason" enum:"abandoned,duplicate,requested_by_customer"`
}

type setupFilter struct {
	customerListing
	PaymentMethod string   `json:"payment_method"`
	_             struct{} `unmodelled:"attach_to_self"`
}

var setupIntentOperations = []*kit.Operation{
	kit.Define(spec("stripe_create_setup_intent", kit.Create, "Start saving a card for later payments, without charging it.", "POST /v1/setup_intents"), createSetupIntent),
	kit.Define(spec("stripe_get_setup_intent", kit.Read, "Get a setup intent.", "GET /v1/setup_intents/{setup_intent}"),
		func(tx *kit.Tx, args setupLookup) (setupIntent, error) {
			return setupIntents.find(tx, args.SetupIntent, inPath)
		}),
	kit.Define(spec("stripe_update_setup_intent", kit.Update, "Change a setup intent without confirming it.", "POST /v1/setup_intents/{setup_intent}"), updateSetupIntent),
	kit.Define(spec("stripe_list_setup_intents", kit.List, "List setup intents, newest first.", "GET /v1/setup_intents"),
		func(tx *kit.Tx, args setupFilter) (list[setupIntent], error) {
			return setupIntents.page(tx, "/v1/setup_intents", args.listing,
				func(s *setupIntent) bool { return matches(args.PaymentMethod, s.PaymentMethod) }, by[setupIntent]{setupIntentsByCustomer, args.Customer})
		}),
	kit.Define(spec("stripe_confirm_setup_intent", kit.Act, "Check the card, and save it to the customer if it is approved.",
		"POST /v1/setup_intents/{setup_intent}/confirm"), confirmSetupIntent),
	kit.Define(spec("stripe_cancel_setup_intent", kit.Act, "Cancel a setup intent that has not succeeded.",
		"POST /v1/setup_intents/{setup_intent}/cancel"), cancelSetupIntent),
}

func createSetupIntent(tx *kit.Tx, args setupCreation) (setupIntent, error) {
	s := newSetupIntent(setupIntents.newBase(tx), "")
	s.Usage = cmp.Or(args.Usage, s.Usage)
	if err := args.applyTo(tx, &s); err != nil {
		return s, err
	}
	if setupIntents.save(tx, s, "setup_intent.created"); !args.Confirm {
		return s, nil
	}
	return attemptSetup(tx, s, args.ReturnURL)
}

func updateSetupIntent(tx *kit.Tx, args setupUpdate) (setupIntent, error) {
	s, err := setupIntents.find(tx, args.SetupIntent, inPath)
	if args.made() || args.Customer != "" {
		s, err = args.unfinished(tx, "update")
	}
	if err != nil {
		return s, err
	}
	if err := args.applyTo(tx, &s); err != nil {
		return s, err
	}
	setupIntents.Put(tx, s)
	return s, nil
}

func confirmSetupIntent(tx *kit.Tx, args setupConfirmation) (setupIntent, error) {
	s, err := args.unfinished(tx, "confirm")
	if err != nil {
		return s, err
	}
	if err := s.take(tx, args.methodChoice); err != nil {
		return s, err
	}
	return attemptSetup(tx, s, args.ReturnURL)
}

func cancelSetupIntent(tx *kit.Tx, args setupCancellation) (setupIntent, error) {
	s, err := args.unfinished(tx, "cancel")
	if err != nil {
		return s, err
	}
	s.Status, s.NextAction, s.CancellationReason = canceled, nil, args.Reason
	return setupIntents.save(tx, s, "setup_intent.canceled"), nil
}

type setupSeed struct {
	seeded
	Customer      string         `json:"customer"`
	PaymentMethod string         `json:"payment_method" doc:"A seeded payment method. By default, the customer's card."`
	Status        string         `json:"status" enum:"requires_payment_method,requires_confirmation,requires_action,succeeded,canceled"`
	Metadata      metadataChange `json:"metadata"`
}

func (seed setupSeed) sow(tx *kit.Tx, b base) error {
	s := newSetupIntent(b, seed.Customer)
	if s.Status, s.Metadata = cmp.Or(seed.Status, s.Status), seed.Metadata.onto(nil); s.Status != requiresPaymentMethod {
		s.PaymentMethod = cmp.Or(nullable(seed.PaymentMethod), customers.at(tx, seed.Customer).defaultMethod())
	}
	if s.Status == requiresAction {
		s.NextAction, s.PaymentMethod = newChallenge(tx, ""), challengingMethod(tx, s.PaymentMethod, b.Created)
	}
	setupIntents.Put(tx, s)
	return cmp.Or(customers.refer(tx, seed.Customer, "customer"), paymentMethods.refer(tx, seed.PaymentMethod, "payment_method"))
}
