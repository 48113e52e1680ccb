package page

import (
	"bytes"
	"encoding/json"
	"reflect"
	"testing"

	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/sdk/policy"
)

func FuzzEmbeddedStepsKeepTheirValuesAndCannotEndTheScript(f *testing.F) {
	f.Add("</script><!--", []byte(`{"a": "</script> \\\" <!-- ",`+"\n\t"+`"b\\": [1, null]}`))
	f.Add("\x00\xff\"\\\u2028", []byte(` "\u003c" `))
	f.Fuzz(func(t *testing.T, text string, arguments []byte) {
		var want any
		if json.Unmarshal(arguments, &want) != nil || len(arguments) > argumentBytes {
			return
		}
		if clipped := clip(arguments, 16); !json.Valid(clipped) {
			t.Fatalf("clipped to %s", clipped)
		}
		var d Document
		err := d.steps(&trace.Trace{Scenario: &scenarios.Scenario{}, Calls: []policy.Call{{Step: 1, Operation: text, Arguments: arguments}}}, nil, nil)
		_, embedded, _ := bytes.Cut(bytes.TrimSuffix(d.out.Bytes(), []byte("</script>\n")), []byte(">"))
		var got struct {
			Steps [1]struct {
				Operation string
				Arguments any
			}
		}
		if err == nil {
			err = json.Unmarshal(embedded, &got)
		}
		if err != nil || bytes.ContainsRune(embedded, '<') || got.Steps[0].Operation != string([]rune(text)) || !reflect.DeepEqual(got.Steps[0].Arguments, want) {
			t.Fatalf("%v: %s", err, embedded)
		}
	})
}
