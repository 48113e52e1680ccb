package secret

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// The kinds of data that raise a warning.
const (
	LiveKey    = "live-looking key"
	Email      = "real-looking email address"
	CardNumber = "real-looking card number"
	Phone      = "real-looking phone number"
	TaxID      = "real-looking social security number"
)

type detector struct {
	kind    string
	pattern *regexp.Regexp
	// real is given the pattern's first group.
	real func(string) bool
}

var detectors = sync.OnceValue(func() []detector {
	return []detector{
		{Email, regexp.MustCompile(`\w@((?:[A-Za-z0-9-]+\.)+[A-Za-z]{2,})`), realDomain},
		{CardNumber, regexp.MustCompile(`\b([3-6]\d{3}(?:[ -]?\d){11,12})\b`), realCard},
		{Phone, regexp.MustCompile(`\+([1-9](?:[ -]?\d){9,14})\b`), func(number string) bool {
			return !strings.Contains(digits(number), "555") && !strings.HasPrefix(digits(number), "447700900")
		}},
		{TaxID, regexp.MustCompile(`\b([0-8]\d\d-\d\d-\d{4})\b`), func(number string) bool {
			return !strings.HasPrefix(number, "000") && number != "123-45-6789"
		}},
	}
})

// PersonalData names the kinds of real-looking personal data in a text. Reserved domains, fictional phone
// numbers and test cards pass.
func PersonalData(text []byte) (kinds []string) {
	if !bytes.ContainsRune(text, '@') && !hasLongNumber(text) {
		return nil
	}
	for _, d := range detectors() {
		if slices.ContainsFunc(d.pattern.FindAllSubmatch(text, -1), func(match [][]byte) bool { return d.real(string(match[1])) }) {
			kinds = append(kinds, d.kind)
		}
	}
	return kinds
}

// hasLongNumber spares most text the regular expressions.
func hasLongNumber(text []byte) bool {
	run := 0
	for _, c := range text {
		if c >= '0' && c <= '9' {
			if run++; run == 9 {
				return true
			}
		} else if c != ' ' && c != '-' {
			run = 0
		}
	}
	return false
}

func realDomain(domain string) bool {
	domain = "." + strings.ToLower(domain)
	reserved := []string{".test", ".example", ".invalid", ".localhost", ".example.com", ".example.org", ".example.net"}
	return !slices.ContainsFunc(reserved, func(suffix string) bool { return strings.HasSuffix(domain, suffix) })
}

func realCard(number string) bool {
	number = digits(number)
	testRanges := []string{"424242", "400000", "400005", "411111", "555555", "520082", "510510", "378282", "371449", "601111", "601100"}
	if slices.Contains(testRanges, number[:6]) {
		return false
	}
	sum := 0
	for i := range len(number) {
		digit := int(number[len(number)-1-i]-'0') << (i % 2)
		sum += digit/10 + digit%10
	}
	return sum%10 == 0
}

func digits(number string) string { return strings.NewReplacer(" ", "", "-", "").Replace(number) }
