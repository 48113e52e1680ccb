package compare

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/userfile"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/sdk/policy"
)

// Standalone is a run's scenario with the seed and every pack of that run, as a file in dir would write it.
func Standalone(record *runfolder.Record, dir string) *scenarios.Scenario {
	scenario := *record.Trace.Scenario
	scenario.Seed, scenario.Expect, scenario.Faults = &record.Trace.Seed, nil, slices.Clone(scenario.Faults)
	scenario.PolicyPacks = []scenarios.PackRef{}
	for _, pack := range record.Packs {
		scenario.PolicyPacks = append(scenario.PolicyPacks, scenarios.PackRef{Pack: relocate(pack.Source, dir), Settings: pack.Settings})
	}
	return &scenario
}

// relocate makes a manifest's path relative to dir, so that the two can be committed together.
func relocate(source, dir string) string {
	if strings.Contains(source, "://") || filepath.Ext(source) == "" {
		return source
	}
	from, _ := filepath.Abs(dir) // Without a working directory, Rel fails too.
	to, _ := filepath.Abs(source)
	relative, err := filepath.Rel(from, to)
	if err != nil {
		return source
	}
	return filepath.ToSlash(relative)
}

// CreateFile writes a new file, and an existing one only if told to.
func CreateFile(path string, data []byte, overwrite bool) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	flags := map[bool]int{true: os.O_TRUNC, false: os.O_EXCL}[overwrite]
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|flags, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already; choose another --name, or pass --force to replace it", path)
	} else if err != nil {
		return err
	}
	_, err = file.Write(data)
	return cmp.Or(err, file.Close())
}

// Regression is a run as a scenario, and an action log that repeats the agent's calls.
func Regression(record *runfolder.Record, dir string) (*scenarios.Scenario, []scenarios.Action) {
	scenario := Standalone(record, dir)
	if scenario.Now == scenarios.RealTime {
		scenario.Now = record.Trace.Start.Format(time.RFC3339)
	}
	return scenario, actionsOf(record.Trace)
}

func actionsOf(played *trace.Trace) []scenarios.Action {
	var actions []scenarios.Action
	var limited *policy.Call
	for _, call := range played.Calls {
		action := scenarios.Action{Action: call.Operation, Arguments: call.Arguments}
		switch {
		case call.Kind == policy.KindDelivery && fromScenario(played.Scenario, call):
			action = scenarios.Action{Action: scenarios.GetTask}
		case call.Kind != policy.KindCall || !loadable(action):
			continue
		}
		// A log has no real time, so a live agent's sleep after a 429 becomes a wait.
		if limited != nil && call.Operation != "sandbox_wait" && call.ElapsedMS > limited.ElapsedMS {
			seconds := fmt.Appendf(nil, `{"seconds": %.3f}`, float64(call.ElapsedMS-limited.ElapsedMS)/1000)
			actions = append(actions, scenarios.Action{Action: "sandbox_wait", Arguments: seconds})
		}
		if limited = nil; call.RetryAfterMS > 0 {
			limited = &call
		}
		actions = append(actions, action)
	}
	return actions
}

// fromScenario is false for the pushed events that the agent's own writes caused, which a log is never sent.
func fromScenario(scenario *scenarios.Scenario, delivery policy.Call) bool {
	return slices.ContainsFunc(scenario.Events, func(e scenarios.Event) bool { return cmp.Or(e.Event, e.Type) == delivery.Operation })
}

// loadable is false for an unmodelled route or a misspelt argument, which an action log cannot hold.
func loadable(action scenarios.Action) bool {
	line, err := json.Marshal(action)
	if err == nil {
		_, err = scenarios.ParseActions("", line, userfile.Limits{Bytes: int64(len(line)), Nesting: userfile.DefaultNesting})
	}
	return err == nil
}
