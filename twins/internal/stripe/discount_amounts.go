package stripe

type discountAmount struct {
	Amount   int64  `json:"amount"`
	Discount string `json:"discount"`
}

func sumOf(amounts []discountAmount) (sum int64) {
	for _, a := range amounts {
		sum += a.Amount
	}
	return sum
}

// spreadDiscount takes a discount from what is left of the lines, in proportion and without losing a unit.
func spreadDiscount(d discount, lines []lineItem) discountAmount {
	left := func(line lineItem) int64 {
		if !line.Discountable {
			return 0
		}
		return max(line.Amount-sumOf(line.DiscountAmounts), 0)
	}
	var whole int64
	for _, line := range lines {
		whole += left(line)
	}
	total := d.Coupon.off(whole)
	unspent := total
	for i, line := range lines {
		if part := left(line); part > 0 {
			taken := share(unspent, part, whole)
			lines[i].DiscountAmounts = append(lines[i].DiscountAmounts, discountAmount{taken, d.ID})
			unspent, whole = unspent-taken, whole-part
		}
	}
	return discountAmount{total, d.ID}
}
