package rego

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/types"
)

const policyIDKey = "policy_id"

// Inspection is what can be told of a pack's Rego without running it.
type Inspection struct {
	Problems Problems
	// Literals are the strings in the rules that findings depends on.
	Literals []Literal
	// ComputesIDs means that some policy id is put together from parts.
	ComputesIDs bool
}

// Literal is a string in a rule.
type Literal struct {
	Text, File string
	Line       int
	// Own is false in a helper. PolicyID is true for the value of a "policy_id" key.
	Own, PolicyID bool
}

// Inspect compiles a pack against the JSON Schema of its input, so that a field that cannot exist is a problem.
func Inspect(spec Spec, inputSchema []byte) (*Inspection, error) {
	var schema any
	if err := json.Unmarshal(inputSchema, &schema); err != nil {
		return nil, err
	}
	modules, entries, err := spec.parse()
	if err != nil {
		return nil, err
	}
	plain := newCompiler(false)
	if _, err := build(plain, modules, entries, false); err != nil {
		return nil, err
	}
	schemas := ast.NewSchemaSet()
	schemas.Put(ast.SchemaRootRef, schema)
	typed := newCompiler(false).WithSchemas(schemas).SetErrorLimit(0)
	typed.Compile(modules)
	// A helper may look at a twin that this pack does not see.
	mistakes := slices.DeleteFunc(typed.Errors, func(e *ast.Error) bool {
		return comparesWithNull(e) || e.Location != nil && !spec.owns(e.Location.File)
	})
	inspection := &Inspection{Problems: problemsOf(mistakes, spec.Sources[0].Name)}
	reached := dependencies(plain, entries[0])
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		for i, rule := range modules[name].Rules {
			inspection.read(rule, reached[plain.Modules[name].Rules[i]], spec.owns(name))
		}
	}
	return inspection, nil
}

func (s Spec) owns(file string) bool {
	return slices.ContainsFunc(s.Sources, func(source Source) bool { return source.Name == file })
}

// comparesWithNull is no mistake: OPA reads a field that may be null as one that never is.
func comparesWithNull(mistake *ast.Error) bool {
	sides, mismatch := mistake.Details.(*ast.UnificationErrDetail)
	return mismatch && (strings.Contains(types.Sprint(sides.Left), "null") || strings.Contains(types.Sprint(sides.Right), "null"))
}

func dependencies(compiler *ast.Compiler, entry ast.Ref) map[*ast.Rule]bool {
	reached := map[*ast.Rule]bool{}
	for pending := compiler.GetRules(entry); len(pending) > 0; pending = pending[1:] {
		if rule := pending[0]; rule != nil && !reached[rule] {
			reached[rule] = true
			pending = append(pending, rule.Else)
			for dependency := range compiler.Graph.Dependencies(rule) {
				pending = append(pending, dependency.(*ast.Rule))
			}
		}
	}
	return reached
}

func (in *Inspection) read(rule *ast.Rule, reached, own bool) {
	ids := map[*ast.Term]bool{}
	ast.WalkTerms(rule, func(term *ast.Term) bool {
		switch value := term.Value.(type) {
		case ast.Object:
			if id := value.Get(ast.InternedTerm(policyIDKey)); id != nil {
				ids[id] = true
			}
		case ast.String:
			if reached && term.Location != nil {
				in.Literals = append(in.Literals, Literal{string(value), term.Location.File, term.Location.Row, own, ids[term]})
			}
		case ast.Call, *ast.TemplateString:
			in.ComputesIDs = in.ComputesIDs || reached && ids[term]
		}
		return false
	})
	if len(ids) > 0 && own && !reached && len(rule.Head.Args) == 0 {
		in.Problems = append(in.Problems, problemAt(rule.Location, "the rule %s makes a finding that nothing reads; name it %s", ruleName(rule), findingsRule))
	}
}
