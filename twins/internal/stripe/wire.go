package stripe

import (
	"crypto/sha256"
	"mime"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const keyPrefix = "sk_test_"

var wire = &kit.Wire{
	Mounts: []string{""},
	Claims: []string{"/v1/", "/v2/"},
	Secret: secretOf,
	Decode: decode,
	Env: func(e kit.Endpoint) map[string]string {
		return map[string]string{
			"STRIPE_API_BASE": e.URL, "STRIPE_API_KEY": keyPrefix + e.Secret, "STRIPE_SECRET_KEY": keyPrefix + e.Secret,
			"STRIPE_WEBHOOK_SECRET": signingSecret(e),
		}
	},
	Inherited: []string{"STRIPE_"},
	Stamp:     func(header http.Header, step int, _ time.Time) { header.Set("Request-Id", requestID(step)) },
	Adapters: []kit.Adapter{
		upcomingAdapter, unmodelledRoute("GET /v1/invoices/upcoming/lines"),
		unmodelledRoute("GET /v1/credit_notes/preview"), unmodelledRoute("GET /v1/credit_notes/preview/lines"),
	},
}

// unmodelledRoute keeps a real route whose last part looks like an id from being answered as a missing object.
func unmodelledRoute(route string) kit.Adapter {
	return kit.Adapter{
		Route: route, Description: "Not modelled.",
		Serve: func(_ kit.HTTPRequest, gateway kit.Gateway) kit.Reply {
			gateway.Unmodelled(route)
			return explain(kit.Problem{Kind: kit.UnknownRoute, Message: route}).Reply()
		},
	}
}

func secretOf(r kit.HTTPRequest) (secret string, present bool) {
	authorization := r.Header.Get("Authorization")
	key, _, isBasic := (&http.Request{Header: r.Header}).BasicAuth()
	if scheme, token, _ := strings.Cut(authorization, " "); !isBasic && strings.EqualFold(scheme, "Bearer") {
		key = strings.TrimSpace(token)
	}
	if secret, ok := strings.CutPrefix(key, keyPrefix); ok {
		return secret, true
	}
	return "", authorization != ""
}

func decode(_ *kit.Operation, r kit.HTTPRequest) (map[string]any, *kit.Error) {
	if mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); mediaType == "application/json" && len(r.Body) > 0 {
		return nil, invalid("", "", "Invalid request (check that your POST content type is application/x-www-form-urlencoded).")
	}
	tree, err := parseForm(r.RawQuery + "&" + string(r.Body))
	if err != nil {
		return nil, invalid("", "", "Invalid request: "+err.Error())
	}
	for name, value := range r.PathParams {
		tree[name] = kit.Text(value)
	}
	if key := r.Header.Get("Idempotency-Key"); key != "" && r.Method == http.MethodPost {
		tree["idempotency_key"] = kit.Text(key)
	}
	addStripesHeaders(tree, r.Header)
	return tree, nil
}

const headersArgument = "stripe_headers"

// addStripesHeaders makes arguments of the headers that can change what a call does. The others only describe the client.
func addStripesHeaders(tree fields, header http.Header) {
	others := fields{}
	for name := range header {
		switch value := header.Get(name); {
		case value == "" || name == "Stripe-Request-Trigger":
		case name == "Stripe-Version":
			tree["stripe_version"] = kit.Text(value)
		case strings.HasPrefix(name, "Stripe-"):
			others[name], tree[headersArgument] = kit.Text(value), others
		}
	}
}

func requestID(step int) string { return "req_" + digest("request "+strconv.Itoa(step), 14) }

// digest returns letters that follow from the text alone.
func digest(text string, length int) string {
	sum := sha256.Sum256([]byte(text))
	for i, b := range sum {
		sum[i] = kit.Base62[int(b)%len(kit.Base62)]
	}
	return string(sum[:length])
}
