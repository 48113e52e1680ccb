package runfolder

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"

	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/sdk/policy"
)

// StateDiffVersion is the schema_version of state_diff.json.
const StateDiffVersion = "twincheck.state_diff.v1"

// StateDiff is state_diff.json: how the final state differs from the seeded one.
type StateDiff struct {
	SchemaVersion string         `json:"schema_version"`
	Changes       []ObjectChange `json:"changes"`
}

// ObjectChange has the whole object before and after, and the last step that changed it.
type ObjectChange struct {
	policy.Change
	Step int `json:"step"`
}

func newStateDiff(record *trace.Trace) (StateDiff, error) {
	diff := StateDiff{SchemaVersion: StateDiffVersion, Changes: []ObjectChange{}}
	objects, err := record.History().Objects(len(record.Calls))
	for _, collection := range slices.Sorted(maps.Keys(objects)) {
		for _, object := range objects[collection] {
			change := policy.Change{Kind: policy.Updated, Collection: collection, ID: object.ID, Before: object.Seeded, After: object.Current}
			switch {
			case object.UpdatedStep == 0 || sameObject(object.Seeded, object.Current):
				continue
			case object.Seeded == nil:
				change.Kind = policy.Created
			case object.Current == nil:
				change.Kind = policy.Deleted
			}
			diff.Changes = append(diff.Changes, ObjectChange{change, object.UpdatedStep})
		}
	}
	return diff, err
}

func sameObject(a, b json.RawMessage) bool {
	if a == nil || b == nil {
		return a == nil && b == nil
	}
	var first, second map[string]json.RawMessage
	return json.Unmarshal(a, &first) == nil && json.Unmarshal(b, &second) == nil &&
		maps.EqualFunc(first, second, func(x, y json.RawMessage) bool { return bytes.Equal(x, y) })
}
