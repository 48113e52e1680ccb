package github

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// pushedObjects is how git push brings its commits to the operations that the REST API shares with it.
type pushedObjects struct {
	Objects []gitObject `json:"uploaded,omitempty" doc:"The objects that git push sends. Leave it out."`
}

// findTarget stores what was pushed, and finds the commit that sha leads to. name is what the ref is to point to.
func (a pushedObjects) findTarget(s scope, ref refName, sha string) (target node, name string, err error) {
	if err := s.receive(a.Objects); err != nil {
		return target, "", err
	}
	if annotation, found := tagObjects.Get(s.tx, s.key(sha)); found && !ref.isBranch() {
		return s.commitAt(annotation.Commit), sha, nil
	}
	target, known := s.findCommit(sha)
	if !known {
		if _, isBlob := blobs.Get(s.tx, sha); !ref.isBranch() && (isBlob || readTree(s.tx, sha) != nil) {
			s.tx.Unmodelled("a tag of something other than a commit")
		}
		return target, "", unprocessable("no_commit", "Object does not exist")
	}
	return target, target.SHA, nil
}

type createRefArguments struct {
	repoArguments
	Ref string `json:"ref" arg:"required" doc:"Written refs/heads/BRANCH or refs/tags/TAG."`
	SHA string `json:"sha" arg:"required" doc:"The full SHA of the commit to point to."`
	pushedObjects
}

var createRef = define(kit.Spec{
	Name:        "github_create_ref",
	Description: "Create a branch or a tag.",
	Routes:      routes("POST", "/git/refs"),
	Effect:      kit.Create,
	Status:      http.StatusCreated,
}, func(s scope, args createRefArguments) (refReply, error) {
	ref := parseRef(args.Ref)
	switch _, taken := s.findRef(ref); {
	case s.empty() && len(args.Objects) == 0:
		return refReply{}, emptyRepo()
	case !strings.HasPrefix(args.Ref, "refs/") || ref.name == "":
		return refReply{}, unprocessable("invalid_ref", "Reference name must start with 'refs/' and have at least two slashes.")
	case ref.kind == "pull":
		return refReply{}, hiddenRef()
	case !ref.isBranch() && ref.kind != "tags":
		s.tx.Unmodelled("refs other than branches and tags")
		fallthrough
	case badRefName.MatchString(ref.name):
		return refReply{}, unprocessable("invalid_ref", args.Ref+" is not a valid ref name.")
	case taken:
		return refReply{}, unprocessable("already_exists", "Reference already exists")
	case ref.isBranch() && s.nameClashes(ref.name):
		return refReply{}, unprocessable("invalid_ref", "Reference update failed: the name is a folder of another branch, or inside one's name")
	}
	target, name, err := args.findTarget(s, ref, args.SHA)
	if err != nil {
		return refReply{}, err
	}
	if ref.isBranch() && branchesByRepo.Count(s.tx, s.repo.FullName) == 0 {
		s.repo.DefaultBranch = ref.name
		repos.Put(s.tx, s.repo)
	}
	s.emitRef("create", ref)
	s.moveRef(ref, name)
	return s.refReply(ref, target.SHA), nil
})

func hiddenRef() *kit.Error { return unprocessable("hidden_ref", "deny updating a hidden ref") }

// movedRefArguments name a ref that exists.
type movedRefArguments struct {
	gitRefArguments
	Before string `json:"before" doc:"Sent by git push: where the ref must still be. Leave it out."`
}

func (a movedRefArguments) find(s scope) (refName, node, error) {
	ref := parseRef(a.Ref)
	sha, found := s.findRef(ref)
	switch {
	case ref.kind == "pull":
		return ref, node{}, hiddenRef()
	case !found:
		return ref, node{}, unprocessable("no_ref", "Reference does not exist")
	case a.Before != "" && !s.isCommit(a.Before, sha) && a.Before != s.annotationOf(ref):
		return ref, node{}, unprocessable("stale_ref", fmt.Sprintf("cannot lock ref '%s': is at %s but expected %s", ref, s.commitAt(sha).gitID(), a.Before))
	}
	return ref, s.commitAt(sha), nil
}

type updateRefArguments struct {
	movedRefArguments
	SHA   string `json:"sha" arg:"required" doc:"The full SHA of the commit to point to."`
	Force bool   `json:"force,omitempty" doc:"Allow a move that drops commits."`
	pushedObjects
}

var updateRef = define(kit.Spec{
	Name:        "github_update_ref",
	Description: "Move a branch or tag to another commit, as a push does.",
	Routes:      routes("PATCH", "/git/refs/{ref...}"),
	Effect:      kit.Update,
}, func(s scope, args updateRefArguments) (refReply, error) {
	ref, before, err := args.find(s)
	if err != nil {
		return refReply{}, err
	}
	target, name, err := args.findTarget(s, ref, args.SHA)
	if err != nil {
		return refReply{}, err
	}
	move := s.compare(before, target)
	forced := move.behind > 0
	if forced && !args.Force {
		return refReply{}, unprocessable("not_fast_forward", "Update is not a fast forward")
	}
	if b, _ := s.branch(ref.name); ref.isBranch() && before.SHA != target.SHA {
		barrier := s.admitPush(b.Name, target.SHA)
		if forced && s.byAgent() && b.Protected && !b.Protection.AllowForcePushes {
			barrier = "Cannot force-push to this branch"
		}
		if barrier != "" {
			return refReply{}, unprocessable("protected_branch", fmt.Sprintf("Protected branch update failed for %s. %s", ref, barrier))
		}
		s.noteMergesByPush(b.Name, move.ahead, target)
	}
	s.moveRef(ref, name)
	if forced {
		s.abandon(ref, before, forcePush)
		s.closeEmptiedPulls(ref)
	}
	return s.refReply(ref, target.SHA), nil
})

// closeEmptiedPulls closes the pull requests that a force-push has left with nothing to propose.
func (s scope) closeEmptiedPulls(ref refName) {
	for _, p := range openPullsByHead.All(s.tx, onlyIf(ref.isBranch(), s.key(ref.name))) {
		if change := s.proposalOf(p); len(change.ahead) == 0 || change.ancestor.SHA == "" {
			s.closePull(p)
		}
	}
}

var deleteRef = define(kit.Spec{
	Name:        "github_delete_ref",
	Description: "Delete a branch or tag. The open pull requests from and into a branch are closed.",
	Routes:      routes("DELETE", "/git/refs/{ref...}"),
	Effect:      kit.Delete,
	Status:      http.StatusNoContent,
}, func(s scope, args movedRefArguments) (noContent, error) {
	ref, before, err := args.find(s)
	switch b, _ := s.branch(ref.name); {
	case err != nil:
		return noContent{}, err
	case !ref.isBranch():
		tags.Delete(s.tx, s.key(ref.name))
		s.noteDeleted(ref, before.SHA)
	case b.Name == s.repo.DefaultBranch:
		return noContent{}, unprocessable("default_branch", "Cannot delete the default branch")
	case s.byAgent() && b.Protected && !b.Protection.AllowDeletions:
		return noContent{}, unprocessable("protected_branch", "Cannot delete this protected branch")
	default:
		s.deleteBranch(b)
	}
	return noContent{}, nil
})

func (s scope) noteDeleted(ref refName, before string) {
	s.abandon(ref, s.commitAt(before), refDeleted)
	s.emitRef("delete", ref)
	s.emit("push", func(s scope) payload { return s.pushPayload(ref.String(), before, "") })
}
