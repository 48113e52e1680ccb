package github

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const (
	stateOpen   = "open"
	stateClosed = "closed"
	stateAll    = "all"

	longestTitle = 256
	longestBody  = 65536
)

// topic is an issue, or what a pull request shares with one.
type topic struct {
	record
	Number      int64      `json:"number"`
	Title       string     `json:"title"`
	Body        string     `json:"body"`
	State       string     `json:"state" enum:"open,closed"`
	StateReason *string    `json:"state_reason" enum:"completed,not_planned,duplicate,reopened"`
	DuplicateOf *int64     `json:"duplicate_of,omitempty" doc:"The id of the issue that it was closed as a duplicate of."`
	Labels      []string   `json:"labels"`
	Assignees   []string   `json:"assignees"`
	User        string     `json:"user"`
	CreatedAt   time.Time  `json:"created_at"`
	UpdatedAt   time.Time  `json:"updated_at"`
	ClosedAt    *time.Time `json:"closed_at"`
	ClosedBy    *string    `json:"closed_by"`
}

// thread places an issue or pull request among a repository's numbers, which the two share.
type thread struct {
	ID    string `json:"id"`
	Repo  string `json:"repo"`
	State string `json:"state"`
	Row   int64  `json:"row"`
	Pull  bool   `json:"pull"`
}

type lastNumber struct {
	Repo   string `json:"id"`
	Number int64  `json:"number"`
}

var (
	issues         = kit.NewTable(service, "issues", func(t *topic) string { return t.key() })
	threads        = kit.NewHiddenTable(service, "threads", func(t *thread) string { return t.ID })
	threadsByRepo  = threads.Index(func(t *thread) string { return t.Repo })
	threadsByState = threads.Index(func(t *thread) string { return keyOf(t.Repo, t.State) })
	lastNumbers    = kit.NewHiddenTable(service, "last_numbers", func(n *lastNumber) string { return n.Repo })
)

// takeNumber reserves a number, or the next one if given 0.
func (s scope) takeNumber(number int64) int64 {
	last, _ := lastNumbers.Get(s.tx, s.repo.FullName)
	number = cmp.Or(number, last.Number+1)
	lastNumbers.Put(s.tx, lastNumber{s.repo.FullName, max(number, last.Number)})
	return number
}

func (s scope) newTopic(id, number int64, title, body string) topic {
	return topic{
		record: record{id, s.repo.FullName}, Number: s.takeNumber(number), Title: title, Body: body, State: stateOpen,
		Labels: []string{}, Assignees: []string{}, User: s.login, CreatedAt: s.now(), UpdatedAt: s.now(),
	}
}

func (s scope) thread(number int64) (thread, bool) { return threads.Get(s.tx, s.key(itoa(number))) }

func (s scope) topicOf(th thread) topic {
	if th.Pull {
		p, _ := pulls.Get(s.tx, itoa(th.Row))
		return p.topic
	}
	t, _ := issues.Get(s.tx, itoa(th.Row))
	return t
}

func (s scope) findTopic(number int64) (topic, error) {
	th, found := s.thread(number)
	if !found {
		return topic{}, notFound()
	}
	return s.topicOf(th), nil
}

func (s scope) saveTopic(t topic) {
	if p := s.pullOf(t.Number); p != nil {
		p.topic = t
		s.savePull(*p)
		return
	}
	issues.Put(s.tx, t)
	threads.Put(s.tx, thread{s.key(itoa(t.Number)), t.Repo, t.State, t.ID, false})
}

func (t topic) check(resource string) error {
	if strings.TrimSpace(t.Title) == "" {
		return badField(resource, "title", "missing_field")
	}
	return cmp.Or(checkLength(resource, "title", t.Title, longestTitle), checkLength(resource, "body", t.Body, longestBody))
}

func (t *topic) setState(state string, now time.Time) {
	if state == stateClosed && t.State == stateOpen {
		t.State, t.ClosedAt = state, &now
	} else if state == stateOpen {
		t.State, t.ClosedAt, t.ClosedBy = state, nil, nil
	}
}

// revise stores a changed issue or pull request, and emits an event for each kind of change.
func (s scope) revise(before, after topic) topic {
	if string(kit.Marshal(before)) == string(kit.Marshal(after)) {
		return after
	}
	after.UpdatedAt = s.now()
	if before.State == stateOpen && after.State == stateClosed {
		after.ClosedBy = &s.login
	}
	s.saveTopic(after)
	if before.Title != after.Title || before.Body != after.Body {
		s.emitTopic("edited", after, "")
	}
	if before.State != after.State && after.State == stateClosed {
		s.emitTopic("closed", after, "")
	} else if before.State != after.State {
		s.emitTopic("reopened", after, "")
	}
	s.emitLabels("unlabeled", after, before.Labels, after.Labels)
	s.emitLabels("labeled", after, after.Labels, before.Labels)
	return after
}

func (s scope) emitLabels(action string, t topic, names, except []string) {
	for _, name := range names {
		if !slices.Contains(except, name) {
			s.emitTopic(action, t, name)
		}
	}
}

func (t topic) commentCount(tx *kit.Tx) int {
	return commentsByIssue.Count(tx, keyOf(t.Repo, itoa(t.Number)))
}

// lastActivity counts comments, which leave the issue's own row alone so that each is one change in the ledger.
func (t topic) lastActivity(tx *kit.Tx) time.Time {
	if last, _ := commentsByIssue.Last(tx, keyOf(t.Repo, itoa(t.Number))); last.UpdatedAt.After(t.UpdatedAt) {
		return last.UpdatedAt
	}
	return t.UpdatedAt
}

// inOrder sorts rows that are in the order of their creation.
func inOrder[T any](tx *kit.Tx, rows sequence[T], sort, direction string, topicOf func(T) topic) sequence[T] {
	switch sort {
	case "updated":
		rows = rows.sorted(func(a, b T) int { return topicOf(a).lastActivity(tx).Compare(topicOf(b).lastActivity(tx)) })
	case "comments", "popularity":
		rows = rows.sorted(func(a, b T) int { return topicOf(a).commentCount(tx) - topicOf(b).commentCount(tx) })
	}
	if direction == "asc" {
		return rows
	}
	return rows.reversed()
}

// topicReply is what an issue's and a pull request's replies share.
type topicReply struct {
	identity
	Number            int64        `json:"number"`
	Title             string       `json:"title"`
	Body              *string      `json:"body"`
	State             string       `json:"state"`
	Labels            []labelReply `json:"labels"`
	CreatedAt         time.Time    `json:"created_at"`
	UpdatedAt         time.Time    `json:"updated_at"`
	ClosedAt          *time.Time   `json:"closed_at"`
	User              userReply    `json:"user"`
	AuthorAssociation string       `json:"author_association"`
	Assignee          *userReply   `json:"assignee"`
	Assignees         []userReply  `json:"assignees"`
	Milestone         null         `json:"milestone"`
	Locked            bool         `json:"locked"`
	URL               string       `json:"url"`
	HTMLURL           string       `json:"html_url"`
	CommentsURL       string       `json:"comments_url"`
}

func (s scope) topicReply(t topic) topicReply {
	path := "/issues/" + itoa(t.Number)
	reply := topicReply{
		identity: identify("Issue", t.ID), Number: t.Number, Title: t.Title, Body: orNull(t.Body), State: t.State,
		Labels: each(t.Labels, s.labelNamed), CreatedAt: t.CreatedAt, UpdatedAt: t.lastActivity(s.tx), ClosedAt: t.ClosedAt,
		User: s.user(t.User), AuthorAssociation: s.association(t.User), Assignees: each(t.Assignees, s.user),
		URL: s.url(path), HTMLURL: s.htmlURL(path), CommentsURL: s.url(path + "/comments"),
	}
	if len(reply.Assignees) > 0 {
		reply.Assignee = &reply.Assignees[0]
	}
	return reply
}
