package slack

import (
	"cmp"
	"fmt"
	"maps"
	"mime"
	"net/http"
	"net/url"
	"path"
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const (
	tokenPrefix    = "xoxb-"
	appTokenPrefix = "xapp-"
	tokenField     = "token"
	webhookPrefix  = "/services/"
	// asUser stands, among a call's arguments, for a credential that acts as a person.
	asUser = "user_token"
)

var wire = &kit.Wire{
	Mounts:    []string{""},
	Claims:    []string{"/api/", webhookPrefix, responsePrefix, uploadPrefix},
	Secret:    secretOf,
	Decode:    decode,
	Env:       environment,
	Inherited: []string{"SLACK_"},
	Stamp: func(header http.Header, step int, _ time.Time) {
		header.Set("X-Slack-Req-Id", fmt.Sprintf("%032x", step))
	},
	Adapters: []kit.Adapter{incomingWebhook, responseRoute, uploadRoute},
}

func environment(endpoint kit.Endpoint) map[string]string {
	return map[string]string{
		"SLACK_API_URL":        endpoint.URL + "/api/",
		"SLACK_APP_TOKEN":      appTokenPrefix + endpoint.Secret,
		"SLACK_BOT_TOKEN":      tokenPrefix + endpoint.Secret,
		"SLACK_SIGNING_SECRET": endpoint.SigningSecret,
		"SLACK_WEBHOOK_URL":    endpoint.URL + webhookPrefix + teamID + "/" + botID + "/" + endpoint.Secret,
	}
}

func secretOf(request kit.HTTPRequest) (secret string, present bool) {
	if strings.HasPrefix(request.Path, webhookPrefix) {
		return path.Base(request.Path), true
	}
	if query, _ := request.Query(); isLink(request.Path) && query.Has(ticketField) {
		return query.Get(ticketField), true
	}
	token := tokenOf(request)
	for _, prefix := range []string{tokenPrefix, appTokenPrefix} {
		if secret, taken := strings.CutPrefix(token, prefix); taken {
			return secret, true
		}
	}
	return "", token != ""
}

// tokenOf never looks inside a JSON body, because Slack does not.
func tokenOf(request kit.HTTPRequest) string {
	if scheme, token, _ := strings.Cut(request.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return strings.TrimSpace(token)
	}
	// A form with one bad field still gives the others, so that its refusal reaches the right ledger.
	query, _ := request.Query()
	var form url.Values
	if !isJSON(request) {
		form, _ = parseForm(request)
	}
	return cmp.Or(form.Get(tokenField), query.Get(tokenField))
}

func isJSON(request kit.HTTPRequest) bool {
	mediaType, _, _ := mime.ParseMediaType(request.Header.Get("Content-Type"))
	return mediaType == "application/json"
}

func decode(op *kit.Operation, request kit.HTTPRequest) (map[string]any, *kit.Error) {
	token := tokenOf(request)
	if !takesToken(op, token) {
		return nil, refuse("not_allowed_token_type")
	}
	query, err := request.Query()
	if err != nil {
		return nil, refuseBecause("invalid_form_data", err.Error())
	}
	tree := formTree(op, query)
	if isJSON(request) {
		body, err := kit.ParseObject(request.Body)
		if err != nil {
			return nil, refuseBecause("invalid_json", err.Error())
		}
		maps.Copy(tree, body)
	} else {
		form, err := parseForm(request)
		if err != nil {
			return nil, refuseBecause("invalid_form_data", err.Error())
		}
		maps.Copy(tree, formTree(op, form))
	}
	delete(tree, tokenField)
	if strings.Contains(token, "xoxp-") || request.Header.Get("X-Slack-User") != "" {
		tree[asUser] = true
	}
	return tree, nil
}

// takesToken keeps an app-level token to Socket Mode, and a bot token out of it.
func takesToken(op *kit.Operation, token string) bool {
	if op == openConnection {
		return !strings.HasPrefix(token, tokenPrefix)
	}
	return op == testAuth || !strings.HasPrefix(token, appTokenPrefix)
}

// formTree leaves out the blanks that SDKs send for a number, flag or list that was not set.
func formTree(op *kit.Operation, form url.Values) map[string]any {
	tree := map[string]any{}
	for name, values := range form {
		value := values[len(values)-1]
		if declared := op.ArgumentSchema().Properties[name]; declared != nil && declared.Type != "string" && (value == "" || value == "null") {
			continue
		}
		tree[name] = kit.Text(value)
	}
	return tree
}
