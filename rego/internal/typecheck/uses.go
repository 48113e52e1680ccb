package typecheck

import (
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
)

// Uses is what a rule does with the input. A field is named as in "stripe.refunds.metadata.ticket" or
// "stripe_create_refund.arguments.amount".
type Uses struct {
	// Read are the fields that it reads, and ReadOfSeeds those of them that may be of an object that no step changed.
	Read, ReadOfSeeds []string
	// Tested are the fields whose content matters to it, beyond being there or being equal to another.
	Tested []string
	// Refusals means that it looks for calls that did not succeed.
	Refusals bool
}

// A tracker gathers Uses while a checker follows a rule.
type tracker struct {
	read, readOfSeeds, tested map[string]bool
	refusals                  bool
	// negated holds under an odd number of nots. What was learnt on the other side is kept apart.
	negated   bool
	documents map[*ast.Rule]value
	calls     map[string]call
}

// UsesOf follows rules through everything that they call.
func UsesOf(compiler *ast.Compiler, rules []*ast.Rule, declared Declared) Uses {
	c := newChecker(compiler, nil, declared)
	t := &tracker{read: map[string]bool{}, readOfSeeds: map[string]bool{}, tested: map[string]bool{}, documents: map[*ast.Rule]value{}, calls: map[string]call{}}
	c.uses = t
	for _, rule := range rules {
		c.ruleValue(rule)
	}
	return Uses{sortedKeys(t.read), sortedKeys(t.readOfSeeds), sortedKeys(t.tested), t.refusals}
}

// negate enters or leaves a not.
func (c *checker) negate() {
	if t := c.uses; t != nil {
		t.negated = !t.negated
		c.documents, t.documents = t.documents, c.documents
		c.calls, t.calls = t.calls, c.calls
	}
}

var placeWords = strings.NewReplacer("input.state.", "", "input.initial_state.", "", "[_]", "")

// reads notes a field, and gives one that the schema leaves open a name of its own.
func (t *tracker) reads(whole *shape, key string, found value) value {
	if t == nil || whole.name == "" {
		return found
	}
	name := placeWords.Replace(whole.name) + "." + key
	if t.read[name] = true; !whole.changed {
		t.readOfSeeds[name] = true
	}
	if _, listed := whole.fields[key]; listed {
		return found
	}
	named := make(value, len(found))
	for i, one := range found {
		named[i] = one.with(nil)
		named[i].name = whole.name + "." + key
	}
	return named
}

// origins lists the fields that a value is, holds or was made from.
func origins(v value, seen map[*shape]bool) (names []string) {
	for _, s := range v {
		switch {
		case seen[s]:
		case s.name != "":
			names = append(names, placeWords.Replace(s.name))
		default:
			seen[s] = true
			names = slices.Concat(names, s.madeFrom, origins(slices.Concat(s.keys, value{s}.members()), seen))
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (t *tracker) tests(v value) {
	for _, name := range origins(v, map[*shape]bool{}) {
		t.tested[name] = true
	}
}

// compares notes a test of equality. Only one with a known text depends on the content.
func (t *tracker) compares(a, b value) {
	if t == nil {
		return
	}
	if isKnownText(b) {
		t.tests(a)
	}
	if isKnownText(a) {
		t.tests(b)
	}
	if len(a) == 1 && len(b) == 1 && len(a[0].tuple) == len(b[0].tuple) {
		for i, item := range a[0].tuple {
			t.compares(item, b[0].tuple[i])
		}
	}
}

func isKnownText(v value) bool {
	return slices.ContainsFunc(v, func(s *shape) bool {
		if s.kind == object && s.written != nil {
			return isKnownText(value{s}.members())
		}
		return s.constant != nil && *s.constant != "" || s.allowed != nil && len(s.allowed.words) > 0 || strings.HasPrefix(s.name, "input.settings")
	})
}

// ofSuccess is what the fields of a call that succeeded hold.
var ofSuccess = map[string]ast.Value{"input.calls[_].error": ast.Null{}, "input.calls[_].status": ast.Number("200"), "input.calls[_].committed": ast.Boolean(true)}

// orders gives the results of ast.Compare for which a comparison holds.
var orders = map[string][]int{"equal": {0}, "neq": {-1, 1}, "lt": {-1}, "lte": {-1, 0}, "gt": {1}, "gte": {0, 1}}

// weighs notes a comparison that a call has to fail for.
func (t *tracker) weighs(comparison string, v value, other ast.Value, sign int) {
	if t == nil {
		return
	}
	for _, s := range v {
		if actual, isOutcome := ofSuccess[s.name]; isOutcome {
			holds := ast.IsScalar(other) && slices.Contains(orders[comparison], sign*actual.Compare(other))
			t.refusals = t.refusals || holds == t.negated
		}
	}
}

// passes notes what a built-in function does with its arguments, and returns its result.
func (t *tracker) passes(name string, operands []*ast.Term, in []value, result value) value {
	if t == nil {
		return result
	}
	switch name {
	case "sprintf", "concat", "internal.template_string", "lower", "upper", "trim_space", "json.marshal":
		made := result[0].with(nil)
		made.madeFrom = origins(slices.Concat(in...), map[*shape]bool{})
		return value{made}
	case "equal", "neq", "lt", "lte", "gt", "gte":
		t.weighs(name, in[0], operands[1].Value, 1)
		t.weighs(name, in[1], operands[0].Value, -1)
		if name != "equal" && name != "neq" {
			t.tests(slices.Concat(in...))
		}
	case "is_null":
		t.weighs("equal", in[0], ast.Null{}, 1)
	case "is_string":
		t.weighs("neq", in[0].filter(func(s *shape) bool { return s.kind == text }), ast.Null{}, 1)
	case "internal.member_2":
		t.weighs("", in[0], ast.Null{}, 1)
	case "count":
		t.tests(in[0].filter(func(s *shape) bool { return s.kind == text }))
	case "or", "and", "minus":
		t.compares(in[0].members(), in[1].members())
	case "object.union":
		if result.mayBe(unknown) {
			t.tests(slices.Concat(in...))
		}
	case "internal.member_3", "internal.print", "type_name", "is_number", "is_boolean", "is_array", "is_object", "is_set", "sort", "union", "intersection":
	default:
		if family, _, _ := strings.Cut(name, "."); family == "object" || family == "array" || slices.Contains(joins, name) {
			break
		}
		for _, argument := range in {
			t.tests(argument)
			t.weighs("", argument, ast.Null{}, 1)
		}
	}
	return result
}

var joins = []string{"twincheck.changes_to", "twincheck.group", "twincheck.latest", "twincheck.earliest"}
