package rego

import (
	"fmt"

	"github.com/open-policy-agent/opa/v1/ast"
	opa "github.com/open-policy-agent/opa/v1/rego"
	"github.com/open-policy-agent/opa/v1/types"

	"github.com/twincheck/twincheck/rego/internal/typecheck"
)

// orderings says of each operator whether it holds, given how its operands compare.
var orderings = map[string]func(order int) bool{
	"lt":  func(order int) bool { return order < 0 },
	"lte": func(order int) bool { return order <= 0 },
	"gt":  func(order int) bool { return order > 0 },
	"gte": func(order int) bool { return order >= 0 },
}

// OPA puts null before every number and every number before any text, so amount > "5000" is silently false.
// These take the place of its operators, which are left alone for a program that uses OPA itself too.
func init() {
	for name, holds := range orderings {
		declaration := &opa.Function{Name: typecheck.StrictPrefix + name, Decl: types.NewFunction(types.Args(types.A, types.A), types.B)}
		opa.RegisterBuiltin2(declaration, func(_ opa.BuiltinContext, a, b *ast.Term) (*ast.Term, error) {
			if first, second := ast.ValueName(a.Value), ast.ValueName(b.Value); first != second {
				return nil, fmt.Errorf("%s %s %s orders unlike types (%s and %s); test the type first, or convert one",
					clip(a.String(), 60), ast.BuiltinMap[name].Infix, clip(b.String(), 60), first, second)
			}
			return ast.InternedTerm(holds(a.Value.Compare(b.Value))), nil
		})
	}
}

// makeOrderingsStrict is the compiler's last stage.
func makeOrderingsStrict(compiler *ast.Compiler) *ast.Error {
	for _, module := range compiler.Modules {
		ast.WalkExprs(module, func(expr *ast.Expr) bool {
			if terms, isCall := expr.Terms.([]*ast.Term); isCall && orderings[terms[0].String()] != nil {
				terms[0] = ast.NewTerm(ast.BuiltinMap[typecheck.StrictPrefix+terms[0].String()].Ref()).SetLocation(terms[0].Location)
			}
			return false
		})
	}
	return nil
}
