package agentapi

import (
	"net/http"
	"strings"
	"sync"

	"github.com/go-chi/chi/v5"

	"github.com/twincheck/twincheck/host/internal/play/agentmcp"
	"github.com/twincheck/twincheck/host/internal/play/httpio"
	"github.com/twincheck/twincheck/twins"
)

// The redirect adds these headers to a request that was addressed to a vendor.
const (
	// HostHeader is the vendor's host.
	HostHeader = "Twincheck-Host"
	// TokenHeader is the agent's token. It finds the session, so the agent may keep whatever credential it has.
	TokenHeader = "Twincheck-Token"
)

// Redirected serves the requests that were addressed to a vendor, and passes the others to own.
func (v *Vendors) Redirected(own http.Handler) http.Handler {
	// Under a vendor's name there are that vendor's routes, and nobody else's.
	routers := map[*twins.Twin]func() chi.Router{}
	for _, twin := range twins.All() {
		routers[twin] = sync.OnceValue(func() chi.Router {
			router := chi.NewRouter()
			unknown := func(w http.ResponseWriter, r *http.Request) { v.serveUnknown(w, r, twin) }
			router.NotFound(unknown)
			router.MethodNotAllowed(unknown)
			v.routeTwin(router, twin)
			return router
		})
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := r.Header.Get(HostHeader)
		twin, host := twins.FindHost(name)
		switch {
		case name == "":
			own.ServeHTTP(w, r)
		case twin == nil:
			httpio.WriteError(w, httpio.Refuse(http.StatusBadRequest, "unknown_host", "%s names no vendor's host", HostHeader))
		case host == nil:
			v.serveVendor(w, r, twin, nil, func(call vendorCall) twins.Reply { return refuseAddress(call, twin, name) })
		case host.MCP:
			r.URL.Path, r.URL.RawPath, r.URL.RawQuery = "/mcp", "", agentmcp.ServerParameter+"="+twin.Name
			r.Header.Set("Authorization", "Bearer "+r.Header.Get(TokenHeader))
			own.ServeHTTP(w, r)
		default:
			r.URL.Path = host.Mount + r.URL.Path
			if r.URL.RawPath != "" {
				r.URL.RawPath = host.Mount + r.URL.RawPath
			}
			routers[twin]().ServeHTTP(w, r)
		}
	})
}

// refuseAddress gives an error status even for Slack, whose API would answer 200.
func refuseAddress(call vendorCall, twin *twins.Twin, name string) twins.Reply {
	reply := call.session.Unmodelled(twin, "the address https://"+name+", which was refused")
	if reply.Status == http.StatusOK {
		reply.Status = http.StatusNotFound
	}
	return reply
}

// credentialOf finds the session's secret in a request. An address that no twin serves is reported even without a credential.
func credentialOf(twin *twins.Twin, request twins.HTTPRequest) (secret string, present bool) {
	secret, present = twin.Wire.Secret(request)
	if name := request.Header.Get(HostHeader); name != "" {
		if _, host := twins.FindHost(name); present || host == nil {
			secret = strings.TrimPrefix(request.Header.Get(TokenHeader), TokenPrefix)
		}
	}
	return secret, present
}

// baseURL keeps the links in a reply on the host that the client asked for, as PyGithub and gh insist.
func (v *Vendors) baseURL(r *http.Request) string {
	if name := r.Header.Get(HostHeader); name != "" {
		return "https://" + name
	}
	return v.BaseURL(r)
}
