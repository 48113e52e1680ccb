package userfile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

// Limits bound a document. A zero field takes its default.
type Limits struct {
	// Bytes is the size of the file, and of the document once its aliases are expanded.
	Bytes   int64
	Nesting int
	// BytesName and NestingName are what errors call the limits, such as the flags that set them.
	BytesName, NestingName string
}

// The default limits.
const (
	DefaultBytes   = 8 << 20
	DefaultNesting = 64
)

// ErrEmpty matches the error for a file that has nothing but comments.
var ErrEmpty = errors.New("the file is empty")

// Is lets errors.Is find ErrEmpty.
func (e *Error) Is(target error) bool { return target == ErrEmpty && e.Message == ErrEmpty.Error() }

// Parse reads the one document in a YAML file, and refuses live-looking data.
func Parse(file string, data []byte, limits Limits) (*Value, error) {
	limits = Limits{
		cmp.Or(limits.Bytes, DefaultBytes), cmp.Or(limits.Nesting, DefaultNesting),
		cmp.Or(limits.BytesName, "the limit on size"), cmp.Or(limits.NestingName, "the limit on nesting"),
	}
	if int64(len(data)) > limits.Bytes {
		return nil, &Error{file, 0, fmt.Sprintf("the file is larger than %d bytes (%s)", limits.Bytes, limits.BytesName)}
	}
	if most := max(limits.Bytes, DefaultBytes) / bytesPerValue; valueMarks(data) > most {
		return nil, &Error{file, 0, fmt.Sprintf("the file has more than %d values, one for every %d bytes that it may have (%s)", most, bytesPerValue, limits.BytesName)}
	}
	var root *Value
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	for {
		document := new(yaml.Node)
		if err := decoder.Decode(document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, syntaxError(file, err)
		}
		p := parser{file, limits, map[*yaml.Node]*Value{}}
		value, err := p.value(document.Content[0], 0)
		switch {
		case err != nil:
			return nil, err
		case value.Kind != Null && root != nil:
			return nil, value.Errorf("a second YAML document starts here; keep one to a file")
		case value.Kind != Null:
			root = value
		}
	}
	if root == nil {
		return nil, &Error{file, 0, ErrEmpty.Error()}
	}
	return root, refuseLiveData(root)
}

// bytesPerValue makes the limit on size a limit on memory too: reading costs about 200 bytes a value, however short
// the value is. A dense file of real objects has one for every seven bytes or more.
const bytesPerValue = 6

// valueMarks counts the characters that can start a value, before the parser has spent memory on any.
func valueMarks(data []byte) (marks int64) {
	for i, c := range data {
		switch c {
		case ',', ':', '[', '{':
			marks++
		case '-', '?':
			if i+1 == len(data) || data[i+1] <= ' ' || data[i+1] == '-' && i > 0 && data[i-1] == '\n' {
				marks++
			}
		}
	}
	return marks
}

func syntaxError(file string, err error) error {
	message := strings.TrimPrefix(err.Error(), "yaml: ")
	line := 0
	if parts := regexp.MustCompile(`^line (\d+): (.*)`).FindStringSubmatch(message); parts != nil {
		line, _ = strconv.Atoi(parts[1])
		message = parts[2]
	}
	if strings.Contains(message, "cannot start any token") {
		message += "; indent with spaces, not tabs, and quote text that starts with @ or `"
	}
	if strings.Contains(message, "UTF-8") {
		message += "; save the file as UTF-8"
	}
	return &Error{file, line, "not valid YAML: " + message}
}

type parser struct {
	file   string
	limits Limits
	// parsed lets aliases share a value. A nil entry is a node that is still being read.
	parsed map[*yaml.Node]*Value
}

func (p *parser) value(node *yaml.Node, depth int) (*Value, error) {
	if node.Alias != nil {
		if value, seen := p.parsed[node.Alias]; seen && value == nil {
			return nil, &Error{p.file, node.Line, "the alias *" + node.Value + " contains itself"}
		} else if seen {
			return value, nil
		}
		return p.value(node.Alias, depth)
	}
	if node.Anchor != "" {
		p.parsed[node] = nil
	}
	v := &Value{File: p.file, Line: node.Line, size: len(node.Value) + 1}
	var err error
	switch {
	case depth > p.limits.Nesting:
		v.depth = depth
	case node.ShortTag() == "!!seq":
		v.Kind, v.depth = List, 1
		err = p.items(v, node.Content, depth)
	case node.ShortTag() == "!!map":
		v.Kind, v.depth = Object, 1
		err = p.members(v, node.Content, depth)
	case !strings.HasPrefix(node.ShortTag(), "!!") || len(node.Content) > 0:
		err = v.Errorf("the tag %s is not supported; quote text that starts with !", node.ShortTag())
	default:
		v.Kind, v.Text = scalar(node.ShortTag(), node.Value)
	}
	if node.Anchor != "" {
		p.parsed[node] = v
	}
	return v, cmp.Or(err, p.checkLimits(v))
}

func (p *parser) checkLimits(v *Value) error {
	if v.depth > p.limits.Nesting {
		return v.Errorf("nested more than %d deep (%s)", p.limits.Nesting, p.limits.NestingName)
	}
	if int64(v.size) > p.limits.Bytes {
		return v.Errorf("larger than %d bytes once its aliases are expanded (%s)", p.limits.Bytes, p.limits.BytesName)
	}
	return nil
}

func (p *parser) child(parent *Value, source *yaml.Node, depth int) (*Value, error) {
	child, err := p.value(source, depth+1)
	if err != nil {
		return nil, err
	}
	parent.size += child.size
	parent.depth = max(parent.depth, child.depth+1)
	return child, p.checkLimits(parent)
}

func (p *parser) items(list *Value, content []*yaml.Node, depth int) error {
	list.Items = slices.Grow(list.Items, len(content))
	for i, source := range content {
		content[i] = nil // The parser's nodes are freed as they are read.
		item, err := p.child(list, source, depth)
		if err != nil {
			return err
		}
		list.Items = append(list.Items, item)
	}
	return nil
}

func (p *parser) members(object *Value, content []*yaml.Node, depth int) error {
	lines := map[string]int{}
	var merged []*Value
	for i := 0; i+1 < len(content); i += 2 {
		key, err := p.child(object, content[i], depth)
		if err != nil {
			return err
		}
		value, err := p.child(object, content[i+1], depth)
		switch first, repeated := lines[key.Text]; {
		case err != nil:
			return err
		case content[i].ShortTag() == "!!merge" && value.Kind == List:
			merged = append(merged, value.Items...)
		case content[i].ShortTag() == "!!merge":
			merged = append(merged, value)
		case key.Kind == List || key.Kind == Object:
			return key.Errorf("a key must be plain text")
		case repeated:
			return key.Errorf("%q is given twice, first on line %d", key.Text, first)
		default:
			lines[key.Text] = key.Line
			object.Members = append(object.Members, Member{key.Text, key.Line, value})
		}
	}
	for _, source := range merged {
		if source.Kind != Object {
			return source.Errorf("<< merges only objects")
		}
		for _, member := range source.Members {
			if _, own := lines[member.Key]; !own {
				lines[member.Key] = member.Line
				object.Members = append(object.Members, member)
			}
		}
	}
	return nil
}

// scalar keeps a number's digits as written, so that 1.10 stays a version and 007 an id.
func scalar(tag, text string) (Kind, string) {
	switch tag {
	case "!!null":
		return Null, ""
	case "!!bool":
		return Bool, strconv.FormatBool(strings.EqualFold(text, "true"))
	case "!!int", "!!float":
		digits := strings.ReplaceAll(text, "_", "")
		if _, err := strconv.ParseFloat(digits, 64); err == nil && json.Valid([]byte(digits)) {
			return Number, digits
		}
	}
	return String, text
}
