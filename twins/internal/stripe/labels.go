package stripe

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// labelSet holds the parameters that change nothing here but how an object reads, such as statement_descriptor.
type labelSet struct {
	ID     string `json:"id"`
	Values fields `json:"values"`
}

var labelSets = kit.NewHiddenTable("stripe", "labels", func(l *labelSet) string { return l.ID })

// keepLabels stores the labels that a write sent for the object that it returned.
func keepLabels(tx *kit.Tx, subject base, sent node) {
	stored, _ := labelSets.Get(tx, subject.ID)
	values, changed := fields{}, false
	maps.Copy(values, stored.Values)
	for name := range strings.FieldsSeq(boilerplate()[subject.Object].labels) {
		value, given := sent.Get(name), sent.Has(name)
		if changed = changed || given; value == "" || (given && value == nil) {
			delete(values, name)
		} else if given {
			values[name] = labelValue(name, kit.Tree(value))
		}
	}
	if changed {
		labelSets.Put(tx, labelSet{subject.ID, values})
	}
}

// labelValue gives a value from a form its type.
func labelValue(name string, value any) any {
	object, isObject := value.(fields)
	switch {
	case (name == "enabled" || name == "shippable") && (value == "true" || value == "false"):
		return value == "true"
	case !isObject:
		return value
	case object["0"] != nil:
		var items []any
		for i := range len(object) {
			items = append(items, labelValue("", object[strconv.Itoa(i)]))
		}
		return items
	}
	typed := fields{}
	if name == "address" {
		typed = fields{"city": nil, "country": nil, "line1": nil, "line2": nil, "postal_code": nil, "state": nil}
	}
	for member, given := range object {
		typed[member] = labelValue(member, given)
	}
	return typed
}

// addLabels gives an object its labels. A charge also has those of its payment intent.
func (p presenter) addLabels(shape shape, object node) {
	for _, id := range []string{text(object, "payment_intent"), text(object, "id")} {
		if stored, found := labelSets.Get(p.tx, id); found && (id == object.Get("id") || object.Get("object") == "charge") {
			for name, value := range kit.NodeOf(stored.Values).All() {
				if slices.Contains(strings.Fields(shape.labels), name) {
					object.Set(name, value)
				}
			}
		}
	}
}

// flagPaymentOptions names the choices of payment method, at any depth, that would change how a card pays.
func flagPaymentOptions(tx *kit.Tx, sent node) {
	for name, given := range sent.All() {
		switch name {
		case "payment_method_types", "allowed_payment_method_types", "excluded_payment_method_types":
			types, isList := labelValue("", kit.Tree(given)).([]any)
			if isList && slices.Contains(types, any("card")) == (name == "excluded_payment_method_types") {
				tx.Unmodelled(name + " that leave out cards")
			}
		case "payment_method_options":
			for option, chosen := range child(sent, name, "card").All() {
				if value, _ := chosen.(string); !oneOf(value, "automatic", "never", "none") && !oneOf(option, harmlessCardOptions...) {
					tx.Unmodelled("the parameter payment_method_options.card." + option)
				}
			}
		case "payment_settings":
			flagPaymentOptions(tx, child(sent, name))
		}
	}
}

var harmlessCardOptions = []string{"mandate_options", "network", "statement_descriptor_suffix_kana", "statement_descriptor_suffix_kanji"}
