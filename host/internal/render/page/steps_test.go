package page

import (
	"bytes"
	"encoding/json"
	"reflect"
	"testing"

	"github.com/twincheck/twincheck/sdk/policy"
)

func FuzzEmbeddedStepsKeepTheirValuesAndCannotEndTheScript(f *testing.F) {
	f.Add("</script><!--", []byte(`{"a": "</script> \\\" <!-- ",`+"\n\t"+`"b\\": [1, null]}`))
	f.Add("\x00\xff\"\\\u2028", []byte(` "\u003c" `))
	f.Fuzz(func(t *testing.T, text string, arguments []byte) {
		var want any
		if json.Unmarshal(arguments, &want) != nil {
			return
		}
		embedded := appendStep(nil, policy.Call{Operation: text, Arguments: arguments}, nil)
		var got struct {
			Operation string
			Arguments any
		}
		err := json.Unmarshal(embedded, &got)
		if err != nil || bytes.ContainsRune(embedded, '<') || got.Operation != string([]rune(text)) || !reflect.DeepEqual(got.Arguments, want) {
			t.Fatalf("%v: %s", err, embedded)
		}
	})
}
