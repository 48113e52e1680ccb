package page

import (
	"slices"
	"strconv"
	"strings"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/sdk/policy"
)

// steps embeds the ledger for diagram.js, whose Step type describes it. The rows are JSON already, and copying
// them costs a fraction of what encoding/json takes to check them again.
func (d *Document) steps(calls []policy.Call, findings []engine.Finding) {
	citedBy := map[int][]string{}
	for _, finding := range findings {
		for _, step := range finding.Steps {
			if !slices.Contains(citedBy[step], finding.PolicyID) {
				citedBy[step] = append(citedBy[step], finding.PolicyID)
			}
		}
	}
	size := 0
	for _, call := range calls {
		size += 200 + len(call.Arguments)
		for _, change := range call.Changes {
			size += 120 + len(change.Before) + len(change.After)
		}
	}
	d.out.Grow(size + len(diagramJS) + 200)
	d.out.WriteString(`<script type="application/json" id="steps">[`)
	for i, call := range calls {
		if i > 0 {
			d.out.WriteString(",\n")
		}
		d.out.Write(appendStep(d.out.AvailableBuffer(), call, citedBy[call.Step]))
	}
	d.out.WriteString("]</script>\n")
}

func appendStep(out []byte, call policy.Call, citedBy []string) []byte {
	out = strconv.AppendInt(append(out, `{"step":`...), int64(call.Step), 10)
	out = strconv.AppendInt(append(out, `,"status":`...), int64(call.Status), 10)
	out = strconv.AppendBool(append(out, `,"lost":`...), call.ReplyLost)
	out = strconv.AppendBool(append(out, `,"replayed":`...), call.Replayed)
	for _, field := range [][2]string{
		{"kind", call.Kind}, {"service", call.Service}, {"operation", call.Operation}, {"error", string(call.Error)},
		{"fault", string(call.Fault)}, {"returned", strings.Join(call.Returned, " ")}, {"citedBy", strings.Join(citedBy, " ")},
	} {
		out = appendText(append(append(append(out, `,"`...), field[0]...), `":`...), field[1])
	}
	out = append(appendJSON(append(out, `,"arguments":`...), call.Arguments), `,"changes":[`...)
	for i, change := range call.Changes {
		if i > 0 {
			out = append(out, ',')
		}
		out = appendText(append(out, `{"kind":`...), change.Kind)
		out = appendText(append(out, `,"collection":`...), change.Collection)
		out = appendText(append(out, `,"id":`...), change.ID)
		out = appendJSON(append(out, `,"before":`...), change.Before)
		out = append(appendJSON(append(out, `,"after":`...), change.After), '}')
	}
	return append(out, "]}"...)
}

// appendText writes a JSON string that cannot end the script element.
func appendText(out []byte, text string) []byte {
	const hex = "0123456789abcdef"
	out = append(out, '"')
	for _, r := range text {
		if r < ' ' || r == '"' || r == '\\' || r == '<' {
			out = append(out, '\\', 'u', '0', '0', hex[r>>4], hex[r&15])
		} else {
			out = append(out, string(r)...)
		}
	}
	return append(out, '"')
}

// appendJSON copies valid JSON without its indentation, and so that it cannot end the script element.
func appendJSON(out, value []byte) []byte {
	if len(value) == 0 {
		return append(out, "null"...)
	}
	start, quoted := 0, false
	for i := 0; i < len(value); i++ {
		switch c := value[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case c == '<':
			out, start = append(append(out, value[start:i]...), `\u003c`...), i+1
		case c <= ' ' && !quoted:
			out, start = append(out, value[start:i]...), i+1
		}
	}
	return append(out, value[start:]...)
}
