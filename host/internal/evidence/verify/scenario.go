package verify

import (
	"bytes"
	"context"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/sdk/policy"
)

// checkManifest compares what the files say of each other.
func (c *check) checkManifest() {
	played, m := c.record.Trace, c.manifest
	if m.Status != c.record.Report.Status {
		c.object(False, runfolder.ManifestFile, "its status is %s, and that of %s is %s", m.Status, runfolder.ReportFile, c.record.Report.Status)
	}
	if m.ScenarioID != played.Scenario.ID || m.Seed != played.Seed || m.SecretsMasked != (played.MaskedSecrets > 0) {
		c.object(False, runfolder.ManifestFile, "its scenario_id, seed or secrets_masked is not that of %s", runfolder.TraceFile)
	}
	// Two faults can meet one call, which shows only the first, so no more than this can be told.
	mustShow := slices.ContainsFunc(played.Scenario.Faults, func(f scenarios.Fault) bool {
		return f.Required && !f.OnDelivery() && f.Kind != scenarios.WorldChange
	})
	shows := slices.ContainsFunc(played.Calls, func(call policy.Call) bool { return call.Fault != "" })
	if mustShow && !shows && len(played.Ending.UnfiredFaults) == 0 && played.Ending.Error == "" {
		c.object(False, runfolder.TraceFile, "it says that the required faults fired, and no step met one")
	}
}

// checkScenario compares the trace's scenario with the one that it should be, and returns that one if they are the same.
func (c *check) checkScenario(ctx context.Context) *scenarios.Scenario {
	played := c.record.Trace.Scenario
	if len(c.Scenarios) > 0 {
		return c.checkRequiredScenario(ctx)
	}
	builtin, err := scenarios.Builtin(played.ID)
	if err != nil {
		if c.manifest.Builtin && c.manifest.ByThisBuild() {
			c.object(False, runfolder.TraceFile, "no built-in scenario has the id %s", played.ID)
		}
		return nil
	}
	builtin = builtin.ForSeed(c.record.Trace.Seed)
	switch fields := differences(builtin, played); {
	case fields == "":
		return builtin
	case c.manifest.Builtin && c.manifest.ByThisBuild():
		c.object(False, runfolder.TraceFile, "its scenario is not the built-in %s: they differ in %s", builtin.ID, fields)
	case c.Require != "":
		c.object(CannotTell, runfolder.TraceFile, "its scenario has the id of the built-in %s, but differs from today's in %s; "+
			"run it again, or name the file that you expect with --scenario", builtin.ID, fields)
	default:
		c.note("The scenario differs from today's built-in %s in %s. The run is judged by its own.", builtin.ID, fields)
	}
	return nil
}

func (c *check) checkRequiredScenario(ctx context.Context) *scenarios.Scenario {
	played := c.record.Trace.Scenario
	mismatch := "--scenario names none with that id"
	for _, required := range c.Scenarios {
		if required.ID == played.ID {
			required = required.ForSeed(c.record.Trace.Seed)
			fields := differences(c.asUploaded(ctx, required), played)
			if fields == "" {
				return required
			}
			mismatch = "it differs from the one that --scenario names in " + fields
		}
	}
	c.object(Refused, runfolder.TraceFile, "its scenario is %s, and %s", played.ID, mismatch)
	return nil
}

// asUploaded names a scenario's packs by id where the trace does: a server knows an uploaded pack by no path.
func (c *check) asUploaded(ctx context.Context, required *scenarios.Scenario) *scenarios.Scenario {
	uploaded, played := *required, c.record.Trace.Scenario.PolicyPacks
	uploaded.PolicyPacks = slices.Clone(required.PolicyPacks)
	for i, ref := range uploaded.PolicyPacks {
		if i >= len(played) || played[i].Pack == ref.Pack {
			continue
		}
		if pack, err := c.Library.Resolve(ctx, ref); err == nil && pack.ID == played[i].Pack {
			uploaded.PolicyPacks[i].Pack = pack.ID
		}
	}
	return &uploaded
}

// differences lists the fields that bear on a run, and differ.
func differences(a, b *scenarios.Scenario) string {
	first, second := fieldsOf(a), fieldsOf(b)
	all := maps.Clone(first)
	maps.Copy(all, second)
	return strings.Join(slices.DeleteFunc(slices.Sorted(maps.Keys(all)), func(name string) bool {
		return slices.Contains([]string{"description", "risk_level", "expect", "runners"}, name) || sameJSON(first[name], second[name])
	}), ", ")
}

func fieldsOf(scenario *scenarios.Scenario) map[string]json.RawMessage {
	fields := map[string]json.RawMessage{}
	encoded, _ := json.Marshal(scenario) // It was decoded from JSON or YAML.
	_ = json.Unmarshal(encoded, &fields)
	return fields
}

// sameJSON compares as other programs read: Go's decoding into a struct would take "Status" for "status".
func sameJSON(a, b []byte) bool {
	if bytes.Equal(a, b) {
		return true
	}
	var first, second any
	return json.Unmarshal(a, &first) == nil && json.Unmarshal(b, &second) == nil && reflect.DeepEqual(first, second)
}
