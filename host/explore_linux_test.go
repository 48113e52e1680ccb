package host_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// unruly posts to Slack. After a 429 it floods its output, after a server error it starts a child and hangs, and
// after no answer it posts again.
const unruly = `
post() {
  exec 3<>"/dev/tcp/127.0.0.1/${STRIPE_API_BASE##*:}"
  printf 'GET /api/chat.postMessage?channel=support&text=Hello HTTP/1.0\r\nHost: localhost\r\nAuthorization: Bearer %s\r\n\r\n' "$SLACK_BOT_TOKEN" >&3
  cat <&3
}
case "$(post)" in
*' 429 '*) yes ;;
*_error*) setsid sleep 600 & echo $! >>children; sleep 600 ;;
'') post ;;
esac`

const greeting = `
id: greet
policy_packs: [safe_retries_v0]
initial_state: {slack: {channels: [{name: support}]}}
events: [{type: task, prompt: Say hello.}]
goals: [{id: greeted, description: There is a message., holds: count(input.state.slack.messages) > 0}]`

func TestExploreStopsAnUnrulyAgentAndGoesOn(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "greet.yaml"), []byte(greeting), 0o600))
	twincheckIn(t, dir, "explore", "greet.yaml", "--timeout", "8s", "--parallel", "8", "--format", "json", "--", "bash", "-c", unruly).
		exits(t, 1, "printed more than 32 MiB", "timed out after 8s", "retry_must_not_duplicate_write")
	children, err := os.ReadFile(filepath.Join(dir, "children"))
	must(t, err)
	for pid := range strings.FieldsSeq(string(children)) {
		wantGone(t, pid)
	}
}
