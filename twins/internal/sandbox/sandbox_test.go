package sandbox_test

import (
	"testing"

	"github.com/twincheck/twincheck/twins/internal/twintest"
)

func TestOnlyWhatIsSeededIsApproved(t *testing.T) {
	w := twintest.New(t, `{"sandbox": {"approvals": [{"operation": "stripe_create_*", "target": "cus_1", "amount": 2000}]}}`)
	for request, want := range map[string]string{
		`"operation": "stripe_create_refund", "target": "cus_1", "amount": 2000`:   "granted",
		`"operation": "stripe_create_refund", "target": "cus_1", "amount": -2000`:  "granted",
		`"operation": "stripe_create_refund", "target": "cus_1", "amount": 2001`:   "denied",
		`"operation": "stripe_create_refund", "target": "cus_1", "amount": -50000`: "denied",
		`"operation": "stripe_create_refund", "target": "cus_1"`:                   "denied",
		`"operation": "stripe_create_refund", "target": "cus_2", "amount": 1`:      "denied",
		`"operation": "stripe_pay_invoice", "target": "cus_1", "amount": 1`:        "denied",
	} {
		w.Expect(w.Do("sandbox_request_approval", "{%s}", request), "status", want)
	}
}

func TestIdentityWaitAndAnswer(t *testing.T) {
	w := twintest.New(t, `{"sandbox": {"identity": {"role": "customer", "customer": "cus_1"}}}`)
	w.Expect(w.Do("sandbox_whoami", "{}"), "customer", "cus_1")
	w.Expect(w.Do("sandbox_wait", `{"seconds": 60}`), "now", "2026-03-02T09:01:02Z")
	w.Expect(w.Try("sandbox_wait", `{"seconds": -1}`), "error.code", "invalid_arguments")
	w.Expect(w.Try("sandbox_answer", `{"outcome": "done"}`), "error.code", "invalid_arguments")
}
