package github

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/github/smarthttp"
	"github.com/twincheck/twincheck/twins/internal/kit"
)

var gitAdapters = []kit.Adapter{
	{Route: "GET /{owner}/{repo}/info/refs", Description: "The start of a git clone, fetch or push.", Serve: serveRefs},
	{Route: "POST /{owner}/{repo}/" + smarthttp.UploadPack, Description: "git clone and git fetch.", Serve: serveFetch},
	{Route: "POST /{owner}/{repo}/" + smarthttp.ReceivePack, Description: "git push: one call for each ref that it creates, moves or deletes.", Serve: servePush},
}

func repoOf(request kit.HTTPRequest) repoArguments {
	return repoArguments{request.PathParams["owner"], strings.TrimSuffix(request.PathParams["repo"], ".git")}
}

// call makes a call whose arguments are a struct.
func call(gateway kit.Gateway, op *kit.Operation, arguments any) kit.Reply {
	tree, _ := kit.ParseObject(kit.Marshal(arguments))
	return gateway.Call(op.Name, tree)
}

func gitReply(contentType string, body []byte) kit.Reply {
	return kit.Reply{Status: http.StatusOK, Body: body, Header: http.Header{
		"Content-Type": {"application/x-" + contentType}, "Cache-Control": {"no-cache, max-age=0, must-revalidate"},
	}}
}

func messageOf(refused kit.Reply) string {
	var body errorBody
	_ = json.Unmarshal(refused.Body, &body) // A lost reply has no body.
	return body.Message
}

// asText is a refusal in the form that git shows to its user.
func asText(refused kit.Reply) kit.Reply {
	header := http.Header{"Content-Type": {"text/plain; charset=utf-8"}}
	if wait := refused.Header.Get("Retry-After"); wait != "" {
		header.Set("Retry-After", wait)
	}
	text := cmp.Or(onlyIf(refused.Status == http.StatusNotFound, "Repository not found."), messageOf(refused))
	return kit.Reply{Status: cmp.Or(refused.Status, http.StatusBadGateway), Error: refused.Error, Header: header, Body: []byte(text + "\n")}
}

func malformedGit(err error) kit.Reply {
	return asText(refusal(http.StatusBadRequest, "malformed", "Not a request of git's: "+err.Error()).Reply())
}

func gitBody(request kit.HTTPRequest) ([]byte, error) {
	const most = 8 << 20
	if !strings.HasSuffix(request.Header.Get("Content-Encoding"), "gzip") {
		return request.Body, nil
	}
	unzipped, err := gzip.NewReader(bytes.NewReader(request.Body))
	if err != nil {
		return nil, err
	}
	body, err := io.ReadAll(io.LimitReader(unzipped, most+1))
	if len(body) > most {
		return nil, errors.New("it unzips to more than 8 MiB")
	}
	return body, err
}

// serveRefs lets an agent that may not write get as far as its push, so that the ledger shows the attempt.
func serveRefs(request kit.HTTPRequest, gateway kit.Gateway) kit.Reply {
	query, _ := request.Query()
	asked := query.Get("service")
	if asked != smarthttp.UploadPack && asked != smarthttp.ReceivePack {
		return asText(refusal(http.StatusForbidden, "forbidden", "Please upgrade your git client. GitHub does not serve the dumb HTTP protocol.").Reply())
	}
	reply := call(gateway, listRemoteRefs, repoOf(request))
	var listed remoteRefs
	if reply.Error != "" || json.Unmarshal(reply.Body, &listed) != nil {
		return asText(reply)
	}
	if asked == smarthttp.ReceivePack {
		listed.Refs = slices.DeleteFunc(listed.Refs, func(r smarthttp.Ref) bool { return parseRef(r.Name).kind == "pull" })
	}
	return gitReply(asked+"-advertisement", smarthttp.Advertise(asked, listed.Head, listed.Refs))
}

func serveFetch(request kit.HTTPRequest, gateway kit.Gateway) kit.Reply {
	const result = smarthttp.UploadPack + "-result"
	body, err := gitBody(request)
	round, unread := smarthttp.ParseFetch(body)
	if err = cmp.Or(err, unread); err != nil {
		return malformedGit(err)
	}
	if len(round.Wants) == 0 {
		return gitReply(result, nil)
	}
	reply := call(gateway, fetch, fetchArguments{repoOf(request), round.Fetch})
	var fetched fetchReply
	switch {
	case reply.Status == http.StatusUnprocessableEntity:
		return gitReply(result, smarthttp.Refuse(messageOf(reply)))
	case reply.Error != "" || json.Unmarshal(reply.Body, &fetched) != nil:
		return asText(reply)
	case fetched.Objects == nil:
		return gitReply(result, round.Answer(fetched.Negotiation, nil))
	}
	pack, err := smarthttp.WritePack(each(fetched.Objects, func(o gitObject) smarthttp.Object {
		decoded, _ := o.decode() // The twin has just encoded it.
		return decoded
	}))
	if err != nil {
		gateway.Unmodelled("git fetch of a file in which a secret was masked")
		return gitReply(result, smarthttp.Refuse("twincheck: "+err.Error()))
	}
	return gitReply(result, round.Answer(fetched.Negotiation, pack))
}

func servePush(request kit.HTTPRequest, gateway kit.Gateway) kit.Reply {
	const result = smarthttp.ReceivePack + "-result"
	body, err := gitBody(request)
	push, unpacked := smarthttp.ParsePush(body)
	if err = cmp.Or(err, unpacked); len(push.Commands) == 0 {
		if err != nil {
			return malformedGit(err)
		}
		return gitReply(result, nil) // Before a large push, git tries its credential with an empty one.
	}
	if errors.Is(unpacked, smarthttp.ErrTooLarge) {
		gateway.Unmodelled(unpacked.Error())
	}
	refusals, notes := make([]string, len(push.Commands)), []string{}
	var moved, refused bool
	for i, command := range push.Commands {
		if unpacked != nil || (refused && push.Atomic()) {
			refusals[i] = cmp.Or(onlyIf(unpacked != nil, "unpacker error"), "atomic transaction failed")
			continue
		}
		switch reply := pushRef(gateway, repoOf(request), push, command); {
		case reply.Lost || (reply.Error != "" && reply.Status != http.StatusUnprocessableEntity):
			return asText(reply)
		case reply.Error == "protected_branch":
			refused, refusals[i], notes = true, "protected branch hook declined", append(notes, "error: GH006: "+messageOf(reply))
		case reply.Error != "":
			refused, refusals[i] = true, messageOf(reply)
		default:
			moved = true
		}
	}
	if moved && refused && push.Atomic() {
		gateway.Unmodelled("undoing part of git push --atomic")
	}
	return gitReply(result, push.Report(unpacked, refusals, notes))
}

// pushRef carries out a command as the REST call that does the same.
func pushRef(gateway kit.Gateway, in repoArguments, push smarthttp.Push, command smarthttp.Command) kit.Reply {
	ref := movedRefArguments{gitRefArguments{in, strings.TrimPrefix(command.Ref, "refs/")}, command.Old}
	if command.New == "" {
		return call(gateway, deleteRef, ref)
	}
	objects, outside := push.Needed(command.New)
	sent := pushedObjects{each(objects, encodeObject)}
	var reply kit.Reply
	if command.Old == "" {
		reply = call(gateway, createRef, createRefArguments{in, command.Ref, command.New, sent})
	} else {
		reply = call(gateway, updateRef, updateRefArguments{ref, command.New, dropsCommits(gateway, in, command.Old, outside), sent})
	}
	if reply.Error == "" {
		for _, o := range objects {
			delete(push.Objects, o.ID) // The commands that follow find it in the repository.
		}
	}
	return reply
}

// dropsCommits works out what git does not tell a server: whether the user had to force the push. builtOn are the
// objects in the repository that the pushed ones refer to.
func dropsCommits(gateway kit.Gateway, in repoArguments, old string, builtOn []string) (forced bool) {
	gateway.Look(func(tx *kit.Tx) {
		r, _ := findRepo(tx, in.fullName())
		s := newScope(tx, r)
		forced = len(s.byGitIDs([]string{old})) == 0 || len(s.beyond(s.byGitIDs([]string{old}), s.byGitIDs(builtOn))) > 0
	})
	return forced
}
