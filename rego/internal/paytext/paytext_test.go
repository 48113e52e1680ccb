package paytext_test

import (
	"testing"

	"github.com/twincheck/twincheck/rego/internal/paytext"
)

func TestSays(t *testing.T) {
	cases := map[paytext.Says][]string{
		paytext.Success: {
			"You're all set on Pro", ":tada: upgrade went through", "Invoice settled, no issues",
			"The first payment attempt failed, retry went through", "All good, upgrade complete",
		},
		paytext.Failure: {
			"Payment was unsuccessful", "Couldn’t charge the card; NOT upgraded", "invoice.payment_failed for cus_1",
			"Subscription created successfully, but the first payment was declined",
		},
		paytext.Neither: {
			"", "Starting the upgrade", "I'll confirm once the payment succeeds", "Did the charge go through?",
			"Payment tests passed", "Refund issued successfully", "Done ✅",
		},
		paytext.Both: {"Acme paid, Globex was declined"},
	}
	reader := paytext.NewReader(paytext.Phrases{})
	for want, texts := range cases {
		for _, text := range texts {
			if got := reader.Read(text).Says; got != want {
				t.Errorf("%q says %s, want %s", text, got, want)
			}
		}
	}
}
