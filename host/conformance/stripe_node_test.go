package conformance

import (
	"testing"

	"github.com/twincheck/twincheck/host/hosttest"
)

func TestStripeNodeDrivesEveryOperation(t *testing.T) {
	session := hosttest.Start(t, stripeAccount)
	runNode(t, session.Environ(), "stripe.mjs", validatedStripe(t, session))
	requireAllOfStripe(t, session)
}
