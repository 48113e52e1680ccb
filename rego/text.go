package rego

import (
	"fmt"

	"github.com/open-policy-agent/opa/v1/ast"
	opa "github.com/open-policy-agent/opa/v1/rego"
	"github.com/open-policy-agent/opa/v1/types"

	"github.com/twincheck/twincheck/rego/internal/paytext"
)

func init() {
	field := func(name string, t types.Type) *types.StaticProperty { return types.NewStaticProperty(name, t) }
	clause := types.NewObject([]*types.StaticProperty{field("text", types.S), field("says", types.S)}, nil)
	reading := types.NewObject([]*types.StaticProperty{
		field("says", types.S),
		field("reports_refusal", types.B),
		field("clauses", types.NewArray(nil, clause)),
	}, nil)
	opa.RegisterBuiltin2(&opa.Function{
		Name:        "twincheck.read_text",
		Description: "Reads what a free-text message says about a customer's payment.",
		Decl: types.NewFunction(types.Args(
			types.Named("text", types.S),
			types.Named("phrases", types.NewObject(nil, types.NewDynamicProperty(types.S, types.A))),
		), types.Named("reading", reading)),
	}, readText)
}

// textReaderKey files a reader in the cache of one evaluation, so that phrases are indexed once.
type textReaderKey string

func readText(call opa.BuiltinContext, text, phrases *ast.Term) (*ast.Term, error) {
	message, ok := text.Value.(ast.String)
	if !ok {
		return nil, fmt.Errorf("text must be a string, not %s", ast.ValueName(text.Value))
	}
	reader, err := textReader(call, phrases)
	if err != nil {
		return nil, err
	}
	reading := reader.Read(string(message))
	clauses := make([]*ast.Term, len(reading.Clauses))
	for i, c := range reading.Clauses {
		clauses[i] = ast.ObjectTerm(
			ast.Item(ast.InternedTerm("text"), ast.StringTerm(c.Text)),
			ast.Item(ast.InternedTerm("says"), ast.StringTerm(string(c.Says))),
		)
	}
	return ast.ObjectTerm(
		ast.Item(ast.InternedTerm("says"), ast.StringTerm(string(reading.Says))),
		ast.Item(ast.InternedTerm("reports_refusal"), ast.InternedTerm(reading.ReportsRefusal)),
		ast.Item(ast.InternedTerm("clauses"), ast.ArrayTerm(clauses...)),
	), nil
}

func textReader(call opa.BuiltinContext, phrases *ast.Term) (*paytext.Reader, error) {
	key := textReaderKey(phrases.String())
	if reader, ok := call.Cache[key].(*paytext.Reader); ok {
		return reader, nil
	}
	decoded, err := decodePhrases(phrases.Value)
	if err != nil {
		return nil, err
	}
	reader := paytext.NewReader(decoded)
	if call.Cache != nil {
		call.Cache.Put(key, reader)
	}
	return reader, nil
}

func decodePhrases(value ast.Value) (paytext.Phrases, error) {
	var phrases paytext.Phrases
	object, ok := value.(ast.Object)
	if !ok {
		return phrases, fmt.Errorf("phrases must be an object, not %s", ast.ValueName(value))
	}
	lists := map[ast.String]*[]string{
		"success": &phrases.Success, "failure": &phrases.Failure, "neutral": &phrases.Neutral,
		"subjects": &phrases.Subjects, "refusal": &phrases.Refusal,
	}
	err := object.Iter(func(key, list *ast.Term) error {
		name, _ := key.Value.(ast.String)
		into, known := lists[name]
		if !known {
			return fmt.Errorf("phrases has the unknown key %v; the keys are success, failure, neutral, subjects and refusal", key)
		}
		items, ok := list.Value.(interface {
			Iter(func(*ast.Term) error) error
		})
		if !ok {
			return fmt.Errorf("phrases.%s must be a list of strings, not %s", string(name), ast.ValueName(list.Value))
		}
		return items.Iter(func(item *ast.Term) error {
			phrase, ok := item.Value.(ast.String)
			if !ok {
				return fmt.Errorf("phrases.%s must hold only strings, not %v", string(name), item)
			}
			*into = append(*into, string(phrase))
			return nil
		})
	})
	return phrases, err
}
