package rego

import (
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
)

// libraryRoot is the package that the helpers are in, or below.
const libraryRoot = "twincheck"

// A path names a document below data or input, as far as it is known before evaluation.
type path = []string

// overlaps reports whether one document is the other or holds it.
func overlaps(a, b path) bool {
	shared := min(len(a), len(b))
	return slices.Equal(a[:shared], b[:shared])
}

// constantPath is a reference's leading names, without its root.
func constantPath(ref ast.Ref) path {
	var names path
	for _, part := range ref[1:] {
		name, isName := part.Value.(ast.String)
		if !isName {
			break
		}
		names = append(names, string(name))
	}
	return names
}

func ruleName(rule *ast.Rule) string { return rule.Head.Ref()[0].Value.String() }

// A helper is every rule of one name in one module of the library. A program gets only those that it reaches, so
// that it is given no part of the input that it cannot read.
type helper struct {
	path   path
	module *ast.Module
}

var library = sync.OnceValues(func() (helpers []*helper, err error) {
	err = fs.WalkDir(files, "lib", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".rego") || strings.HasSuffix(name, "_test.rego") {
			return err
		}
		text, err := files.ReadFile(name)
		if err != nil {
			return err
		}
		module, err := parse(Source{"rego/" + name, string(text)})
		if err == nil {
			helpers = append(helpers, helpersOf(module)...)
		}
		return err
	})
	return helpers, err
})

func helpersOf(module *ast.Module) (helpers []*helper) {
	byName := map[string]*ast.Module{}
	for _, rule := range module.Rules {
		name := ruleName(rule)
		if byName[name] == nil {
			byName[name] = &ast.Module{Package: module.Package, Imports: module.Imports}
			byName[name].SetRegoVersionSpan(ast.RegoVersionSpanOf(ast.RegoV1))
			helpers = append(helpers, &helper{append(constantPath(module.Package.Path), name), byName[name]})
		}
		byName[name].Rules = append(byName[name].Rules, rule)
	}
	return helpers
}

// link adds to modules the helpers that they reach, directly or through other helpers.
func link(modules map[string]*ast.Module) error {
	unlinked, err := library()
	if err != nil {
		return err
	}
	unlinked = slices.Clone(unlinked)
	var wanted []path
	for _, module := range modules {
		wanted = append(wanted, mentions(module)...)
	}
	for len(wanted) > 0 {
		var next []path
		for i, helper := range unlinked {
			if helper == nil || !slices.ContainsFunc(wanted, func(p path) bool { return overlaps(p, helper.path) }) {
				continue
			}
			unlinked[i] = nil
			modules[helper.module.Package.Location.File+"#"+helper.path[len(helper.path)-1]] = helper.module
			next = append(next, mentions(helper.module)...)
		}
		slices.SortFunc(next, slices.Compare)
		wanted = slices.CompactFunc(next, slices.Equal)
	}
	return nil
}

// mentions lists the documents that a module's rules may refer to. A local variable counts as the rule of its
// name, which errs on the side of linking too much.
func mentions(module *ast.Module) []path {
	roots := map[ast.Var]path{"data": {}}
	for _, imported := range module.Imports {
		if ref, isRef := imported.Path.Value.(ast.Ref); isRef && ref.HasPrefix(ast.DefaultRootRef) {
			roots[imported.Name()] = constantPath(ref)
		}
	}
	pkg := constantPath(module.Package.Path)
	var found []path
	var visitor *ast.GenericVisitor
	visitor = ast.NewGenericVisitor(func(node any) bool {
		ref, isRef := node.(ast.Ref)
		if name, isVar := node.(ast.Var); isVar {
			ref = ast.Ref{ast.NewTerm(name)}
		} else if !isRef {
			return false
		}
		head, isVar := ref[0].Value.(ast.Var)
		if !isVar {
			return false
		}
		if root, known := roots[head]; known {
			found = append(found, slices.Concat(root, constantPath(ref)))
		} else {
			found = append(found, append(slices.Clone(pkg), string(head)))
		}
		for _, part := range ref[1:] {
			visitor.Walk(part)
		}
		return true
	})
	for _, rule := range module.Rules {
		for branch := rule; branch != nil; branch = branch.Else {
			visitor.Walk(branch.Head.Ref())
		}
		visitor.Walk(rule)
	}
	return found
}
