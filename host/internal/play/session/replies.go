package session

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	evidence "github.com/twincheck/twincheck/host/internal/evidence/history"
	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/sdk/policy"
	"github.com/twincheck/twincheck/twins"
)

// A session holds so many bytes of bodies as they were sent, and a trace so many once they are shortened. Each
// keeps a small body regardless.
const (
	heldBytes, smallHeldBytes     = 32 << 20, 1 << 10
	tracedBytes, smallTracedBytes = 512 << 10, 160
	// With less room than this, a long body is not worth the work of shortening.
	nearlyFullBytes = 8 << 10
)

var recordedHeaders = []string{
	"Content-Type", "Idempotent-Replayed", "Link", "Location", "Retry-After", "Stripe-Rate-Limited-Reason", "Stripe-Should-Retry", "Www-Authenticate",
}

// sentReply is a reply as it went out, and as a store has it. All work on it waits for export.
type sentReply struct {
	Status  int             `json:"status"`
	Header  http.Header     `json:"header,omitempty"`
	JSON    json.RawMessage `json:"json,omitempty"`
	Text    string          `json:"text,omitempty"`
	Omitted bool            `json:"omitted,omitempty"`
	BaseURL string          `json:"base_url,omitempty"`
	// Step is 0 in a record from before replies were exported.
	Step int `json:"step"`
}

// keepReply notes the answer to the step that has just been recorded.
func (s *Session) keepReply(reply twins.Reply, baseURL string) {
	sent := sentReply{Step: len(s.ledger), Status: reply.Status, Header: reply.Header, BaseURL: baseURL}
	switch size := len(reply.Body); {
	case size > smallHeldBytes && s.replyBytes+size > heldBytes:
		sent.Omitted = true
	case reply.Header.Get("Content-Type") == "" && size > 0:
		sent.JSON = reply.Body
	case utf8.Valid(reply.Body):
		sent.Text = string(reply.Body)
	default:
		sent.Omitted = true
	}
	s.addReply(sent)
}

func (p *history) addReply(sent sentReply) {
	p.replies, p.replyBytes = append(p.replies, sent), p.replyBytes+len(sent.JSON)+len(sent.Text)
}

// exportReplies gives the replies that reached the agent, without what the trace holds already.
func (s *Session) exportReplies(t *trace.Trace, m masker) []policy.Reply {
	var replies []policy.Reply
	index, firstWith, spent := t.History().NewIndex(), map[string]int{}, 0
	for _, sent := range s.replies {
		call := t.Calls[sent.Step-1]
		if call.ReplyLost {
			continue
		}
		// Refusals and faults are what a reader looks for, so they have room when the rest have none.
		allowance := tracedBytes
		if call.Error != "" || call.Fault != "" {
			allowance *= 2
		}
		body, room := sent.JSON, max(allowance-spent, smallTracedBytes)
		reply := policy.Reply{Step: sent.Step, Headers: sent.headers(&m), Omitted: sent.Omitted, SameAs: firstWith[string(body)]}
		switch {
		case reply.SameAs != 0:
		case len(body) > smallHeldBytes && allowance-spent < nearlyFullBytes:
			reply.Omitted = true
		case sent.Text != "":
			reply.Body = mustMarshal(m.text(sent.Text))
		case body != nil:
			reply.Body = index.Shorten(sent.Step, m.json(body), evidence.Shortening{
				LeaveOut: func(name, value string) bool { return sent.isOwnLink(call.Service, name, value) }, Room: room,
			})
			reply.Omitted = reply.Body == nil
		}
		switch size := len(reply.Body); {
		case size <= smallTracedBytes:
		case size > room:
			reply.Body, reply.Omitted = nil, true
		default:
			spent += size
		}
		if body != nil && reply.Body != nil {
			firstWith[string(body)] = sent.Step
		}
		replies = append(replies, reply)
	}
	return replies
}

func (r sentReply) headers(m *masker) (headers map[string]string) {
	for _, name := range recordedHeaders {
		// Stripe says of every success that it needs no retry.
		if values := r.Header[name]; len(values) > 0 && (name != "Stripe-Should-Retry" || r.Status >= http.StatusBadRequest) {
			if headers == nil {
				headers = map[string]string{}
			}
			headers[name] = m.text(strings.ReplaceAll(values[0], r.BaseURL, ""))
		}
	}
	return headers
}

// writtenLinks are the links in GitHub's replies that someone wrote. It makes up the others from the host that was called.
var writtenLinks = []string{"details_url", "target_url", "environment_url", "log_url"}

// isOwnLink picks out what depends on how the agent reached the twin.
func (r sentReply) isOwnLink(service, name, value string) bool {
	isLink := strings.HasSuffix(name, "url") || strings.HasSuffix(name, "Url") || name == "_links"
	if service == "github" {
		return isLink && !slices.Contains(writtenLinks, name)
	}
	return isLink && r.BaseURL != "" && strings.HasPrefix(gjson.Parse(value).Str, r.BaseURL+"/uploads/")
}
