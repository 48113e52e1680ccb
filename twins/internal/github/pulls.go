package github

import (
	"cmp"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type pull struct {
	topic
	Draft              bool       `json:"draft"`
	Head               side       `json:"head"`
	Base               side       `json:"base"`
	HeadSHA            string     `json:"head_sha"`
	RequestedReviewers []string   `json:"requested_reviewers,omitempty"`
	AutoMerge          *autoMerge `json:"auto_merge,omitempty"`
	Merged             bool       `json:"merged"`
	MergedBy           *string    `json:"merged_by"`
	MergedAt           *time.Time `json:"merged_at"`
	MergeCommitSHA     *string    `json:"merge_commit_sha"`
}

type side struct {
	Ref string `json:"ref"`
	SHA string `json:"sha"`
}

var (
	pulls           = kit.NewTable(service, "pull_requests", func(p *pull) string { return p.key() })
	pullsByRepo     = pulls.Index(func(p *pull) string { return p.Repo })
	pullsByState    = pulls.Index(func(p *pull) string { return keyOf(p.Repo, p.State) })
	openPullsByHead = pulls.Index(func(p *pull) string { return onlyIf(p.State == stateOpen, keyOf(p.Repo, p.Head.Ref)) })
	openPullsByBase = pulls.Index(func(p *pull) string { return onlyIf(p.State == stateOpen, keyOf(p.Repo, p.Base.Ref)) })
	pullsBySHA      = pulls.Index(func(p *pull) string { return keyOf(p.Repo, p.Head.SHA) })
)

// onlyIf leaves a row out of an index unless it is included.
func onlyIf(included bool, value string) string {
	if included {
		return value
	}
	return ""
}

func (s scope) findPull(number int64) (pull, error) {
	if p := s.pullOf(number); p != nil {
		return *p, nil
	}
	return pull{}, notFound()
}

// pullOf is nil for a plain issue.
func (s scope) pullOf(number int64) *pull {
	if th, _ := s.thread(number); th.Pull {
		if p, err := find(s, pulls, th.Row); err == nil {
			return &p
		}
	}
	return nil
}

func (s scope) savePull(p pull) pull {
	p.HeadSHA = p.Head.SHA
	if p.State == stateClosed && !p.Merged {
		p.AutoMerge = nil
	}
	pulls.Put(s.tx, p)
	threads.Put(s.tx, thread{s.key(itoa(p.Number)), p.Repo, p.State, p.ID, true})
	return p
}

// baseOf is the commit that a pull request is measured against: its base branch's head, for as long as it is open.
func (s scope) baseOf(p pull) node {
	if b, found := s.branch(p.Base.Ref); found && p.State == stateOpen {
		return s.commitAt(b.SHA)
	}
	return s.commitAt(p.Base.SHA)
}

// aim points a pull request at the present heads of its branches, if GitHub would allow it to be open.
func (s scope) aim(p *pull) error {
	head, hasHead := s.branch(p.Head.Ref)
	base, hasBase := s.branch(p.Base.Ref)
	if !hasBase {
		return badField("PullRequest", "base", "invalid")
	}
	if !hasHead {
		return badField("PullRequest", "head", "invalid")
	}
	for other := range openPullsByHead.Scan(s.tx, s.key(head.Name), kit.Range{}) {
		if other.ID != p.ID && other.Base.Ref == base.Name {
			return badValue("PullRequest", "", "already_exists", fmt.Sprintf("A pull request already exists for %s:%s.", s.repo.Owner, head.Name))
		}
	}
	change := s.compare(s.commitAt(base.SHA), s.commitAt(head.SHA))
	if change.ancestor.SHA == "" {
		return badValue("PullRequest", "", "unrelated", fmt.Sprintf("The %s branch has no history in common with %s", head.Name, base.Name))
	}
	if len(change.ahead) == 0 {
		return badValue("PullRequest", "", "no_commits", fmt.Sprintf("No commits between %s and %s", base.Name, head.Name))
	}
	p.Head.SHA, p.Base.SHA = head.SHA, base.SHA
	return nil
}

func (s scope) prepareToReopen(p pull) error {
	if p.Merged {
		return badValue("PullRequest", "state", "already_merged", "state cannot be changed. The pull request has been merged.")
	}
	if _, found := s.branch(p.Head.Ref); !found {
		return badValue("PullRequest", "state", "invalid", fmt.Sprintf("state cannot be changed. The %s branch has been deleted.", p.Head.Ref))
	}
	err := s.aim(&p)
	s.savePull(p)
	return err
}

// ownBranch drops the owner from "owner:branch". Another owner's name stays, and so matches no branch.
func (s scope) ownBranch(name string) string {
	if owner, rest, found := strings.Cut(name, ":"); found && strings.EqualFold(owner, s.repo.Owner) {
		return rest
	}
	return strings.TrimPrefix(name, "refs/heads/")
}

type pullArguments struct {
	repoArguments
	PullNumber int64 `json:"pull_number" arg:"required"`
}

type createPullArguments struct {
	repoArguments
	Title string   `json:"title" doc:"Required."`
	Head  string   `json:"head" arg:"required" doc:"The branch that has the changes."`
	Base  string   `json:"base" arg:"required" doc:"The branch to merge them into."`
	Body  string   `json:"body" doc:"Markdown."`
	Draft bool     `json:"draft"`
	_     struct{} `ignored:"maintainer_can_modify" unmodelled:"issue,head_repo"`
}

var createPullRequest = define(kit.Spec{
	Name:        "github_create_pull_request",
	Description: "Open a pull request from one branch into another.",
	Routes:      routes("POST", "/pulls"),
	Effect:      kit.Create,
	Status:      http.StatusCreated,
}, func(s scope, args createPullArguments) (pullReply, error) {
	p := pull{
		topic: s.newTopic(nextID(s.tx, pulls, firstPullID), 0, args.Title, args.Body),
		Draft: args.Draft, Head: side{Ref: s.ownBranch(args.Head)}, Base: side{Ref: s.ownBranch(args.Base)},
	}
	if err := cmp.Or(p.check("PullRequest"), s.aim(&p)); err != nil {
		return pullReply{}, err
	}
	p = s.savePull(p)
	s.emitTopic("opened", p.topic, "")
	// GitHub works out whether it can be merged only after it has answered.
	reply := s.pullReply(p)
	reply.Mergeable, reply.Rebaseable, reply.MergeableState = nil, nil, "unknown"
	return reply, nil
})

type getPullArguments struct {
	pullArguments
	Format string `json:"format" enum:"diff,patch" doc:"Gives only that, as text."`
}

var getPullRequest = define(kit.Spec{
	Name:        "github_get_pull_request",
	Description: "Get a pull request, with its head commit (head.sha) and whether it is merged or can be.",
	Routes:      routes("GET", "/pulls/{pull_number}"),
	Effect:      kit.Read,
}, func(s scope, args getPullArguments) (pullReply, error) {
	p, err := s.findPull(args.PullNumber)
	if err != nil {
		return pullReply{}, err
	}
	reply := s.pullReply(p)
	if args.Format != "" {
		change := s.proposalOf(p)
		reply.raw = s.changeAsText(args.Format, s.editsOf(change), change.ahead, p.key())
	}
	return reply, nil
})

type updatePullArguments struct {
	pullArguments
	revision
	Base string   `json:"base" doc:"Another branch to merge into."`
	_    struct{} `ignored:"maintainer_can_modify"`
}

var updatePullRequest = define(kit.Spec{
	Name:        "github_update_pull_request",
	Description: "Edit, close or reopen a pull request. What you leave out stays as it is.",
	Routes:      routes("PATCH", "/pulls/{pull_number}"),
	Effect:      kit.Update,
}, func(s scope, args updatePullArguments) (pullReply, error) {
	p, err := s.findPull(args.PullNumber)
	if err == nil && args.Base != "" && args.Base != p.Base.Ref {
		p, err = s.retarget(p, args.Base)
	}
	if err != nil {
		return pullReply{}, err
	}
	t, err := args.of(s, p.topic)
	if err = cmp.Or(err, t.check("PullRequest")); err != nil {
		return pullReply{}, err
	}
	s.revise(p.topic, t)
	p, err = s.findPull(p.Number)
	return s.pullReply(p), err
})

func (s scope) retarget(p pull, base string) (pull, error) {
	if p.State == stateClosed {
		return p, badValue("PullRequest", "base", "invalid", "Cannot change the base branch of a closed pull request.")
	}
	p.Base.Ref, p.UpdatedAt = base, s.now()
	if err := s.aim(&p); err != nil {
		return p, err
	}
	p = s.savePull(p)
	s.emitTopic("edited", p.topic, "")
	return p, nil
}

type listPullsArguments struct {
	repoArguments
	State     string `json:"state" enum:"open,closed,all" doc:"Default open."`
	Head      string `json:"head" doc:"Written owner:branch."`
	Base      string `json:"base" doc:"A branch."`
	Sort      string `json:"sort" enum:"created,updated,popularity,long-running"`
	Direction string `json:"direction" enum:"asc,desc" doc:"Default desc when sorted by created, otherwise asc."`
	paging
}

var listPullRequests = defineList(kit.Spec{
	Name:        "github_list_pull_requests",
	Description: "List a repository's pull requests, newest first.",
	Routes:      routes("GET", "/pulls"),
}, func(s scope, args listPullsArguments) (sequence[pullSummary], error) {
	rows := indexed(s.tx, pullsByState, s.key(cmp.Or(args.State, stateOpen)))
	if args.State == stateAll {
		rows = indexed(s.tx, pullsByRepo, s.repo.FullName)
	}
	// GitHub ignores a head that is given without its owner.
	rows = rows.where(strings.Contains(args.Head, ":"), func(p pull) bool { return p.Head.Ref == s.ownBranch(args.Head) }).
		where(args.Base != "", func(p pull) bool { return p.Base.Ref == args.Base })
	if args.Sort == "long-running" {
		s.tx.Unmodelled("sorting pull requests by long-running")
	}
	if args.Sort != "" && args.Sort != "created" {
		args.Direction = cmp.Or(args.Direction, "asc")
	}
	return rendered(inOrder(s.tx, rows, args.Sort, args.Direction, func(p pull) topic { return p.topic }), s.pullSummary), nil
})
