package typecheck

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

func (s *scope) eval(term *ast.Term) value {
	switch v := term.Value.(type) {
	case ast.Null:
		return plain[null]
	case ast.Boolean:
		return plain[boolean]
	case ast.Number:
		return plain[number]
	case ast.String:
		return s.literal(string(v), term.Location)
	case ast.Var:
		return s.variable(v)
	case ast.Ref:
		return s.reference(v)
	case *ast.Array:
		tuple := make([]value, v.Len())
		for i := range tuple {
			tuple[i] = s.eval(v.Elem(i))
		}
		return value{{kind: array, tuple: tuple, items: union(tuple...)}}
	case ast.Set:
		return setOf(union(s.evalAll(v.Slice())...))
	case ast.Object:
		return s.object(v, term.Location)
	case *ast.ArrayComprehension:
		return listOf(s.collect(v.Body, v.Term)[0])
	case *ast.SetComprehension:
		return setOf(s.collect(v.Body, v.Term)[0])
	case *ast.ObjectComprehension:
		entry := s.collect(v.Body, v.Key, v.Value)
		return mapOf(entry[0], entry[1])
	default:
		return anything
	}
}

func (s *scope) evalAll(terms []*ast.Term) []value {
	values := make([]value, len(terms))
	for i, term := range terms {
		values[i] = s.eval(term)
	}
	return values
}

func (s *scope) literal(word string, written *ast.Location) value {
	if written == nil {
		written = s.at
	}
	key := siteOf(written, word)
	if s.literals[key] == nil {
		s.literals[key] = value{{kind: text, constant: &word, written: written}}
	}
	return s.literals[key]
}

func (s *scope) variable(name ast.Var) value {
	if name == "input" {
		return s.input
	}
	if known, bound := s.vars[name]; bound {
		return known.value
	}
	return anything
}

func (s *scope) object(literal ast.Object, written *ast.Location) value {
	made := &shape{kind: object, fields: map[string]value{}, written: written}
	var keys, others []value
	literal.Foreach(func(key, member *ast.Term) {
		keys = append(keys, s.eval(key))
		if name, isName := key.Value.(ast.String); isName {
			made.fields[string(name)] = s.eval(member)
		} else {
			others = append(others, s.eval(member))
		}
	})
	made.keys, made.items = union(keys...), union(others...)
	return value{made}
}

func (s *scope) collect(body ast.Body, heads ...*ast.Term) []value {
	if inner := s.nested(); inner.body(body) {
		return inner.evalAll(heads)
	}
	return slices.Repeat([]value{nil}, len(heads))
}
