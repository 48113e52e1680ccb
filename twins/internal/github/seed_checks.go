package github

import (
	"cmp"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type checkRunSeed struct {
	inRepo
	ID          int64       `json:"id"`
	Name        string      `json:"name" arg:"required"`
	HeadSHA     string      `json:"head_sha" arg:"required" doc:"A seeded commit, or a branch."`
	Status      string      `json:"status" enum:"queued,in_progress,completed" doc:"Default completed with a conclusion, otherwise queued."`
	Conclusion  string      `json:"conclusion" enum:"success,failure,neutral,cancelled,skipped,timed_out,action_required"`
	Output      checkOutput `json:"output"`
	App         string      `json:"app" doc:"Default example-ci. The agent can update only those of example-agent."`
	ExternalID  string      `json:"external_id"`
	DetailsURL  string      `json:"details_url"`
	StartedAt   kit.When    `json:"started_at"`
	CompletedAt kit.When    `json:"completed_at"`
}

func (c checkRunSeed) plant(s scope) error {
	head, err := s.seededCommit(c.HeadSHA, "head_sha")
	if err != nil {
		return err
	}
	if c.Status != "" && (c.Status == completed) != (c.Conclusion != "") {
		return kit.BadSeed("a check run has a conclusion exactly when it is completed", "status")
	}
	id, err := seededID(s.tx, checkRuns, c.ID, firstCheckRunID)
	run := checkRun{
		record: record{id, head.Repo}, Name: c.Name, HeadSHA: head.SHA, Status: cmp.Or(c.Status, queued), Output: c.Output,
		App: cmp.Or(c.App, ciApp), ExternalID: c.ExternalID, DetailsURL: c.DetailsURL, StartedAt: seededTime(s.tx, c.StartedAt, activityAge),
	}
	if c.Conclusion != "" {
		run.Status, run.Conclusion = completed, &c.Conclusion
		run.CompletedAt = new(seededTime(s.tx, c.CompletedAt, run.StartedAt.Sub(s.now())))
	}
	s.saveCheckRun(storedCheckRun{checkRun: run})
	return err
}

type statusSeed struct {
	inRepo
	ID  int64  `json:"id"`
	SHA string `json:"sha" arg:"required" doc:"A seeded commit, or a branch."`
	statusFields
	Creator   string   `json:"creator"`
	CreatedAt kit.When `json:"created_at"`
}

func (st statusSeed) plant(s scope) error {
	head, err := s.seededCommit(st.SHA, "sha")
	if err != nil {
		return err
	}
	id, err := seededID(s.tx, statuses, st.ID, firstStatusID)
	s.as(cmp.Or(st.Creator, ciApp+botSuffix)).addStatus(id, head.SHA, st.statusFields, seededTime(s.tx, st.CreatedAt, activityAge))
	return err
}

type deploymentSeed struct {
	inRepo
	ID  int64  `json:"id"`
	Ref string `json:"ref" doc:"Default the sha, or the default branch."`
	SHA string `json:"sha" doc:"Default the ref's head."`
	deploymentFields
	Creator   string   `json:"creator"`
	CreatedAt kit.When `json:"created_at"`
}

func (d deploymentSeed) plant(s scope) error {
	ref := cmp.Or(d.Ref, d.SHA, s.repo.DefaultBranch)
	head, err := s.seededCommit(cmp.Or(d.SHA, ref), cmp.Or(onlyIf(d.SHA != "", "sha"), "ref"))
	if err != nil {
		return err
	}
	id, err := seededID(s.tx, deployments, d.ID, firstDeploymentID)
	s.as(cmp.Or(d.Creator, ciApp+botSuffix)).addDeployment(id, ref, head.SHA, d.deploymentFields, seededTime(s.tx, d.CreatedAt, activityAge))
	return err
}

type deploymentStatusSeed struct {
	inRepo
	DeploymentID int64 `json:"deployment_id" arg:"required"`
	deploymentStatusFields
	Creator   string   `json:"creator"`
	CreatedAt kit.When `json:"created_at"`
}

// open takes the repository from the deployment.
func (st deploymentStatusSeed) open(tx *kit.Tx) (scope, error) {
	d, found := deployments.Get(tx, itoa(st.DeploymentID))
	if !found {
		return scope{}, kit.NotSeeded(tx, deployments, itoa(st.DeploymentID), "deployment_id")
	}
	return inRepo{cmp.Or(st.Repo, d.Repo)}.open(tx)
}

func (st deploymentStatusSeed) plant(s scope) error {
	d, err := find(s, deployments, st.DeploymentID)
	if err != nil {
		return kit.BadSeed("the deployment belongs to "+d.Repo, "repo")
	}
	s.as(cmp.Or(st.Creator, d.Creator)).addDeploymentStatus(d, st.deploymentStatusFields, seededTime(s.tx, st.CreatedAt, activityAge))
	return nil
}
