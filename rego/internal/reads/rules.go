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
	if known, isBegun := f.documents[node]; known != nil {
		return *known
	} else if isBegun {
		return f.giveUp() // A rule goes through its own package.
	}
	f.documents[node] = nil
	if len(node.Values) > 0 && len(node.Values[0].Head.Args) == 0 {
		document = f.rules(node.Values, depth, nil)
	}
	for key, child := range node.Children {
		document = document.or(keyed(entry{f.term(ast.NewTerm(key), newScope()), f.document(child, depth+1)}))
	}
	if len(node.Values) > 0 && len(node.Children) > 0 {
		document.useWhole() // OPA compares what they give for the same key.
	}
	f.documents[node] = &document
	return document
}

// rules gives what the rules of one name yield, at that depth below data.
func (f *follower) rules(rules []*ast.Rule, depth int, arguments []value) (results value) {
	rivals := 0
	for _, rule := range rules {
		for branch := rule; branch != nil; branch = branch.Else {
			results = results.or(f.branch(branch, rule.Ref()[depth:], arguments))
		}
		if !rule.Default {
			rivals++
		}
	}
	if rivals > 1 {
		results.useWhole() // OPA compares them.
	}
	return results
}

// branch gives its result under the keys of the head that are variable.
func (f *follower) branch(rule *ast.Rule, keys ast.Ref, arguments []value) (result value) {
	vars := newScope()
	for i, parameter := range rule.Head.Args {
		f.match(parameter, arguments[i], vars)
	}
	f.body(rule.Body, vars)
	if rule.Head.RuleKind() == ast.MultiValue {
		result = setOf(f.term(rule.Head.Key, vars))
	} else {
		result = f.term(rule.Head.Value, vars)
	}
	for _, key := range slices.Backward(keys) {
		result = keyed(entry{f.term(key, vars), result})
	}
	if vars.mayRepeat(keys...) {
		result.useWhole()
	}
	return result
}

// call follows a function, and matches its result with the operand after its arguments, if there is one.
func (f *follower) call(operator ast.Ref, operands []*ast.Term, vars *scope) {
	var arity int
	var apply func([]value) value
	if builtin := ast.BuiltinMap[operator.String()]; builtin != nil {
		arity, apply = builtin.Decl.Arity(), func(arguments []value) value { return applyBuiltin(builtin.Name, arguments) }
	} else if rules := f.compiler.GetRulesExact(operator); len(rules) > 0 {
		arity, apply = len(rules[0].Head.Args), func(arguments []value) value { return f.function(rules, len(operator), arguments) }
	}
	// OPA calls a function once for arguments that look the same, and so would print less.
	if arity == 0 || len(operands) < arity || operator.Equal(ast.InternalPrint.Ref()) {
		f.giveUp()
		return
	}
	arguments := make([]value, arity)
	for i := range arguments {
		arguments[i] = f.term(operands[i], vars)
	}
	if result := apply(arguments); len(operands) > arity {
		if operator.Equal(ast.WalkBuiltin.Ref()) {
			vars.loops = append(vars.loops, operands[arity])
		}
		f.match(operands[arity], result, vars)
	}
}

type call struct {
	arguments []value
	result    value
}

// function is followed anew for each list of arguments, since they decide which fields it reads.
func (f *follower) function(rules []*ast.Rule, depth int, arguments []value) value {
	for _, earlier := range f.calls[rules[0]] {
		if f.followed++; slices.EqualFunc(earlier.arguments, arguments, slices.Equal) {
			return earlier.result
		}
	}
	result := f.rules(rules, depth, arguments)
	f.calls[rules[0]] = append(f.calls[rules[0]], call{arguments, result})
	return result
}
