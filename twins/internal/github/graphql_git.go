package github

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/twincheck/twincheck/twins/internal/graphql"
)

func (v view) namedRef(f graphql.Field) any {
	name := f.String("qualifiedName")
	for _, ref := range []refName{parseRef(name), {"heads", name}, {"tags", name}} {
		if object := v.ref(ref); object != nil {
			v.g.note(v.call(getRef, arguments{"ref": ref.kind + "/" + ref.name}), subject)
			return object
		}
	}
	v.reads(getRef, arguments{"ref": strings.TrimPrefix(name, "refs/")})
	return nil
}

func (v view) refs(f graphql.Field) any {
	prefix := parseRef(f.String("refPrefix"))
	rows := rendered(indexed(v.tx, tagsByRepo, v.repo.FullName), func(t tag) refName { return refName{"tags", t.Name} })
	list := v.call(listTags, nil)
	if prefix.isBranch() {
		rows = rendered(indexed(v.tx, branchesByRepo, v.repo.FullName), func(b branch) refName { return refName{"heads", b.Name} })
		list = v.call(listBranches, nil)
	}
	if prefix.name != "" || (!prefix.isBranch() && prefix.kind != "tags") {
		return graphql.Unmodelled("GraphQL: a refPrefix other than refs/heads/ and refs/tags/")
	}
	rows = filtered(f, rows, true, func(ref refName) bool { return containsFold(ref.name, f.String("query")) })
	return v.g.listed(f, list, rowsOf(rows.sorted(func(a, b refName) int { return cmp.Compare(a.name, b.name) }), func(ref refName) *graphql.Object {
		object := v.ref(ref)
		object.ID = v.key(ref.name)
		return object
	}))
}

func (v view) ref(ref refName) *graphql.Object {
	sha, found := v.findRef(ref)
	if !found {
		return nil
	}
	return &graphql.Object{Type: "Ref", Fields: graphql.Fields{
		"id": nodeID("Ref", v.key(ref.String())), "name": ref.name, "prefix": "refs/" + ref.kind + "/", "target": lazily(v.commitNamed, sha),
		"branchProtectionRule": lazily(v.protectionRule, ref),
		"compare": func(f graphql.Field) any {
			v.reads(compareCommits, arguments{"basehead": ref.name + "..." + f.String("headRef")})
			head, found := v.resolve(v.ownBranch(f.String("headRef")))
			if !found {
				return unresolved("a head ref with the name '%s'", f.String("headRef"))
			}
			c := v.compare(v.commitAt(sha), head)
			f.Spend(len(c.ahead) + c.behind)
			return &graphql.Object{Type: "Comparison", Fields: graphql.Fields{"aheadBy": len(c.ahead), "behindBy": c.behind, "status": enum(c.status())}}
		},
	}}
}

func (v view) protectionRule(ref refName) *graphql.Object {
	b, _ := v.branch(ref.name)
	if !ref.isBranch() || b.Protection == nil {
		return nil
	}
	rules := *b.Protection
	checks, reviews := orZero(rules.Checks), orZero(rules.Reviews)
	return &graphql.Object{Type: "BranchProtectionRule", Fields: graphql.Fields{
		"pattern": b.Name, "allowsDeletions": rules.AllowDeletions, "allowsForcePushes": rules.AllowForcePushes, "isAdminEnforced": rules.EnforceAdmins,
		"requiresApprovingReviews": rules.Reviews != nil, "requiredApprovingReviewCount": reviews.Count, "dismissesStaleReviews": reviews.DismissStale,
		"requiresStatusChecks": rules.Checks != nil, "requiresStrictStatusChecks": checks.Strict, "requiredStatusCheckContexts": checks.Contexts,
	}}
}

func (v view) fileAt(n node, path string) (content []byte, found bool) {
	at, _ := lookUp(v.tx, n.Tree, path)
	file, _ := at.split()
	return readBlob(v.tx, file.SHA), file.SHA != ""
}

// gitObject finds a commit, or the file that is written COMMIT:PATH.
func (v view) gitObject(f graphql.Field) any {
	ref, path, hasPath := strings.Cut(cmp.Or(f.String("expression"), f.String("oid")), ":")
	n, found := v.resolve(ref)
	switch {
	case strings.ContainsAny(ref, "~^@"):
		return graphql.Unmodelled("GraphQL: an object's expression with ~, ^ or @")
	case hasPath:
		v.reads(getContent, arguments{"path": path, "ref": ref})
	default:
		v.g.note(v.call(getCommit, arguments{"ref": ref}), roleOf(f, "Commit", subject))
	}
	if !found {
		return nil
	}
	if !hasPath {
		return v.commit(n)
	}
	at, found := lookUp(v.tx, n.Tree, path)
	file := at.SHA
	switch {
	case !found:
		return nil
	case at.Folder:
		return graphql.Unmodelled("GraphQL: a Tree")
	}
	content := readBlob(v.tx, file)
	isText := utf8.Valid(content) && !slices.Contains(content, 0)
	fields := graphql.Fields{"oid": file, "abbreviatedOid": file[:shortSHA], "byteSize": len(content), "isBinary": !isText, "text": nil}
	if f.Spend(len(content) >> 10); isText {
		fields["text"] = string(content)
	}
	return &graphql.Object{Type: "Blob", ID: file, Fields: fields}
}

func (v view) commitNamed(sha string) *graphql.Object {
	if n, found := v.findCommit(sha); found {
		return v.commit(n)
	}
	return nil
}

func (v view) commit(n node) *graphql.Object {
	headline, body, _ := strings.Cut(n.Message, "\n")
	author := func(n node) *graphql.Object {
		signed := v.gitCommit(n).Author
		return &graphql.Object{Type: "GitActor", Fields: graphql.Fields{"name": signed.Name, "email": signed.Email, "date": signed.Date, "user": v.person(n.Author)}}
	}
	return &graphql.Object{Type: "Commit", ID: n.ID, Fields: graphql.Fields{
		"id": nodeID("Commit", n.ID), "oid": n.SHA, "abbreviatedOid": n.SHA[:min(shortSHA, len(n.SHA))], "url": v.htmlURL("/commit/" + n.SHA),
		"message": n.Message, "messageHeadline": headline, "messageBody": strings.TrimSpace(body), "authoredDate": n.CreatedAt, "committedDate": n.CreatedAt,
		"author":  lazily(author, n),
		"authors": func(f graphql.Field) any { return connect(f, sequenceOf([]node{n}), author) },
		"parents": func(f graphql.Field) any { return connect(f, sequenceOf(n.Parents), v.commitNamed) },
		"history": func(f graphql.Field) any {
			if f.Has("after") || f.Has("last") {
				f.Spend(n.Reach)
			}
			return v.g.listed(f, v.call(listCommits, arguments{"sha": n.SHA}), rowsOf(v.history(n), v.commit))
		},
		"statusCheckRollup": v.rollup(n.SHA),
	}}
}

// rollup lists a commit's check runs newest first, as REST does, and then its statuses.
func (v view) rollup(sha string) func(graphql.Field) any {
	return func(graphql.Field) any {
		ref := arguments{"ref": sha}
		v.reads(listCheckRuns, ref)
		v.reads(getCombinedStatus, ref)
		v.reads(listStatuses, ref)
		runs, marks := indexed(v.tx, latestCheckRuns, v.key(sha)).reversed(), indexed(v.tx, latestStatuses, v.key(sha))
		if runs.count+marks.count == 0 {
			return nil
		}
		state := func(f graphql.Field) any {
			f.Spend(runs.count + marks.count)
			return v.rollupState(sha)
		}
		return &graphql.Object{Type: "StatusCheckRollup", Fields: graphql.Fields{"state": state, "contexts": func(f graphql.Field) any {
			return graphql.Connect(f, v.contexts(runs, marks))
		}}}
	}
}

func (v view) contexts(runs sequence[storedCheckRun], marks sequence[storedStatus]) graphql.Rows {
	return graphql.Rows{
		Count: runs.count + marks.count,
		Node: func(n int) *graphql.Object {
			if n < runs.count {
				return v.checkRun(runs.nth(n))
			}
			return v.statusContext(marks.nth(n - runs.count))
		},
		Shorten: func(size int) int { return v.tx.PageSizeOf(listStatuses, v.tx.PageSizeOf(listCheckRuns, size)) },
		More: graphql.Fields{
			"checkRunCount": runs.count, "statusContextCount": marks.count,
			"checkRunCountsByState":      countByState("CheckRunStateCount", rendered(runs, func(c storedCheckRun) string { return cmp.Or(orZero(c.Conclusion), c.Status) })),
			"statusContextCountsByState": countByState("StatusContextStateCount", rendered(marks, func(st storedStatus) string { return st.State })),
		},
	}
}

func countByState(typeName string, states sequence[string]) func(graphql.Field) any {
	return func(f graphql.Field) any {
		f.Spend(states.count)
		counts := map[string]int{}
		for _, state := range states.all() {
			counts[state]++
		}
		return each(slices.Sorted(maps.Keys(counts)), func(state string) *graphql.Object {
			return &graphql.Object{Type: typeName, Fields: graphql.Fields{"state": enum(state), "count": counts[state]}}
		})
	}
}

func (v view) isRequired(name string) func(graphql.Field) any {
	return func(f graphql.Field) any {
		number := f.Int("pullRequestNumber")
		if _, t, found := v.g.topicOf(parseNodeID(f.String("pullRequestId"))); found {
			number = t.Number
		}
		p, err := v.findPull(number)
		if err != nil {
			return unresolved("the pull request that isRequired needs")
		}
		return slices.Contains(orZero(v.rules(p.Base.Ref).Checks).Contexts, name)
	}
}

func (v view) checkRun(run storedCheckRun) *graphql.Object {
	page := v.htmlURL("/runs/" + run.key())
	suite := graphql.Fields{"app": &graphql.Object{Type: "App", Fields: graphql.Fields{"name": run.App, "slug": run.App}}, "workflowRun": nil}
	if j, isJob := jobs.Get(v.tx, run.key()); isJob {
		w, _ := workflowRuns.Get(v.tx, itoa(j.RunID))
		page = v.jobPage(j)
		suite["workflowRun"] = &graphql.Object{Type: "WorkflowRun", Fields: graphql.Fields{
			"databaseId": w.ID, "runNumber": w.Number, "event": w.Event, "url": v.runPage(w.ID),
			"workflow": &graphql.Object{Type: "Workflow", Fields: graphql.Fields{"databaseId": w.WorkflowID, "name": w.Name}},
		}}
	}
	return &graphql.Object{Type: "CheckRun", ID: run.key(), Fields: graphql.Fields{
		"id": nodeID("CheckRun", run.key()), "databaseId": run.ID, "name": run.Name, "status": enum(run.Status), "conclusion": enum(orZero(run.Conclusion)),
		"title": orNull(run.Output.Title), "summary": orNull(run.Output.Summary), "text": orNull(run.Output.Text),
		"startedAt": run.StartedAt, "completedAt": run.CompletedAt, "url": page, "detailsUrl": cmp.Or(run.DetailsURL, page),
		"checkSuite": &graphql.Object{Type: "CheckSuite", Fields: suite}, "isRequired": v.isRequired(run.Name),
	}}
}

func (v view) statusContext(st storedStatus) *graphql.Object {
	return &graphql.Object{Type: "StatusContext", ID: st.key(), Fields: graphql.Fields{
		"id": nodeID("StatusContext", st.key()), "context": st.Context, "state": enum(st.State), "description": orNull(st.Description),
		"targetUrl": orNull(st.TargetURL), "createdAt": st.CreatedAt, "creator": lazily(v.actor, st.Creator), "isRequired": v.isRequired(st.Context),
	}}
}
