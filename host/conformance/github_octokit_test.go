package conformance

import (
	"encoding/json"
	"testing"

	"github.com/twincheck/twincheck/host/hosttest"
)

func TestOctokitDrivesEveryOperation(t *testing.T) {
	session := hosttest.Start(t, githubWorld)
	shortPage := `{"operation": "github_list_check_runs", "kind": "short_page", "page_size": 1, "required": true}`
	if err := session.AddFault(t.Context(), json.RawMessage(shortPage)); err != nil {
		t.Fatal(err)
	}
	runNode(t, append(session.Environ(), "GITHUB_API_URL="+validatedGitHub(t, session)), "github_octokit.js")
	second := hosttest.Start(t, githubWorld)
	runNode(t, append(second.Environ(), "GITHUB_API_URL="+validatedGitHub(t, second)), "github_octokit_git.js")
	requireEveryOperation(t, "github", append(beyondTheSDKs(t), session, second)...)
	session.RequirePassed()
}

func TestProbotRunsUnchanged(t *testing.T) {
	if !isolated(t) {
		return
	}
	result := runTwincheck(t, "run", "testdata/github_probot.yaml", "--settle", "3s", "--webhook-url", "http://localhost:3000/api/github/webhooks",
		"--", "node", "node_modules/probot/bin/probot.js", "run", "./github_probot.js")
	requireReasons(t, result, "passed")
}
