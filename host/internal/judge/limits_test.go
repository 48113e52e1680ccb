package judge_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/limits"
)

func TestPackLimitsAtAndPastTheirValue(t *testing.T) {
	const nothing, page, pages = `{"findings": []}`, 64 << 10, 1 << 10
	quiet := guest{code: printText, text: nothing}.assemble()
	// It has one page, and asks for the rest. The number is a signed LEB128, which for this value is the unsigned one.
	grow := slices.Concat([]byte{0x41}, binary.AppendUvarint(nil, pages-1), []byte{0x40, 0}, trapIfRefused)
	deep := `{"findings": [{"policy_id": "over_cap", "message": "m", "evidence": {"a": [[[[[[1]]]]]]}}]}`
	const finding = `{"message":"m","policy_id":"over_cap"}`
	// Each case is given 0 for a limit that the pack just meets, and 1 for the next lower one.
	for name, c := range map[string]struct {
		pack, flag string
		set        func(l *limits.Limits, less int64)
	}{
		"module":      {wasmPack(t, quiet), "--max-module-size", func(l *limits.Limits, less int64) { l.ModuleBytes = int64(len(quiet)) - less }},
		"Wasm output": {wasmPack(t, quiet), "--max-pack-output", func(l *limits.Limits, less int64) { l.PackOutput = int64(len(nothing)) - less }},
		"Rego output": {regoPack(t, "findings contains "+finding), "--max-pack-output", func(l *limits.Limits, less int64) {
			l.PackOutput = int64(len(`{"findings":[`+finding+"]}")) - less
		}},
		"memory": {wasmPack(t, guest{code: slices.Concat(grow, printText), text: nothing}.assemble()), "trapped", func(l *limits.Limits, less int64) {
			l.PackMemory = pages*page - less
		}},
		"nesting": {wasmPack(t, guest{code: printText, text: deep}.assemble()), "--max-nesting", func(l *limits.Limits, less int64) { l.Nesting = 10 - int(less) }},
	} {
		t.Run(name, func(t *testing.T) {
			at, past := limits.Default(), limits.Default()
			c.set(&at, 0)
			c.set(&past, 1)
			scenario := scenarioWith(c.pack)
			scenario.Builtin = true // Its goal is then not held to a worker's memory.
			if report := judged(t, newLibrary(t, judge.Options{Limits: at}), refunding(scenario, 1)); report.Status == judge.Error {
				t.Errorf("at the limit: %v", report.Reasons)
			}
			wantText(t, refusal(t, newLibrary(t, judge.Options{Limits: past}), scenario), c.flag)
		})
	}
}

func TestAPacksLogsAreCutAtTheirLimit(t *testing.T) {
	for size, cut := range map[int]bool{1 << 20: false, 1<<20 + 1: true} {
		var logs bytes.Buffer
		pack := regoPack(t, fmt.Sprintf("findings contains 1 if { print(%q); input.answer.step }", strings.Repeat("x", size-len("\n"))))
		report := judged(t, newLibrary(t, judge.Options{Logs: &logs}), refunding(scenarioWith(pack), 1))
		if report.Status != judge.Passed || strings.Contains(logs.String(), "further logs are left out") != cut {
			t.Errorf("with %d bytes of logs: %s, and they end in %q", size, report.Status, logs.String()[max(0, logs.Len()-60):])
		}
	}
}
