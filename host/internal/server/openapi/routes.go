package openapi

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/twincheck/twincheck/twins"
)

// Route is one of twincheck's own routes.
type Route struct {
	// ID is the operationId, and Route a method and a path.
	ID, Route, Summary string
	Status             int
	Public             bool
	// Body and Reply are nil where there is none, or where it is not JSON.
	Body, Reply *twins.Schema
}

const jsonType = "application/json"

var errorSchema = &twins.Schema{Type: "object", Properties: map[string]*twins.Schema{
	"error": {Type: "object", Properties: map[string]*twins.Schema{"code": {Type: "string"}, "message": {Type: "string"}}},
}}

func split(route string) (method, path string, params []string) {
	method, path, _ = strings.Cut(strings.ReplaceAll(route, "...}", "}"), " ")
	for _, match := range regexp.MustCompile(`\{(\w+)\}`).FindAllStringSubmatch(path, -1) {
		params = append(params, match[1])
	}
	return strings.ToLower(method), path, params
}

func (d *document) body(mediaType, description string, of *twins.Schema, name string) content {
	if of == nil {
		return content{Description: description}
	}
	return content{description, map[string]media{mediaType: {d.convert(of, name)}}}
}

func (d *document) addOwnRoute(route Route) {
	method, path, params := split(route.Route)
	status := cmp.Or(route.Status, http.StatusOK)
	op := operation{ID: route.ID, Summary: route.Summary, Tags: []string{"twincheck"}, Responses: map[string]content{
		strconv.Itoa(status): d.body(jsonType, http.StatusText(status), route.Reply, route.ID),
		"default":            d.body(jsonType, "A refusal", errorSchema, "error"),
	}}
	if route.Public {
		op.Security = &[]map[string][]string{}
	}
	for _, name := range params {
		op.Parameters = append(op.Parameters, parameter{Name: name, In: "path", Required: true, Schema: &twins.Schema{Type: "string"}})
	}
	if route.Body != nil {
		op.RequestBody = new(d.body(jsonType, "", route.Body, route.ID))
	}
	d.add(method, path, op)
}

func (d *document) addTwin(twin *twins.Twin) {
	if twin.Wire == nil {
		return
	}
	mount := twin.Wire.Mounts[0]
	for _, op := range twin.Operations {
		for i, route := range op.Routes {
			method, path, params := split(route)
			described := d.describe(op, method, params)
			if i > 0 {
				described.ID += fmt.Sprintf("_%d", i+1)
			}
			d.add(method, mount+path, described)
		}
	}
	for i, adapter := range twin.Wire.Adapters {
		method, path, _ := strings.Cut(adapter.Route, " ")
		d.addOwnRoute(Route{ID: fmt.Sprintf("%s_route_%d", twin.Name, i+1), Route: method + " " + mount + path, Summary: adapter.Description})
	}
}

func (d *document) describe(op *twins.Operation, method string, params []string) operation {
	reply := op.ReplySchema()
	if op.Status == http.StatusNoContent {
		reply = nil
	}
	described := operation{ID: op.Name, Summary: op.Description, Tags: []string{op.Twin.Name}, Responses: map[string]content{
		strconv.Itoa(op.Status): d.body(jsonType, http.StatusText(op.Status), reply, op.Name+"_reply"),
		"default":               {Description: "A refusal, in " + op.Twin.Title + "'s shape"},
	}}
	arguments := op.ArgumentSchema()
	body := &twins.Schema{Type: "object", Properties: map[string]*twins.Schema{}}
	for _, name := range params {
		of := cmp.Or(arguments.Properties[name], &twins.Schema{Type: "string"})
		described.Parameters = append(described.Parameters, parameter{Name: name, In: "path", Required: true, Schema: d.convert(of, name)})
	}
	for _, name := range slices.Sorted(maps.Keys(arguments.Properties)) {
		property, required := arguments.Properties[name], slices.Contains(arguments.Required, name)
		switch {
		case slices.Contains(params, name):
		case name == "idempotency_key":
			described.Parameters = append(described.Parameters, parameter{Name: "Idempotency-Key", In: "header", Schema: d.convert(property, name)})
		case method == "get":
			query := parameter{Name: name, In: "query", Required: required, Schema: d.convert(property, name)}
			if property.Type == "object" || property.Type == "array" {
				query.Style, query.Explode = "deepObject", true
			}
			described.Parameters = append(described.Parameters, query)
		default:
			body.Properties[name] = property
			if required {
				body.Required = append(body.Required, name)
			}
		}
	}
	if len(body.Properties) > 0 {
		// A vendor whose arguments have no types of their own takes forms.
		mediaType := map[bool]string{true: "application/x-www-form-urlencoded", false: jsonType}[op.Twin.Reading.Coerce]
		described.RequestBody = new(d.body(mediaType, "", body, op.Name))
	}
	return described
}
