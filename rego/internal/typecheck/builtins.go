package typecheck

import (
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/twincheck/twincheck/host/userfile"
)

// StrictPrefix comes before the name of an ordering, such as gt, in compiled Rego.
const StrictPrefix = "twincheck.strict."

// call follows a call of a function, whose last operand may take its result.
func (s *scope) call(operator ast.Ref, operands []*ast.Term) bool {
	if ordering, isStrict := strings.CutPrefix(operator.String(), StrictPrefix); isStrict {
		operator = ast.BuiltinMap[ordering].Ref()
	}
	name, arity := operator.String(), s.compiler.GetArity(operator)
	if arity < 0 || arity > len(operands) {
		s.bindUnknown(ast.ArrayTerm(operands...))
		return true
	}
	arguments := s.evalAll(operands[:arity])
	if slices.ContainsFunc(arguments, func(v value) bool { return len(v) == 0 }) {
		return false
	}
	s.checkArguments(name, arguments)
	result := s.apply(operator, operands, arguments)
	if !operator.HasPrefix(ast.DefaultRootRef) {
		result = s.uses.passes(name, operands, arguments, result)
	}
	switch written := ast.CallTerm(append([]*ast.Term{ast.NewTerm(operator)}, operands[:arity]...)...); {
	case arity < len(operands):
		return s.bindFrom(written, operands[arity], result)
	case name == "internal.member_2":
		s.narrow(operands[0], arguments[1].members())
		return true
	default:
		s.checkCondition(written)
		return len(result) > 0
	}
}

func (s *scope) apply(operator ast.Ref, operands []*ast.Term, in []value) value {
	switch name := operator.String(); name {
	case "data.twincheck.made":
		return listOf(s.rows(in[0], true))
	case "data.twincheck.object_at":
		return s.rows(in[0], false).each(withoutSteps)
	case "twincheck.changes_to":
		calls := in[0].members()
		changes := s.field(calls, "changes").members()
		s.lookup(mapOf(s.field(changes, "collection"), anything), in[1].members())
		return listOf(value{{kind: array, tuple: []value{calls, changes}, items: union(calls, changes)}})
	case "twincheck.group":
		return mapOf(in[0].members().at(0), listOf(in[0].members().at(1)))
	case "twincheck.latest", "twincheck.earliest":
		return mapOf(in[1].members(), in[0].members().at(2))
	case "object.get":
		return union(s.get(in[0], operands[1], in[1]), in[2])
	case "object.union":
		return merged(in[0], in[1])
	case "object.keys":
		return setOf(in[0].each(keysOf))
	case "split":
		return s.split(in[0], in[1])
	case "object.filter", "object.remove":
		return in[0]
	case "array.slice", "array.reverse", "sort":
		return listOf(in[0].members())
	case "array.concat":
		return listOf(union(in[0], in[1]).members())
	case "array.flatten":
		return listOf(in[0].members().each(func(item *shape) value {
			if item.kind == array {
				return item.items
			}
			return value{item}
		}))
	case "max", "min":
		return in[0].members()
	case "union", "intersection":
		return setOf(in[0].members().members())
	case "or", "and":
		return setOf(union(in[0], in[1]).members())
	case "lower":
		return inCase(in[0], strings.ToLower)
	case "upper":
		return inCase(in[0], strings.ToUpper)
	case "twincheck.read_text":
		return reading()
	case "minus":
		return s.minus(in[0], in[1])
	default:
		if operator.HasPrefix(ast.DefaultRootRef) {
			done := s.callFunction(operator, in)
			for i, narrowed := range done.narrowed {
				s.restrict(operands[i], narrowed)
			}
			return done.result
		}
		s.checkOperands(name, in)
		return fromType(ast.BuiltinMap[name].Decl.Result())
	}
}

func (s *scope) checkOperands(name string, in []value) {
	switch name {
	case "equal", "neq":
		s.equal(in[0], in[1])
	case "internal.member_2":
		s.checkMembers(in[1])
		s.equal(in[0], in[1].members())
	case "internal.member_3":
		s.equal(in[1], in[2].members())
	case "gt", "gte", "lt", "lte":
		s.checkKinds(in[0], in[1], "cannot be ordered against")
	case "object.subset":
		s.checkSubset(in[0], in[1])
	case "startswith":
		s.checkPart(in[0], in[1], "starts with", strings.HasPrefix)
	case "endswith":
		s.checkPart(in[0], in[1], "ends with", strings.HasSuffix)
	case "contains":
		s.checkPart(in[0], in[1], "contains", strings.Contains)
	case "regex.match":
		s.checkExpression(in[0])
		s.checkMatch(in[1], in[0])
	case "regex.find_n", "regex.find_all_string_submatch_n", "regex.split":
		s.checkExpression(in[0])
	case "regex.replace":
		s.checkExpression(in[1])
	case "sprintf":
		s.checkBackspaces(in[0])
	case "concat":
		s.checkBackspaces(in[1].members())
	case "internal.template_string":
		s.checkBackspaces(in[0].members())
	}
}

func (s *scope) checkSubset(whole, part value) {
	if len(part) != 1 || part[0].kind != object || part[0].written == nil {
		return
	}
	for _, key := range part[0].keys {
		if name, fixed := key.fixed(); fixed {
			field := s.lookup(whole, value{key})
			if s.checkSubset(field, part[0].fields[name]); !field.mayBe(array) {
				s.equal(field, part[0].fields[name])
			}
		}
	}
}

func keysOf(whole *shape) value {
	if whole.kind == object && whole.name != "" && whole.items == nil {
		return value{{kind: text, name: "a key of " + whole.name, allowed: orUnlike(sortedKeys(whole.fields)...)}}
	}
	return value{whole}.indexes()
}

// split knows the parts of a text that a helper has written out, such as a collection's name.
func (s *scope) split(whole, separator value) value {
	isOpen := func(one *shape) bool { _, fixed := one.fixed(); return !fixed || one.written == nil }
	if len(separator) != 1 || isOpen(separator[0]) || slices.ContainsFunc(whole, func(one *shape) bool { return isOpen(one) || s.own[one.written.File] }) {
		return listOf(plain[text])
	}
	return whole.each(func(one *shape) value {
		var parts []value
		for part := range strings.SplitSeq(*one.constant, *separator[0].constant) {
			parts = append(parts, s.literal(part, one.written))
		}
		return value{{kind: array, tuple: parts, items: union(parts...)}}
	})
}

func (s *scope) checkNumbers(operands ...value) {
	notNumber := slices.IndexFunc(operands, func(v value) bool { return !v.mayBe(number) })
	s.checkKinds(operands[max(0, notNumber)], plain[number], "cannot be used as")
}

func (s *scope) minus(a, b value) (result value) {
	if a.mayBe(set) && b.mayBe(set) {
		result = setOf(a.members())
	} else {
		s.checkNumbers(a, b)
	}
	if a.mayBe(number) && b.mayBe(number) || result == nil {
		result = union(result, plain[number])
	}
	return result
}

// merged is object.union, where the second object is written out.
func merged(first, second value) value {
	if len(second) != 1 || second[0].written == nil || second[0].kind != object || len(second[0].items) > 0 {
		return anything
	}
	return first.each(func(whole *shape) value {
		if whole.fields == nil {
			return anything
		}
		changed := whole.with(second[0].fields)
		changed.keys = union(whole.keys, second[0].keys)
		for name, field := range second[0].fields {
			if field.mayBe(object) {
				changed.fields[name] = anything // It is merged in its turn.
			}
		}
		return value{changed}
	})
}

// get is object.get without its default. A key that is a list is a path.
func (s *scope) get(v value, written *ast.Term, key value) value {
	if path, isPath := written.Value.(*ast.Array); isPath {
		path.Foreach(func(part *ast.Term) { v = s.step(v, part) })
		return v
	}
	if key.mayBe(array) && !key.mayBe(unknown) {
		return anything
	}
	return s.lookup(v, key)
}

// rows returns the objects of the collections that a value may name.
func (s *scope) rows(collection value, fromState bool) value {
	known := published()
	return collection.each(func(one *shape) value {
		name, fixed := one.fixed()
		twin, _, _ := strings.Cut(name, ".")
		switch {
		case !fixed:
			return anything
		case known.rows[name] == nil:
			s.fails(one.written, name, "there is no collection %q%s", name, known.suggestCollection(name))
			return anything
		case fromState && !s.declared.sees(twin):
			s.fails(one.written, "twin", "the pack does not see %s; add %s to service_twins", name, twin)
		}
		if fromState {
			return known.changedRows[name]
		}
		return known.rows[name]
	})
}

func (c *catalog) suggestCollection(name string) string {
	if meant := slices.DeleteFunc(slices.Clone(c.collections), func(full string) bool { return !strings.HasSuffix(full, "."+name) }); len(meant) > 0 {
		return ` (did you mean "` + strings.Join(meant, `" or "`) + `"?)`
	}
	return userfile.Suggest(name, c.collections)
}

func withoutSteps(row *shape) value {
	changed := *row
	changed.fields = maps.Clone(row.fields)
	delete(changed.fields, "created_step")
	delete(changed.fields, "updated_step")
	return value{&changed}
}
