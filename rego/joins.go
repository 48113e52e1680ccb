package rego

import (
	"cmp"
	"fmt"
	"slices"
	"sort"

	"github.com/open-policy-agent/opa/v1/ast"
	opa "github.com/open-policy-agent/opa/v1/rego"
	"github.com/open-policy-agent/opa/v1/types"
)

// Nearly every rule groups and joins. Written in Rego, that is a quarter of the work of judging a run.
func init() {
	rows := types.NewAny(types.NewArray(nil, types.A), types.NewSet(types.A))
	byKey := types.NewObject(nil, types.NewDynamicProperty(types.A, types.A))
	opa.RegisterBuiltin1(&opa.Function{Name: "twincheck.group", Decl: types.NewFunction(types.Args(rows), byKey)}, group)
	opa.RegisterBuiltin2(&opa.Function{Name: "twincheck.latest", Decl: types.NewFunction(types.Args(rows, rows), byKey)}, nearest(1))
	opa.RegisterBuiltin2(&opa.Function{Name: "twincheck.earliest", Decl: types.NewFunction(types.Args(rows, rows), byKey)}, nearest(-1))
}

// rowsOf reads an array or set of arrays, each with at least the given fields.
func rowsOf(list *ast.Term, fields int, shape string) ([]*ast.Array, error) {
	var items interface {
		Len() int
		Iter(func(*ast.Term) error) error
	}
	switch value := list.Value.(type) {
	case *ast.Array:
		items = value
	case ast.Set:
		items = value
	default:
		return nil, fmt.Errorf("want an array of %s, not %s", shape, ast.ValueName(value))
	}
	rows := make([]*ast.Array, 0, items.Len())
	err := items.Iter(func(item *ast.Term) error {
		row, isArray := item.Value.(*ast.Array)
		if !isArray || row.Len() < fields {
			return fmt.Errorf("want each item to be %s, not %.80v", shape, item.String())
		}
		rows = append(rows, row)
		return nil
	})
	return rows, err
}

func compareField(a, b *ast.Array, field int) int {
	return a.Elem(field).Value.Compare(b.Elem(field).Value)
}

func group(_ opa.BuiltinContext, pairs *ast.Term) (*ast.Term, error) {
	rows, err := rowsOf(pairs, 2, "[key, value]")
	slices.SortStableFunc(rows, func(a, b *ast.Array) int { return compareField(a, b, 0) })
	groups := ast.NewObject()
	for len(rows) > 0 {
		var values []*ast.Term
		first := rows[0]
		for ; len(rows) > 0 && compareField(first, rows[0], 0) == 0; rows = rows[1:] {
			values = append(values, rows[0].Elem(1))
		}
		groups.Insert(first.Elem(0), ast.ArrayTerm(values...))
	}
	return ast.NewTerm(groups), err
}

// nearest answers each [key, step] with the closest fact of that key, at or before the step. A direction of -1
// turns time round. Of facts at one step, the last listed wins.
func nearest(direction int) opa.Builtin2 {
	order := func(a, b *ast.Array) int { return cmp.Or(compareField(a, b, 0), direction*compareField(a, b, 1)) }
	return func(_ opa.BuiltinContext, known, asked *ast.Term) (*ast.Term, error) {
		facts, factsErr := rowsOf(known, 3, "[key, step, value]")
		questions, questionsErr := rowsOf(asked, 2, "[key, step]")
		slices.SortStableFunc(facts, order)
		// OPA hashes a whole object again when a key is put in twice.
		slices.SortFunc(questions, order)
		questions = slices.CompactFunc(questions, func(a, b *ast.Array) bool { return order(a, b) == 0 })
		answers := ast.NewObject()
		for _, question := range questions {
			after := sort.Search(len(facts), func(i int) bool { return order(facts[i], question) > 0 })
			if after > 0 && compareField(facts[after-1], question, 0) == 0 {
				answers.Insert(ast.ArrayTerm(question.Elem(0), question.Elem(1)), facts[after-1].Elem(2))
			}
		}
		return ast.NewTerm(answers), cmp.Or(factsErr, questionsErr)
	}
}
