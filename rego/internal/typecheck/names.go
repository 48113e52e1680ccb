package typecheck

import (
	"path"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/host/userfile"
)

// checkNames finds a misspelt collection or operation in any text of the rules or settings, however it is used.
func (c *checker) checkNames(rules []*ast.Rule) {
	for _, rule := range rules {
		ast.WalkTerms(rule, func(term *ast.Term) bool {
			if word, isText := term.Value.(ast.String); isText {
				c.checkName(string(word), term.Location)
			}
			// The parts of a reference to a rule are names of the author's.
			ref, isRef := term.Value.(ast.Ref)
			return isRef && ref.HasPrefix(ast.DefaultRootRef) && ref.IsGround()
		})
	}
	for _, setting := range c.declared.Settings {
		c.checkNamesIn(gjson.ParseBytes(setting.Default), setting.location())
	}
}

func (c *checker) checkNamesIn(value gjson.Result, written *ast.Location) {
	if value.Type != gjson.JSON {
		c.checkName(value.Str, written)
		return
	}
	for key, member := range value.ForEach {
		c.checkName(key.Str, written)
		c.checkNamesIn(member, written)
	}
}

func (c *checker) checkName(word string, written *ast.Location) {
	_, isSetting := c.declared.Settings[word]
	if written == nil || isSetting || c.factsRead[word] || slices.Contains(c.declared.Names, word) {
		return
	}
	if message := published().misspelling(word); message != "" && c.own[written.File] {
		c.mistakes[siteOf(written, word)] = message
	}
}

// Misspelling says what is wrong with a text that is nearly the name of a collection or an operation, or is a
// pattern that matches no operation. It is empty for any other text.
func Misspelling(word string) string { return published().misspelling(word) }

func (c *catalog) misspelling(word string) string {
	if len(word) > 80 || strings.Trim(word, "abcdefghijklmnopqrstuvwxyz_.*") != "" {
		return ""
	}
	// A part of a name may be meant for startswith, endswith or a regular expression.
	partOf := func(name string) bool { return strings.Contains(name, word) }
	prefix, _, _ := strings.Cut(word, "_")
	switch pattern := strings.Contains(word, "*"); {
	case strings.Contains(word, "."):
		if meant := userfile.SlipFor(word, c.collections); meant != "" && !pattern && !strings.HasSuffix(word, ".") && !isHost(word) {
			return "there is no collection \"" + word + "\"" + userfile.Suggest(word, c.collections)
		}
	case pattern:
		if c.prefixes[prefix] && !slices.ContainsFunc(c.operations, func(name string) bool { matches, _ := path.Match(word, name); return matches }) {
			return "no operation matches \"" + word + "\""
		}
	case strings.Count(word, "_") > 1 && userfile.SlipFor(word, c.operations) != "" && !slices.ContainsFunc(c.operations, partOf):
		return "\"" + word + "\" is not an operation" + userfile.Suggest(word, c.operations)
	}
	return ""
}

func isHost(word string) bool { return len(path.Ext(word)) <= len(".com") }

// checkPrefix finds a test with startswith that no word of a field's vocabulary can pass.
func (s *scope) checkPrefix(field, prefixes value) {
	for _, prefix := range prefixes {
		word, fixed := prefix.fixed()
		if !fixed || !s.isHere(prefix) {
			continue
		}
		if slices.ContainsFunc(field.withoutNull(), func(f *shape) bool {
			return f.allowed == nil || f.allowed.has(word) || slices.ContainsFunc(f.allowed.words, func(w string) bool { return strings.HasPrefix(w, word) })
		}) {
			s.works(prefix.written, word)
		} else {
			s.fails(prefix.written, word, "%s never starts with %q", s.describe(field.withoutNull()), word)
		}
	}
}
