package github

import (
	"cmp"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const (
	queued    = "queued"
	completed = "completed"
	success   = "success"

	longestOutput = 65535
)

type checkRun struct {
	record
	Name        string      `json:"name"`
	HeadSHA     string      `json:"head_sha"`
	Status      string      `json:"status" enum:"queued,in_progress,completed,waiting,requested,pending"`
	Conclusion  *string     `json:"conclusion" enum:"success,failure,neutral,cancelled,skipped,timed_out,action_required,stale,startup_failure"`
	Output      checkOutput `json:"output"`
	App         string      `json:"app" doc:"The slug of the app that made it."`
	ExternalID  string      `json:"external_id"`
	DetailsURL  string      `json:"details_url"`
	StartedAt   time.Time   `json:"started_at"`
	CompletedAt *time.Time  `json:"completed_at"`
}

type checkOutput struct {
	Title   string `json:"title"`
	Summary string `json:"summary"`
	Text    string `json:"text"`
}

type storedCheckRun struct {
	checkRun
	Annotations int `json:"annotations"`
	// HeadAlias keeps the id of its suite the one that saved action logs have.
	HeadAlias string `json:"head_alias,omitempty"`
	// Superseded marks a run that a later one of the same app and name has replaced.
	Superseded bool `json:"superseded"`
}

var (
	checkRuns = kit.ShownAs(kit.NewTable(service, "check_runs", func(c *storedCheckRun) string { return c.key() }),
		func(c *storedCheckRun) checkRun { return c.checkRun })
	checkRunsBySHA    = checkRuns.Index(func(c *storedCheckRun) string { return keyOf(c.Repo, c.HeadSHA) })
	checkRunsBySeries = checkRuns.Index(func(c *storedCheckRun) string { return c.series() })
	latestCheckRuns   = checkRuns.Index(func(c *storedCheckRun) string { return onlyIf(!c.Superseded, keyOf(c.Repo, c.HeadSHA)) })
)

func (c checkRun) series() string { return keyOf(c.Repo, c.HeadSHA, c.App, c.Name) }

func (c checkRun) outcome() outcome {
	switch orZero(c.Conclusion) {
	case "":
		return inProgress
	case success, "neutral", "skipped":
		return passing
	default:
		return failing
	}
}

// saveCheckRun keeps exactly the newest run of each series current, also when a run is renamed.
func (s scope) saveCheckRun(run storedCheckRun) {
	old, _ := checkRuns.Get(s.tx, run.key())
	run.Superseded, run.HeadAlias = true, s.commitAt(run.HeadSHA).Alias
	checkRuns.Put(s.tx, run)
	for _, series := range []string{old.series(), run.series()} {
		count := checkRunsBySeries.Count(s.tx, series)
		for n := max(count-2, 0); n < count; n++ {
			row, _ := checkRunsBySeries.Nth(s.tx, series, n)
			row.Superseded = n < count-1
			checkRuns.Put(s.tx, row)
		}
	}
}

// app is the app that acts. A person's check run counts as the CI app's.
func (s scope) app() string {
	if slug, isBot := strings.CutSuffix(s.login, botSuffix); isBot {
		return slug
	}
	return ciApp
}

// checkProgress is what both creating and updating a check run can set.
type checkProgress struct {
	Status      string          `json:"status" enum:"queued,in_progress,completed" doc:"Completed needs a conclusion."`
	Conclusion  string          `json:"conclusion" enum:"success,failure,neutral,cancelled,skipped,timed_out,action_required" doc:"Giving one completes the run."`
	Output      *outputArgument `json:"output" doc:"What people see on the check's page."`
	DetailsURL  *string         `json:"details_url"`
	ExternalID  *string         `json:"external_id" doc:"Your own reference."`
	StartedAt   timestamp       `json:"started_at"`
	CompletedAt timestamp       `json:"completed_at"`
	_           struct{}        `ignored:"actions"`
}

type outputArgument struct {
	Title       *string      `json:"title" doc:"Required when creating."`
	Summary     string       `json:"summary" arg:"required" doc:"Markdown."`
	Text        *string      `json:"text" doc:"Details, in Markdown."`
	Annotations []annotation `json:"annotations" doc:"Notes on lines of files, at most 50 a call."`
	_           struct{}     `ignored:"images"`
}

type annotation struct {
	Path      string `json:"path" arg:"required"`
	StartLine int    `json:"start_line" arg:"required"`
	EndLine   int    `json:"end_line" arg:"required"`
	Level     string `json:"annotation_level" arg:"required" enum:"notice,warning,failure"`
	Message   string `json:"message" arg:"required"`
}

func (a checkProgress) applyTo(run *storedCheckRun, now time.Time) error {
	switch {
	case a.Conclusion != "":
		run.Status, run.Conclusion, run.CompletedAt = completed, &a.Conclusion, new(cmp.Or(a.CompletedAt.time(), now))
	case a.CompletedAt != "" && run.Status == completed:
		run.CompletedAt = new(a.CompletedAt.time())
	case a.Status == completed || a.CompletedAt != "":
		return notSupplied("conclusion")
	case a.Status != "":
		run.Status, run.Conclusion, run.CompletedAt = a.Status, nil, nil
	}
	run.StartedAt = cmp.Or(a.StartedAt.time(), run.StartedAt, now)
	assign(&run.DetailsURL, a.DetailsURL)
	assign(&run.ExternalID, a.ExternalID)
	if strings.TrimSpace(run.Name) == "" {
		return badField("CheckRun", "name", "missing_field")
	}
	if a.Output == nil {
		return nil
	}
	const mostAnnotations = 50
	if len(a.Output.Annotations) > mostAnnotations {
		return invalidRequest(fmt.Sprintf("No more than %d items are allowed; %d were supplied.", mostAnnotations, len(a.Output.Annotations)))
	}
	run.Output.Summary = a.Output.Summary
	run.Annotations += len(a.Output.Annotations)
	assign(&run.Output.Title, a.Output.Title)
	assign(&run.Output.Text, a.Output.Text)
	return cmp.Or(checkLength("CheckRun", "summary", run.Output.Summary, longestOutput), checkLength("CheckRun", "text", run.Output.Text, longestOutput))
}

func (s scope) emitCheckRun(action string, run storedCheckRun) {
	s.emit("check_run."+action, func(s scope) payload { return s.checkRunPayload(run) })
}

type createCheckRunArguments struct {
	repoArguments
	Name    string `json:"name" arg:"required" doc:"The check's name. A later run of the same name replaces this one."`
	HeadSHA string `json:"head_sha" arg:"required" doc:"The commit's full SHA."`
	checkProgress
}

var createCheckRun = define(kit.Spec{
	Name:        "github_create_check_run",
	Description: "Report a check on a commit. Give a conclusion to complete it at once; otherwise it is queued.",
	Routes:      routes("POST", "/check-runs"),
	Effect:      kit.Create,
	Status:      http.StatusCreated,
}, func(s scope, args createCheckRunArguments) (checkRunReply, error) {
	if args.Output != nil && args.Output.Title == nil {
		return checkRunReply{}, notSupplied("output.title")
	}
	head, found := s.findCommit(args.HeadSHA)
	if !found {
		return checkRunReply{}, noCommit(args.HeadSHA)
	}
	run := storedCheckRun{checkRun: checkRun{
		record: record{nextID(s.tx, checkRuns, firstCheckRunID), head.Repo}, Name: args.Name, HeadSHA: head.SHA, Status: queued, App: s.app(),
	}}
	if err := args.applyTo(&run, s.now()); err != nil {
		return checkRunReply{}, err
	}
	s.saveCheckRun(run)
	s.annotate(run, args.Output)
	s.emitCheckRun("created", run)
	if run.Status == completed {
		s.emitCheckRun(completed, run)
	}
	return s.checkRunReply(run), nil
})

type checkRunArguments struct {
	repoArguments
	CheckRunID int64 `json:"check_run_id" arg:"required"`
}

var getCheckRun = define(kit.Spec{
	Name:        "github_get_check_run",
	Description: "Get a check run by its id.",
	Routes:      routes("GET", "/check-runs/{check_run_id}"),
	Effect:      kit.Read,
}, func(s scope, args checkRunArguments) (checkRunReply, error) {
	run, err := find(s, checkRuns, args.CheckRunID)
	return s.checkRunReply(run), err
})

type updateCheckRunArguments struct {
	checkRunArguments
	Name *string `json:"name"`
	checkProgress
}

var updateCheckRun = define(kit.Spec{
	Name:        "github_update_check_run",
	Description: "Change the status, conclusion or output of a check run that you created.",
	Routes:      routes("PATCH", "/check-runs/{check_run_id}"),
	Effect:      kit.Update,
}, func(s scope, args updateCheckRunArguments) (checkRunReply, error) {
	run, err := find(s, checkRuns, args.CheckRunID)
	if err != nil {
		return checkRunReply{}, err
	}
	if s.byAgent() && run.App != agentApp {
		return checkRunReply{}, refusal(http.StatusForbidden, "not_accessible",
			fmt.Sprintf("Invalid app_id `%d` - check run can only be modified by the GitHub App that created it.", accountID(agentApp)))
	}
	before := orZero(run.Conclusion)
	assign(&run.Name, args.Name)
	if err := args.applyTo(&run, s.now()); err != nil {
		return checkRunReply{}, err
	}
	s.saveCheckRun(run)
	s.annotate(run, args.Output)
	if args.Conclusion != "" && args.Conclusion != before {
		s.emitCheckRun(completed, run)
	}
	return s.checkRunReply(run), nil
})

type refArguments struct {
	repoArguments
	Ref string `json:"ref" arg:"required" doc:"A commit's SHA, a branch or a tag."`
}

type checkRunFilter struct {
	CheckName string `json:"check_name" doc:"Only runs of this name."`
	Status    string `json:"status" enum:"queued,in_progress,completed"`
	Filter    string `json:"filter" enum:"latest,all" doc:"Default latest: only the newest run of each check."`
	paging
}

func (f checkRunFilter) of(rows sequence[storedCheckRun]) sequence[storedCheckRun] {
	return rows.reversed().
		where(f.CheckName != "", func(c storedCheckRun) bool { return c.Name == f.CheckName }).
		where(f.Status != "", func(c storedCheckRun) bool { return c.Status == f.Status })
}

type listCheckRunsArguments struct {
	refArguments
	checkRunFilter
	AppID *int64 `json:"app_id"`
}

type checkRunsReply struct {
	TotalCount int                 `json:"total_count"`
	CheckRuns  list[checkRunReply] `json:"check_runs"`
}

func (r checkRunsReply) IDs() []string { return r.CheckRuns.IDs() }

const checkRunsRoute = "GET " + repoRoute + "/commits/{ref}/check-runs"

var listCheckRuns = define(kit.Spec{
	Name:        "github_list_check_runs",
	Description: "List a commit's check runs, newest first, a page at a time. Commit statuses are separate: see github_get_combined_status.",
	Routes:      []string{checkRunsRoute},
	Effect:      kit.List,
}, func(s scope, args listCheckRunsArguments) (checkRunsReply, error) {
	head, found := s.resolve(args.Ref)
	if !found {
		return checkRunsReply{}, noCommit(args.Ref)
	}
	index := latestCheckRuns
	if args.Filter == "all" {
		index = checkRunsBySHA
	}
	rows := args.of(indexed(s.tx, index, s.key(head.SHA))).
		where(args.AppID != nil, func(c storedCheckRun) bool { return accountID(c.App) == *args.AppID })
	return checkRunsReply{rows.count, turnPage(s.tx, checkRunsRoute, args, rendered(rows, s.checkRunReply))}, nil
})
