package agentmcp

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/twins"
)

// slackServer has the tools of Slack's hosted server. Its searches read through lists, since the twin has no index.
func slackServer() vendorServer {
	const window, search = " limit cursor oldest latest response_format", "query* limit:integer response_format"
	return vendorServer{twin: "slack", renamed: map[string]string{
		"channel_id": "channel", "message": "text", "message_ts": "ts", "user_id": "user", "response_format": "", "include_locale": "",
	}, tools: []vendorTool{
		{name: "slack_send_message", parameters: "channel_id* message* thread_ts reply_broadcast", operation: "post_message"},
		{name: "slack_schedule_message", parameters: "channel_id* message* post_at* thread_ts reply_broadcast", operation: "create_scheduled_message"},
		{name: "slack_read_channel", parameters: "channel_id*" + window, operation: "list_messages"},
		{name: "slack_read_thread", parameters: "channel_id* message_ts*" + window, operation: "list_replies"},
		{name: "slack_read_user_profile", parameters: "user_id response_format include_locale:boolean", operation: "get_profile"},
		{name: "slack_search_channels", description: "Find channels by name, topic or purpose.", parameters: search, serve: searchList("list_channels", "channels", "name topic.value purpose.value", everyChannel)},
		{name: "slack_search_users", description: "Find people by name, email or title.", parameters: search, serve: searchList("list_users", "members", "name real_name profile.email profile.title", nil)},
		{name: "slack_search_public", description: "Find messages in public channels by their words. in:CHANNEL narrows it.", parameters: search, serve: searchMessages(nil)},
		{name: "slack_search_public_and_private", description: "Find messages in all your channels by their words. in:CHANNEL narrows it.", parameters: search, serve: searchMessages(everyChannel)},

		{name: "slack_send_message_draft", description: "Save a draft of a message.", parameters: "channel_id* message* thread_ts", writes: true},
		{name: "slack_read_canvas", description: "Read a canvas as Markdown.", parameters: "canvas_id*"},
		{name: "slack_create_canvas", description: "Create a canvas from Markdown.", parameters: "title* content*", writes: true},
		{name: "slack_update_canvas", description: "Change a canvas's content.", parameters: "canvas_id* action* content* section_id", writes: true},
	}}
}

var everyChannel = arguments{"types": "public_channel,private_channel"}

// listAll follows a list to its end. The reply is the last, which may have failed.
func (c *vendorCall) listAll(operation, member string, given arguments) (items []gjson.Result, reply twins.Reply) {
	for page := (arguments{"limit": 200}).with("limit", given); ; {
		reply = c.call(operation, page)
		items = append(items, field(reply, member).Array()...)
		if page["cursor"] = field(reply, "response_metadata.next_cursor").Str; failed(reply) || page["cursor"] == "" {
			return items, reply
		}
	}
}

func holdsAll(item gjson.Result, paths string, words []string) bool {
	var text string
	for path := range strings.FieldsSeq(paths) {
		text += strings.ToLower(item.Get(path).Str) + "\n"
	}
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, strings.Trim(word, `"#@`)) })
}

// found gives at most the tool's limit, and says how many there were.
func (c *vendorCall) found(member string, items []json.RawMessage) twins.Reply {
	total := len(items)
	if limit := int(gjson.Parse(c.arguments.take("limit")).Int()); limit > 0 {
		items = items[:min(limit, total)]
	}
	return answer(arguments{"ok": true, "total": total, member: items})
}

func searchList(operation, member, paths string, given arguments) func(*vendorCall) twins.Reply {
	return func(c *vendorCall) twins.Reply {
		items, reply := c.listAll(operation, member, given)
		if failed(reply) {
			return reply
		}
		words, matching := strings.Fields(strings.ToLower(c.arguments.take("query"))), []json.RawMessage{}
		for _, item := range items {
			if holdsAll(item, paths, words) {
				matching = append(matching, json.RawMessage(item.Raw))
			}
		}
		return c.found(member, matching)
	}
}

type messageMatch struct {
	Channel string          `json:"channel_id"`
	Message json.RawMessage `json:"message"`
}

func searchMessages(kinds arguments) func(*vendorCall) twins.Reply {
	return func(c *vendorCall) twins.Reply {
		var words, places []string
		for word := range strings.FieldsSeq(strings.ToLower(c.arguments.take("query"))) {
			switch modifier, value, _ := strings.Cut(word, ":"); modifier {
			case "in":
				places = append(places, strings.Trim(value, "<#>"))
			case "from", "to", "with", "is", "has", "before", "after", "on", "during":
				return c.unmodelled("with " + modifier + ":")
			default:
				words = append(words, word)
			}
		}
		channels, reply := c.listAll("list_channels", "channels", kinds)
		matching := []json.RawMessage{}
		for _, channel := range channels {
			id := channel.Get("id").Str
			asked := places == nil || slices.Contains(places, strings.ToLower(id)) || slices.Contains(places, channel.Get("name").Str)
			if failed(reply) || !asked || !channel.Get("is_member").Bool() {
				continue
			}
			var messages []gjson.Result
			messages, reply = c.wholeHistory(id)
			for _, message := range messages {
				if holdsAll(message, "text", words) {
					matching = append(matching, answer(messageMatch{id, json.RawMessage(message.Raw)}).Body)
				}
			}
		}
		if failed(reply) {
			return reply
		}
		return c.found("messages", matching)
	}
}

func (c *vendorCall) wholeHistory(channel string) ([]gjson.Result, twins.Reply) {
	messages, reply := c.listAll("list_messages", "messages", arguments{"channel": channel})
	for _, parent := range slices.Clone(messages) {
		if parent.Get("reply_count").Int() > 0 && !failed(reply) {
			var thread []gjson.Result
			thread, reply = c.listAll("list_replies", "messages", arguments{"channel": channel, "ts": parent.Get("ts").Str})
			messages = append(messages, thread[min(1, len(thread)):]...)
		}
	}
	return messages, reply
}
