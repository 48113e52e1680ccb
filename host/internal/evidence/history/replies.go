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
			reply.Body = index.expand(nil, gjson.ParseBytes(reply.Body).Raw)
		}
		bodies[reply.Step] = reply.Body
		if reply.Status, reply.SameAs = r.Calls[reply.Step-1].Status, 0; wanted(reply.Step) {
			whole = append(whole, reply)
		}
	}
	return whole, nil
}

// Shortening says how a reply is to be written in a trace.
type Shortening struct {
	// LeaveOut picks members by their name and their JSON.
	LeaveOut func(name, value string) bool
	// Room is the most bytes that the reply may take.
	Room int
}

// Shorten writes a step's JSON reply as a trace has it, or gives nil if it has no room. Steps must come in order.
func (x *Index) Shorten(step int, body []byte, how Shortening) json.RawMessage {
	x.advance(step)
	if short := x.shorten(nil, gjson.ParseBytes(body).Raw, how); len(short) <= how.Room {
		return short
	}
	return nil
}

// shorten gives up on what is left once it is out of room.
func (x *Index) shorten(out []byte, value string, how Shortening) []byte {
	if len(out) > how.Room {
		return out
	}
	if !strings.HasPrefix(value, "{") {
		return appendItems(out, value, func(out []byte, item string) []byte { return x.shorten(out, item, how) })
	}
	all := slices.DeleteFunc(membersOf(value), func(m member) bool { return how.LeaveOut(m.name, m.value) })
	out, own := x.appendReference(append(out, '{'), all)
	for _, m := range own {
		if len(out) > how.Room {
			break
		}
		if strings.HasPrefix(m.name, "$") {
			m.quoted = `"$` + m.quoted[1:]
		}
		out = x.shorten(appendName(out, m.quoted), m.value, how)
	}
	return append(out, '}')
}

// appendReference names the object that has these members, if that is shorter, and returns those that it lacks.
func (x *Index) appendReference(out []byte, all []member) (_ []byte, own []member) {
	at := slices.IndexFunc(all, func(m member) bool { return m.name == "id" || m.name == "ts" })
	if at < 0 {
		return out, all
	}
	held := x.byID[gjson.Parse(all[at].value).String()]
	if held == nil {
		return out, all
	}
	fields, saved := held.current(), 0
	own = make([]member, 0, len(all))
	for _, m := range all {
		if i := find(fields, m.name); i >= 0 && fields[i].value == m.value {
			saved += len(m.quoted) + len(m.value)
		} else {
			own = append(own, m)
		}
	}
	var absent []string
	for _, field := range fields {
		if find(all, field.name) < 0 {
			absent = append(absent, field.quoted)
		}
	}
	named := gjson.AppendJSONString(append(out, `"`+objectKey+`":`...), held.name)
	if len(absent) > 0 {
		named = append(named, `,"`+withoutKey+`":[`+strings.Join(absent, ",")+"]"...)
	}
	if len(named)-len(out) >= saved {
		return out, all
	}
	return named, own
}

func (x *Index) expand(out []byte, value string) []byte {
	if !strings.HasPrefix(value, "{") {
		return appendItems(out, value, x.expand)
	}
	var members, own []member
	for _, m := range membersOf(value) {
		switch {
		case m.name == objectKey && x.byName[gjson.Parse(m.value).Str] != nil:
			members = slices.Clone(x.byName[gjson.Parse(m.value).Str].current())
		case m.name == withoutKey:
			for _, name := range gjson.Parse(m.value).Array() {
				members = slices.DeleteFunc(members, func(held member) bool { return held.name == name.Str })
			}
		default:
			if strings.HasPrefix(m.quoted, `"$$`) {
				m.name, m.quoted = m.name[1:], `"`+m.quoted[2:]
			}
			own = append(own, member{m.name, m.quoted, string(x.expand(nil, m.value))})
		}
	}
	out = append(out, '{')
	for _, m := range merge(members, own) {
		out = append(appendName(out, m.quoted), m.value...)
	}
	return append(out, '}')
}

// appendItems rewrites each item of an array, and copies anything else.
func appendItems(out []byte, value string, rewrite func(out []byte, item string) []byte) []byte {
	if !strings.HasPrefix(value, "[") {
		return append(out, value...)
	}
	out = append(out, '[')
	for i, item := range gjson.Parse(value).Array() {
		if i > 0 {
			out = append(out, ',')
		}
		out = rewrite(out, item.Raw)
	}
	return append(out, ']')
}

func appendName(out []byte, quoted string) []byte {
	if out[len(out)-1] != '{' {
		out = append(out, ',')
	}
	return append(append(out, quoted...), ':')
}
