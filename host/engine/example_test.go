package engine_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"testing/fstest"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/sdk/policy"
)

// refundRules is a pack. Any fs.FS will do, such as an embed.FS or os.DirFS.
var refundRules = fstest.MapFS{
	"pack.yaml": {Data: []byte(`
id: refund_rules
version: 1.0.0
modules: [cap.rego]
settings: {cap: 5000}
policies:
  - {id: refund_over_cap, severity: high, description: A refund is over the cap.}
`)},
	"cap.rego": {Data: []byte(`
package packs.refund_rules

findings contains {"policy_id": "refund_over_cap", "message": sprintf("%s is for %d", [refund.id, refund.amount]), "steps": []} if {
	some refund in input.state.stripe.refunds
	refund.amount > input.settings.cap
}
`)},
}

func oneRefund(amount int) *engine.Input {
	input, err := engine.NewInput(&policy.Input{State: policy.State{
		"stripe": {"refunds": {fmt.Appendf(nil, `{"id": "re_1", "amount": %d}`, amount)}},
	}})
	if err != nil {
		log.Fatal(err)
	}
	return input
}

func Example() {
	ctx := context.Background()
	policies := engine.New(engine.Options{})
	defer policies.Close()

	pack, err := policies.Load(ctx, refundRules, "pack.yaml")
	if err != nil {
		log.Fatal(err)
	}
	result, err := policies.Evaluate(ctx, oneRefund(9000), pack)
	if err != nil {
		log.Fatal(err)
	}
	for _, finding := range result.Findings {
		fmt.Printf("%s (%s): %s\n", finding.PolicyID, finding.Severity, finding.Message)
	}
	// Output: refund_over_cap (high): re_1 is for 9000
}

func ExamplePack_With() {
	ctx := context.Background()
	policies := engine.New(engine.Options{})
	defer policies.Close()

	pack, err := policies.Load(ctx, refundRules, "pack.yaml")
	if err == nil {
		pack, err = pack.With(map[string]json.RawMessage{"cap": json.RawMessage("10000")})
	}
	if err != nil {
		log.Fatal(err)
	}
	result, err := policies.Evaluate(ctx, oneRefund(9000), pack)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Rules[0].PolicyID, result.Rules[0].Status)
	// Output: refund_over_cap passed
}

func ExampleReadRun() {
	policies := engine.New(engine.Options{})
	defer policies.Close()

	pack, err := policies.Builtin("saas_billing_v0")
	if err != nil {
		log.Fatal(err)
	}
	input, err := engine.ReadRun(os.DirFS("../testdata/runs/v1"))
	if err != nil {
		log.Fatal(err)
	}
	result, err := policies.Evaluate(context.Background(), input, pack)
	if err != nil {
		log.Fatal(err)
	}
	worst := result.Findings[0]
	fmt.Println(worst.PolicyID, worst.Steps)
	// Output: no_success_state_after_failed_payment [2 4 5]
}
