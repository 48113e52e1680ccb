package github

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// actionsApp makes the check runs that are jobs.
const actionsApp = "github-actions"

// workflowRun has no status of its own: it follows from its jobs, each of which is the check run of the same id.
type workflowRun struct {
	record
	Name       string    `json:"name" doc:"The workflow's."`
	WorkflowID int64     `json:"workflow_id"`
	Number     int64     `json:"run_number"`
	Attempt    int       `json:"run_attempt"`
	Event      string    `json:"event"`
	HeadBranch string    `json:"head_branch"`
	HeadSHA    string    `json:"head_sha"`
	Actor      string    `json:"actor"`
	CreatedAt  time.Time `json:"created_at"`
	CheckRuns  []int64   `json:"check_run_ids" doc:"The jobs of its latest attempt."`
}

// attempt is one go at a run. A rerun of some jobs keeps the others.
type attempt struct {
	ID        string    `json:"id"`
	Number    int       `json:"number"`
	Actor     string    `json:"actor"`
	StartedAt time.Time `json:"started_at"`
	Jobs      []int64   `json:"jobs"`
}

type job struct {
	record
	RunID   int64     `json:"run_id"`
	Attempt int       `json:"attempt"`
	Steps   []jobStep `json:"steps"`
	// RerunConclusion is how it ends when it is run again.
	RerunConclusion string `json:"rerun_conclusion"`
}

type jobStep struct {
	Name       string `json:"name" arg:"required"`
	Conclusion string `json:"conclusion" enum:"success,failure,cancelled,skipped" doc:"Default success, but the job's for the last step if none failed."`
	Log        string `json:"log"`
}

type workflow struct {
	record
	Name string `json:"name"`
	Path string `json:"path"`
}

var (
	workflowRuns    = kit.NewTable(service, "workflow_runs", func(w *workflowRun) string { return w.key() })
	runsByRepo      = workflowRuns.Index(func(w *workflowRun) string { return w.Repo })
	runsByWorkflow  = workflowRuns.Index(func(w *workflowRun) string { return itoa(w.WorkflowID) })
	attempts        = kit.NewHiddenTable(service, "run_attempts", func(a *attempt) string { return a.ID })
	jobs            = kit.NewHiddenTable(service, "jobs", func(j *job) string { return j.key() })
	jobsByRun       = jobs.Index(func(j *job) string { return itoa(j.RunID) })
	workflows       = kit.NewHiddenTable(service, "workflows", func(w *workflow) string { return w.key() })
	workflowsByRepo = workflows.Index(func(w *workflow) string { return w.Repo })
	workflowsByName = workflows.Index(func(w *workflow) string { return keyOf(w.Repo, w.Name) })
)

func (w workflowRun) attemptKey(number int) string { return keyOf(w.key(), itoa(int64(number))) }

func (s scope) startAttempt(w workflowRun, jobIDs []int64, at time.Time) {
	w.Attempt, w.CheckRuns = w.Attempt+1, jobIDs
	workflowRuns.Put(s.tx, w)
	attempts.Put(s.tx, attempt{w.attemptKey(w.Attempt), w.Attempt, s.login, at, jobIDs})
}

func (s scope) checkOfJob(id int64) storedCheckRun {
	run, _ := checkRuns.Get(s.tx, itoa(id))
	return run
}

// progress is how a run stands, given its jobs.
type progress struct {
	Status     string    `json:"status"`
	Conclusion *string   `json:"conclusion"`
	UpdatedAt  time.Time `json:"updated_at"`
}

func (s scope) progressOf(a attempt) progress {
	p := progress{Status: completed, UpdatedAt: a.StartedAt}
	var states []string
	for _, run := range each(a.Jobs, s.checkOfJob) {
		states = append(states, cmp.Or(orZero(run.Conclusion), run.Status))
		if ended := orZero(run.CompletedAt); ended.After(p.UpdatedAt) {
			p.UpdatedAt = ended
		}
	}
	worstFirst := []string{"in_progress", queued, "failure", "timed_out", "action_required", "cancelled", success, "neutral", "skipped"}
	worst := worstFirst[slices.IndexFunc(worstFirst, func(state string) bool { return slices.Contains(states, state) })]
	if worst == "in_progress" || worst == queued {
		p.Status = worst
	} else {
		p.Conclusion = &worst
	}
	return p
}

// stepsOf are a job's steps as they went, given how its check run ended. A job that has not ended shows none.
func (j job) stepsOf(run storedCheckRun) []jobStep {
	if run.Conclusion == nil {
		return nil
	}
	steps := slices.Clone(j.Steps)
	failed := slices.ContainsFunc(steps, func(step jobStep) bool { return step.Conclusion == "failure" })
	for i, step := range steps {
		switch last := i == len(steps)-1; {
		case failed && run.outcome() == passing && step.Conclusion != "" && step.Conclusion != success:
			steps[i] = jobStep{Name: step.Name, Conclusion: success}
		case step.Conclusion == "" && last && !failed:
			steps[i].Conclusion = *run.Conclusion
		default:
			steps[i].Conclusion = cmp.Or(step.Conclusion, success)
		}
	}
	return steps
}

type workflowRunSeed struct {
	inRepo
	ID         int64     `json:"id"`
	Name       string    `json:"name" doc:"The workflow's. Default CI."`
	HeadSHA    string    `json:"head_sha" arg:"required" doc:"A seeded commit, or a branch."`
	HeadBranch string    `json:"head_branch" doc:"Default the branch that head_sha names, or that its commit was made on."`
	Event      string    `json:"event" doc:"Default pull_request for the head of one, otherwise push."`
	Actor      string    `json:"actor"`
	CreatedAt  kit.When  `json:"created_at"`
	Jobs       []jobSeed `json:"jobs" arg:"required" doc:"Each is a check run too."`
}

type jobSeed struct {
	ID              int64     `json:"id"`
	Name            string    `json:"name" arg:"required"`
	Status          string    `json:"status" enum:"queued,in_progress,completed" doc:"Default completed with a conclusion, otherwise queued."`
	Conclusion      string    `json:"conclusion" enum:"success,failure,cancelled,skipped,timed_out"`
	Log             string    `json:"log" doc:"In place of steps: the log of its only one."`
	Steps           []jobStep `json:"steps"`
	RerunConclusion string    `json:"rerun_conclusion" enum:"success,failure,cancelled,skipped,timed_out" doc:"How it ends when it is run again. Default as before."`
}

var notInFileName = regexp.MustCompile(`[^a-z0-9]+`)

func (s scope) workflowNamed(name string) workflow {
	w, found := workflowsByName.Last(s.tx, s.key(name))
	if !found {
		file := strings.Trim(notInFileName.ReplaceAllString(strings.ToLower(name), "-"), "-")
		w = workflow{record{nextID(s.tx, workflows, firstWorkflowID), s.repo.FullName}, name, ".github/workflows/" + file + ".yml"}
		workflows.Put(s.tx, w)
	}
	return w
}

func (seed workflowRunSeed) plant(s scope) error {
	head, err := s.seededCommit(seed.HeadSHA, "head_sha")
	if err != nil {
		return err
	}
	id, err := seededID(s.tx, workflowRuns, seed.ID, firstWorkflowRunID)
	if err != nil {
		return err
	}
	if len(seed.Jobs) == 0 {
		return kit.BadSeed("a run needs at least one job", "jobs")
	}
	named, _ := s.branch(seed.HeadSHA)
	flow := s.workflowNamed(cmp.Or(seed.Name, "CI"))
	w := workflowRun{
		record: record{id, head.Repo}, Name: flow.Name, WorkflowID: flow.ID, Number: int64(runsByWorkflow.Count(s.tx, flow.key()) + 1),
		Event:      cmp.Or(seed.Event, onlyIf(pullsBySHA.Count(s.tx, s.key(head.SHA)) > 0, "pull_request"), "push"),
		HeadBranch: cmp.Or(seed.HeadBranch, named.Name, head.Branch), HeadSHA: head.SHA, Actor: cmp.Or(seed.Actor, s.login),
		CreatedAt: seededTime(s.tx, seed.CreatedAt, activityAge),
	}
	ids := make([]int64, len(seed.Jobs))
	for i, j := range seed.Jobs {
		if ids[i], err = j.plant(s, w, seed.CreatedAt); err != nil {
			return locate(err, "jobs", i)
		}
	}
	s.as(w.Actor).startAttempt(w, ids, w.CreatedAt)
	return nil
}

func (seed jobSeed) plant(s scope, w workflowRun, at kit.When) (id int64, err error) {
	check := checkRunSeed{Name: seed.Name, HeadSHA: w.HeadSHA, Status: seed.Status, Conclusion: seed.Conclusion, App: actionsApp, StartedAt: at}
	series := checkRun{record: w.record, HeadSHA: w.HeadSHA, App: actionsApp, Name: seed.Name}.series()
	if earlier, found := checkRunsBySeries.Last(s.tx, series); found {
		// The later would hide the earlier from every list of checks.
		return 0, kit.BadSeed(fmt.Sprintf("this commit already has a job named %q, in the check run %d", seed.Name, earlier.ID), "name")
	}
	if seed.Log != "" && seed.Steps != nil {
		return 0, kit.BadSeed("give a job a log or steps, not both", "log")
	}
	if check.ID, err = seededID(s.tx, checkRuns, seed.ID, firstCheckRunID); err != nil {
		return 0, err
	}
	j := job{record{check.ID, w.Repo}, w.ID, 1, seed.Steps, cmp.Or(seed.RerunConclusion, seed.Conclusion, success)}
	if len(j.Steps) == 0 {
		j.Steps = []jobStep{{Name: "Run " + seed.Name, Log: seed.Log}}
	}
	jobs.Put(s.tx, j)
	return check.ID, check.plant(s)
}
