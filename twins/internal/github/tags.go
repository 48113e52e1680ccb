package github

import (
	"fmt"
	"net/http"

	"github.com/go-git/go-git/v5/plumbing"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// tagObject is the annotation of a tag.
type tagObject struct {
	ID      string `json:"id"`
	Repo    string `json:"repo"`
	SHA     string `json:"sha"`
	Name    string `json:"tag"`
	Message string `json:"message"`
	Commit  string `json:"commit" doc:"The sha of the commit that it tags."`
}

type storedTagObject struct {
	tagObject
	Tagger signature `json:"tagger"`
	// Content is the tag as git stores it.
	Content []byte `json:"content"`
}

var tagObjects = kit.ShownAs(kit.NewTable(service, "tag_objects", func(t *storedTagObject) string { return t.ID }),
	func(t *storedTagObject) tagObject { return t.tagObject })

func (s scope) saveTagObject(t storedTagObject) storedTagObject {
	t.ID, t.Repo = s.key(t.SHA), s.repo.FullName
	tagObjects.Put(s.tx, t)
	return t
}

type tagObjectReply struct {
	id           string
	SHA          string       `json:"sha"`
	Name         string       `json:"tag"`
	Message      string       `json:"message"`
	Tagger       signature    `json:"tagger"`
	Object       refTarget    `json:"object"`
	NodeID       string       `json:"node_id"`
	URL          string       `json:"url"`
	Verification verification `json:"verification"`
}

func (t tagObjectReply) IDs() []string { return []string{t.id} }

func (s scope) tagObjectReply(t storedTagObject) tagObjectReply {
	return tagObjectReply{
		id: t.ID, SHA: t.SHA, Name: t.Name, Message: t.Message, Tagger: t.Tagger, NodeID: nodeID("Tag", t.ID), URL: s.url("/git/tags/" + t.SHA),
		Object: refTarget{"commit", commitLink{SHA: t.Commit, URL: s.url("/git/commits/" + t.Commit)}}, Verification: verification{Reason: "unsigned"},
	}
}

type createTagArguments struct {
	repoArguments
	Name    string             `json:"tag" arg:"required" doc:"The tag's name."`
	Message string             `json:"message" arg:"required"`
	Object  string             `json:"object" arg:"required" doc:"The full SHA of the commit to tag."`
	Type    string             `json:"type" arg:"required" enum:"commit,tree,blob"`
	Tagger  *signatureArgument `json:"tagger" doc:"Default you."`
}

var createTag = define(kit.Spec{
	Name:        "github_create_tag",
	Description: "Make the annotation for a tag. The tag itself exists once github_create_ref points refs/tags/NAME at the reply's sha.",
	Routes:      routes("POST", "/git/tags"),
	Effect:      kit.Create,
	Status:      http.StatusCreated,
}, func(s scope, args createTagArguments) (tagObjectReply, error) {
	target, found := s.findCommit(args.Object)
	switch {
	case args.Type != "commit":
		return tagObjectReply{}, s.badObject(lackedFeature("a tag of something other than a commit"))
	case !found:
		return tagObjectReply{}, unprocessable("no_commit", "Object does not exist")
	case badRefName.MatchString(args.Name):
		return tagObjectReply{}, unprocessable("invalid_ref", "Could not verify tag name")
	}
	t := storedTagObject{
		tagObject: tagObject{Name: args.Name, Message: args.Message, Commit: target.SHA},
		Tagger:    args.Tagger.or(s, signature{personOf(s.login), s.now()}),
	}
	t.Content = fmt.Appendf(nil, "object %s\ntype commit\ntag %s\ntagger %s\n\n%s", target.gitID(), t.Name, t.Tagger.encode(), t.Message)
	t.SHA = objectName(plumbing.TagObject, t.Content)
	return s.tagObjectReply(s.saveTagObject(t)), nil
})

type getTagArguments struct {
	repoArguments
	SHA string `json:"tag_sha" arg:"required" doc:"The object.sha of a ref whose object.type is tag."`
}

var getTag = define(kit.Spec{
	Name:        "github_get_tag",
	Description: "Get an annotated tag's message and commit.",
	Routes:      routes("GET", "/git/tags/{tag_sha}"),
	Effect:      kit.Read,
}, func(s scope, args getTagArguments) (tagObjectReply, error) {
	t, found := tagObjects.Get(s.tx, s.key(args.SHA))
	if !found {
		return tagObjectReply{}, notFound()
	}
	return s.tagObjectReply(t), nil
})

type tagReply struct {
	id         string
	Name       string     `json:"name"`
	Commit     commitLink `json:"commit"`
	NodeID     string     `json:"node_id"`
	ZipballURL string     `json:"zipball_url"`
	TarballURL string     `json:"tarball_url"`
}

func (t tagReply) IDs() []string { return []string{t.id} }

var listTags = defineList(kit.Spec{
	Name:        "github_list_tags",
	Description: "List a repository's tags, newest first.",
	Routes:      routes("GET", "/tags"),
}, func(s scope, _ repoPageArguments) (sequence[tagReply], error) {
	return rendered(indexed(s.tx, tagsByRepo, s.repo.FullName).reversed(), func(t tag) tagReply {
		ref := refName{"tags", t.Name}.String()
		return tagReply{
			t.ID, t.Name, commitLink{SHA: t.SHA, URL: s.url("/commits/" + t.SHA)}, nodeID("Ref", s.key(ref)),
			s.url("/zipball/" + escapePath(ref)), s.url("/tarball/" + escapePath(ref)),
		}
	}), nil
})
