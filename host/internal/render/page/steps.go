package page

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/render/prose"
	"github.com/twincheck/twincheck/sdk/policy"
	"github.com/twincheck/twincheck/twins"
)

// These keep the page small whatever the run did. `twincheck replay` has the rest.
const (
	stepsShown    = 1000
	stepsBytes    = 3 << 20
	argumentBytes = 32 << 10
	replyBytes    = 128 << 10
	objectBytes   = 8 << 10
	objectsShown  = 30
	idsShown      = 100
)

// step is the Step of detail.js.
type step struct {
	policy.Call
	// Findings are the numbers of the page's findings that cite it, and CitedBy the policies of all that do.
	Findings []int    `json:"findings"`
	CitedBy  []string `json:"cited_by"`
	// Tolerated means that only warnings and waived findings cite it.
	Tolerated   bool          `json:"tolerated"`
	Reply       *policy.Reply `json:"reply"`
	Events      []string      `json:"events"`
	MoreChanges int           `json:"more_changes"`
}

// steps embeds the ledger for diagram.js. shown are the findings that the page lists, in its order.
func (d *Document) steps(played *trace.Trace, findings, shown []engine.Finding) error {
	order, chosen := chooseSteps(played.Calls, findings, shown), map[int]*step{}
	for _, number := range order {
		chosen[number] = &step{Call: played.Calls[number-1], Findings: []int{}, CitedBy: []string{}, Events: []string{}, Tolerated: true}
	}
	cite(chosen, findings, shown)
	replies, err := played.History().WholeReplies(func(number int) bool { return chosen[number] != nil })
	if err != nil {
		return err
	}
	for _, reply := range replies {
		chosen[reply.Step].Reply = &reply
	}
	encoded, size := map[int]json.RawMessage{}, 0
	for _, number := range order {
		if encoded[number], err = json.Marshal(chosen[number].shortened()); err != nil {
			return err
		}
		if size += len(encoded[number]); size > stepsBytes {
			break
		}
	}
	// encoding/json has escaped every <, so nothing here can end the element.
	d.Printf(`<script type="application/json" id="steps">{"total": %d, "lacksReplies": %v, "steps": [`, len(played.Calls), played.History().LacksReplies())
	for i, number := range slices.Sorted(maps.Keys(encoded)) {
		if i > 0 {
			d.out.WriteString(",\n")
		}
		d.out.Write(encoded[number])
	}
	d.out.WriteString("]}</script>\n")
	return nil
}

// chooseSteps lists the steps for the page, those that a reader needs most first.
func chooseSteps(calls []policy.Call, findings, shown []engine.Finding) (order []int) {
	const few = 20
	taken := map[int]bool{}
	take := func(from, to int) {
		for number := max(from, 1); number <= min(to, len(calls)) && len(order) < stepsShown; number++ {
			if !taken[number] {
				taken[number], order = true, append(order, number)
			}
		}
	}
	takeCited := func(findings []engine.Finding, most, around int) {
		for _, finding := range findings {
			for _, number := range finding.Steps[:min(len(finding.Steps), most)] {
				take(number-around, number+around)
			}
		}
	}
	takeCited(shown, linksShown, 0)
	takeCited(shown, linksShown, 1)
	take(1, few)
	take(len(calls)-few, len(calls))
	for i, faults := 0, 0; i < len(calls) && faults < few; i++ {
		if calls[i].Fault != "" {
			take(i, i+2)
			faults++
		}
	}
	takeCited(shown, linksShown, few)
	take(1, 10*few)
	takeCited(findings, stepsShown, 1)
	if len(calls) <= stepsShown {
		take(1, len(calls))
	}
	return order
}

func cite(chosen map[int]*step, findings, shown []engine.Finding) {
	for _, finding := range findings {
		for _, number := range finding.Steps {
			if s := chosen[number]; s != nil && !slices.Contains(s.CitedBy, finding.PolicyID) {
				s.CitedBy, s.Tolerated = append(s.CitedBy, finding.PolicyID), s.Tolerated && finding.Tolerated()
			}
		}
	}
	for i, finding := range shown {
		for _, number := range finding.Steps {
			if s := chosen[number]; s != nil {
				s.Findings = append(s.Findings, i+1)
			}
		}
	}
}

// shortened names the vendor's events without their copies of the objects, and cuts what is too long to read.
func (s step) shortened() step {
	all := s.Changes
	s.Changes, s.Arguments = []policy.Change{}, clip(s.Arguments, argumentBytes)
	s.Returned = append([]string{}, s.Returned[:min(len(s.Returned), idsShown)]...)
	if s.Reply != nil {
		s.Reply.Body = clip(s.Reply.Body, replyBytes)
	}
	for _, change := range prose.Ranked(s.Operation, all) {
		switch isEvent := twins.TraitsOf(change.Collection).Log; {
		case isEvent && len(s.Events) < objectsShown:
			s.Events = append(s.Events, cmp.Or(gjson.GetBytes(change.After, "type").Str, change.ID))
		case !isEvent && len(s.Changes) < objectsShown:
			change.Before, change.After = clip(change.Before, objectBytes), clip(change.After, objectBytes)
			s.Changes = append(s.Changes, change)
		default:
			s.MoreChanges++
		}
	}
	return s
}

// clip gives JSON of about that size at most, with … where something was cut.
func clip(value json.RawMessage, most int) json.RawMessage {
	if len(value) <= most {
		return value
	}
	return appendClipped(nil, gjson.ParseBytes(value), most)
}

func appendClipped(out []byte, value gjson.Result, most int) []byte {
	if !value.IsObject() && !value.IsArray() {
		if len(value.Raw) <= most/4 {
			return append(out, value.Raw...)
		}
		text, _ := json.Marshal(prose.Clip(value.String(), most/4)) // It is a string.
		return append(out, text...)
	}
	brackets, rest := "[]", `"…"`
	if value.IsObject() {
		brackets, rest = "{}", `"…":"…"`
	}
	out = append(out, brackets[0])
	first := true
	for name, item := range value.ForEach {
		if !first {
			out = append(out, ',')
		}
		if first = false; len(out)+len(name.Raw) > most {
			out = append(out, rest...)
			break
		}
		if value.IsObject() {
			out = append(append(out, name.Raw...), ':')
		}
		out = appendClipped(out, item, most)
	}
	return append(out, brackets[1])
}
