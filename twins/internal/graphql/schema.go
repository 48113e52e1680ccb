// Package graphql checks and runs GraphQL requests against a part of a vendor's schema. It tells a request
// that is wrong from one that asks for something outside that part, and bounds the work of any request.
package graphql

import (
	"fmt"
	"strings"

	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/parser"
)

// absent marks a feature that no twin's world has. Such a field needs no resolver and reads as null, false,
// zero or empty. Such an argument or input field may be sent empty, and is otherwise not modelled.
const absent = "absent"

const (
	directives    = `directive @absent on FIELD_DEFINITION | ARGUMENT_DEFINITION | INPUT_FIELD_DEFINITION`
	pageInfo      = `type PageInfo { hasNextPage: Boolean! hasPreviousPage: Boolean! startCursor: String endCursor: String }`
	usualPageType = `
type %[1]sConnection { nodes: [%[1]s] edges: [%[1]sEdge] pageInfo: PageInfo! totalCount: Int! }
type %[1]sEdge { node: %[1]s cursor: String! }`
)

// Schema is the modelled part of a vendor's schema.
type Schema struct{ types *ast.Schema }

// MustLoad reads a schema that leaves out what every Relay connection repeats: a field whose type is a
// connection gets the four paging arguments, and a FooConnection that is not defined is the usual one of Foo.
func MustLoad(definitions string) *Schema {
	written, err := parser.ParseSchema(&ast.Source{Input: definitions})
	if err != nil {
		panic(err)
	}
	implied, defined := []string{definitions, directives, pageInfo}, map[string]bool{}
	for _, definition := range written.Definitions {
		defined[definition.Name] = true
	}
	for _, definition := range written.Definitions {
		for _, field := range definition.Fields {
			if name := field.Type.Name(); isConnection(field.Type) && !defined[name] {
				defined[name] = true
				implied = append(implied, fmt.Sprintf(usualPageType, strings.TrimSuffix(name, "Connection")))
			}
		}
	}
	types := gqlparser.MustLoadSchema(&ast.Source{Input: strings.Join(implied, "\n")})
	for _, definition := range types.Types {
		for _, field := range definition.Fields {
			if isConnection(field.Type) {
				field.Arguments = append(field.Arguments,
					optional("first", "Int"), optional("last", "Int"), optional("after", "String"), optional("before", "String"))
			}
		}
	}
	delete(types.Directives, absent)
	delete(types.Directives, "defer")
	return &Schema{types}
}

func isConnection(t *ast.Type) bool { return strings.HasSuffix(t.NamedType, "Connection") }

func optional(name, scalar string) *ast.ArgumentDefinition {
	return &ast.ArgumentDefinition{Name: name, Type: ast.NamedType(scalar, nil)}
}

// Error is an entry in a reply's errors.
type Error struct {
	Type    string `json:"type,omitempty"`
	Path    []any  `json:"path,omitempty"`
	Message string `json:"message"`
	// Unmodelled names what was asked for, if the vendor might have answered it.
	Unmodelled string `json:"-"`
}

func (e *Error) Error() string { return e.Message }

func invalid(format string, args ...any) *Error {
	return &Error{Message: fmt.Sprintf("%.500s", fmt.Sprintf(format, args...))}
}

// Unmodelled is the error for something that the vendor may have and the twin lacks.
func Unmodelled(what string) *Error {
	err := invalid("twincheck does not model %s", what)
	err.Unmodelled = what
	return err
}
