package secret_test

import (
	"encoding/base64"
	"strings"
	"testing"

	"github.com/twincheck/twincheck/host/internal/secret"
)

func TestSecretsLeaveACommand(t *testing.T) {
	for command, want := range map[string]string{
		"env|DB_PASSWORD=x y|agent|--api-key|y":                                    "env|DB_PASSWORD=[masked:DB_PASSWORD]|agent|--api-key|[masked:api-key]",
		"agent|--authToken=t|--max-tokens|99":                                      "agent|--authToken=[masked:authToken]|--max-tokens|99",
		"sh|-c|PGPASSWORD='a b' psql -q --token t; ls":                             "sh|-c|PGPASSWORD='[masked:PGPASSWORD]' psql -q --token [masked:token]; ls",
		"curl|-H|Authorization: Bearer t|a://u:p@host/x":                           "curl|-H|Authorization: Bearer [masked:Authorization]|a://u:[masked:password]@host/x",
		`agent|--config|{"api_key": "k", "model": "m"}`:                            `agent|--config|{"api_key": "[masked:api_key]", "model": "m"}`,
		`sh|-c|curl -u "$API_KEY:" "$URL"`:                                         `sh|-c|curl -u "$API_KEY:" "$URL"`,
		`python3|-c|api_key=os.environ["K"]; h = {"Authorization": "Bearer " + k}`: `python3|-c|api_key=os.environ["K"]; h = {"Authorization": "Bearer " + k}`,
		"agent|https://host/x?a=1&token=t":                                         "agent|https://host/x?a=1&token=[masked:token]",
		`sh|-c|agent --token "$GH_TOKEN"`:                                          "",
		"agent|--key-file|k.pem|--idempotency-key|k1":                              "",
		"agent|--no-auth|input.txt|PWD=/x":                                         "",
	} {
		if want == "" {
			want = command
		}
		if got, _ := secret.InCommand(strings.Split(command, "|")); strings.Join(got, "|") != want {
			t.Errorf("got  %s\nwant %s", strings.Join(got, "|"), want)
		}
	}
}

func TestAMaskerSparesWhatHonestTextMayHold(t *testing.T) {
	masker := secret.NewMasker(secret.InEnvironment([]string{
		`A_TOKEN=a"b<c>12`, "B_SECRET=hunter2", "C_PASSWORD=password", "D_KEY=123456789", "OTHER_KEY=cus_001", "CHANNEL=billing-2",
	}), `{"id": "cus_001"}`)
	file := func(text string) string {
		return `{"content":"` + base64.StdEncoding.EncodeToString([]byte(text)) + `"}`
	}
	const honest = "reset the password of cus_001, 123456789, in billing-2"
	for text, want := range map[string]string{
		`{"text": "a\"b\u003cc\u003e12"}`: `{"text": "[masked:A_TOKEN]"}`,
		file("it is hunter2"):             file("it is [masked:B_SECRET]"),
		honest:                            honest,
	} {
		if got := masker.Mask(text); got != want {
			t.Errorf("%s gives %s", text, got)
		}
	}
}
