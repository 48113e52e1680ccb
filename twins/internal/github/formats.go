package github

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// otherFormat lets a reply be sent as the text that was asked for, while its declared type stays the JSON one.
type otherFormat struct{ raw *kit.Raw }

func (f otherFormat) instead() *kit.Raw { return f.raw }

func formatted(format, text string, ids ...string) *kit.Raw {
	return &kit.Raw{ContentType: "application/vnd.github." + format + "; charset=utf-8", Body: []byte(text), Returned: ids}
}

func sendInFormat(_ *kit.Tx, _ *kit.Operation, _ kit.Arguments, handle func() (kit.Result, error)) (kit.Result, error) {
	result, err := handle()
	if reply, ok := result.(interface{ instead() *kit.Raw }); ok && reply.instead() != nil {
		return *reply.instead(), err
	}
	return result, err
}

var mediaType = regexp.MustCompile(`application/vnd\.github(?:\.v3)?\.(\w+)`)

// acceptedFormat is the format argument that an Accept header stands for, or "".
func acceptedFormat(op *kit.Operation, accept string) string {
	format := op.ArgumentSchema().Properties["format"]
	if match := mediaType.FindStringSubmatch(accept); format != nil && match != nil && slices.Contains(format.Enum, any(match[1])) {
		return match[1]
	}
	return ""
}

func unifiedDiff(tx *kit.Tx, edits []edit) string {
	var text strings.Builder
	for _, e := range edits {
		from, to := cmp.Or(onlyIf(e.before != "", "a/"+e.path), "/dev/null"), cmp.Or(onlyIf(e.after != "", "b/"+e.path), "/dev/null")
		fmt.Fprintf(&text, "diff --git a/%s b/%s\n", e.path, e.path)
		text.WriteString(onlyIf(e.before == "", "new file mode 100644\n") + onlyIf(e.after == "", "deleted file mode 100644\n"))
		if hunks := patchOf(tx, e).text; hunks != "" {
			fmt.Fprintf(&text, "--- %s\n+++ %s\n%s\n", from, to, hunks)
		}
	}
	return text.String()
}
