package github_test

import (
	"fmt"
	"strings"

	"github.com/twincheck/twincheck/twins"
	"github.com/twincheck/twincheck/twins/internal/twintest"
)

const (
	headSHA     = "5d41402abc4b2a76b9719d911017c5925d41402a"
	appWithPull = `"repos": [{"owner": "acme", "name": "app"}],
		"pull_requests": [{"repo": "acme/app", "number": 7, "title": "Refund tooling", "head_sha": "` + headSHA + `"}]`
)

// world is a test world whose calls go to the repository acme/app.
type world struct {
	*twintest.World
	t twintest.T
}

// seeded has acme/app with pull request 7, and whatever other collections are given.
func seeded(t twintest.T, more ...string) world {
	t.Helper()
	return seededWith(t, strings.Join(append([]string{appWithPull}, more...), ","))
}

func seededWith(t twintest.T, collections string) world {
	t.Helper()
	return world{twintest.New(t, `{"github": {`+collections+`}}`), t}
}

func inApp(format string, args ...any) string {
	return strings.TrimRight(`{"owner": "acme", "repo": "app",`+fmt.Sprintf(format, args...), ", ") + "}"
}

func (w world) do(operation, format string, args ...any) twintest.Reply {
	w.t.Helper()
	return w.Do("github_"+operation, "%s", inApp(format, args...))
}

// refuses expects a refusal that has the status, says the words, and changes nothing.
func (w world) refuses(status int, words, operation, format string, args ...any) {
	w.t.Helper()
	reply := w.Try("github_"+operation, "%s", inApp(format, args...))
	if reply.Status != status || !strings.Contains(reply.Get("message")+string(reply.Body), words) {
		w.t.Fatalf("%s: got %d %.400s, want %d saying %q", operation, reply.Status, reply.Body, status, words)
	}
	if changes := w.Changes(w.Step()); len(changes) > 0 {
		w.t.Fatalf("%s was refused, but changed %s", operation, changes[0].Collection)
	}
}

// as makes someone else's call, which must succeed.
func (w world) as(login, operation, format string, args ...any) twintest.Reply {
	w.t.Helper()
	op := twins.FindOperation("github_" + operation)
	tree, err := twins.ParseArguments([]byte(inApp(format, args...)))
	if err != nil {
		w.t.Fatalf("%v", err)
	}
	reply, err := w.Call(twins.Request{Operation: op, Arguments: op.Bind(tree, 64), Actor: login})
	if err != nil || reply.Error != "" {
		w.t.Fatalf("%s as %s: %v %s", operation, login, err, reply.Body)
	}
	return twintest.Reply{Reply: reply}
}

// events are the types of all the events emitted so far.
func (w world) events() string {
	var types []string
	for event, found := w.Emitted(1); found; event, found = w.Emitted(len(types) + 1) {
		types = append(types, event.Type)
	}
	return strings.Join(types, " ")
}
