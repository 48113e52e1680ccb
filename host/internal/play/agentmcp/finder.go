package agentmcp

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"unicode"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/twincheck/twincheck/twins"
)

// These two tools reach the operations that are not listed.
const (
	FindTool = "sandbox_find_operations"
	CallTool = "sandbox_call_operation"
)

// FindArguments are FindTool's.
type FindArguments struct {
	Query string `json:"query" arg:"required" doc:"A few words, such as \"stripe credit note\", or an operation's name."`
}

// CallArguments are CallTool's.
type CallArguments struct {
	Operation string                     `json:"operation" arg:"required" doc:"A name from sandbox_find_operations."`
	Arguments map[string]json.RawMessage `json:"arguments" doc:"As in that operation's input_schema."`
}

// Finders describes the two tools. extend may add arguments to CallTool's.
func Finders(extend func(*twins.Schema) *twins.Schema) (find, call mcp.Tool) {
	return NewTool(FindTool, "Find any operation of the vendors' APIs, with its arguments. Only the commonest have tools of their own.", twins.SchemaFor[FindArguments](), twins.Read),
		NewTool(CallTool, "Call any operation by its name.", extend(twins.SchemaFor[CallArguments]()), twins.Act)
}

type foundOperation struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	InputSchema json.RawMessage `json:"input_schema,omitempty"`
}

// Find answers FindTool from the given operations: the best few with their schemas, and more by name.
func Find(request mcp.CallToolRequest, operations []*twins.Operation) *mcp.CallToolResult {
	const withSchema = 3
	found := []foundOperation{}
	for i, op := range rank(request.GetString("query", ""), operations) {
		found = append(found, foundOperation{Name: op.Name, Description: op.Description})
		if i < withSchema {
			found[i].InputSchema = OperationTool(op, op.ArgumentSchema()).RawInputSchema
		}
	}
	encoded, _ := json.Marshal(found) // It is text and JSON.
	return mcp.NewToolResultText(string(encoded))
}

// rank counts a word of the name for more than a word of the description, and prefers the shorter name.
func rank(query string, operations []*twins.Operation) []*twins.Operation {
	const most = 20
	scores := map[*twins.Operation]int{}
	for _, op := range operations {
		name, description := stems(op.Name), stems(op.Description)
		for _, word := range stems(query) {
			if slices.Contains(name, word) {
				scores[op] += 3
			} else if slices.Contains(description, word) {
				scores[op]++
			}
		}
		if op.Name == query {
			scores[op]++
		}
	}
	matching := slices.DeleteFunc(slices.Clone(operations), func(op *twins.Operation) bool { return scores[op] == 0 })
	slices.SortStableFunc(matching, func(a, b *twins.Operation) int { return cmp.Or(scores[b]-scores[a], len(a.Name)-len(b.Name)) })
	return matching[:min(len(matching), most)]
}

func stems(text string) []string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
	for i, word := range words {
		words[i] = strings.TrimSuffix(strings.TrimSuffix(word, "s"), "e")
	}
	return words
}
