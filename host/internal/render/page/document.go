// Package page renders HTML that stands alone: it works offline, and its policy lets it fetch nothing.
package page

import (
	"bytes"
	"crypto/sha256"
	_ "embed" // The style and the script.
	"encoding/base64"
	"fmt"
	"html"
	"net/url"
	"regexp"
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
	//go:embed detail.js
	detailJS string
	//go:embed filter.js
	filterJS string
)

// An asset is inline code, with the hash by which the content security policy allows it.
type asset struct{ text, source string }

func lazyAsset(parts ...string) func() asset {
	return sync.OnceValue(func() asset {
		// A browser hashes the text after it has normalised line breaks.
		text := strings.ReplaceAll(strings.Join(parts, ""), "\r\n", "\n")
		// The parts become one module, in which nothing is left to import.
		text = regexp.MustCompile(`(?m)^import .*\n`).ReplaceAllString(text, "")
		sum := sha256.Sum256([]byte(text))
		return asset{text, "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"}
	})
}

var style, runScript, filterScript = lazyAsset(pageCSS, diagramCSS), lazyAsset(detailJS, diagramJS), lazyAsset(filterJS)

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
`, Generator, style().source, runScript().source+" "+filterScript().source, Title(subject, status), style().text)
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

// Pre writes anyone's text with its line breaks.
func (d *Document) Pre(class, text string) {
	fmt.Fprintf(&d.out, "<pre class=\"%s\">\n%s</pre>\n", Text(class), html.EscapeString(prose.Lines(text)))
}

// Filter writes a field that narrows the table of class "runs".
func (d *Document) Filter() {
	d.Printf(`<p class="filter"><input id="filter" type="search" aria-label="Filter the runs" placeholder="Filter by name, verdict, severity or harm"> <output id="matches" class="muted"></output></p>`)
	d.script(filterScript())
}

// script runs once the whole page has been read, wherever it stands.
func (d *Document) script(code asset) {
	d.out.WriteString(`<script type="module">` + code.text + "</script>\n")
}

// Hero is the top of a page.
type Hero struct {
	Status           judge.Status
	Subject, Name    string
	Headline, Detail string
	Counts           string
	Notes            []string
	// Output is the end of what an agent printed before it crashed.
	Output string
	// Index is the name of the page to link back to, in the folder above.
	Index string
}

// Hero writes the verdict, and what it comes to in plain words.
func (d *Document) Hero(h Hero) {
	d.Printf(`<header><div class="wrap"><p class="crumbs"><b>twincheck</b>`)
	if h.Index != "" {
		d.Printf(`<span><a href="../%s">All runs</a></span>`, url.PathEscape(h.Index))
	}
	d.Printf(`<span>%s</span><span>%s</span></p>`, h.Subject, h.Name)
	d.Printf(`<p class="verdict"><strong>%s</strong><span>%s</span></p><h1>%s</h1>`, h.Status, h.Counts, prose.Clip(h.Headline, 400))
	if h.Output != "" {
		d.Printf(`<p class="hint">The end of the agent's output:</p>`)
		d.Pre("output", h.Output)
	}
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
