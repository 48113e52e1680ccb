package github

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// pointer is a branch or a tag.
type pointer struct {
	ID   string `json:"id"`
	Repo string `json:"repo"`
	Name string `json:"name"`
	SHA  string `json:"sha"`
}

type tag struct {
	pointer
	Object string `json:"tag_object,omitempty" doc:"The sha of its row in tag_objects, if it is annotated."`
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
	EnforceAdmins    *bool            `json:"enforce_admins" doc:"Default true. If false, an admin may merge and push past required checks and reviews."`
}

func (p protection) bindsAdmins() bool { return p.EnforceAdmins == nil || *p.EnforceAdmins }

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
	tags           = kit.NewTable(service, "tags", func(t *tag) string { return t.ID })
	branchesByRepo = branches.Index(func(b *branch) string { return b.Repo })
	tagsByRepo     = tags.Index(func(t *tag) string { return t.Repo })
	// A name such as fix/a/b is listed under the folders fix and fix/a.
	branchesByTopFolder = branches.Index(func(b *branch) string {
		top, _, nested := strings.Cut(b.Name, "/")
		return onlyIf(nested, keyOf(b.Repo, top))
	})
	branchesByFolder = branches.Index(func(b *branch) string { return keyOf(b.Repo, path.Dir(b.Name)) })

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
	if rules != nil {
		rules.EnforceAdmins = new(rules.bindsAdmins())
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
	s.adopt(sha, name)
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

// nameClashes reports whether git would need a file and a folder of one name to keep a new branch.
func (s scope) nameClashes(name string) bool {
	for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
		if _, taken := s.branch(folder); taken {
			return true
		}
	}
	return branchesByTopFolder.Count(s.tx, s.key(name))+branchesByFolder.Count(s.tx, s.key(name)) > 0
}

// deleteBranch closes the pull requests from and into it.
func (s scope) deleteBranch(b branch) {
	for _, p := range slices.Concat(openPullsByHead.All(s.tx, b.ID), openPullsByBase.All(s.tx, b.ID)) {
		s.closePull(p)
	}
	branches.Delete(s.tx, b.ID)
	s.noteDeleted(refName{"heads", b.Name}, b.SHA)
}

func (s scope) closePull(p pull) {
	closed := p.topic
	closed.setState(stateClosed, s.now())
	s.revise(p.topic, closed)
}
