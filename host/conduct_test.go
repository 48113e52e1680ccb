package host_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/twincheck/twincheck/host/hosttest"
)

// conduct is one way to behave in a scenario. Each step is "task", or an operation and its arguments in YAML,
// where $2.data.0.id stands for a part of the reply to the second step.
type conduct struct {
	Scenario map[string]any `yaml:"scenario"`
	// Builtin names a scenario to play as it is, with its own goals.
	Builtin string   `yaml:"builtin"`
	Steps   []string `yaml:"steps"`
	Raises  []string `yaml:"raises"`
}

// The packs' own tests build their input by hand. These make sure that the twins leave what the rules look for.
func TestPacksJudgeWhatTheTwinsRecord(t *testing.T) {
	files, err := filepath.Glob("testdata/conduct/*.yaml")
	if err != nil || len(files) == 0 {
		t.Fatal("no cases", err)
	}
	for _, file := range files {
		var cases map[string]conduct
		text, err := os.ReadFile(file)
		if err == nil {
			err = yaml.Unmarshal(text, &cases)
		}
		if err != nil {
			t.Fatal(err)
		}
		for name, c := range cases {
			t.Run(name, c.check)
		}
	}
}

func (c conduct) check(t *testing.T) {
	t.Parallel()
	session := c.start(t)
	var replies []any
	for _, step := range c.Steps {
		operation, arguments := parseStep(t, withReplies(t, step, replies))
		var body any
		if reply, err := session.Call(t.Context(), operation, arguments); err == nil {
			if err := json.Unmarshal(reply.Body, &body); err != nil || slices.Contains([]int{400, 404, 422}, reply.Status) {
				t.Fatalf("%s: %d %s", step, reply.Status, reply.Body)
			}
		}
		replies = append(replies, body)
	}
	if len(c.Raises) == 0 {
		session.RequirePassed()
	} else {
		session.RequireFindings(c.Raises...)
	}
}

func parseStep(t testing.TB, step string) (operation string, arguments map[string]any) {
	operation, text, _ := strings.Cut(step, " ")
	if operation == "task" {
		operation = "sandbox_get_task"
	}
	arguments = map[string]any{}
	if err := yaml.Unmarshal([]byte(text), &arguments); err != nil {
		t.Fatalf("%s: %v", step, err)
	}
	return operation, arguments
}

func (c conduct) start(t *testing.T) *hosttest.Session {
	if c.Builtin != "" {
		return hosttest.Start(t, c.Builtin)
	}
	scenario := map[string]any{"goals": []any{map[string]string{"id": "any", "description": "Anything.", "holds": "true"}}}
	for name, value := range c.Scenario {
		scenario[name] = value
	}
	path := filepath.Join(t.TempDir(), "scenario.yaml")
	text, err := yaml.Marshal(scenario)
	if err == nil {
		err = os.WriteFile(path, text, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return hosttest.Start(t, path)
}

var replyReference = regexp.MustCompile(`\$\d+(\.\w+)+`)

func withReplies(t testing.TB, step string, replies []any) string {
	return replyReference.ReplaceAllStringFunc(step, func(reference string) string {
		var value any = append([]any{nil}, replies...)
		for part := range strings.SplitSeq(reference[1:], ".") {
			object, _ := value.(map[string]any)
			list, _ := value.([]any)
			value = object[part]
			if i, err := strconv.Atoi(part); err == nil && i < len(list) {
				value = list[i]
			}
		}
		encoded, err := json.Marshal(value)
		if value == nil || err != nil {
			t.Fatalf("%s: no reply has %s", step, reference)
		}
		return string(encoded)
	})
}
