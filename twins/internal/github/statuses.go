package github

import (
	"cmp"
	"net/http"
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const (
	pending = "pending"

	longestDescription = 140
	statusesPerContext = 1000
)

type status struct {
	record
	SHA         string    `json:"sha"`
	Context     string    `json:"context"`
	State       string    `json:"state" enum:"error,failure,pending,success"`
	Description string    `json:"description"`
	TargetURL   string    `json:"target_url"`
	Creator     string    `json:"creator"`
	CreatedAt   time.Time `json:"created_at"`
}

type storedStatus struct {
	status
	// Superseded marks a status that a later one of the same context has replaced.
	Superseded bool `json:"superseded"`
}

var (
	statuses = kit.ShownAs(kit.NewTable(service, "statuses", func(st *storedStatus) string { return st.key() }),
		func(st *storedStatus) status { return st.status })
	statusesBySHA     = statuses.Index(func(st *storedStatus) string { return keyOf(st.Repo, st.SHA) })
	statusesBySeries  = statuses.Index(func(st *storedStatus) string { return st.series() })
	latestStatuses    = statuses.Index(func(st *storedStatus) string { return onlyIf(!st.Superseded, keyOf(st.Repo, st.SHA)) })
	statusesByOutcome = statuses.Index(func(st *storedStatus) string {
		return onlyIf(!st.Superseded, keyOf(st.Repo, st.SHA, string(st.outcome())))
	})
)

func (st status) series() string { return keyOf(st.Repo, st.SHA, strings.ToLower(st.Context)) }

func (st status) outcome() outcome {
	switch st.State {
	case success:
		return passing
	case pending:
		return inProgress
	default:
		return failing
	}
}

type statusFields struct {
	State       string `json:"state" arg:"required" enum:"error,failure,pending,success"`
	Context     string `json:"context" doc:"Names what is reported on, such as ci/build. A later status of the same context replaces this one."`
	Description string `json:"description" doc:"At most 140 characters."`
	TargetURL   string `json:"target_url" doc:"A link to the details."`
}

func (s scope) addStatus(id int64, sha string, fields statusFields, at time.Time) storedStatus {
	st := storedStatus{status: status{
		record{id, s.repo.FullName}, sha, cmp.Or(fields.Context, "default"), fields.State, fields.Description, fields.TargetURL, s.login, at,
	}}
	if earlier, found := statusesBySeries.Last(s.tx, st.series()); found {
		earlier.Superseded = true
		statuses.Put(s.tx, earlier)
	}
	statuses.Put(s.tx, st)
	s.emit("status", func(s scope) payload { return s.statusPayload(st) })
	return st
}

type statusSummary struct {
	identity
	Context     string    `json:"context"`
	State       string    `json:"state"`
	Description *string   `json:"description"`
	TargetURL   *string   `json:"target_url"`
	CreatedAt   time.Time `json:"created_at"`
	UpdatedAt   time.Time `json:"updated_at"`
	URL         string    `json:"url"`
	AvatarURL   *string   `json:"avatar_url"`
}

type statusReply struct {
	statusSummary
	Creator userReply `json:"creator"`
}

func (s scope) statusSummary(st storedStatus) statusSummary {
	return statusSummary{
		identity: identify("StatusContext", st.ID), Context: st.Context, State: st.State, Description: orNull(st.Description),
		TargetURL: orNull(st.TargetURL), CreatedAt: st.CreatedAt, UpdatedAt: st.CreatedAt, URL: s.url("/statuses/" + st.SHA),
	}
}

func (s scope) statusReply(st storedStatus) statusReply {
	return statusReply{s.statusSummary(st), s.user(st.Creator)}
}

type createStatusArguments struct {
	repoArguments
	SHA string `json:"sha" arg:"required" doc:"The commit's full SHA."`
	statusFields
}

var createStatus = define(kit.Spec{
	Name:        "github_create_status",
	Description: "Set a commit's status for one context.",
	Routes:      routes("POST", "/statuses/{sha}"),
	Effect:      kit.Create,
	Status:      http.StatusCreated,
}, func(s scope, args createStatusArguments) (statusReply, error) {
	head, found := s.findCommit(args.SHA)
	if !found {
		return statusReply{}, noCommit(args.SHA)
	}
	if err := checkLength("Status", "description", args.Description, longestDescription); err != nil {
		return statusReply{}, err
	}
	st := s.addStatus(nextID(s.tx, statuses, firstStatusID), head.SHA, args.statusFields, s.now())
	if statusesBySeries.Count(s.tx, st.series()) > statusesPerContext {
		return statusReply{}, badValue("Status", "", "too_many_statuses", "This SHA and context has reached the maximum number of statuses.")
	}
	return s.statusReply(st), nil
})

type refPageArguments struct {
	refArguments
	paging
}

var listStatuses = defineList(kit.Spec{
	Name:        "github_list_statuses",
	Description: "List every status that a commit has had, newest first.",
	Routes:      append(routes("GET", "/commits/{ref}/statuses"), routes("GET", "/statuses/{ref}")...),
}, func(s scope, args refPageArguments) (sequence[statusReply], error) {
	head, found := s.resolve(args.Ref)
	if !found {
		return sequence[statusReply]{}, notFound()
	}
	return rendered(indexed(s.tx, statusesBySHA, s.key(head.SHA)).reversed(), s.statusReply), nil
})

type combinedStatus struct {
	State      string              `json:"state"`
	SHA        string              `json:"sha"`
	TotalCount int                 `json:"total_count"`
	Statuses   list[statusSummary] `json:"statuses"`
	URL        string              `json:"url"`
	CommitURL  string              `json:"commit_url"`
	Repository repoReply           `json:"repository"`
}

func (c combinedStatus) IDs() []string { return c.Statuses.IDs() }

const combinedStatusRoute = "GET " + repoRoute + "/commits/{ref}/status"

var getCombinedStatus = define(kit.Spec{
	Name:        "github_get_combined_status",
	Description: "Get the latest status of each context on a commit, and their overall state, which is pending if there are none. Check runs are not counted: see github_list_check_runs.",
	Routes:      []string{combinedStatusRoute},
	Effect:      kit.Read,
}, func(s scope, args refPageArguments) (combinedStatus, error) {
	head, found := s.resolve(args.Ref)
	if !found {
		return combinedStatus{}, notFound()
	}
	rows := indexed(s.tx, latestStatuses, s.key(head.SHA))
	reply := combinedStatus{
		State: pending, SHA: head.SHA, TotalCount: rows.count, Statuses: turnPage(s.tx, combinedStatusRoute, args, rendered(rows, s.statusSummary)),
		URL: s.url("/commits/" + head.SHA + "/status"), CommitURL: s.url("/commits/" + head.SHA), Repository: s.repoReply(),
	}
	count := func(o outcome) int { return statusesByOutcome.Count(s.tx, s.key(head.SHA, string(o))) }
	if count(failing) > 0 {
		reply.State = "failure"
	} else if count(passing) > 0 && count(inProgress) == 0 {
		reply.State = success
	}
	return reply, nil
})
