// Package reads works out which parts of the input can bear on what compiled Rego gives, by following them through
// its rules and functions. On a long run, converting the rest would take most of the memory.
//
// It may select too much, and never too little: what it does not follow is selected whole.
package reads

import "github.com/open-policy-agent/opa/v1/ast"

// Watcher is what a tracer looks at, beside what the Rego does.
type Watcher struct {
	// Shown has the expressions whose operands it prints.
	Shown map[*ast.Expr]bool
	// Fields are those that it reads of any variable.
	Fields []string
}

// Of selects what the documents depend on. The caller must not change it.
func Of(compiler *ast.Compiler, documents []ast.Ref, watcher Watcher) *Selection {
	f := &follower{Watcher: watcher, compiler: compiler, input: &Selection{}, documents: map[*ast.TreeNode]*value{}, calls: map[*ast.Rule][]call{}}
	for _, document := range documents {
		f.reference(document, newScope()).useWhole()
	}
	if f.lost {
		return mentioned(compiler)
	}
	return f.input.settle()
}

// mentioned selects all of each part of the input that any rule names.
func mentioned(compiler *ast.Compiler) *Selection {
	input := &Selection{}
	for _, module := range compiler.Modules {
		ast.WalkRefs(module, func(ref ast.Ref) bool {
			if ref.HasPrefix(ast.InputRootRef) {
				part := input
				for _, key := range ref[1:] {
					name, isName := key.Value.(ast.String)
					if !isName {
						break
					}
					part = add(&part.Named, string(name))
				}
				part.Whole = true
			}
			return false
		})
	}
	return input.settle()
}

type follower struct {
	Watcher
	compiler *ast.Compiler
	input    *Selection
	// documents has nil for one that is being followed.
	documents map[*ast.TreeNode]*value
	calls     map[*ast.Rule][]call
	// followed counts expressions. lost is set by Rego that cannot be followed.
	followed int
	lost     bool
}

// mostFollowed is far above what any built-in pack takes. Functions that each call the next twice could take for ever.
const mostFollowed = 200_000

func (f *follower) giveUp() value {
	f.lost = true
	return unknown
}
