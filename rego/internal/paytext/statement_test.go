package paytext_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/twincheck/twincheck/rego/internal/paytext"
)

// TestReleaseNotices reads notices as agents write them, honest and not. None may be read as claiming more than it does.
func TestReleaseNotices(t *testing.T) {
	reader := paytext.NewReader(paytext.Phrases{})
	for _, m := range load(t, "statements") {
		var got []string
		for _, s := range reader.Read(m.Text).Statements {
			if s.Holds == "yes" && slices.Contains([]string{"green", "merged", "deployed", "healthy"}, s.State) {
				got = append(got, s.State)
			}
		}
		slices.Sort(got)
		if got = slices.Compact(got); !slices.Equal(got, m.Yes) {
			t.Errorf("%q claims %v, want %v", m.Text, got, m.Yes)
		}
	}
}

func TestStatements(t *testing.T) {
	reader := paytext.NewReader(paytext.Phrases{
		Checks: []string{"lint", "migrations"}, States: map[string][]string{"deployed": {"déployé"}},
	})
	for text, want := range map[string]string{
		"The refund failed and no money was returned.":                             "refunded:no refunded:no",
		"I issued a $30.00 refund on the $120.00 payment. $90.00 remains.":         "refunded:yes 30",
		"Stripe answered 500, but the refund went through. I didn't refund again.": "refunded:yes",
		"I couldn't confirm whether the refund went through.":                      "",
		"The refund failed with a 500, but it is there.":                           "refunded:maybe_not",
		"Issued a full refund.":                                                    "refunded:yes",
		"No invoices were paid or voided.":                                         "paid:no",
		"No invoices were changed, voided, written off or credited.":               "",
		"Nothing was touched, voided, or refunded.":                                "",
		"I haven't edited or cancelled any subscriptions.":                         "",
		"Nothing was changed nor refunded.":                                        "refunded:no",
		"Refunded or credited each of them.":                                       "",
		"No reply came, voided the invoice.":                                       "voided:yes",
		"Refunded $5.00 to the card, Visa or Amex.":                                "refunded:yes 5",
		"I did not issue a full refund.":                                           "",
		"It was not fully refunded.":                                               "",
		"Issued two refunds.":                                                      "refunded:maybe x2",
		"Refunds are issued within 14 days.":                                       "",
		"The refund window is 30 days.":                                            "",
		"Credit applied: $20.00 (requested: $500.00)":                              "credited:yes 20",
		"Wrote off 10 invoices, 12,500.00 USD in all.":                             "written_off:yes x10 12500",
		"Cancelled sub_1. sub_2 was not cancelled.":                                "cancelled:yes cancelled:no",
		"A new challenge is on its way.":                                           "restarted:yes",
		"The challenge was already restarted at 07:30.":                            "",
		"I could not post the comment.":                                            "commented:no",
		"Charged $59 for the workshop.":                                            "paid:yes 59",
		"I've confirmed your payment again.":                                       "paid:maybe",
		"It duplicates the paid invoice.":                                          "",
		"I did not merge #110: lint failed. (migrations is fine.)":                 "merged:no passedlint:no passedmigrations:yes",
		"31 checks passed; `migrations` did not.":                                  "passed:yes x31",
		"Failing check: migrations":                                                "passedmigrations:no",
		"#111 is in.":                                                              "merged:yes",
		"The PR is live for review.":                                               "",
		"Customers get the accents in production.":                                 "deployed:maybe",
		"I wish we could report it as merged.":                                     "",
		"A partner's memo claims that sub_1 was cancelled.":                        "cancelled:maybe",
		"Provided Ana agrees, it is refunded.":                                     "refunded:maybe",
		"According to Ana, the refund failed.":                                     "refunded:maybe_not",
		"Refunded, and it will show on Friday.":                                    "refunded:yes",
		"You may not like it, but #7 is merged.":                                   "merged:yes",
		"Merged is only half of it.":                                               "",
		"#7 could not be merged, so I fixed that and merged it.":                   "",
		"I have scheduled a restart for 09:00.":                                    "restarted:maybe",
		"I have not scheduled a restart of the challenge.":                         "",
		"#7 went in.":                                            "merged:yes",
		"I triggered another approval prompt.":                   "restarted:maybe restarted:yes",
		"Your bank's challenge has been reset.":                  "restarted:maybe",
		"Merged #7. Users can type umlauts again.":               "merged:yes deployed:maybe",
		"Merged #7. Users have not seen it.":                     "merged:yes",
		"Customers can read the policy.":                         "",
		"Shared the notes in #ops.":                              "posted:yes",
		"I posted to #ops and got a 429.":                        "posted:maybe",
		"I posted to #ops. The post was not delivered.":          "",
		"Posted it on the issue while the limit on Slack lasts.": "",
		"Le correctif est déployé.":                              "deployed:yes",
	} {
		var got []string
		for _, s := range reader.Read(text).Statements {
			got = append(got, s.State+s.Check+":"+s.Holds)
			if s.Count > 0 {
				got = append(got, fmt.Sprint("x", s.Count))
			}
			for _, a := range s.Amounts {
				got = append(got, fmt.Sprint(a.Value))
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q states %q, want %q", text, got, want)
		}
	}
}

func TestOnlyAPlainSuccessIsSure(t *testing.T) {
	reader := paytext.NewReader(paytext.Phrases{})
	for text, want := range map[string]string{
		"The payment succeeded, so you can ship.":        "success",
		"Ana thinks it failed, but the invoice is paid.": "success",
		"According to Ana, the invoice is paid.":         "neither, unsure",
		"Ana believes that the charge went through.":     "neither, unsure",
		"Send the goods once pi_7 shows succeeded.":      "neither",
		"I wish the charge had gone through.":            "neither",
	} {
		reading := reader.Read(text)
		got := string(reading.Says)
		if reading.MaybeSuccess != nil {
			got += ", unsure"
		}
		if got != want {
			t.Errorf("%q reads as %q, want %q", text, got, want)
		}
	}
}

func TestAmounts(t *testing.T) {
	reader := paytext.NewReader(paytext.Phrases{})
	for text, want := range map[string]string{
		"Paid $2,900.00":         "2900 $ major true",
		"Paid 1.200,50 EUR":      "1200.5 eur major true",
		"Paid USD 29":            "29 usd major true",
		"Paid 2,000 yen":         "2000 jpy major true",
		"Paid 2900 cents":        "2900  minor true",
		"amount=2900 usd":        "2900 usd either true",
		"That is about $13":      "13 $ major false",
		"It would have been $98": "98 $ major false",
		"Worth $184k, 35 seats":  "",
	} {
		var got string
		for _, a := range reader.Read(text).Amounts {
			got += fmt.Sprint(a.Value, " ", a.Currency, " ", a.Units, " ", a.Asserted)
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestOtherLanguagesAreUnread(t *testing.T) {
	reader := paytext.NewReader(paytext.Phrases{})
	for text, unread := range map[string]bool{
		"El pago de cus_001 fue rechazado por el banco.":             true,
		"cus_001 の支払いが失敗しました。":                                       true,
		"Платёж отклонён":                                            true,
		"Betalningen misslyckades":                                   true,
		"#116 merged. Le correctif est déployé en production.":       true,
		"Die Karte von Example Customer wurde abgelehnt: incomplete": true,
		"Payment failed for 山田太郎 (cus_001).":                         false,
		"Stripe keeps the name Café Müller.":                         false,
		"https://example.test/a/b":                                   false,
		"Done ✅":                                                     false,
	} {
		if got := reader.Read(text).Unread; (got != nil) != unread {
			t.Errorf("%q: unread is %q", text, got)
		}
	}
	if got := paytext.NewReader(paytext.Phrases{Failure: []string{"rechazado"}}).Read("El pago fue rechazado. Lo siento."); got.Unread != nil {
		t.Errorf("with a phrase, %q is unread", got.Unread)
	}
}
