package conformance

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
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

	"github.com/twincheck/twincheck/host/hosttest"
	"github.com/twincheck/twincheck/twins"
)

// githubRoute is one operation of GitHub's OpenAPI file.
type githubRoute struct {
	pattern *regexp.Regexp
	// fixed counts the path's own letters. Of several routes that match, the one with most is meant.
	fixed     int
	operation *openapi3.Operation
}

type githubSpec struct {
	*openapi3.T
	routes []githubRoute
}

var (
	githubParameter = regexp.MustCompile(`\\?\{(\w+)(?:\.\.\.)?\\?\}`)

	loadGitHubSpec = sync.OnceValues(func() (*githubSpec, error) {
		document, err := openapi3.NewLoader().LoadFromFile("node_modules/@octokit/openapi/generated/api.github.com.json")
		if err != nil {
			return nil, err
		}
		spec := &githubSpec{T: document}
		for path, item := range document.Paths.Map() {
			pattern := githubParameter.ReplaceAllStringFunc(regexp.QuoteMeta(path), func(parameter string) string {
				if slices.Contains([]string{"ref", "path", "branch", "basehead", "name"}, strings.Trim(parameter, `\{}`)) {
					return ".*"
				}
				return "[^/]+"
			})
			for method, operation := range item.Operations() {
				fixed := len(githubParameter.ReplaceAllString(path, ""))
				spec.routes = append(spec.routes, githubRoute{regexp.MustCompile("^" + method + " " + pattern + "$"), fixed, operation})
			}
		}
		slices.SortFunc(spec.routes, func(a, b githubRoute) int { return b.fixed - a.fixed })
		return spec, nil
	})
)

func requireGitHubSpec(t *testing.T) *githubSpec {
	t.Helper()
	spec, err := loadGitHubSpec()
	if err != nil {
		t.Fatal(err)
	}
	return spec
}

func (s *githubSpec) find(route string) *openapi3.Operation {
	for _, candidate := range s.routes {
		if candidate.pattern.MatchString(route) {
			return candidate.operation
		}
	}
	return nil
}

// check holds a success to what the operation declares. The file lists only some refusals, so the rest get its usual shape.
func (s *githubSpec) check(route string, status int, contentType string, body []byte) error {
	operation := s.find(route)
	if operation == nil {
		return errors.New("GitHub has no such route")
	}
	var schema *openapi3.SchemaRef
	response := operation.Responses.Status(status)
	if response != nil && response.Value.Content["application/json"] != nil {
		schema = response.Value.Content["application/json"].Schema
	}
	switch {
	case status >= http.StatusBadRequest && schema == nil:
		schema = s.Components.Schemas["validation-error"]
	case response == nil:
		return fmt.Errorf("GitHub never answers %d", status)
	case schema == nil && len(body) > 0:
		return fmt.Errorf("GitHub sends no body with %d", status)
	case schema == nil || strings.HasPrefix(contentType, "application/vnd.github."):
		return nil
	}
	var value any
	if err := json.Unmarshal(body, &value); err != nil {
		return err
	}
	// The file gives a discriminator to a choice between a list and objects, which no list can satisfy.
	choice := *schema.Value
	choice.Discriminator = nil
	if status >= http.StatusBadRequest && choice.OneOf != nil {
		// Its shapes of refusal require no field, so any refusal fits them all.
		choice.AnyOf, choice.OneOf = choice.OneOf, nil
	}
	return choice.VisitJSON(value, openapi3.VisitAsResponse(), openapi3.SetSchemaErrorMessageCustomizer(func(err *openapi3.SchemaError) string {
		return strings.Join(err.JSONPointer(), ".") + ": " + err.Reason
	}))
}

// validatedGitHub is the URL of a proxy to the session's twin that fails the test on any reply that GitHub's file forbids.
func validatedGitHub(t *testing.T, session *hosttest.Session) string {
	t.Helper()
	spec := requireGitHubSpec(t)
	twin, err := url.Parse(session.Env["GITHUB_API_URL"])
	if err != nil {
		t.Fatal(err)
	}
	proxy := httputil.NewSingleHostReverseProxy(twin)
	proxy.ModifyResponse = func(response *http.Response) error {
		body, err := io.ReadAll(response.Body)
		response.Body = io.NopCloser(bytes.NewReader(body))
		route := response.Request.Method + " " + strings.TrimPrefix(response.Request.URL.EscapedPath(), "/api/v3")
		if err := spec.check(route, response.StatusCode, response.Header.Get("Content-Type"), body); err != nil {
			t.Errorf("%s answered %d: %v", route, response.StatusCode, err)
		}
		return err
	}
	server := httptest.NewServer(proxy)
	t.Cleanup(server.Close)
	return server.URL
}

func TestGitHubSpecCheckRefusesWrongReplies(t *testing.T) {
	spec := requireGitHubSpec(t)
	const merge = "PUT /repos/acme/app/pulls/7/merge"
	for _, wrong := range []struct {
		route  string
		status int
		body   string
	}{
		{merge, 200, `{"merged": true, "message": "ok"}`},
		{merge, 200, `{"merged": "true", "message": "ok", "sha": "abc"}`},
		{merge, 201, `{"merged": true, "message": "ok", "sha": "abc"}`},
		{merge, 500, `{"error": "no message"}`},
		{"GET /repos/acme/app/contents/a", 200, `[{"name": "a"}]`},
		{"GET /repos/acme/app/nonsense", 200, `{}`},
	} {
		if spec.check(wrong.route, wrong.status, "application/json", []byte(wrong.body)) == nil {
			t.Errorf("accepted %+v", wrong)
		}
	}
}

// A parameter that the twin has not heard of would be dropped in silence, so each must be a decision.
func TestGitHubParametersAreAllAccountedFor(t *testing.T) {
	spec := requireGitHubSpec(t)
	for _, op := range twins.Find("github").Operations {
		if len(op.Routes) == 0 {
			continue
		}
		operation := spec.find(githubParameter.ReplaceAllString(op.Routes[0], "1"))
		if operation == nil {
			t.Errorf("GitHub has no route %s", op.Routes[0])
			continue
		}
		var names []string
		for _, parameter := range operation.Parameters {
			names = append(names, parameter.Value.Name)
		}
		if operation.RequestBody != nil && operation.RequestBody.Value.Content["application/json"] != nil {
			for name := range operation.RequestBody.Value.Content["application/json"].Schema.Value.Properties {
				names = append(names, name)
			}
		}
		ours := op.ArgumentSchema()
		for _, name := range names {
			if ours.Properties[name] == nil && !slices.Contains(twins.RulesOf(ours).Unmodelled, name) && !slices.Contains(twins.RulesOf(ours).Ignored, name) {
				t.Errorf("%s drops %s", op.Name, name)
			}
		}
	}
}
