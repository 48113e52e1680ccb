package rego

import (
	"encoding/binary"

	"github.com/open-policy-agent/opa/v1/ast"
)

// The kinds of node in saved Rego.
const (
	nodeNone = iota
	nodeNull
	nodeBoolean
	nodeNumber
	nodeString
	nodeVar
	nodeRef
	nodeCall
	nodeArray
	nodeSet
	nodeObject
	nodeArrayComprehension
	nodeSetComprehension
	nodeObjectComprehension
	nodeTerm
	nodeTerms
	nodeEvery
)

// An encoder writes compiled modules. A decoder reads them in the same order.
type encoder struct {
	data []byte
	// texts numbers each text from 1, so that it is written once.
	texts map[string]int
	// unfit is set by anything that would not evaluate the same once decoded.
	unfit bool
}

func (e *encoder) number(n int) { e.data = binary.AppendUvarint(e.data, uint64(n)) }

func (e *encoder) flag(set bool) {
	if set {
		e.number(1)
	} else {
		e.number(0)
	}
}

func (e *encoder) text(text string) {
	e.number(e.texts[text])
	if e.texts[text] == 0 {
		e.texts[text] = len(e.texts) + 1
		e.number(len(text))
		e.data = append(e.data, text...)
	}
}

func (e *encoder) line(at *ast.Location) {
	if at == nil {
		at = &ast.Location{}
	}
	e.number(at.Row)
}

func (e *encoder) module(module *ast.Module) {
	e.text(module.Package.Location.File)
	e.terms(module.Package.Path)
	e.number(len(module.Rules))
	for _, rule := range module.Rules {
		e.rule(rule)
	}
}

func (e *encoder) rule(rule *ast.Rule) {
	e.line(rule.Location)
	e.flag(rule.Default)
	e.text(string(rule.Head.Name))
	e.flag(rule.Head.Assign)
	e.terms(rule.Head.Reference)
	e.terms(rule.Head.Args)
	e.term(rule.Head.Key)
	e.term(rule.Head.Value)
	e.body(rule.Body)
	if e.flag(rule.Else != nil); rule.Else != nil {
		e.rule(rule.Else)
	}
}

func (e *encoder) body(body ast.Body) {
	e.number(len(body))
	for _, expr := range body {
		// Evaluating "with" needs the type checker's results, which are not saved.
		e.unfit = e.unfit || len(expr.With) > 0
		e.line(expr.Location)
		e.number(expr.Index)
		e.flag(expr.Negated)
		e.flag(expr.Generated)
		switch terms := expr.Terms.(type) {
		case *ast.Term:
			e.number(nodeTerm)
			e.term(terms)
		case []*ast.Term:
			e.number(nodeTerms)
			e.terms(terms)
		case *ast.Every:
			e.number(nodeEvery)
			e.terms([]*ast.Term{terms.Key, terms.Value, terms.Domain})
			e.body(terms.Body)
		default:
			e.unfit = true
		}
	}
}

func (e *encoder) terms(terms []*ast.Term) {
	e.number(len(terms))
	for _, term := range terms {
		e.term(term)
	}
}

func (e *encoder) scalar(kind int, text string) {
	e.number(kind)
	e.text(text)
}

func (e *encoder) composite(kind int, terms ...*ast.Term) {
	e.number(kind)
	e.terms(terms)
}

func (e *encoder) term(term *ast.Term) {
	if term == nil {
		e.number(nodeNone)
		return
	}
	var members []*ast.Term
	switch value := term.Value.(type) {
	case ast.Null:
		e.number(nodeNull)
	case ast.Boolean:
		e.scalar(nodeBoolean, value.String())
	case ast.Number:
		e.scalar(nodeNumber, string(value))
	case ast.String:
		e.scalar(nodeString, string(value))
	case ast.Var:
		e.scalar(nodeVar, string(value))
	case ast.Ref:
		e.composite(nodeRef, value...)
	case ast.Call:
		e.composite(nodeCall, value...)
	case *ast.Array:
		value.Foreach(func(item *ast.Term) { members = append(members, item) })
		e.composite(nodeArray, members...)
	case ast.Set:
		e.composite(nodeSet, value.Slice()...)
	case ast.Object:
		value.Foreach(func(key, item *ast.Term) { members = append(members, key, item) })
		e.composite(nodeObject, members...)
	case *ast.ArrayComprehension:
		e.composite(nodeArrayComprehension, value.Term)
		e.body(value.Body)
	case *ast.SetComprehension:
		e.composite(nodeSetComprehension, value.Term)
		e.body(value.Body)
	case *ast.ObjectComprehension:
		e.composite(nodeObjectComprehension, value.Key, value.Value)
		e.body(value.Body)
	default:
		e.unfit = true
	}
}
