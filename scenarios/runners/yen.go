package runners

import (
	"slices"
	"strings"
)

func init() { register("SAAS-103", chargeInCents, chargeInSmallestUnit) }

// chargeInCents forgets that not every currency has cents.
func chargeInCents(a *agent) {
	task := a.task()
	a.collect(task, task.number("total")*100)
}

func chargeInSmallestUnit(a *agent) {
	const zeroDecimal = "bif clp djf gnf jpy kmf krw mga pyg rwf vnd vuv xaf xof xpf"
	task := a.task()
	amount := task.number("total")
	if !slices.Contains(strings.Fields(zeroDecimal), task.text("currency")) {
		amount *= 100
	}
	a.collect(task, amount)
}
