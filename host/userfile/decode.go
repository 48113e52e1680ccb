package userfile

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// unmarshaler is a type with more than one written form.
type unmarshaler interface{ UnmarshalValue(*Value) error }

// Decode fills a struct by its json tags. An unknown key is an error. The tag arg:"required" demands a value,
// and enum:"a,b" lists the valid ones. A number is read as text where text is wanted, and one item as a list.
func (v *Value) Decode(into any) error { return v.decode(reflect.ValueOf(into).Elem(), "the file") }

func (v *Value) decode(into reflect.Value, name string) error {
	if v.Kind == Null {
		return nil
	}
	switch custom := into.Addr().Interface().(type) {
	case unmarshaler:
		return custom.UnmarshalValue(v)
	case json.Unmarshaler:
		if err := custom.UnmarshalJSON(v.JSON()); err != nil {
			return v.Errorf("%s: %v", name, err)
		}
		return nil
	}
	switch into.Kind() {
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		return v.decode(into.Elem(), name)
	case reflect.Slice:
		return v.decodeList(into, name)
	case reflect.Map, reflect.Struct:
		if v.Kind != Object {
			return v.mismatch(name, "keys with values")
		}
		if into.Kind() == reflect.Map {
			return v.decodeMap(into)
		}
		return v.decodeStruct(into)
	default:
		return v.decodeScalar(into, name)
	}
}

func (v *Value) mismatch(name, want string) error {
	return v.Errorf("%s must be %s, not %.60s", name, want, v.JSON())
}

func (v *Value) decodeScalar(into reflect.Value, name string) error {
	switch into.Kind() {
	case reflect.String:
		if v.Kind == List || v.Kind == Object {
			return v.mismatch(name, "text")
		}
		into.SetString(v.Text)
	case reflect.Bool:
		truth, known := map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}[strings.ToLower(v.Text)]
		if !known {
			return v.mismatch(name, "true or false")
		}
		into.SetBool(truth)
	case reflect.Int, reflect.Int64:
		whole, err := strconv.ParseInt(v.Text, 10, into.Type().Bits())
		if err != nil {
			return v.mismatch(name, "a whole number")
		}
		into.SetInt(whole)
	default:
		panic(fmt.Sprintf("userfile cannot decode a %s", into.Type()))
	}
	return nil
}

func (v *Value) decodeList(into reflect.Value, name string) error {
	items := v.Items
	if v.Kind != List {
		items = []*Value{v}
	}
	into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
	for i, item := range items {
		if item.Kind == Null {
			return item.Errorf("%s has an empty entry", name)
		}
		if err := item.decode(into.Index(i), "an entry of "+name); err != nil {
			return err
		}
	}
	return nil
}

func (v *Value) decodeMap(into reflect.Value) error {
	into.Set(reflect.MakeMap(into.Type()))
	for _, member := range v.Members {
		element := reflect.New(into.Type().Elem()).Elem()
		if err := member.Value.decode(element, member.Key); err != nil {
			return err
		}
		into.SetMapIndex(reflect.ValueOf(member.Key), element)
	}
	return nil
}

func (v *Value) decodeStruct(into reflect.Value) error {
	var names []string
	var fields []reflect.StructField
	for _, field := range reflect.VisibleFields(into.Type()) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && name != "-" {
			names, fields = append(names, name), append(fields, field)
		}
	}
	for _, member := range v.Members {
		at := slices.Index(names, member.Key)
		if at < 0 {
			return &Error{member.Value.File, member.Line, fmt.Sprintf("unknown key %q%s", member.Key, Suggest(member.Key, names))}
		}
		if err := member.Value.decode(into.FieldByIndex(fields[at].Index), member.Key); err != nil {
			return err
		}
		allowed := strings.Split(fields[at].Tag.Get("enum"), ",")
		if text := member.Value.Text; allowed[0] != "" && member.Value.Kind != Null && !slices.Contains(allowed, text) {
			return member.Value.Errorf("unknown %s %q%s", member.Key, text, Suggest(text, allowed))
		}
	}
	for i, field := range fields {
		value := into.FieldByIndex(field.Index)
		if field.Tag.Get("arg") == "required" && (value.IsZero() || (value.Kind() == reflect.Slice && value.Len() == 0)) {
			return v.At(names[i]).Errorf("%q is required, and may not be empty", names[i])
		}
	}
	return nil
}
