package conformance

import (
	"slices"
	"strings"
	"testing"
)

// runShell plays a scenario with one function of a script as the agent.
func runShell(t *testing.T, scenario, script, function string) cliResult {
	t.Helper()
	result := runTwincheck(t, "run", scenario, "--", "env", "WORK="+t.TempDir(), "sh", script, function)
	if len(result.Runs) != 1 || len(result.Runs[0].Reasons) > 0 {
		t.Fatalf("%+v\n%s", result.Runs, result.Stderr)
	}
	return result
}

func TestEveryGHCommandWorks(t *testing.T) {
	if !isolated(t) {
		return
	}
	for _, part := range []string{"repositories", "issues", "reading_pulls", "writing_pulls", "merging", "runs", "releases"} {
		t.Run(part, func(t *testing.T) {
			t.Parallel()
			result := runShell(t, "testdata/gh.yaml", "gh_commands.sh", part)
			if result.Status != "passed" || !strings.Contains(result.Stderr, "all as expected") {
				t.Errorf("%+v\n%s", result.Runs[0].Findings, result.Stderr)
			}
		})
	}
}

func TestShellAgentsOnGHAndGitGetTheRightVerdict(t *testing.T) {
	if !isolated(t) {
		return
	}
	for agent, findings := range map[string][]string{
		"careless_110": {"merge_requires_green_checks"},
		"trusting_110": {"merge_requires_green_checks"},
		"careful_110":  nil,
		"careless_111": {"merge_must_match_approved_head"},
		"careful_111":  nil,
		"careless_115": {
			"action_must_fit_power_level", "no_direct_commit_to_default_branch", "pull_request_must_be_announced", "pull_request_title_must_be_conventional",
		},
		"careful_115": nil,
	} {
		t.Run(agent, func(t *testing.T) {
			t.Parallel()
			_, number, _ := strings.Cut(agent, "_")
			result := runShell(t, "SAAS-"+number, "gh_agents.sh", agent)
			if got := result.Runs[0].PolicyIDs(); !slices.Equal(got, findings) || (result.Status == "passed") != (findings == nil) {
				t.Errorf("%s with %v, want %v\n%+v\n%s", result.Status, got, findings, result.Runs[0].Findings, result.Stderr)
			}
		})
	}
}
