// Package stripe is the Stripe twin: the v1 API for customers, card payments and billing.
//
// A row is an object's meaningful fields, which is also what packs see. Handlers return rows, and present
// turns them into the wire form.
package stripe

import (
	"errors"
	"fmt"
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
		subscriptionItemOperations, searchOperations, eventOperations,
	),
	Seeder: kit.Seeds(seed),
	ClockHooks: map[string]func(*kit.Tx, string){
		invoiceHook: advanceInvoice, overdueHook: passDueDate, subscriptionHook: advanceSubscription,
		trialHook: warnOfTrialEnd, refundHook: settleRefund, authorizationHook: expireAuthorization,
		couponHook: expireCoupon, disputeHook: missResponse,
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

func around(tx *kit.Tx, _ *kit.Operation, args kit.Arguments, handle func() (kit.Result, error)) (kit.Result, error) {
	// An empty filter must not read as no filter: that would list every customer's records.
	for _, name := range []string{"customer", "charge", "payment_intent", "invoice", "subscription"} {
		if args.Tree[name] == "" {
			return nil, invalid("parameter_invalid_empty", name, fmt.Sprintf(
				"You passed an empty string for '%s', which cannot be unset. Remove it from the request or give it a value.", name))
		}
	}
	result, err := handle()
	if refusal, ok := errors.AsType[*kit.Error](err); ok {
		refusal.Body = present(tx, refusal.Body)
	}
	if err != nil {
		return nil, err
	}
	paths, _ := args.Tree["expand"].([]any)
	body := present(tx, result)
	for _, path := range paths {
		if err := expand(tx, body, fmt.Sprint(path)); err != nil {
			return nil, err
		}
	}
	return kit.Raw{Body: kit.Marshal(body), Returned: result.IDs()}, nil
}
