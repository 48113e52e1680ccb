package conformance

import (
	"context"

	"github.com/stripe/stripe-go/v85"
)

func (s stripeGo) plans(ctx context.Context) {
	stripeOK(s.V1Plans.Create(ctx, &stripe.PlanCreateParams{
		ID: new("small"), Amount: new(int64(2500)), Currency: new("usd"), Interval: new("month"), Product: &stripe.PlanCreateProductParams{Name: new("Small")},
	}))
	stripeOK(s.V1Plans.Update(ctx, "small", &stripe.PlanUpdateParams{Nickname: new("Small")}))
	s.is(stripeOK(s.V1Plans.Retrieve(ctx, "small", nil)).Nickname, "Small")
	s.is(stripeAll(s.V1Plans.List(ctx, &stripe.PlanListParams{}).All(ctx))[0].AmountDecimal, 2500)
	s.is(stripeOK(s.V1Plans.Delete(ctx, "small", nil)).Deleted, true)
}

func (s stripeGo) promotions(ctx context.Context) {
	codes := s.V1PromotionCodes
	code := stripeOK(codes.Create(ctx, &stripe.PromotionCodeCreateParams{
		Code: new("SPRING"), Promotion: &stripe.PromotionCodeCreatePromotionParams{Type: new("coupon"), Coupon: new("LOYAL")},
	}))
	sub := stripeOK(s.V1Subscriptions.Create(ctx, &stripe.SubscriptionCreateParams{
		Customer: new("cus_good"), Items: []*stripe.SubscriptionCreateItemParams{{Price: new("price_pro")}},
		Discounts: []*stripe.SubscriptionCreateDiscountParams{{PromotionCode: &code.ID}},
	}))
	s.is(stripeOK(s.V1Invoices.CreatePreview(ctx, &stripe.InvoiceCreatePreviewParams{Subscription: &sub.ID})).TotalDiscountAmounts[0].Amount, 150)
	stripeOK(s.V1Subscriptions.DeleteDiscount(ctx, sub.ID, nil))
	stripeOK(s.V1Customers.DeleteDiscount(ctx, "cus_declined", nil))
	stripeOK(codes.Update(ctx, code.ID, &stripe.PromotionCodeUpdateParams{Active: new(false)}))
	s.is(stripeOK(codes.Retrieve(ctx, code.ID, nil)).TimesRedeemed, 1)
	s.is(stripeAll(codes.List(ctx, &stripe.PromotionCodeListParams{Code: new("spring")}).All(ctx))[0].Active, false)
}

func (s stripeGo) checkout(ctx context.Context) {
	sessions, links := s.V1CheckoutSessions, s.V1PaymentLinks
	subscribe := &stripe.CheckoutSessionCreateParams{
		Mode: new("subscription"), LineItems: []*stripe.CheckoutSessionCreateLineItemParams{{Price: new("price_pro"), Quantity: new(int64(2))}},
	}
	paid, left := stripeOK(sessions.Create(ctx, subscribe)), stripeOK(sessions.Create(ctx, subscribe))
	s.is(stripeOK(sessions.Retrieve(ctx, paid.ID, &stripe.CheckoutSessionRetrieveParams{Expand: []*string{new("invoice")}})).Invoice.AmountPaid, 6000)
	stripeOK(sessions.Update(ctx, left.ID, &stripe.CheckoutSessionUpdateParams{Metadata: map[string]string{"order": "7"}}))
	s.is(stripeAll(sessions.ListLineItems(ctx, &stripe.CheckoutSessionListLineItemsParams{Session: &left.ID}).All(ctx))[0].AmountTotal, 6000)
	stripeOK(sessions.Expire(ctx, left.ID, nil))
	s.is(stripeAll(sessions.List(ctx, &stripe.CheckoutSessionListParams{Status: new("expired")}).All(ctx))[0].Metadata["order"], "7")

	link := stripeOK(links.Create(ctx, &stripe.PaymentLinkCreateParams{
		LineItems: []*stripe.PaymentLinkCreateLineItemParams{{Price: new("price_pro"), Quantity: new(int64(2))}},
	}))
	stripeOK(links.Update(ctx, link.ID, &stripe.PaymentLinkUpdateParams{Active: new(false)}))
	s.is(stripeOK(links.Retrieve(ctx, link.ID, nil)).Active, false)
	s.is(stripeAll(links.List(ctx, &stripe.PaymentLinkListParams{}).All(ctx))[0].URL, link.URL)
	s.is(stripeAll(links.ListLineItems(ctx, &stripe.PaymentLinkListLineItemsParams{PaymentLink: &link.ID}).All(ctx))[0].Quantity, 2)
}

func (s stripeGo) portal(ctx context.Context) {
	configurations := s.V1BillingPortalConfigurations
	c := stripeOK(configurations.Create(ctx, &stripe.BillingPortalConfigurationCreateParams{Features: &stripe.BillingPortalConfigurationCreateFeaturesParams{
		InvoiceHistory: &stripe.BillingPortalConfigurationCreateFeaturesInvoiceHistoryParams{Enabled: new(true)},
	}}))
	stripeOK(configurations.Update(ctx, c.ID, &stripe.BillingPortalConfigurationUpdateParams{DefaultReturnURL: new("https://example.test")}))
	s.is(stripeOK(configurations.Retrieve(ctx, c.ID, nil)).Features.InvoiceHistory.Enabled, true)
	s.is(stripeAll(configurations.List(ctx, &stripe.BillingPortalConfigurationListParams{}).All(ctx))[0].ID, c.ID)
	session := stripeOK(s.V1BillingPortalSessions.Create(ctx, &stripe.BillingPortalSessionCreateParams{Customer: new("cus_good"), Configuration: &c.ID}))
	s.is(session.ReturnURL, "https://example.test")
}

func (s stripeGo) usage(ctx context.Context) {
	meters, name := s.V1BillingMeters, new("calls")
	m := stripeOK(meters.Create(ctx, &stripe.BillingMeterCreateParams{
		DisplayName: name, EventName: name, DefaultAggregation: &stripe.BillingMeterCreateDefaultAggregationParams{Formula: new("sum")},
	}))
	for _, identifier := range []string{"monday", "mistake"} {
		stripeOK(s.V1BillingMeterEvents.Create(ctx, &stripe.BillingMeterEventCreateParams{
			EventName: name, Identifier: &identifier, Payload: map[string]string{"stripe_customer_id": "cus_good", "value": "40"},
		}))
	}
	stripeOK(s.V1BillingMeterEventAdjustments.Create(ctx, &stripe.BillingMeterEventAdjustmentCreateParams{
		EventName: name, Type: new("cancel"), Cancel: &stripe.BillingMeterEventAdjustmentCreateCancelParams{Identifier: new("mistake")},
	}))
	start := m.Created - m.Created%60
	s.is(stripeAll(s.V1BillingMeterEventSummaries.List(ctx, &stripe.BillingMeterEventSummaryListParams{
		ID: &m.ID, Customer: new("cus_good"), StartTime: &start, EndTime: new(start + 3600),
	}).All(ctx))[0].AggregatedValue, 40)
	stripeOK(meters.Deactivate(ctx, m.ID, nil))
	stripeOK(meters.Reactivate(ctx, m.ID, nil))
	stripeOK(meters.Update(ctx, m.ID, &stripe.BillingMeterUpdateParams{DisplayName: new("API calls")}))
	s.is(stripeOK(meters.Retrieve(ctx, m.ID, nil)).DisplayName, "API calls")
	s.is(stripeAll(meters.List(ctx, &stripe.BillingMeterListParams{}).All(ctx))[0].Status, "active")
}

func (s stripeGo) funds(ctx context.Context) {
	s.is(stripeOK(s.V1Accounts.Retrieve(ctx, nil)).ChargesEnabled, true)
	s.is(stripeOK(s.V1Balance.Retrieve(ctx, nil)).Pending[0].Amount > 0, true)
	entry := stripeAll(s.V1BalanceTransactions.List(ctx, &stripe.BalanceTransactionListParams{Source: new("ch_disputed")}).All(ctx))[0]
	s.is(stripeOK(s.V1BalanceTransactions.Retrieve(ctx, entry.ID, nil)).Fee, 146)
}
