package twintest

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"github.com/twincheck/twincheck/twins"
)

// What Get gives for a field that is null, and for one that is left out.
const (
	Null   = "<null>"
	Absent = "<absent>"
)

// Reply is a twin's reply.
type Reply struct{ twins.Reply }

// Get follows a dotted path, such as "data.0.id", into the body. It gives the length for a last part of "#", and
// JSON for a list or object. Only the last part may be Absent, and only if some twin has a field of that name:
// any other path is a mistake in the test, and panics.
func (r Reply) Get(path string) string {
	value, err := r.lookUp(path)
	if err != nil {
		panic(err)
	}
	return value
}

func (r Reply) lookUp(path string) (string, error) {
	wrapped, _ := twins.ParseArguments([]byte(`{"body":` + string(r.Body) + `}`))
	at, parts := wrapped["body"], strings.Split(path, ".")
	for i, part := range parts {
		found := false
		switch v := at.(type) {
		case map[string]any:
			if at, found = v[part]; !found && i == len(parts)-1 && fieldNames()[part] {
				return Absent, nil
			}
		case []any:
			if part == "#" {
				at, found = len(v), true
			} else if index, err := strconv.Atoi(part); err == nil && index >= 0 && index < len(v) {
				at, found = v[index], true
			}
		}
		if !found {
			return "", fmt.Errorf("the path %s stops at %q in %s", path, part, r.Body)
		}
	}
	switch v := at.(type) {
	case nil:
		return Null, nil
	case string:
		return v, nil
	default:
		encoded, err := json.Marshal(v)
		return string(encoded), err
	}
}

// fieldNames are the names in every twin's rows and replies.
var fieldNames = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{}
	collect := func(schema *twins.Schema, _ twins.Rules) {
		for name := range schema.Properties {
			names[name] = true
		}
	}
	for _, op := range twins.Operations() {
		twins.Publish(op.ReplySchema(), collect)
	}
	for _, collections := range twins.RowSchemas() {
		for _, row := range collections {
			twins.Publish(row, collect)
		}
	}
	return names
})
