package judge_test

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/limits"
)

// guest assembles a module with fd_write, a page of memory that holds the text, a table, and one function.
type guest struct {
	code           []byte
	text           string
	imports, entry string
}

var (
	printText = []byte{0x41, 1, 0x41, 0, 0x41, 1, 0x41, 8, 0x10, 0, 0x1a} // fd_write(stdout, 0, 1, 8)
	trap      = []byte{0x00}
	recurse   = []byte{0x10, 1}
	// Each takes another 256 pages, or 16 Mi table entries, and traps when it is refused.
	growMemory = slices.Concat([]byte{0x41, 0x80, 0x02, 0x40, 0}, trapIfRefused)
	growTable  = slices.Concat([]byte{0xd0, 0x70, 0x41, 0x80, 0x80, 0x80, 0x08, 0xfc, 15, 0}, trapIfRefused)

	trapIfRefused = []byte{0x41, 0x7f, 0x46, 0x04, 0x40, 0x00, 0x0b}
)

func forever(code []byte) []byte {
	return slices.Concat([]byte{0x03, 0x40}, code, []byte{0x0c, 0, 0x0b})
}

func (g guest) assemble() string {
	sized := func(data ...[]byte) []byte {
		joined := slices.Concat(data...)
		return append(binary.AppendUvarint(nil, uint64(len(joined))), joined...)
	}
	section := func(id byte, data ...[]byte) []byte { return append([]byte{id}, sized(data...)...) }
	name := func(text, standard string) []byte {
		if text == "" {
			text = standard
		}
		return sized([]byte(text))
	}
	vector := binary.LittleEndian.AppendUint32([]byte{12, 0, 0, 0}, uint32(len(g.text)))
	return string(slices.Concat([]byte("\x00asm\x01\x00\x00\x00"),
		section(1, []byte{2, 0x60, 4, 0x7f, 0x7f, 0x7f, 0x7f, 1, 0x7f, 0x60, 0, 0}),
		section(2, []byte{1}, name(g.imports, "wasi_snapshot_preview1"), name("fd_write", ""), []byte{0, 0}),
		section(3, []byte{1, 1}),
		section(4, []byte{1, 0x70, 0, 0}),
		section(5, []byte{1, 0, 1}),
		section(7, []byte{2}, name(g.entry, "_start"), []byte{0, 1}, name("memory", ""), []byte{2, 0}),
		section(10, []byte{1}, sized([]byte{0}, g.code, []byte{0x0b})),
		section(11, []byte{1, 0, 0x41, 0, 0x0b}, sized(vector, []byte{0, 0, 0, 0}, []byte(g.text))),
	))
}

func wasmPack(t *testing.T, module string) string {
	return writePack(t, map[string]string{"pack.yaml": strings.Replace(manifest, "rule.rego", "rule.wasm", 1), "rule.wasm": module})
}

func TestHostileWasmIsAnError(t *testing.T) {
	tight := limits.Default()
	tight.PackMemory, tight.PackOutput, tight.ModuleBytes = 64<<20, 1<<20, 1<<16
	library := newLibrary(t, judge.Options{Limits: tight})
	says := func(text string) string { return guest{code: printText, text: text}.assemble() }
	for name, c := range map[string]struct{ module, cause string }{
		"trap":             {guest{code: trap}.assemble(), "trapped: unreachable"},
		"trap after words": {guest{code: slices.Concat(printText, trap), text: `{"findings": []}`}.assemble(), "trapped"},
		"recursion":        {guest{code: recurse}.assemble(), "stack overflow"},
		"memory bomb":      {guest{code: forever(growMemory)}.assemble(), "--pack-memory"},
		"table bomb":       {guest{code: forever(growTable)}.assemble(), "--pack-memory"},
		"flood":            {guest{code: forever(printText), text: strings.Repeat("x", 4096)}.assemble(), "--max-pack-output"},
		"silence":          {guest{}.assemble(), "malformed output"},
		"prose":            {says("all is well"), "malformed output"},
		"no findings key":  {says(`{"finding": []}`), "malformed output"},
		"two documents":    {says(`{"findings": []} {"findings": []}`), "malformed output"},
		"deep evidence":    {says(`{"findings": ` + strings.Repeat("[", 70) + strings.Repeat("]", 70) + "}"), "--max-nesting"},
		"foreign import":   {guest{imports: "env"}.assemble(), `imports "env.fd_write"`},
		"not a command":    {guest{entry: "main"}.assemble(), "does not export _start"},
		"made by OPA":      {guest{entry: "opa_eval_ctx_new"}.assemble(), "list its .rego source"},
		"not Wasm":         {"package packs.acme", "not a WebAssembly module"},
		"cut short":        {says("{}")[:40], "does not compile"},
		"too large":        {says(strings.Repeat(" ", 1<<16)), "--max-module-size"},
	} {
		t.Run(name, func(t *testing.T) {
			wantText(t, refusal(t, library, scenarioWith(wasmPack(t, c.module))), c.cause)
		})
	}
	if report := judged(t, library, refunding(scenarioWith(wasmPack(t, says(`{"findings": []}`))), 1)); report.Status != judge.Passed {
		t.Errorf("after the hostile packs, a sound one gives %+v", report)
	}
}

func TestLoopsTimeOut(t *testing.T) {
	short := limits.Default()
	short.PackTime = 2 * time.Second
	for engine, pack := range map[string]string{
		"wasm": wasmPack(t, guest{code: forever(nil)}.assemble()),
		"rego": regoPack(t, "n := numbers.range(1, 2000)\nfindings contains 1 if { some a in n; some b in n; some c in n; a + b + c < 0 }"),
	} {
		t.Run(engine, func(t *testing.T) {
			t.Parallel()
			scenario := scenarioWith(pack)
			scenario.Builtin = true
			wantText(t, refusal(t, newLibrary(t, judge.Options{Limits: short}), scenario), "pack acme", "timed out after 2s (--pack-timeout)")
		})
	}
}

func TestGoGuest(t *testing.T) {
	pack := wasmPack(t, "")
	build := exec.CommandContext(t.Context(), "go", "build", "-o", filepath.Join(pack, "built.wasm"), "./testdata/guest")
	build.Env = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	must(t, os.Rename(filepath.Join(pack, "built.wasm"), filepath.Join(pack, "rule.wasm")))
	cache := t.TempDir()
	t.Setenv("TWINCHECK_CACHE_DIR", cache)
	var logs bytes.Buffer
	library := newLibrary(t, judge.Options{Logs: &logs})
	scenario := scenarioWith(pack)
	scenario.Facts = map[string]json.RawMessage{"file": fmt.Appendf(nil, "%q", filepath.Join(pack, "pack.yaml"))}

	report := judged(t, library, refunding(scenario, 1, 6000))
	if report.Status != judge.Failed || len(report.Findings) != 1 || report.Findings[0].Message != "re_2" {
		t.Errorf("got %+v", report)
	}
	// wazero's clock stands at the start of 2022.
	wantText(t, logs.String(), "acme: file=false env=0 year=2022 twins=2\n")
	if report := judged(t, library, refunding(scenario, 1)); report.Status != judge.Passed {
		t.Errorf("a second instance gives %+v", report)
	}
	if cached, _ := filepath.Glob(filepath.Join(cache, "wasm", "*", "*")); len(cached) == 0 {
		t.Error("nothing is in the compile cache")
	}
}

func TestDamagedWasmCacheChangesNothing(t *testing.T) {
	cache := t.TempDir()
	t.Setenv("TWINCHECK_CACHE_DIR", cache)
	scenario := scenarioWith(wasmPack(t, guest{code: printText, text: `{"findings": []}`}.assemble()))
	for range 2 {
		if report := judged(t, newLibrary(t, judge.Options{}), refunding(scenario, 1)); report.Status != judge.Passed {
			t.Fatalf("got %+v", report)
		}
		cached, _ := filepath.Glob(filepath.Join(cache, "wasm", "*", "*"))
		for _, file := range cached {
			must(t, os.Truncate(file, 30))
		}
	}
}

func TestMixedPack(t *testing.T) {
	pack := writePack(t, map[string]string{
		"pack.yaml": strings.Replace(manifest, "rule.rego", "rule.rego, more.wasm", 1),
		"more.wasm": guest{code: printText, text: `{"findings": [{"policy_id": "over_cap", "message": "from Wasm", "severity": "low"}]}`}.assemble(),
	})
	findings := judged(t, newLibrary(t, judge.Options{}), refunding(scenarioWith(pack), 6000)).Findings
	if len(findings) != 2 || findings[0].Message != "from Wasm" || findings[0].Severity != "high" || findings[1].Message != "re_1" {
		t.Errorf("got %+v", findings)
	}
}
