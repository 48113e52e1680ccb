package slack

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// Some of Slack's URLs are their own credential. State holds no address or secret, so such a link names a host
// that does not exist until it is sent, when it gets the session's address and a ticket.
const (
	linkOrigin  = "https://links.slack.test"
	ticketField = "ticket"

	responsePrefix = "/actions/"
	uploadPrefix   = "/upload/v1/"
	socketPath     = "/link/"
)

// linkMember cannot match inside people's text, where quotes are escaped.
var linkMember = regexp.MustCompile(`"(response_url|upload_url|url)":"` + regexp.QuoteMeta(linkOrigin) + `([\w/]+)"`)

func link(body []byte, endpoint kit.Endpoint) []byte {
	if !bytes.Contains(body, []byte(linkOrigin)) {
		return body
	}
	return linkMember.ReplaceAllFunc(body, func(member []byte) []byte {
		match := linkMember.FindSubmatch(member)
		name, path := string(match[1]), string(match[2])
		address := endpoint.URL + path + "?" + ticketField + "=" + endpoint.Secret
		if path == socketPath {
			address = "ws" + strings.TrimPrefix(address, "http")
		} else if name == "url" {
			return member
		}
		return append([]byte(`"`+name+`":`), kit.Marshal(address)...)
	})
}

func isLink(path string) bool {
	return strings.HasPrefix(path, responsePrefix) || strings.HasPrefix(path, uploadPrefix) || path == socketPath
}

func withoutTicket(address string) string {
	address, _, _ = strings.Cut(address, "?")
	return address
}
