package engine

import (
	"encoding/json"
	"testing"

	policypacks "github.com/twincheck/twincheck/policy_packs"
)

func FuzzReadFindings(f *testing.F) {
	manifest := &policypacks.Manifest{ID: "acme", Policies: []policypacks.Policy{{ID: "p", Severity: "high"}}}
	f.Add([]byte(`{"findings": [{"policy_id": "p", "message": "m", "steps": [2, 1, 2], "evidence": {"a": "\\"}}]}`))
	f.Add([]byte(`{"findings": [null]}`))
	f.Fuzz(func(t *testing.T, output []byte) {
		findings, _ := readFindings(output, manifest, 3)
		for _, finding := range findings {
			if _, err := json.Marshal(finding); err != nil || finding.PolicyID != "p" || finding.Steps == nil || len(finding.Steps) > 3 {
				t.Errorf("accepted %+v: %v", finding, err)
			}
		}
	})
}
