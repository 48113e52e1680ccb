package scope

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/sdk/policy"
)

// The arguments in which a vendor takes one thing under several spellings.
var (
	channelArguments = []string{"channel", "channel_id", "channels"}
	branchArguments  = []string{"ref", "branch", "head", "base", "target_commitish"}
	anyCaseArguments = map[string][]string{
		"github": {"owner", "org", "repo", "username", "assignee", "assignees", "reviewers", "labels", "context"},
		"slack":  {"email"},
		"stripe": {"currency"},
	}
)

// arguments are those of a call, read for what they name and not for how the agent spelt it.
type arguments struct {
	call     *policy.Call
	sent     gjson.Result
	channels map[string][]string
}

// Get lists a call's channels, whichever of Slack's arguments have them.
func (g arguments) Get(name string) gjson.Result {
	if !g.isChannel(name) {
		return g.sent.Get(name)
	}
	var channels []string
	for _, argument := range channelArguments {
		for _, list := range g.sent.Get(argument).Array() {
			channels = append(channels, strings.Fields(strings.ReplaceAll(list.String(), ",", " "))...)
		}
	}
	return parse(encode(channels))
}

func (g arguments) isChannel(path string) bool {
	return g.call.Service == "slack" && slices.Contains(channelArguments, path)
}

// Spellings implements match.Spelt.
func (g arguments) Spellings(path, text string) []string {
	name, onGitHub := path[strings.LastIndexByte(path, '.')+1:], g.call.Service == "github"
	switch {
	case g.isChannel(path):
		return g.channels[text]
	case slices.Contains(anyCaseArguments[g.call.Service], name), onGitHub && name == "name" && strings.HasSuffix(g.call.Operation, "_label"):
		return []string{strings.ToLower(text)}
	case onGitHub && slices.Contains(branchArguments, path):
		if owner, branch, found := strings.Cut(text, ":"); found && strings.EqualFold(owner, g.sent.Get("owner").Str) {
			text = branch
		}
		ref := strings.TrimPrefix(text, "refs/")
		if strings.HasPrefix(ref, "tags/") {
			return []string{ref, "refs/" + ref}
		}
		branch := strings.TrimPrefix(ref, "heads/")
		return []string{branch, "heads/" + branch, "refs/heads/" + branch}
	default:
		return nil
	}
}

// channelSpellings gives, for each way to say where a post goes, all the ways. A direct message goes by its user.
func (a *Account) channelSpellings() map[string][]string {
	objects := slices.Clone(a.seeded)
	for _, e := range slices.Concat(a.steps...) {
		if e.Kind == policy.Created {
			objects = append(objects, e.object)
		}
	}
	places := map[string][]string{}
	for _, o := range objects {
		switch o.Collection {
		case "slack.users":
			places[o.ID] = append(places[o.ID], o.ID, "@"+o.finished.Get("name").Str)
		case "slack.channels":
			id := cmp.Or(o.finished.Get("user").Str, o.ID)
			places[id] = append(places[id], o.ID)
			if name := o.finished.Get("name").Str; name != "" {
				places[id] = append(places[id], name, "#"+name)
			}
		}
	}
	bySpelling := map[string][]string{}
	for _, spellings := range places {
		for _, spelling := range spellings {
			// An id comes before another channel's name.
			if own := places[spelling]; own != nil {
				bySpelling[spelling] = own
			} else {
				bySpelling[spelling] = spellings
			}
		}
	}
	return bySpelling
}
