package github

import (
	"cmp"
	"encoding/base64"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// Hosts for the links that lead nowhere: web pages, and the API as a stored webhook payload names it.
const (
	webHost        = "https://github.test"
	placeholderAPI = "https://api.github.test"
)

const (
	realAPI         = "https://api.github.com"
	enterpriseMount = "/api/v3"
	repoRoute       = "/repos/{owner}/{repo}"
)

// scope is one step's work in one repository.
type scope struct {
	tx   *kit.Tx
	repo repo
	// api starts every API URL that is rendered.
	api string
	// login is who acts.
	login string
}

func newScope(tx *kit.Tx, r repo) scope {
	return scope{tx: tx, repo: r, api: cmp.Or(tx.BaseURL(), placeholderAPI), login: cmp.Or(tx.Actor(), agentLogin)}
}

func (s scope) as(login string) scope {
	s.login = login
	return s
}

// byAgent is false for seeding and for other people, whom permissions and branch rules do not stop.
func (s scope) byAgent() bool { return s.tx.Actor() == "" && s.tx.Step() > 0 }

func (s scope) now() time.Time { return s.tx.Now().Truncate(time.Second) }

// key makes a table key or index value that belongs to this repository.
func (s scope) key(parts ...string) string { return keyOf(s.repo.FullName, parts...) }

// keyOf joins with a colon, which no ref can hold.
func keyOf(fullName string, parts ...string) string {
	if len(parts) == 0 {
		return fullName
	}
	return fullName + ":" + strings.Join(parts, ":")
}

func (s scope) url(path string) string     { return s.api + "/repos/" + s.repo.FullName + path }
func (s scope) htmlURL(path string) string { return s.web() + "/" + s.repo.FullName + path }

// web starts the links to web pages. A client that reached the twin under GitHub's own name may hand them back.
func (s scope) web() string { return cmp.Or(onlyIf(s.api == realAPI, "https://github.com"), webHost) }

// gitHost is where the caller reaches git and raw files.
func (s scope) gitHost() string {
	if s.api == realAPI || s.api == placeholderAPI {
		return s.web()
	}
	return strings.TrimSuffix(s.api, enterpriseMount)
}

func (s scope) rawURL(refAndPath string) string {
	return cmp.Or(onlyIf(s.api == realAPI, "https://raw.githubusercontent.com"), s.gitHost()+"/raw") + "/" + s.repo.FullName + "/" + refAndPath
}

func escapePath(path string) string { return (&url.URL{Path: path}).EscapedPath() }

type repoArguments struct {
	Owner string `json:"owner" arg:"required" doc:"The repository's owner."`
	Repo  string `json:"repo" arg:"required" doc:"The repository's name, without its owner."`
}

func (a repoArguments) fullName() string { return a.Owner + "/" + a.Repo }

type namesRepo interface{ fullName() string }

// define declares an operation on a repository that exists and, if it writes, may be written to.
func define[A namesRepo, R kit.Result](spec kit.Spec, handle func(scope, A) (R, error)) *kit.Operation {
	return kit.Define(spec, func(tx *kit.Tx, args A) (none R, err error) {
		r, found := findRepo(tx, args.fullName())
		if !found {
			return none, notFound()
		}
		s := newScope(tx, r)
		switch writes := spec.Effect.Writes() && s.byAgent(); {
		case writes && r.Archived:
			return none, refusal(http.StatusForbidden, "archived", "Repository was archived so is read-only.")
		case writes && !r.Permissions.Push:
			return none, notAccessible()
		}
		reply, err := handle(s, args)
		if err == nil && spec.Effect.Writes() {
			s.mergeWhatIsReady()
		}
		return reply, err
	})
}

func routes(method, path string) []string { return []string{method + " " + repoRoute + path} }

// record starts every row that has a numeric id and belongs to a repository.
type record struct {
	ID   int64  `json:"id"`
	Repo string `json:"repo"`
}

func (r record) key() string    { return itoa(r.ID) }
func (r record) within() string { return r.Repo }

// Each kind of object counts its ids from its own start, so that a scenario can know them in advance.
const (
	firstRepoID int64 = (iota+1)*1_000_000 + 1
	firstIssueID
	firstPullID
	firstCommentID
	firstLabelID
	firstReviewID
	firstCheckRunID
	firstStatusID
	firstDeploymentID
	firstDeploymentStatusID
	firstReviewCommentID
	firstBypassID
	firstReactionID
	firstReleaseID
	firstAssetID
	firstWorkflowID
	firstWorkflowRunID
)

// nextID skips the ids that a seed took.
func nextID[T any](tx *kit.Tx, table *kit.Table[T], first int64) int64 {
	for {
		id := first + tx.Next(service+" ids from "+itoa(first)) - 1
		if _, taken := table.Get(tx, itoa(id)); !taken {
			return id
		}
	}
}

// find gets a row by its id, unless it is another repository's.
func find[T interface{ within() string }](s scope, table *kit.Table[T], id int64) (T, error) {
	row, found := table.Get(s.tx, itoa(id))
	if !found || row.within() != s.repo.FullName {
		return row, notFound()
	}
	return row, nil
}

// identity starts every reply object that has a numeric id.
type identity struct {
	ID     int64  `json:"id"`
	NodeID string `json:"node_id"`
}

func identify(kind string, id int64) identity { return identity{id, nodeID(kind, itoa(id))} }

func (i identity) IDs() []string { return []string{itoa(i.ID)} }

func nodeID(kind, id string) string {
	return base64.StdEncoding.EncodeToString([]byte("0" + strconv.Itoa(len(kind)) + ":" + kind + id))
}

type noContent struct{}

func (noContent) IDs() []string { return nil }

// null is a field that GitHub always sends, for a feature that the twin lacks.
type null = *struct{}

func itoa(n int64) string { return strconv.FormatInt(n, 10) }

func orNull(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}

func orZero[T any](value *T) (zero T) {
	if value == nil {
		return zero
	}
	return *value
}

func assign[T any](field, sent *T) {
	if sent != nil {
		*field = *sent
	}
}

// each maps a slice to one that is never nil, since GitHub sends an empty list as [].
func each[T, R any](items []T, convert func(T) R) []R {
	converted := make([]R, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// timestamp is a time argument. Left out, it is the zero time.
type timestamp string

func (timestamp) JSONSchema() *kit.Schema {
	return kit.Checked(&kit.Schema{Type: "string", Description: "An ISO 8601 time."}, func(value any) error {
		text, _ := value.(string)
		_, err := kit.ParseTime(text)
		return err
	})
}

func (t timestamp) time() time.Time {
	parsed, _ := kit.ParseTime(string(t))
	return parsed.Truncate(time.Second)
}
