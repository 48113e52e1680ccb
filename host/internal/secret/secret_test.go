package secret_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/twincheck/twincheck/host/internal/secret"
)

func TestPersonalData(t *testing.T) {
	for text, want := range map[string][]string{
		`{"email": "billing@acme.test", "cc": "a@mail.example.com"}`: nil,
		"Ask <@U012345678> about react@18.2":                         nil,
		"billing@" + "acme-partner.org":                              {secret.Email},
		"4242 4242 4242 4242, 4000000000000002, 5555555555554444":    nil,
		"card 4539-0000-0000-0002":                                   {secret.CardNumber},
		"order 4539000000000003 at 1772442000.000100":                nil,
		"+1 202 555 0143":                                            nil,
		"+99 900 000 0000":                                           {secret.Phone},
		"123-45-6789 on 2026-03-02":                                  nil,
		"666-00-0000":                                                {secret.TaxID},
	} {
		if got := secret.PersonalData([]byte(text)); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}

func TestAChosenSecretIsMaskedUnlessItIsShort(t *testing.T) {
	secret.Hide(`my "own" <long> token`)
	secret.Hide("fifteen letters")
	for text, want := range map[string]string{
		`Bearer my "own" <long> token.`:                 "Bearer twincheck.",
		`{"text": "my \"own\" <long> token"}`:           `{"text": "twincheck"}`,
		`{"text": "my \"own\" \u003clong\u003e token"}`: `{"text": "twincheck"}`,
		"fifteen letters":                               "fifteen letters",
	} {
		if got, keys := secret.Mask(text); got != want || keys != 0 {
			t.Errorf("%s: got %s and %d live keys", text, got, keys)
		}
	}
}

func FuzzMaskHidesASecretInAnyText(f *testing.F) {
	f.Add("Bearer tca_", "")
	f.Add("ABC234", "ABC234")
	f.Add("TWCK", "")
	f.Add("TWCKAAAAAAAAAAAAAAAAAAAAAAAA", "4242424242424242")
	f.Fuzz(func(t *testing.T, before, after string) {
		for _, hidden := range []string{secret.New(), secret.Derive(before)} {
			if masked, _ := secret.Mask(before + hidden + after); strings.Contains(masked, hidden[len(hidden)-12:]) {
				t.Errorf("%s is left in %s", hidden, masked)
			}
		}
		secret.PersonalData([]byte(before + after))
	})
}
