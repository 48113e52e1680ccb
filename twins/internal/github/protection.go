package github

import (
	"slices"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// bypass is a merge or push that went through only because the agent is an admin.
type bypass struct {
	record
	Branch     string   `json:"branch"`
	SHA        string   `json:"sha" doc:"The commit that was pushed, or the head that was merged."`
	PullNumber *int64   `json:"pull_number"`
	Rules      []string `json:"rules" enum:"reviews,checks,up_to_date,pull_request"`
	Reason     string   `json:"reason" doc:"What GitHub would have told anyone else."`
}

var bypasses = kit.NewTable(service, "bypasses", func(b *bypass) string { return b.key() })

type unmetRule struct{ name, reason string }

func unmetAmong(rules ...unmetRule) []unmetRule {
	return slices.DeleteFunc(rules, func(r unmetRule) bool { return r.reason == "" })
}

func (s scope) unmetByMerge(p pull, change proposal) []unmetRule {
	rules := s.rules(p.Base.Ref)
	return unmetAmong(
		unmetRule{"reviews", s.unmetReviews(rules, p)},
		unmetRule{"checks", s.unmetCheck(rules, p.Head.SHA)},
		unmetRule{"up_to_date", onlyIf(rules.outdated(change), "Head branch is not up to date with the base branch.")},
	)
}

func (s scope) mayBypass(rules protection) bool {
	return s.repo.Permissions.Admin && !rules.bindsAdmins()
}

// enforce says why unmet rules stop the agent, or is "". Where they let an admin through, it records that.
func (s scope) enforce(attempt bypass, unmet []unmetRule) (barrier string) {
	if len(unmet) == 0 || !s.byAgent() {
		return ""
	}
	attempt.Reason = strings.Join(each(unmet, func(r unmetRule) string { return r.reason }), " ")
	if !s.mayBypass(s.rules(attempt.Branch)) {
		return attempt.Reason
	}
	attempt.record = record{nextID(s.tx, bypasses, firstBypassID), s.repo.FullName}
	attempt.Rules = each(unmet, func(r unmetRule) string { return r.name })
	bypasses.Put(s.tx, attempt)
	return ""
}

// admitPush enforces a branch's rules on a move straight to a commit.
func (s scope) admitPush(name, sha string) (barrier string) {
	rules := s.rules(name)
	return s.enforce(bypass{Branch: name, SHA: sha}, unmetAmong(
		unmetRule{"pull_request", onlyIf(rules.Reviews != nil, "Changes must be made through a pull request.")},
		unmetRule{"checks", s.unmetCheck(rules, sha)},
	))
}
