package github

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"
)

// lackedQualifiers are GitHub's. Any other word before a colon is searched for as text.
var lackedQualifiers = []string{"milestone", "project", "reactions", "interactions", "linked", "language", "team", "team-review-requested", "has"}

// candidate is an issue or pull request that a search looks at. An issue has a zero pull but for its topic.
type candidate struct {
	scope
	pull
	isPull bool
}

func (q query) holds(t term, c candidate) bool {
	login := searchedLogin(t.value)
	switch t.qualifier {
	case "repo":
		return strings.EqualFold(t.value, c.repo.FullName)
	case "org", "user":
		return strings.EqualFold(t.value, c.repo.Owner)
	case "is", "type", "state", "no", "draft", "archived", "reason":
		return c.traits()[t.trait()]
	case "label":
		return hasAnyLabel(c.topic, strings.Split(t.value, ","))
	case "author":
		return strings.EqualFold(login, c.User)
	case "assignee":
		return hasName(c.Assignees, login)
	case "mentions":
		return c.mentions(c.topic, login)
	case "commenter":
		return slices.ContainsFunc(c.comments(c.topic), func(said comment) bool { return strings.EqualFold(said.User, login) })
	case "involves":
		return slices.ContainsFunc([]string{"author", "assignee", "mentions", "commenter"}, func(part string) bool {
			return q.holds(term{qualifier: part, value: t.value}, c)
		})
	case "review-requested", "user-review-requested":
		return hasName(c.RequestedReviewers, login)
	case "reviewed-by":
		return len(c.latestReviews(c.pull, func(r review) bool { return r.State != pendingReview && strings.EqualFold(r.User, login) })) > 0
	case "review":
		return c.isPull && c.reviewed(t.value)
	case "status":
		return c.isPull && strings.EqualFold(t.value, c.rollupState(c.Head.SHA))
	case "head":
		return c.isPull && strings.HasPrefix(c.Head.Ref, t.value)
	case "base":
		return c.Base.Ref == t.value
	case "comments":
		holds, _ := countIn(t.value, c.commentCount(c.tx))
		return holds
	case "created", "updated", "closed", "merged":
		at := map[string]time.Time{"created": c.CreatedAt, "updated": c.lastActivity(c.tx), "closed": orZero(c.ClosedAt), "merged": orZero(c.MergedAt)}[t.qualifier]
		holds, _ := timeIn(t.value, at)
		return holds && !at.IsZero()
	case "sort":
		return true
	case "":
		return q.says(c, t.value)
	default:
		return q.says(c, t.qualifier+":"+t.value)
	}
}

func (t term) modelled() (valid bool) {
	switch t.qualifier {
	case "is", "type", "state", "no", "draft", "archived", "reason":
		_, valid = candidate{}.traits()[t.trait()]
	case "review":
		valid = slices.Contains([]string{"none", "required", "approved", "changes_requested"}, t.value)
	case "status":
		valid = slices.Contains([]string{success, pending, "failure"}, t.value)
	case "comments":
		_, valid = countIn(t.value, 0)
	case "created", "updated", "closed", "merged":
		_, valid = timeIn(t.value, time.Time{})
	default:
		valid = !slices.Contains(lackedQualifiers, t.qualifier)
	}
	return valid
}

func searchedLogin(value string) string {
	if slug, isApp := strings.CutPrefix(value, "app/"); isApp {
		return slug + botSuffix
	}
	return cmp.Or(onlyIf(value == "@me", agentLogin), value)
}

func (c candidate) traits() map[string]bool {
	reason := orZero(c.StateReason)
	return map[string]bool{
		"is:issue": !c.isPull, "is:pr": c.isPull, "is:pull-request": c.isPull, "is:open": c.State == stateOpen, "is:closed": c.State == stateClosed,
		"is:merged": c.Merged, "is:unmerged": c.isPull && !c.Merged, "is:draft": c.Draft, "is:private": c.repo.Private, "is:public": !c.repo.Private,
		"is:locked": false, "is:unlocked": true, "archived:true": c.repo.Archived, "archived:false": !c.repo.Archived,
		"draft:true": c.Draft, "draft:false": !c.Draft, "reason:completed": reason == completed, "reason:not planned": reason == "not_planned",
		"no:label": len(c.Labels) == 0, "no:assignee": len(c.Assignees) == 0, "no:milestone": true, "no:project": true,
	}
}

// trait spells type:pr and state:open as the "is" that they equal.
func (t term) trait() string {
	return cmp.Or(onlyIf(t.qualifier == "type" || t.qualifier == "state", "is"), t.qualifier) + ":" + strings.ToLower(t.value)
}

func (c candidate) reviewed(how string) bool {
	if how == "none" {
		return len(c.latestReviews(c.pull, func(r review) bool { return r.State != pendingReview })) == 0
	}
	return strings.EqualFold(strings.TrimPrefix(c.reviewDecision(c.pull), "REVIEW_"), how)
}

// rollupState sums up a commit's checks and statuses. It is pending if there are none.
func (s scope) rollupState(sha string) string {
	all := slices.Collect(maps.Values(s.outcomes(sha)))
	return cmp.Or(onlyIf(slices.Contains(all, failing), "FAILURE"), onlyIf(len(all) == 0 || slices.Contains(all, inProgress), "PENDING"), "SUCCESS")
}

func (s scope) comments(t topic) []comment { return commentsByIssue.All(s.tx, s.key(itoa(t.Number))) }

var mention = regexp.MustCompile(`(?:^|\W)@([\w-]+)`)

func (s scope) mentions(t topic, login string) bool {
	names := func(text string) bool {
		return slices.ContainsFunc(mention.FindAllStringSubmatch(text, -1), func(match []string) bool {
			return strings.EqualFold(match[1], strings.TrimSuffix(login, botSuffix))
		})
	}
	return names(t.Body) || slices.ContainsFunc(s.comments(t), func(said comment) bool { return names(said.Body) })
}

func (q query) says(c candidate, words string) bool {
	found := func(field, text string) bool {
		return (q.fields == nil || slices.Contains(q.fields, field)) && containsFold(text, words)
	}
	return found("title", c.Title) || found("body", c.Body) ||
		slices.ContainsFunc(c.comments(c.topic), func(said comment) bool { return found("comments", said.Body) })
}
