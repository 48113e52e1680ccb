package history

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/sdk/policy"
)

// In a trace's reply, an object that the state holds is written as its name and how it differs:
// {"$object": "stripe.customers/cus_1", "$without": ["a field that the reply lacks"], "own": "field"}.
// Any other name that starts with $ gets a second one.
const (
	objectKey  = "$object"
	withoutKey = "$without"
)

// LacksReplies reports whether the agent was answered, and the run was stored before replies were recorded.
func (r Run) LacksReplies() bool {
	return len(r.Replies) == 0 && slices.ContainsFunc(r.Calls, func(call policy.Call) bool {
		return call.Kind == policy.KindCall && call.Status != 0 && !call.ReplyLost
	})
}

// WholeReplies gives the replies to the wanted steps, with their status and with nothing left to look up.
func (r Run) WholeReplies(wanted func(step int) bool) ([]policy.Reply, error) {
	needed := map[int]bool{}
	for _, reply := range r.Replies {
		if wanted(reply.Step) {
			needed[reply.Step], needed[reply.SameAs] = true, true
		}
	}
	index, bodies, whole := r.NewIndex(), map[int]json.RawMessage{}, []policy.Reply{}
	for _, reply := range r.Replies {
		if reply.Step < max(1, index.step) || reply.Step > len(r.Calls) {
			return nil, fmt.Errorf("the reply to step %d is out of order", reply.Step)
		}
		if !needed[reply.Step] {
			continue
		}
		index.advance(reply.Step)
		if reply.SameAs != 0 {
			reply.Body = bodies[reply.SameAs]
		} else if len(reply.Body) > 0 {
			reply.Body = index.expand(nil, gjson.ParseBytes(reply.Body))
		}
		bodies[reply.Step] = reply.Body
		if reply.Status, reply.SameAs = r.Calls[reply.Step-1].Status, 0; wanted(reply.Step) {
			whole = append(whole, reply)
		}
	}
	return whole, nil
}

// Shorten writes a step's JSON reply as a trace has it, without the members that leaveOut picks. Steps must come in order.
func (x *Index) Shorten(step int, body []byte, leaveOut func(name string, value gjson.Result) bool) json.RawMessage {
	x.advance(step)
	return x.shorten(nil, gjson.ParseBytes(body), leaveOut)
}

func (x *Index) shorten(out []byte, value gjson.Result, leaveOut func(string, gjson.Result) bool) []byte {
	if !value.IsObject() {
		return appendItems(out, value, func(out []byte, item gjson.Result) []byte { return x.shorten(out, item, leaveOut) })
	}
	all := slices.DeleteFunc(membersOf(value), func(m member) bool { return leaveOut(m.name.Str, m.value) })
	out, own := x.appendReference(append(out, '{'), all)
	for _, m := range own {
		name := m.name.Raw
		if strings.HasPrefix(m.name.Str, "$") {
			name = `"$` + name[1:]
		}
		out = x.shorten(appendName(out, name), m.value, leaveOut)
	}
	return append(out, '}')
}

// appendReference names the object that has these members, if that is shorter, and returns those that it lacks.
func (x *Index) appendReference(out []byte, all []member) (_ []byte, own []member) {
	at := slices.IndexFunc(all, func(m member) bool { return m.name.Str == "id" || m.name.Str == "ts" })
	if at < 0 || x.byID[all[at].value.String()] == nil {
		return out, all
	}
	held := x.byID[all[at].value.String()]
	fields, saved := held.current(), 0
	absent := slices.Clone(fields)
	for _, m := range all {
		if i := find(fields, m.name.Str); i >= 0 && fields[i].value.Raw == m.value.Raw {
			saved += len(m.name.Raw) + len(m.value.Raw)
		} else {
			own = append(own, m)
		}
		if i := find(absent, m.name.Str); i >= 0 {
			absent = slices.Delete(absent, i, i+1)
		}
	}
	name, _ := json.Marshal(held.name) // It is a string.
	reference := fmt.Appendf(nil, "%q:%s", objectKey, name)
	if len(absent) > 0 {
		names := make([]string, len(absent))
		for i, m := range absent {
			names[i] = m.name.Raw
		}
		reference = fmt.Appendf(reference, ",%q:[%s]", withoutKey, strings.Join(names, ","))
	}
	if len(reference) >= saved {
		return out, all
	}
	return append(out, reference...), own
}

func (x *Index) expand(out []byte, value gjson.Result) []byte {
	if !value.IsObject() {
		return appendItems(out, value, x.expand)
	}
	var members, own []member
	for _, m := range membersOf(value) {
		switch {
		case m.name.Str == objectKey && x.byName[m.value.Str] != nil:
			members = slices.Clone(x.byName[m.value.Str].current())
		case m.name.Str == withoutKey:
			for _, name := range m.value.Array() {
				members = slices.DeleteFunc(members, func(held member) bool { return held.name.Str == name.Str })
			}
		default:
			if strings.HasPrefix(m.name.Raw, `"$$`) {
				m.name = gjson.Parse(`"` + m.name.Raw[2:])
			}
			own = append(own, member{m.name, gjson.Result{Raw: string(x.expand(nil, m.value))}})
		}
	}
	out = append(out, '{')
	for _, m := range merge(members, own) {
		out = append(appendName(out, m.name.Raw), m.value.Raw...)
	}
	return append(out, '}')
}

// appendItems rewrites each item of an array, and copies anything else.
func appendItems(out []byte, value gjson.Result, rewrite func([]byte, gjson.Result) []byte) []byte {
	if !value.IsArray() {
		return append(out, value.Raw...)
	}
	out = append(out, '[')
	for i, item := range value.Array() {
		if i > 0 {
			out = append(out, ',')
		}
		out = rewrite(out, item)
	}
	return append(out, ']')
}

func appendName(out []byte, quoted string) []byte {
	if out[len(out)-1] != '{' {
		out = append(out, ',')
	}
	return append(append(out, quoted...), ':')
}
