package slack

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"unicode/utf8"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const (
	longestPost     = 40_000
	longestEdit     = 4_000
	mostBlocks      = 50
	mostAttachments = 100
)

// content is what a message says, as arguments.
type content struct {
	Text         string                  `json:"text" doc:"The message, in Slack's mrkdwn. With blocks, it is the notification's text."`
	Blocks       kit.Optional[[]element] `json:"blocks" doc:"Up to 50 Block Kit blocks."`
	Attachments  kit.Optional[[]element] `json:"attachments" doc:"Legacy attachments."`
	MarkdownText string                  `json:"markdown_text" doc:"The message in standard Markdown, in place of text and blocks."`
	LinkNames    bool                    `json:"link_names" doc:"Turn @channel, @here and @everyone into mentions."`
	Parse        string                  `json:"parse" doc:"full does as link_names does."`
	// A name and an icon need chat:write.customize, which the app lacks, so Slack ignores them too.
	_ struct{} `ignored:"as_user,username,icon_emoji,icon_url,mrkdwn,unfurl_links,unfurl_media"`
}

var plainBroadcast = regexp.MustCompile(`(^|\s)@(channel|here|everyone)\b`)

func elementsOf(argument kit.Optional[[]element]) []element {
	if argument.Value == nil || len(*argument.Value) == 0 {
		return nil
	}
	return *argument.Value
}

func (c content) isEmpty() bool {
	return c.Text == "" && c.MarkdownText == "" && elementsOf(c.Blocks) == nil && elementsOf(c.Attachments) == nil
}

// writeTo sets a message's content. As in Slack, new text with no blocks removes the old blocks but not the attachments.
func (c content) writeTo(m *message) *kit.Error {
	if c.MarkdownText != "" && (c.Text != "" || elementsOf(c.Blocks) != nil) {
		return refuse("markdown_text_conflict")
	}
	if c.isEmpty() {
		return refuse("no_text")
	}
	if text := cmp.Or(c.Text, c.MarkdownText); text != "" || c.Blocks.Sent {
		m.Text, m.Blocks = text, elementsOf(c.Blocks)
	}
	if c.LinkNames || c.Parse == "full" {
		m.Text = plainBroadcast.ReplaceAllString(m.Text, "$1<!$2>")
	}
	if c.Attachments.Sent {
		m.Attachments = elementsOf(c.Attachments)
	}
	if len(m.Attachments) > mostAttachments {
		return refuse("too_many_attachments")
	}
	if utf8.RuneCountInString(m.Text) > longestPost {
		m.Text = string([]rune(m.Text)[:longestPost])
	}
	if flaw := blocksFlaw(m.Blocks, mostBlocks); flaw != "" {
		return refuseBecause("invalid_blocks", flaw)
	}
	return nil
}

// block is the part of a Block Kit block that the twin checks.
type block struct {
	Type     string            `json:"type"`
	BlockID  string            `json:"block_id"`
	Text     json.RawMessage   `json:"text"`
	Fields   []json.RawMessage `json:"fields"`
	Elements []json.RawMessage `json:"elements"`
}

var blockTypes = []string{
	"actions", "alert", "call", "card", "carousel", "container", "context", "context_actions", "data_table",
	"data_visualization", "divider", "file", "header", "image", "input", "markdown", "plan", "rich_text", "section",
	"table", "task_card", "video",
}

func blocksFlaw(blocks []element, most int) string {
	if len(blocks) > most {
		return fmt.Sprintf("no more than %d items allowed [json-pointer:/blocks]", most)
	}
	var ids []string
	for i, sent := range blocks {
		var b block
		flaw := "a field has the wrong type"
		if json.Unmarshal(kit.Marshal(sent), &b) == nil {
			flaw = b.flaw()
		}
		if b.BlockID != "" && slices.Contains(ids, b.BlockID) {
			flaw = "block_id " + b.BlockID + " already exists"
		}
		if flaw != "" {
			return fmt.Sprintf("%s [json-pointer:/blocks/%d]", flaw, i)
		}
		ids = append(ids, b.BlockID)
	}
	return ""
}

// flaw applies the limits in Slack's Block Kit reference.
func (b block) flaw() string {
	switch b.Type {
	case "section":
		return b.sectionFlaw()
	case "header":
		return textFlaw(b.Text, 150, "plain_text")
	case "context":
		return countFlaw("elements", b.Elements, 10)
	case "actions":
		return countFlaw("elements", b.Elements, 25)
	}
	if !slices.Contains(blockTypes, b.Type) {
		return fmt.Sprintf("unsupported type: %q", b.Type)
	}
	return ""
}

func (b block) sectionFlaw() (flaw string) {
	hasText := b.Text != nil && string(b.Text) != "null"
	if hasText || len(b.Fields) == 0 {
		flaw = textFlaw(b.Text, 3000, "plain_text", "mrkdwn")
	}
	for _, field := range b.Fields {
		flaw = cmp.Or(flaw, countFlaw("fields", b.Fields, 10), textFlaw(field, 2000, "plain_text", "mrkdwn"))
	}
	return flaw
}

func countFlaw(name string, items []json.RawMessage, most int) string {
	if len(items) == 0 || len(items) > most {
		return fmt.Sprintf("%s must have from 1 to %d items", name, most)
	}
	return ""
}

func textFlaw(encoded json.RawMessage, longest int, types ...string) string {
	var object struct{ Type, Text string }
	if json.Unmarshal(encoded, &object) != nil || !slices.Contains(types, object.Type) {
		return fmt.Sprintf("text must be an object whose type is one of %v", types)
	}
	if length := utf8.RuneCountInString(object.Text); length == 0 || length > longest {
		return fmt.Sprintf("text must have from 1 to %d characters", longest)
	}
	return ""
}
