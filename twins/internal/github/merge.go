package github

import (
	"cmp"
	"fmt"
)

// joinBranches makes a pull request's merge commit, from whatever of it is given.
func (s scope) joinBranches(p pull, change proposal, c commit) (merged node, clean bool) {
	root, clean := mergeTrees(s.tx, change.base.Tree, change.ancestor.Tree, change.head.Tree)
	if !clean {
		return node{}, false
	}
	c.Branch, c.PullNumber = p.Base.Ref, &p.Number
	c.Message = cmp.Or(c.Message, fmt.Sprintf("Merge pull request #%d from %s/%s\n\n%s", p.Number, s.repo.Owner, p.Head.Ref, p.Title))
	if c.Parents == nil {
		c.Parents = []string{change.base.SHA, change.head.SHA}
	}
	return s.addCommit(c, root), true
}

// recordMerge closes an open pull request as merged, and moves its base to the commit that merged it.
func (s scope) recordMerge(p pull, merged node) {
	p.Base.SHA = s.baseOf(p).SHA
	p.setState(stateClosed, merged.CreatedAt)
	p.Merged, p.MergedBy, p.MergedAt, p.MergeCommitSHA, p.UpdatedAt = true, &s.login, p.ClosedAt, &merged.SHA, merged.CreatedAt
	s.savePull(p)
	s.moveBranch(p.Base.Ref, merged.SHA)
	s.emitTopic(stateClosed, p.topic, "")
}
