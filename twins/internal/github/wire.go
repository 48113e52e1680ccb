package github

import (
	"bytes"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const (
	tokenPrefix = "ghs_"
	hourlyLimit = 5000
)

var wire = &kit.Wire{
	Mounts: []string{"", "/api/v3"},
	Claims: []string{"/", "/api/v3/", "/api/graphql"},
	Secret: secret,
	Decode: decode,
	Env: func(endpoint kit.Endpoint) map[string]string {
		return map[string]string{
			"GITHUB_API_URL":        endpoint.URL,
			"GITHUB_TOKEN":          tokenPrefix + endpoint.Secret,
			"GH_TOKEN":              tokenPrefix + endpoint.Secret,
			"GITHUB_WEBHOOK_SECRET": endpoint.SigningSecret,
		}
	},
	Inherited: []string{
		"GITHUB_TOKEN", "GH_TOKEN", "GITHUB_PAT", "GITHUB_PERSONAL_ACCESS_TOKEN", "GITHUB_APP_", "GITHUB_PRIVATE_KEY",
		"GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN", "GITHUB_WEBHOOK_SECRET",
	},
	Stamp: stamp,
}

func secret(request kit.HTTPRequest) (secret string, present bool) {
	scheme, token, _ := strings.Cut(request.Header.Get("Authorization"), " ")
	secret, ours := strings.CutPrefix(strings.TrimSpace(token), tokenPrefix)
	if !ours || !slices.Contains([]string{"token", "bearer"}, strings.ToLower(scheme)) {
		return "", scheme != ""
	}
	return secret, true
}

// decode reads the body as JSON whatever its declared type, as GitHub does.
func decode(op *kit.Operation, request kit.HTTPRequest) (map[string]any, *kit.Error) {
	body := bytes.TrimSpace(request.Body)
	if request.Method == http.MethodGet {
		body = nil
	}
	if bytes.HasPrefix(body, []byte("[")) && strings.HasSuffix(op.Name, "_labels") {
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
	for name, value := range request.PathParams {
		tree[name] = kit.Text(value)
	}
	return tree, nil
}

// stamp never lets the remaining count reach zero, where SDKs would stop sending by themselves.
func stamp(header http.Header, step int, now time.Time) {
	used := min(step, hourlyLimit-1)
	header.Set("X-GitHub-Request-Id", fmt.Sprintf("C0DE:%04X:%08X", step, now.Unix()))
	header.Set("X-GitHub-Media-Type", "github.v3; format=json")
	header.Set("X-RateLimit-Limit", strconv.Itoa(hourlyLimit))
	header.Set("X-RateLimit-Used", strconv.Itoa(used))
	header.Set("X-RateLimit-Remaining", strconv.Itoa(hourlyLimit-used))
	header.Set("X-RateLimit-Reset", strconv.FormatInt(now.Truncate(time.Hour).Add(time.Hour).Unix(), 10))
	header.Set("X-RateLimit-Resource", "core")
}
