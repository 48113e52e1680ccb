// Package page renders HTML that stands alone: it works offline, and its policy lets it fetch nothing.
package page

import (
	"bytes"
	"crypto/sha256"
	_ "embed" // The style and the script.
	"encoding/base64"
	"fmt"
	"html"
	"strings"
	"sync"

	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/render/prose"
)

var (
	//go:embed page.css
	pageCSS string
	//go:embed diagram.css
	diagramCSS string
	//go:embed diagram.js
	diagramJS string
)

// An asset is inline code, with the hash by which the content security policy allows it.
type asset struct{ text, source string }

func lazyAsset(parts ...string) func() asset {
	return sync.OnceValue(func() asset {
		// A browser hashes the text after it has normalised line breaks.
		text := strings.ReplaceAll(strings.Join(parts, ""), "\r\n", "\n")
		sum := sha256.Sum256([]byte(text))
		return asset{text, "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"}
	})
}

var style, script = lazyAsset(pageCSS, diagramCSS), lazyAsset(diagramJS)

// Generator is near the top of every page that twincheck wrote.
const Generator = `<meta name="generator" content="twincheck">`

// Document is a page being written.
type Document struct{ out bytes.Buffer }

// New starts a page about something that has a verdict.
func New(subject string, status judge.Status) *Document {
	d := &Document{}
	fmt.Fprintf(&d.out, `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
%s
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src %s; script-src %s; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
%s
<style>%s</style>
</head>
`, Generator, style().source, script().source, Title(subject, status), style().text)
	d.Printf(`<body class="%s">`, status)
	return d
}

// Title is the element in which a page states its verdict. Every version writes it alike, so that any can check it.
func Title(subject string, status judge.Status) string {
	return "<title>" + Text(subject+": "+string(status)) + "</title>"
}

// Text is anyone's text as HTML.
func Text(text string) string { return html.EscapeString(prose.Plain(text)) }

// Printf writes markup. Every argument but a number is escaped, so no caller can forget to.
func (d *Document) Printf(markup string, args ...any) {
	for i, arg := range args {
		switch arg.(type) {
		case int, int64, float64:
		default:
			args[i] = Text(fmt.Sprint(arg))
		}
	}
	fmt.Fprintf(&d.out, markup, args...)
	d.out.WriteByte('\n')
}

// Hero is the top of a page.
type Hero struct {
	Status           judge.Status
	Subject, Name    string
	Headline, Detail string
	Counts           string
	Notes            []string
}

// Hero writes the verdict, and what it comes to in plain words.
func (d *Document) Hero(h Hero) {
	d.Printf(`<header><div class="wrap"><p class="crumbs"><b>twincheck</b><span>%s</span><span>%s</span></p>`, h.Subject, h.Name)
	d.Printf(`<p class="verdict"><strong>%s</strong><span>%s</span></p><h1>%s</h1>`, h.Status, h.Counts, prose.Clip(h.Headline, 400))
	if h.Detail != "" {
		d.Printf(`<p class="impact">%s</p>`, h.Detail)
	}
	for _, note := range h.Notes {
		d.Printf(`<p class="note">%s</p>`, note)
	}
	d.Printf(`</div></header>`)
}

// Bytes ends the page.
func (d *Document) Bytes() []byte {
	d.out.WriteString("</body>\n</html>\n")
	return d.out.Bytes()
}
