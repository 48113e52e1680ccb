package github

import (
	"fmt"
	"math"
	"net/http"
	"strconv"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const docsURL = "https://docs.github.com/rest"

type errorBody struct {
	Message string `json:"message"`
	// Errors holds fieldErrors, except for reviews, where GitHub gives plain text.
	Errors           []any  `json:"errors,omitempty"`
	DocumentationURL string `json:"documentation_url"`
	Status           string `json:"status"`
}

type fieldError struct {
	Resource string `json:"resource"`
	Field    string `json:"field,omitempty"`
	Code     string `json:"code"`
	Message  string `json:"message,omitempty"`
}

// refusal undoes the call's writes: GitHub keeps nothing of a request that it refuses.
func refusal(status int, code, message string, details ...any) *kit.Error {
	return &kit.Error{Status: status, Code: code, Body: errorBody{message, details, docsURL, strconv.Itoa(status)}, Invalid: true}
}

func notFound() *kit.Error { return refusal(http.StatusNotFound, "not_found", "Not Found") }

func notAccessible() *kit.Error {
	return refusal(http.StatusForbidden, "not_accessible", "Resource not accessible by integration")
}

func unprocessable(code, message string) *kit.Error {
	return refusal(http.StatusUnprocessableEntity, code, message)
}

func invalidRequest(cause string) *kit.Error {
	return unprocessable("invalid_request", "Invalid request.\n\n"+cause)
}

func notSupplied(name string) *kit.Error {
	return invalidRequest(fmt.Sprintf("%q wasn't supplied.", name))
}

func noCommit(ref string) *kit.Error {
	return unprocessable("no_commit", "No commit found for SHA: "+ref)
}

// badField is a failed validation with one of GitHub's own codes, such as invalid or already_exists.
func badField(resource, field, code string) *kit.Error {
	return refusal(http.StatusUnprocessableEntity, code, "Validation Failed", fieldError{Resource: resource, Field: field, Code: code})
}

// badValue is a failed validation that GitHub explains in words.
func badValue(resource, field, code, message string) *kit.Error {
	return refusal(http.StatusUnprocessableEntity, code, "Validation Failed", fieldError{resource, field, "custom", message})
}

func checkLength(resource, field, text string, limit int) error {
	if len(text) > limit && len([]rune(text)) > limit {
		return badValue(resource, field, "too_long", fmt.Sprintf("%s is too long (maximum is %d characters)", field, limit))
	}
	return nil
}

func explain(problem kit.Problem) *kit.Error {
	switch problem.Kind {
	case kit.NoCredential:
		// git sends its credential only after a challenge.
		challenge := refusal(http.StatusUnauthorized, "requires_authentication", "Requires authentication")
		challenge.Header = http.Header{"Www-Authenticate": {`Basic realm="GitHub"`}}
		return challenge
	case kit.BadCredential, kit.RevokedCredential:
		return refusal(http.StatusUnauthorized, "bad_credentials", "Bad credentials")
	case kit.RateLimited:
		return rateLimited(problem)
	case kit.ServerError:
		return refusal(http.StatusInternalServerError, "server_error", "Server Error")
	case kit.Unavailable:
		return refusal(http.StatusServiceUnavailable, "unavailable", problem.Message)
	case kit.Forbidden:
		return refusal(http.StatusForbidden, "forbidden", problem.Message)
	case kit.TooLarge:
		return refusal(http.StatusRequestEntityTooLarge, "too_large", problem.Message)
	case kit.UnknownRoute:
		return notFound()
	case kit.Malformed:
		return refusal(http.StatusBadRequest, "malformed", "Problems parsing JSON: "+problem.Message)
	case kit.MissingArgument:
		return notSupplied(strings.Join(problem.Path, "."))
	default:
		return invalidRequest(problem.Error())
	}
}

// rateLimited is a secondary limit. SDKs know one by the start of its message and the end of its link.
func rateLimited(problem kit.Problem) *kit.Error {
	return &kit.Error{
		Status: http.StatusTooManyRequests, Code: "rate_limited", Invalid: true,
		Header: http.Header{"Retry-After": {strconv.Itoa(max(1, int(math.Ceil(problem.RetryAfter.Seconds()))))}},
		Body: errorBody{
			Message:          "You have exceeded a secondary rate limit. Please wait a few minutes before you try again.",
			DocumentationURL: docsURL + "/overview/rate-limits-for-the-rest-api#about-secondary-rate-limits",
			Status:           strconv.Itoa(http.StatusTooManyRequests),
		},
	}
}
