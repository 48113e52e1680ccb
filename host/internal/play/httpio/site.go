package httpio

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/twins"
)

var (
	errHost   = Refuse(http.StatusForbidden, "forbidden_host", "on loopback the server answers only to this machine's names; behind a proxy, give it --public-url")
	errOrigin = Refuse(http.StatusForbidden, "forbidden_origin", "the server takes no request from another site's pages")
)

// CheckSite keeps web pages away from the server: one that has pointed its own name at loopback, by the Host,
// and any other by the Origin. publicHost is the name that a proxy serves it under.
func CheckSite(r *http.Request, publicHost string) *Refusal {
	if name := Hostname(r.Host); !isLocalName(name) && name != publicHost && onLoopback(r) {
		// An address cannot have been rebound.
		if _, err := netip.ParseAddr(name); err != nil {
			return errHost
		}
	}
	if origins := r.Header["Origin"]; len(origins) > 0 && !isVendorsSocket(r) {
		origin, err := url.Parse(origins[0])
		if err != nil || origin.Host == "" {
			return errOrigin
		}
		if name := Hostname(origin.Host); origin.Host != r.Host && name != publicHost && (!isLocalName(name) || !onLoopback(r)) {
			return errOrigin
		}
	}
	return nil
}

// isVendorsSocket knows the Origin that a vendor's SDK claims when it connects. The socket's ticket keeps pages out.
func isVendorsSocket(r *http.Request) bool {
	return slices.ContainsFunc(twins.All(), func(twin *twins.Twin) bool {
		socket := twins.SocketOf(twin)
		return socket != nil && r.URL.Path == socket.Path && r.Header.Get("Origin") == socket.Origin
	})
}

// Hostname is a Host header without its port, in its plainest form.
func Hostname(host string) string {
	return strings.TrimSuffix(strings.ToLower((&url.URL{Host: host}).Hostname()), ".")
}

// isLocalName knows the names that no outsider's DNS can answer for.
func isLocalName(name string) bool {
	switch name {
	case "127.0.0.1", "::1", "localhost", "host.docker.internal", "host.containers.internal":
		return true
	}
	return strings.HasSuffix(name, ".localhost")
}

func onLoopback(r *http.Request) bool {
	local, known := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return known && local.IP.IsLoopback()
}
