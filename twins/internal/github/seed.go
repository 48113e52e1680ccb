package github

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// How long before the scenario's start things happened, where a seed does not say.
const (
	repoAge     = -30 * 24 * time.Hour
	topicAge    = -24 * time.Hour
	activityAge = -time.Hour
)

type initialState struct {
	Repos              []repoSeed             `json:"repos"`
	Branches           []branchSeed           `json:"branches"`
	Commits            []commitSeed           `json:"commits" doc:"Oldest first. Each is added to the end of its branch."`
	Labels             []labelSeed            `json:"labels"`
	Issues             []issueSeed            `json:"issues"`
	PullRequests       []pullSeed             `json:"pull_requests"`
	IssueComments      []commentSeed          `json:"issue_comments" doc:"Oldest first."`
	Reviews            []reviewSeed           `json:"reviews" doc:"Oldest first."`
	CheckRuns          []checkRunSeed         `json:"check_runs" doc:"Oldest first. Lists show the newest first."`
	Statuses           []statusSeed           `json:"statuses" doc:"Oldest first."`
	WorkflowRuns       []workflowRunSeed      `json:"workflow_runs" doc:"Oldest first."`
	Releases           []releaseSeed          `json:"releases" doc:"Oldest first."`
	Deployments        []deploymentSeed       `json:"deployments" doc:"Oldest first."`
	DeploymentStatuses []deploymentStatusSeed `json:"deployment_statuses" doc:"Oldest first."`
}

func seed(tx *kit.Tx, state initialState) error {
	for i, r := range state.Repos {
		if err := r.plant(tx); err != nil {
			return locate(err, "repos", i)
		}
	}
	steps := []func() error{
		func() error { return plantAll(tx, "branches", state.Branches, branchSeed.plant) },
		func() error { return plantAll(tx, "commits", state.Commits, commitSeed.plant) },
		func() error { return plantAll(tx, "branches", state.Branches, branchSeed.point) },
		func() error { return plantAll(tx, "labels", state.Labels, labelSeed.plant) },
		func() error { return plantTopics(tx, state) },
		func() error { return plantAll(tx, "issue_comments", state.IssueComments, commentSeed.plant) },
		func() error { return plantAll(tx, "reviews", state.Reviews, reviewSeed.plant) },
		func() error { return plantAll(tx, "check_runs", state.CheckRuns, checkRunSeed.plant) },
		func() error { return plantAll(tx, "workflow_runs", state.WorkflowRuns, workflowRunSeed.plant) },
		func() error { return plantAll(tx, "releases", state.Releases, releaseSeed.plant) },
		func() error { return plantAll(tx, "statuses", state.Statuses, statusSeed.plant) },
		func() error { return plantAll(tx, "deployments", state.Deployments, deploymentSeed.plant) },
		func() error {
			return plantAll(tx, "deployment_statuses", state.DeploymentStatuses, deploymentStatusSeed.plant)
		},
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

// inRepo starts every seed that belongs to a repository.
type inRepo struct {
	Repo string `json:"repo" doc:"Written owner/name. It may be left out if only one repository is seeded."`
}

func (in inRepo) open(tx *kit.Tx) (scope, error) {
	if r, found := findRepo(tx, in.Repo); found {
		return newScope(tx, r).as(authorLogin), nil
	}
	var names []string
	for r := range repos.Scan(tx, kit.Range{}) {
		names = append(names, r.FullName)
	}
	switch {
	case in.Repo == "" && len(names) == 1:
		return inRepo{names[0]}.open(tx)
	case in.Repo == "":
		return scope{}, kit.BadSeed("is required unless exactly one repository is seeded", "repo")
	default:
		return scope{}, notAmong("repos", in.Repo, names, "repo")
	}
}

func notAmong(collection, name string, names []string, field string) error {
	problem := kit.BadSeed(fmt.Sprintf("%q is not among the seeded %s", name, collection), field)
	problem.Nearest = kit.Nearest(name, names)
	return problem
}

func seededTwice(what any, field string) error {
	return kit.BadSeed(fmt.Sprintf("%v is seeded twice", what), field)
}

type opener interface{ open(*kit.Tx) (scope, error) }

func plantAll[S opener](tx *kit.Tx, collection string, seeds []S, plant func(S, scope) error) error {
	for i, one := range seeds {
		s, err := one.open(tx)
		if err == nil {
			err = plant(one, s)
		}
		if err != nil {
			return locate(err, collection, i)
		}
	}
	return nil
}

// locate starts a mistake's path at its seed. A seed that GitHub itself would refuse is a mistake too.
func locate(err error, collection string, position int) error {
	problem, isProblem := errors.AsType[*kit.Problem](err)
	if !isProblem {
		problem = kit.BadSeed(err.Error())
	}
	if refused, ok := errors.AsType[*kit.Error](err); ok {
		body, _ := refused.Body.(errorBody)
		problem = kit.BadSeed(strings.ReplaceAll(body.Message, "\n\n", " "))
		for _, detail := range body.Errors {
			switch cause := detail.(type) {
			case fieldError:
				problem.Message = cmp.Or(cause.Message, fmt.Sprintf("%s %s: %s", cause.Resource, cause.Field, cause.Code))
			case string:
				problem.Message = cause
			}
		}
	}
	problem.Path = append([]string{collection, strconv.Itoa(position)}, problem.Path...)
	return problem
}

// seededID is the id that a seed gives, or the next one.
func seededID[T any](tx *kit.Tx, table *kit.Table[T], id, first int64) (int64, error) {
	if id == 0 {
		return nextID(tx, table, first), nil
	}
	if _, taken := table.Get(tx, itoa(id)); taken {
		return 0, seededTwice(id, "id")
	}
	return id, nil
}

func seededTime(tx *kit.Tx, when kit.When, age time.Duration) time.Time {
	return when.Or(tx, age).Truncate(time.Second)
}
