package engine

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"github.com/twincheck/twincheck/host/userfile"
	policypacks "github.com/twincheck/twincheck/policy_packs"
	"github.com/twincheck/twincheck/rego"
)

// Problems are the mistakes for which a pack or a goal is refused, each with its file and line.
type Problems = rego.Problems

// Check is Compile that checks a built-in pack too, and also returns what only may be a mistake.
func (e *Engine) Check(ctx context.Context, pack *Pack) (warnings Problems, err error) {
	untrusted := *pack
	untrusted.builtin = false
	modules, err := e.compilePack(ctx, &untrusted)
	if modules != nil {
		warnings = review(pack, inspectionOf(modules)).warnings
	}
	return warnings, err
}

// Override is the pack's With that also follows the new values through its Rego, as Compile does the defaults. So it
// refuses a status or an operation that is misspelt in one.
func (e *Engine) Override(ctx context.Context, pack *Pack, settings map[string]json.RawMessage) (*Pack, error) {
	changed, err := pack.With(settings)
	if err != nil {
		return nil, err
	}
	spec := pack.Rego()
	if len(settings) == 0 || len(spec.Sources) == 0 {
		return changed, nil
	}
	spec.Declared = pack.Declared()
	for name, value := range settings {
		spec.Declared.Settings[name] = rego.Setting{Default: value, File: "the setting " + name}
	}
	key := fmt.Sprintf("settings %s %x", pack.Digest, sha256.Sum256(fmt.Appendf(nil, "%q", settings)))
	modules, err := e.compileOnce(ctx, key, func(ctx context.Context) ([]module, error) {
		compiled, err := e.compileRego(ctx, key, spec, false)
		return []module{compiled}, err
	})
	if mistakes := inspectionOf(modules).Problems; err == nil && len(mistakes) > 0 {
		err = mistakes
	}
	if err != nil {
		// The pack may be at fault whatever its settings.
		return nil, cmp.Or(e.Compile(ctx, pack), fmt.Errorf("the settings do not suit pack %s: %w", pack.ID, err))
	}
	return changed, nil
}

// Declared is what the manifest says of the pack's input.
func (p *Pack) Declared() *rego.Declared {
	declared := &rego.Declared{Twins: p.ServiceTwins, Settings: map[string]rego.Setting{}, Names: p.PolicyIDs()}
	for name, value := range p.Settings {
		place := p.placeOf("settings", name)
		declared.Settings[name] = rego.Setting{Default: value, File: place.File, Line: place.Line}
	}
	if len(p.Facts) > 0 {
		declared.FactsSchema, _ = json.Marshal(policypacks.Shape{Type: "object", Properties: p.Facts}) // It is plain data.
	}
	return declared
}

func (p *Pack) placeOf(path ...any) userfile.Error {
	place, _ := errors.AsType[*userfile.Error](p.ErrorAt("", path...))
	return *place
}

// inspectionOf is empty if no Rego was checked.
func inspectionOf(modules []module) rego.Inspection {
	for _, m := range modules {
		if compiled, isRemote := m.(*remote); isRemote && compiled.compile.Rego != nil {
			return compiled.inspection
		}
	}
	return rego.Inspection{}
}

// A reviewer sets a manifest beside what its modules do.
type reviewer struct {
	pack               *Pack
	code               rego.Inspection
	mistakes, warnings Problems
}

func review(pack *Pack, code rego.Inspection) *reviewer {
	r := &reviewer{pack: pack, code: code, mistakes: slices.Clone(code.Problems), warnings: slices.Clone(code.Warnings)}
	r.policyIDs()
	r.settings()
	for i, policy := range pack.Policies {
		r.raisable(i, policy.ID)
		for j, fact := range policy.RequiresFacts {
			r.requiredFact(fact, "policies", i, "requires_facts", j)
		}
		for j, subject := range policy.Judges {
			r.globs("operation", subject.Operation, "policies", i, "judges", j)
			r.globs("fault", subject.Fault, "policies", i, "judges", j)
			r.globs("changes", subject.Changes, "policies", i, "judges", j)
			r.globs("status", subject.Status, "policies", i, "judges", j)
		}
		r.globs("operation", policy.MetBy, "policies", i, "met_by")
	}
	return r
}

func (r *reviewer) err() error {
	if len(r.mistakes) == 0 {
		return nil
	}
	return slices.Compact(r.mistakes)
}

func (r *reviewer) add(certain bool, message string, path ...any) {
	problem := r.pack.placeOf(path...)
	if problem.Message = message; certain {
		r.mistakes = append(r.mistakes, problem)
	} else {
		r.warnings = append(r.warnings, problem)
	}
}

func (r *reviewer) globs(field string, globs []string, path ...any) {
	for _, glob := range globs {
		if message := rego.Unmatched(field, glob); message != "" {
			r.add(true, message, path...)
		}
	}
}

func (r *reviewer) policyIDs() {
	for _, literal := range r.code.Literals {
		if literal.Own && literal.PolicyID && r.pack.Policy(literal.Text) == nil {
			message := fmt.Sprintf("the policy %q is not declared in the manifest%s", literal.Text, userfile.Suggest(literal.Text, r.pack.PolicyIDs()))
			r.mistakes = append(r.mistakes, userfile.Error{File: literal.File, Line: literal.Line, Message: message})
		}
	}
}

// raisable finds a policy whose id is nowhere in the code. That is certain only for Rego that spells its ids out.
func (r *reviewer) raisable(i int, id string) {
	settings, _ := r.pack.SettingsWith(nil) // Without overrides there is nothing to refuse.
	inRego := slices.ContainsFunc(r.code.Literals, func(l rego.Literal) bool { return l.Text == id })
	if !inRego && !r.pack.wasmHas(id) && !bytes.Contains(settings, fmt.Appendf(nil, "%q", id)) {
		certain := !r.code.ComputesIDs && r.pack.Engine() == "rego"
		r.add(certain, fmt.Sprintf("no rule can raise the policy %q: no code that makes findings has its id", id), "policies", i, "id")
	}
}

// wasmHas reports whether a Wasm module holds a text.
func (p *Pack) wasmHas(text string) bool {
	return slices.ContainsFunc(p.Contents.Modules, func(f policypacks.File) bool { return f.IsWasm() && holdsText(f.Data, text) })
}

// holdsText also looks for UTF-16, in which AssemblyScript stores its strings.
func holdsText(module []byte, text string) bool {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().Bytes([]byte(text))
	return bytes.Contains(module, []byte(text)) || bytes.Contains(module, wide)
}

func (r *reviewer) settings() {
	for _, name := range slices.Sorted(maps.Keys(r.pack.Settings)) {
		var text string
		value := r.pack.Settings[name]
		if (value == nil || string(value) == "null") && strings.Trim(name, "0123456789") == "" {
			r.add(true, fmt.Sprintf("a comma has made a setting of %q; write a number without separators", name), "settings", name)
		} else if json.Unmarshal(value, &text) == nil && looksNumeric(text) {
			r.add(false, fmt.Sprintf("the setting %s is text, which does not compare with numbers; for a number, write digits without quotes", name), "settings", name)
		}
	}
}

func looksNumeric(text string) bool {
	_, err := strconv.ParseFloat(strings.ReplaceAll(strings.Trim(text, "$€£% "), ",", ""), 64)
	return err == nil && strings.ContainsAny(text, "0123456789")
}

// requiredFact finds a name under requires_facts that would leave its policy not applicable for ever.
func (r *reviewer) requiredFact(name string, path ...any) {
	declared := slices.Sorted(maps.Keys(r.pack.Facts))
	switch {
	case len(declared) > 0:
		if !slices.Contains(declared, name) {
			r.add(true, fmt.Sprintf("the fact %q is not declared under facts%s", name, userfile.Suggest(name, declared)), path...)
		}
	case slices.Contains(r.code.Facts, name) || r.pack.wasmHas(name):
	case userfile.Nearest(name, r.code.Facts) != "":
		r.add(true, fmt.Sprintf("no rule reads the fact %q%s", name, userfile.Suggest(name, r.code.Facts)), path...)
	default:
		// It may be there only to switch the policy on.
		r.add(false, fmt.Sprintf("no rule reads the fact %q; declare it under facts", name), path...)
	}
}
