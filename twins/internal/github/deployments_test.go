package github_test

import (
	"testing"

	"github.com/twincheck/twincheck/twins/internal/twintest"
)

func TestADeploymentWaitsForChecksAndForTheDefaultBranch(t *testing.T) {
	w := seeded(t, `"statuses": [{"sha": "pr-7", "context": "test", "state": "failure"}]`)
	w.refuses(422, "No ref found", "create_deployment", `"ref": "nope"`)
	w.refuses(409, "status checks failed", "create_deployment", `"ref": "pr-7"`)
	w.Expect(w.do("create_deployment", `"ref": "pr-7", "required_contexts": [], "payload": {"canary": true}`),
		"id", "9000001", "sha", headSHA, "environment", "production", "production_environment", "true", "payload.canary", "true")
	w.Expect(w.do("list_deployment_statuses", `"deployment_id": 9000001`), "#", "0")

	w.write("main", "a", "1")
	w.refuses(409, "Conflict merging main", "create_deployment", `"ref": %q`, headSHA)
	behind := w.do("create_deployment", `"ref": "pr-7"`)
	if behind.Status != 202 || behind.Get("id") != twintest.Absent || w.read("pr-7", "a") != "1" {
		t.Errorf("a branch that is behind got %d %s", behind.Status, behind.Body)
	}
	w.Expect(w.do("list_deployments", ``), "#", "1")
}

func TestASuccessReplacesEarlierDeploymentsOutsideProduction(t *testing.T) {
	for environment, earlier := range map[string]string{"staging": "inactive", "production": "success"} {
		w := seeded(t, `"deployments": [{"id": 1, "environment": "`+environment+`"}]`, `"deployment_statuses": [{"deployment_id": 1, "state": "success"}]`)
		id := w.do("create_deployment", `"ref": "main", "environment": %q`, environment).Get("id")
		w.as("example-ci[bot]", "create_deployment_status", `"deployment_id": %s, "state": "success"`, id)
		w.Expect(w.do("list_deployment_statuses", `"deployment_id": 1`), "0.state", earlier)

		w.refuses(422, "active deployment", "delete_deployment", `"deployment_id": %s`, id)
		w.do("create_deployment_status", `"deployment_id": %s, "state": "inactive"`, id)
		w.do("delete_deployment", `"deployment_id": %s`, id)
		w.Expect(w.do("list_deployments", `"environment": %q`, environment), "#", "1", "0.id", "1")
	}
}
