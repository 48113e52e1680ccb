package github

import (
	"fmt"
	"slices"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// outcome is how a check or status stands, in the words of GitHub's refusals.
type outcome string

const (
	passing    outcome = "passing"
	failing    outcome = "failing"
	inProgress outcome = "in progress"
	expected   outcome = "expected"
)

// outcomes gives the worst of the latest check runs and statuses of each name on a commit.
func (s scope) outcomes(sha string) map[string]outcome {
	byName := map[string]outcome{}
	note := func(name string, o outcome) {
		if byName[name] != failing && (byName[name] == "" || o != passing) {
			byName[name] = o
		}
	}
	for run := range latestCheckRuns.Scan(s.tx, s.key(sha), kit.Range{}) {
		note(run.Name, run.outcome())
	}
	for st := range latestStatuses.Scan(s.tx, s.key(sha), kit.Range{}) {
		note(st.Context, st.outcome())
	}
	return byName
}

// unmetCheck names the first required check that does not pass on a commit, or is "".
func (s scope) unmetCheck(rules protection, sha string) string {
	byName := s.outcomes(sha)
	for _, name := range orZero(rules.Checks).Contexts {
		o, reported := byName[name]
		if !reported {
			o = expected
		}
		if o != passing {
			return fmt.Sprintf("Required status check %q is %s.", name, o)
		}
	}
	return ""
}

// unmetReviews says why a pull request's reviews do not allow a merge, or is "".
func (s scope) unmetReviews(rules protection, p pull) string {
	if rules.Reviews == nil {
		return ""
	}
	verdicts := map[string]string{}
	for r := range reviewsByPull.Scan(s.tx, s.key(itoa(p.Number)), kit.Range{}) {
		if slices.Contains([]string{approved, changesRequested, dismissed}, r.State) {
			verdicts[r.User] = r.State
		}
	}
	count := map[string]int{}
	for _, verdict := range verdicts {
		count[verdict]++
	}
	switch needed := rules.Reviews.Count; {
	case count[changesRequested] > 0:
		return "Changes were requested by reviewers with write access."
	case count[approved] >= needed:
		return ""
	case needed == 1:
		return "At least 1 approving review is required by reviewers with write access."
	default:
		return fmt.Sprintf("At least %d approving reviews are required by reviewers with write access.", needed)
	}
}

// outdated reports whether the base's rules want a head that has all of its commits, and this one has not.
func (p protection) outdated(change proposal) bool {
	checks := orZero(p.Checks)
	return checks.Strict && len(checks.Contexts) > 0 && change.behind > 0
}

func (s scope) mergeableState(p pull, change proposal) string {
	rules := s.rules(p.Base.Ref)
	_, clean := planMerge(s.tx, change.base.Tree, change.ancestor.Tree, change.head.Tree)
	switch {
	case !clean:
		return "dirty"
	case rules.outdated(change):
		return "behind"
	case s.unmetCheck(rules, p.Head.SHA) != "" || s.unmetReviews(rules, p) != "":
		return "blocked"
	}
	for _, o := range s.outcomes(p.Head.SHA) {
		if o != passing {
			return "unstable"
		}
	}
	return "clean"
}
