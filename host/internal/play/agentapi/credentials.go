package agentapi

import (
	"cmp"
	"encoding/base64"
	"net/http"
	"strings"

	"github.com/twincheck/twincheck/host/internal/play/httpio"
	"github.com/twincheck/twincheck/host/internal/play/session"
	"github.com/twincheck/twincheck/host/internal/secret"
	"github.com/twincheck/twincheck/twins"
)

// noteRefusal tells the session of a request that was turned away, so that its report says what happened. On a server
// the session is known only if its secret is in the request in some other form.
func (v *Vendors) noteRefusal(r *http.Request, twin *twins.Twin, played *session.Session, hasCredential bool) {
	if played == nil {
		authorization := r.Header.Get("Authorization")
		_, encoded, _ := strings.Cut(authorization, " ")
		decoded, _ := base64.StdEncoding.DecodeString(encoded) // Only Basic is encoded.
		if found := secret.Find(r.Header.Get(TokenHeader) + " " + authorization + " " + string(decoded)); found != "" {
			played, _ = v.Admit(r, twin, found) // It may be no session's.
		}
	}
	if played == nil {
		return
	}
	kind := ""
	if hasCredential {
		kind = credentialKind(r)
	}
	played.NoteRefusal(twin, r.Method+" "+withoutSecretPath(r.URL.Path), kind)
}

// withoutSecretPath leaves out the part of an incoming webhook's address that is its credential.
func withoutSecretPath(path string) string {
	if strings.HasPrefix(path, "/services/") {
		return "/services/…"
	}
	return path
}

// credentialKind describes a credential without giving any of it away.
func credentialKind(r *http.Request) string {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	kind := "a key"
	switch token = cmp.Or(httpio.Bearer(r), token); {
	case strings.EqualFold(scheme, "Basic"):
		kind = "a Basic credential"
	case strings.HasPrefix(token, "eyJ"):
		kind = "a JWT"
	case strings.HasPrefix(token, "xapp-"):
		kind = "an app token"
	case strings.HasPrefix(token, "xoxp-"):
		kind = "a user token"
	}
	return kind + " that it does not take; give the client the key from the agent's environment, or the vendor's real address (docs/connecting.md)"
}
