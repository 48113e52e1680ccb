package github

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// Why a commit was dropped.
const (
	forcePush  = "force_push"
	refDeleted = "ref_deleted"
)

var (
	droppedByFiles = commits.Index(func(n *node) string {
		if n.Dropped == nil {
			return ""
		}
		return n.fileNames()
	})
	droppedByPatch = commits.Index(func(n *node) string { return onlyIf(n.Dropped != nil, keyOf(n.Repo, n.PatchID)) })
)

func (c commit) fileNames() string {
	return keyOf(c.Repo, each(c.Files, func(file changedFile) string { return file.Filename })...)
}

// patchID is the same for commits that add and remove the same lines, as git patch-id is.
func (s scope) patchID(n node) string {
	sum := sha256.New()
	fmt.Fprintln(sum, onlyIf(len(n.Files) == 0, n.Message))
	for _, e := range s.editsBy(n) {
		text := patchOf(s.tx, e).text
		fmt.Fprintln(sum, e.path, onlyIf(text == "", e.after.SHA))
		for line := range strings.SplitSeq(text, "\n") {
			if strings.HasPrefix(line, "+") || strings.HasPrefix(line, "-") {
				fmt.Fprintln(sum, line)
			}
		}
	}
	return hex.EncodeToString(sum.Sum(nil))
}

// adopt marks what a ref now reaches as kept. branchName is "" for a tag.
func (s scope) adopt(tip, branchName string) {
	for todo := []string{tip}; len(todo) > 0; todo = todo[1:] {
		n := s.commitAt(todo[0])
		if n.SHA == "" || (!n.Loose && (n.Branch != "" || branchName == "")) {
			continue
		}
		if n.Branch == "" {
			n.Branch = branchName
		}
		n.Loose, n.Dropped = false, nil
		commits.Put(s.tx, n)
		todo = append(todo, n.Parents...)
		if droppedByFiles.Count(s.tx, n.fileNames()) == 0 {
			continue
		}
		for _, original := range droppedByPatch.All(s.tx, s.key(s.patchID(n))) {
			original.Dropped = nil
			commits.Put(s.tx, original)
		}
	}
}

// abandon marks the commits that a ref has just left behind, and which of them took work with them.
func (s scope) abandon(ref refName, before node, why string) {
	var heirs []node
	for _, name := range []refName{ref, {"heads", s.repo.DefaultBranch}} {
		if sha, found := s.findRef(name); found {
			heirs = append(heirs, s.commitAt(sha))
		}
	}
	gone := s.beyond([]node{before}, heirs)
	if len(gone) == 0 {
		return
	}
	gone = s.beyond([]node{before}, s.tipsSince(gone[0]))
	livesOn := s.survivors(ref, before, gone, heirs)
	for _, n := range gone {
		n.Loose = true
		// A merge of the base into a topic branch holds no work of its own.
		if !livesOn[n.SHA] && (len(n.Parents) < 2 || n.PullNumber != nil) {
			n.Dropped, n.PatchID = &why, s.patchID(n)
		}
		commits.Put(s.tx, n)
	}
}

// tipsSince are enough of the repository's tips to tell whether a commit, or a later one, is on any ref.
func (s scope) tipsSince(oldest node) []node {
	tips := each(oldest.Parents, s.commitAt)
	consider := func(sha string) {
		if tip := s.commitAt(sha); tip.Order >= oldest.Order {
			tips = append(tips, tip)
		}
	}
	for b := range branchesByRepo.Scan(s.tx, s.repo.FullName, kit.Range{}) {
		consider(b.SHA)
	}
	for t := range tagsByRepo.Scan(s.tx, s.repo.FullName, kit.Range{}) {
		consider(t.SHA)
	}
	return tips
}

// survivors are the commits whose change was merged, squashed, rebased or cherry-picked into an heir.
func (s scope) survivors(ref refName, before node, gone, heirs []node) map[string]bool {
	livesOn := map[string]bool{}
	for _, n := range slices.Backward(gone) {
		merged := slices.ContainsFunc(pullsBySHA.All(s.tx, n.ID), func(p pull) bool { return p.Merged && p.Head.Ref == ref.name })
		livesOn[n.SHA] = livesOn[n.SHA] || merged || (n.SHA == before.SHA && slices.ContainsFunc(heirs, func(heir node) bool { return s.contains(heir, n) }))
		for _, parent := range n.Parents {
			livesOn[parent] = livesOn[parent] || livesOn[n.SHA]
		}
	}
	touched, copies := map[string]bool{}, map[string]bool{}
	for _, n := range gone {
		touched[n.fileNames()] = touched[n.fileNames()] || !livesOn[n.SHA]
	}
	// A rebase that met a conflict changes the lines, and keeps who wrote the commit, when and why.
	origin := func(n node) string { return keyOf(n.fileNames(), n.credits().Author.encode(), n.Message) }
	for _, n := range s.beyond(heirs, []node{before}) {
		if touched[n.fileNames()] {
			copies[s.patchID(n)], copies[origin(n)] = true, true
		}
	}
	for _, n := range gone {
		livesOn[n.SHA] = livesOn[n.SHA] || copies[origin(n)] || copies[s.patchID(n)]
	}
	return livesOn
}

// contains reports whether a tip changes files, and merging it into the heir would change none.
func (s scope) contains(heir, tip node) bool {
	ancestor := s.compare(heir, tip).ancestor
	files, clean := planMerge(s.tx, heir.Tree, ancestor.Tree, tip.Tree)
	return clean && len(files) == 0 && ancestor.Tree != tip.Tree
}
