package secret

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// otherKeys are known by their shape, for an agent that has them from a file. The name goes into the mask.
var otherKeys = sync.OnceValue(func() map[string]*regexp.Regexp {
	return map[string]*regexp.Regexp{
		"model_api_key": regexp.MustCompile(`sk-(?:ant|proj|svcacct|or)-[\w-]{24,}|\bsk-[A-Za-z0-9]{32,}|AIza[\w-]{35}`),
		"stripe_key":    regexp.MustCompile(`sk_org_(?:live_)?[0-9A-Za-z]{16,}`),
		"slack_token":   regexp.MustCompile(`xapp-\d-[0-9A-Za-z-]{24,}|xoxe(?:\.xox[bp])?-\d-[0-9A-Za-z-]{24,}`),
	}
})

func maskOtherKeys(text string) string {
	if !slices.ContainsFunc([]string{"sk-", "AIza", "sk_org_", "xapp-", "xoxe"}, func(sign string) bool { return strings.Contains(text, sign) }) {
		return text
	}
	for name, pattern := range otherKeys() {
		text = pattern.ReplaceAllLiteralString(text, marker(name))
	}
	return text
}

var vendorKey = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\b([sr]k_(live|test|org)_|whsec_|xox[a-z][-.]|xapp-|gh[pousr]_|github_pat_|shp(at|ca|pa|ss)_)\w|hooks\.slack\.com/`)
})

// HoldsVendorKey reports whether a text holds anything shaped like a credential of a modelled vendor, for live or test use.
func HoldsVendorKey(text string) bool { return vendorKey().MatchString(text) }
