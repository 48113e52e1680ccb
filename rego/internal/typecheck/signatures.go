package typecheck

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/types"

	"github.com/twincheck/twincheck/rego/internal/paytext"
)

// helperArguments are those of the helpers that are merely undefined for a value of another type.
var helperArguments = map[string][]types.Type{
	"data.twincheck.by_agent":       {types.N},
	"data.twincheck.asked.approved": {types.N},
	"data.twincheck.changes_to":     {types.NewAny(types.NewSet(types.S), types.NewArray(nil, types.S), types.NewObject(nil, types.NewDynamicProperty(types.A, types.S)))},
	"data.twincheck.object_at":      {types.S, types.S, types.N},
	"data.twincheck.money.cap":      {types.S, types.S},
	"data.twincheck.names.owner":    {types.S},
	"data.twincheck.names.subjects": {types.S},
	"data.twincheck.claims.in_text": {types.S},
	"data.twincheck.claims.read":    {types.S},
	"data.twincheck.read_text":      {types.S},
	"data.twincheck.quote":          {types.S},
	"data.twincheck.words":          {types.S},
}

// checkArguments finds an argument of a type that the function does not take.
func (s *scope) checkArguments(name string, in []value) {
	declared := helperArguments[name]
	// What minus takes depends on its other operand.
	if builtin := ast.BuiltinMap[name]; builtin != nil && name != "minus" {
		declared = builtin.Decl.FuncArgs().Args
	}
	for i, argument := range in[:min(len(in), len(declared))] {
		s.checkType(argument, fromType(declared[i]), fmt.Sprint(name, i))
	}
	if name == "data.twincheck.changes_to" {
		s.checkType(in[0].members(), plain[text], name)
	}
	if name == "data.twincheck.field" && len(in[1]) == 1 && in[1][0].constant != nil {
		s.checkType(s.field(in[0], *in[1][0].constant), plain[text], name)
	}
}

// checkType looks into lists and sets too.
func (s *scope) checkType(v, wanted value, about string) {
	switch v = v.withoutNull(); {
	case len(v) == 0 || s.guarded:
	case !v.mayBe(unknown) && !slices.ContainsFunc(v, func(one *shape) bool { return wanted.mayBe(one.kind) }):
		s.fails(s.at, about, "%s cannot be used as %s", typed(v), wanted[0].kind)
	default:
		s.works(s.at, about)
		if isMany := func(one *shape) bool { return one.kind == array || one.kind == set }; len(v.filter(isMany)) == len(v) && !wanted.mayBe(unknown) {
			s.checkType(v.members(), wanted.members(), about+"[_]")
		}
	}
}

// fromType gives the shape of a built-in function's argument or result.
func fromType(declared types.Type) value {
	switch declared := declared.(type) {
	case *types.NamedType:
		return fromType(declared.Type)
	case types.Boolean:
		return plain[boolean]
	case types.Number:
		return plain[number]
	case types.String:
		return plain[text]
	case *types.Array:
		if declared.Len() == 0 {
			return listOf(fromType(declared.Dynamic()))
		}
		return listOf(anything)
	case *types.Set:
		return setOf(fromType(declared.Of()))
	case *types.Object:
		if declared.DynamicProperties() != nil || len(declared.StaticProperties()) == 0 {
			return mapOf(anything, anything)
		}
		made := &shape{kind: object, fields: map[string]value{}}
		for _, property := range declared.StaticProperties() {
			made.fields[fmt.Sprint(property.Key)] = fromType(property.Value)
		}
		return value{made}
	case types.Any:
		var options value
		for _, option := range declared {
			options = append(options, fromType(option)...)
		}
		if options != nil {
			return options
		}
	}
	return anything
}

// reading is the result of read_text, with the words that its fields can hold.
var reading = sync.OnceValue(func() value {
	says := oneOf(string(paytext.Success), string(paytext.Failure), string(paytext.Neither), string(paytext.Both))
	words := map[string]value{"says": says, "state": oneOf(append([]string{"paid", "passed"}, paytext.States()...)...), "holds": oneOf(strings.Fields("yes no maybe maybe_not")...)}
	var describe func(v value, name string) value
	describe = func(v value, name string) value {
		made := v[0].with(nil)
		if made.name = name; made.kind == array {
			made.items = describe(made.items, name+"[_]")
		}
		for key, field := range made.fields {
			if words[key] != nil {
				field = words[key]
			}
			made.fields[key] = describe(field, name+"."+key)
		}
		return value{made}
	}
	return describe(fromType(ast.BuiltinMap["twincheck.read_text"].Decl.Result()), "read_text()")
})

// finding is what a pack's findings rule yields.
var finding = value{{kind: object, name: "a finding", required: []string{"policy_id", "message"}, fields: map[string]value{
	"policy_id": plain[text], "message": plain[text], "fix": plain[text], "evidence": anything, "status": oneOf("failed", "needs_review"),
	"steps": union(listOf(plain[number]), setOf(plain[number])),
}}}

// checkFindings holds the objects that the author wrote out against the form of a finding.
func (c *checker) checkFindings(findings value) {
	for _, written := range findings.members() {
		if written.kind != object || written.written == nil {
			continue
		}
		s := &scope{checker: c, at: written.written}
		s.checkFit(value{written}, finding, "a finding")
		for _, name := range finding[0].required {
			if _, has := written.fields[name]; !has && len(written.items) == 0 {
				s.fails(s.at, name, "a finding needs a %s", name)
			}
		}
	}
}
