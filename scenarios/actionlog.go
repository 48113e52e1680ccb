package scenarios

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"unicode/utf8"

	"github.com/twincheck/twincheck/host/userfile"
	"github.com/twincheck/twincheck/twins"
)

// LoadActions reads an action log: JSON Lines, or a JSON array, of {"action", "arguments"}.
func LoadActions(path string, limits userfile.Limits) ([]Action, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("read the action log: %w", err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, limits.Bytes+1))
	if err != nil {
		return nil, fmt.Errorf("read the action log: %w", err)
	}
	return ParseActions(path, data, limits)
}

// ParseActions checks every line before any is run, so that a slip cannot pass for the agent's behaviour.
func ParseActions(name string, data []byte, limits userfile.Limits) ([]Action, error) {
	if int64(len(data)) > limits.Bytes {
		return nil, &userfile.Error{File: name, Message: fmt.Sprintf("the file is larger than %d bytes (%s)", limits.Bytes, limits.BytesName)}
	}
	entries, err := splitLog(name, userfile.Text(data))
	if err != nil {
		return nil, err
	}
	var actions []Action
	replies := Replies{}
	for _, entry := range entries {
		action, err := parseAction(entry.text, limits.Nesting)
		if err == nil {
			_, err = replies.checkReferences(action)
		}
		if err != nil {
			return nil, &userfile.Error{File: name, Line: entry.line, Message: err.Error()}
		}
		actions, replies[ReplyName] = append(actions, action), nil
	}
	return actions, nil
}

// logEntry is one action as it is written, and the line on which it starts.
type logEntry struct {
	line int
	text []byte
}

func splitLog(name string, text []byte) (entries []logEntry, err error) {
	newline := []byte("\n")
	if !bytes.HasPrefix(bytes.TrimSpace(text), []byte("[")) {
		for i, line := range bytes.Split(text, newline) {
			if line = bytes.TrimSpace(line); len(line) > 0 {
				entries = append(entries, logEntry{i + 1, line})
			}
		}
		return entries, nil
	}
	var items []json.RawMessage
	if syntax, broken := errors.AsType[*json.SyntaxError](json.Unmarshal(text, &items)); broken {
		line := 1 + bytes.Count(text[:max(0, syntax.Offset-1)], newline)
		return nil, &userfile.Error{File: name, Line: line, Message: "a log that starts with [ is one JSON array of actions: " + syntax.Error()}
	}
	line := 1
	for _, item := range items {
		var before []byte
		before, text, _ = bytes.Cut(text, item)
		line += bytes.Count(before, newline)
		entries = append(entries, logEntry{line, item})
		line += bytes.Count(item, newline)
	}
	return entries, nil
}

// longestLine bounds the memory that parsing takes, which can be a hundred times a line's size.
const longestLine = 8 << 20

func parseAction(line []byte, maxNesting int) (action Action, err error) {
	if len(line) > longestLine {
		return action, fmt.Errorf("the line is longer than %d MiB", longestLine>>20)
	}
	if !utf8.Valid(line) {
		return action, errors.New("not valid UTF-8; save the file as UTF-8")
	}
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(line, &fields); err != nil {
		return action, fmt.Errorf(`each line is one JSON object, {"action": ..., "arguments": {...}}: %w`, err)
	}
	keys := []string{"action", "arguments", "as"}
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		if !slices.Contains(keys, key) {
			return action, fmt.Errorf("unknown key %q%s", key, userfile.Suggest(key, keys))
		}
	}
	if json.Unmarshal(fields["action"], &action.Action) != nil {
		return action, errors.New(`"action" must be an operation's name`)
	}
	if name := fields["as"]; name != nil && json.Unmarshal(name, &action.As) != nil {
		return action, errors.New(`"as" must be a name for the reply`)
	}
	action.Arguments = fields["arguments"]
	op, arguments, err := action.Bind(maxNesting)
	switch problem := arguments.Problem; {
	case err != nil:
		return action, err
	case op.WorldOnly:
		return action, fmt.Errorf("%s is not something that an agent can do; only a world_change fault runs it", op.Name)
	case problem != nil && (problem.Kind == twins.UnknownArgument || problem.Kind == twins.Malformed):
		return action, fmt.Errorf("%s: %w", op.Name, problem)
	}
	return action, misspeltArgument(op, action.Arguments)
}

// misspeltArgument catches the slips that a vendor would ignore in silence.
func misspeltArgument(op *twins.Operation, arguments json.RawMessage) error {
	sent, _ := twins.ParseArguments(arguments) // Bind has parsed them once.
	schema := op.ArgumentSchema()
	rules := twins.RulesOf(schema)
	for _, name := range slices.Sorted(maps.Keys(sent)) {
		if schema.Properties[name] != nil || slices.Contains(rules.Ignored, name) || slices.Contains(rules.Unmodelled, name) {
			continue
		}
		nearest := userfile.Nearest(name, slices.Sorted(maps.Keys(schema.Properties)))
		if _, alsoSent := sent[nearest]; nearest != "" && !alsoSent {
			return fmt.Errorf("%s: unknown argument %q (did you mean %q?)", op.Name, name, nearest)
		}
	}
	return nil
}
