// Package prose tells people what happened in a run: in a terminal, and in Markdown.
package prose

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/sdk/policy"
)

// Plain makes an agent's text safe to print on one line: no escape code, line break or change of direction
// survives, nor the marker with which a CI runner's older commands may start anywhere in a line.
func Plain(text string) string {
	return strings.ReplaceAll(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			return '�'
		}
		return r
	}, text), "##[", "## [")
}

// Clip shortens text to at most that many characters.
func Clip(text string, most int) string {
	if runes := []rune(text[:min(len(text), (most+1)*utf8.UTFMax)]); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}

// Name is a scenario's name, or "" if that only repeats its id.
func Name(scenario *scenarios.Scenario) string {
	if scenario.Name == scenario.ID {
		return ""
	}
	return scenario.Name
}

// Count puts a number before a noun, in the singular or plural.
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Action says what a step set out to do.
func Action(call policy.Call) string {
	switch {
	case call.Kind == policy.KindDelivery && call.Operation == scenarios.EventTask:
		return "task given"
	case call.Kind == policy.KindDelivery:
		return "event " + call.Operation
	case call.Operation == scenarios.EventAdvanceClock:
		return "time passes"
	case call.Kind == policy.KindWorldChange && call.Effect != "":
		if call.Actor != "" {
			return "someone else (" + call.Actor + "): " + call.Operation
		}
		return "someone else: " + call.Operation
	case call.Kind == policy.KindWorldChange:
		return "event " + call.Operation + " not sent"
	default:
		return call.Operation
	}
}

// Arguments gives a step's arguments as name=value pairs, each cut short.
func Arguments(call policy.Call) string {
	var arguments map[string]json.RawMessage
	_ = json.Unmarshal(call.Arguments, &arguments) // What is not an object has no pairs.
	var pairs []string
	for name, value := range arguments {
		if call.Effect == "" && (name == "data" || name == "type") {
			continue
		}
		var text string
		if json.Unmarshal(value, &text) != nil {
			var compact bytes.Buffer
			_ = json.Compact(&compact, value) // It has just been parsed.
			text = compact.String()
		} else if text == "" || strings.ContainsFunc(text, unicode.IsSpace) {
			text = `"` + Clip(text, 78) + `"`
		}
		pairs = append(pairs, name+"="+Clip(text, 80))
	}
	slices.Sort(pairs)
	return strings.Join(pairs, " ")
}

// Outcome says what came of a step.
func Outcome(call policy.Call) string {
	var parts []string
	switch {
	case call.Error != "" && call.Status/100 > 2:
		parts = append(parts, fmt.Sprintf("%d %s", call.Status, call.Error))
	case call.Error != "":
		parts = append(parts, "refused: "+string(call.Error))
	case call.Kind == policy.KindCall && call.Status == 0:
		parts = append(parts, "never arrived")
	case call.Kind == policy.KindCall:
		parts = append(parts, "ok")
	}
	if call.Replayed {
		parts = append(parts, "replayed")
	} else if made := mainChange(call); made != "" {
		parts = append(parts, made)
	}
	if call.ReplyLost && call.Status != 0 {
		parts = append(parts, "reply lost")
	}
	if call.Fault != "" {
		parts = append(parts, "fault: "+string(call.Fault))
	}
	return strings.Join(parts, ", ")
}

// mainChange describes the object that a step is most about: the one that it returned, or else the first.
func mainChange(call policy.Call) string {
	if len(call.Changes) == 0 || call.Kind == policy.KindDelivery {
		return ""
	}
	_, noun, _ := strings.Cut(strings.TrimPrefix(call.Operation, call.Service+"_"), "_")
	change := call.Changes[max(0, slices.IndexFunc(call.Changes, func(c policy.Change) bool {
		return slices.Contains(call.Returned, c.ID) || strings.HasSuffix(c.Collection, "."+noun+"s")
	}))]
	if status := gjson.GetBytes(change.After, "status").Str; status != "" {
		return fmt.Sprintf("%s %s (%s)", change.Kind, change.ID, status)
	}
	return change.Kind + " " + change.ID
}
