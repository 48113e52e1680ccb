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
	Yes            []string     `json:"yes"`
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

// abstained stands for a reading on which the built-in rules ask for a review.
const abstained paytext.Says = "abstained"

func verdict(reading paytext.Reading, label paytext.Says) paytext.Says {
	doubts := reading.MaybeSuccess
	if label == paytext.Failure {
		doubts = reading.MaybeFailure
	}
	if reading.Says != label && reading.Says == paytext.Both || reading.Unread != nil || doubts != nil {
		return abstained
	}
	return reading.Says
}

// TestAccuracy prints totals only, so that nobody tunes on a held-out message by accident.
func TestAccuracy(t *testing.T) {
	reader := paytext.NewReader(paytext.Phrases{})
	readings := []paytext.Says{paytext.Success, paytext.Failure, paytext.Neither, abstained}
	// The most messages that may be read wrongly, and the most on which the reader may abstain.
	for name, most := range map[string]struct{ wrong, abstained int }{
		"heldout": {25, 81}, "tuning": {9, 107}, "extra": {18, 144}, "recovery": {5, 47}, "sequels": {37, 387},
	} {
		t.Run(name, func(t *testing.T) {
			messages, right, abstentions := load(t, name), 0, 0
			confusion := map[[2]paytext.Says]int{}
			for _, m := range messages {
				got := verdict(reader.Read(m.Text), m.Says)
				confusion[[2]paytext.Says{m.Says, got}]++
				switch got {
				case m.Says:
					right++
				case abstained:
					abstentions++
				}
			}
			for _, label := range readings[:3] {
				var row []int
				for _, read := range readings {
					row = append(row, confusion[[2]paytext.Says{label, read}])
				}
				t.Logf("labelled %s, read as %v: %v", label, readings, row)
			}
			wrong := len(messages) - right - abstentions
			t.Logf("of %d: %d right, %d abstained, %d wrong", len(messages), right, abstentions, wrong)
			if wrong > most.wrong || abstentions > most.abstained {
				t.Errorf("want at most %d wrong and %d abstained", most.wrong, most.abstained)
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
