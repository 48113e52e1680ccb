package slack

import (
	"bytes"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/url"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

func isMultipart(request kit.HTTPRequest) bool {
	mediaType, _, _ := mime.ParseMediaType(request.Header.Get("Content-Type"))
	return mediaType == "multipart/form-data"
}

// parseForm reads a URL-encoded or multipart body. With an error it still returns the fields that it could read.
func parseForm(request kit.HTTPRequest) (url.Values, error) {
	if !isMultipart(request) {
		// Go refuses a bare semicolon, which to Slack is ordinary text.
		return url.ParseQuery(strings.ReplaceAll(string(request.Body), ";", "%3B"))
	}
	_, parameters, _ := mime.ParseMediaType(request.Header.Get("Content-Type"))
	form := url.Values{}
	parts := multipart.NewReader(bytes.NewReader(request.Body), parameters["boundary"])
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return form, nil
		}
		if err != nil {
			return form, err
		}
		value, err := io.ReadAll(part)
		if err != nil {
			return form, err
		}
		form.Add(part.FormName(), string(value))
	}
}
