package httpapi

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/twincheck/twincheck/host/internal/play/httpio"
)

func (r request) reply(status int, value any) error {
	httpio.WriteJSON(r.w, status, value)
	return nil
}

// answer is reply, unless there is an error.
func (r request) answer(status int, value any, err error) error {
	if err != nil {
		return err
	}
	return r.reply(status, value)
}

// done answers with no content, unless there is an error.
func (r request) done(err error) error {
	if err == nil {
		r.w.WriteHeader(http.StatusNoContent)
	}
	return err
}

func (r request) decode(into any) error {
	decoder := json.NewDecoder(bytes.NewReader(r.body))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return httpio.Invalid(fmt.Errorf("the body is not the JSON that this route takes: %w", err))
	}
	return nil
}

func (r request) decodeIfAny(into any) error {
	if len(bytes.TrimSpace(r.body)) == 0 {
		return nil
	}
	return r.decode(into)
}

type acknowledgement struct {
	Status string `json:"status"`
}
