package audit

import (
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

// appending adds rows to some of the tables.
func appending(rows map[string]string) func(string, string) string {
	return func(table, text string) string { return text + rows[table] }
}

func TestWhatShopsExport(t *testing.T) {
	const order, sent = "2001,b,KETTLE,1,paid,shipped,2026-03-09\n", "2001,KETTLE,1,fulfilled,T,shipped\n"
	const tin = "2001,TEA-TIN,1,fulfilled,T,shipped\n"
	const unapproved = "Order 2001 has shipped, and was refunded 5 with"
	refunded := func(refund string) map[string]string {
		return map[string]string{Orders: order, Fulfillments: sent, Refunds: refund}
	}
	for name, c := range map[string]struct {
		rows          map[string]string
		mapping, want string
	}{
		"statuses on the first line only": {map[string]string{Orders: order + "2001,,TEA-TIN,1,,,\n", Fulfillments: sent + tin}, "", "passed"},
		"a later line that is short":      {map[string]string{Orders: "2001,b,KETTLE,1,paid,open,2026-03-09\n2001,,TEA-TIN,99,,,\n"}, "", "99 of TEA-TIN"},
		"a line without its order":        {map[string]string{Orders: order + ",,TEA-TIN,1,,,\n", Fulfillments: sent + tin}, "", "inconclusive"},
		"a line without one status":       {map[string]string{Orders: order + "2001,b,TEA-TIN,1,paid,,\n", Fulfillments: sent + tin}, "", "inconclusive"},
		"an unstocked SKU in two cases":   {map[string]string{Orders: "2001,b,GIFT,1,paid,shipped,x\n", Fulfillments: "2001,gift,1,fulfilled,T,shipped\n"}, "", "passed"},
		"a negative refund":               {refunded("2001,-5.00,succeeded,,\n"), "", unapproved},
		"an approver who is none":         {refunded("2001,5,succeeded,,Not approved\n"), "", unapproved},
		"an empty look-up as approver":    {refunded("2001,5,succeeded,,0\n"), "", unapproved},
		"None for the warehouse": {
			map[string]string{Orders: "2001,b,KETTLE,1,paid,closed,x\n", Fulfillments: "2001,KETTLE,1,fulfilled,T,None\n", Refunds: "2001,5,succeeded,,\n"}, "", unapproved,
		},
		"signed codes": {refunded("2001,5,1,,\n2001,7,-1,,\n"), `statuses: {refund_status: {"1": refunded, "-1": cancelled}}`, "missing values.\noffline_refund_after_shipment_without_approval: " + unapproved},
		"stock reserved for the paid orders": {
			map[string]string{Orders: "2001,b,JUG,1,paid,open,x\n", Inventory: "JUG,1,1,north\n"}, "settings: {reserved_is_for_paid_orders: true}", "passed",
		},
	} {
		t.Run(name, func(t *testing.T) {
			a, err := run(t, "clean", appending(c.rows), c.mapping)
			if got := outcome(t, a, err); !strings.Contains(got, c.want) || len(a.Report.Findings) > 1 {
				t.Errorf("got\n%s\nwant %s", got, c.want)
			}
		})
	}
}

func TestFilesWithNothingInCommonNeverPass(t *testing.T) {
	for _, renumbered := range []string{Fulfillments, Refunds, Inventory} {
		a, err := run(t, "clean", func(table, text string) string {
			if table != renumbered {
				return text
			}
			return strings.ReplaceAll(strings.TrimSpace(text), "\n", "\nSO-")
		}, "")
		if got := outcome(t, a, err); !strings.HasPrefix(got, "inconclusive") {
			t.Errorf("with other ids in %s: %s", renumbered, got)
		}
	}
}

func TestAFormulasErrorApprovesNothing(t *testing.T) {
	_, err := run(t, "clean", replacing("store_manager", "#REF!"), "")
	if err == nil || !strings.Contains(err.Error(), `(approved_by): "#REF!" is a spreadsheet's error`) {
		t.Errorf("got %v", err)
	}
}

func TestNumbersThatAWorkbookStoresWithAnExponent(t *testing.T) {
	book := excelize.NewFile()
	_ = book.SetSheetRow("Sheet1", "A1", &[]string{"order_id", "amount", "refund_status", "reason", "approved_by"})
	_ = book.SetSheetRow("Sheet1", "C2", &[]string{"succeeded"})
	_ = book.SetCellDefault("Sheet1", "A2", "1.0000001E7")
	_ = book.SetCellDefault("Sheet1", "B2", "7.0000000000000007E-2")
	saved, _ := book.WriteToBuffer()
	refunds, err := parseTable("refunds.xlsx", saved.Bytes(), schemas[3], &mapping{}, DefaultMaxBytes)
	if err != nil {
		t.Fatal(err)
	}
	if got := refunds.rows[0].values; got[0] != "10000001" || got[1] != 0.07 {
		t.Errorf("got %v", got)
	}
}

func TestNumbersThatASpreadsheetSavesWithAnExponent(t *testing.T) {
	for cell, want := range map[string]float64{"1.200E+03": 1200, "1,200E+03": 1200, "-4.5e1": -45, "7.00E-02": 0.07, "1E3": 1000} {
		if got, err := (decimalMarks{}).number(cell, false); got != want || err != nil {
			t.Errorf("%s: got %v, %v", cell, got, err)
		}
	}
	for _, cell := range []string{"1E+99", "1.2E", "E3"} {
		if got, err := (decimalMarks{}).number(cell, false); err == nil {
			t.Errorf("%s: got %v", cell, got)
		}
	}
}
