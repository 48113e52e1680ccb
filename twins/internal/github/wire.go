package github

import (
	"bytes"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const tokenPrefix = "ghs_"

var wire = &kit.Wire{
	Mounts: []string{"", enterpriseMount},
	Claims: []string{"/", "/api/v3/", "/api/graphql"},
	Secret: secret,
	Decode: decode,
	Env: func(endpoint kit.Endpoint) map[string]string {
		return map[string]string{
			"GITHUB_API_URL":        endpoint.URL,
			"GITHUB_GRAPHQL_URL":    endpoint.URL + "/graphql",
			"GITHUB_TOKEN":          tokenPrefix + endpoint.Secret,
			"GH_TOKEN":              tokenPrefix + endpoint.Secret,
			"GITHUB_WEBHOOK_SECRET": endpoint.SigningSecret,
			// These two are github-mcp-server's.
			"GITHUB_HOST":                  endpoint.URL,
			"GITHUB_PERSONAL_ACCESS_TOKEN": tokenPrefix + endpoint.Secret,
		}
	},
	SeededEnv: appEnv,
	Inherited: []string{
		"GITHUB_TOKEN", "GH_TOKEN", "GITHUB_PAT", "GITHUB_PERSONAL_ACCESS_TOKEN", "GITHUB_APP_", "GITHUB_PRIVATE_KEY",
		"GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN", "GITHUB_WEBHOOK_SECRET",
	},
	Stamp:    stamp,
	Adapters: slices.Concat(adapters, gitAdapters, graphQLAdapters, logAdapters),
}

// secret takes a token by itself, as the user or password of Basic credentials, or as the issuer of an app's JWT.
func secret(request kit.HTTPRequest) (secret string, present bool) {
	scheme, token, _ := strings.Cut(request.Header.Get("Authorization"), " ")
	var offered []string
	if user, password, basic := (&http.Request{Header: request.Header}).BasicAuth(); basic {
		offered = []string{password, user}
	} else if strings.EqualFold(scheme, "token") || strings.EqualFold(scheme, "bearer") {
		offered = []string{strings.TrimSpace(token)}
	}
	for _, token := range offered {
		if secret, ours := strings.CutPrefix(token, tokenPrefix); ours {
			return secret, true
		}
	}
	return secretInJWT(strings.TrimSpace(token)), scheme != ""
}

// decode reads the body as JSON whatever its declared type, as GitHub does.
func decode(op *kit.Operation, request kit.HTTPRequest) (map[string]any, *kit.Error) {
	body := bytes.TrimSpace(request.Body)
	if request.Method == http.MethodGet || op == uploadAsset {
		body = nil
	}
	if bytes.HasPrefix(body, []byte("[")) && (op == addIssueLabels || op == setIssueLabels) {
		body = slices.Concat([]byte(`{"labels":`), body, []byte("}"))
	}
	tree, err := kit.ParseObject(body)
	if err != nil {
		return nil, refusal(http.StatusBadRequest, "malformed", "Problems parsing JSON")
	}
	query, err := request.Query()
	if err != nil {
		return nil, refusal(http.StatusBadRequest, "malformed", "Problems parsing the query: "+err.Error())
	}
	for name, values := range query {
		if last := values[len(values)-1]; tree[name] == nil && last != "" {
			tree[name] = kit.Text(last)
		}
	}
	if op == updateLabel && tree["new_name"] == nil {
		// GitHub still takes a name in the body as the new one, and some SDKs send it so.
		tree["new_name"] = tree["name"]
	}
	for name, value := range request.PathParams {
		tree[name] = kit.Text(value)
	}
	// These arguments are for callers that have no headers or cannot write Base64, and for git. GitHub has none of them.
	delete(tree, "text")
	if op == createRef || op == updateRef || op == deleteRef {
		delete(tree, "uploaded")
		delete(tree, "before")
	}
	readHeaders(op, request.Header, tree)
	if op == uploadAsset {
		delete(tree, "content")
		maps.Copy(tree, uploadedFile(request))
	} else if op == getAsset && strings.Contains(request.Header.Get("Accept"), octetStream) {
		tree["format"] = "raw"
	}
	return tree, nil
}

func stamp(header http.Header, step int, now time.Time) {
	left := allowanceAt(step, now)
	header.Set("X-Github-Request-Id", fmt.Sprintf("C0DE:%08X", step))
	header.Set("X-Github-Media-Type", "github.v3; format=json")
	header.Set("X-Ratelimit-Limit", strconv.Itoa(left.Limit))
	header.Set("X-Ratelimit-Used", strconv.Itoa(left.Used))
	header.Set("X-Ratelimit-Remaining", strconv.Itoa(left.Remaining))
	header.Set("X-Ratelimit-Reset", itoa(left.Reset))
	header.Set("X-Ratelimit-Resource", "core")
}
