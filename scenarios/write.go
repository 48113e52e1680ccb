package scenarios

import (
	"bytes"
	"encoding/json"
	"strings"

	"gopkg.in/yaml.v3"
)

// YAML writes the scenario as a file that stands alone, under a comment.
func (s *Scenario) YAML(comment string) ([]byte, error) {
	encoded, err := json.Marshal(s)
	if err != nil {
		return nil, err
	}
	// JSON is YAML, and reading it back keeps the order of the keys.
	var document yaml.Node
	if err := yaml.Unmarshal(encoded, &document); err != nil {
		return nil, err
	}
	restyle(&document)
	document.HeadComment = comment
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	err = encoder.Encode(&document)
	return out.Bytes(), err
}

// restyle undoes JSON's quotes and braces, except around a short list or object of plain values.
func restyle(node *yaml.Node) (width int) {
	const shortLine = 90
	width = len(node.Value) + 2
	for _, child := range node.Content {
		width += restyle(child)
	}
	node.Style = 0
	if node.Kind != yaml.ScalarNode && width < shortLine {
		node.Style = yaml.FlowStyle
	}
	if strings.Contains(node.Value, "\n") {
		return shortLine
	}
	return width
}

// ActionLog writes actions as JSON Lines.
func ActionLog(actions []Action) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	for _, action := range actions {
		if err := encoder.Encode(action); err != nil {
			return nil, err
		}
	}
	return out.Bytes(), nil
}
