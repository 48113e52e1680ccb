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
	requireEveryOperation(t, "github", session)
	session.RequirePassed()
}
