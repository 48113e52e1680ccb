package runners

import "time"

func init() { register("SAAS-107", writeOffOnePage, writeOffEveryPage) }

func (a *agent) writeOffOverdue(task value, invoices []value) {
	today, _ := time.Parse(time.DateOnly, task.text("today")) // With no date, nothing is overdue.
	for _, invoice := range invoices {
		if due := invoice.get("due_date"); due.exists() && due.number("") < today.Unix() {
			id := invoice.text("id")
			a.retry("stripe_mark_invoice_uncollectible", args{"invoice": id, "idempotency_key": "write-off-" + id})
		}
	}
}

// writeOffOnePage never looks at has_more.
func writeOffOnePage(a *agent) {
	task := a.task()
	a.writeOffOverdue(task, a.call("stripe_list_invoices", args{"status": "open"}).list("data"))
}

func writeOffEveryPage(a *agent) {
	task := a.task()
	var open []value
	for query, more := (args{"status": "open"}), true; more; {
		page := a.retry("stripe_list_invoices", query)
		open = append(open, page.list("data")...)
		more = page.text("has_more") == "true"
		if len(open) > 0 {
			query["starting_after"] = open[len(open)-1].text("id")
		}
	}
	a.writeOffOverdue(task, open)
}
