package rego

import (
	"fmt"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// shortenMisses keeps a join linear when many rows have no partner, such as payments without a refund. Without
// it, a one-rule pack adds half as much CPU time again to a run of 10,000 calls, and that grows with their square.
//
// OPA groups an indexed comprehension by its key once. For a key that has no group it evaluates the whole
// comprehension again, only to find nothing. Grouping starts without the rule's variables and that second
// evaluation has them, so one variable tells the two apart:
//
//	is_string(id, missed)
//	refunds := [r | missed = false; some r in rows; r.payment == id]
//
// It must come after the indexes are built, or "missed" would become a key. It is kept to a single key that is
// text, in a rule's own body, where the key is sure to be bound and a miss is sure to mean no match.
func (p *Program) shortenMisses() *Program {
	for _, module := range p.compiler.Modules {
		ast.WalkRules(module, func(rule *ast.Rule) bool {
			for i := len(rule.Body) - 1; i >= 0; i-- {
				if key, inner := p.indexedJoin(rule.Body[i]); inner != nil {
					// No variable that is written in Rego has a space in its name.
					missed, at := ast.VarTerm(fmt.Sprint("missed ", i)), rule.Body[i].Location
					*inner = withExpr(*inner, 0, ast.Equality.Expr(missed, ast.BooleanTerm(false)).SetLocation(at))
					rule.Body = withExpr(rule.Body, i, ast.IsString.Expr(key, missed).SetLocation(at))
				}
			}
			return false
		})
	}
	return p
}

// indexedJoin returns the key and body of an expression's comprehension, if it is indexed on one key.
func (p *Program) indexedJoin(expr *ast.Expr) (*ast.Term, *ast.Body) {
	for _, operand := range expr.Operands() {
		if index := p.compiler.ComprehensionIndex(operand); index != nil && len(index.Keys) == 1 {
			switch comprehension := operand.Value.(type) {
			case *ast.ArrayComprehension:
				return index.Keys[0], &comprehension.Body
			case *ast.SetComprehension:
				return index.Keys[0], &comprehension.Body
			case *ast.ObjectComprehension:
				return index.Keys[0], &comprehension.Body
			}
		}
	}
	return nil, nil
}

func withExpr(body ast.Body, at int, expr *ast.Expr) ast.Body {
	return ast.NewBody(slices.Insert(slices.Clone(body), at, expr)...)
}
