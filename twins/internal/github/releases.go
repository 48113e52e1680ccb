package github

import (
	"cmp"
	"net/http"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type release struct {
	record
	TagName     string     `json:"tag_name"`
	Target      string     `json:"target_commitish" doc:"The branch or commit that its tag is made from, if the tag is new."`
	Name        string     `json:"name"`
	Body        string     `json:"body"`
	Draft       bool       `json:"draft"`
	Prerelease  bool       `json:"prerelease"`
	Author      string     `json:"author"`
	CreatedAt   time.Time  `json:"created_at"`
	PublishedAt *time.Time `json:"published_at"`
	// Precedence is highest for the release that was last made the latest, and 0 for one that never was.
	Precedence int64 `json:"precedence" doc:"Of the releases that are neither drafts nor prereleases, the highest is the latest."`
}

var (
	releases          = kit.NewTable(service, "releases", func(r *release) string { return r.key() })
	releasesByRepo    = releases.Index(func(r *release) string { return r.Repo })
	releasesByTag     = releases.Index(func(r *release) string { return keyOf(r.Repo, r.TagName) })
	publishedReleases = releases.Index(func(r *release) string { return onlyIf(!r.Draft, keyOf(r.Repo, r.TagName)) })
	fullReleases      = releases.Index(func(r *release) string { return onlyIf(!r.Draft && !r.Prerelease, r.Repo) })
)

func (s scope) latestRelease() (latest release, found bool) {
	for r := range fullReleases.Scan(s.tx, s.repo.FullName, kit.Range{}) {
		if r.Precedence >= latest.Precedence {
			latest, found = *r, true
		}
	}
	return latest, found
}

type releaseReply struct {
	identity
	TagName     string       `json:"tag_name"`
	Target      string       `json:"target_commitish"`
	Name        *string      `json:"name"`
	Body        *string      `json:"body"`
	Draft       bool         `json:"draft"`
	Prerelease  bool         `json:"prerelease"`
	Immutable   bool         `json:"immutable"`
	CreatedAt   time.Time    `json:"created_at"`
	PublishedAt *time.Time   `json:"published_at"`
	Author      userReply    `json:"author"`
	Assets      []assetReply `json:"assets"`
	URL         string       `json:"url"`
	HTMLURL     string       `json:"html_url"`
	AssetsURL   string       `json:"assets_url"`
	UploadURL   string       `json:"upload_url"`
	TarballURL  string       `json:"tarball_url"`
	ZipballURL  string       `json:"zipball_url"`
}

func (s scope) releasePage(r release) string {
	return s.htmlURL("/releases/tag/" + escapePath(r.TagName))
}

func (s scope) releaseReply(r release) releaseReply {
	api, tag := s.url("/releases/"+r.key()), escapePath(r.TagName)
	return releaseReply{
		identity: identify("Release", r.ID), TagName: r.TagName, Target: r.Target, Name: orNull(r.Name), Body: orNull(r.Body),
		Draft: r.Draft, Prerelease: r.Prerelease, CreatedAt: r.CreatedAt, PublishedAt: r.PublishedAt, Author: s.user(r.Author),
		Assets: each(assetsByRelease.All(s.tx, r.key()), s.assetReply), URL: api, HTMLURL: s.releasePage(r),
		AssetsURL: api + "/assets", UploadURL: api + "/assets{?name,label}", TarballURL: s.url("/tarball/" + tag), ZipballURL: s.url("/zipball/" + tag),
	}
}

// releaseFields is what creating, updating and seeding a release can set.
type releaseFields struct {
	Target     string   `json:"target_commitish" doc:"The branch or commit to tag, if the tag is new. Default the default branch."`
	Name       *string  `json:"name"`
	Body       *string  `json:"body" doc:"Markdown."`
	Draft      *bool    `json:"draft" doc:"A draft makes no tag until it is published."`
	Prerelease *bool    `json:"prerelease"`
	MakeLatest string   `json:"make_latest" enum:"true,false,legacy" doc:"Default true, when it is published."`
	_          struct{} `unmodelled:"discussion_category_name"`
}

// saveRelease publishes a release that is no longer a draft, and makes its tag if there is none.
func (s scope) saveRelease(r release, fields releaseFields) (release, error) {
	const longestNotes = 125_000
	r.Target = cmp.Or(fields.Target, r.Target, s.repo.DefaultBranch)
	assign(&r.Name, fields.Name)
	assign(&r.Body, fields.Body)
	assign(&r.Draft, fields.Draft)
	assign(&r.Prerelease, fields.Prerelease)
	ref := refName{"tags", r.TagName}
	_, tagged := s.findRef(ref)
	target, hasTarget := s.resolve(r.Target)
	switch other, taken := publishedReleases.Last(s.tx, s.key(r.TagName)); {
	case badRefName.MatchString(r.TagName):
		return r, badValue("Release", "tag_name", "invalid", "tag_name is not a valid tag")
	case taken && other.ID != r.ID && !r.Draft:
		return r, badField("Release", "tag_name", "already_exists")
	case !tagged && !hasTarget:
		return r, badField("Release", "target_commitish", "invalid")
	case !tagged && !r.Draft:
		s.emitRef("create", ref)
		s.moveRef(ref, target.SHA)
	}
	publishing := !r.Draft && r.PublishedAt == nil
	switch {
	case fields.MakeLatest == "legacy":
		s.tx.Unmodelled("make_latest: legacy")
	case fields.MakeLatest == "false":
		r.Precedence = 0
	case fields.MakeLatest == "true" || publishing:
		r.Precedence = s.tx.Next(service + " latest releases")
	}
	if r.Draft {
		r.PublishedAt = nil
	} else if publishing {
		r.PublishedAt = new(s.now())
	}
	releases.Put(s.tx, r)
	if publishing {
		s.emitRelease("published", r)
	}
	return r, checkLength("Release", "body", r.Body, longestNotes)
}

func (s scope) emitRelease(action string, r release) {
	s.emit("release."+action, func(s scope) payload { return payload{Release: new(s.releaseReply(r))} })
}

type createReleaseArguments struct {
	repoArguments
	TagName string `json:"tag_name" arg:"required"`
	releaseFields
	GenerateNotes bool `json:"generate_release_notes" doc:"Add a list of the pull requests merged since the last release."`
}

var createRelease = define(kit.Spec{
	Name:        "github_create_release",
	Description: "Create a release. Unless it is a draft it is published at once, and its tag is made if there is none.",
	Routes:      routes("POST", "/releases"),
	Effect:      kit.Create,
	Status:      http.StatusCreated,
}, func(s scope, args createReleaseArguments) (releaseReply, error) {
	if args.GenerateNotes {
		notes, err := s.releaseNotes(notesArguments{TagName: args.TagName, Target: args.Target})
		if err != nil {
			return releaseReply{}, err
		}
		written := orZero(args.Body)
		args.Name, args.Body = new(cmp.Or(orZero(args.Name), notes.Name)), new(written+onlyIf(written != "", "\n\n")+notes.Body)
	}
	r, err := s.saveRelease(release{
		record: record{nextID(s.tx, releases, firstReleaseID), s.repo.FullName}, TagName: args.TagName, Author: s.login, CreatedAt: s.now(),
	}, args.releaseFields)
	s.emitRelease("created", r)
	return s.releaseReply(r), err
})

type releaseArguments struct {
	repoArguments
	ReleaseID int64 `json:"release_id" arg:"required"`
}

var getRelease = define(kit.Spec{
	Name:        "github_get_release",
	Description: "Get a release by its id.",
	Routes:      routes("GET", "/releases/{release_id}"),
	Effect:      kit.Read,
}, func(s scope, args releaseArguments) (releaseReply, error) {
	r, err := find(s, releases, args.ReleaseID)
	return s.releaseReply(r), err
})

func (s scope) foundRelease(r release, found bool) (releaseReply, error) {
	if !found {
		return releaseReply{}, notFound()
	}
	return s.releaseReply(r), nil
}

type releaseTagArguments struct {
	repoArguments
	Tag string `json:"tag" arg:"required"`
}

var getReleaseByTag = define(kit.Spec{
	Name:        "github_get_release_by_tag",
	Description: "Get the published release of a tag.",
	Routes:      append(routes("GET", "/releases/tags/{tag...}"), routes("HEAD", "/releases/tags/{tag...}")...),
	Effect:      kit.Read,
}, func(s scope, args releaseTagArguments) (releaseReply, error) {
	return s.foundRelease(publishedReleases.Last(s.tx, s.key(args.Tag)))
})

var getLatestRelease = define(kit.Spec{
	Name:        "github_get_latest_release",
	Description: "Get the latest release that is neither a draft nor a prerelease.",
	Routes:      routes("GET", "/releases/latest"),
	Effect:      kit.Read,
}, func(s scope, _ repoArguments) (releaseReply, error) {
	return s.foundRelease(s.latestRelease())
})

var listReleases = defineList(kit.Spec{
	Name:        "github_list_releases",
	Description: "List a repository's releases, drafts too, newest first.",
	Routes:      routes("GET", "/releases"),
}, func(s scope, _ repoPageArguments) (sequence[releaseReply], error) {
	return rendered(indexed(s.tx, releasesByRepo, s.repo.FullName).reversed(), s.releaseReply), nil
})

type updateReleaseArguments struct {
	releaseArguments
	TagName string `json:"tag_name"`
	releaseFields
}

var updateRelease = define(kit.Spec{
	Name:        "github_update_release",
	Description: "Edit a release, or publish a draft with draft: false. What you leave out stays as it is.",
	Routes:      routes("PATCH", "/releases/{release_id}"),
	Effect:      kit.Update,
}, func(s scope, args updateReleaseArguments) (releaseReply, error) {
	r, err := find(s, releases, args.ReleaseID)
	if err != nil {
		return releaseReply{}, err
	}
	r.TagName = cmp.Or(args.TagName, r.TagName)
	r, err = s.saveRelease(r, args.releaseFields)
	s.emitRelease("edited", r)
	return s.releaseReply(r), err
})

var deleteRelease = define(kit.Spec{
	Name:        "github_delete_release",
	Description: "Delete a release and its assets. Its tag stays.",
	Routes:      routes("DELETE", "/releases/{release_id}"),
	Effect:      kit.Delete,
	Status:      http.StatusNoContent,
}, func(s scope, args releaseArguments) (noContent, error) {
	r, err := find(s, releases, args.ReleaseID)
	if err != nil {
		return noContent{}, err
	}
	s.emitRelease("deleted", r)
	for _, a := range assetsByRelease.All(s.tx, r.key()) {
		assets.Delete(s.tx, a.key())
	}
	releases.Delete(s.tx, r.key())
	return noContent{}, nil
})

type releaseSeed struct {
	inRepo
	ID      int64  `json:"id"`
	TagName string `json:"tag_name" arg:"required"`
	releaseFields
	Author    string   `json:"author"`
	CreatedAt kit.When `json:"created_at"`
}

func (seed releaseSeed) plant(s scope) error {
	id, err := seededID(s.tx, releases, seed.ID, firstReleaseID)
	if err != nil {
		return err
	}
	r, err := s.saveRelease(release{
		record: record{id, s.repo.FullName}, TagName: seed.TagName, Author: cmp.Or(seed.Author, s.login), CreatedAt: seededTime(s.tx, seed.CreatedAt, topicAge),
	}, seed.releaseFields)
	if !r.Draft {
		r.PublishedAt = new(r.CreatedAt)
	}
	releases.Put(s.tx, r)
	return err
}
