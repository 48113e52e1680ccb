package access

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/twincheck/twincheck/host/internal/play/httpio"
)

// How long a link lasts.
const (
	DefaultLinkLife = 5 * time.Minute
	LongestLinkLife = time.Hour
)

// ShortestLinkKey is in bytes.
const ShortestLinkKey = 32

// LinkKey signs links to artifacts. There is no default: the empty key signs and accepts nothing.
type LinkKey string

var (
	errNoLinkKey = httpio.Refuse(http.StatusNotImplemented, "links_disabled", "the server signs no links, since it was given no key (--link-key)")
	errBadLink   = httpio.Refuse(http.StatusForbidden, "invalid_link", "the link is not valid, or has expired")
)

// Sign returns the query of a link to one file of one session.
func (k LinkKey) Sign(session, file string, expires time.Time) (url.Values, error) {
	if k == "" {
		return nil, errNoLinkKey
	}
	until := strconv.FormatInt(expires.Unix(), 10)
	return url.Values{"expires": {until}, "signature": {k.signature(session, file, until)}}, nil
}

// Verify refuses a query that Sign did not make for that file, or whose time is up.
func (k LinkKey) Verify(session, file string, query url.Values) error {
	until := query.Get("expires")
	seconds, err := strconv.ParseInt(until, 10, 64)
	if k == "" || err != nil || time.Now().Unix() >= seconds || !hmac.Equal([]byte(query.Get("signature")), []byte(k.signature(session, file, until))) {
		return errBadLink
	}
	return nil
}

func (k LinkKey) signature(session, file, until string) string {
	mac := hmac.New(sha256.New, []byte(k))
	fmt.Fprintf(mac, "twincheck link %q %q %q", session, file, until)
	return hex.EncodeToString(mac.Sum(nil))
}
