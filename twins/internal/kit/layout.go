package kit

import (
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// NullWhenZero marks a string or number whose MarshalJSON gives null for the zero value, and otherwise does nothing
// special. NodeOf then has no need to call it.
type NullWhenZero interface {
	json.Marshaler
	NullWhenZero()
}

// layout is how encoding/json treats a type.
type layout struct {
	// fields are a struct's members, in order of name.
	fields       []*jsonField
	nullWhenZero bool
	// special means that only encoding/json knows how to write the type.
	special bool
}

type jsonField struct {
	name, option string
	index        []int
	layout       func() *layout
}

// in returns the struct's member, and reports whether its JSON has it.
func (f *jsonField) in(row reflect.Value) (member reflect.Value, present bool) {
	member = row.FieldByIndex(f.index)
	switch kind := member.Kind(); {
	case f.option == "":
		return member, true
	case f.option == "omitempty" && (kind == reflect.Map || kind == reflect.Slice || kind == reflect.Array):
		return member, member.Len() > 0
	default:
		return member, !member.IsZero() || f.option == "omitempty" && kind == reflect.Struct
	}
}

func (l *layout) isNull(value reflect.Value) bool {
	switch value.Kind() {
	case reflect.Pointer, reflect.Interface, reflect.Slice, reflect.Map:
		return value.IsNil()
	default:
		return l.nullWhenZero && value.IsZero()
	}
}

var layouts sync.Map

func layoutOf(t reflect.Type) *layout {
	if known, found := layouts.Load(t); found {
		return known.(*layout)
	}
	l := &layout{nullWhenZero: t.Kind() != reflect.Pointer && t.Implements(reflect.TypeFor[NullWhenZero]())}
	l.special = !l.nullWhenZero && (has[json.Marshaler](t) || has[encoding.TextMarshaler](t))
	switch t.Kind() {
	case reflect.Struct:
		l.addFields(t, nil)
		slices.SortFunc(l.fields, func(a, b *jsonField) int { return strings.Compare(a.name, b.name) })
	case reflect.Slice:
		l.special = l.special || t.Elem().Kind() == reflect.Uint8
	case reflect.Map:
		l.special = l.special || t.Key().Kind() != reflect.String
	case reflect.String:
		l.special = l.special || t == reflect.TypeFor[json.Number]()
	case reflect.Bool, reflect.Int, reflect.Int64, reflect.Pointer, reflect.Interface:
	default:
		l.special = true
	}
	layouts.Store(t, l)
	return l
}

func has[Methods any](t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[Methods]())
}

func (l *layout) addFields(t reflect.Type, within []int) {
	for field := range t.Fields() {
		name, option, _ := strings.Cut(field.Tag.Get("json"), ",")
		index := slices.Concat(within, field.Index)
		switch {
		case field.Anonymous && name == "" && field.Type.Kind() == reflect.Struct:
			l.addFields(field.Type, index)
		case field.Tag.Get("json") == "-", !field.IsExported() && !field.Anonymous:
		case name == "" || !field.IsExported():
			l.special = true
		default:
			usual := option == "" || option == "omitempty" || option == "omitzero" && !has[interface{ IsZero() bool }](field.Type)
			l.special = l.special || !usual
			l.add(&jsonField{name, option, index, sync.OnceValue(func() *layout { return layoutOf(field.Type) })})
		}
	}
}

// add lets a field hide one of the same name that is embedded more deeply.
func (l *layout) add(field *jsonField) {
	at := slices.IndexFunc(l.fields, func(other *jsonField) bool { return other.name == field.name })
	switch {
	case at < 0:
		l.fields = append(l.fields, field)
	case len(field.index) < len(l.fields[at].index):
		l.fields[at] = field
	case len(field.index) == len(l.fields[at].index):
		l.special = true
	}
}
