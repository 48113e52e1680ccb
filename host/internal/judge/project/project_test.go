package project_test

import (
	"errors"
	"testing"
	"time"

	"github.com/twincheck/twincheck/host/internal/judge/project"
	"github.com/twincheck/twincheck/host/userfile"
)

const sample = "packs: [{pack: p, settings: {cap: 1}}]\nfail_on: high\nwaivers:\n  - {policy: a, reason: Known., expires: 2030-01-31}\n"

func TestAWaiverHoldsThroughItsLastDayInUTC(t *testing.T) {
	file, err := project.Parse("twincheck.yaml", []byte(sample), userfile.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	for moment, expired := range map[string]bool{"2030-01-31T23:59:59Z": false, "2030-02-01T00:00:00Z": true, "2030-02-01T05:00:00+09:00": false} {
		now, _ := time.Parse(time.RFC3339, moment)
		if got := file.TermsAt(now).Waivers[0].Expired; got != expired {
			t.Errorf("at %s, expired is %t", moment, got)
		}
	}
}

func FuzzProjectFile(f *testing.F) {
	f.Add([]byte(sample))
	f.Add([]byte("waivers: {policy: a, scenario: S, reason: b, expires: '2030-01-31T10:00:00+01:00'}"))
	f.Add([]byte("waivers: [{policy: a, reason: ' ', expires: 01/02/2030}]"))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := project.Parse("twincheck.yaml", data, userfile.Limits{})
		if _, placed := errors.AsType[*userfile.Error](err); err != nil && !placed {
			t.Fatalf("the error names no file: %v", err)
		}
		for _, waiver := range file.Waivers {
			if waiver.Policy == "" || waiver.Reason == "" || !waiver.EndedBy(time.Date(10001, 1, 1, 0, 0, 0, 0, time.UTC)) {
				t.Fatalf("accepted %+v", waiver)
			}
		}
	})
}
