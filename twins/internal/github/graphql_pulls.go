package github

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/twincheck/twincheck/twins/internal/graphql"
)

var pullsByHead = pulls.Index(func(p *pull) string { return keyOf(p.Repo, p.Head.Ref) })

func (p pull) graphQLState() string {
	return cmp.Or(onlyIf(p.Merged, "MERGED"), strings.ToUpper(p.State))
}

func (v view) pulls(f graphql.Field) any {
	states, names, head, base := f.Strings("states"), f.Strings("labels"), f.String("headRefName"), f.String("baseRefName")
	args := given(f.Args, "baseRefName base")
	args["state"] = restState(states)
	rows := indexed(v.tx, pullsByState, v.key(restState(states)))
	switch {
	case head != "":
		args["head"], rows = v.repo.Owner+":"+head, indexed(v.tx, pullsByHead, v.key(head))
	case args["state"] == stateAll:
		rows = indexed(v.tx, pullsByRepo, v.repo.FullName)
	}
	narrower := head+base != "" || len(names) > 0 || slices.Contains(states, "MERGED") != slices.Contains(states, "CLOSED")
	rows = filtered(f, rows, narrower, func(p pull) bool {
		return (len(states) == 0 || slices.Contains(states, p.graphQLState())) && hasAnyLabel(p.topic, names) && (base == "" || p.Base.Ref == base)
	})
	return v.g.listed(f, v.call(listPullRequests, args), orderedRows(v.tx, f, rows, func(p pull) topic { return p.topic }, v.pull))
}

// measured gives fields that need a pull request's commits or files compared, which is done once for all of them.
func measured[T any](measure func() (result T, work int)) func(pick func(T) any) func(graphql.Field) any {
	once := sync.OnceValues(measure)
	return func(pick func(T) any) func(graphql.Field) any {
		return func(f graphql.Field) any {
			result, work := once()
			f.Spend(work)
			return pick(result)
		}
	}
}

func (v view) pull(p pull) *graphql.Object {
	number := arguments{"pull_number": p.Number}
	change := sync.OnceValue(func() proposal { return v.proposalOf(p) })
	size := measured(func() (pullReply, int) {
		reply := v.pullReply(p)
		return reply, reply.Commits + reply.ChangedFiles + (reply.Additions+reply.Deletions)/100
	})
	// The merge state sums up the checks and reviews, as it does in REST, so it reads neither list.
	state := measured(func() (string, int) {
		if p.State != stateOpen {
			return "unknown", 0
		}
		return v.mergeableState(p, change()), len(change().ahead) + change().behind + latestCheckRuns.Count(v.tx, v.key(p.Head.SHA))
	})
	fields := graphql.Fields{
		"state": p.graphQLState(), "isDraft": p.Draft,
		"baseRef": lazily(v.ref, refName{"heads", p.Base.Ref}), "baseRefName": p.Base.Ref, "baseRefOid": p.Base.SHA, "baseRepository": v.ownRepository,
		"headRef": lazily(v.ref, refName{"heads", p.Head.Ref}), "headRefName": p.Head.Ref, "headRefOid": p.Head.SHA, "headRepository": v.ownRepository,
		"headRepositoryOwner": lazily(v.actor, v.repo.Owner),
		"additions":           size(func(r pullReply) any { return r.Additions }),
		"deletions":           size(func(r pullReply) any { return r.Deletions }),
		"changedFiles":        size(func(r pullReply) any { return r.ChangedFiles }),
		"mergeStateStatus":    state(func(state string) any { return enum(state) }),
		"mergeable": state(func(state string) any {
			return cmp.Or(map[string]string{"dirty": "CONFLICTING", "unknown": "UNKNOWN"}[state], "MERGEABLE")
		}),
		"files": func(f graphql.Field) any {
			edits := v.editsOf(change())
			f.Spend(len(edits))
			return v.g.listed(f, v.call(listPullRequestFiles, number), rowsOf(sequenceOf(edits), v.changedFile))
		},
		"commits": func(f graphql.Field) any {
			f.Spend(len(change().ahead))
			rows := rowsOf(sequenceOf(change().ahead), func(n node) *graphql.Object {
				return &graphql.Object{Type: "PullRequestCommit", Fields: graphql.Fields{"commit": v.commit(n)}}
			})
			// The count and the last commit are part of the pull request itself.
			if !f.Has("first") && f.Int("last") <= 1 {
				return graphql.Connect(f, rows)
			}
			return v.g.listed(f, v.call(listPullRequestCommits, number), rows)
		},
		"statusCheckRollup": v.rollup(p.Head.SHA),
		"closingIssuesReferences": func(f graphql.Field) any {
			f.Spend(len(p.Body) / 100)
			return connect(f, sequenceOf(v.closedBy(p)), v.issue)
		},
		"autoMergeRequest": lazily(v.autoMergeRequest, p.AutoMerge),
		"merged":           p.Merged, "mergedAt": p.MergedAt, "mergedBy": nil, "mergeCommit": lazily(v.commitNamed, orZero(p.MergeCommitSHA)),
	}
	if p.MergedBy != nil {
		fields["mergedBy"] = lazily(v.actor, *p.MergedBy)
	}
	v.addReviewFields(p, fields)
	return v.topicObject("PullRequest", "/pull/", p.topic, fields)
}

func (v view) changedFile(e edit) *graphql.Object {
	lines := patchOf(v.tx, e)
	return &graphql.Object{Type: "PullRequestChangedFile", ID: cmp.Or(e.after.SHA, e.before.SHA), Fields: graphql.Fields{
		"path": e.path, "additions": lines.additions, "deletions": lines.deletions, "changeType": enum(strings.Replace(e.status(), "removed", "deleted", 1)),
	}}
}

func (v view) autoMergeRequest(a *autoMerge) *graphql.Object {
	if a == nil {
		return nil
	}
	return &graphql.Object{Type: "AutoMergeRequest", Fields: graphql.Fields{
		"mergeMethod": enum(a.Method), "commitHeadline": orNull(a.CommitTitle), "commitBody": orNull(a.CommitMessage),
		"enabledAt": a.EnabledAt, "enabledBy": lazily(v.actor, a.EnabledBy),
	}}
}
