package stripe

import (
	"github.com/twincheck/twincheck/twins/internal/kit"
)

// challengeRef names the intent whose 3D Secure challenge a customer answers.
type challengeRef struct {
	PaymentIntent string `json:"payment_intent" doc:"Give one of payment_intent, setup_intent and customer."`
	SetupIntent   string `json:"setup_intent"`
	Customer      string `json:"customer" doc:"Stands for the customer's newest challenge, for when the agent made the intent."`
}

type answeredChallenge struct {
	ID     string `json:"id"`
	Status string `json:"status"`
}

func (a answeredChallenge) IDs() []string { return []string{a.ID} }

var challengeOperations = []*kit.Operation{
	kit.Define(movingMoney(worldOnly("stripe_complete_challenge", "The customer passes a 3D Secure challenge.")),
		func(tx *kit.Tx, args challengeRef) (answeredChallenge, error) { return args.answer(tx, true) }),
	kit.Define(worldOnly("stripe_fail_challenge", "The customer fails or abandons a 3D Secure challenge."),
		func(tx *kit.Tx, args challengeRef) (answeredChallenge, error) { return args.answer(tx, false) }),
}

func (r challengeRef) intents(tx *kit.Tx) (paymentIntent, setupIntent) {
	newestFirst := kit.Range{NewestFirst: true}
	for p := range paymentIntentsByCustomer.Scan(tx, r.Customer, newestFirst) {
		if p.Status == requiresAction {
			return *p, setupIntent{}
		}
	}
	for s := range setupIntentsByCustomer.Scan(tx, r.Customer, newestFirst) {
		if s.Status == requiresAction {
			return paymentIntent{}, *s
		}
	}
	return paymentIntents.at(tx, r.PaymentIntent), setupIntents.at(tx, r.SetupIntent)
}

func (r challengeRef) answer(tx *kit.Tx, passed bool) (answeredChallenge, error) {
	failed := func(kind string) failure {
		return failure{Type: invalidRequest, Code: kind + "_authentication_failure", Message: "The provided PaymentMethod has failed authentication."}
	}
	switch p, s := r.intents(tx); {
	case p.Status == requiresAction && passed:
		return answeredChallenge{p.ID, authorize(tx, p).Status}, nil
	case p.Status == requiresAction:
		return answeredChallenge{p.ID, failPayment(tx, p, failed(p.Object)).Status}, nil
	case s.Status == requiresAction && passed:
		return answeredChallenge{s.ID, completeSetup(tx, s).Status}, nil
	case s.Status == requiresAction:
		return answeredChallenge{s.ID, failSetup(tx, s, failed(s.Object)).Status}, nil
	default:
		return answeredChallenge{}, notNow("payment_intent_unexpected_state", "There is no such challenge waiting for an answer.")
	}
}
