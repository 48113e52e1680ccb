package kit

import (
	"math"
	"net/http"
	"strconv"
	"time"
)

type plainError struct {
	Error plainDetail `json:"error"`
}

type plainDetail struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

// Refuse is a refusal in twincheck's own shape, for a twin that stands for no one vendor. It undoes the call's writes.
func Refuse(status int, code, message string) *Error {
	return &Error{Status: status, Code: code, Body: plainError{plainDetail{code, message}}, Invalid: true}
}

// PlainMessage is the message of an error that Refuse made.
func PlainMessage(refusal *Error) string {
	body, _ := refusal.Body.(plainError)
	return body.Error.Message
}

// ExplainPlainly is Twin.Explain for such a twin.
func ExplainPlainly(problem Problem) *Error {
	switch problem.Kind {
	case NoCredential, BadCredential, RevokedCredential:
		return Refuse(http.StatusUnauthorized, "unauthorized", "The token is not valid.")
	case RateLimited:
		refusal := Refuse(http.StatusTooManyRequests, "rate_limited", "Too many requests.")
		refusal.Header = http.Header{"Retry-After": {wholeSeconds(problem.RetryAfter)}}
		return refusal
	case ServerError:
		return Refuse(http.StatusInternalServerError, "server_error", "Something went wrong.")
	case Unavailable:
		return Refuse(http.StatusServiceUnavailable, "unavailable", problem.Message)
	case Forbidden:
		return Refuse(http.StatusForbidden, "forbidden", problem.Message)
	case TooLarge:
		return Refuse(http.StatusRequestEntityTooLarge, "too_large", problem.Message)
	case UnknownRoute:
		return Refuse(http.StatusNotFound, "not_found", "Not found: "+problem.Message)
	case KeyReused:
		return Refuse(http.StatusBadRequest, "idempotency_key_reused", "This key was first used with other arguments.")
	case KeyInUse:
		return Refuse(http.StatusConflict, "idempotency_key_in_use", "A request with this key is still in progress.")
	default:
		return Refuse(http.StatusBadRequest, "invalid_arguments", problem.Error())
	}
}

func wholeSeconds(d time.Duration) string { return strconv.Itoa(int(math.Ceil(d.Seconds()))) }
