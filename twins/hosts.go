package twins

import (
	"slices"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/github"
	"github.com/twincheck/twincheck/twins/internal/kit"
	"github.com/twincheck/twincheck/twins/internal/slack"
	"github.com/twincheck/twincheck/twins/internal/stripe"
)

// Host is a vendor's real host name that its twin answers for.
type Host = kit.Host

// redirected are the twins that an unedited agent reaches under their vendors' names.
var redirected = []struct {
	twin *Twin
	kit.Hosts
}{{stripe.Twin, stripe.Hosts}, {slack.Twin, slack.Hosts}, {github.Twin, github.Hosts}}

// Domains lists every vendor's real domains.
func Domains() (domains []string) {
	for _, vendor := range redirected {
		domains = append(domains, vendor.Domains...)
	}
	return domains
}

// Hosts lists the names that the twins answer for.
func Hosts() (hosts []Host) {
	for _, vendor := range redirected {
		hosts = append(hosts, vendor.Served...)
	}
	return hosts
}

// FindHost returns the twin of the vendor that owns a name in lower case, or nil. The host is nil if the twin
// does not answer for that name.
func FindHost(name string) (*Twin, *Host) {
	for _, vendor := range redirected {
		if at := slices.IndexFunc(vendor.Served, func(host Host) bool { return host.Name == name }); at >= 0 {
			return vendor.twin, &vendor.Served[at]
		}
		if slices.ContainsFunc(vendor.Domains, func(domain string) bool { return strings.HasSuffix("."+name, "."+domain) }) {
			return vendor.twin, nil
		}
	}
	return nil, nil
}
