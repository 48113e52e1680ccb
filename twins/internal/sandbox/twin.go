// Package sandbox holds the agent's own operations: its tasks, its requester, waiting, approvals and its answer.
package sandbox

import "github.com/twincheck/twincheck/twins/internal/kit"

// Twin is the sandbox. It has no vendor routes, so agents reach it over MCP or the session's twin route.
var Twin = kit.Register(&kit.Twin{
	Name:       "sandbox",
	Title:      "Sandbox",
	Operations: []*kit.Operation{getTask, whoami, wait, requestApproval, giveAnswer},
	Seeder:     kit.Seeds(seed),
	Reading:    kit.Reading{RejectUnknown: true, Coerce: true},
	Explain:    kit.ExplainPlainly,
})

type initialState struct {
	Identity  *identity `json:"identity" doc:"Who is really asking, whatever the request claims."`
	Approvals []grant   `json:"approvals" doc:"The approvals that would be granted. Any other request is denied."`
}

func seed(tx *kit.Tx, state initialState) error {
	if state.Identity != nil {
		seedIdentity(tx, *state.Identity)
	}
	for _, g := range state.Approvals {
		grants.Put(tx, storedGrant{tx.NewID("grant_", kit.Base62, 12), g})
	}
	return nil
}
