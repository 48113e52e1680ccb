package github

import (
	"regexp"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// pointer is a branch or a tag.
type pointer struct {
	ID   string `json:"id"`
	Repo string `json:"repo"`
	Name string `json:"name"`
	SHA  string `json:"sha"`
}

type branch struct {
	pointer
	Protected  bool        `json:"protected"`
	Protection *protection `json:"protection"`
}

type protection struct {
	Checks           *requiredChecks  `json:"required_status_checks" doc:"Checks that must pass before a merge or push."`
	Reviews          *requiredReviews `json:"required_pull_request_reviews" doc:"If set, changes must come through a pull request."`
	AllowForcePushes bool             `json:"allow_force_pushes"`
	AllowDeletions   bool             `json:"allow_deletions"`
}

type requiredChecks struct {
	Strict   bool     `json:"strict" doc:"The head must be up to date with this branch."`
	Contexts []string `json:"contexts" doc:"Names of check runs or contexts of statuses."`
}

type requiredReviews struct {
	Count        int  `json:"required_approving_review_count"`
	DismissStale bool `json:"dismiss_stale_reviews" doc:"A push dismisses earlier approvals."`
}

var (
	branches       = kit.NewTable(service, "branches", func(b *branch) string { return b.ID })
	tags           = kit.NewTable(service, "tags", func(p *pointer) string { return p.ID })
	branchesByRepo = branches.Index(func(b *branch) string { return b.Repo })
	tagsByRepo     = tags.Index(func(p *pointer) string { return p.Repo })

	// badRefName is what git check-ref-format refuses.
	badRefName = regexp.MustCompile(`^@?$|[\x00-\x20\x7f~^:?*\[\\]|\.\.|@\{|//|^/|[/.]$|(^|/)\.|\.lock(/|$)`)
)

func (s scope) branch(name string) (branch, bool) { return branches.Get(s.tx, s.key(name)) }

// rules are empty for a branch that is not protected.
func (s scope) rules(name string) protection {
	b, _ := s.branch(name)
	return orZero(b.Protection)
}

// protect sets a branch's rules, or with nil removes them.
func (s scope) protect(name string, rules *protection) branch {
	b, _ := s.branch(name)
	if rules != nil && rules.Checks != nil {
		rules.Checks.Contexts = append([]string{}, rules.Checks.Contexts...)
	}
	b.Protected, b.Protection = rules != nil, rules
	branches.Put(s.tx, b)
	return b
}

// moveBranch creates or moves a branch, and the heads of its open pull requests with it.
func (s scope) moveBranch(name, sha string) {
	b, _ := s.branch(name)
	before := b.SHA
	if before == sha {
		return
	}
	b.pointer = pointer{s.key(name), s.repo.FullName, name, sha}
	branches.Put(s.tx, b)
	s.emit("push", func(s scope) payload { return s.pushPayload("refs/heads/"+name, before, sha) })
	for _, p := range openPullsByHead.All(s.tx, s.key(name)) {
		p.Head.SHA, p.Base.SHA, p.UpdatedAt = sha, s.baseOf(p).SHA, s.now()
		p = s.savePull(p)
		if orZero(s.rules(p.Base.Ref).Reviews).DismissStale {
			s.dismissApprovals(p)
		}
		s.emit("pull_request.synchronize", func(s scope) payload {
			event := s.pullPayload(p)
			event.Before, event.After = before, sha
			return event
		})
	}
}
