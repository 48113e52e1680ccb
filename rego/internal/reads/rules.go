package reads

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// data gives the document that a reference starts in, and the keys that are left.
func (f *follower) data(ref ast.Ref) (value, ast.Ref) {
	node, depth := f.compiler.RuleTree, 0
	for ; depth < len(ref) && len(node.Values) == 0 && (depth == 0 || ast.IsScalar(ref[depth].Value)); depth++ {
		if node = node.Child(ref[depth].Value); node == nil {
			return f.giveUp(), nil
		}
	}
	return f.document(node, depth), ref[depth:]
}

// document joins the rules at a node of the rule tree, and those below it.
func (f *follower) document(node *ast.TreeNode, depth int) (document value) {
	if known, isBegun := f.documents[node]; isBegun && known == nil {
		return f.giveUp() // A rule goes through its own package.
	} else if isBegun {
		return known
	}
	f.documents[node], document = nil, value{}
	for _, rule := range node.Values {
		if len(rule.Head.Args) == 0 {
			document = document.or(f.rule(rule, rule.Ref()[depth:], nil))
		}
	}
	for key, child := range node.Children {
		document = document.or(keyed(entry{f.term(ast.NewTerm(key), nil), f.document(child, depth+1)}))
	}
	f.documents[node] = document
	return document
}

// rule gives what a rule or function yields, under the keys of its head that are variable.
func (f *follower) rule(rule *ast.Rule, keys ast.Ref, arguments []value) (results value) {
	for ; rule != nil; rule = rule.Else {
		vars := scope{}
		for i, parameter := range rule.Head.Args {
			f.match(parameter, arguments[i], vars)
		}
		f.body(rule.Body, vars)
		var result value
		if rule.Head.RuleKind() == ast.MultiValue {
			result = setOf(f.term(rule.Head.Key, vars))
		} else {
			result = f.term(rule.Head.Value, vars)
		}
		for _, key := range slices.Backward(keys) {
			result = keyed(entry{f.term(key, vars), result})
		}
		results = results.or(result)
	}
	return results
}

// call follows a function, and matches its result with the operand after its arguments, if there is one.
func (f *follower) call(operator ast.Ref, operands []*ast.Term, vars scope) {
	var arity int
	var apply func([]value) value
	if builtin := ast.BuiltinMap[operator.String()]; builtin != nil {
		arity, apply = builtin.Decl.Arity(), func(arguments []value) value { return applyBuiltin(builtin.Name, arguments) }
	} else if rules := f.compiler.GetRulesExact(operator); len(rules) > 0 {
		arity, apply = len(rules[0].Head.Args), func(arguments []value) value { return f.function(rules, arguments) }
	}
	if arity == 0 || len(operands) < arity {
		f.giveUp()
		return
	}
	arguments := make([]value, arity)
	for i := range arguments {
		arguments[i] = f.term(operands[i], vars)
	}
	if result := apply(arguments); len(operands) > arity {
		f.match(operands[arity], result, vars)
	}
}

type call struct {
	arguments []value
	result    value
}

// function is followed anew for each list of arguments, since they decide which fields it reads.
func (f *follower) function(rules []*ast.Rule, arguments []value) (result value) {
	for _, earlier := range f.calls[rules[0]] {
		if f.followed++; slices.EqualFunc(earlier.arguments, arguments, slices.Equal) {
			return earlier.result
		}
	}
	for _, rule := range rules {
		result = result.or(f.rule(rule, nil, arguments))
	}
	f.calls[rules[0]] = append(f.calls[rules[0]], call{arguments, result})
	return result
}
