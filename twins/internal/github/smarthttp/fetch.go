package smarthttp

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Fetch is one round of a clone or fetch. Each round says everything again, so the server keeps nothing.
type Fetch struct {
	Wants    []string `json:"wants" arg:"required" doc:"Git's ids of commits and tags."`
	Haves    []string `json:"haves,omitempty" doc:"Commits that you have."`
	Shallow  []string `json:"shallow,omitempty" doc:"Commits that you have without their parents."`
	Depth    int      `json:"depth,omitempty"`
	Relative bool     `json:"deepen_relative,omitempty"`
	Since    int64    `json:"deepen_since,omitempty"`
	Not      []string `json:"deepen_not,omitempty"`
	Tags     bool     `json:"include_tags,omitempty"`
	Send     string   `json:"send,omitempty" enum:"now,if_common" doc:"When to send the objects. Left out, not in this round."`
}

// Deepens reports whether the fetch says how much history it wants.
func (f Fetch) Deepens() bool { return f.Depth > 0 || f.Since > 0 || len(f.Not) > 0 }

// FetchRequest is a Fetch, with the form in which the client wants its answer.
type FetchRequest struct {
	Fetch
	capabilities     []string
	negotiates, done bool
}

func (r FetchRequest) asked(capability string) bool {
	return slices.Contains(r.capabilities, capability)
}

// ParseFetch reads the body of POST git-upload-pack.
func ParseFetch(body []byte) (r FetchRequest, err error) {
	input := bytes.NewReader(body)
	wants, flushed, err := readSection(input)
	if !flushed {
		return r, cmp.Or(err, errUnfinished)
	}
	haves, _, err := readSection(input)
	for _, line := range slices.Concat(wants, haves) {
		err = cmp.Or(err, r.read(line))
	}
	r.negotiates, r.Relative, r.Tags = len(haves) > 0, r.asked("deepen-relative"), r.asked("include-tag")
	if r.done {
		r.Send = "now"
	} else if r.negotiates && r.asked("no-done") {
		r.Send = "if_common"
	}
	return r, err
}

func (r *FetchRequest) read(line string) (err error) {
	switch verb, rest, _ := strings.Cut(line, " "); verb {
	case "want":
		id, capabilities, _ := strings.Cut(rest, " ")
		r.Wants, r.capabilities = append(r.Wants, id), append(r.capabilities, strings.Fields(capabilities)...)
	case "have":
		r.Haves = append(r.Haves, rest)
	case "shallow":
		r.Shallow = append(r.Shallow, rest)
	case "deepen":
		r.Depth, err = strconv.Atoi(rest)
	case "deepen-since":
		r.Since, err = strconv.ParseInt(rest, 10, 64)
	case "deepen-not":
		r.Not = append(r.Not, rest)
	case "done":
		r.done = true
	default:
		err = fmt.Errorf("unexpected line %.60q", line)
	}
	return err
}

// Negotiation is what the server makes of a Fetch.
type Negotiation struct {
	// Common are the haves that the server has too.
	Common    []string `json:"common"`
	Shallow   []string `json:"shallow"`
	Unshallow []string `json:"unshallow"`
}

// Answer encodes the reply. pack is nil in a round that sends no objects.
func (r FetchRequest) Answer(n Negotiation, pack []byte) []byte {
	var m message
	if r.Deepens() {
		for _, id := range n.Shallow {
			m.line("shallow %s", id)
		}
		for _, id := range n.Unshallow {
			m.line("unshallow %s", id)
		}
		m.flush()
	}
	if r.negotiates {
		r.acknowledge(&m, n.Common, pack != nil)
	}
	if pack != nil && r.asked("side-band-64k") {
		m.band(dataBand, pack)
		m.flush()
	} else {
		m.Write(pack)
	}
	return m.Bytes()
}

func (r FetchRequest) acknowledge(m *message, common []string, sending bool) {
	switch {
	case len(common) == 0:
		m.line("NAK")
		return
	case !r.asked("multi_ack_detailed"):
		m.line("ACK %s", common[0])
		return
	}
	last := common[len(common)-1]
	for _, id := range common {
		m.line("ACK %s common", id)
	}
	if !r.done {
		m.line("ACK %s ready", last)
		m.line("NAK")
	}
	if sending {
		m.line("ACK %s", last)
	}
}

// Refuse is the answer to a fetch that cannot be served.
func Refuse(reason string) []byte {
	var m message
	m.line("ERR %s", reason)
	return m.Bytes()
}
