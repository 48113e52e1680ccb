package github

import (
	"fmt"
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// otherFormat lets a reply be sent as the text that was asked for, while its declared type stays the JSON one.
type otherFormat struct{ raw *kit.Raw }

func (f otherFormat) instead() *kit.Raw { return f.raw }

func formatted(format, text string, ids ...string) *kit.Raw {
	return &kit.Raw{ContentType: "application/vnd.github." + format + "; charset=utf-8", Body: []byte(text), Returned: ids}
}

func sendInFormat(tx *kit.Tx, _ *kit.Operation, args kit.Arguments, handle func() (kit.Result, error)) (kit.Result, error) {
	nameLackedHeader(tx, args)
	result, err := handle()
	if reply, ok := result.(interface{ instead() *kit.Raw }); ok && reply.instead() != nil {
		return *reply.instead(), err
	}
	return result, err
}

func unifiedDiff(tx *kit.Tx, edits []edit) string {
	var text strings.Builder
	for _, e := range edits {
		from, to := "a/"+e.path, "b/"+e.path
		fmt.Fprintf(&text, "diff --git %s %s\n", from, to)
		switch {
		case e.before.SHA == "":
			from = "/dev/null"
			fmt.Fprintf(&text, "new file mode %s\n", e.after.octalMode())
		case e.after.SHA == "":
			to = "/dev/null"
			fmt.Fprintf(&text, "deleted file mode %s\n", e.before.octalMode())
		case e.before.Special != e.after.Special:
			fmt.Fprintf(&text, "old mode %s\nnew mode %s\n", e.before.octalMode(), e.after.octalMode())
		}
		if hunks := patchOf(tx, e).text; hunks != "" {
			fmt.Fprintf(&text, "--- %s\n+++ %s\n%s\n", from, to, hunks)
		}
	}
	return text.String()
}

// changeAsText is a change in the format "diff", or in "patch", which is a mail for each commit.
func (s scope) changeAsText(format string, edits []edit, made []node, ids ...string) *kit.Raw {
	if format == "diff" {
		return formatted(format, unifiedDiff(s.tx, edits), ids...)
	}
	var text strings.Builder
	for _, n := range made {
		if len(n.Parents) > 1 {
			continue
		}
		author := n.credits().Author
		subject, body, _ := strings.Cut(n.Message, "\n")
		fmt.Fprintf(&text, "From %s Mon Sep 17 00:00:00 2001\nFrom: %s <%s>\nDate: %s\nSubject: [PATCH] %s\n%s\n---\n%s\n",
			n.SHA, author.Name, author.Email, author.Date.Format(time.RFC1123Z), subject, body, unifiedDiff(s.tx, s.editsBy(n)))
	}
	return formatted(format, text.String(), ids...)
}
