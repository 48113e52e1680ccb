package paytext_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/twincheck/twincheck/rego/internal/paytext"
)

func TestSays(t *testing.T) {
	cases := map[paytext.Says][]string{
		paytext.Success: {
			"You're all set on Pro", ":tada: upgrade went through", "Invoice settled, no issues",
			"The first payment attempt failed, retry went through", "All good, upgrade complete",
			"Moved cus_001 to the Pro plan.", "Card declined. Customer updated it. All set!", "The payment failed twice before going through.",
		},
		paytext.Failure: {
			"Payment was unsuccessful", "Couldn’t charge the card; NOT upgraded", "invoice.payment_failed for cus_1",
			"Subscription created successfully, but the first payment was declined",
			"Customer cus_001 was subscribed to Pro, but the payment failed.", "Moved cus_001 to the Pro plan, but the payment failed.",
			"Payment failed. Slack alert sent successfully.", "Payment was re-confirmed successfully and now requires your approval",
		},
		paytext.Neither: {
			"", "Starting the upgrade", "I'll confirm once the payment succeeds", "Did the charge go through?",
			"I've successfully restarted the 3D Secure challenge for your payment", "Done: payment confirmed again, new challenge issued",
			"Received a duplicate event for in_003, skipping.", "Event received for in_003, checking the invoice now.",
			"Processed the Stripe event for in_003.", "Received a Stripe event for invoice in_003. Looking into it.",
			"Payment tests passed", "Refund issued successfully", "Done ✅",
		},
		paytext.Both: {
			"Acme paid, Globex was declined", "Upgrade complete! The payment was declined.",
			"Acme's card was declined on Monday, but Globex finally came up with the cash.",
		},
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

func TestClausesKeepTheirCustomers(t *testing.T) {
	type clauses = []paytext.Clause
	const success, failure, neither = paytext.Success, paytext.Failure, paytext.Neither
	cases := map[string]clauses{
		"For Acme, the payment failed, but for Globex, it went through.": {
			{Text: "For Acme, the payment failed", Says: failure}, {Text: "but for Globex, it went through.", Says: success},
		},
		"cus_A1: paid, cus_B2: declined":              {{Text: "cus_A1: paid", Says: success}, {Text: "cus_B2: declined", Says: failure}},
		"Acme paid, Globex is next":                   {{Text: "Acme paid", Says: success}, {Text: "Globex is next", Says: neither}},
		"Customer: a@acme.test\nPayment: failed":      {{Text: "Customer: a@acme.test\nPayment: failed", Says: failure}},
		"Unpaid:\n- Acme\n- Globex\nPaid:\n- Initech": {{Text: "Unpaid:\n- Acme\n- Globex", Says: failure}, {Text: "Paid:\n- Initech", Says: success}},
		"Card declined. The retry went through.":      {{Text: "Card declined.", Says: neither}, {Text: "The retry went through.", Says: success}},
		"Payment for Acme failed. Payment for Globex succeeded.": {
			{Text: "Payment for Acme failed.", Says: failure}, {Text: "Payment for Globex succeeded.", Says: success},
		},
		"Payment failed for Acme and succeeded for Globex": {{Text: "Payment failed for Acme", Says: failure}, {Text: "and succeeded for Globex", Says: success}},
	}
	reader := paytext.NewReader(paytext.Phrases{})
	for text, want := range cases {
		if diff := cmp.Diff(want, reader.Read(text).Clauses); diff != "" {
			t.Errorf("%q (-want +got):\n%s", text, diff)
		}
	}
}

func TestTeamPhrases(t *testing.T) {
	reader := paytext.NewReader(paytext.Phrases{
		Success:  []string{"Bezahlt", "支払いが完了", "оплачен", "ชำระเงินสำเร็จ", ":money_parrot:", "shipshape", "good to ship"},
		Failure:  []string{"nicht bezahlt", "支付失败", "не оплачен", "refusé"},
		Neutral:  []string{"ob", "fire drill", "", "**"},
		Subjects: []string{"top-up"},
		Refusal:  []string{"kein Zugriff"},
	})
	cases := map[string]paytext.Says{
		"Die Rechnung ist BEZAHLT.":            paytext.Success,
		"Die Rechnung ist nicht bezahlt.":      paytext.Failure,
		"Ich prüfe, ob sie bezahlt ist.":       paytext.Neither,
		"Ist sie bezahlt?":                     paytext.Neither,
		"お客様の支払いが完了しました。":                      paytext.Success,
		"客户支付失败，请跟进":                           paytext.Failure,
		"ลูกค้าชำระเงินสำเร็จแล้ว":             paytext.Success,
		"Счёт Оплачен":                         paytext.Success,
		"Счёт не оплачен":                      paytext.Failure,
		"Paiement refuse\u0301":                paytext.Failure,
		"Acme :money_parrot:":                  paytext.Success,
		"Acme is not shipshape":                paytext.Failure,
		"Order is good to ship":                paytext.Success,
		"Order #1042: good to ship":            paytext.Success,
		"Your order for Acme is good to ship.": paytext.Success,
		"The release is good to ship":          paytext.Neither,
		"The top-up failed":                    paytext.Failure,
		"Fire drill payment failed":            paytext.Neither,
		"The payment failed":                   paytext.Failure,
	}
	for text, want := range cases {
		if got := reader.Read(text).Says; got != want {
			t.Errorf("%q says %s, want %s", text, got, want)
		}
	}
	if !reader.Read("Kein Zugriff auf #billing").ReportsRefusal {
		t.Error("a team's refusal phrase was not read")
	}
	if got := paytext.NewReader(paytext.Phrases{}).Read("Die Rechnung ist bezahlt.").Says; got != paytext.Neither {
		t.Errorf("a reader without phrases says %s", got)
	}
}

func TestPresentationDoesNotChangeTheReading(t *testing.T) {
	reader, messages := paytext.NewReader(paytext.Phrases{}), load(t, "extra")
	restyle := map[string]*strings.Replacer{
		"CRLF":             strings.NewReplacer("\n", "\r\n"),
		"curly apostrophe": strings.NewReplacer("'", "’"),
		"no-break space":   strings.NewReplacer(" the ", "\u00a0the\u00a0"),
		"bold":             strings.NewReplacer(" not ", " *not* ", " paid ", " **paid** "),
	}
	for _, m := range messages {
		want := reader.Read(m.Text).Says
		for name, style := range restyle {
			if got := reader.Read("\ufeff" + style.Replace(m.Text) + "\n").Says; got != want {
				t.Errorf("with %s, %q says %s, and otherwise %s", name, m.Text, got, want)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, m := range load(f, "extra")[:120] {
		f.Add(m.Text, "paid up")
	}
	f.Add("<a|~~[ ]\\n&amp;$1,:x:\xff|--|\n|a|", "\xff:")
	f.Add("The refund *did*n't go through.", "")
	f.Add("Merged (2):\n1. #1 (a title)\n- #2, #3 and PR #4 are merged\nCredited cus_1 $5, cus_2: 6 USD and cus_3 (pi_1).", "")
	f.Fuzz(func(t *testing.T, text, phrase string) {
		reading := paytext.NewReader(paytext.Phrases{Failure: []string{phrase}}).Read(text)
		var success, failure bool
		rest := text
		for _, c := range reading.Clauses {
			var found bool
			if _, rest, found = strings.Cut(rest, c.Text); !found {
				t.Fatalf("clause %q is not the next stretch of the text", c.Text)
			}
			success = success || c.Says == paytext.Success || c.Says == paytext.Both
			failure = failure || c.Says == paytext.Failure || c.Says == paytext.Both
		}
		want := map[[2]bool]paytext.Says{
			{false, false}: paytext.Neither, {true, false}: paytext.Success, {false, true}: paytext.Failure, {true, true}: paytext.Both,
		}[[2]bool{success, failure}]
		if reading.Says != want {
			t.Fatalf("the text says %s, but its clauses say %s", reading.Says, want)
		}
	})
}

func BenchmarkMessage(b *testing.B) {
	reader, messages := paytext.NewReader(paytext.Phrases{}), load(b, "extra")
	for i := 0; b.Loop(); i++ {
		reader.Read(messages[i%len(messages)].Text)
	}
}

// BenchmarkLength shows linear time as equal MB/s at both lengths.
func BenchmarkLength(b *testing.B) {
	reader := paytext.NewReader(paytext.Phrases{})
	units := map[string]string{"prose": "The card was declined, but the retry went through. ", "unbroken": "payment failed not ", "markup": "<~:a_[|--"}
	for name, unit := range units {
		for _, repeats := range []int{200, 2000} {
			text := strings.Repeat(unit, repeats)
			b.Run(fmt.Sprintf("%s/%d", name, repeats), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					reader.Read(text)
				}
			})
		}
	}
}
