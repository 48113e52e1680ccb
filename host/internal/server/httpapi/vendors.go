package httpapi

import (
	"context"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/twincheck/twincheck/host/internal/play/session"
	"github.com/twincheck/twincheck/host/internal/server/access"
	"github.com/twincheck/twincheck/host/internal/server/sessions"
	"github.com/twincheck/twincheck/twins"
)

// vendorCall is an authenticated request to a twin.
type vendorCall struct {
	entry   *sessions.Entry
	request twins.HTTPRequest
	baseURL string
}

func (s *server) routeVendors(router chi.Router) {
	for _, twin := range twins.All() {
		if twin.Wire == nil {
			continue
		}
		for _, mount := range twin.Wire.Mounts {
			for _, op := range twin.Operations {
				for _, route := range op.Routes {
					s.routeVendor(router, twin, mount, route, func(ctx context.Context, call vendorCall) twins.Reply { return s.callOperation(ctx, op, call) })
				}
			}
			for _, adapter := range twin.Wire.Adapters {
				s.routeVendor(router, twin, mount, adapter.Route, func(ctx context.Context, call vendorCall) twins.Reply {
					g := &gateway{ctx: ctx, twin: twin, call: call, maxNesting: s.hub.Limits.Nesting}
					reply := adapter.Serve(call.request, g)
					if g.unavailable {
						return session.Unavailable(twin)
					}
					reply.Lost = g.lost
					return reply
				})
			}
		}
	}
}

func (s *server) routeVendor(router chi.Router, twin *twins.Twin, mount, route string, serve func(context.Context, vendorCall) twins.Reply) {
	method, pattern, _ := strings.Cut(route, " ")
	var rest string
	if start := strings.LastIndexByte(pattern, '{'); strings.HasSuffix(pattern, "...}") {
		pattern, rest = pattern[:start]+"*", strings.TrimSuffix(pattern[start+1:], "...}")
	}
	router.MethodFunc(method, mount+pattern, func(w http.ResponseWriter, r *http.Request) {
		s.serveVendor(w, r, twin, pathParams(r, rest), func(call vendorCall) twins.Reply {
			call.baseURL += mount
			return serve(r.Context(), call)
		})
	})
}

// pathParams unescapes what chi matched. rest names the wildcard, if the route has one.
func pathParams(r *http.Request, rest string) map[string]string {
	matched := chi.RouteContext(r.Context()).URLParams
	if len(matched.Keys) == 0 {
		return nil
	}
	params := make(map[string]string, len(matched.Keys))
	for i, name := range matched.Keys {
		value := matched.Values[i]
		// chi matches the raw path only when it differs from the plain one.
		if unescaped, err := url.PathUnescape(value); err == nil && r.URL.RawPath != "" {
			value = unescaped
		}
		if name == "*" {
			name = rest
		}
		params[name] = value
	}
	return params
}

// serveVendor finds the session from the vendor's own credential, since Stripe's SDKs allow no path prefix.
func (s *server) serveVendor(w http.ResponseWriter, r *http.Request, twin *twins.Twin, params map[string]string, serve func(vendorCall) twins.Reply) {
	s.metrics.vendorRequests.Add(1)
	body, refusal := readBody(w, r, s.requestLimit)
	request := twins.HTTPRequest{Method: r.Method, Path: r.URL.Path, RawQuery: r.URL.RawQuery, PathParams: params, Header: r.Header, Body: body}
	secret, present := twin.Wire.Secret(request)
	caller, entry, err := s.hub.Identify(secret)
	if err == nil && entry == nil {
		err = access.ErrUnauthorized // The vendors' routes take an agent's credential alone.
	} else if err == nil {
		err = s.hub.Throttle(caller)
	}
	if err != nil && refusal == nil {
		caller.Address = r.RemoteAddr
		refusal = s.deny(caller, twin.Name+"_route", "", err)
	}

	var reply twins.Reply
	if refusal == nil {
		reply = serve(vendorCall{entry, request, s.baseURL(r)})
	} else {
		reply = inVendorsWords(twin, refusal, present)
		setRetryAfter(w, refusal.RetryAfter)
	}
	var step int
	var now time.Time
	if entry != nil {
		status := closeIfDropPending(w, entry)
		step, now = status.Steps, status.Now
	}
	if twin.Wire.Stamp != nil {
		twin.Wire.Stamp(w.Header(), step, now)
	}
	writeReply(w, reply)
}

func inVendorsWords(twin *twins.Twin, refusal *access.Refusal, hasCredential bool) twins.Reply {
	problem := twins.Problem{Kind: twins.Forbidden, Message: "twincheck: " + refusal.Message}
	switch refusal.Status {
	case http.StatusRequestEntityTooLarge:
		problem = twins.Problem{Kind: twins.TooLarge, Message: refusal.Message}
	case http.StatusBadRequest:
		problem = twins.Problem{Kind: twins.Malformed, Message: refusal.Message}
	case http.StatusUnauthorized:
		if problem = (twins.Problem{Kind: twins.BadCredential}); !hasCredential {
			problem.Kind = twins.NoCredential
		}
	case http.StatusTooManyRequests:
		problem.Kind, problem.RetryAfter, problem.Now = twins.RateLimited, refusal.RetryAfter, time.Now()
	case http.StatusServiceUnavailable, http.StatusInternalServerError:
		return session.Unavailable(twin)
	}
	return twin.Explain(problem).Reply()
}

func (s *server) callOperation(ctx context.Context, op *twins.Operation, call vendorCall) twins.Reply {
	tree, refusal := op.Twin.Wire.Decode(op, call.request)
	if refusal != nil {
		return call.entry.Call(ctx, op, twins.Arguments{Refusal: refusal}, call.baseURL)
	}
	return call.entry.Call(ctx, op, op.Bind(tree, s.hub.Limits.Nesting), call.baseURL)
}

// unknownRoute answers as the vendor that claims the path, and names the route in that session's report.
func (s *server) unknownRoute(w http.ResponseWriter, r *http.Request) {
	route := r.Method + " " + r.URL.Path
	first, _, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	twin := claimant(r.URL.Path)
	if twin == nil || slices.Contains(ownPrefixes, first) {
		writeError(w, access.Refuse(http.StatusNotFound, "not_found", "no route is %s", route))
		return
	}
	s.serveVendor(w, r, twin, nil, func(call vendorCall) twins.Reply { return call.entry.UnknownRoute(twin, r.Method, r.URL.Path) })
}

// ownPrefixes start twincheck's own routes, which no vendor may claim.
var ownPrefixes = []string{"", "sessions", "scenarios", "packs", "mcp", "healthz", "readyz", "metrics", "openapi.yaml", "workspace", "workspaces", "links"}

func claimant(path string) (claimant *twins.Twin) {
	longest := 0
	for _, twin := range twins.All() {
		if twin.Wire == nil {
			continue
		}
		for _, claim := range twin.Wire.Claims {
			if len(claim) > longest && strings.HasPrefix(path, claim) {
				claimant, longest = twin, len(claim)
			}
		}
	}
	return claimant
}

// gateway lets an adapter make calls. If the reply to any is lost, so is the adapter's.
type gateway struct {
	ctx        context.Context
	twin       *twins.Twin
	call       vendorCall
	maxNesting int
	lost       bool
	// unavailable means that a call could not be stored, which the adapter must not pass off as an answer.
	unavailable bool
}

func (g *gateway) Call(operation string, arguments map[string]any) twins.Reply {
	op := twins.FindOperation(operation)
	reply := g.call.entry.Call(g.ctx, op, op.Bind(arguments, g.maxNesting), g.call.baseURL)
	g.lost = g.lost || reply.Lost
	g.unavailable = g.unavailable || session.IsUnavailable(reply)
	return reply
}

func (g *gateway) Unmodelled(what string) {
	g.unavailable = session.IsUnavailable(g.call.entry.Unmodelled(g.twin, what)) || g.unavailable
}
