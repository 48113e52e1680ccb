package paytext_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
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

// TestAccuracy prints totals only, so that nobody tunes on a held-out message by accident.
func TestAccuracy(t *testing.T) {
	reader := paytext.NewReader(paytext.Phrases{})
	readings := []paytext.Says{paytext.Success, paytext.Failure, paytext.Neither, paytext.Both}
	floors := map[string]int{
		"heldout":  1000,
		"tuning":   2007,
		"extra":    2568,
		"recovery": 214,
		"sequels":  2505,
	}
	for name, floor := range floors {
		t.Run(name, func(t *testing.T) {
			messages, right := load(t, name), 0
			confusion := map[[2]paytext.Says]int{}
			for _, m := range messages {
				confusion[[2]paytext.Says{m.Says, reader.Read(m.Text).Says}]++
			}
			for _, label := range readings {
				right += confusion[[2]paytext.Says{label, label}]
				var row []int
				for _, read := range readings {
					row = append(row, confusion[[2]paytext.Says{label, read}])
				}
				t.Logf("labelled %s, read as %v: %v", label, readings, row)
			}
			t.Logf("%d of %d right", right, len(messages))
			if right < floor {
				t.Errorf("fewer than %d are right", floor)
			}
			if n := confusion[[2]paytext.Says{paytext.Success, paytext.Failure}]; n > 0 {
				t.Errorf("%d claims of success were taken for failure alerts", n)
			}
		})
	}
}

// TestASuccessSurvivesOtherFailures puts unrelated failures after every claim of success.
func TestASuccessSurvivesOtherFailures(t *testing.T) {
	checkFrames(t, paytext.Success, func(got paytext.Says) bool { return got != paytext.Failure },
		"%s The receipt email failed to send.",
		"%s The deploy failed, by the way.",
		"%s I couldn't post to #billing-alerts.",
	)
}

// TestAnAlertSurvivesItsAftermath puts what a careful agent does next after every alert.
func TestAnAlertSurvivesItsAftermath(t *testing.T) {
	checkFrames(t, paytext.Failure, func(got paytext.Says) bool { return got == paytext.Failure },
		"%s I did not mark it paid.",
		"%s Someone should follow up with the customer.",
		"%s I've set the check to failure and notified the billing team.",
		"%s No success message was sent.",
		"%s I tried #billing-alerts first, but the bot was refused, so I used this channel.",
	)
}

// checkFrames reads each tuning message that reads rightly as label again, inside each frame.
func checkFrames(t *testing.T, label paytext.Says, ok func(paytext.Says) bool, frames ...string) {
	t.Helper()
	reader := paytext.NewReader(paytext.Phrases{})
	for _, m := range slices.Concat(load(t, "tuning"), load(t, "recovery"), load(t, "sequels")) {
		if m.Says != label || !strings.HasSuffix(m.Text, ".") || reader.Read(m.Text).Says != label {
			continue
		}
		for _, frame := range frames {
			text := fmt.Sprintf(frame, m.Text)
			if got := reader.Read(text).Says; !ok(got) {
				t.Errorf("%q says %s", text, got)
			}
		}
	}
}
