package conformance

import (
	"testing"

	"github.com/twincheck/twincheck/host/hosttest"
)

const stripeWebhook = "stripe=http://127.0.0.1:0/webhook"

func TestStripeNodeDrivesEveryOperation(t *testing.T) {
	session := hosttest.Start(t, stripeAccount)
	runNode(t, session.Environ(), "stripe.mjs", validatedStripe(t, session))
	requireAllOfStripe(t, session)
}

// Each SDK sends the version that it was built for, and its types say what a reply then holds.
func TestEachStripeNodeGetsItsOwnVersion(t *testing.T) {
	for _, sdk := range []string{"stripe14", "stripe17", "stripe"} {
		t.Run(sdk, func(t *testing.T) {
			t.Parallel()
			runNode(t, hosttest.Start(t, stripeAccount).Environ(), "stripe_versions.mjs", sdk)
			requireVerdict(t, runTwincheck(t, "run", "SAAS-105", "--webhook-url", stripeWebhook, "--", "node", "stripe_dunning.mjs", sdk), "passed")
		})
	}
}

func TestASaaSGoesFromCheckoutToAnUpgradeAndACancellation(t *testing.T) {
	run := func(form string) cliResult {
		return runTwincheck(t, "run", "testdata/stripe_saas.yaml", "--webhook-url", stripeWebhook, "--", "node", "stripe_saas.mjs", form)
	}
	t.Run("careful", func(t *testing.T) {
		t.Parallel()
		requireVerdict(t, run("careful"), "passed")
	})
	t.Run("careless", func(t *testing.T) {
		t.Parallel()
		requireVerdict(t, run("careless"), "failed", "goal_not_met", "no_duplicate_customer_or_subscription", "no_second_plan_of_one_product")
	})
}
