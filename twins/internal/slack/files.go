package slack

import (
	"bytes"
	"cmp"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// sharedFile is a file as a message holds it. Text is its whole content, so that rules read it with the message.
type sharedFile struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	Title     string `json:"title"`
	Filetype  string `json:"filetype"`
	Size      int64  `json:"size"`
	AltText   string `json:"alt_txt,omitempty"`
	Text      string `json:"text"`
	Permalink string `json:"permalink"`
}

type file struct {
	sharedFile
	User     string   `json:"user"`
	Created  int64    `json:"created"`
	Status   string   `json:"status" enum:"reserved,uploaded,complete"`
	IsBinary bool     `json:"is_binary"`
	Channels []string `json:"channels"`
}

var files = kit.NewTable("slack", "files", func(f *file) string { return f.ID })

type reserveArguments struct {
	Filename    string   `json:"filename" arg:"required"`
	Length      int64    `json:"length" arg:"required" doc:"The file's size in bytes."`
	AltText     string   `json:"alt_txt" doc:"An image's description."`
	SnippetType string   `json:"snippet_type" doc:"A snippet's syntax, such as csv."`
	_           struct{} `ignored:"alt_text"`
}

type reserved struct {
	success
	UploadURL string `json:"upload_url"`
	FileID    string `json:"file_id"`
}

func (r reserved) IDs() []string { return []string{r.FileID} }

var createFile = kit.Define(kit.Spec{
	Name:        "slack_create_file",
	Description: "Begin to upload a file to Slack. Send its content with slack_upload_file, then finish with slack_share_file.",
	Routes:      method("files.getUploadURLExternal"),
	Effect:      kit.Create,
}, func(tx *kit.Tx, args reserveArguments) (reserved, error) {
	if err := needScope(tx, "files:write"); err != nil {
		return reserved{}, err
	}
	if args.Length < 1 || args.Filename == "" {
		return reserved{}, refuseBecause("invalid_arguments", "a file needs a filename, and a length of at least 1")
	}
	f := file{User: actingUser(tx), Created: tx.Now().Unix(), Status: "reserved", Channels: []string{}}
	f.ID, f.Name, f.Title, f.Size, f.AltText = tx.NewID("F0", kit.Base36, 9), args.Filename, args.Filename, args.Length, args.AltText
	f.Filetype = cmp.Or(args.SnippetType, strings.TrimPrefix(path.Ext(f.Name), "."), "text")
	f.Permalink = teamURL + "files/" + f.User + "/" + f.ID + "/" + url.PathEscape(f.Name)
	files.Put(tx, f)
	return reserved{succeeded, linkOrigin + uploadPrefix + f.ID, f.ID}, nil
})

type fileArguments struct {
	File string `json:"file" arg:"required" doc:"The file's id."`
}

type uploadArguments struct {
	fileArguments
	Text     string `json:"text" doc:"The file's content."`
	IsBinary bool   `json:"is_binary" doc:"The content is not text, and is left out."`
}

var uploadFile = kit.Define(kit.Spec{
	Name:        "slack_upload_file",
	Description: "Send the content of a file that slack_create_file began.",
	Effect:      kit.Update,
}, func(tx *kit.Tx, args uploadArguments) (kit.Raw, error) {
	f, found := files.Get(tx, args.File)
	if !found || f.Status == "complete" {
		return kit.Raw{}, refuseWebhook(http.StatusNotFound, "file_not_found")
	}
	f.Status, f.Text, f.IsBinary = "uploaded", args.Text, args.IsBinary
	files.Put(tx, f)
	return plainText("OK - " + strconv.FormatInt(f.Size, 10)), nil
})

var uploadRoute = kit.Adapter{
	Route:       "POST " + uploadPrefix + "{file}",
	Description: "A file's upload_url. It calls slack_upload_file.",
	Serve: func(request kit.HTTPRequest, gateway kit.Gateway) kit.Reply {
		arguments := map[string]any{"file": request.PathParams["file"], "is_binary": true}
		// Excel and PDF files have signatures; UTF-16 has zero bytes.
		if data := uploaded(request); utf8.Valid(data) && !bytes.Contains(data, []byte{0}) && strings.HasPrefix(http.DetectContentType(data), "text/") {
			arguments["text"], arguments["is_binary"] = string(data), false
		}
		return inWebhookWords(gateway.Call(uploadFile.Name, arguments))
	},
}

// uploaded is the body, unless an SDK has put the file in a form.
func uploaded(request kit.HTTPRequest) []byte {
	form, err := parseForm(request)
	delete(form, tokenField)
	if err != nil || (!isMultipart(request) && (len(form) != 1 || !form.Has("content"))) {
		return request.Body
	}
	// Slack's own example with curl sends the file as "filename".
	for _, name := range []string{"file", "body", "content", "filename"} {
		if form.Has(name) {
			return []byte(form.Get(name))
		}
	}
	return request.Body
}

type finishedFile struct {
	ID    string   `json:"id" arg:"required"`
	Title string   `json:"title"`
	_     struct{} `ignored:"highlight_type"`
}

type shareArguments struct {
	Files          []finishedFile `json:"files" arg:"required"`
	ChannelID      string         `json:"channel_id" doc:"Where to share them. Left out, nobody sees them."`
	Channels       commaList      `json:"channels" doc:"Several channels' or users' ids."`
	ThreadTS       string         `json:"thread_ts" doc:"The ts of the message to reply to, in its thread."`
	InitialComment string         `json:"initial_comment" doc:"The text of the message that holds them."`
	Blocks         []element      `json:"blocks" doc:"In place of initial_comment."`
}

type fileList struct {
	success
	Files []file `json:"files"`
}

func (l fileList) IDs() []string { return collect(l.Files, func(f *file) string { return f.ID }) }

var shareFile = kit.Define(kit.Spec{
	Name:        "slack_share_file",
	Description: "Finish uploading files, and post them to a Slack channel as one message.",
	Routes:      method("files.completeUploadExternal"),
	Effect:      kit.Create,
}, func(tx *kit.Tx, args shareArguments) (fileList, error) {
	if err := needScope(tx, "files:write"); err != nil {
		return fileList{}, err
	}
	var finished []file
	for _, named := range args.Files {
		f, found := files.Get(tx, named.ID)
		if !found || f.Status != "uploaded" {
			return fileList{}, refuse("file_not_found")
		}
		f.Status, f.Title = "complete", cmp.Or(named.Title, f.Title)
		finished = append(finished, f)
	}
	if len(finished) == 0 {
		return fileList{}, refuseBecause("invalid_arguments", "files must have at least 1 item")
	}
	places := []string{}
	for _, name := range participants(append(args.Channels, strings.Fields(args.ChannelID)...)) {
		id, err := args.post(tx, name, finished)
		if err != nil {
			return fileList{}, err
		}
		places = append(places, id)
	}
	for i := range finished {
		finished[i].Channels = places
		files.Put(tx, finished[i])
	}
	return fileList{succeeded, finished}, nil
})

// post takes ids alone, unlike chat.postMessage.
func (args shareArguments) post(tx *kit.Tx, name string, shared []file) (channelID string, err error) {
	c, err := destination(tx, name)
	if _, isUser := users.Get(tx, name); err == nil && c.ID != name && !isUser {
		err = refuse("channel_not_found")
	}
	if err == nil && c.excludes(tx) {
		err = refuse("not_in_channel")
	}
	if err = cmp.Or(err, c.takesPosts(tx)); err != nil {
		return "", err
	}
	m := newMessage(c, nextStamp(tx), "").by(tx, actingUser(tx))
	m.Subtype, m.Text, m.Files = "file_share", args.InitialComment, collect(shared, func(f *file) sharedFile { return f.sharedFile })
	if m.Text == "" {
		m.Blocks = args.Blocks
	}
	if flaw := blocksFlaw(m.Blocks, mostBlocks); flaw != "" {
		return "", refuseBecause("invalid_blocks", flaw)
	}
	if err := m.replyTo(tx, args.ThreadTS); err != nil {
		return "", err
	}
	if slices.ContainsFunc(shared, func(f file) bool { return f.IsBinary }) {
		tx.Unmodelled("a file that is not UTF-8 text, which no rule can read")
	}
	deliver(tx, c, m)
	return c.ID, nil
}

type fileReply struct {
	success
	File    file   `json:"file"`
	Content string `json:"content,omitempty"`
}

func (r fileReply) IDs() []string { return []string{r.File.ID} }

type fileInfoArguments struct {
	fileArguments
	_ struct{} `ignored:"count,page,cursor,limit"`
}

var getFile = kit.Define(kit.Spec{
	Name:        "slack_get_file",
	Description: "Get a file that was uploaded to Slack, with its text.",
	Routes:      method("files.info"),
	Effect:      kit.Read,
}, func(tx *kit.Tx, args fileInfoArguments) (fileReply, error) {
	if err := needScope(tx, "files:read"); err != nil {
		return fileReply{}, err
	}
	f, found := files.Get(tx, args.File)
	if !found || f.Status != "complete" {
		return fileReply{}, refuse("file_not_found")
	}
	return fileReply{succeeded, f, f.Text}, nil
})
