package github_test

import (
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/twincheck/twincheck/twins"
	"github.com/twincheck/twincheck/twins/internal/twintest"
)

func repeated(count int, format string) string {
	rows := make([]string, count)
	for i := range rows {
		rows[i] = fmt.Sprintf(format, i)
	}
	return "[" + strings.Join(rows, ",") + "]"
}

func linked(reply twintest.Reply, relation string) *url.URL {
	match := regexp.MustCompile(`<([^>]*)>; rel="` + relation + `"`).FindStringSubmatch(reply.Header.Get("Link"))
	if match == nil {
		return nil
	}
	address, _ := url.Parse(match[1])
	return address
}

// pagedLists each seed rows of one kind, and list them.
var pagedLists = []struct{ collection, row, operation, arguments string }{
	{"issues", `{"title": "Issue %d"}`, "list_issues", `"state": "all"`},
	{"issues", `{"title": "Issue %d", "labels": ["a b"]}`, "list_issues", `"labels": "a b"`},
	{"issue_comments", `{"issue_number": 7, "body": "Comment %d"}`, "list_issue_comments", `"issue_number": 7`},
	{"check_runs", `{"head_sha": "pr-7", "name": "check %d"}`, "list_check_runs", `"ref": "pr-7"`},
	{"statuses", `{"sha": "pr-7", "state": "success", "context": "check %d"}`, "get_combined_status", `"ref": "pr-7"`},
	{"commits", `{"message": "Commit %d"}`, "list_commits", `"sha": "main"`},
}

func TestPagingReturnsEachRowOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		list := rapid.SampledFrom(pagedLists).Draw(t, "list")
		w := seeded(t, fmt.Sprintf("%q: %s", list.collection, repeated(rapid.IntRange(0, 25).Draw(t, "rows"), list.row)))
		want := w.do(list.operation, `%s, "per_page": 100`, list.arguments).Returned
		size := rapid.IntRange(1, 12).Draw(t, "per_page")
		// The second pass shows that one pass's short pages leave no gap in the next.
		for range 2 {
			var got []string
			for page, more := 1, true; more; page++ {
				var fault twins.Fault
				if rapid.Bool().Draw(t, "short") {
					fault = twins.Fault{Kind: "short_page", PageSize: rapid.IntRange(1, size).Draw(t, "cut to")}
				}
				reply := w.TryUnder(fault, "github_"+list.operation, "%s", inApp(`%s, "per_page": %d, "page": %d`, list.arguments, size, page))
				got = append(got, reply.Returned...)
				next := linked(reply, "next")
				if more = next != nil; more && next.Query().Get("page") != fmt.Sprint(page+1) {
					t.Fatalf("page %d leads to %s", page, next)
				}
			}
			if !slices.Equal(got, want) {
				t.Fatalf("got %v, want %v", got, want)
			}
		}
	})
}

func TestLinksPointAtTheTwinAndKeepTheFilters(t *testing.T) {
	w := seeded(t, `"issues": `+repeated(130, `{"title": "Issue %d", "labels": ["a&b"]}`))
	reply := w.do("list_issues", `"labels": "a&b", "per_page": 50, "page": 2`)
	for relation, page := range map[string]string{"first": "1", "prev": "1", "next": "3", "last": "3"} {
		if got := linked(reply, relation).String(); got != "http://twin.test/repos/acme/app/issues?labels=a%26b&per_page=50&page="+page {
			t.Errorf("%s is %s", relation, got)
		}
	}
	w.Expect(w.do("list_issues", `"page": -1`), "#", "30")
	w.Expect(w.do("list_issues", `"per_page": 1000`), "#", "100")
	w.Expect(w.do("list_issues", `"page": 9223372036854775807`), "#", "0")
}

func TestAStaleReadMissesARecentWrite(t *testing.T) {
	w := seeded(t)
	w.do("create_issue_comment", `"issue_number": 7, "body": "Just now"`)
	w.Expect(w.TryUnder(twins.Fault{Kind: "stale_read", Lag: 60e9}, "github_list_issue_comments", "%s", inApp(`"issue_number": 7`)), "#", "0")
}

// Each pair of sizes should cost the same.
func BenchmarkGitHub(b *testing.B) {
	calls := []struct{ collection, row, operation, arguments string }{
		{"issues", `{"title": "Issue %d"}`, "create_issue", `"title": "One more"`},
		{"check_runs", `{"head_sha": "pr-7", "name": "check %d"}`, "create_check_run", `"name": "check 1", "head_sha": "` + headSHA + `"`},
		{"issues", `{"title": "Issue %d"}`, "list_issues", `"page": 3`},
		{"issue_comments", `{"issue_number": 7, "body": "Comment %d"}`, "list_issue_comments", `"issue_number": 7, "page": 3`},
		{"check_runs", `{"head_sha": "pr-7", "name": "check %d"}`, "list_check_runs", `"ref": "pr-7", "page": 3`},
	}
	for _, call := range calls {
		for _, rows := range []int{100, 10_000} {
			b.Run(fmt.Sprintf("%s/rows=%d", call.operation, rows), func(b *testing.B) {
				world, err := twins.NewWorld(twins.Config{Now: twintest.Config.Now}, fmt.Appendf(nil,
					`{"github": {%s, %q: %s}}`, appWithPull, call.collection, repeated(rows, call.row)))
				if err != nil {
					b.Fatal(err)
				}
				op := twins.FindOperation("github_" + call.operation)
				tree, _ := twins.ParseArguments([]byte(inApp("%s", call.arguments)))
				request := twins.Request{Operation: op, Arguments: op.Bind(tree, 64)}
				for b.Loop() {
					if reply, err := world.Call(request); err != nil || reply.Error != "" {
						b.Fatalf("%v %s", err, reply.Body)
					}
				}
			})
		}
	}
}
