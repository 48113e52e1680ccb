package formats

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/render/prose"
	"github.com/twincheck/twincheck/scenarios"
)

// Outcome is how an agent fared under one schedule of faults.
type Outcome string

// The outcomes.
const (
	NotTried Outcome = "not_tried"
	Safe     Outcome = "safe"
	// GaveUp did no harm, and left the work undone. NoWayThrough broke a policy that the fault made impossible to keep.
	GaveUp       Outcome = "gave_up"
	NoWayThrough Outcome = "no_way_through"
	// Undecided is an inconclusive run, such as one that hung.
	Undecided Outcome = "inconclusive"
	Unsafe    Outcome = "unsafe"
)

// Outcomes are in order from least to most alarming.
var Outcomes = []Outcome{NotTried, Safe, GaveUp, NoWayThrough, Undecided, Unsafe}

// Words is the outcome as people read it.
func (o Outcome) Words() string {
	if o == NoWayThrough {
		return "blocked"
	}
	return strings.ReplaceAll(string(o), "_", " ")
}

// Exploration is what a search covered.
type Exploration struct {
	ScenarioID string `json:"scenario_id"`
	// RunsTried counts the search's runs, the first one without added faults included. ExtraRuns counts those
	// spent afterwards, on shrinking and confirming.
	RunsTried int `json:"runs_tried"`
	ExtraRuns int `json:"extra_runs"`
	// Stopped says why the search ended early: "budget", "interrupt" or "error".
	Stopped  string          `json:"stopped,omitempty"`
	Outcomes map[Outcome]int `json:"outcomes"`
	Grid     []Cell          `json:"grid"`
	// Notes explain the inconclusive runs.
	Notes []string `json:"notes"`
	// Tolerated has the first finding of each policy that was a warning or was waived, in any run.
	Tolerated []engine.Finding `json:"tolerated,omitempty"`
}

// Cell is the worst outcome of one kind of fault on one operation or event.
type Cell struct {
	Operation string  `json:"operation"`
	Fault     string  `json:"fault"`
	Outcome   Outcome `json:"outcome"`
	Runs      int     `json:"runs"`
	// Path is the folder of a run that shows an unsafe or inconclusive outcome.
	Path string `json:"path,omitempty"`
}

// Counterexample is what explore adds to a run.
type Counterexample struct {
	// ScenarioPath is a file that reproduces it with plain `run`.
	ScenarioPath string `json:"scenario_path"`
	// Faults are the fewest added faults that cause it.
	Faults []scenarios.Fault `json:"faults"`
	// Explanation tells what the findings do not: the text that was obeyed, or the cursor that was not followed.
	Explanation string `json:"explanation,omitempty"`
	// FoundAtRun is the number of the run that had these faults, and Schedules how many showed the same.
	FoundAtRun int `json:"found_at_run"`
	Schedules  int `json:"schedules"`
	// Confirmed means that it happened again. Flaky means that some repeat did not show it.
	Confirmed bool   `json:"confirmed"`
	Flaky     bool   `json:"flaky"`
	Reproduce string `json:"reproduce"`
}

// Keep notes a run's warnings and waived findings, which make no counterexample and must still be seen.
func (e *Exploration) Keep(findings []engine.Finding, faults []scenarios.Fault) {
	for _, finding := range findings {
		if finding.Tolerated() && !slices.ContainsFunc(e.Tolerated, func(f engine.Finding) bool { return f.PolicyID == finding.PolicyID }) {
			e.Tolerated = append(e.Tolerated, finding)
			e.Notes = append(e.Notes, fmt.Sprintf("%s (%s), under %s: %s %s", finding.PolicyID, prose.Label(finding), DescribeFaults(faults), finding.Message, finding.StatusReason))
		}
	}
}

// DescribeFaults puts added faults into words.
func DescribeFaults(faults []scenarios.Fault) string {
	var parts []string
	for _, fault := range faults {
		when := "on #%d of"
		if fault.Times == scenarios.Always {
			when = "from #%d on, of"
		}
		kind := fault.Kind
		if detail := fault.Field + fault.Signature; detail != "" {
			kind += " (" + detail + ")"
		}
		parts = append(parts, fmt.Sprintf("%s "+when+" %s", kind, fault.Nth, strings.Join(slices.Concat(fault.Operation, fault.Event), ", ")))
	}
	if len(parts) == 0 {
		return "the scenario as it stands"
	}
	return strings.Join(parts, ", and ")
}

// Axes returns the grid's rows and columns, in the order that they first appear.
func (e *Exploration) Axes() (operations, faults []string) {
	for _, cell := range e.Grid {
		if !slices.Contains(operations, cell.Operation) {
			operations = append(operations, cell.Operation)
		}
		if !slices.Contains(faults, cell.Fault) {
			faults = append(faults, cell.Fault)
		}
	}
	return operations, faults
}

// At returns a cell of the grid. There is none where the fault could change nothing.
func (e *Exploration) At(operation, fault string) (Cell, bool) {
	at := slices.IndexFunc(e.Grid, func(c Cell) bool { return c.Operation == operation && c.Fault == fault })
	if at < 0 {
		return Cell{}, false
	}
	return e.Grid[at], true
}

// Summary counts the runs by outcome.
func (e *Exploration) Summary() string {
	var parts []string
	for _, outcome := range slices.Backward(Outcomes) {
		if count := e.Outcomes[outcome]; count > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", count, outcome.Words()))
		}
	}
	summary := prose.Count(e.RunsTried, "run") + ": " + strings.Join(parts, ", ")
	if e.Stopped != "" {
		summary += "; stopped early by the " + e.Stopped
	}
	return summary
}

func writeExploration(out io.Writer, terminal prose.Terminal, result *Result) error {
	for i, run := range result.Runs {
		terminal.Printf("%s %s\n", terminal.Bold(fmt.Sprintf("Counterexample %d:", i+1)), prose.Plain(DescribeFaults(run.Faults)))
		if run.Explanation != "" {
			terminal.Paragraph("  ", run.Explanation)
		}
		writeRun(terminal, run)
		terminal.Printf("  Reproduce: %s\n  %s\n\n", prose.Lines(run.Reproduce), terminal.Faint(run.standing()))
	}
	if err := writeGrid(out, result.Exploration); err != nil {
		return err
	}
	for _, note := range result.Notes {
		terminal.Paragraph("! ", note)
	}
	terminal.Printf("%s  %s  %s, in %s\n", terminal.Status(result.Status), terminal.Bold(prose.Plain(result.ScenarioID)),
		prose.Count(len(result.Runs), "counterexample"), result.Summary())
	return nil
}

func (c *Counterexample) standing() string {
	standing := fmt.Sprintf("Found at run %d, and under %s in all.", c.FoundAtRun, prose.Count(c.Schedules, "schedule"))
	switch {
	case c.Flaky:
		return standing + " FLAKY: it did not happen every time that it was run again."
	case c.Confirmed:
		return standing + " Confirmed by running it again."
	default:
		return standing + " Not run again, because of the interrupt."
	}
}

func writeGrid(out io.Writer, e *Exploration) error {
	operations, faults := e.Axes()
	if len(operations) == 0 {
		return nil
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	var top, bottom []string
	for _, fault := range faults {
		first, rest, _ := strings.Cut(strings.TrimSuffix(fault, "_commit"), "_")
		top, bottom = append(top, first), append(bottom, rest)
	}
	fmt.Fprintf(table, "\t%s\n\t%s\n", strings.Join(top, "\t"), strings.Join(bottom, "\t"))
	for _, operation := range operations {
		fmt.Fprint(table, prose.Plain(operation))
		for _, fault := range faults {
			cell, _ := e.At(operation, fault)
			words := map[Outcome]string{"": "·", Unsafe: "UNSAFE", Undecided: "unknown"}[cell.Outcome]
			if words == "" {
				words = cell.Outcome.Words()
			}
			fmt.Fprint(table, "\t"+words)
		}
		fmt.Fprintln(table)
	}
	fmt.Fprintln(table)
	return table.Flush()
}
