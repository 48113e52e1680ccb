package stripeimport_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/twincheck/twincheck/host/internal/author/stripeimport"
	"github.com/twincheck/twincheck/host/internal/limits"
	"github.com/twincheck/twincheck/host/internal/play/agent"
	"github.com/twincheck/twincheck/host/userfile"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/sdk/policy"
)

func export(t testing.TB, name string) []byte {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func convert(data []byte) ([]byte, []string, error) {
	return stripeimport.Scenario("imported", []stripeimport.File{{Name: "export.json", Data: data}}, userfile.Limits{})
}

// play runs an idle agent on the imported scenario.
func play(t *testing.T, yaml []byte) *policy.Input {
	scenario, err := scenarios.Parse("imported.yaml", yaml, userfile.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	played, err := agent.Job{Scenario: scenario, Agent: agent.Actions(nil), Limits: limits.Default()}.Play(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	input, err := played.History().Input()
	if err != nil {
		t.Fatal(err)
	}
	return input
}

// facts flattens the seeded objects into "id.field" and its value.
func facts(input *policy.Input) map[string]string {
	flat := map[string]string{}
	for collection, rows := range input.InitialState["stripe"] {
		flat[collection] = fmt.Sprint(len(rows))
		for _, row := range rows {
			fields := policy.Decode[map[string]json.RawMessage](row)
			for name, value := range fields {
				flat[strings.Trim(string(fields["id"]), `"`)+"."+name] = strings.Trim(string(value), `"`)
			}
		}
	}
	for _, task := range input.Tasks[1:] {
		flat["webhooks"] += policy.Decode[struct{ ID string }](task.Data).ID + " "
	}
	return flat
}

func TestImportKeepsTheStoryAndNoOnesDetails(t *testing.T) {
	for name, want := range map[string]struct {
		facts map[string]string
		notes []string
	}{
		"current.json": {map[string]string{
			"sub_A.status": "past_due", "sub_A.customer": "cus_A", "price_A.unit_amount": "2900", "price_A.nickname": "Pro monthly",
			"in_A.status": "open", "in_A.amount_due": "5800", "in_A.subscription": "sub_A", "invoices": "1",
			"pi_A.latest_charge": "ch_A", "ch_A.amount_refunded": "1000", "refunds": "1", "webhooks": "evt_1 evt_2 ",
		}, []string{"no payout: po_A", "lacks it: prod_A", "more pages"}},
		"2018.json": {map[string]string{
			"cus_B.balance": "-500", "gold.unit_amount": "1500", "sub_B.status": "active", "pi_B.status": "requires_payment_method",
			"pi_B.customer": "cus_gone", "ch_B.status": "succeeded", "in_B.status": "paid", "in_B.created": "1540000100", "in_B.total": "1500", "refunds": "1",
			"ch_B.amount_refunded": "200", "cus_C.id": "", "pi_B.created": "1540000200",
		}, []string{"lacks it: cus_gone", "re_B"}},
	} {
		yaml, notes, err := convert(export(t, name))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for _, private := range []string{"private", "1337", "livemode", "secret"} {
			if strings.Contains(strings.ToLower(string(yaml)), private) {
				t.Errorf("%s: %q is still in\n%s", name, private, yaml)
			}
		}
		got := facts(play(t, yaml))
		for fact, value := range want.facts {
			if got[fact] != value {
				t.Errorf("%s: %s is %q, want %q; notes %q", name, fact, got[fact], value, notes)
			}
		}
		if email := got["cus_A.email"]; name == "current.json" && bytes.Count(yaml, []byte(email)) < 2 {
			t.Errorf("the event does not have the customer's stand-in %q", email)
		}
		for _, note := range want.notes {
			if !strings.Contains(strings.Join(notes, "\n"), note) {
				t.Errorf("%s: no note has %q: %q", name, note, notes)
			}
		}
	}
}

func TestImportDropsKeysWhereverTheyAre(t *testing.T) {
	key := "sk_" + "live_" + strings.Repeat("aB3", 8)
	yaml, _, err := convert(fmt.Appendf(nil, `{"id": "prod_A", "object": "product", "name": "Pro", "description": "use %s", "metadata": {%[1]q: "a", "b": %[1]q}}`, key))
	if err != nil || bytes.Contains(yaml, []byte("aB3")) {
		t.Errorf("%v\n%s", err, yaml)
	}
}

func TestImportReadsAFileAsWindowsSavesIt(t *testing.T) {
	clean := export(t, "current.json")
	saved, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(bytes.ReplaceAll(clean, []byte("\n"), []byte("\r\n")))
	want, _, _ := convert(clean)
	if got, _, err := convert(saved); err != nil || !bytes.Equal(got, want) {
		t.Errorf("%v\n%s", err, got)
	}
}

func TestImportNamesWhatIsWrong(t *testing.T) {
	for data, want := range map[string]string{
		"id,amount\nch_1,5":                                            "export.json:1: not JSON",
		"[\n{\"id\": 1},\n]":                                           "export.json:3: not JSON",
		"[]\n\n{\"name\": \"x\"}\n":                                    "export.json:3: expected Stripe objects",
		`{"id": "po_1", "object": "payout"}`:                           "no object that the Stripe twin models",
		`{"id": "ch_1", "object": "charge", "amount": "5"}`:            "amount of ch_1 is text",
		`{"id": "ch_1", "object": "charge", "created": 1767225600000}`: "not in seconds",
		"": "no event",
	} {
		if _, _, err := convert([]byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", data, err, want)
		}
	}
}

func FuzzImport(f *testing.F) {
	f.Add(export(f, "current.json"))
	f.Add(export(f, "2018.json"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if yaml, _, err := convert(data); err == nil {
			play(t, yaml)
		}
	})
}

func TestAMeteredSubscriptionKeepsItsMeterAndCoupon(t *testing.T) {
	yaml, _, err := convert([]byte(`{"id": "sub_1", "object": "subscription", "customer": "cus_1", "status": "active", "created": 1772442000,
		"billing_mode": {"type": "flexible", "updated_at": 1772442000},
		"discounts": [{"object": "discount", "source": {"coupon": {"id": "HALF", "object": "coupon", "percent_off": 50, "duration": "forever"}}}],
		"items": {"object": "list", "data": [{"id": "si_1", "object": "subscription_item", "price": {"id": "price_1", "object": "price",
			"product": "prod_1", "currency": "usd", "unit_amount": 2, "recurring": {"interval": "month", "usage_type": "metered", "meter": "mtr_1"}}}]}}`))
	if err != nil {
		t.Fatal(err)
	}
	got := facts(play(t, yaml))
	if got["mtr_1.status"] != "active" || got["discounts"] != "1" || got["sub_1.billing_mode"] != `{"type":"flexible"}` {
		t.Errorf("got %v from\n%s", got, yaml)
	}
}
