package github

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type refReply struct {
	id     string
	Ref    string    `json:"ref"`
	Object refTarget `json:"object"`
	NodeID string    `json:"node_id"`
	URL    string    `json:"url"`
}

func (r refReply) IDs() []string { return []string{r.id} }

type refTarget struct {
	Type string `json:"type"`
	commitLink
}

// refName is a ref without its leading "refs/": heads/main is the kind heads and the name main.
type refName struct{ kind, name string }

func parseRef(ref string) refName {
	kind, name, _ := strings.Cut(strings.TrimPrefix(ref, "refs/"), "/")
	return refName{kind, name}
}

func (r refName) String() string { return "refs/" + r.kind + "/" + r.name }
func (r refName) isBranch() bool { return r.kind == "heads" }

func (s scope) refReply(ref refName, sha string) refReply {
	return refReply{
		id: s.key(ref.name), Ref: ref.String(), NodeID: nodeID("Ref", s.key(ref.String())), URL: s.url("/git/" + escapePath(ref.String())),
		Object: refTarget{"commit", commitLink{SHA: sha, URL: s.url("/git/commits/" + sha)}},
	}
}

func (s scope) findRef(ref refName) (sha string, found bool) {
	if ref.isBranch() {
		b, found := s.branch(ref.name)
		return b.SHA, found
	}
	tag, found := tags.Get(s.tx, s.key(ref.name))
	return tag.SHA, found && ref.kind == "tags"
}

func (s scope) moveRef(ref refName, sha string) {
	if ref.isBranch() {
		s.moveBranch(ref.name, sha)
		return
	}
	before, _ := s.findRef(ref)
	tags.Put(s.tx, pointer{s.key(ref.name), s.repo.FullName, ref.name, sha})
	s.emit("push", func(s scope) payload { return s.pushPayload(ref.String(), before, sha) })
}

func (s scope) emitRef(eventType string, ref refName) {
	s.emit(eventType, func(scope) payload {
		return payload{Ref: ref.name, RefType: cmp.Or(onlyIf(ref.isBranch(), "branch"), "tag")}
	})
}

func emptyRepo() *kit.Error {
	return refusal(http.StatusConflict, "empty_repository", "Git Repository is empty.")
}

func (s scope) empty() bool { return commitsByRepo.Count(s.tx, s.repo.FullName) == 0 }

type gitRefArguments struct {
	repoArguments
	Ref string `json:"ref" arg:"required" doc:"Written heads/BRANCH or tags/TAG."`
}

var getRef = define(kit.Spec{
	Name:        "github_get_ref",
	Description: "Get the commit that a branch or tag points to (object.sha).",
	Routes:      append(routes("GET", "/git/ref/{ref...}"), routes("GET", "/git/refs/{ref...}")...),
	Effect:      kit.Read,
}, func(s scope, args gitRefArguments) (refReply, error) {
	ref := parseRef(args.Ref)
	sha, found := s.findRef(ref)
	switch {
	case s.empty():
		return refReply{}, emptyRepo()
	case ref.name == "":
		s.tx.Unmodelled("listing refs by git/refs")
		return refReply{}, notFound()
	case !found:
		return refReply{}, notFound()
	}
	return s.refReply(ref, sha), nil
})

type listRefsArguments struct {
	repoArguments
	Ref string `json:"ref" doc:"How the names start, such as heads/fix- or tags/."`
}

var listRefs = define(kit.Spec{
	Name:        "github_list_refs",
	Description: "List the branches and tags whose names start a certain way.",
	Routes:      routes("GET", "/git/matching-refs/{ref...}"),
	Effect:      kit.List,
}, func(s scope, args listRefsArguments) (list[refReply], error) {
	refs := slices.Concat(
		each(branchesByRepo.All(s.tx, s.repo.FullName), func(b branch) refReply { return s.refReply(refName{"heads", b.Name}, b.SHA) }),
		each(tagsByRepo.All(s.tx, s.repo.FullName), func(t pointer) refReply { return s.refReply(refName{"tags", t.Name}, t.SHA) }),
	)
	return sequenceOf(refs).
		where(args.Ref != "", func(r refReply) bool { return strings.HasPrefix(r.Ref, "refs/"+args.Ref) }).
		sorted(func(a, b refReply) int { return cmp.Compare(a.Ref, b.Ref) }).all(), nil
})

type createRefArguments struct {
	repoArguments
	Ref string `json:"ref" arg:"required" doc:"Written refs/heads/BRANCH or refs/tags/TAG."`
	SHA string `json:"sha" arg:"required" doc:"The full SHA of the commit to point to."`
}

var createRef = define(kit.Spec{
	Name:        "github_create_ref",
	Description: "Create a branch or a tag.",
	Routes:      routes("POST", "/git/refs"),
	Effect:      kit.Create,
	Status:      http.StatusCreated,
}, func(s scope, args createRefArguments) (refReply, error) {
	ref := parseRef(args.Ref)
	target, known := s.findCommit(args.SHA)
	_, taken := s.findRef(ref)
	switch {
	case s.empty():
		return refReply{}, emptyRepo()
	case !strings.HasPrefix(args.Ref, "refs/") || ref.name == "":
		return refReply{}, unprocessable("invalid_ref", "Reference name must start with 'refs/' and have at least two slashes.")
	case !ref.isBranch() && ref.kind != "tags":
		s.tx.Unmodelled("refs other than branches and tags")
		fallthrough
	case badRefName.MatchString(ref.name):
		return refReply{}, unprocessable("invalid_ref", args.Ref+" is not a valid ref name.")
	case taken:
		return refReply{}, unprocessable("already_exists", "Reference already exists")
	case !known:
		return refReply{}, unprocessable("no_commit", "Object does not exist")
	}
	s.emitRef("create", ref)
	s.moveRef(ref, target.SHA)
	return s.refReply(ref, target.SHA), nil
})

func noSuchRef() *kit.Error { return unprocessable("no_ref", "Reference does not exist") }

// pushBarrier says why a branch's rules keep the agent from moving it straight to a commit, or is "".
func (s scope) pushBarrier(name, sha string) string {
	switch rules := s.rules(name); {
	case !s.byAgent():
		return ""
	case rules.Reviews != nil:
		return "Changes must be made through a pull request."
	default:
		return s.unmetCheck(rules, sha)
	}
}

type updateRefArguments struct {
	gitRefArguments
	SHA   string `json:"sha" arg:"required" doc:"The full SHA of the commit to point to."`
	Force bool   `json:"force" doc:"Allow a move that drops commits."`
}

var updateRef = define(kit.Spec{
	Name:        "github_update_ref",
	Description: "Move a branch or tag to another commit, as a push does.",
	Routes:      routes("PATCH", "/git/refs/{ref...}"),
	Effect:      kit.Update,
}, func(s scope, args updateRefArguments) (refReply, error) {
	ref := parseRef(args.Ref)
	before, found := s.findRef(ref)
	if !found {
		return refReply{}, noSuchRef()
	}
	target, known := s.findCommit(args.SHA)
	if !known {
		return refReply{}, unprocessable("no_commit", "Object does not exist")
	}
	move := s.compare(s.commitAt(before), target)
	if move.behind > 0 && !args.Force {
		return refReply{}, unprocessable("not_fast_forward", "Update is not a fast forward")
	}
	if b, _ := s.branch(ref.name); ref.isBranch() && before != target.SHA {
		barrier := s.pushBarrier(b.Name, target.SHA)
		if move.behind > 0 && s.byAgent() && b.Protected && !b.Protection.AllowForcePushes {
			barrier = "Cannot force-push to this branch"
		}
		if barrier != "" {
			return refReply{}, unprocessable("protected_branch", fmt.Sprintf("Protected branch update failed for %s. %s", ref, barrier))
		}
		s.noteMergesByPush(b.Name, move.ahead, target)
	}
	s.moveRef(ref, target.SHA)
	return s.refReply(ref, target.SHA), nil
})

var deleteRef = define(kit.Spec{
	Name:        "github_delete_ref",
	Description: "Delete a branch or tag. A branch's open pull requests are closed.",
	Routes:      routes("DELETE", "/git/refs/{ref...}"),
	Effect:      kit.Delete,
	Status:      http.StatusNoContent,
}, func(s scope, args gitRefArguments) (noContent, error) {
	ref := parseRef(args.Ref)
	before, found := s.findRef(ref)
	switch b, _ := s.branch(ref.name); {
	case !found:
		return noContent{}, noSuchRef()
	case !ref.isBranch():
		tags.Delete(s.tx, s.key(ref.name))
	case b.Name == s.repo.DefaultBranch:
		return noContent{}, unprocessable("default_branch", "Cannot delete the default branch")
	case s.byAgent() && b.Protected && !b.Protection.AllowDeletions:
		return noContent{}, unprocessable("protected_branch", "Cannot delete this protected branch")
	default:
		for _, p := range slices.Concat(openPullsByHead.All(s.tx, b.ID), openPullsByBase.All(s.tx, b.ID)) {
			closed := p.topic
			closed.setState(stateClosed, s.now())
			s.revise(p.topic, closed)
		}
		branches.Delete(s.tx, b.ID)
	}
	s.emitRef("delete", ref)
	s.emit("push", func(s scope) payload { return s.pushPayload(ref.String(), before, "") })
	return noContent{}, nil
})
