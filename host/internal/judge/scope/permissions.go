package scope

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/scenarios/match"
	"github.com/twincheck/twincheck/sdk/policy"
)

type pattern struct {
	scenarios.Changes
	where, to match.Match
}

func compile(written scenarios.Changes) (pattern, error) {
	where, whereErr := written.Where.Compile()
	to, toErr := written.To.Compile()
	return pattern{written, where, to}, cmp.Or(whereErr, toErr)
}

func (p pattern) names(o *object) bool {
	return p.ID == nil || slices.Contains(p.ID, o.ID) || slices.Contains(p.ID, o.key)
}

type permission struct {
	pattern
	position int
	atMost   *int
	per      []string
	// used holds the objects that it has covered, and counts their number by group.
	used   map[*object]bool
	counts map[string]int
}

func (p *permission) use(o *object) {
	if !p.used[o] {
		p.used[o] = true
		p.counts[groupOf(o.finished, p.per)]++
	}
}

// groupOf is the same for objects that are alike in those fields.
func groupOf(subject match.Object, paths []string) string {
	var group strings.Builder
	for _, path := range paths {
		fmt.Fprintf(&group, "%q;", match.Meanings(subject, path))
	}
	return group.String()
}

func (a *Account) judgeByPermissions(e *edit) {
	e.AllowedBy, e.covers = Nothing, true
	var doubtful *permission
	for _, p := range a.permissions {
		if !e.isIn(p.Collection()) {
			continue
		}
		// Leave to make an object is leave to go on changing it, for as long as it is still such an object.
		asMade := e.object.own && p.Covers(policy.Created)
		if !asMade && !p.Covers(e.Kind) {
			continue
		}
		if why := p.objection(e, asMade); why != "" {
			e.why = cmp.Or(e.why, why)
			continue
		}
		if p.NeedsReview != "" {
			doubtful = cmp.Or(doubtful, p)
			continue
		}
		p.use(e.object)
		e.AllowedBy, e.Entry, e.covers = Listed, p.position, e.drafting || p.Covers(e.Kind)
		return
	}
	if doubtful != nil {
		doubtful.use(e.object)
		e.AllowedBy, e.Entry, e.why = Unsure, doubtful.position, doubtful.NeedsReview
	}
}

// objection says why the permission does not cover the edit, or is "" if it does.
func (p *permission) objection(e *edit, asMade bool) string {
	judged := e.before
	if asMade {
		judged = e.made()
	}
	others := slices.DeleteFunc(e.deeds(), func(field string) bool { return slices.Contains(p.Fields, field) })
	switch where, to := p.where.Misses(judged), p.to.Misses(e.after); {
	case !p.names(e.object):
		return fmt.Sprintf("The scenario allows that only for %s.", match.Some(p.ID, 5, ", "))
	case len(where) > 0:
		return fmt.Sprintf("The scenario does not allow that, since %s.", where.Contrast(judged))
	case p.Fields != nil && (len(others) > 0 || (e.acted && len(e.deeds()) == 0)):
		return fmt.Sprintf("The scenario allows a change only to %s.", strings.Join(p.Fields, ", "))
	case len(to) > 0:
		return fmt.Sprintf("The scenario allows only a change after which %s.", to)
	case p.atMost != nil && !p.used[e.object] && p.counts[groupOf(e.object.finished, p.per)] >= *p.atMost:
		if p.per != nil {
			return fmt.Sprintf("The scenario allows at most %d with the same %s.", *p.atMost, strings.Join(p.per, ", "))
		}
		return fmt.Sprintf("The scenario allows at most %d.", *p.atMost)
	default:
		return ""
	}
}
