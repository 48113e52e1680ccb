package slack_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/twincheck/twincheck/twins"
	"github.com/twincheck/twincheck/twins/internal/kit"
	"github.com/twincheck/twincheck/twins/internal/twintest"
)

const (
	formType      = "application/x-www-form-urlencoded"
	jsonType      = "application/json; charset=utf-8"
	multipartType = "multipart/form-data; boundary=b"
	multipartBody = "--b\r\nContent-Disposition: form-data; name=\"text\"\r\n\r\nhi\r\n--b--\r\n"
)

func httpRequest(contentType, query, body string) twins.HTTPRequest {
	return twins.HTTPRequest{Path: "/api/chat.postMessage", RawQuery: query, Header: http.Header{"Content-Type": {contentType}}, Body: []byte(body)}
}

func TestEveryEncodingGivesTheSameArguments(t *testing.T) {
	op := twins.FindOperation("slack_post_message")
	const query = "channel=C1&reply_broadcast=1&blocks=%5B%7B%22type%22%3A%22divider%22%7D%5D&token=xoxb-s"
	for name, request := range map[string]twins.HTTPRequest{
		"query":     httpRequest("", query+"&text=hi", ""),
		"form":      httpRequest(formType, "", query+"&text=hi&attachments=&metadata=null"),
		"multipart": httpRequest(multipartType, query, multipartBody),
		"JSON":      httpRequest(jsonType, "", `{"channel": "C1", "text": "hi", "reply_broadcast": true, "blocks": [{"type": "divider"}], "token": "xoxb-s"}`),
	} {
		tree, refusal := op.Twin.Wire.Decode(op, request)
		if got := string(op.Bind(tree, 64).JSON); refusal != nil || got != `{"blocks":[{"type":"divider"}],"channel":"C1","reply_broadcast":true,"text":"hi"}` {
			t.Errorf("%s: got %s, %v", name, got, refusal)
		}
	}
	for want, request := range map[string]twins.HTTPRequest{
		"invalid_json": httpRequest(jsonType, "", `{"channel":`), "invalid_form_data": httpRequest(formType, "", "text=100%"),
	} {
		if _, refusal := op.Twin.Wire.Decode(op, request); refusal == nil || refusal.Code != want {
			t.Errorf("got %v, want %s", refusal, want)
		}
	}
}

func TestTheSecretIsFoundWhereSlackLooks(t *testing.T) {
	wire := twins.Find("slack").Wire
	env := wire.Env(twins.Endpoint{Secret: "s"})
	bearer := func(token string) twins.HTTPRequest {
		return twins.HTTPRequest{Header: http.Header{"Authorization": {"Bearer " + token}}}
	}
	for name, c := range map[string]struct {
		request twins.HTTPRequest
		secret  string
		present bool
	}{
		"header":           {bearer(env["SLACK_BOT_TOKEN"]), "s", true},
		"form":             {httpRequest(formType, "", "token=xoxb-s"), "s", true},
		"malformed form":   {httpRequest(formType, "", "text=100%&token=xoxb-s"), "s", true},
		"query":            {httpRequest("", "token=xoxb-s", ""), "s", true},
		"incoming webhook": {twins.HTTPRequest{Path: env["SLACK_WEBHOOK_URL"]}, "s", true},
		"another's token":  {bearer("s"), "", true},
		"JSON":             {httpRequest(jsonType, "", `{"token": "xoxb-s"}`), "", false},
	} {
		if secret, present := wire.Secret(c.request); secret != c.secret || present != c.present {
			t.Errorf("%s: got %q, %v", name, secret, present)
		}
	}
}

func TestOnlyRetryableProblemsLeaveStatus200(t *testing.T) {
	for kind := twins.UnknownArgument; kind <= twins.Forbidden; kind++ {
		want := http.StatusOK
		switch kind {
		case twins.RateLimited:
			want = http.StatusTooManyRequests
		case twins.Unavailable:
			want = http.StatusServiceUnavailable
		}
		reply := twintest.Reply{Reply: twins.Find("slack").Explain(twins.Problem{Kind: kind}).Reply()}
		if reply.Status != want || reply.Error == "" || reply.Get("error") != reply.Error || reply.Get("ok") != "false" {
			t.Errorf("problem %d: got %d %s", kind, reply.Status, reply.Body)
		}
	}
}

type gateway struct {
	kit.Gateway
	world *twintest.World
	fault twins.Fault
}

func (g gateway) Call(operation string, arguments map[string]any) twins.Reply {
	encoded, _ := json.Marshal(arguments)
	return g.world.TryUnder(g.fault, operation, "%s", encoded).Reply
}

func TestTheIncomingWebhookAnswersInPlainText(t *testing.T) {
	const hello = `{"text": "a&payload=b", "channel": "C_TEAM"}`
	w := twintest.New(t, workspace)
	expect := func(w *twintest.World, fault twins.Fault, body string, status int, text string) twins.Reply {
		t.Helper()
		reply := twins.Find("slack").Wire.Adapters[0].Serve(httpRequest(formType, "", body), gateway{world: w, fault: fault})
		if reply.Status != status || string(reply.Body) != text || !strings.HasPrefix(reply.Header.Get("Content-Type"), "text/plain") {
			t.Errorf("got %d %s %v, want %d %s", reply.Status, reply.Body, reply.Header, status, text)
		}
		return reply
	}
	expect(w, twins.Fault{}, hello, 200, "ok")
	expect(w, twins.Fault{}, "payload=%7B%22text%22%3A%22b%22%7D", 200, "ok")
	expect(w, twins.Fault{}, `{}`, 400, "no_text")
	expect(w, twins.Fault{}, `{"text":`, 400, "invalid_payload")
	expect(w, twins.Fault{}, `{"blocks": 1}`, 400, "invalid_payload")
	expect(w, twins.Fault{Kind: "error_before_commit"}, hello, 500, "rollup_error")
	expect(w, twins.Fault{Kind: "auth_revoked"}, hello, 403, "invalid_token")
	limited := expect(w, twins.Fault{Kind: "rate_limit", RetryAfter: 1500 * time.Millisecond}, hello, 429, "rate_limited")
	if got := limited.Header.Get("Retry-After"); got != "2" {
		t.Errorf("Retry-After is %q", got)
	}
	w.Expect(w.Do("slack_list_messages", `{"channel": "C_SUPPORT"}`), "messages.#", "3", "messages.0.subtype", "bot_message", "messages.1.text", "a&payload=b")
	w.Do("slack_archive_channel", `{"channel": "C_SUPPORT"}`)
	expect(w, twins.Fault{}, hello, 410, "channel_is_archived")

	const closed = `"channels": [{"id": "C_SECRET", "is_private": true, "is_member": false}]`
	expect(twintest.New(t, `{"slack": {`+closed+`}}`), twins.Fault{}, hello, 404, "no_service")
	expect(twintest.New(t, `{"slack": {`+closed+`, "incoming_webhook": {"channel": "C_SECRET"}}}`), twins.Fault{}, hello, 200, "ok")
}

// FuzzRequest holds that no request crashes the twin, and that a refused one changes nothing.
func FuzzRequest(f *testing.F) {
	operations := twins.Find("slack").Operations
	for i := range operations {
		f.Add(uint8(i), formType, "", "channel=C_SUPPORT&ts="+question+"&text=a&users=U_LEAD&user=U_OPS&name=a&oldest=1.5&limit=-1")
		f.Add(uint8(i), jsonType, "cursor=YTpi", `{"channel": "C_SUPPORT", "users": [1], "blocks": [{"type": "section", "fields": [null]}]}`)
		f.Add(uint8(i), multipartType, "channel=%23support&latest=99999999999999999999", multipartBody)
	}
	seeded, err := twins.NewWorld(twintest.Config, []byte(workspace))
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, choice uint8, contentType, query, body string) {
		op, world := operations[int(choice)%len(operations)], seeded.Fork()
		tree, refusal := op.Twin.Wire.Decode(op, httpRequest(contentType, query, body))
		if refusal != nil {
			return
		}
		reply, err := world.Call(twins.Request{Operation: op, Arguments: op.Bind(tree, 64)})
		if err != nil || (reply.Error != "" && len(world.Changes(1)) > 0) {
			t.Fatalf("%s: %v %s", op.Name, err, reply.Body)
		}
	})
}
