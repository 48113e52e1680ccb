package github

import (
	"cmp"
	"slices"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// suiteID names the runs of one app on one commit, which is all that a check suite is here.
func (c storedCheckRun) suiteID() int64 {
	return accountID(keyOf(c.Repo, cmp.Or(c.HeadAlias, c.HeadSHA), c.App))
}

var checkRunsBySuite = checkRuns.Index(func(c *storedCheckRun) string { return keyOf(c.Repo, itoa(c.suiteID())) })

type checkSuiteReply struct {
	identity
	Status       string       `json:"status"`
	Conclusion   *string      `json:"conclusion"`
	HeadBranch   *string      `json:"head_branch"`
	HeadSHA      string       `json:"head_sha"`
	Before       *string      `json:"before"`
	After        string       `json:"after"`
	RunCount     int          `json:"latest_check_runs_count"`
	CreatedAt    time.Time    `json:"created_at"`
	UpdatedAt    time.Time    `json:"updated_at"`
	URL          string       `json:"url"`
	CheckRunsURL string       `json:"check_runs_url"`
	PullRequests []pullBrief  `json:"pull_requests"`
	App          appReply     `json:"app"`
	HeadCommit   pushedCommit `json:"head_commit"`
	Repository   repoReply    `json:"repository"`
}

// worstFirst is the order in which runs decide their suite's conclusion.
var worstFirst = []string{"action_required", "cancelled", "timed_out", "failure", success, "neutral", "skipped"}

func (s scope) checkSuiteReply(first storedCheckRun) checkSuiteReply {
	id, head, run := first.suiteID(), s.commitAt(first.HeadSHA), s.checkRunReply(first)
	api := s.url("/check-suites/" + itoa(id))
	suite := checkSuiteReply{
		identity: identify("CheckSuite", id), HeadBranch: orNull(head.Branch), HeadSHA: head.SHA, Before: orNull(head.firstParent()), After: head.SHA,
		CreatedAt: first.StartedAt, URL: api, CheckRunsURL: api + "/check-runs", PullRequests: run.PullRequests, App: run.App,
		HeadCommit: s.pushedCommit(head), Repository: s.repoReply(),
	}
	worst := len(worstFirst) - 1
	for c := range checkRunsBySuite.Scan(s.tx, s.key(itoa(id)), kit.Range{}) {
		if c.Superseded {
			continue
		}
		suite.RunCount++
		suite.Status = cmp.Or(onlyIf(suite.Status == "" || suite.Status == c.Status, c.Status), "in_progress")
		worst = min(worst, max(slices.Index(worstFirst, orZero(c.Conclusion)), 0))
		if changed := *cmp.Or(c.CompletedAt, &c.StartedAt); changed.After(suite.UpdatedAt) {
			suite.UpdatedAt = changed
		}
	}
	suite.Conclusion = orNull(onlyIf(suite.Status == completed, worstFirst[worst]))
	return suite
}

type listCheckSuitesArguments struct {
	refArguments
	CheckName string `json:"check_name" doc:"Only suites with a run of this name."`
	AppID     *int64 `json:"app_id"`
	paging
}

type checkSuitesReply struct {
	TotalCount  int                   `json:"total_count"`
	CheckSuites list[checkSuiteReply] `json:"check_suites"`
}

func (r checkSuitesReply) IDs() []string { return r.CheckSuites.IDs() }

const (
	checkSuitesRoute = "GET " + repoRoute + "/commits/{ref}/check-suites"
	suiteRunsRoute   = "GET " + repoRoute + "/check-suites/{check_suite_id}/check-runs"
)

var listCheckSuites = define(kit.Spec{
	Name:        "github_list_check_suites",
	Description: "List a commit's check suites: one for each app, with the worst conclusion of its latest runs.",
	Routes:      []string{checkSuitesRoute},
	Effect:      kit.List,
}, func(s scope, args listCheckSuitesArguments) (checkSuitesReply, error) {
	head, found := s.resolve(args.Ref)
	if !found {
		return checkSuitesReply{}, noCommit(args.Ref)
	}
	listed := map[string]bool{}
	firsts := indexed(s.tx, checkRunsBySHA, s.key(head.SHA)).where(true, func(c storedCheckRun) bool {
		wanted := !listed[c.App] && cmp.Or(args.CheckName, c.Name) == c.Name && (args.AppID == nil || accountID(c.App) == *args.AppID)
		listed[c.App] = listed[c.App] || wanted
		return wanted
	})
	return checkSuitesReply{firsts.count, turnPage(s.tx, checkSuitesRoute, args, rendered(firsts, s.checkSuiteReply))}, nil
})

type checkSuiteArguments struct {
	repoArguments
	CheckSuiteID int64 `json:"check_suite_id" arg:"required"`
}

var getCheckSuite = define(kit.Spec{
	Name:        "github_get_check_suite",
	Description: "Get a check suite by its id.",
	Routes:      routes("GET", "/check-suites/{check_suite_id}"),
	Effect:      kit.Read,
}, func(s scope, args checkSuiteArguments) (checkSuiteReply, error) {
	first, found := checkRunsBySuite.Nth(s.tx, s.key(itoa(args.CheckSuiteID)), 0)
	if !found {
		return checkSuiteReply{}, notFound()
	}
	return s.checkSuiteReply(first), nil
})

type listSuiteRunsArguments struct {
	checkSuiteArguments
	checkRunFilter
}

var listSuiteCheckRuns = define(kit.Spec{
	Name:        "github_list_suite_check_runs",
	Description: "List a check suite's runs, newest first.",
	Routes:      []string{suiteRunsRoute},
	Effect:      kit.List,
}, func(s scope, args listSuiteRunsArguments) (checkRunsReply, error) {
	rows := indexed(s.tx, checkRunsBySuite, s.key(itoa(args.CheckSuiteID)))
	if rows.count == 0 {
		return checkRunsReply{}, notFound()
	}
	rows = args.of(rows.where(args.Filter != "all", func(c storedCheckRun) bool { return !c.Superseded }))
	return checkRunsReply{rows.count, turnPage(s.tx, suiteRunsRoute, args, rendered(rows, s.checkRunReply))}, nil
})
