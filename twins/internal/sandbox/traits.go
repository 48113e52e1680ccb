package sandbox

import "github.com/twincheck/twincheck/twins/internal/kit"

func init() {
	kit.Declare("sandbox", kit.Traits{}, map[string]kit.Traits{
		"answers":    {Free: kit.Always},
		"approvals":  {Free: kit.Always},
		"identities": {Given: true, Owners: []string{"{customer}"}},
	})
}
