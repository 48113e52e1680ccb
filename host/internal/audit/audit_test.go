package audit

import (
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"pgregory.net/rapid"

	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/limits"
)

const samples = "../../../sdk/examples/audit"

var library = judge.NewLibrary(judge.Options{Limits: limits.Default()})

// run audits a sample, after passing each file's text through change.
func run(t testing.TB, sample string, change func(table, text string) string, mappingText string) (*Audit, error) {
	t.Helper()
	dir := t.TempDir()
	options := Options{Files: map[string]string{}, Library: library, Limits: limits.Default(), MaxBytes: DefaultMaxBytes, Progress: func(int, int, string) {}}
	write := func(name, text string) string {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return filepath.Join(dir, name)
	}
	for _, schema := range schemas {
		data, err := os.ReadFile(filepath.Join(samples, sample, schema.name+".csv"))
		if err != nil {
			t.Fatal(err)
		}
		options.Files[schema.name] = write(schema.name+".csv", change(schema.name, string(data)))
	}
	if mappingText != "" {
		options.Mapping = write("mapping.yaml", mappingText)
	}
	return Run(t.Context(), options)
}

func replacing(pairs ...string) func(string, string) string {
	return func(_, text string) string { return strings.NewReplacer(pairs...).Replace(text) }
}

// outcome leaves out files and rows, which a variant may move.
func outcome(t *testing.T, a *Audit, err error) string {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	lines := []string{string(a.Report.Status), a.QualitySummary()}
	for _, finding := range a.Report.Findings {
		what, _, _ := strings.Cut(finding.Message, " (")
		lines = append(lines, finding.PolicyID+": "+what)
	}
	return strings.Join(lines, "\n")
}

const faultyOutcome = `failed
Data quality: 1 orphan row, 1 unknown SKU, 1 missing value.
offline_duplicate_fulfillment: Order 1001 had 4 of MUG-BLUE fulfilled, and 2 ordered
offline_refund_after_shipment_without_approval: Order 1001 has shipped, and was refunded 1248.5 with nobody's approval
offline_cancel_after_pick_pack_conflict: Order 1006 is cancelled, but the warehouse has picked, packed or shipped it
offline_negative_available_inventory: SAUCER has 2 on hand and 5 reserved
offline_paid_order_inventory_shortage: Paid orders wait for 4 of MUG-RED, and 3 are available`

func asWorkbook(_, text string) string {
	book := excelize.NewFile()
	rows, _ := csv.NewReader(strings.NewReader(text)).ReadAll()
	_, _ = book.NewSheet("Export")
	_ = book.SetCellValue("Sheet1", "A1", "Notes")
	for i, row := range rows {
		for j, cell := range row {
			name, _ := excelize.CoordinatesToCellName(j+2, i+3)
			if number, err := strconv.ParseFloat(cell, 64); err == nil {
				_ = book.SetCellValue("Export", name, number)
			} else {
				_ = book.SetCellValue("Export", name, cell)
			}
		}
	}
	saved, _ := book.WriteToBuffer()
	return saved.String()
}

func TestSpreadsheetsAsPeopleSaveThem(t *testing.T) {
	for name, change := range map[string]func(string, string) string{
		"clean":                         replacing(),
		"semicolons and decimal commas": replacing(",", ";", "1248.50", "1.248,50 €", "1049.50", "1 049,50", ",1200,", ";1.200;", "27.00", "27,00", "5.00", "5"),
		"tabs and CRLF":                 replacing(",", "\t", "\n", "\r\n"),
		"currency signs":                replacing("1248.50", `"$1,248.50"`, "27.00", "USD 27.00"),
		"empty rows":                    replacing("\n", "\n,,,\n\n"),
		"headers":                       replacing("order_id", " Order ID ", "fulfillment_status", "Fulfilment Status", "on_hand", "ON-HAND", "sku", "SKU"),
		"statuses":                      replacing("cancelled", "Canceled", "shipped", " SHIPPED", "succeeded", "Completed", "paid", "Captured"),
		"BOM and a title":               func(_, text string) string { return "\ufeffMarch export; all shops\n\n" + text },
		"a total":                       func(_, text string) string { return text + "Total,12\n" },
		"workbook":                      asWorkbook,
		"leading zeros": func(table, text string) string {
			return map[bool]string{true: text, false: strings.ReplaceAll(text, "\n100", "\n00100")}[table == Orders]
		},
		"UTF-16": func(_, text string) string {
			encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
			return encoded
		},
		"Windows-1252": func(_, text string) string {
			encoded, _ := charmap.Windows1252.NewEncoder().String(strings.ReplaceAll(text, "1248.50", "€1248.50"))
			return encoded
		},
	} {
		t.Run(name, func(t *testing.T) {
			a, err := run(t, "faulty", change, "")
			if got := outcome(t, a, err); got != faultyOutcome {
				t.Errorf("got\n%s\nwant\n%s", got, faultyOutcome)
			}
		})
	}
}

func TestMapping(t *testing.T) {
	a, err := run(t, "faulty", replacing("on_hand", "Bestand", "packed", "Verpackt", ",1200,", `,"1,200",`, ",10,", `,"1,000",`),
		"inventory: {on_hand: Bestand}\nstatuses: {warehouse_status: {verpackt: packed}}\ndecimal: point\n")
	if got := outcome(t, a, err); got != faultyOutcome {
		t.Errorf("got\n%s", got)
	}
	if _, err := run(t, "clean", replacing(), "inventory: {onhand: Bestand}"); err == nil || !strings.Contains(err.Error(), `mapping.yaml:1: unknown column "onhand" (did you mean "on_hand"?)`) {
		t.Errorf("got %v", err)
	}
}

func TestUnreadableDataIsNamed(t *testing.T) {
	for want, change := range map[string]func(string, string) string{
		`inventory.csv: row 2, column B (on_hand): "12OO" is not a number`:        replacing("1200", "12OO"),
		`inventory.csv: row 2, column B (on_hand): "" is not a number`:            replacing("1200", ""),
		`inventory.csv: row 2, column B (on_hand): "1.000" could have a decimal`:  replacing("1200", "1.000"),
		`inventory.csv: row 2, column B (on_hand): "2.5" is not a whole number`:   replacing("1200", "2.5"),
		`refunds.csv: row 3, column 6: the row has more cells`:                    replacing("1049.50", "1049,50"),
		`refunds.csv: row 2, column 4: extraneous or missing "`:                   replacing("Changed", `"Changed`),
		`refunds.csv: row 2, column C (refund_status): "maybe" is not a known`:    replacing("27.00,succeeded", "27.00,maybe"),
		`orders.csv: row 3, column A (order_id): "1.23E+15" is an id that`:        replacing("1002", "1.23E+15"),
		`fulfillments.csv: row 2, column A (order_id): "1001" could mean any of `: replacing("1001,buyer", "01001,buyer", "1002,buyer", "001001,buyer"),
		`inventory.csv: row 1 has no column "reserved"`:                           replacing("reserved", "held"),
		`orders.csv: there is no whole order`:                                     func(_, text string) string { return text[:strings.Index(text, "\n")] },
		`orders.csv: no header`:                                                   func(string, string) string { return "" },
	} {
		if _, err := run(t, "clean", change, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if a, err := run(t, "clean", replacing("1002,buyer", ",buyer"), ""); err != nil || a.Report.Status != judge.Inconclusive {
		t.Errorf("with a row that cannot be judged: %+v, %v", a, err)
	}
	bomb := asWorkbook("", "order_id\n"+strings.Repeat("1\n", 5000))
	if _, err := sheetsOf([]byte(bomb), int64(len(bomb))); err == nil || !strings.Contains(err.Error(), "--max-export-size") {
		t.Errorf("a workbook that unpacks past the limit gave %v", err)
	}
}

func TestCopiesHideBuyersAndHoldNoFormula(t *testing.T) {
	a, err := run(t, "clean", replacing("created_at\n", "created_at,Phone\n", "2026-03-02", "2026-03-02,555-0100", "north", "=1+1", "store_manager", `"x;@SUM(1)"`), "")
	if got := outcome(t, a, err); !strings.HasPrefix(got, "passed") {
		t.Fatal(got)
	}
	path, err := a.Write(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	var copies string
	for _, schema := range schemas {
		data, err := os.ReadFile(filepath.Join(path, "inputs", schema.name+".csv"))
		if copies += string(data); err != nil {
			t.Fatal(err)
		}
	}
	leaks := slices.DeleteFunc([]string{"example.test", "555-0100", "TRK0001", "Arrived", ",=1+1", ";@"}, func(s string) bool { return !strings.Contains(copies, s) })
	if len(leaks) > 0 || strings.Count(copies, a.hide("buyer_a@example.test")) != 2 || !strings.Contains(copies, ",'=1+1") {
		t.Errorf("%v in\n%s", leaks, copies)
	}
}

// large makes that many orders, of which every other one is shipped and the rest wait for one scarce SKU.
func large(orders int) func(string, string) string {
	return func(table, text string) string {
		var rows strings.Builder
		for i := range orders {
			switch {
			case table == Orders && i%2 == 0:
				fmt.Fprintf(&rows, "A%d,buyer%d,KETTLE,1,paid,open,2026-03-02\n", i, i)
			case table == Orders:
				fmt.Fprintf(&rows, "A%d,buyer%d,SKU%d,1,paid,shipped,2026-03-02\n", i, i, i/100)
			case table == Fulfillments && i%2 == 0:
				fmt.Fprintf(&rows, "A%d,KETTLE,1,pending,,queued\n", i)
			case table == Fulfillments:
				fmt.Fprintf(&rows, "A%d,SKU%d,1,fulfilled,T%d,shipped\n", i, i/100, i)
			case table == Inventory && i%100 == 0:
				fmt.Fprintf(&rows, "SKU%d,10,0,north\n", i/100)
			}
		}
		return text + rows.String()
	}
}

func TestDemandIsSummedAcrossParts(t *testing.T) {
	a, err := run(t, "clean", large(rowsInPart), "")
	if got := outcome(t, a, err); len(a.Report.Findings) != 1 || !strings.Contains(got, fmt.Sprintf("wait for %d of KETTLE", rowsInPart/2)) {
		t.Error(got)
	}
}

func TestNumbersReadBackOrAreRefused(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := float64(rapid.Int64Range(-1e10, 1e10).Draw(t, "cents")) / 100
		locale := rapid.SampledFrom([]string{"en", "de", "fr", "de-CH", "hi"}).Draw(t, "locale")
		cell := message.NewPrinter(language.Make(locale)).Sprintf("%.2f", want)
		if got, err := (decimalMarks{}).number(cell, false); err != nil || math.Abs(got-want) > 1e-6 {
			t.Fatalf("%q reads as %v, %v", cell, got, err)
		}
	})
}

func FuzzTable(f *testing.F) {
	f.Add([]byte("sku;on_hand;reserved;warehouse\nA;1.200;(3,0 €);north\n"))
	f.Add([]byte(asWorkbook("", "sku,on_hand,reserved,warehouse\nA,1,0,north\n")))
	f.Fuzz(func(t *testing.T, data []byte) {
		parsed, err := parseTable("inventory.csv", data, schemas[1], &mapping{}, 1<<20)
		if err != nil {
			return
		}
		for _, r := range parsed.rows {
			if n := parsed.count(r, "on_hand"); n != math.Trunc(n) || !strings.ContainsAny(parsed.cell(r.line, 1), "0123456789") {
				t.Errorf("%q reads as %v", parsed.cell(r.line, 1), n)
			}
		}
	})
}

// BenchmarkAudit sets 100,000 orders with their fulfilments beside 10,000.
func BenchmarkAudit(b *testing.B) {
	took := map[int]time.Duration{}
	for b.Loop() {
		for _, orders := range []int{10_000, 100_000} {
			began := time.Now()
			a, err := run(b, "clean", large(orders), "")
			if err != nil || a.Report.Status != judge.Failed {
				b.Fatal(a, err)
			}
			if _, err := a.Write(b.TempDir()); err != nil {
				b.Fatal(err)
			}
			took[orders] += time.Since(began)
		}
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(took[100_000].Seconds()/float64(b.N), "s/100k")
	b.ReportMetric(took[100_000].Seconds()/took[10_000].Seconds(), "x10-ratio")
	b.ReportMetric(float64(memory.Sys)/(1<<20), "peak-MiB")
}
