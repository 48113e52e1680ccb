package github

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net/http"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type asset struct {
	record
	ReleaseID   int64     `json:"release_id"`
	Name        string    `json:"name"`
	Label       string    `json:"label"`
	ContentType string    `json:"content_type"`
	Size        int       `json:"size"`
	Content     string    `json:"content" doc:"Empty unless the file is text."`
	Uploader    string    `json:"uploader"`
	CreatedAt   time.Time `json:"created_at"`
}

type storedAsset struct {
	asset
	Binary []byte `json:"binary"`
	Digest string `json:"digest"`
}

var (
	assets = kit.ShownAs(kit.NewTable(service, "release_assets", func(a *storedAsset) string { return a.key() }),
		func(a *storedAsset) asset { return a.asset })
	assetsByRelease = assets.Index(func(a *storedAsset) string { return itoa(a.ReleaseID) })
	assetsByName    = assets.Index(func(a *storedAsset) string { return keyOf(itoa(a.ReleaseID), a.Name) })
)

type assetReply struct {
	identity
	Name          string    `json:"name"`
	Label         string    `json:"label"`
	State         string    `json:"state"`
	ContentType   string    `json:"content_type"`
	Size          int       `json:"size"`
	Digest        string    `json:"digest"`
	DownloadCount int       `json:"download_count"`
	CreatedAt     time.Time `json:"created_at"`
	UpdatedAt     time.Time `json:"updated_at"`
	Uploader      userReply `json:"uploader"`
	URL           string    `json:"url"`
	DownloadURL   string    `json:"browser_download_url"`
	otherFormat
}

func (s scope) assetReply(a storedAsset) assetReply {
	r, _ := releases.Get(s.tx, itoa(a.ReleaseID))
	return assetReply{
		identity: identify("ReleaseAsset", a.ID), Name: a.Name, Label: a.Label, State: "uploaded", ContentType: a.ContentType, Size: a.Size,
		Digest: a.Digest, CreatedAt: a.CreatedAt, UpdatedAt: a.CreatedAt, Uploader: s.user(a.Uploader), URL: s.url("/releases/assets/" + a.key()),
		DownloadURL: s.htmlURL("/releases/download/" + escapePath(r.TagName+"/"+a.Name)),
	}
}

type uploadAssetArguments struct {
	releaseArguments
	Name        string `json:"name" arg:"required" doc:"The file's name."`
	Label       string `json:"label"`
	ContentType string `json:"content_type"`
	Text        string `json:"text" doc:"The file, if it is text."`
	Content     string `json:"content" doc:"The file in Base64, if it is not."`
}

const octetStream = "application/octet-stream"

// uploadedFile is the arguments that an upload's body stands for.
func uploadedFile(request kit.HTTPRequest) map[string]any {
	tree := map[string]any{"content_type": request.Header.Get("Content-Type")}
	if utf8.Valid(request.Body) {
		return with(tree, "text", string(request.Body))
	}
	return with(tree, "content", base64.StdEncoding.EncodeToString(request.Body))
}

var uploadAsset = define(kit.Spec{
	Name:        "github_upload_release_asset",
	Description: "Attach a file to a release.",
	Routes:      routes("POST", "/releases/{release_id}/assets"),
	Effect:      kit.Create,
	Status:      http.StatusCreated,
}, func(s scope, args uploadAssetArguments) (assetReply, error) {
	r, err := find(s, releases, args.ReleaseID)
	binary, malformed := base64.StdEncoding.DecodeString(args.Content)
	file := append([]byte(args.Text), binary...)
	switch {
	case err != nil:
		return assetReply{}, err
	case malformed != nil:
		return assetReply{}, badField("ReleaseAsset", "content", "invalid")
	case len(file) == 0:
		return assetReply{}, badValue("ReleaseAsset", "size", "empty", "size must be greater than or equal to 1")
	case assetsByName.Count(s.tx, keyOf(r.key(), args.Name)) > 0:
		return assetReply{}, badField("ReleaseAsset", "name", "already_exists")
	}
	a := storedAsset{Digest: fmt.Sprintf("sha256:%x", sha256.Sum256(file)), asset: asset{
		record: record{nextID(s.tx, assets, firstAssetID), r.Repo}, ReleaseID: r.ID, Name: args.Name, Label: args.Label,
		ContentType: cmp.Or(args.ContentType, octetStream), Size: len(file), Uploader: s.login, CreatedAt: s.now(),
	}}
	if utf8.Valid(file) {
		a.Content = string(file)
	} else {
		a.Binary = file
	}
	assets.Put(s.tx, a)
	return s.assetReply(a), nil
})

type assetArguments struct {
	repoArguments
	AssetID int64 `json:"asset_id" arg:"required"`
}

type getAssetArguments struct {
	assetArguments
	Format string `json:"format" enum:"raw" doc:"Gives only the file."`
}

var getAsset = define(kit.Spec{
	Name:        "github_get_release_asset",
	Description: "Get a release's file, or what is known of it.",
	Routes:      routes("GET", "/releases/assets/{asset_id}"),
	Effect:      kit.Read,
}, func(s scope, args getAssetArguments) (assetReply, error) {
	a, err := find(s, assets, args.AssetID)
	reply := s.assetReply(a)
	if err == nil && args.Format != "" {
		reply.raw = &kit.Raw{ContentType: octetStream, Body: append([]byte(a.Content), a.Binary...), Returned: reply.IDs()}
	}
	return reply, err
})

type releasePageArguments struct {
	releaseArguments
	paging
}

var listAssets = defineList(kit.Spec{
	Name:        "github_list_release_assets",
	Description: "List a release's files.",
	Routes:      routes("GET", "/releases/{release_id}/assets"),
}, func(s scope, args releasePageArguments) (sequence[assetReply], error) {
	r, err := find(s, releases, args.ReleaseID)
	return rendered(indexed(s.tx, assetsByRelease, r.key()), s.assetReply), err
})

var deleteAsset = define(kit.Spec{
	Name:        "github_delete_release_asset",
	Description: "Delete a release's file.",
	Routes:      routes("DELETE", "/releases/assets/{asset_id}"),
	Effect:      kit.Delete,
	Status:      http.StatusNoContent,
}, func(s scope, args assetArguments) (noContent, error) {
	a, err := find(s, assets, args.AssetID)
	if err == nil {
		assets.Delete(s.tx, a.key())
	}
	return noContent{}, err
})

type notesArguments struct {
	repoArguments
	TagName  string   `json:"tag_name" arg:"required"`
	Target   string   `json:"target_commitish" doc:"Where the notes end, if the tag is new. Default the default branch."`
	Previous string   `json:"previous_tag_name" doc:"Where they start. Default the latest release."`
	_        struct{} `unmodelled:"configuration_file_path"`
}

type notesReply struct {
	Name string `json:"name"`
	Body string `json:"body"`
}

func (notesReply) IDs() []string { return nil }

var generateReleaseNotes = define(kit.Spec{
	Name:        "github_generate_release_notes",
	Description: "Write a release's notes from the pull requests merged since the last one. Nothing is saved.",
	Routes:      routes("POST", "/releases/generate-notes"),
	Effect:      kit.Read,
}, scope.releaseNotes)

func (s scope) releaseNotes(args notesArguments) (notesReply, error) {
	tagged, _ := s.findRef(refName{"tags", args.TagName})
	head, found := s.resolve(cmp.Or(tagged, args.Target, s.repo.DefaultBranch))
	if !found {
		return notesReply{}, badField("Release", "target_commitish", "invalid")
	}
	latest, _ := s.latestRelease()
	previous := cmp.Or(args.Previous, onlyIf(latest.TagName != args.TagName, latest.TagName))
	start, hasStart := s.findRef(refName{"tags", previous})
	var made []node
	var everything string
	switch {
	case hasStart:
		made, everything = s.compare(s.commitAt(start), head).ahead, "/compare/"+escapePath(previous+"..."+args.TagName)
	case args.Previous != "":
		return notesReply{}, refusal(http.StatusBadRequest, "invalid", "Invalid previous_tag parameter")
	default:
		made, everything = s.history(head).reversed().all(), "/commits/"+escapePath(args.TagName)
	}
	var changes strings.Builder
	for _, n := range made {
		if p, err := s.findPull(orZero(n.PullNumber)); err == nil && orZero(p.MergeCommitSHA) == n.SHA {
			fmt.Fprintf(&changes, "* %s by @%s in %s\n", p.Title, p.User, s.htmlURL("/pull/"+itoa(p.Number)))
		}
	}
	return notesReply{args.TagName, onlyIf(changes.Len() > 0, "## What's Changed\n"+changes.String()+"\n") + "**Full Changelog**: " + s.htmlURL(everything)}, nil
}
