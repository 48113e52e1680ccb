package rego

import (
	"maps"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/twincheck/twincheck/rego/internal/typecheck"
)

const policyIDKey = "policy_id"

// Declared is what a manifest or a scenario says of the input.
type Declared = typecheck.Declared

// Setting is one of a manifest's settings.
type Setting = typecheck.Setting

// Unmatched says why a glob of a manifest can match no step's operation, fault, changes or status, if it cannot.
func Unmatched(field, glob string) string { return typecheck.Unmatched(field, glob) }

// Inspection is what can be told of Rego without running it.
type Inspection struct {
	Problems Problems
	// Warnings are what is more often a slip than meant.
	Warnings Problems
	// Literals are the strings in the rules that findings depends on.
	Literals []Literal
	// ComputesIDs means that some policy id is put together from parts.
	ComputesIDs bool
	// Facts are those that the rules read by name.
	Facts []string
	// NeededFacts are, for each policy, the facts without which no rule can raise it.
	NeededFacts map[string][]string
}

// Literal is a string in a rule.
type Literal struct {
	Text, File string
	Line       int
	// Own is false in a helper. PolicyID is true for the value of a "policy_id" key.
	Own, PolicyID bool
}

// inspect takes the modules as they were written, helpers included, beside their compiled forms.
func (s Spec) inspect(compiler *ast.Compiler, modules map[string]*ast.Module, entries []ast.Ref) (inspection Inspection) {
	names := slices.Sorted(maps.Keys(modules))
	own := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return constantPath(modules[name].Package.Path)[0] == libraryRoot })
	checked := typecheck.Check(compiler, own, entries, func(rule *ast.Rule) bool { return testName(rule) != "" }, *s.Declared)
	inspection.Problems, inspection.Facts = checked.Mistakes, checked.Facts
	if s.Pack == "" {
		return inspection
	}
	inspection.NeededFacts = map[string][]string{}
	if len(checked.Facts) > 0 {
		finder := factFinder{compiler, map[*ast.Rule][]string{}}
		for id, rules := range raisers(compiler, entries[0], s.Declared.Names) {
			inspection.NeededFacts[id] = finder.ofAll(rules)
		}
	}
	reached := dependencies(compiler, entries[0])
	for _, name := range names {
		for i, rule := range modules[name].Rules {
			if testName(rule) == "" {
				inspection.read(rule, reached[compiler.Modules[name].Rules[i]], s.owns(name))
			}
		}
	}
	return inspection
}

func (s Spec) owns(file string) bool {
	return slices.ContainsFunc(s.Sources, func(source Source) bool { return source.Name == file })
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
				if message := value.Get(ast.InternedTerm("message")); message != nil && own {
					in.warnOfMetadata(message, rule)
				}
			}
		case ast.String:
			if reached && term.Location != nil {
				in.Literals = append(in.Literals, Literal{string(value), term.Location.File, term.Location.Row, own, ids[term]})
			}
		case ast.Call, *ast.TemplateString:
			in.ComputesIDs = in.ComputesIDs || reached && ids[term]
			if own && sumsASet(term) {
				in.Warnings = append(in.Warnings, problemAt(term.Location, "a set keeps equal numbers once, so this sum may be short; to add them all, write [ ] for { }"))
			}
		}
		return false
	})
	// Other tools read rules of these names.
	isForeign := slices.Contains([]string{"deny", "violation", "warn"}, ruleName(rule))
	if (len(ids) > 0 || isForeign) && own && !reached && len(rule.Head.Args) == 0 {
		in.Problems = append(in.Problems, problemAt(rule.Location, "the rule %s makes a finding that nothing reads; name it %s", ruleName(rule), findingsRule))
	}
}

func sumsASet(term *ast.Term) bool {
	call, _ := term.Value.(ast.Call)
	if len(call) != 2 || call[0].String() != "sum" {
		return false
	}
	_, isSet := call[1].Value.(*ast.SetComprehension)
	return isSet
}

// warnOfMetadata finds a key of metadata that the rule reads only for its message.
func (in *Inspection) warnOfMetadata(message *ast.Term, rule *ast.Rule) {
	ast.WalkTerms(message, func(term *ast.Term) bool {
		ref, _ := term.Value.(ast.Ref)
		if len(ref) > 2 && ref[len(ref)-2].Equal(ast.InternedTerm("metadata")) && timesIn(rule, term) == timesIn(message, term) {
			in.Warnings = append(in.Warnings, problemAt(term.Location, "where %s is absent there is no message, and so no finding; read it with object.get and a default", ref))
		}
		// These have a value whatever their parts lack.
		_, isTemplate := term.Value.(*ast.TemplateString)
		return isTemplate || ast.IsComprehension(term.Value)
	})
}

func timesIn(node any, wanted *ast.Term) (times int) {
	ast.WalkTerms(node, func(term *ast.Term) bool {
		if term.Equal(wanted) {
			times++
		}
		return false
	})
	return times
}
