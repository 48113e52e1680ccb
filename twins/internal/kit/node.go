package kit

import (
	"encoding/json"
	"iter"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// Node is a JSON object that is being reshaped on its way out. Its values are those of a Tree, with a *Node for each
// object. A nil one is null, and has no members.
//
// It is made straight from a row, and keeps its members in order of name. By way of JSON and maps, a Stripe reply
// costs twice as much, which is a third of the time that a long run of payments takes to play.
type Node struct{ members []nodeMember }

type nodeMember struct {
	name  string
	value any
}

// NodeOf copies what encodes as an object. Null gives an empty one.
func NodeOf(value any) *Node {
	var converted any
	if encoded, isEncoded := value.(json.RawMessage); isEncoded {
		converted = parseNodes(gjson.ParseBytes(encoded))
	} else if value != nil {
		converted = nodesOf(reflect.ValueOf(value), layoutOf(reflect.TypeOf(value)))
	}
	if converted == nil {
		return &Node{}
	}
	return converted.(*Node)
}

func nodesOf(value reflect.Value, l *layout) any {
	switch kind := value.Kind(); {
	case l.special:
		if value.CanAddr() {
			value = value.Addr()
		}
		return parseNodes(gjson.ParseBytes(Marshal(value.Interface())))
	case l.isNull(value):
		return nil
	case kind == reflect.String:
		return value.String()
	case kind == reflect.Bool:
		return value.Bool()
	case kind == reflect.Pointer || kind == reflect.Interface:
		return nodesOf(value.Elem(), layoutOf(value.Elem().Type()))
	case kind == reflect.Slice:
		items := make([]any, value.Len())
		for i := range items {
			items[i] = nodesOf(value.Index(i), layoutOf(value.Type().Elem()))
		}
		return items
	case kind == reflect.Map:
		n, names := &Node{}, value.MapKeys()
		slices.SortFunc(names, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
		for _, name := range names {
			n.members = append(n.members, nodeMember{name.String(), nodesOf(value.MapIndex(name), layoutOf(value.Type().Elem()))})
		}
		return n
	case kind == reflect.Struct:
		n := &Node{make([]nodeMember, 0, 2*len(l.fields))} // A row has about half of what is sent.
		for _, field := range l.fields {
			if member, present := field.in(value); present {
				n.members = append(n.members, nodeMember{field.name, nodesOf(member, field.layout())})
			}
		}
		return n
	default:
		return json.Number(strconv.FormatInt(value.Int(), 10))
	}
}

func parseNodes(value gjson.Result) any {
	switch {
	case value.IsObject():
		n := &Node{}
		value.ForEach(func(name, member gjson.Result) bool {
			n.Set(name.Str, parseNodes(member))
			return true
		})
		return n
	case value.IsArray():
		items := []any{}
		for _, item := range value.Array() {
			items = append(items, parseNodes(item))
		}
		return items
	case value.Type == gjson.Number:
		return json.Number(value.Raw)
	default:
		return value.Value()
	}
}

func (n *Node) find(name string) (at int, found bool) {
	if n == nil {
		return 0, false
	}
	return slices.BinarySearchFunc(n.members, name, func(m nodeMember, name string) int { return strings.Compare(m.name, name) })
}

// Len is the number of members.
func (n *Node) Len() int { return len(n.members) }

// Has reports whether there is a member of that name, even a null one.
func (n *Node) Has(name string) bool {
	_, found := n.find(name)
	return found
}

// Get returns the value that a path of names leads to, or nil.
func (n *Node) Get(path ...string) any {
	var value any = n
	for _, name := range path {
		parent, _ := value.(*Node)
		at, found := parent.find(name)
		if !found {
			return nil
		}
		value = parent.members[at].value
	}
	return value
}

// All yields the members, in order of name.
func (n *Node) All() iter.Seq2[string, any] {
	return func(yield func(string, any) bool) {
		for i := 0; n != nil && i < len(n.members); i++ {
			if !yield(n.members[i].name, n.members[i].value) {
				return
			}
		}
	}
}

// Set adds or replaces a member. A map[string]any becomes a node.
func (n *Node) Set(name string, value any) *Node {
	if members, isMap := value.(map[string]any); isMap {
		value = new(Node).SetAll(members)
	}
	if at, found := n.find(name); found {
		n.members[at].value = value
	} else {
		n.members = slices.Insert(n.members, at, nodeMember{name, value})
	}
	return n
}

// SetAll sets each of the members.
func (n *Node) SetAll(members map[string]any) *Node {
	n.members = slices.Grow(n.members, len(members))
	for name, value := range members {
		n.Set(name, value)
	}
	return n
}

// Fill adds the members of defaults that n lacks. Their values are shared.
func (n *Node) Fill(defaults *Node) {
	if defaults == nil {
		return
	}
	var room [96]nodeMember
	own, merged := append(room[:0], n.members...), n.members[:0]
	for _, m := range defaults.members {
		for len(own) > 0 && own[0].name < m.name {
			merged, own = append(merged, own[0]), own[1:]
		}
		if len(own) == 0 || own[0].name != m.name {
			merged = append(merged, m)
		}
	}
	n.members = append(merged, own...)
}

// Delete removes a member, if there is one of that name.
func (n *Node) Delete(name string) {
	if at, found := n.find(name); found {
		n.members = slices.Delete(n.members, at, at+1)
	}
}

// MarshalJSON implements json.Marshaler.
func (n *Node) MarshalJSON() ([]byte, error) { return Marshal(n), nil }
