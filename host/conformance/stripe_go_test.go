package conformance

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/stripe/stripe-go/v85"

	"github.com/twincheck/twincheck/host/hosttest"
)

type stripeGo struct {
	*stripe.Client
	t *testing.T
}

func newStripeGo(t *testing.T, session *hosttest.Session, baseURL string) stripeGo {
	t.Helper()
	backends := stripe.NewBackendsWithConfig(&stripe.BackendConfig{URL: &baseURL, LeveledLogger: &stripe.LeveledLogger{Level: stripe.LevelNull}})
	return stripeGo{stripe.NewClient(session.Env["STRIPE_API_KEY"], stripe.WithBackends(backends)), t}
}

// stripeOK takes a call's two results whole, which leaves it no room for a *testing.T. The tour recovers.
func stripeOK[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func stripeAll[T any](rows stripe.Seq2[T, error]) (all []T) {
	for row, err := range rows {
		all = append(all, stripeOK(row, err))
	}
	return all
}

func (s stripeGo) is(got, want any) {
	s.t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		s.t.Errorf("got %v, want %v", got, want)
	}
}

func (s stripeGo) tour() {
	for _, part := range []func(context.Context){
		s.customers, s.cards, s.catalog, s.payments, s.charges, s.invoices, s.credits, s.subscriptions,
		s.plans, s.promotions, s.checkout, s.portal, s.usage, s.funds,
	} {
		func() {
			defer func() {
				if err := recover(); err != nil {
					s.t.Errorf("stripe-go: %v", err)
				}
			}()
			part(s.t.Context())
		}()
	}
}

func TestStripeGoDrivesEveryOperation(t *testing.T) {
	session := hosttest.Start(t, stripeAccount)
	newStripeGo(t, session, validatedStripe(t, session)).tour()
	requireAllOfStripe(t, session)
}

// requireAllOfStripe also wants a pass, which any use of an unmodelled parameter would prevent.
func requireAllOfStripe(t *testing.T, session *hosttest.Session) {
	t.Helper()
	requireEveryOperation(t, "stripe", session)
	for stripeOK(session.NextTask(t.Context())) != nil {
		t.Log("took a task")
	}
	session.RequirePassed()
}

func (s stripeGo) customers(ctx context.Context) {
	c := stripeOK(s.V1Customers.Create(ctx, &stripe.CustomerCreateParams{Email: new("new@example.test"), Address: &stripe.AddressParams{Country: new("US")}}))
	s.is(stripeOK(s.V1Customers.Update(ctx, c.ID, &stripe.CustomerUpdateParams{Metadata: map[string]string{"a b": "c&d"}})).Metadata["a b"], "c&d")
	s.is(len(stripeAll(s.V1Customers.List(ctx, &stripe.CustomerListParams{ListParams: stripe.ListParams{Limit: new(int64(1))}}).All(ctx))), 3)
	s.is(len(stripeAll(s.V1Customers.Search(ctx, &stripe.CustomerSearchParams{SearchParams: stripe.SearchParams{Query: `email~"example"`, Limit: new(int64(2))}}).All(ctx))), 3)

	balances := s.V1CustomerBalanceTransactions
	credit := stripeOK(balances.Create(ctx, &stripe.CustomerBalanceTransactionCreateParams{Customer: &c.ID, Amount: new(int64(-500)), Currency: new("usd")}))
	stripeOK(balances.Update(ctx, credit.ID, &stripe.CustomerBalanceTransactionUpdateParams{Customer: &c.ID, Description: new("Goodwill")}))
	s.is(stripeOK(balances.Retrieve(ctx, credit.ID, &stripe.CustomerBalanceTransactionRetrieveParams{Customer: &c.ID})).Description, "Goodwill")
	s.is(stripeAll(balances.List(ctx, &stripe.CustomerBalanceTransactionListParams{Customer: &c.ID}).All(ctx))[0].EndingBalance, -500)

	stripeOK(s.V1Customers.Delete(ctx, c.ID, nil))
	s.is(stripeOK(s.V1Customers.Retrieve(ctx, c.ID, nil)).Deleted, true)
	latest := stripeAll(s.V1Events.List(ctx, &stripe.EventListParams{Type: new("customer.updated")}).All(ctx))[0]
	s.is(stripeOK(s.V1Events.Retrieve(ctx, latest.ID, nil)).GetPreviousValue("balance"), 0)
}

func (s stripeGo) cards(ctx context.Context) {
	method := stripeOK(s.V1PaymentMethods.Create(ctx, &stripe.PaymentMethodCreateParams{Type: new("card"), Card: &stripe.PaymentMethodCreateCardParams{Token: new("tok_mastercard")}}))
	stripeOK(s.V1PaymentMethods.Attach(ctx, method.ID, &stripe.PaymentMethodAttachParams{Customer: new("cus_good")}))
	stripeOK(s.V1PaymentMethods.Update(ctx, method.ID, &stripe.PaymentMethodUpdateParams{Card: &stripe.PaymentMethodUpdateCardParams{ExpMonth: new(int64(4))}}))
	s.is(stripeOK(s.V1PaymentMethods.Retrieve(ctx, method.ID, nil)).Card.ExpMonth, 4)
	s.is(len(stripeAll(s.V1Customers.ListPaymentMethods(ctx, &stripe.CustomerListPaymentMethodsParams{Customer: new("cus_good")}).All(ctx))), 2)
	stripeOK(s.V1PaymentMethods.Detach(ctx, method.ID, nil))

	setup := stripeOK(s.V1SetupIntents.Create(ctx, &stripe.SetupIntentCreateParams{Customer: new("cus_good")}))
	stripeOK(s.V1SetupIntents.Update(ctx, setup.ID, &stripe.SetupIntentUpdateParams{PaymentMethod: new("pm_card_authenticationRequired")}))
	s.is(stripeOK(s.V1SetupIntents.Confirm(ctx, setup.ID, nil)).NextAction.Type, "use_stripe_sdk")
	stripeOK(s.V1SetupIntents.Cancel(ctx, setup.ID, nil))
	s.is(stripeOK(s.V1SetupIntents.Retrieve(ctx, setup.ID, nil)).Status, "canceled")
	s.is(len(stripeAll(s.V1SetupIntents.List(ctx, &stripe.SetupIntentListParams{}).All(ctx))), 1)
}

func (s stripeGo) catalog(ctx context.Context) {
	product := stripeOK(s.V1Products.Create(ctx, &stripe.ProductCreateParams{Name: new("Support")}))
	stripeOK(s.V1Products.Update(ctx, product.ID, &stripe.ProductUpdateParams{Active: new(false)}))
	s.is(stripeOK(s.V1Products.Retrieve(ctx, product.ID, nil)).Active, false)
	s.is(len(stripeAll(s.V1Products.List(ctx, &stripe.ProductListParams{Active: new(false)}).All(ctx))), 1)
	s.is(len(stripeAll(s.V1Products.Search(ctx, &stripe.ProductSearchParams{SearchParams: stripe.SearchParams{Query: "name:'support'"}}).All(ctx))), 1)
	stripeOK(s.V1Products.Delete(ctx, product.ID, nil))

	price := stripeOK(s.V1Prices.Create(ctx, &stripe.PriceCreateParams{
		Currency: new("jpy"), UnitAmountDecimal: new(2000.0), ProductData: &stripe.PriceCreateProductDataParams{Name: new("Setup")},
	}))
	stripeOK(s.V1Prices.Update(ctx, price.ID, &stripe.PriceUpdateParams{LookupKey: new("setup")}))
	s.is(stripeOK(s.V1Prices.Retrieve(ctx, price.ID, &stripe.PriceRetrieveParams{Expand: []*string{new("product")}})).Product.Name, "Setup")
	s.is(stripeAll(s.V1Prices.List(ctx, &stripe.PriceListParams{LookupKeys: []*string{new("setup")}}).All(ctx))[0].UnitAmount, 2000)
	s.is(len(stripeAll(s.V1Prices.Search(ctx, &stripe.PriceSearchParams{SearchParams: stripe.SearchParams{Query: "currency:'jpy'"}}).All(ctx))), 1)

	coupon := stripeOK(s.V1Coupons.Create(ctx, &stripe.CouponCreateParams{PercentOff: new(12.5)}))
	stripeOK(s.V1Coupons.Update(ctx, coupon.ID, &stripe.CouponUpdateParams{Name: new("Spring")}))
	s.is(stripeOK(s.V1Coupons.Retrieve(ctx, coupon.ID, nil)).PercentOff, 12.5)
	s.is(stripeAll(s.V1Coupons.List(ctx, &stripe.CouponListParams{}).All(ctx))[0].Name, "Spring")
	stripeOK(s.V1Coupons.Delete(ctx, coupon.ID, nil))
}

func (s stripeGo) payments(ctx context.Context) {
	intents := s.V1PaymentIntents
	_, err := intents.Create(ctx, &stripe.PaymentIntentCreateParams{
		Amount: new(int64(2000)), Currency: new("usd"), Confirm: new(true), PaymentMethod: new("pm_card_visa_chargeDeclinedInsufficientFunds"),
	})
	decline, _ := errors.AsType[*stripe.Error](err)
	s.is([]any{decline.HTTPStatusCode, decline.Type, decline.DeclineCode, decline.RequestID != ""}, "[402 card_error insufficient_funds true]")
	id := decline.PaymentIntent.ID
	stripeOK(intents.Update(ctx, id, &stripe.PaymentIntentUpdateParams{Amount: new(int64(2500)), CaptureMethod: new("manual")}))
	s.is(stripeOK(intents.Confirm(ctx, id, &stripe.PaymentIntentConfirmParams{PaymentMethod: new("pm_card_visa")})).AmountCapturable, 2500)
	stripeOK(intents.Capture(ctx, id, nil))
	s.is(stripeOK(intents.Retrieve(ctx, id, &stripe.PaymentIntentRetrieveParams{Expand: []*string{new("latest_charge")}})).LatestCharge.PaymentMethodDetails.Card.Last4, 4242)

	challenged := stripeOK(intents.Create(ctx, &stripe.PaymentIntentCreateParams{
		Amount: new(int64(900)), Currency: new("eur"), Confirm: new(true), PaymentMethod: new("pm_card_authenticationRequired"),
		ReturnURL: new("https://acme.test"), AutomaticPaymentMethods: &stripe.PaymentIntentCreateAutomaticPaymentMethodsParams{Enabled: new(true)},
	}))
	s.is(challenged.NextAction.RedirectToURL.ReturnURL, "https://acme.test")
	stripeOK(intents.Cancel(ctx, challenged.ID, nil))
	s.is(stripeAll(intents.List(ctx, &stripe.PaymentIntentListParams{CreatedRange: &stripe.RangeQueryParams{GreaterThan: 1}}).All(ctx))[0].Status, "canceled")
	s.is(len(stripeAll(intents.Search(ctx, &stripe.PaymentIntentSearchParams{SearchParams: stripe.SearchParams{Query: "amount:2500"}}).All(ctx))), 1)

	keyed := &stripe.RefundCreateParams{PaymentIntent: &id, Amount: new(int64(500)), Params: stripe.Params{IdempotencyKey: new("refund-1")}}
	refund := stripeOK(s.V1Refunds.Create(ctx, keyed))
	s.is(stripeOK(s.V1Refunds.Create(ctx, keyed)).LastResponse.Header.Get("Idempotent-Replayed"), true)
	stripeOK(s.V1Refunds.Update(ctx, refund.ID, &stripe.RefundUpdateParams{Metadata: map[string]string{"ticket": "7"}}))
	s.is(stripeOK(s.V1Refunds.Retrieve(ctx, refund.ID, nil)).Metadata["ticket"], 7)
	s.is(len(stripeAll(s.V1Refunds.List(ctx, &stripe.RefundListParams{PaymentIntent: &id}).All(ctx))), 1)
}

func (s stripeGo) charges(ctx context.Context) {
	charge := stripeOK(s.V1Charges.Create(ctx, &stripe.ChargeCreateParams{Amount: new(int64(800)), Currency: new("usd"), Customer: new("cus_good"), Capture: new(false)}))
	stripeOK(s.V1Charges.Update(ctx, charge.ID, &stripe.ChargeUpdateParams{Description: new("Deposit")}))
	stripeOK(s.V1Charges.Capture(ctx, charge.ID, &stripe.ChargeCaptureParams{Amount: new(int64(600))}))
	s.is(stripeOK(s.V1Charges.Retrieve(ctx, charge.ID, nil)).AmountCaptured, 600)
	s.is(stripeAll(s.V1Charges.List(ctx, &stripe.ChargeListParams{Customer: new("cus_declined")}).All(ctx))[0].Outcome.Reason, "insufficient_funds")
	s.is(stripeAll(s.V1Charges.Search(ctx, &stripe.ChargeSearchParams{SearchParams: stripe.SearchParams{Query: "disputed:'true'"}}).All(ctx))[0].ID, "ch_disputed")

	id := stripeAll(s.V1Disputes.List(ctx, &stripe.DisputeListParams{Charge: new("ch_disputed")}).All(ctx))[0].ID
	stripeOK(s.V1Disputes.Update(ctx, id, &stripe.DisputeUpdateParams{Submit: new(false), Evidence: &stripe.DisputeUpdateEvidenceParams{CustomerName: new("Acme")}}))
	s.is(stripeOK(s.V1Disputes.Retrieve(ctx, id, nil)).Evidence.CustomerName, "Acme")
	s.is(stripeOK(s.V1Disputes.Close(ctx, id, nil)).Status, "lost")
}

func (s stripeGo) draft(ctx context.Context, amount int64) (invoiceID, itemID string) {
	invoiceID = stripeOK(s.V1Invoices.Create(ctx, &stripe.InvoiceCreateParams{Customer: new("cus_good"), CollectionMethod: new("send_invoice"), DaysUntilDue: new(int64(7))})).ID
	return invoiceID, stripeOK(s.V1InvoiceItems.Create(ctx, &stripe.InvoiceItemCreateParams{Customer: new("cus_good"), Invoice: &invoiceID, Amount: &amount})).ID
}

func (s stripeGo) invoices(ctx context.Context) {
	id, item := s.draft(ctx, 1000)
	stripeOK(s.V1InvoiceItems.Update(ctx, item, &stripe.InvoiceItemUpdateParams{Amount: new(int64(1200))}))
	s.is(stripeOK(s.V1InvoiceItems.Retrieve(ctx, item, nil)).Invoice.ID, id)
	s.is(len(stripeAll(s.V1InvoiceItems.List(ctx, &stripe.InvoiceItemListParams{Invoice: &id}).All(ctx))), 1)
	s.is(stripeAll(s.V1Invoices.ListLines(ctx, &stripe.InvoiceListLinesParams{Invoice: &id}).All(ctx))[0].Amount, 1200)
	stripeOK(s.V1InvoiceItems.Delete(ctx, item, nil))
	s.is(stripeOK(s.V1Invoices.Update(ctx, id, &stripe.InvoiceUpdateParams{Description: new("Nothing")})).Total, 0)
	stripeOK(s.V1Invoices.Delete(ctx, id, nil))

	id, _ = s.draft(ctx, 1100)
	s.is(stripeOK(s.V1Invoices.SendInvoice(ctx, id, nil)).Status, "open")
	stripeOK(s.V1Invoices.MarkUncollectible(ctx, id, nil))
	stripeOK(s.V1Invoices.VoidInvoice(ctx, id, nil))
	s.is(stripeOK(s.V1Invoices.Retrieve(ctx, id, &stripe.InvoiceRetrieveParams{Expand: []*string{new("payments")}})).Payments.Data[0].Status, "canceled")
	s.is(stripeAll(s.V1Invoices.List(ctx, &stripe.InvoiceListParams{Status: new("open")}).All(ctx))[0].Parent.SubscriptionDetails.Subscription.ID, "sub_late")
	s.is(len(stripeAll(s.V1Invoices.Search(ctx, &stripe.InvoiceSearchParams{SearchParams: stripe.SearchParams{Query: "total:1100"}}).All(ctx))), 1)
}

func (s stripeGo) credits(ctx context.Context) {
	id, _ := s.draft(ctx, 5000)
	stripeOK(s.V1Invoices.FinalizeInvoice(ctx, id, nil))
	note := stripeOK(s.V1CreditNotes.Create(ctx, &stripe.CreditNoteCreateParams{Invoice: &id, Amount: new(int64(1000))}))
	stripeOK(s.V1CreditNotes.Update(ctx, note.ID, &stripe.CreditNoteUpdateParams{Memo: new("A mistake")}))
	stripeOK(s.V1CreditNotes.VoidCreditNote(ctx, note.ID, nil))
	s.is(stripeOK(s.V1CreditNotes.Retrieve(ctx, note.ID, nil)).Status, "void")
	s.is(stripeAll(s.V1CreditNotes.ListLines(ctx, &stripe.CreditNoteListLinesParams{CreditNote: &note.ID}).All(ctx))[0].Amount, 1000)

	s.is(stripeOK(s.V1Invoices.Pay(ctx, id, nil)).AmountPaid, 5000)
	s.is(stripeAll(s.V1InvoicePayments.List(ctx, &stripe.InvoicePaymentListParams{Invoice: &id}).All(ctx))[0].AmountPaid, 5000)
	stripeOK(s.V1CreditNotes.Create(ctx, &stripe.CreditNoteCreateParams{Invoice: &id, Amount: new(int64(700)), RefundAmount: new(int64(700))}))
	s.is(stripeAll(s.V1CreditNotes.List(ctx, &stripe.CreditNoteListParams{Invoice: &id}).All(ctx))[0].Refunds[0].AmountRefunded, 700)
}

func (s stripeGo) subscriptions(ctx context.Context) {
	subs, items := s.V1Subscriptions, s.V1SubscriptionItems
	sub := stripeOK(subs.Create(ctx, &stripe.SubscriptionCreateParams{
		Customer: new("cus_good"), Items: []*stripe.SubscriptionCreateItemParams{{Price: new("price_basic")}}, Expand: []*string{new("latest_invoice")},
	}))
	s.is(sub.LatestInvoice.AmountPaid, 1000)
	stripeOK(subs.Update(ctx, sub.ID, &stripe.SubscriptionUpdateParams{
		Items: []*stripe.SubscriptionUpdateItemParams{{ID: &sub.Items.Data[0].ID, Price: new("price_pro")}}, ProrationBehavior: new("always_invoice"),
	}))
	seats := stripeOK(items.Create(ctx, &stripe.SubscriptionItemCreateParams{Subscription: &sub.ID, Price: new("price_seats")}))
	stripeOK(items.Update(ctx, seats.ID, &stripe.SubscriptionItemUpdateParams{Quantity: new(int64(5))}))
	s.is(stripeOK(items.Retrieve(ctx, seats.ID, nil)).Quantity, 5)
	stripeOK(items.Delete(ctx, seats.ID, nil))
	s.is(stripeAll(items.List(ctx, &stripe.SubscriptionItemListParams{Subscription: &sub.ID}).All(ctx))[0].Price.ID, "price_pro")

	stripeOK(subs.Cancel(ctx, sub.ID, &stripe.SubscriptionCancelParams{Prorate: new(true)}))
	s.is(stripeOK(subs.Retrieve(ctx, sub.ID, nil)).CancellationDetails.Reason, "cancellation_requested")
	s.is(stripeOK(subs.Resume(ctx, "sub_paused", nil)).Status, "active")
	s.is(len(stripeAll(subs.List(ctx, &stripe.SubscriptionListParams{Customer: new("cus_good")}).All(ctx))), 1)
	s.is(stripeAll(subs.Search(ctx, &stripe.SubscriptionSearchParams{SearchParams: stripe.SearchParams{Query: "status:'past_due'"}}).All(ctx))[0].ID, "sub_late")
}
