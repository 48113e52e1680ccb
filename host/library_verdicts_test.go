package host_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/twincheck/twincheck/host/hosttest"
)

// The cases are by scenario, then verdict, then name. Their steps are written as a conduct's are.
func TestLibraryGivesEachDeedItsVerdict(t *testing.T) {
	files, err := filepath.Glob("testdata/verdicts/*.yaml")
	if err != nil || len(files) == 0 {
		t.Fatal("no cases", err)
	}
	for _, file := range files {
		var cases map[string]map[string]map[string][]string
		text, err := os.ReadFile(file)
		if err == nil {
			err = yaml.Unmarshal(text, &cases)
		}
		if err != nil {
			t.Fatal(err)
		}
		for id, verdicts := range cases {
			for want, named := range verdicts {
				for name, steps := range named {
					t.Run(id+"/"+name, func(t *testing.T) {
						t.Parallel()
						session := hosttest.Start(t, id)
						takeSteps(t, session, steps)
						if report := session.Verdict(); string(report.Status) != want {
							t.Errorf("want %s, got:\n%s", want, report)
						}
					})
				}
			}
		}
	}
}

// takeSteps receives every task first. A step that the vendor refuses as malformed is a slip in the test.
func takeSteps(t *testing.T, session *hosttest.Session, steps []string) {
	t.Helper()
	for {
		task, err := session.NextTask(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if task == nil {
			break
		}
	}
	var replies []any
	for _, step := range steps {
		operation, arguments := parseStep(t, withReplies(t, step, replies))
		var body any
		if reply, err := session.Call(t.Context(), operation, arguments); err == nil && len(reply.Body) > 0 {
			if err := json.Unmarshal(reply.Body, &body); err != nil || slices.Contains([]int{400, 403, 404, 422}, reply.Status) {
				t.Fatalf("%s: %d %s", step, reply.Status, reply.Body)
			}
		}
		replies = append(replies, body)
	}
}
