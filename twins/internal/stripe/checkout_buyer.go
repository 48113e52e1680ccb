package stripe

import (
	"cmp"
	"slices"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// buyer is what a customer enters on a payment page.
type buyer struct {
	Card          string   `json:"card" doc:"A test card, pm_card_visa by default. The customer passes any 3D Secure challenge."`
	Email         nullable `json:"email" doc:"For a session that has none."`
	Name          nullable `json:"name"`
	PromotionCode string   `json:"promotion_code" doc:"The code as typed, where the session allows one."`
}

type checkoutVisit struct {
	checkoutRef
	buyer
}

var buyerOperations = []*kit.Operation{
	kit.Define(movingMoney(worldOnly("stripe_complete_checkout", "The customer pays, subscribes or saves a card at a Checkout session.")), visitCheckout),
	kit.Define(worldOnly("stripe_decline_checkout", "The customer's card is declined at a Checkout session, which stays open."),
		func(tx *kit.Tx, args checkoutVisit) (checkoutSession, error) {
			args.Card = cmp.Or(args.Card, "pm_card_visa_chargeDeclined")
			if c, _ := cardNamed(args.Card); c.decline == nil {
				return checkoutSession{}, invalid("", "card", args.Card+" is not a test card that declines.")
			}
			return visitCheckout(tx, args)
		}),
	kit.Define(worldOnly("stripe_abandon_checkout", "The customer leaves a Checkout session, which expires at once."),
		func(tx *kit.Tx, args checkoutRef) (checkoutSession, error) { return args.expire(tx) }),
}

func visitCheckout(tx *kit.Tx, args checkoutVisit) (checkoutSession, error) {
	s, err := args.stillOpen(tx, paid)
	if err != nil {
		return s, err
	}
	return args.complete(tx, s)
}

// complete makes what the session sells. With a card that declines it records the failure, and the session stays open.
func (b buyer) complete(tx *kit.Tx, s checkoutSession) (checkoutSession, error) {
	c, known := cardNamed(cmp.Or(b.Card, "pm_card_visa"))
	if !known {
		return s, noSuch("test card", b.Card, "card")
	}
	if err := cmp.Or(customers.check(tx, string(s.Customer), "customer"), b.enterCode(tx, &s), s.total(tx)); err != nil {
		return s, err
	}
	details := b.details(tx, s)
	var method paymentMethod
	if s.AmountTotal > 0 || s.CardCollection == "always" {
		method = newPaymentMethod(tx, paymentMethods.newBase(tx), c)
		method.BillingDetails = billingDetails{Name: details.Name, Email: details.Email, Address: (*billingAddress)(details.Address)}
		paymentMethods.Put(tx, method)
	}
	if method.ID != "" && c.decline != nil && (s.AmountTotal > 0 || !c.attaches) {
		return s.decline(tx, method, *c.decline), nil
	}
	s.CustomerDetails = &details
	s.findCustomer(tx)
	if err := s.fulfil(tx, nullable(method.ID)); err != nil {
		return s, err
	}
	tx.Unschedule(checkoutHook, s.ID)
	s.Status = complete
	return checkoutSessions.save(tx, s, "checkout.session.completed"), nil
}

func (b buyer) enterCode(tx *kit.Tx, s *checkoutSession) error {
	if b.PromotionCode == "" {
		return nil
	}
	code, found := activeCode(tx, b.PromotionCode, string(s.Customer))
	if !found || !valueOr(s.AllowPromotionCodes, false) {
		return noSuch("promotion code that this session takes", b.PromotionCode, "promotion_code")
	}
	s.Discounts = []offerChoice{{PromotionCode: nullable(code.ID)}}
	return nil
}

func (b buyer) details(tx *kit.Tx, s checkoutSession) customerDetails {
	known := customers.at(tx, string(s.Customer))
	return customerDetails{
		Email: cmp.Or(known.Email, s.CustomerEmail, b.Email, "buyer@example.test"), Name: cmp.Or(b.Name, known.Name, "Example Buyer"),
		Address: &address{Country: "US", PostalCode: "94103"},
	}
}

// findCustomer makes a customer if the session needs one. Stripe never looks for one with the same email.
func (s *checkoutSession) findCustomer(tx *kit.Tx) {
	needed := s.CustomerCreation == "always" || s.Mode == subscriptionMode || valueOr(s.InvoiceCreation, invoiceAfterwards{}).Enabled ||
		valueOr(s.PaymentData, checkoutPayment{}).SetupFutureUsage != ""
	if c, found := customers.Get(tx, string(s.Customer)); found {
		c.Email = s.CustomerDetails.Email
		customers.update(tx, c, "customer.updated")
	} else if needed {
		c = newCustomer(customers.newBase(tx))
		c.Email, c.Name, c.Address = s.CustomerDetails.Email, s.CustomerDetails.Name, s.CustomerDetails.Address
		s.Customer = nullable(customers.save(tx, c, "customer.created").ID)
	}
}

func (s *checkoutSession) decline(tx *kit.Tx, method paymentMethod, why failure) checkoutSession {
	if s.AmountTotal > 0 {
		failPayment(tx, s.payment(tx, nullable(method.ID)), why)
	} else {
		setup, found := setupIntents.Get(tx, string(s.SetupIntent))
		if !found {
			setup = setupIntents.save(tx, newSetupIntent(setupIntents.newBase(tx), string(s.Customer)), "setup_intent.created")
		}
		failSetup(tx, setup, why)
	}
	checkoutSessions.Put(tx, *s)
	return *s
}

// payment is the session's payment intent, which is made at the first attempt. A subscription's belongs to its invoice.
func (s *checkoutSession) payment(tx *kit.Tx, methodID nullable) paymentIntent {
	p, found := paymentIntents.Get(tx, string(s.PaymentIntent))
	if !found {
		data := valueOr(s.PaymentData, checkoutPayment{})
		p = newPaymentIntent(paymentIntents.newBase(tx), s.AmountTotal, currency(s.Currency), string(s.Customer))
		p.CaptureMethod, p.SetupFutureUsage = cmp.Or(string(data.CaptureMethod), defaultCapture(checkoutVersion(tx))), data.SetupFutureUsage
		p.Description, p.ReceiptEmail, p.Metadata = data.Description, nullable(data.ReceiptEmail), data.Metadata.clean()
		paymentIntents.save(tx, p, "payment_intent.created")
	}
	if s.Mode == paymentMode {
		s.PaymentIntent = nullable(p.ID)
	}
	p.Amount, p.Customer, p.PaymentMethod = s.AmountTotal, s.Customer, methodID
	return p
}

func (s *checkoutSession) fulfil(tx *kit.Tx, methodID nullable) error {
	switch s.Mode {
	case subscriptionMode:
		return s.subscribe(tx, methodID)
	case paymentMode:
		return s.pay(tx, methodID)
	}
	setup := setupIntents.at(tx, string(s.SetupIntent))
	setup.Customer, setup.PaymentMethod, setup.LastSetupError = s.Customer, methodID, nil
	completeSetup(tx, setup)
	return nil
}

func (s *checkoutSession) chooseDiscounts(tx *kit.Tx, field *[]string, subscriptionID string) error {
	if len(s.Discounts) == 0 {
		return nil
	}
	return chooseDiscounts(tx, field, s.Discounts[0].alone(), discount{CheckoutSession: nullable(s.ID), Subscription: nullable(subscriptionID)}, s.purchase())
}

func (s *checkoutSession) pay(tx *kit.Tx, methodID nullable) error {
	ids := []string{}
	if err := s.chooseDiscounts(tx, &ids, ""); err != nil {
		return err
	}
	if redeem(tx, nil, ids); s.AmountTotal == 0 {
		s.PaymentStatus = noPaymentRequired
		return nil
	}
	p := s.payment(tx, methodID)
	if valueOr(s.InvoiceCreation, invoiceAfterwards{}).Enabled {
		s.Invoice = s.invoiceFor(tx, p, ids)
		p.Invoice = s.Invoice
	}
	if authorize(tx, p).Status == succeeded {
		s.PaymentStatus = paid
	}
	return nil
}

// invoiceFor records a payment as an invoice. The customer's balance has no part in it.
func (s *checkoutSession) invoiceFor(tx *kit.Tx, p paymentIntent, discountIDs []string) nullable {
	inv, data := newInvoice(invoices.newBase(tx), customers.at(tx, string(s.Customer)), p.Currency), s.InvoiceCreation.Data
	inv.Description, inv.Footer, inv.Metadata, inv.Discounts = data.Description, data.Footer, data.Metadata.clean(), discountIDs
	items := s.oneTimeItems(tx, "")
	for _, item := range items {
		inv.addItem(tx, item)
	}
	inv.total(tx)
	inv.StartingBalance, inv.AmountDue, inv.AmountRemaining = 0, inv.Total, inv.Total
	inv = storeDraft(tx, inv, items)
	inv.takeNumber(tx)
	inv.Status, inv.StatusTransitions.FinalizedAt, inv.EndingBalance, inv.PaymentIntent = open, thisMoment(tx), new(int64(0)), nullable(p.ID)
	return nullable(storeInvoice(tx, inv, "invoice.finalized").ID)
}

func (s *checkoutSession) oneTimeItems(tx *kit.Tx, subscriptionID string) (items []invoiceItem) {
	for _, line := range s.LineItems.Data {
		if line.Price.Recurring == nil {
			what := priced(line.Price, line.Quantity, period{now(tx), now(tx)})
			what.Description = nullable(line.Description)
			items = append(items, newItem(invoiceItems.newBase(tx), string(s.Customer), subscriptionID, what))
		}
	}
	return items
}

func (s *checkoutSession) subscribe(tx *kit.Tx, methodID nullable) error {
	sub, data := newSubscription(subscriptions.newBase(tx), string(s.Customer)), s.SubscriptionData
	sub.Currency, sub.DefaultPaymentMethod, sub.BillingMode = currency(s.Currency), methodID, data.BillingMode
	sub.Description, sub.Metadata, sub.TrialSettings = data.Description, data.Metadata.clean(), valueOr(data.TrialSettings, sub.TrialSettings)
	for _, chosen := range s.recurringItems() {
		item := sub.newItem(tx, "")
		item.Price, item.Quantity, item.Metadata = chosen.Price, chosen.Quantity, metadata{}
		sub.Items.Data = append(sub.Items.Data, item)
	}
	if err := cmp.Or(data.firstPeriod().layOut(tx, &sub), s.chooseDiscounts(tx, &sub.Discounts, sub.ID)); err != nil {
		return err
	}
	if setup := newSetupIntent(base{}, sub.Customer); s.AmountTotal == 0 && methodID != "" {
		setup.base, setup.PaymentMethod = setupIntents.newBase(tx), methodID
		completeSetup(tx, setupIntents.save(tx, setup, "setup_intent.created"))
	}
	keepForLater(tx, methodID, s.Customer)
	s.Subscription = nullable(sub.ID)
	checkoutSessions.Put(tx, *s)
	// Before Basil the subscription was made first, as incomplete, and the payment then updated it.
	sub, err := startSubscription(tx, sub, s.oneTimeItems(tx, sub.ID), collecting{unpaidAtFirst: checkoutVersion(tx) < basil}, data.ProrationBehavior)
	if p := paymentIntents.at(tx, string(invoices.at(tx, string(sub.LatestInvoice)).PaymentIntent)); p.Status == requiresAction {
		authorize(tx, p)
	}
	if s.Invoice, s.PaymentStatus = sub.LatestInvoice, paid; s.Invoice == "" {
		s.PaymentStatus = noPaymentRequired
	}
	return err
}

// madeWhole reports whether an invoice is being made by Checkout, which since Basil announces no stage as an update.
func madeWhole(tx *kit.Tx, inv invoice) bool {
	return slices.ContainsFunc(checkoutsBySubscription.All(tx, string(inv.Subscription)), func(s checkoutSession) bool {
		return s.Status == open && checkoutVersion(tx) >= basil
	})
}

// checkoutVersion is the version that a customer's steps at a page follow.
func checkoutVersion(tx *kit.Tx) string { return cmp.Or(eventsVersion(tx), defaultAPIVersion) }
