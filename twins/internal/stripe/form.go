package stripe

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// parseForm reads Stripe's bracket form, such as items[0][price]=p&expand[]=customer. A list comes out as an
// object with numbers for names, since only the argument's type can tell it from metadata[0].
func parseForm(form string) (map[string]any, error) {
	tree := map[string]any{}
	for pair := range strings.SplitSeq(form, "&") {
		if pair == "" {
			continue
		}
		rawName, rawValue, _ := strings.Cut(pair, "=")
		name, nameErr := url.QueryUnescape(rawName)
		value, valueErr := url.QueryUnescape(rawValue)
		if nameErr != nil || valueErr != nil || !utf8.ValidString(name) || !utf8.ValidString(value) {
			return nil, fmt.Errorf("%.60q is not percent-encoded UTF-8", pair)
		}
		path, ok := splitName(name)
		if !ok {
			return nil, fmt.Errorf("%.60q is not a parameter name such as items[0][price]", name)
		}
		if !insert(tree, path, kit.Text(value)) {
			return nil, fmt.Errorf("%.60q is given both as a value and with brackets", name)
		}
	}
	return tree, nil
}

func splitName(name string) (path []string, ok bool) {
	first, rest, nested := strings.Cut(name, "[")
	path = []string{first}
	if nested {
		inner, closed := strings.CutSuffix(rest, "]")
		if !closed {
			return nil, false
		}
		path = append(path, strings.Split(inner, "][")...)
	}
	for _, part := range path {
		if strings.ContainsAny(part, "[]") {
			return nil, false
		}
	}
	return path, first != ""
}

func insert(object map[string]any, path []string, value kit.Text) bool {
	for ; ; path = path[1:] {
		name := path[0]
		if name == "" {
			name = nextIndex(object, path[1:])
		}
		child, isObject := object[name].(map[string]any)
		if len(path) == 1 {
			object[name] = value
			return !isObject
		}
		if !isObject {
			if object[name] != nil {
				return false
			}
			child = map[string]any{}
			object[name] = child
		}
		object = child
	}
}

// nextIndex resolves "[]". As in Rack, items[][a]=1&items[][b]=2 is one item, and a repeated name starts the next.
func nextIndex(list map[string]any, rest []string) string {
	last := strconv.Itoa(len(list) - 1)
	at := list[last]
	for _, name := range rest {
		object, isObject := at.(map[string]any)
		if !isObject {
			break
		}
		if at = object[name]; at == nil {
			return last
		}
	}
	return strconv.Itoa(len(list))
}
