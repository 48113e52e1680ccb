// Package openapi describes the HTTP surface, from the same declarations that serve it.
package openapi

import (
	"bytes"
	"cmp"
	"encoding/json"
	"regexp"

	"gopkg.in/yaml.v3"

	"github.com/twincheck/twincheck/twins"
)

type document struct {
	OpenAPI    string                          `json:"openapi"`
	Info       info                            `json:"info"`
	Security   []map[string][]string           `json:"security"`
	Paths      map[string]map[string]operation `json:"paths"`
	Components components                      `json:"components"`

	spellings map[string]string
}

type info struct {
	Title       string `json:"title"`
	Description string `json:"description"`
	Version     string `json:"version"`
}

type components struct {
	Schemas         map[string]*twins.Schema     `json:"schemas,omitempty"`
	SecuritySchemes map[string]map[string]string `json:"securitySchemes"`
}

type operation struct {
	ID          string                 `json:"operationId"`
	Summary     string                 `json:"summary"`
	Tags        []string               `json:"tags"`
	Security    *[]map[string][]string `json:"security,omitempty"`
	Parameters  []parameter            `json:"parameters,omitempty"`
	RequestBody *content               `json:"requestBody,omitempty"`
	Responses   map[string]content     `json:"responses"`
}

type parameter struct {
	Name     string        `json:"name"`
	In       string        `json:"in"`
	Required bool          `json:"required,omitempty"`
	Style    string        `json:"style,omitempty"`
	Explode  bool          `json:"explode,omitempty"`
	Schema   *twins.Schema `json:"schema"`
}

type content struct {
	Description string           `json:"description,omitempty"`
	Content     map[string]media `json:"content,omitempty"`
}

type media struct {
	Schema *twins.Schema `json:"schema"`
}

func newDocument() *document {
	return &document{
		OpenAPI: "3.0.3",
		Info: info{"twincheck", "The session API, and the vendors' routes that the twins model. Session routes take the operator's " +
			"or the agent's token; a vendor's route takes that vendor's credential from the session's env.", "1"},
		Security:  []map[string][]string{{"bearer": {}}},
		spellings: map[string]string{},
		Paths:     map[string]map[string]operation{},
		Components: components{
			Schemas:         map[string]*twins.Schema{},
			SecuritySchemes: map[string]map[string]string{"bearer": {"type": "http", "scheme": "bearer"}},
		},
	}
}

// add uses the first spelling of a path, since OpenAPI forbids two that differ only in their parameters' names.
// An operation's path parameters come first, in the path's order.
func (d *document) add(method, path string, op operation) {
	form := regexp.MustCompile(`\{\w+\}`).ReplaceAllString(path, "{}")
	d.spellings[form] = cmp.Or(d.spellings[form], path)
	_, path, names := split(method + " " + d.spellings[form])
	for i, name := range names {
		op.Parameters[i].Name = name
	}
	if d.Paths[path] == nil {
		d.Paths[path] = map[string]operation{}
	}
	d.Paths[path][method] = op
}

// YAML describes the given routes of twincheck's own, and every twin's.
func YAML(own []Route) ([]byte, error) {
	d := newDocument()
	for _, route := range own {
		d.addOwnRoute(route)
	}
	for _, twin := range twins.All() {
		d.addTwin(twin)
	}
	encoded, err := json.Marshal(d)
	if err != nil {
		return nil, err
	}
	// JSON is YAML, so reading it back keeps the order of the fields.
	var root yaml.Node
	if err := yaml.Unmarshal(encoded, &root); err != nil {
		return nil, err
	}
	restyle(&root, 0)
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	err = encoder.Encode(&root)
	return out.Bytes(), err
}

// restyle writes the outer levels as blocks, and each property on a line of its own.
func restyle(node *yaml.Node, depth int) {
	const blockLevels = 5
	node.Style = 0
	if depth > blockLevels && node.Kind != yaml.ScalarNode {
		node.Style = yaml.FlowStyle
	}
	for _, child := range node.Content {
		restyle(child, depth+1)
	}
}
