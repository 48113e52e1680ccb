package commerce

import (
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/parser"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const (
	maxTokens = 10_000
	// maxFields bounds the work of fragments that spread each other, in a circle or a tree.
	maxFields = 10_000
)

// shape is the fields that a reply can have. A scalar has none.
type shape map[string]shape

// object is a reply before the caller's selection is applied to it.
type object = map[string]any

type graphQLError struct {
	Message    string            `json:"message"`
	Extensions map[string]string `json:"extensions,omitempty"`
}

type graphQLReply struct {
	Data   object         `json:"data,omitempty"`
	Errors []graphQLError `json:"errors,omitempty"`
}

func graphQLFailure(code, message string) kit.Reply {
	return ok(graphQLReply{Errors: []graphQLError{{message, map[string]string{"code": code}}}})
}

// document is a parsed request.
type document struct {
	*ast.QueryDocument
	variables object
	visited   int
}

func serveGraphQL(r kit.HTTPRequest, gateway kit.Gateway) kit.Reply {
	var request struct {
		Query, OperationName string
		Variables            json.RawMessage
	}
	err := json.Unmarshal(r.Body, &request)
	d := &document{}
	if err == nil {
		d.variables, err = kit.ParseObject(request.Variables)
	}
	if err != nil {
		return explainAsShopify(kit.Problem{Kind: kit.Malformed, Message: err.Error()}).Reply()
	}
	if d.QueryDocument, err = parser.ParseQueryWithTokenLimit(&ast.Source{Input: request.Query}, maxTokens); err != nil {
		return graphQLFailure("parseError", err.Error())
	}
	operation := d.Operations.ForName(request.OperationName)
	if operation == nil {
		return graphQLFailure("operationNotFound", "The request must name one of its operations.")
	}
	for _, variable := range operation.VariableDefinitions {
		if _, given := d.variables[variable.Variable]; !given && variable.DefaultValue != nil {
			d.variables[variable.Variable], _ = variable.DefaultValue.Value(nil) // A bad default reads as null.
		}
	}
	root := shape{}
	for name, m := range mutations {
		if operation.Operation == ast.Mutation {
			root[name] = m.replies
		}
	}
	// Nothing runs unless everything asked for is covered.
	if missing := d.uncovered(operation.SelectionSet, root, string(operation.Operation)); missing != "" {
		gateway.Unmodelled("Shopify GraphQL " + missing)
		return graphQLFailure("undefinedField", "The field "+missing+" is not covered by this twin.")
	}
	return d.run(operation.SelectionSet, gateway)
}

// fields flattens fragments.
func (d *document) fields(set ast.SelectionSet) (fields []*ast.Field) {
	for _, selection := range set {
		if d.visited++; d.visited > maxFields {
			return nil
		}
		switch s := selection.(type) {
		case *ast.Field:
			fields = append(fields, s)
		case *ast.InlineFragment:
			fields = append(fields, d.fields(s.SelectionSet)...)
		case *ast.FragmentSpread:
			if fragment := d.Fragments.ForName(s.Name); fragment != nil {
				fields = append(fields, d.fields(fragment.SelectionSet)...)
			} else {
				fields = append(fields, &ast.Field{Name: "..." + s.Name})
			}
		}
	}
	return fields
}

func (d *document) uncovered(set ast.SelectionSet, covered shape, path string) string {
	for _, field := range d.fields(set) {
		inner, known := covered[field.Name]
		if !known || field.Directives.ForName("skip") != nil || field.Directives.ForName("include") != nil {
			return path + "." + field.Name
		}
		if missing := d.uncovered(field.SelectionSet, inner, path+"."+field.Name); missing != "" {
			return missing
		}
	}
	if d.visited > maxFields {
		return path + " (too many fields)"
	}
	return ""
}

func (d *document) run(set ast.SelectionSet, gateway kit.Gateway) kit.Reply {
	d.visited = -100 * maxFields
	data := object{}
	for _, field := range d.fields(set) {
		m := mutations[field.Name]
		run := &mutationRun{gateway: gateway}
		if directive := field.Directives.ForName("idempotent"); directive != nil {
			run.key = fmt.Sprint(d.arguments(directive.Arguments)["key"])
		}
		result, err := m.run(run, kit.Marshal(d.arguments(field.Arguments)))
		userErrors := []object{}
		switch status := run.refusal.Status; {
		case err != nil:
			return graphQLFailure("argumentLiteralsIncompatible", field.Name+": "+err.Error())
		case status == http.StatusTooManyRequests:
			return graphQLFailure("THROTTLED", "Throttled")
		case run.refusal.Lost || status == http.StatusUnauthorized || status == http.StatusForbidden || status >= http.StatusInternalServerError:
			return asShopify(run.refusal)
		case status != 0:
			result, userErrors = object{}, []object{{"message": messageOf(run.refusal), "code": m.errorCode}}
		}
		result["userErrors"], result["orderCancelUserErrors"] = userErrors, userErrors
		data[field.Alias] = d.project(result, field.SelectionSet)
	}
	return ok(graphQLReply{Data: data})
}

func (d *document) arguments(list ast.ArgumentList) object {
	values := object{}
	for _, argument := range list {
		values[argument.Name], _ = argument.Value.Value(d.variables) // A number out of range reads as null.
	}
	return values
}

// project keeps the selected fields, under their aliases.
func (d *document) project(value any, set ast.SelectionSet) any {
	switch v := value.(type) {
	case []object:
		items := make([]any, len(v))
		for i, item := range v {
			items[i] = d.project(item, set)
		}
		return items
	case object:
		selected := object{}
		for _, field := range d.fields(set) {
			selected[field.Alias] = d.project(v[field.Name], field.SelectionSet)
		}
		return selected
	default:
		return value
	}
}
