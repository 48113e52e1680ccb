package github

import (
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// A branch's name may hold slashes, which some clients leave unescaped in the middle of a path.
var adapters = []kit.Adapter{
	slashedName("GET", "commits", "ref", getCommit, map[string]*kit.Operation{
		"check-runs": listCheckRuns, "status": getCombinedStatus, "statuses": listStatuses,
		"check-suites": listCheckSuites, "pulls": nil, "comments": nil, "branches-where-head": nil,
	}),
	slashedName("GET", "branches", "branch", getBranch, map[string]*kit.Operation{"protection": getBranchProtection}),
	slashedName("PUT", "branches", "branch", nil, map[string]*kit.Operation{"protection": updateBranchProtection}),
	slashedName("DELETE", "branches", "branch", nil, map[string]*kit.Operation{"protection": deleteBranchProtection}),
	notModelled("/issues/events"),
	rawFiles,
	exchangeToken,
}

// slashedName picks the operation by the path's last part. A nil one is a route that the twin lacks.
func slashedName(method, collection, argument string, whole *kit.Operation, byLastPart map[string]*kit.Operation) kit.Adapter {
	return kit.Adapter{
		Route:       method + " " + repoRoute + "/" + collection + "/{" + argument + "}/{rest...}",
		Description: "The routes under " + collection + ", for a name that has slashes.",
		Serve: func(request kit.HTTPRequest, gateway kit.Gateway) kit.Reply {
			params := request.PathParams
			op, name := whole, params[argument]+"/"+params["rest"]
			last := strings.LastIndexByte(name, '/')
			if inner, found := byLastPart[name[last+1:]]; found {
				op, name = inner, name[:last]
			}
			if op == nil || strings.Contains(name, "/protection/") {
				return refuseUnmodelled(request, gateway)
			}
			request.PathParams = map[string]string{"owner": params["owner"], "repo": params["repo"], argument: name}
			tree, refused := decode(op, request)
			if refused != nil {
				return refused.Reply()
			}
			return gateway.Call(op.Name, tree)
		},
	}
}

// notModelled keeps a route of GitHub's from being read as an issue or pull request with a bad number.
func notModelled(path string) kit.Adapter {
	return kit.Adapter{Route: "GET " + repoRoute + path, Description: "Not modelled.", Serve: refuseUnmodelled}
}

func refuseUnmodelled(request kit.HTTPRequest, gateway kit.Gateway) kit.Reply {
	gateway.Unmodelled(request.Method + " " + request.Path)
	return notFound().Reply()
}
