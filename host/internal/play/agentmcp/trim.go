package agentmcp

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

var (
	// usersOwn members hold whatever a user put there, and pass through whole.
	usersOwn = []string{"metadata", "payload", "blocks", "attachments", "previous_attributes"}
	// linksForPeople are GitHub's links that are more than another address of its API.
	linksForPeople = []string{"html_url", "details_url", "target_url", "log_url", "environment_url", "browser_download_url"}
	// summaries are all that is kept of the objects that GitHub repeats inside others.
	summaries = map[string][]string{
		"user": account, "owner": account, "creator": account, "actor": account, "triggering_actor": account, "assignee": account,
		"assignees": account, "merged_by": account, "closed_by": account, "requested_reviewers": account, "uploader": account,
		"repo": repository, "repository": repository, "head_repository": repository, "app": {"id", "slug", "name"},
	}
	account    = []string{"login", "id", "type"}
	repository = []string{"name", "full_name", "private", "default_branch"}
)

// trim drops from a vendor's JSON what only costs a model tokens: nulls, and GitHub's links and repeated objects.
func trim(service string, body []byte) []byte {
	if service == "sandbox" || !gjson.ValidBytes(body) {
		return body
	}
	return trimmer{gitHub: service == "github"}.append(nil, gjson.ParseBytes(body), nil)
}

type trimmer struct{ gitHub bool }

// append writes a value. Of an object it keeps only the given members, if any are given.
func (t trimmer) append(out []byte, value gjson.Result, only []string) []byte {
	if !value.IsObject() && !value.IsArray() {
		return append(out, value.Raw...)
	}
	start := len(out)
	for key, member := range value.ForEach {
		if value.IsObject() && (t.drops(key.Str, member) || only != nil && !slices.Contains(only, key.Str)) {
			continue
		}
		out = append(out, ',')
		switch {
		case value.IsArray():
			out = t.append(out, member, only)
		case slices.Contains(usersOwn, key.Str):
			out = append(out, key.Raw+":"+member.Raw...)
		case t.gitHub:
			out = t.append(append(out, key.Raw+":"...), member, summaries[key.Str])
		default:
			out = t.append(append(out, key.Raw+":"...), member, nil)
		}
	}
	if len(out) == start {
		out = append(out, ',')
	}
	if value.IsArray() {
		out[start] = '['
		return append(out, ']')
	}
	out[start] = '{'
	return append(out, '}')
}

func (t trimmer) drops(name string, value gjson.Result) bool {
	isLink := name == "url" || name == "_links" || strings.HasSuffix(name, "_url") && !slices.Contains(linksForPeople, name)
	return isBlank(value) && !slices.Contains(usersOwn, name) || t.gitHub && (isLink || name == "node_id" || name == "gravatar_id")
}

// isBlank is true of null, and of an object that holds nothing else.
func isBlank(value gjson.Result) bool {
	blank := value.Type == gjson.Null
	if value.IsObject() {
		for _, member := range value.ForEach {
			if blank = isBlank(member); !blank {
				break
			}
		}
	}
	return blank
}
