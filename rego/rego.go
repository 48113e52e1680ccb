// Package rego compiles and evaluates packs and goals on OPA, and holds the built-in rules and their helpers.
// It serves the host: programs should use the host, hosttest and sdk packages.
//
// A deadline does not bound what Rego can allocate, so the host calls this package from a worker process for
// any code that is not built in.
package rego

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
)

//go:embed lib packs portable
var files embed.FS

// FS holds lib, the helpers under data.twincheck, and packs, the rules of the built-in packs.
func FS() fs.FS { return files }

// allowed names the built-in functions that Rego may call. None reaches a file, the network, the environment,
// the clock or a source of randomness.
//
//go:embed builtins.txt
var allowed string

var capabilities = sync.OnceValue(func() *ast.Capabilities {
	names := map[string]bool{}
	for name := range strings.FieldsSeq(allowed) {
		names[name] = true
	}
	granted := ast.CapabilitiesForThisVersion()
	granted.Builtins = slices.DeleteFunc(granted.Builtins, func(b *ast.Builtin) bool { return !names[b.Name] })
	granted.AllowNet = []string{}
	return granted
})

// Source is the text of a Rego module. Its name appears in errors.
type Source struct {
	Name, Text string
}

func parse(source Source) (*ast.Module, error) {
	module, err := ast.ParseModuleWithOpts(source.Name, source.Text, ast.ParserOptions{
		Capabilities:      capabilities(),
		RegoVersion:       ast.RegoV1,
		ProcessAnnotation: strings.Contains(source.Text, "rego.metadata."),
	})
	if err != nil {
		return nil, problemsOf(err, source.Name)
	}
	return module, nil
}
