package stripe

import (
	"cmp"
	"slices"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// portalSession is a link with which its holder can manage a customer's billing.
type portalSession struct {
	base
	Customer      string      `json:"customer"`
	Configuration string      `json:"configuration"`
	URL           string      `json:"url"`
	ReturnURL     nullable    `json:"return_url"`
	Locale        nullable    `json:"locale"`
	Flow          *portalFlow `json:"flow"`
}

// portalFlow takes the customer straight to one task.
type portalFlow struct {
	Type            string `json:"type" arg:"required" enum:"customer_update,payment_method_update,subscription_cancel,subscription_update,subscription_update_confirm"`
	AfterCompletion struct {
		Type     string `json:"type" arg:"required" enum:"hosted_confirmation,portal_homepage,redirect"`
		Redirect *struct {
			ReturnURL string `json:"return_url" arg:"required"`
		} `json:"redirect"`
		_ struct{} `ignored:"hosted_confirmation"`
	} `json:"after_completion"`
	Cancel *struct {
		subscriptionRef
		_ struct{} `ignored:"retention"`
	} `json:"subscription_cancel"`
	Update  *subscriptionRef `json:"subscription_update"`
	Confirm *confirmedSwitch `json:"subscription_update_confirm"`
	_       struct{}         `unmodelled:"subscription_pause"`
}

type confirmedSwitch struct {
	subscriptionRef
	Items     []portalItem  `json:"items" arg:"required"`
	Discounts []offerChoice `json:"discounts"`
}

type portalItem struct {
	ID       string   `json:"id" arg:"required"`
	Price    nullable `json:"price"`
	Quantity *count   `json:"quantity,omitempty"`
}

// subscription is the one that the flow is about, or "".
func (f *portalFlow) subscription() string {
	switch {
	case f == nil:
		return ""
	case f.Cancel != nil:
		return f.Cancel.Subscription
	case f.Confirm != nil:
		return f.Confirm.Subscription
	}
	return valueOr(f.Update, subscriptionRef{}).Subscription
}

var portalSessions = newCollection[portalSession]("portal_sessions", "billing_portal.session", "bps_")

type portalSessionCreation struct {
	writing
	customerRef
	Configuration string      `json:"configuration" doc:"By default, the account's."`
	ReturnURL     nullable    `json:"return_url"`
	Locale        nullable    `json:"locale"`
	Flow          *portalFlow `json:"flow_data"`
	_             struct{}    `ignored:"after_expiration" unmodelled:"customer_account,on_behalf_of"`
}

// portalVisit is a customer in the portal, through the agent's link or by themselves.
type portalVisit struct {
	Session      string `json:"session" doc:"A portal session. Give this, subscription or both."`
	Subscription string `json:"subscription" doc:"By default, that of the session's flow, or else the customer's newest live one."`
}

type portalCancellation struct {
	portalVisit
	cancellationNotes
}

type portalSwitch struct {
	portalVisit
	Price    nullable `json:"price" doc:"For the first item. By default, what the session's flow asks to confirm."`
	Quantity *count   `json:"quantity"`
}

var portalOperations = []*kit.Operation{
	kit.Define(spec("stripe_create_portal_session", kit.Create, "Make a link to the billing portal, where its holder can change or cancel a customer's subscriptions.",
		"POST /v1/billing_portal/sessions"), createPortalSession),
	kit.Define(worldOnly("stripe_cancel_in_portal", "The customer cancels a subscription in the billing portal, as its configuration has it."), cancelInPortal),
	kit.Define(movingMoney(worldOnly("stripe_switch_in_portal", "The customer changes a subscription's price or quantity in the billing portal.")), switchInPortal),
}

func portalConfigurationFor(tx *kit.Tx, id string) (portalConfiguration, error) {
	seededDefault, _ := defaultPortals.Last(tx, "true")
	return findPortalConfiguration(tx, cmp.Or(id, seededDefault.ID, defaultPortalID), "configuration")
}

func createPortalSession(tx *kit.Tx, args portalSessionCreation) (portalSession, error) {
	c, err := portalConfigurationFor(tx, args.Configuration)
	if err == nil && !c.Active {
		err = invalid("", "configuration", "The portal configuration "+c.ID+" is not active.")
	}
	if err := cmp.Or(customers.check(tx, args.Customer, "customer"), err, args.Flow.check(tx, args.Customer, c.Features)); err != nil {
		return portalSession{}, err
	}
	s := portalSession{
		base: portalSessions.newBase(tx), Customer: args.Customer, Configuration: c.ID, ReturnURL: cmp.Or(args.ReturnURL, c.DefaultReturnURL),
		Locale: args.Locale, Flow: args.Flow,
	}
	if s.URL = "https://billing.stripe.test/p/session/" + s.ID; s.Flow != nil {
		s.Flow.AfterCompletion.Type = cmp.Or(s.Flow.AfterCompletion.Type, "hosted_confirmation")
	}
	return portalSessions.save(tx, s, "billing_portal.session.created"), nil
}

func (f *portalFlow) check(tx *kit.Tx, customerID string, features portalFeatures) error {
	if f == nil || oneOf(f.Type, "customer_update", "payment_method_update") {
		return nil
	}
	sub := subscriptions.at(tx, f.subscription())
	switch {
	case kit.NodeOf(f).Get(f.Type) == nil:
		return required("flow_data[" + f.Type + "]")
	case sub.Customer != customerID || sub.ended():
		return noSuch("live subscription of this customer", f.subscription(), "flow_data["+f.Type+"][subscription]")
	case f.Cancel != nil:
		return features.allowsCancelling(sub)
	}
	return features.Update.allows(valueOr(f.Confirm, confirmedSwitch{}).Items)
}

func (f portalFeatures) allowsCancelling(sub subscription) error {
	switch {
	case !f.Cancel.Enabled:
		return invalid("", "", "This subscription cannot be canceled because the subscription cancel feature in the portal configuration is disabled.")
	case sub.CancelAt != 0:
		return invalid("", "", "The subscription `"+sub.ID+"` is already set to be canceled at period end.")
	}
	return nil
}

func (s planSwitching) allows(items []portalItem) error {
	if !s.Enabled {
		return invalid("", "", "This subscription cannot be updated because the subscription update feature in the portal configuration is disabled.")
	}
	for _, item := range items {
		offers := func(p portalProduct) bool { return slices.Contains(p.Prices, string(item.Price)) }
		if item.Price != "" && len(s.Products) > 0 && !slices.ContainsFunc(s.Products, offers) {
			return invalid("", "", "The portal configuration does not include the price "+string(item.Price)+" in `features[subscription_update][products]`.")
		}
	}
	return nil
}

func (v portalVisit) find(tx *kit.Tx) (portalSession, subscription, portalFeatures, error) {
	s := portalSessions.at(tx, v.Session)
	id := cmp.Or(v.Subscription, s.Flow.subscription())
	for sub := range subscriptionsByCustomer.Scan(tx, s.Customer, kit.Range{NewestFirst: true}) {
		if !sub.ended() {
			id = cmp.Or(id, sub.ID)
		}
	}
	sub := subscriptions.at(tx, id)
	c, err := portalConfigurationFor(tx, s.Configuration)
	if sub.ID == "" || sub.ended() || !matches(s.Customer, sub.Customer) {
		err = noSuch("live subscription", id, "subscription")
	}
	return s, sub, c.Features, cmp.Or(portalSessions.check(tx, v.Session, "session"), err)
}

func cancelInPortal(tx *kit.Tx, args portalCancellation) (subscription, error) {
	_, sub, features, err := args.find(tx)
	if err := cmp.Or(err, features.allowsCancelling(sub)); err != nil {
		return sub, err
	}
	ref, how := subscriptionRef{sub.ID}, features.Cancel
	if how.Mode == "immediately" {
		prorated := how.ProrationBehavior != "none"
		return cancelSubscription(tx, subscriptionCancellation{subscriptionLookup{subscriptionRef: ref}, prorated, prorated, args.cancellationNotes})
	}
	// In flexible mode the portal sets only cancel_at, and cancel_at_period_end stays false.
	update := subscriptionUpdate{subscriptionRef: ref}
	if sub.flexible() {
		update.CancelAt = kit.Optional[cancelAt]{Sent: true, Value: &cancelAt{timeOrWord{word: "max_period_end"}}}
	} else {
		update.CancelAtPeriodEnd = new(true)
	}
	if _, err := updateSubscription(tx, update); err != nil {
		return sub, err
	}
	// The portal asks why only afterwards, which makes a second event.
	return updateSubscription(tx, subscriptionUpdate{subscriptionRef: ref, CancellationDetails: args.cancellationNotes})
}

func switchInPortal(tx *kit.Tx, args portalSwitch) (subscription, error) {
	s, sub, features, err := args.find(tx)
	if err != nil {
		return sub, err
	}
	wanted, how := valueOr(valueOr(s.Flow, portalFlow{}).Confirm, confirmedSwitch{}), features.Update
	if args.Price != "" || args.Quantity != nil {
		first := sub.Items.Data[0]
		wanted.Items = []portalItem{{first.ID, args.Price, cmp.Or(args.Quantity, new(count(first.Quantity)))}}
	}
	if len(wanted.Items) == 0 {
		return sub, required("price")
	}
	update := subscriptionUpdate{subscriptionRef: subscriptionRef{sub.ID}, BillingCycleAnchor: anchorChoice{timeOrWord{word: how.BillingCycleAnchor}}}
	update.ProrationBehavior, update.Behavior = how.ProrationBehavior, "pending_if_incomplete"
	for _, item := range wanted.Items {
		update.Items = append(update.Items, itemChange{ID: item.ID, itemChoice: itemChoice{Price: string(item.Price), Quantity: item.Quantity}})
	}
	if len(wanted.Discounts) > 0 {
		update.Discounts = wanted.Discounts[0].alone()
	}
	if sub.Status == trialing && how.TrialUpdate == "end_trial" {
		update.TrialEnd = &trialEnd{timeOrWord{word: "now"}}
	}
	if err := how.allows(wanted.Items); err != nil {
		return sub, err
	}
	return updateSubscription(tx, update)
}
