package httpio

import (
	"errors"
	"io"
	"net/http"
	"strings"
)

// BodyLimit is a size, and the flag that sets it.
type BodyLimit struct {
	Bytes int64
	Flag  string
}

// ReadBody reads a request's body, up to the limit.
func ReadBody(w http.ResponseWriter, r *http.Request, limit BodyLimit) ([]byte, *Refusal) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit.Bytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, Refuse(http.StatusRequestEntityTooLarge, "too_large", "the request body is larger than %d bytes (%s)", limit.Bytes, limit.Flag)
	} else if err != nil {
		return nil, Invalid(errors.New("the request body was cut short"))
	}
	return body, nil
}

// Bearer is the token in a request's Authorization header, or "".
func Bearer(r *http.Request) string {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

// BaseURL is the server's address as this caller knows it.
func BaseURL(r *http.Request) string {
	if r.TLS != nil {
		return "https://" + r.Host
	}
	return "http://" + r.Host
}
