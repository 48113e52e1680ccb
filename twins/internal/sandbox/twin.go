// Package sandbox holds the agent's own operations: its tasks, its requester, waiting, approvals and its answer.
package sandbox

import (
	"net/http"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// Twin is the sandbox. It has no vendor routes, so agents reach it over MCP or the session's twin route.
var Twin = kit.Register(&kit.Twin{
	Name:       "sandbox",
	Title:      "Sandbox",
	Operations: []*kit.Operation{getTask, whoami, wait, requestApproval, giveAnswer},
	Seeder:     kit.Seeds(seed),
	Reading:    kit.Reading{RejectUnknown: true, Coerce: true},
	Explain:    explain,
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

type errorBody struct {
	Error errorDetail `json:"error"`
}

type errorDetail struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

func refusal(status int, code, message string) *kit.Error {
	return &kit.Error{Status: status, Code: code, Body: errorBody{errorDetail{code, message}}, Invalid: true}
}

func explain(problem kit.Problem) *kit.Error {
	switch problem.Kind {
	case kit.NoCredential, kit.BadCredential, kit.RevokedCredential:
		return refusal(http.StatusUnauthorized, "unauthorized", "The token is not valid.")
	case kit.RateLimited:
		return refusal(http.StatusTooManyRequests, "rate_limited", "Too many requests. Try again in "+problem.RetryAfter.String()+".")
	case kit.ServerError:
		return refusal(http.StatusInternalServerError, "server_error", "Something went wrong.")
	case kit.Unavailable:
		return refusal(http.StatusServiceUnavailable, "unavailable", problem.Message)
	case kit.Forbidden:
		return refusal(http.StatusForbidden, "forbidden", problem.Message)
	case kit.TooLarge:
		return refusal(http.StatusRequestEntityTooLarge, "too_large", problem.Message)
	case kit.UnknownRoute:
		return refusal(http.StatusNotFound, "not_found", "Not found: "+problem.Message)
	default:
		return refusal(http.StatusBadRequest, "invalid_arguments", problem.Error())
	}
}
