package github

import (
	"net/http"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

var rawFiles = kit.Adapter{
	Route:       "GET /raw/{owner}/{repo}/{rest...}",
	Description: "A file, by its ref and path, as raw.githubusercontent.com serves it.",
	Serve: func(request kit.HTTPRequest, gateway kit.Gateway) kit.Reply {
		args := getContentArguments{readmeArguments: readmeArguments{repoArguments: repoOf(request), Format: "raw"}}
		gateway.Look(func(tx *kit.Tx) {
			r, _ := findRepo(tx, args.fullName())
			args.Ref, args.Path = newScope(tx, r).splitRefAndPath(request.PathParams["rest"])
		})
		reply := call(gateway, getContent, args)
		if isFolder := reply.Error == "" && reply.Header.Get("Content-Type") == ""; isFolder || reply.Status == http.StatusNotFound {
			reply = kit.Reply{Status: http.StatusNotFound, Error: "not_found", Body: []byte("404: Not Found")}
		} else if reply.Error != "" {
			return asText(reply)
		}
		reply.Header = http.Header{"Content-Type": {"text/plain; charset=utf-8"}, "X-Content-Type-Options": {"nosniff"}}
		return reply
	},
}

// splitRefAndPath finds where a ref ends, since its name may hold slashes too.
func (s scope) splitRefAndPath(text string) (ref, path string) {
	parts := strings.SplitN(text, "/", deepestPath)
	for n := 1; n < len(parts); n++ {
		ref = strings.Join(parts[:n], "/")
		if _, found := s.resolve(ref); found {
			return ref, strings.Join(parts[n:], "/")
		}
	}
	ref, path, _ = strings.Cut(text, "/")
	return ref, path
}
