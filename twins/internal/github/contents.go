package github

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/go-git/go-git/v5/plumbing/filemode"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type contentSummary struct {
	Type        string       `json:"type"`
	Name        string       `json:"name"`
	Path        string       `json:"path"`
	SHA         string       `json:"sha"`
	Size        int          `json:"size"`
	URL         string       `json:"url"`
	HTMLURL     string       `json:"html_url"`
	GitURL      string       `json:"git_url"`
	DownloadURL *string      `json:"download_url"`
	Links       contentLinks `json:"_links"`
}

type contentLinks struct {
	selfLinks
	Git string `json:"git"`
}

type fileReply struct {
	contentSummary
	Encoding string `json:"encoding"`
	Content  string `json:"content"`
}

type folderReply struct {
	contentSummary
	Entries []contentSummary `json:"entries"`
}

func (s scope) contentSummary(ref, name string, at entry) contentSummary {
	kind, object, located := "file", "blob", escapePath(ref+"/"+name)
	if at.Folder {
		kind, object = "dir", "tree"
	}
	c := contentSummary{
		Type: kind, Name: path.Base(name), Path: name, SHA: at.SHA, Size: len(readBlob(s.tx, at.SHA)),
		URL: s.url("/contents/" + escapePath(name) + "?ref=" + url.QueryEscape(ref)), HTMLURL: s.htmlURL("/" + object + "/" + located),
		GitURL: s.url("/git/" + object + "s/" + at.SHA), DownloadURL: orNull(onlyIf(!at.Folder, s.rawURL(located))),
	}
	c.Links = contentLinks{selfLinks{c.URL, c.HTMLURL}, c.GitURL}
	return c
}

// inLines is Base64 as GitHub sends it, which trips decoders that refuse line breaks.
func inLines(content []byte) string {
	const bytesPerLine = 45
	var text strings.Builder
	for line := range slices.Chunk(content, bytesPerLine) {
		text.WriteString(base64.StdEncoding.EncodeToString(line) + "\n")
	}
	return text.String()
}

type readmeArguments struct {
	repoArguments
	Ref    string `json:"ref" doc:"A branch, tag or commit. Default the default branch."`
	Format string `json:"format" enum:"raw,object" doc:"raw gives the file itself, in place of JSON with its Base64 content and sha. object gives a folder as an object with entries."`
}

func (a readmeArguments) root(s scope) (string, error) {
	head, found := s.resolve(cmp.Or(a.Ref, s.repo.DefaultBranch))
	if s.empty() {
		return "", refusal(http.StatusNotFound, "empty_repository", "This repository is empty.")
	}
	if !found {
		return "", refusal(http.StatusNotFound, "not_found", "No commit found for the ref "+a.Ref)
	}
	return head.Tree, nil
}

func (a readmeArguments) reply(s scope, name string, at entry) kit.Raw {
	ref := cmp.Or(a.Ref, s.repo.DefaultBranch)
	if at.Folder {
		entries := readTree(s.tx, at.SHA)
		listed := each(slices.Sorted(maps.Keys(entries)), func(child string) contentSummary {
			return s.contentSummary(ref, path.Join(name, child), entries[child])
		})
		if a.Format == "object" {
			return kit.Raw{Body: kit.Marshal(folderReply{s.contentSummary(ref, name, at), listed})}
		}
		return kit.Raw{Body: kit.Marshal(listed)}
	}
	content := readBlob(s.tx, at.SHA)
	if at.Special == filemode.Symlink || at.Special == filemode.Submodule {
		s.tx.Unmodelled("the contents of a symbolic link or submodule")
	}
	if a.Format == "raw" {
		return *formatted(a.Format, string(content), at.SHA)
	}
	return kit.Raw{Body: kit.Marshal(fileReply{s.contentSummary(ref, name, at), "base64", inLines(content)}), Returned: []string{at.SHA}}
}

type getContentArguments struct {
	readmeArguments
	Path string `json:"path" doc:"Left out, the top folder."`
}

var getContent = define(kit.Spec{
	Name:        "github_get_content",
	Description: "Get a file, or list a folder.",
	Routes:      append(routes("GET", "/contents/{path...}"), routes("GET", "/contents")...),
	Effect:      kit.Read,
}, func(s scope, args getContentArguments) (kit.Raw, error) {
	root, err := args.root(s)
	name := strings.Trim(path.Clean("/"+args.Path), "/")
	at, found := lookUp(s.tx, root, name)
	if err == nil && !found {
		err = notFound()
	}
	return args.reply(s, name, at), err
})

var getReadme = define(kit.Spec{
	Name:        "github_get_readme",
	Description: "Get a repository's README.",
	Routes:      routes("GET", "/readme"),
	Effect:      kit.Read,
}, func(s scope, args readmeArguments) (kit.Raw, error) {
	root, err := args.root(s)
	name, readme := findReadme(s.tx, root)
	if name == "" {
		return kit.Raw{}, cmp.Or[error](err, notFound())
	}
	return args.reply(s, name, readme), nil
})

// findReadme looks where GitHub does, in its order. The path is "" if there is none.
func findReadme(tx *kit.Tx, root string) (string, entry) {
	for _, folder := range []string{".github", "", "docs"} {
		at, _ := lookUp(tx, root, folder)
		entries := readTree(tx, at.SHA)
		for _, name := range slices.Sorted(maps.Keys(entries)) {
			if stem, _, _ := strings.Cut(name, "."); strings.EqualFold(stem, "readme") && !entries[name].Folder {
				return path.Join(folder, name), entries[name]
			}
		}
	}
	return "", entry{}
}

type fileArguments struct {
	repoArguments
	Path    string `json:"path" arg:"required"`
	Message string `json:"message" arg:"required" doc:"The commit's message."`
	SHA     string `json:"sha" doc:"The file's present sha, from github_get_content. Required if the file exists."`
	Branch  string `json:"branch" doc:"An existing branch. Default the default branch."`
	creditArguments
}

type fileCommit struct {
	id      string
	Content *contentSummary `json:"content"`
	Commit  gitCommit       `json:"commit"`
}

func (f fileCommit) IDs() []string { return []string{f.id} }

// checkFile refuses a write that is not based on the file as it now is. Other people need not say which that is.
func (a fileArguments) checkFile(s scope, present entry, removing bool) error {
	switch {
	case !validPath(a.Path):
		return unprocessable("invalid_path", "path contains a malformed path component")
	case present.SHA == "" && removing:
		return notFound()
	case present.Folder:
		return unprocessable("invalid_path", a.Path+" is a directory")
	case present.SHA != "" && a.SHA == "" && s.byAgent():
		return notSupplied("sha")
	case present.SHA != "" && a.SHA != "" && a.SHA != present.SHA:
		return refusal(http.StatusConflict, "sha_mismatch", fmt.Sprintf("%s does not match %s", a.Path, a.SHA))
	default:
		return nil
	}
}

// commitFile puts a blob at the path, or with "" removes the file there.
func (a fileArguments) commitFile(s scope, blobSHA string) (fileCommit, error) {
	name := cmp.Or(strings.TrimPrefix(a.Branch, "refs/heads/"), s.repo.DefaultBranch)
	b, found := s.branch(name)
	if !found && (!s.empty() || name != s.repo.DefaultBranch) {
		return fileCommit{}, refusal(http.StatusNotFound, "not_found", fmt.Sprintf("Branch %s not found", name))
	}
	parent := s.commitAt(b.SHA)
	present, exists := lookUp(s.tx, parent.Tree, a.Path)
	if err := a.checkFile(s, present, blobSHA == ""); err != nil {
		return fileCommit{}, err
	}
	root, fits := withFile(s.tx, parent.Tree, a.Path, blobSHA)
	if !fits {
		return fileCommit{}, unprocessable("invalid_path", "A file exists where the path needs a directory")
	}
	c := commit{Message: a.Message, Branch: name}
	if found {
		c.Parents = []string{parent.SHA}
	}
	made := s.makeCommit(a.credit(s, node{commit: c, Tree: root}))
	if barrier := s.admitPush(name, made.SHA); barrier != "" {
		return fileCommit{}, refusal(http.StatusConflict, "protected_branch", "Could not update file: "+barrier)
	}
	s.moveBranch(name, made.SHA)
	reply := fileCommit{id: made.ID, Commit: s.gitCommit(made)}
	if blobSHA != "" {
		reply.Content = new(s.contentSummary(name, a.Path, entry{SHA: blobSHA}))
	}
	if exists {
		s.tx.SetStatus(http.StatusOK)
	}
	return reply, nil
}

type putFileArguments struct {
	fileArguments
	Content *string `json:"content" doc:"The whole file, in Base64."`
	Text    *string `json:"text" doc:"The whole file as plain text, in place of content. Not on GitHub's own route."`
}

var putFile = define(kit.Spec{
	Name:        "github_put_file",
	Description: "Create or replace one file, in a new commit on a branch.",
	Routes:      routes("PUT", "/contents/{path...}"),
	Effect:      kit.Create,
	Status:      http.StatusCreated,
}, func(s scope, args putFileArguments) (fileCommit, error) {
	content, err := base64.StdEncoding.DecodeString(orZero(args.Content))
	switch {
	case err != nil:
		return fileCommit{}, unprocessable("invalid_content", "content is not valid Base64")
	case args.Content == nil && args.Text == nil:
		return fileCommit{}, notSupplied("content")
	case args.Content == nil:
		content = []byte(*args.Text)
	}
	return args.commitFile(s, storeBlob(s.tx, content))
})

var deleteFile = define(kit.Spec{
	Name:        "github_delete_file",
	Description: "Delete one file, in a new commit on a branch.",
	Routes:      routes("DELETE", "/contents/{path...}"),
	Effect:      kit.Delete,
}, func(s scope, args fileArguments) (fileCommit, error) {
	return args.commitFile(s, "")
})
