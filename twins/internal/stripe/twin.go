// Package stripe is the Stripe twin: the v1 API for customers, card payments, billing and Checkout.
//
// A row is an object's meaningful fields, which is also what packs see. Handlers return rows, and a presenter
// turns them into the wire form of the caller's API version.
package stripe

import (
	"slices"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// Twin is the Stripe twin.
var Twin = kit.Register(&kit.Twin{
	Name:  "stripe",
	Title: "Stripe",
	Operations: slices.Concat(
		customerOperations, balanceOperations, paymentMethodOperations, productOperations, priceOperations, couponOperations,
		paymentIntentOperations, setupIntentOperations, challengeOperations, chargeOperations, refundOperations, disputeOperations,
		invoiceItemOperations, invoiceOperations, invoiceActions, creditNoteOperations, subscriptionOperations,
		subscriptionItemOperations, planOperations, promotionOperations, discountOperations, previewOperations, checkoutOperations,
		buyerOperations, paymentLinkOperations, portalOperations, portalConfigurationOperations, meterOperations, meterEventOperations,
		fundsOperations, searchOperations, eventOperations,
	),
	Seeder: kit.Seeds(seed),
	ClockHooks: map[string]func(*kit.Tx, string){
		invoiceHook: advanceInvoice, overdueHook: passDueDate, subscriptionHook: advanceSubscription,
		trialHook: warnOfTrialEnd, refundHook: settleRefund, authorizationHook: expireAuthorization,
		couponHook: expireCoupon, disputeHook: missResponse, promotionHook: deactivatePromotion,
		checkoutHook: expireCheckout, fundsHook: announceFunds,
	},
	Reading:     kit.Reading{RejectUnknown: true, Coerce: true},
	Explain:     explain,
	Around:      around,
	KeyLifetime: 24 * time.Hour,
	Wire:        wire,
	Webhooks:    webhooks,
})

func spec(name string, effect kit.Effect, description string, routes ...string) kit.Spec {
	return kit.Spec{Name: name, Effect: effect, Description: description, Routes: routes}
}

func movingMoney(s kit.Spec) kit.Spec {
	s.MovesMoney = true
	return s
}

func worldOnly(name, description string) kit.Spec {
	return kit.Spec{Name: name, Effect: kit.Act, Description: description, WorldOnly: true}
}
