package stripe

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const (
	defaultAPIVersion = "2026-08-26.dahlia"
	oldestAPIVersion  = "2020-08-27"
	// newestRelease names the last release that the table of changes covers. Its monthly versions break nothing.
	newestRelease = "endive"
)

// The dates of the versions that changed something. A version starts with its date, so they compare as text.
const (
	pendingItemsOptIn = "2022-08-01"
	latestChargeOnly  = "2022-11-15"
	dynamicMethods    = "2023-08-16"
	asyncCapture      = "2024-04-10"
	basil             = "2025-03-31"
	flexibleBilling   = "2025-06-30"
	clover            = "2025-09-30"
	dahlia            = "2026-03-25"
	endive            = "2026-09-30"
)

var versionPattern = regexp.MustCompile(`^\d{4}-\d\d-\d\d(?:\.([a-z]+))?(;.*)?$`)

// sentVersion is the call's Stripe-Version header. It travels as an argument, so that a saved call replays the same.
func sentVersion(tx *kit.Tx) string { return gjson.GetBytes(tx.Sent(), "stripe_version").Str }

func scenarioVersion(tx *kit.Tx) string { return tx.Setting("stripe_api_version") }

// namedVersion is the version that the call or the scenario asks for, or "".
func namedVersion(tx *kit.Tx) string { return cmp.Or(sentVersion(tx), scenarioVersion(tx)) }

// callVersion decides a call's parameters, defaults and reply.
func callVersion(tx *kit.Tx) string { return cmp.Or(namedVersion(tx), defaultAPIVersion) }

// agentVersion is the version of the agent's last call that had one.
type agentVersion struct {
	Version string `json:"version"`
}

var agentVersions = kit.NewHiddenTable("stripe", "agent_version", func(*agentVersion) string { return "last" })

// eventsVersion is "" until the scenario or a call names one.
func eventsVersion(tx *kit.Tx) string {
	last, _ := agentVersions.Get(tx, "last")
	version, _, _ := strings.Cut(cmp.Or(scenarioVersion(tx), sentVersion(tx), last.Version), ";")
	return version
}

func rememberVersion(tx *kit.Tx) {
	last, _ := agentVersions.Get(tx, "last")
	if sent := sentVersion(tx); sent != "" && sent != last.Version && !tx.Stale() {
		agentVersions.Put(tx, agentVersion{sent})
	}
}

func checkVersion(tx *kit.Tx) error {
	version := namedVersion(tx)
	switch match := versionPattern.FindStringSubmatch(version); {
	case match == nil && sentVersion(tx) != "":
		return invalid("", "", "Invalid Stripe API version: "+version)
	case match == nil:
	case version < oldestAPIVersion, match[1] == "preview", match[2] != "", version >= endive && match[1] != newestRelease:
		tx.Unmodelled("the API version " + version)
	}
	return nil
}
