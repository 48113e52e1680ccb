package rego

import (
	"encoding/binary"

	"github.com/open-policy-agent/opa/v1/ast"
)

// A decoder trusts its data, which has passed a checksum.
type decoder struct {
	data  []byte
	texts []string
	// at is the place of the node that is being read. Its terms share it.
	at *ast.Location
}

func (d *decoder) number() int {
	n, size := binary.Uvarint(d.data)
	d.data = d.data[size:]
	return int(n)
}

func (d *decoder) flag() bool { return d.number() == 1 }

func (d *decoder) text() string {
	if known := d.number(); known > 0 {
		return d.texts[known-1]
	}
	size := d.number()
	d.texts, d.data = append(d.texts, string(d.data[:size])), d.data[size:]
	return d.texts[len(d.texts)-1]
}

func (d *decoder) line() *ast.Location {
	if row := d.number(); row != d.at.Row {
		d.at = &ast.Location{File: d.at.File, Row: row}
	}
	return d.at
}

func (d *decoder) module() *ast.Module {
	d.at = &ast.Location{File: d.text()}
	module := &ast.Module{Package: &ast.Package{Location: d.at, Path: d.terms()}}
	for range d.number() {
		module.Rules = append(module.Rules, d.rule(module))
	}
	return module
}

func (d *decoder) rule(module *ast.Module) *ast.Rule {
	rule := &ast.Rule{Module: module, Location: d.line(), Default: d.flag()}
	rule.Head = &ast.Head{
		Location: rule.Location, Name: ast.Var(d.text()), Assign: d.flag(), Reference: d.terms(), Args: d.terms(), Key: d.term(), Value: d.term(),
	}
	rule.Body = d.body()
	if d.flag() {
		rule.Else = d.rule(module)
	}
	return rule
}

func (d *decoder) body() ast.Body {
	body := make(ast.Body, d.number())
	for i := range body {
		expr := &ast.Expr{Location: d.line(), Index: d.number(), Negated: d.flag(), Generated: d.flag()}
		switch d.number() {
		case nodeTerm:
			expr.Terms = d.term()
		case nodeTerms:
			expr.Terms = d.terms()
		case nodeEvery:
			terms := d.terms()
			expr.Terms = &ast.Every{Location: expr.Location, Key: terms[0], Value: terms[1], Domain: terms[2], Body: d.body()}
		}
		body[i] = expr
	}
	return body
}

func (d *decoder) terms() []*ast.Term {
	count := d.number()
	if count == 0 {
		return nil
	}
	terms := make([]*ast.Term, count)
	for i := range terms {
		terms[i] = d.term()
	}
	return terms
}

func (d *decoder) term() *ast.Term {
	kind, at := d.number(), d.at
	if kind == nodeNone {
		return nil
	}
	return &ast.Term{Location: at, Value: d.value(kind)}
}

func (d *decoder) value(kind int) ast.Value {
	switch kind {
	case nodeNull:
		return ast.Null{}
	case nodeBoolean:
		return ast.Boolean(d.text() == "true")
	case nodeNumber:
		return ast.Number(d.text())
	case nodeString:
		return ast.String(d.text())
	case nodeVar:
		return ast.Var(d.text())
	}
	switch terms := d.terms(); kind {
	case nodeRef:
		return ast.Ref(terms)
	case nodeCall:
		return ast.Call(terms)
	case nodeArray:
		return ast.NewArray(terms...)
	case nodeSet:
		return ast.NewSet(terms...)
	case nodeArrayComprehension:
		return &ast.ArrayComprehension{Term: terms[0], Body: d.body()}
	case nodeSetComprehension:
		return &ast.SetComprehension{Term: terms[0], Body: d.body()}
	case nodeObjectComprehension:
		return &ast.ObjectComprehension{Key: terms[0], Value: terms[1], Body: d.body()}
	default:
		object := ast.NewObjectWithCapacity(len(terms) / 2)
		for i := 0; i < len(terms); i += 2 {
			object.Insert(terms[i], terms[i+1])
		}
		return object
	}
}
