package rego

import (
	"fmt"

	"github.com/open-policy-agent/opa/v1/ast"
	opa "github.com/open-policy-agent/opa/v1/rego"
	"github.com/open-policy-agent/opa/v1/types"
)

// Most rules start from the changes to a few collections. In Rego, an index of them is two arrays for every change.
func init() {
	takes := types.NewFunction(types.Args(types.A, types.SetOfAny), types.NewArray(nil, types.A))
	opa.RegisterBuiltin2(&opa.Function{Name: "twincheck.changes_to", Decl: takes}, changesTo)
}

type ledgerEntry struct {
	call, change *ast.Term
	collection   ast.String
}

// ledgerKey files a ledger's entries in the cache of one evaluation.
type ledgerKey struct{ calls *ast.Array }

// changesTo pairs each change to one of the collections with its step.
func changesTo(call opa.BuiltinContext, calls, collections *ast.Term) (*ast.Term, error) {
	steps, isArray := calls.Value.(*ast.Array)
	names, isSet := collections.Value.(ast.Set)
	if !isArray || !isSet {
		return nil, fmt.Errorf("want an array of calls and a set of collections, not %s and %s", ast.ValueName(calls.Value), ast.ValueName(collections.Value))
	}
	entries, known := call.Cache[ledgerKey{steps}].([]ledgerEntry)
	if !known {
		entries = entriesOf(steps)
		call.Cache.Put(ledgerKey{steps}, entries)
	}
	wanted := map[ast.String]bool{}
	names.Foreach(func(name *ast.Term) {
		if text, isText := name.Value.(ast.String); isText {
			wanted[text] = true
		}
	})
	var pairs []*ast.Term
	for _, entry := range entries {
		if wanted[entry.collection] {
			pairs = append(pairs, ast.ArrayTerm(entry.call, entry.change))
		}
	}
	return ast.ArrayTerm(pairs...), nil
}

// entriesOf passes over what has no changes or no collection, as a test's own input may.
func entriesOf(calls *ast.Array) (entries []ledgerEntry) {
	calls.Foreach(func(call *ast.Term) {
		changes, _ := member(call, "changes").(*ast.Array)
		for i := 0; changes != nil && i < changes.Len(); i++ {
			if collection, isText := member(changes.Elem(i), "collection").(ast.String); isText {
				entries = append(entries, ledgerEntry{call, changes.Elem(i), collection})
			}
		}
	})
	return entries
}

func member(object *ast.Term, name string) ast.Value {
	if found := object.Get(ast.InternedTerm(name)); found != nil {
		return found.Value
	}
	return nil
}
