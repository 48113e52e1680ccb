package slack

import (
	"math"
	"net/http"
	"strconv"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type failure struct {
	OK       bool            `json:"ok"`
	Error    string          `json:"error"`
	Needed   string          `json:"needed,omitempty"`
	Provided string          `json:"provided,omitempty"`
	Errors   []inviteFailure `json:"errors,omitempty"`
	Details  *diagnostics    `json:"response_metadata,omitempty"`
}

type diagnostics struct {
	Messages []string `json:"messages,omitempty"`
	Warnings []string `json:"warnings,omitempty"`
}

// refusal is HTTP 200, as Slack's are. Its Node SDK retries any other status for half an hour.
func (f failure) refusal() *kit.Error {
	return &kit.Error{Status: http.StatusOK, Code: f.Error, Body: f, Invalid: true}
}

func refuse(code string) *kit.Error { return failure{Error: code}.refusal() }

func refuseBecause(code, cause string) *kit.Error {
	return failure{Error: code, Details: &diagnostics{Messages: []string{"[ERROR] " + cause}}}.refusal()
}

var problemCodes = map[kit.ProblemKind]string{
	kit.NoCredential:      "not_authed",
	kit.BadCredential:     "invalid_auth",
	kit.RevokedCredential: "token_revoked",
	kit.ServerError:       "fatal_error",
}

// formatCodes are the arguments whose wrong form has an error of its own.
var formatCodes = map[string]string{
	"blocks":      "invalid_blocks_format",
	"attachments": "invalid_attachments",
	"metadata":    "invalid_metadata_format",
}

func explain(problem kit.Problem) *kit.Error {
	if code, plain := problemCodes[problem.Kind]; plain {
		return refuse(code)
	}
	switch problem.Kind {
	case kit.RateLimited:
		limited := refuse("ratelimited")
		limited.Status = http.StatusTooManyRequests
		limited.Header = http.Header{"Retry-After": {strconv.Itoa(max(1, int(math.Ceil(problem.RetryAfter.Seconds()))))}}
		return limited
	case kit.Unavailable:
		unavailable := refuseBecause("service_unavailable", problem.Message)
		unavailable.Status = http.StatusServiceUnavailable
		return unavailable
	case kit.UnknownRoute:
		return refuseBecause("unknown_method", problem.Message)
	case kit.Forbidden:
		return refuseBecause("access_denied", problem.Message)
	case kit.MissingArgument:
		return refuseBecause("invalid_arguments", "missing required field: "+strings.Join(problem.Path, "."))
	}
	if len(problem.Path) > 0 && formatCodes[problem.Path[0]] != "" {
		return refuseBecause(formatCodes[problem.Path[0]], problem.Error())
	}
	return refuseBecause("invalid_arguments", problem.Error())
}
