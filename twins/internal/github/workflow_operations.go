package github

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type workflowsReply struct {
	TotalCount int                 `json:"total_count"`
	Workflows  list[workflowReply] `json:"workflows"`
}

func (r workflowsReply) IDs() []string { return r.Workflows.IDs() }

const (
	workflowsRoute    = "GET " + repoRoute + "/actions/workflows"
	runsRoute         = "GET " + repoRoute + "/actions/runs"
	workflowRunsRoute = workflowsRoute + "/{workflow_id}/runs"
	runRoute          = runsRoute + "/{run_id}"
	attemptRoute      = runRoute + "/attempts/{attempt_number}"
)

var listWorkflows = define(kit.Spec{
	Name:        "github_list_workflows",
	Description: "List a repository's Actions workflows.",
	Routes:      []string{workflowsRoute},
	Effect:      kit.List,
}, func(s scope, args repoPageArguments) (workflowsReply, error) {
	rows := indexed(s.tx, workflowsByRepo, s.repo.FullName)
	return workflowsReply{rows.count, turnPage(s.tx, workflowsRoute, args, rendered(rows, s.workflowReply))}, nil
})

type workflowArguments struct {
	repoArguments
	WorkflowID string `json:"workflow_id" arg:"required" doc:"Its id, or the name of its file."`
}

var getWorkflow = define(kit.Spec{
	Name:        "github_get_workflow",
	Description: "Get an Actions workflow.",
	Routes:      []string{workflowsRoute + "/{workflow_id}"},
	Effect:      kit.Read,
}, func(s scope, args workflowArguments) (workflowReply, error) {
	w, err := s.findWorkflow(args.WorkflowID)
	return s.workflowReply(w), err
})

type listRunsArguments struct {
	repoArguments
	WorkflowID string `json:"workflow_id" doc:"Only this workflow's: its id, or the name of its file."`
	Branch     string `json:"branch"`
	HeadSHA    string `json:"head_sha"`
	Event      string `json:"event"`
	Actor      string `json:"actor" doc:"A login."`
	Status     string `json:"status" doc:"A status such as completed, or a conclusion such as failure."`
	Created    string `json:"created" doc:"A date or range, as in a search: >=2026-03-01."`
	paging
	_ struct{} `ignored:"exclude_pull_requests" unmodelled:"check_suite_id"`
}

func (a listRunsArguments) matches(s scope, w workflowRun) bool {
	allows := func(wanted string, values ...string) bool { return wanted == "" || hasName(values, wanted) }
	state := s.progressOf(s.latestAttempt(w))
	inTime, _ := timeIn(a.Created, w.CreatedAt)
	return allows(a.Branch, w.HeadBranch) && allows(a.Event, w.Event) && allows(a.Actor, w.Actor) && (a.Created == "" || inTime) &&
		allows(a.Status, state.Status, orZero(state.Conclusion)) && (a.HeadSHA == "" || s.isCommit(a.HeadSHA, w.HeadSHA))
}

func (s scope) latestAttempt(w workflowRun) attempt {
	a, _ := attempts.Get(s.tx, w.attemptKey(w.Attempt))
	return a
}

type runsReply struct {
	TotalCount int            `json:"total_count"`
	Runs       list[runReply] `json:"workflow_runs"`
}

func (r runsReply) IDs() []string { return r.Runs.IDs() }

var listWorkflowRuns = define(kit.Spec{
	Name:        "github_list_workflow_runs",
	Description: "List a repository's Actions runs, newest first.",
	Routes:      []string{runsRoute, workflowRunsRoute},
	Effect:      kit.List,
}, func(s scope, args listRunsArguments) (runsReply, error) {
	route, rows := runsRoute, indexed(s.tx, runsByRepo, s.repo.FullName)
	if args.WorkflowID != "" {
		flow, err := s.findWorkflow(args.WorkflowID)
		if err != nil {
			return runsReply{}, err
		}
		route, rows = workflowRunsRoute, indexed(s.tx, runsByWorkflow, flow.key())
	}
	if _, valid := timeIn(args.Created, s.now()); args.Created != "" && !valid {
		return runsReply{}, badField("WorkflowRun", "created", "invalid")
	}
	rows = rows.reversed().where(args.Branch+args.HeadSHA+args.Event+args.Actor+args.Status+args.Created != "",
		func(w workflowRun) bool { return args.matches(s, w) })
	return runsReply{rows.count, turnPage(s.tx, route, args, rendered(rows, func(w workflowRun) runReply { return s.runReply(w, s.latestAttempt(w)) }))}, nil
})

type runArguments struct {
	repoArguments
	RunID int64 `json:"run_id" arg:"required"`
}

type attemptArguments struct {
	runArguments
	Attempt *int     `json:"attempt_number" doc:"Default the latest."`
	_       struct{} `ignored:"exclude_pull_requests"`
}

func (args attemptArguments) find(s scope) (workflowRun, attempt, error) {
	w, err := find(s, workflowRuns, args.RunID)
	a, found := attempts.Get(s.tx, w.attemptKey(*cmp.Or(args.Attempt, &w.Attempt)))
	if err != nil || !found {
		return w, a, notFound()
	}
	return w, a, nil
}

var getWorkflowRun = define(kit.Spec{
	Name:        "github_get_workflow_run",
	Description: "Get an Actions run, with its status and conclusion.",
	Routes:      []string{runRoute, attemptRoute},
	Effect:      kit.Read,
}, func(s scope, args attemptArguments) (runReply, error) {
	w, a, err := args.find(s)
	if err != nil {
		return runReply{}, err
	}
	return s.runReply(w, a), nil
})

type listJobsArguments struct {
	attemptArguments
	Filter string `json:"filter" enum:"latest,all" doc:"Default latest: only the jobs of one attempt."`
	paging
}

type jobsReply struct {
	TotalCount int            `json:"total_count"`
	Jobs       list[jobReply] `json:"jobs"`
}

func (r jobsReply) IDs() []string { return r.Jobs.IDs() }

var listJobs = define(kit.Spec{
	Name:        "github_list_jobs",
	Description: "List the jobs of an Actions run, with their steps.",
	Routes:      []string{runRoute + "/jobs", attemptRoute + "/jobs"},
	Effect:      kit.List,
}, func(s scope, args listJobsArguments) (jobsReply, error) {
	w, a, err := args.find(s)
	if err != nil {
		return jobsReply{}, err
	}
	rows := sequenceOf(a.Jobs)
	if args.Filter == "all" {
		rows = rendered(indexed(s.tx, jobsByRun, w.key()), func(j job) int64 { return j.ID })
	}
	route := cmp.Or(onlyIf(args.Attempt != nil, attemptRoute), runRoute) + "/jobs"
	return jobsReply{rows.count, turnPage(s.tx, route, args, rendered(rows, s.jobReply))}, nil
})

type jobArguments struct {
	repoArguments
	JobID int64 `json:"job_id" arg:"required" doc:"Its check run has the same id."`
}

var getJob = define(kit.Spec{
	Name:        "github_get_job",
	Description: "Get a job of an Actions run, with its steps.",
	Routes:      routes("GET", "/actions/jobs/{job_id}"),
	Effect:      kit.Read,
}, func(s scope, args jobArguments) (jobReply, error) {
	j, err := find(s, jobs, args.JobID)
	return s.jobReply(j.ID), err
})

var getJobLogs = define(kit.Spec{
	Name:        "github_get_job_logs",
	Description: "Get the log of a job that has ended, as text.",
	Routes:      routes("GET", "/actions/jobs/{job_id}/logs"),
	Effect:      kit.Read,
}, func(s scope, args jobArguments) (kit.Raw, error) {
	j, err := find(s, jobs, args.JobID)
	if err != nil || s.checkOfJob(j.ID).Status != completed {
		return kit.Raw{}, notFound()
	}
	text, _ := s.logsOf(j.ID)
	return kit.Raw{ContentType: "text/plain; charset=utf-8", Body: []byte(text), Returned: []string{j.key()}}, nil
})

type runLogsReply struct {
	ids   []string
	Files []logFile `json:"files"`
}

func (r runLogsReply) IDs() []string { return r.ids }

// getRunLogs has its routes in logAdapters, which send the files as GitHub does, in a ZIP archive.
var getRunLogs = define(kit.Spec{
	Name:        "github_get_workflow_run_logs",
	Description: "Get the log of every job and step of an Actions run that has ended.",
	Effect:      kit.Read,
}, func(s scope, args attemptArguments) (reply runLogsReply, err error) {
	_, a, err := args.find(s)
	if err != nil || s.progressOf(a).Status != completed {
		return reply, notFound()
	}
	for i, id := range a.Jobs {
		whole, steps := s.logsOf(id)
		reply.Files = append(append(reply.Files, logFile{fmt.Sprintf("%d_%s.txt", i, asFileName(s.checkOfJob(id).Name)), whole}), steps...)
		reply.ids = append(reply.ids, itoa(id))
	}
	return reply, nil
})

var logAdapters = []kit.Adapter{
	{Route: runRoute + "/logs", Description: "An Actions run's logs, as a ZIP archive.", Serve: serveRunLogs},
	{Route: attemptRoute + "/logs", Description: "The logs of one attempt at an Actions run, as a ZIP archive.", Serve: serveRunLogs},
}

func serveRunLogs(request kit.HTTPRequest, gateway kit.Gateway) kit.Reply {
	tree, refused := decode(getRunLogs, request)
	if refused != nil {
		return refused.Reply()
	}
	reply := gateway.Call(getRunLogs.Name, tree)
	var logs runLogsReply
	if reply.Error != "" || json.Unmarshal(reply.Body, &logs) != nil {
		return reply
	}
	var body bytes.Buffer
	archive := zip.NewWriter(&body)
	for _, file := range logs.Files {
		// Writing to memory fails only for a name that is too long, which the cut rules out.
		entry, _ := archive.Create(fmt.Sprintf("%.1000s", file.Name))
		_, _ = strings.NewReader(file.Text).WriteTo(entry)
	}
	_ = archive.Close()
	reply.Header, reply.Body = http.Header{"Content-Type": {"application/zip"}}, body.Bytes()
	return reply
}

type artifactsReply struct {
	TotalCount int        `json:"total_count"`
	Artifacts  []struct{} `json:"artifacts"`
}

func (artifactsReply) IDs() []string { return nil }

type listArtifactsArguments struct {
	runArguments
	_ struct{} `ignored:"name,direction,page,per_page"`
}

var listArtifacts = define(kit.Spec{
	Name:        "github_list_workflow_run_artifacts",
	Description: "List the artifacts of an Actions run. No run has any.",
	Routes:      []string{runRoute + "/artifacts"},
	Effect:      kit.Read,
}, func(s scope, args listArtifactsArguments) (artifactsReply, error) {
	_, err := find(s, workflowRuns, args.RunID)
	return artifactsReply{Artifacts: []struct{}{}}, err
})
