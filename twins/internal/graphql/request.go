package graphql

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"
	"github.com/vektah/gqlparser/v2/parser"
	"github.com/vektah/gqlparser/v2/validator"
	"github.com/vektah/gqlparser/v2/validator/rules"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// The limits of one request. A vendor's may be higher, so a request beyond them counts as not modelled.
const (
	maxQueryBytes  = 256 << 10
	maxTokens      = 15_000
	maxDefinitions = 100
	maxDepth       = 25
	// maxWork counts the fields that are looked at, the rows that are read, and the reply's text by bytesPerField.
	maxWork       = 1_000_000
	bytesPerField = 16
)

func beyond(limit int, what string) *Error {
	err := Unmodelled(fmt.Sprintf("a GraphQL request with more than %d %s", limit, what))
	err.Type = "MAX_NODE_LIMIT_EXCEEDED"
	return err
}

// Request is one operation that fits the schema, with all its arguments typed.
type Request struct {
	types     *ast.Schema
	operation *ast.OperationDefinition
	variables map[string]any
	fields    map[*ast.Field]Args
	// skipped are the selections that @skip or @include leave out.
	skipped map[ast.Selection]bool
	depths  map[*ast.FragmentDefinition]int
	values  int
}

// Mutates reports whether the operation is a mutation.
func (r *Request) Mutates() bool { return r.operation.Operation == ast.Mutation }

// Parse reads the body of a POST. Nothing is run unless all of it is valid and modelled.
func (s *Schema) Parse(body []byte) (*Request, *Error) {
	var sent struct {
		Query, OperationName string
		Variables            json.RawMessage
	}
	if err := json.Unmarshal(body, &sent); err != nil || sent.Query == "" {
		return nil, invalid("A query attribute must be specified and must be a string.")
	}
	// Variables may come as a string of JSON.
	if text := ""; json.Unmarshal(sent.Variables, &text) == nil {
		sent.Variables = []byte(text)
	}
	variables, err := kit.ParseObject(sent.Variables)
	if err != nil {
		return nil, invalid("Variables are invalid JSON: %v", err)
	}
	document, refused := s.document(sent.Query)
	if refused != nil {
		return nil, refused
	}
	r := &Request{
		types: s.types, operation: document.Operations.ForName(sent.OperationName), variables: variables,
		fields: map[*ast.Field]Args{}, skipped: map[ast.Selection]bool{}, depths: map[*ast.FragmentDefinition]int{},
	}
	if r.operation == nil {
		return nil, invalid("The request must name one of its operations.")
	}
	depth, refused := r.prepare(r.operation.SelectionSet)
	if refused == nil && depth > maxDepth {
		refused = beyond(maxDepth, "levels")
	}
	return r, refused
}

func (s *Schema) document(query string) (*ast.QueryDocument, *Error) {
	if len(query) > maxQueryBytes {
		return nil, beyond(maxQueryBytes, "bytes")
	}
	document, err := parser.ParseQueryWithTokenLimit(&ast.Source{Input: query}, maxTokens)
	switch {
	case err != nil && strings.Contains(err.Error(), "exceeded token limit"):
		return nil, beyond(maxTokens, "tokens")
	case err != nil:
		return nil, invalid("Parse error: %v", err)
	case len(document.Operations)+len(document.Fragments) > maxDefinitions:
		return nil, beyond(maxDefinitions, "operations and fragments")
	}
	problems := validator.ValidateWithRules(s.types, document, checks)
	for _, problem := range problems {
		if outsideSchema(problem) {
			return nil, Unmodelled("GraphQL: " + problem.Message)
		}
	}
	if len(problems) > 0 {
		return nil, invalid("%s", problems[0].Message)
	}
	return document, nil
}

// checks leave out the rule on overlapping fields, which takes quadratic time and refuses queries that
// GitHub answers. Fields that cannot share a name are found as they are collected.
var checks = rules.NewRules(
	knownFields, rules.KnownArgumentNamesRuleWithoutSuggestions, rules.KnownTypeNamesRuleWithoutSuggestions,
	rules.FragmentsOnCompositeTypesRule, rules.KnownDirectivesRule, rules.KnownFragmentNamesRule, rules.KnownRootTypeRule,
	rules.LoneAnonymousOperationRule, rules.NoFragmentCyclesRule, rules.NoUndefinedVariablesRule, rules.NoUnusedFragmentsRule,
	rules.NoUnusedVariablesRule, rules.PossibleFragmentSpreadsRule, rules.ProvidedRequiredArgumentsRule, rules.ScalarLeafsRule,
	rules.UniqueArgumentNamesRule, rules.UniqueFragmentNamesRule, rules.UniqueInputFieldNamesRule, rules.UniqueOperationNamesRule,
	rules.UniqueVariableNamesRule, rules.VariablesAreInputTypesRule, rules.VariablesInAllowedPositionRule,
)

var knownFields = validator.Rule{Name: "KnownFields", RuleFunc: func(events *validator.Events, report validator.AddErrFunc) {
	events.OnField(func(_ *validator.Walker, field *ast.Field) {
		if field.ObjectDefinition != nil && field.Definition == nil {
			report(validator.Message("the field %s.%s", field.ObjectDefinition.Name, field.Name))
		}
	})
}}

// outsideSchema reports whether the vendor's whole schema might have allowed what this part does not.
func outsideSchema(problem *gqlerror.Error) bool {
	switch problem.Rule {
	case knownFields.Name, rules.KnownArgumentNamesRuleWithoutSuggestions.Name, rules.KnownTypeNamesRuleWithoutSuggestions.Name,
		rules.KnownDirectivesRule.Name, rules.PossibleFragmentSpreadsRule.Name:
		return true
	default:
		return false
	}
}

// prepare types the arguments of every field, visiting each fragment once, and measures the depth.
func (r *Request) prepare(set ast.SelectionSet) (depth int, err *Error) {
	for _, selection := range set {
		var inner int
		var conditions ast.DirectiveList
		switch s := selection.(type) {
		case *ast.Field:
			conditions = s.Directives
			if r.fields[s], err = r.arguments(s.ObjectDefinition.Name+"."+s.Name, s.Definition.Arguments, s.Arguments); err == nil {
				inner, err = r.prepare(s.SelectionSet)
				inner++
			}
		case *ast.InlineFragment:
			conditions = s.Directives
			inner, err = r.prepare(s.SelectionSet)
		case *ast.FragmentSpread:
			conditions = s.Directives
			if inner = r.depths[s.Definition]; inner == 0 {
				inner, err = r.prepare(s.Definition.SelectionSet)
				r.depths[s.Definition] = inner
			}
		}
		if err == nil {
			r.skipped[selection], err = r.skips(conditions)
		}
		if err != nil {
			return 0, err
		}
		depth = max(depth, inner)
	}
	return depth, nil
}

func (r *Request) skips(conditions ast.DirectiveList) (bool, *Error) {
	for _, condition := range conditions {
		args, err := r.arguments("@"+condition.Name, condition.Definition.Arguments, condition.Arguments)
		if err != nil || args.Bool("if") == (condition.Name == "skip") {
			return true, err
		}
	}
	return false, nil
}
