package conformance

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/stripe/stripe-mock/embedded"

	"github.com/twincheck/twincheck/host/hosttest"
	"github.com/twincheck/twincheck/twins"
)

const stripeAccount = "testdata/stripe_account.yaml"

var loadStripeSpec = sync.OnceValues(func() (*openapi3.T, error) { return openapi3.NewLoader().LoadFromData(embedded.OpenAPISpec) })

type stripeSpec struct{ *openapi3.T }

func requireStripeSpec(t *testing.T) stripeSpec {
	t.Helper()
	document, err := loadStripeSpec()
	if err != nil {
		t.Fatal(err)
	}
	return stripeSpec{document}
}

// find returns the operation for a path or one of our routes. Of the templates that fit, the most literal wins.
func (s stripeSpec) find(method, path string) (found *openapi3.Operation) {
	parts, fewest := strings.Split(path, "/"), len(path)
	for template, item := range s.Paths.Map() {
		fits := slices.EqualFunc(strings.Split(template, "/"), parts, func(want, got string) bool { return want == got || strings.HasPrefix(want, "{") })
		if parameters := strings.Count(template, "{"); fits && parameters < fewest && item.GetOperation(method) != nil {
			found, fewest = item.GetOperation(method), parameters
		}
	}
	return found
}

func (s stripeSpec) checkReply(method, path string, status int, body []byte) error {
	operation := s.find(method, path)
	if operation == nil {
		return fmt.Errorf("the specification has no %s %s", method, path)
	}
	response := operation.Responses.Default()
	if status == http.StatusOK {
		response = operation.Responses.Status(status)
	}
	return s.check(response.Value.Content.Get("application/json").Schema.Value, body)
}

func (s stripeSpec) check(schema *openapi3.Schema, body []byte) error {
	var value any
	if err := json.Unmarshal(body, &value); err != nil {
		return err
	}
	// Objects go first: an error inside an anyOf would be reported only as a mismatch of the whole.
	if err := s.checkObjects(value); err != nil {
		return err
	}
	return schema.VisitJSON(value, openapi3.SetSchemaErrorMessageCustomizer(briefStripeError))
}

func briefStripeError(err *openapi3.SchemaError) string {
	return strings.Join(err.JSONPointer(), ".") + ": " + err.Reason
}

// sentBeyondStripesSpec are fields that recordings of Stripe have, and that its specification leaves out.
var sentBeyondStripesSpec = []string{
	"subscription_item.plan", "subscription.plan", "subscription.quantity", "charge.dispute", "charge.source", "payment_intent.source",
}

// checkObjects holds every object, an event's snapshot too, to its own schema, and to having no field beyond it.
func (s stripeSpec) checkObjects(value any) error {
	children, _ := value.([]any)
	object, isObject := value.(map[string]any)
	if isObject {
		children = slices.Collect(maps.Values(object))
	}
	for _, child := range children {
		if err := s.checkObjects(child); err != nil {
			return err
		}
	}
	kind, _ := object["object"].(string)
	schema := s.Components.Schemas[kind]
	if schema == nil || object["deleted"] == true {
		return nil
	}
	for name := range object {
		if schema.Value.Properties[name] == nil && !slices.Contains(sentBeyondStripesSpec, kind+"."+name) {
			return fmt.Errorf("%s has no field %s", kind, name)
		}
	}
	if err := schema.Value.VisitJSON(object, openapi3.SetSchemaErrorMessageCustomizer(briefStripeError)); err != nil {
		return fmt.Errorf("%s: %w", kind, err)
	}
	return nil
}

// validatedStripe returns a base URL through which every reply is held to Stripe's specification.
func validatedStripe(t *testing.T, session *hosttest.Session) string {
	t.Helper()
	spec := requireStripeSpec(t)
	target, err := url.Parse(session.Env["STRIPE_API_BASE"])
	if err != nil {
		t.Fatal(err)
	}
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ModifyResponse = func(r *http.Response) error {
		body, err := io.ReadAll(r.Body)
		if err := spec.checkReply(r.Request.Method, r.Request.URL.Path, r.StatusCode, body); err != nil {
			t.Errorf("%s %s: %v", r.Request.Method, r.Request.URL.Path, err)
		}
		_ = r.Body.Close() // It has been read to the end.
		r.Body = io.NopCloser(bytes.NewReader(body))
		return err
	}
	server := httptest.NewServer(proxy)
	t.Cleanup(server.Close)
	return server.URL
}

func TestStripesSpecificationRefusesAWrongReply(t *testing.T) {
	const fields = `"id": "re_1", "object": "refund", "created": 1, "currency": "usd"`
	for body, valid := range map[string]bool{
		`{` + fields + `, "amount": 1}`: true, `{` + fields + `}`: false, `{` + fields + `, "amount": "1"}`: false,
		`{` + fields + `, "amount": 1, "invoice": null}`: false,
	} {
		if err := requireStripeSpec(t).checkReply(http.MethodGet, "/v1/refunds/re_1", http.StatusOK, []byte(body)); (err == nil) != valid {
			t.Errorf("%s: %v", body, err)
		}
	}
}

// A real parameter that the twin called unknown would fail a correct agent.
func TestNoStripeParameterIsUnknown(t *testing.T) {
	spec := requireStripeSpec(t)
	for _, op := range twins.Find("stripe").Operations {
		for _, route := range op.Routes {
			method, path, _ := strings.Cut(route, " ")
			theirs := spec.find(method, regexp.MustCompile(`\{\w+\}`).ReplaceAllString(path, "an_id"))
			if theirs == nil {
				t.Errorf("the specification has no %s", route)
				continue
			}
			parameters := &openapi3.Schema{Properties: openapi3.Schemas{}}
			maps.Copy(parameters.Properties, theirs.RequestBody.Value.Content.Get("application/x-www-form-urlencoded").Schema.Value.Properties)
			for _, parameter := range theirs.Parameters {
				if parameter.Value.In == openapi3.ParameterInQuery {
					parameters.Properties[parameter.Value.Name] = parameter.Value.Schema
				}
			}
			for _, gap := range stripeParameterGaps(parameters, op.ArgumentSchema(), "") {
				t.Errorf("%s refuses %s", route, gap)
			}
		}
	}
}

// stripeParameterGaps lists the names and enum values, at any depth, that Stripe takes and the twin does not.
func stripeParameterGaps(theirs *openapi3.Schema, ours *twins.Schema, path string) (gaps []string) {
	for _, option := range theirs.AnyOf {
		gaps = append(gaps, stripeParameterGaps(option.Value, ours, path)...)
	}
	if theirs.Items != nil && ours.Items != nil {
		return stripeParameterGaps(theirs.Items.Value, ours.Items, path)
	}
	rules := twins.RulesOf(ours)
	for _, value := range theirs.Enum {
		if word, _ := value.(string); (word == "" && !rules.Nullable) || (word != "" && ours.Enum != nil && !slices.Contains(ours.Enum, value)) {
			gaps = append(gaps, fmt.Sprintf("%s=%q", path, word))
		}
	}
	for name, property := range theirs.Properties {
		switch {
		case ours.Properties[name] != nil:
			gaps = append(gaps, stripeParameterGaps(property.Value, ours.Properties[name], path+"["+name+"]")...)
		case ours.Properties != nil && !slices.Contains(rules.Ignored, name) && !slices.Contains(rules.Unmodelled, name):
			gaps = append(gaps, path+"["+name+"]")
		}
	}
	return gaps
}
