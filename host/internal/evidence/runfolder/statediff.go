package runfolder

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"

	"github.com/twincheck/twincheck/host/internal/evidence/history"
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

func stateDiffFile(played *trace.Trace) File {
	return File{StateDiffFile, func(out io.Writer) error {
		objects, err := played.History().Objects(len(played.Calls))
		if err != nil {
			return err
		}
		var changed []*history.Object
		for _, collection := range slices.Sorted(maps.Keys(objects)) {
			changed = append(changed, slices.DeleteFunc(objects[collection], func(o *history.Object) bool {
				return o.UpdatedStep == 0 || sameObject(o.Seeded, o.Current)
			})...)
		}
		changes := list{"changes", aLineEach, len(changed), func(out *bytes.Buffer, i int) error {
			out.Write(history.AppendMembers(append(out.AvailableBuffer(), '{'), changeOf(changed[i])))
			_, err := fmt.Fprintf(out, `,"step":%d}`, changed[i].UpdatedStep)
			return err
		}}
		return jsonFile(StateDiffFile, StateDiff{SchemaVersion: StateDiffVersion}, changes).Render(out)
	}}
}

func changeOf(object *history.Object) policy.Change {
	change := policy.Change{Kind: policy.Updated, Collection: object.Collection, ID: object.ID, Before: object.Seeded, After: object.Current}
	switch {
	case object.Seeded == nil:
		change.Kind = policy.Created
	case object.Current == nil:
		change.Kind = policy.Deleted
	}
	return change
}

func sameObject(a, b json.RawMessage) bool {
	if a == nil || b == nil {
		return a == nil && b == nil
	}
	var first, second any
	return json.Unmarshal(a, &first) == nil && json.Unmarshal(b, &second) == nil && reflect.DeepEqual(first, second)
}
