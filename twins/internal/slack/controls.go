package slack

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// control is a block's interactive element: a button, a menu or an input.
type control struct {
	Type         string        `json:"type"`
	ActionID     string        `json:"action_id"`
	Value        string        `json:"value"`
	Text         textObject    `json:"text"`
	Options      []option      `json:"options"`
	OptionGroups []optionGroup `json:"option_groups"`

	sent     element
	blockID  string
	label    string
	required bool
}

type textObject struct {
	Type string `json:"type"`
	Text string `json:"text"`
}

type option struct {
	Text  textObject `json:"text"`
	Value string     `json:"value"`
}

type optionGroup struct {
	Options []option `json:"options"`
}

// readAs gives loosely typed JSON a type. What does not fit is left at its zero value.
func readAs[T any](value any) (typed T) {
	_ = json.Unmarshal(kit.Marshal(value), &typed)
	return typed
}

func elementsIn(value any) []element { return readAs[[]element](value) }

// controlsOf makes up the ids that were left out, as Slack does.
func controlsOf(blocks []element) (controls []control) {
	for i, b := range blocks {
		for j, sent := range elementsIn(append([]any{b["accessory"], b["element"]}, slices.Concat(readAs[[]any](b["elements"]), readAs[[]any](b["actions"]))...)) {
			c := readAs[control](sent)
			if _, known := stateFields[c.Type]; !known && c.Type != "button" && c.ActionID == "" {
				continue
			}
			c.sent, c.blockID = sent, cmp.Or(readAs[string](b["block_id"]), fmt.Sprintf("b%d", i))
			c.ActionID = cmp.Or(c.ActionID, fmt.Sprintf("a%d_%d", i, j))
			c.label = cmp.Or(readAs[textObject](b["label"]).Text, c.Text.Text)
			c.required = b["type"] == "input" && b["optional"] != true
			controls = append(controls, c)
		}
	}
	return controls
}

// findControl tries exact names before words, since a scenario cannot know how each app labels its buttons.
func findControl(controls []control, name, noun string) (control, error) {
	for _, fits := range []func(control) bool{
		func(c control) bool { return c.ActionID == name },
		func(c control) bool { return c.Value == name || c.blockID == name || strings.EqualFold(c.label, name) },
		func(c control) bool {
			return strings.Contains(strings.ToLower(c.ActionID+" "+c.label), strings.ToLower(name))
		},
	} {
		switch found := slices.DeleteFunc(slices.Clone(controls), func(c control) bool { return !fits(c) }); {
		case name == "" || len(found) == 0:
		case len(found) == 1:
			return found[0], nil
		default:
			return control{}, refuse(noun + "_ambiguous")
		}
	}
	return control{}, refuse(noun + "_not_found")
}

// stateFields name where each type of control reports what it holds.
var stateFields = map[string]string{
	"plain_text_input": "value", "number_input": "value", "email_text_input": "value", "url_text_input": "value",
	"static_select": "selected_option", "external_select": "selected_option", "radio_buttons": "selected_option", "overflow": "selected_option",
	"multi_static_select": "selected_options", "multi_external_select": "selected_options", "checkboxes": "selected_options",
	"users_select": "selected_user", "channels_select": "selected_channel", "conversations_select": "selected_conversation",
	"multi_users_select": "selected_users", "multi_channels_select": "selected_channels", "multi_conversations_select": "selected_conversations",
	"datepicker": "selected_date", "timepicker": "selected_time", "datetimepicker": "selected_date_time",
}

// use is the control once someone has clicked it or entered text in it, with its value as text. Several choices
// have commas between them, and none leaves the initial one.
func (c control) use(entered string) (state element, value string, err error) {
	if c.Type == "button" {
		state = element{"type": c.Type, "text": c.sent["text"]}
		for _, name := range []string{"value", "style", "url"} {
			if c.sent[name] != nil {
				state[name] = c.sent[name]
			}
		}
		return state, c.Value, nil
	}
	field, known := stateFields[c.Type]
	if !known {
		return nil, "", refuse("control_not_modelled")
	}
	if entered == "" {
		entered = strings.Join(plainValues(c.sent["initial_"+strings.TrimPrefix(field, "selected_")]), ",")
	}
	several, choices := strings.HasSuffix(field, "s"), []string{entered}
	if several || entered == "" {
		choices = strings.FieldsFunc(entered, func(r rune) bool { return r == ',' })
	}
	held := []any{}
	for _, choice := range choices {
		one, err := c.hold(field, choice)
		if err != nil {
			return nil, "", err
		}
		held = append(held, one)
	}
	state = element{"type": c.Type, field: nil}
	if several {
		state[field] = held
	} else if len(held) > 0 {
		state[field] = held[0]
	}
	return state, strings.Join(plainValues(kit.Tree(held)), ","), nil
}

func (c control) hold(field, choice string) (any, error) {
	switch {
	case field == "selected_date_time":
		seconds, err := strconv.ParseInt(choice, 10, 64)
		if err != nil {
			return nil, refuse("invalid_value")
		}
		return seconds, nil
	case !strings.HasPrefix(field, "selected_option"):
		return choice, nil
	case strings.HasSuffix(c.Type, "external_select"):
		return option{textObject{"plain_text", choice}, choice}, nil
	}
	choice = strings.TrimSpace(choice)
	for _, group := range append(c.OptionGroups, optionGroup{c.Options}) {
		for _, offered := range group.Options {
			if offered.Value == choice || strings.EqualFold(offered.Text.Text, choice) {
				return offered, nil
			}
		}
	}
	return nil, refuse("option_not_found")
}

// plainValues reads a value, an option, or a list of either.
func plainValues(value any) (values []string) {
	switch v := value.(type) {
	case nil:
	case []any:
		for _, item := range v {
			values = append(values, plainValues(item)...)
		}
	case element:
		values = plainValues(v["value"])
	case float64:
		values = []string{strconv.FormatFloat(v, 'f', -1, 64)}
	default:
		values = []string{fmt.Sprint(v)}
	}
	return values
}
