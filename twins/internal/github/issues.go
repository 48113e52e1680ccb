package github

import (
	"cmp"
	"net/http"
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type issueReply struct {
	topicReply
	StateReason   *string        `json:"state_reason"`
	Comments      int            `json:"comments"`
	ClosedBy      *userReply     `json:"closed_by"`
	Draft         *bool          `json:"draft,omitempty"`
	PullRequest   *issuePull     `json:"pull_request,omitempty"`
	Reactions     reactionCounts `json:"reactions"`
	RepositoryURL string         `json:"repository_url"`
	LabelsURL     string         `json:"labels_url"`
	EventsURL     string         `json:"events_url"`
}

type issuePull struct {
	URL      string     `json:"url"`
	HTMLURL  string     `json:"html_url"`
	DiffURL  string     `json:"diff_url"`
	PatchURL string     `json:"patch_url"`
	MergedAt *time.Time `json:"merged_at"`
}

func (s scope) issueReply(t topic) issueReply {
	reply := issueReply{topicReply: s.topicReply(t), StateReason: t.StateReason, Comments: t.commentCount(s.tx), RepositoryURL: s.url("")}
	reply.ClosedBy = s.userOrNull(t.ClosedBy)
	reply.Reactions = s.reactionsOf(onIssue, t.ID, reply.URL)
	reply.LabelsURL, reply.EventsURL = reply.URL+"/labels{/name}", reply.URL+"/events"
	if p := s.pullOf(t.Number); p != nil {
		page := s.htmlURL("/pull/" + itoa(t.Number))
		reply.HTMLURL, reply.Draft = page, &p.Draft
		reply.PullRequest = &issuePull{s.url("/pulls/" + itoa(t.Number)), page, page + ".diff", page + ".patch", p.MergedAt}
	}
	return reply
}

type issueArguments struct {
	repoArguments
	IssueNumber int64 `json:"issue_number" arg:"required" doc:"The number of an issue or pull request."`
}

// triage is what both creating and updating an issue can set.
type triage struct {
	Labels    []labelName `json:"labels" doc:"The whole set of labels. Unknown ones are created."`
	Assignees []string    `json:"assignees" doc:"The whole set of logins."`
	Assignee  string      `json:"assignee" doc:"One login, in place of assignees."`
	_         struct{}    `unmodelled:"milestone,type,parent_issue_id,issue_field_values"`
}

func (a triage) applyTo(s scope, t *topic) (err error) {
	if a.Assignees != nil {
		t.Assignees = a.Assignees
	} else if a.Assignee != "" {
		t.Assignees = []string{a.Assignee}
	}
	if a.Labels != nil {
		t.Labels, err = s.withLabels(nil, a.Labels)
	}
	return cmp.Or(t.check("Issue"), err)
}

type createIssueArguments struct {
	repoArguments
	Title string `json:"title" arg:"required"`
	Body  string `json:"body" doc:"Markdown."`
	triage
}

var createIssue = define(kit.Spec{
	Name:        "github_create_issue",
	Description: "Open an issue.",
	Routes:      routes("POST", "/issues"),
	Effect:      kit.Create,
	Status:      http.StatusCreated,
}, func(s scope, args createIssueArguments) (issueReply, error) {
	t := s.newTopic(nextID(s.tx, issues, firstIssueID), 0, args.Title, args.Body)
	if err := args.applyTo(s, &t); err != nil {
		return issueReply{}, err
	}
	s.saveTopic(t)
	s.emitTopic("opened", t, "")
	s.emitLabels("labeled", t, t.Labels, nil)
	return s.issueReply(t), nil
})

var getIssue = define(kit.Spec{
	Name:        "github_get_issue",
	Description: "Get an issue by its number.",
	Routes:      routes("GET", "/issues/{issue_number}"),
	Effect:      kit.Read,
}, func(s scope, args issueArguments) (issueReply, error) {
	t, err := s.findTopic(args.IssueNumber)
	if err != nil {
		return issueReply{}, err
	}
	return s.issueReply(t), nil
})

// revision is what updating an issue and updating a pull request share.
type revision struct {
	Title *string              `json:"title"`
	Body  kit.Optional[string] `json:"body" doc:"Markdown."`
	State string               `json:"state" enum:"open,closed"`
}

func (r revision) of(s scope, t topic) (topic, error) {
	if p, err := s.findPull(t.Number); err == nil && r.State == stateOpen && t.State == stateClosed {
		if err := s.prepareToReopen(p); err != nil {
			return t, err
		}
	}
	assign(&t.Title, r.Title)
	if r.Body.Sent {
		t.Body = orZero(r.Body.Value)
	}
	t.setState(r.State, s.now())
	return t, nil
}

type updateIssueArguments struct {
	issueArguments
	revision
	StateReason string `json:"state_reason" enum:"completed,not_planned,duplicate,reopened" doc:"Ignored unless the state changes."`
	DuplicateOf *int64 `json:"duplicate_issue_id" doc:"With the reason duplicate, the id of the issue that this one repeats."`
	triage
}

var updateIssue = define(kit.Spec{
	Name:        "github_update_issue",
	Description: "Edit, close or reopen an issue. What you leave out stays as it is.",
	Routes:      routes("PATCH", "/issues/{issue_number}"),
	Effect:      kit.Update,
}, func(s scope, args updateIssueArguments) (issueReply, error) {
	before, err := s.findTopic(args.IssueNumber)
	if err != nil {
		return issueReply{}, err
	}
	t, err := args.of(s, before)
	if err = cmp.Or(err, args.applyTo(s, &t)); err != nil {
		return issueReply{}, err
	}
	if t.State != before.State && t.State == stateClosed {
		t.StateReason = new(cmp.Or(args.StateReason, "completed"))
	} else if t.State != before.State {
		t.StateReason, t.DuplicateOf = new("reopened"), nil
	}
	if args.StateReason == "duplicate" && t.State == stateClosed && args.DuplicateOf != nil {
		if _, found := issues.Get(s.tx, itoa(*args.DuplicateOf)); !found {
			return issueReply{}, badField("Issue", "duplicate_issue_id", "invalid")
		}
		t.DuplicateOf = args.DuplicateOf
	}
	return s.issueReply(s.revise(before, t)), nil
})

type listIssuesArguments struct {
	repoArguments
	State     string    `json:"state" enum:"open,closed,all" doc:"Default open."`
	Labels    string    `json:"labels" doc:"Names joined by commas. An issue must have them all."`
	Creator   string    `json:"creator" doc:"A login."`
	Assignee  string    `json:"assignee" doc:"A login, none, or * for anyone."`
	Since     timestamp `json:"since" doc:"Only those updated at or after this ISO 8601 time."`
	Sort      string    `json:"sort" enum:"created,updated,comments"`
	Direction string    `json:"direction" enum:"asc,desc" doc:"Default desc."`
	paging
	_ struct{} `unmodelled:"milestone,type,mentioned,issue_field_values"`
}

func (a listIssuesArguments) matches(t topic) bool {
	for name := range strings.SplitSeq(a.Labels, ",") {
		if name = strings.TrimSpace(name); name != "" && !hasName(t.Labels, name) {
			return false
		}
	}
	assigned := a.Assignee == "" || hasName(t.Assignees, a.Assignee) ||
		(a.Assignee == "none" && len(t.Assignees) == 0) || (a.Assignee == "*" && len(t.Assignees) > 0)
	return assigned && (a.Creator == "" || strings.EqualFold(a.Creator, t.User))
}

var listIssues = defineList(kit.Spec{
	Name:        "github_list_issues",
	Description: "List a repository's issues, newest first. Pull requests are among them, with a pull_request key.",
	Routes:      routes("GET", "/issues"),
}, func(s scope, args listIssuesArguments) (sequence[issueReply], error) {
	rows := indexed(s.tx, threadsByState, s.key(cmp.Or(args.State, stateOpen)))
	if args.State == stateAll {
		rows = indexed(s.tx, threadsByRepo, s.repo.FullName)
	}
	topics := rendered(rows, s.topicOf).where(args.Labels+args.Creator+args.Assignee != "", args.matches).
		where(args.Since != "", func(t topic) bool { return !t.lastActivity(s.tx).Before(args.Since.time()) })
	return rendered(inOrder(s.tx, topics, args.Sort, args.Direction, func(t topic) topic { return t }), s.issueReply), nil
})
