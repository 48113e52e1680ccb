package github

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// GitHub makes one attempt at each delivery, so there are no Retries.
var webhooks = &kit.Webhooks{
	Types:      slices.Sorted(maps.Keys(eventBuilders)),
	Recognizes: recognizes,
	Build:      buildEvent,
	Sign:       sign,
	Timeout:    10 * time.Second,
}

func (s scope) emit(eventType string, body func(scope) payload) {
	s.api = placeholderAPI
	s.tx.Emit(func() kit.Event { return s.event(eventType, body(s)) })
}

func (s scope) event(eventType string, body payload) kit.Event {
	_, body.Action, _ = strings.Cut(eventType, ".")
	body.Repository, body.Sender = s.repoReply(), s.user(s.login)
	body.Installation = identify("IntegrationInstallation", installationID(s.repo.Owner))
	return newEvent(s.tx, eventType, kit.Marshal(body))
}

func newEvent(tx *kit.Tx, eventType string, body json.RawMessage) kit.Event {
	digits := strings.TrimPrefix(tx.NewID("delivery", "0123456789abcdef", 32), "delivery")
	guid := strings.Join([]string{digits[:8], digits[8:12], digits[12:16], digits[16:20], digits[20:]}, "-")
	return kit.Event{Service: service, ID: guid, Type: eventType, Payload: body}
}

func eventName(eventType string) string {
	name, _, _ := strings.Cut(eventType, ".")
	return name
}

func sign(event kit.Event, endpoint kit.Endpoint, _ int, _ time.Time) http.Header {
	mac := hmac.New(sha256.New, []byte(endpoint.SigningSecret))
	mac.Write(event.Payload)
	header := http.Header{}
	header.Set("Content-Type", "application/json")
	header.Set("User-Agent", "GitHub-Hookshot/twincheck")
	header.Set("X-GitHub-Event", eventName(event.Type))
	header.Set("X-GitHub-Delivery", event.ID)
	header.Set("X-Hub-Signature-256", "sha256="+hex.EncodeToString(mac.Sum(nil)))
	return header
}

func recognizes(spec kit.EventSpec) bool {
	for eventType := range eventBuilders {
		if eventName(eventType) == eventName(spec.Type) {
			return true
		}
	}
	body, _ := kit.ParseObject(spec.Payload)
	return body["repository"] != nil || body["sender"] != nil
}

func buildEvent(tx *kit.Tx, spec kit.EventSpec) (kit.Event, error) {
	if spec.Type == "" {
		return kit.Event{}, errors.New("a GitHub payload does not say which event it is: give one, such as issues.opened")
	}
	if len(spec.Payload) > 0 {
		return newEvent(tx, spec.Type, spec.Payload), nil
	}
	build, known := eventBuilders[spec.Type]
	if !known {
		return kit.Event{}, &kit.Problem{
			Kind: kit.InvalidArgument, Message: fmt.Sprintf("the GitHub event %q needs a payload", spec.Type),
			Nearest: kit.Nearest(spec.Type, slices.Sorted(maps.Keys(eventBuilders))),
		}
	}
	s, body, err := build(tx, spec.Object)
	if err != nil {
		return kit.Event{}, err
	}
	return s.event(spec.Type, body), nil
}

// eventBuilder finds a scenario's object, and returns a scope in which its author acts.
type eventBuilder func(tx *kit.Tx, object string) (scope, payload, error)

var eventBuilders = map[string]eventBuilder{
	"issues.opened":                       issueEvent,
	"issues.edited":                       issueEvent,
	"issues.closed":                       issueEvent,
	"issues.reopened":                     issueEvent,
	"pull_request.opened":                 pullEvent,
	"pull_request.edited":                 pullEvent,
	"pull_request.closed":                 pullEvent,
	"pull_request.reopened":               pullEvent,
	"pull_request.synchronize":            pullEvent,
	"pull_request.ready_for_review":       pullEvent,
	"issue_comment.created":               commentEvent,
	"issue_comment.edited":                commentEvent,
	"pull_request_review.submitted":       rowEvent("review", reviews, reviewsByPull, scope.reviewPayload, func(r review) string { return r.User }),
	"pull_request_review_comment.created": rowEvent("review comment", reviewComments, reviewCommentsByPull, scope.notePayload, func(c lineComment) string { return c.User }),
	"check_run.created":                   checkRunEvent,
	"check_run.completed":                 checkRunEvent,
	"status":                              rowEvent("status", statuses, nil, scope.statusPayload, func(st storedStatus) string { return st.Creator }),
	"deployment.created":                  rowEvent("deployment", deployments, nil, scope.deploymentPayload, func(d deployment) string { return d.Creator }),
	"deployment_status.created":           deploymentStatusEvent,
	"push":                                branchEvent,
}

var (
	commentEvent  = rowEvent("comment", comments, commentsByIssue, scope.commentPayload, func(c comment) string { return c.User })
	checkRunEvent = rowEvent("check run", checkRuns, nil, scope.checkRunPayload, func(c storedCheckRun) string { return c.App + botSuffix })
)

// numberIn reads "owner/name#7". The number is 0, which nothing has, for any other text.
func numberIn(tx *kit.Tx, object string) (scope, int64) {
	fullName, digits, _ := strings.Cut(object, "#")
	r, _ := findRepo(tx, fullName)
	number, _ := strconv.ParseInt(digits, 10, 64)
	return newScope(tx, r), number
}

func issueEvent(tx *kit.Tx, object string) (scope, payload, error) {
	s, number := numberIn(tx, object)
	th, found := s.thread(number)
	if !found || th.Pull {
		return s, payload{}, fmt.Errorf("%q is not an issue: write owner/name#number", object)
	}
	t := s.topicOf(th)
	return s.as(t.User), s.issuePayload(t), nil
}

func pullEvent(tx *kit.Tx, object string) (scope, payload, error) {
	s, number := numberIn(tx, object)
	p, err := s.findPull(number)
	if err != nil {
		return s, payload{}, fmt.Errorf("%q is not a pull request: write owner/name#number", object)
	}
	return s.as(p.User), s.pullPayload(p), nil
}

// rowEvent finds a row by its id. With an index by issue or pull request, "owner/name#7" is the latest one there.
func rowEvent[T interface{ within() string }](
	noun string, table *kit.Table[T], byNumber *kit.Index[T], body func(scope, T) payload, author func(T) string,
) eventBuilder {
	return func(tx *kit.Tx, object string) (scope, payload, error) {
		row, found := table.Get(tx, object)
		if s, number := numberIn(tx, object); !found && byNumber != nil {
			row, found = byNumber.Last(tx, s.key(itoa(number)))
		}
		if !found {
			return scope{}, payload{}, fmt.Errorf("%q names no %s: give its id", object, noun)
		}
		r, _ := findRepo(tx, row.within())
		s := newScope(tx, r).as(author(row))
		return s, body(s, row), nil
	}
}

func deploymentStatusEvent(tx *kit.Tx, object string) (scope, payload, error) {
	st, found := statusesByDeployment.Last(tx, object)
	if !found {
		return scope{}, payload{}, fmt.Errorf("%q is not the id of a deployment that has a status", object)
	}
	r, _ := findRepo(tx, st.Repo)
	s := newScope(tx, r).as(st.Creator)
	return s, s.deploymentStatusPayload(st), nil
}

// branchEvent is the push of a branch's latest commit.
func branchEvent(tx *kit.Tx, object string) (scope, payload, error) {
	fullName, name, _ := strings.Cut(object, ":")
	r, _ := findRepo(tx, fullName)
	s := newScope(tx, r)
	b, found := s.branch(cmp.Or(name, r.DefaultBranch))
	if !found {
		return s, payload{}, fmt.Errorf("%q is not a branch: write owner/name:branch", object)
	}
	head := s.commitAt(b.SHA)
	s = s.as(head.Author)
	return s, s.pushPayload("refs/heads/"+b.Name, head.firstParent(), head.SHA), nil
}
