package rego

import (
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
)

// Needs is what the rules that raise one policy mention, through every rule and helper that they use.
type Needs struct {
	// Paths are references to the input, such as "state.slack.messages", as far as they are constant.
	Paths []string
	// Texts are the strings and field names.
	Texts []string
}

// NeedsOf returns the needs of each policy. A rule that names no policy counts for all of them.
func NeedsOf(spec Spec, policies []string) (map[string]Needs, error) {
	modules, entries, err := spec.parse()
	if err != nil {
		return nil, err
	}
	program, err := build(newCompiler(false), modules, entries, false)
	if err != nil {
		return nil, err
	}
	all := map[string]Needs{}
	for _, rule := range program.compiler.GetRulesWithPrefix(entries[0]) {
		needs := needsOf(program.compiler.Graph, rule)
		raised := slices.DeleteFunc(slices.Clone(policies), func(id string) bool { return !slices.Contains(needs.Texts, id) })
		if len(raised) == 0 {
			raised = policies
		}
		for _, id := range raised {
			all[id] = Needs{slices.Concat(all[id].Paths, needs.Paths), slices.Concat(all[id].Texts, needs.Texts)}
		}
	}
	return all, nil
}

func needsOf(graph *ast.Graph, start *ast.Rule) Needs {
	paths, texts, seen := map[string]bool{}, map[string]bool{}, map[*ast.Rule]bool{start: true}
	for queue := []*ast.Rule{start}; len(queue) > 0; queue = queue[1:] {
		ast.WalkTerms(queue[0], func(term *ast.Term) bool {
			switch value := term.Value.(type) {
			case ast.String:
				texts[string(value)] = true
			case ast.Ref:
				if value.HasPrefix(ast.InputRootRef) {
					paths[strings.Join(constantPath(value), ".")] = true
				}
			}
			return false
		})
		for used := range graph.Dependencies(queue[0]) {
			if rule := used.(*ast.Rule); !seen[rule] {
				seen[rule], queue = true, append(queue, rule)
			}
		}
	}
	return Needs{slices.Sorted(maps.Keys(paths)), slices.Sorted(maps.Keys(texts))}
}
