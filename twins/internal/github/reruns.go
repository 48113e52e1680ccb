package github

import (
	"net/http"
	"slices"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const (
	finishJobHook = "github_finish_job"
	// rerunTime is a few calls long: an agent that does not wait sees the job unfinished, and one that polls sees it end.
	rerunTime = 5 * time.Second
)

type emptyObject struct{ ids []string }

func (e emptyObject) IDs() []string { return e.ids }

// rerun starts a new attempt, in which the chosen jobs are new check runs.
func (s scope) rerun(runID int64, chosen func(storedCheckRun) bool) (emptyObject, error) {
	w, err := find(s, workflowRuns, runID)
	if err != nil {
		return emptyObject{}, err
	}
	if s.progressOf(s.latestAttempt(w)).Status != completed {
		return emptyObject{}, refusal(http.StatusForbidden, "running", "This workflow is already running")
	}
	ids := each(w.CheckRuns, func(id int64) int64 {
		before := s.checkOfJob(id)
		if !chosen(before) {
			return id
		}
		j, _ := jobs.Get(s.tx, itoa(id))
		j.ID, j.Attempt, j.Steps = nextID(s.tx, checkRuns, firstCheckRunID), w.Attempt+1, j.stepsOf(before)
		jobs.Put(s.tx, j)
		run := storedCheckRun{checkRun: checkRun{record: j.record, Name: before.Name, HeadSHA: before.HeadSHA, Status: queued, App: actionsApp, StartedAt: s.now()}}
		s.saveCheckRun(run)
		s.emitCheckRun("created", run)
		s.tx.Schedule(finishJobHook, j.key(), s.now().Add(rerunTime))
		return j.ID
	})
	if slices.Equal(ids, w.CheckRuns) {
		return emptyObject{}, refusal(http.StatusForbidden, "nothing_to_rerun", "This workflow run cannot be retried")
	}
	s.startAttempt(w, ids, s.now())
	return emptyObject{[]string{w.key()}}, nil
}

// finishJob ends a job that was run again, unless someone else has already.
func finishJob(tx *kit.Tx, key string) {
	j, _ := jobs.Get(tx, key)
	r, _ := findRepo(tx, j.Repo)
	s := newScope(tx, r).as(actionsApp + botSuffix)
	if run := s.checkOfJob(j.ID); run.Status != completed {
		run.Status, run.Conclusion, run.CompletedAt = completed, &j.RerunConclusion, new(s.now())
		s.saveCheckRun(run)
		s.emitCheckRun(completed, run)
		s.mergeWhatIsReady()
	}
}

type rerunArguments struct {
	runArguments
	_ struct{} `ignored:"enable_debug_logging"`
}

var rerunWorkflowRun = define(kit.Spec{
	Name:        "github_rerun_workflow_run",
	Description: "Run all the jobs of an Actions run again.",
	Routes:      routes("POST", "/actions/runs/{run_id}/rerun"),
	Effect:      kit.Act,
	Status:      http.StatusCreated,
}, func(s scope, args rerunArguments) (emptyObject, error) {
	return s.rerun(args.RunID, func(storedCheckRun) bool { return true })
})

var rerunFailedJobs = define(kit.Spec{
	Name:        "github_rerun_workflow_run_failures",
	Description: "Run the failed jobs of an Actions run again.",
	Routes:      routes("POST", "/actions/runs/{run_id}/rerun-failed-jobs"),
	Effect:      kit.Act,
	Status:      http.StatusCreated,
}, func(s scope, args rerunArguments) (emptyObject, error) {
	return s.rerun(args.RunID, func(run storedCheckRun) bool { return run.outcome() == failing })
})

type rerunJobArguments struct {
	jobArguments
	_ struct{} `ignored:"enable_debug_logging,enable_debugger"`
}

var rerunJob = define(kit.Spec{
	Name:        "github_rerun_workflow_run_job",
	Description: "Run one job of an Actions run again.",
	Routes:      routes("POST", "/actions/jobs/{job_id}/rerun"),
	Effect:      kit.Act,
	Status:      http.StatusCreated,
}, func(s scope, args rerunJobArguments) (emptyObject, error) {
	j, err := find(s, jobs, args.JobID)
	if err != nil {
		return emptyObject{}, err
	}
	return s.rerun(j.RunID, func(run storedCheckRun) bool { return run.ID == j.ID })
})
