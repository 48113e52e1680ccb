package github

import (
	"net/url"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type checkRunReply struct {
	identity
	Name         string      `json:"name"`
	HeadSHA      string      `json:"head_sha"`
	Status       string      `json:"status"`
	Conclusion   *string     `json:"conclusion"`
	Output       outputReply `json:"output"`
	StartedAt    time.Time   `json:"started_at"`
	CompletedAt  *time.Time  `json:"completed_at"`
	ExternalID   string      `json:"external_id"`
	DetailsURL   *string     `json:"details_url"`
	URL          string      `json:"url"`
	HTMLURL      string      `json:"html_url"`
	CheckSuite   numbered    `json:"check_suite"`
	PullRequests []pullBrief `json:"pull_requests"`
	App          appReply    `json:"app"`
}

type numbered struct {
	ID int64 `json:"id"`
}

type outputReply struct {
	Title            *string `json:"title"`
	Summary          *string `json:"summary"`
	Text             *string `json:"text"`
	AnnotationsCount int     `json:"annotations_count"`
	AnnotationsURL   string  `json:"annotations_url"`
}

type pullBrief struct {
	ID     int64     `json:"id"`
	Number int64     `json:"number"`
	URL    string    `json:"url"`
	Head   sideBrief `json:"head"`
	Base   sideBrief `json:"base"`
}

type sideBrief struct {
	side
	Repo repoBrief `json:"repo"`
}

type repoBrief struct {
	ID   int64  `json:"id"`
	Name string `json:"name"`
	URL  string `json:"url"`
}

type appReply struct {
	identity
	Slug        string            `json:"slug"`
	Name        string            `json:"name"`
	Description *string           `json:"description"`
	ExternalURL string            `json:"external_url"`
	HTMLURL     string            `json:"html_url"`
	CreatedAt   time.Time         `json:"created_at"`
	UpdatedAt   time.Time         `json:"updated_at"`
	Permissions map[string]string `json:"permissions"`
	Events      []string          `json:"events"`
	Owner       userReply         `json:"owner"`
}

func (s scope) appReply(slug string) appReply {
	page := s.web() + "/apps/" + url.PathEscape(slug)
	return appReply{
		identity: identify("Integration", accountID(slug)), Slug: slug, Name: slug, ExternalURL: page, HTMLURL: page,
		CreatedAt: s.repo.CreatedAt, UpdatedAt: s.repo.CreatedAt, Owner: s.user(s.repo.Owner),
		Permissions: map[string]string{"checks": "write"}, Events: []string{},
	}
}

func (s scope) checkRunReply(run storedCheckRun) checkRunReply {
	run.HeadAlias = s.commitAt(run.HeadSHA).Alias // A run that has just been made lacks it.
	api := s.url("/check-runs/" + run.key())
	reply := checkRunReply{
		identity: identify("CheckRun", run.ID), Name: run.Name, HeadSHA: run.HeadSHA, Status: run.Status, Conclusion: run.Conclusion,
		Output:    outputReply{orNull(run.Output.Title), orNull(run.Output.Summary), orNull(run.Output.Text), run.Annotations, api + "/annotations"},
		StartedAt: run.StartedAt, CompletedAt: run.CompletedAt, ExternalID: run.ExternalID, DetailsURL: orNull(run.DetailsURL),
		URL: api, HTMLURL: s.htmlURL("/runs/" + run.key()), CheckSuite: numbered{run.suiteID()},
		PullRequests: []pullBrief{},
		App:          s.appReply(run.App),
	}
	repository := repoBrief{s.repo.ID, s.repo.Name, s.url("")}
	for p := range pullsBySHA.Scan(s.tx, s.key(run.HeadSHA), kit.Range{}) {
		if p.State == stateOpen {
			reply.PullRequests = append(reply.PullRequests,
				pullBrief{p.ID, p.Number, s.url("/pulls/" + itoa(p.Number)), sideBrief{p.Head, repository}, sideBrief{p.Base, repository}})
		}
	}
	return reply
}
