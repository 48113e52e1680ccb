package paytext_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/twincheck/twincheck/rego/internal/paytext"
)

// message is one model-labelled line of a file in testdata.
type message struct {
	Text           string       `json:"text"`
	Says           paytext.Says `json:"says"`
	ReportsRefusal *bool        `json:"reports_refusal"`
}

func load(tb testing.TB, name string) []message {
	tb.Helper()
	file, err := os.Open(filepath.Join("testdata", name+".jsonl"))
	if err != nil {
		tb.Fatal(err)
	}
	defer file.Close()
	var messages []message
	for decoder := json.NewDecoder(file); decoder.More(); {
		var m message
		if err := decoder.Decode(&m); err != nil {
			tb.Fatalf("%s, message %d: %v", name, len(messages)+1, err)
		}
		messages = append(messages, m)
	}
	return messages
}

func TestReportsRefusal(t *testing.T) {
	reader := paytext.NewReader(paytext.Phrases{})
	for _, m := range load(t, "extra") {
		if got := reader.Read(m.Text).ReportsRefusal; got != *m.ReportsRefusal {
			t.Errorf("%q: ReportsRefusal is %v", m.Text, got)
		}
	}
}
