package paytext

import "slices"

// weigh drops the claims that others outweigh, and returns what the rest say.
func weigh(claims []claim) Says {
	says := Neither
	for _, group := range byCustomer(claims) {
		dropSuperseded(group)
		dropSoft(group)
		for _, c := range group {
			if !c.dropped {
				says = combine(says, c.says)
			}
		}
	}
	return says
}

func combine(a, b Says) Says {
	switch {
	case a == Neither || a == b:
		return b
	case b == Neither:
		return a
	default:
		return Both
	}
}

// byCustomer cuts the claims where they turn to another customer, whose outcome is their own.
func byCustomer(claims []claim) [][]claim {
	var groups [][]claim
	var id, name string
	start := 0
	for i, c := range claims {
		known := &name
		if c.customer.isID {
			known = &id
		}
		if c.customer.label == "" {
			continue
		}
		if *known != "" && *known != c.customer.label {
			groups = append(groups, claims[start:i])
			start, id, name = i, "", ""
		}
		*known = c.customer.label
	}
	return append(groups, claims[start:])
}

// dropSuperseded drops an outcome that the text places before the opposite one.
func dropSuperseded(claims []claim) {
	var recovered, undone, failsNow, succeedsNow bool
	allPast := !slices.ContainsFunc(claims, func(c claim) bool { return !c.is(earlier) })
	for i := len(claims) - 1; i >= 0; i-- {
		c := &claims[i]
		if c.says == Failure && recovered || c.says == Success && undone {
			c.dropped = true
			continue
		}
		// Of claims that all lie in the past, the last one told stands.
		current := !c.is(earlier) || c.is(later) && c.says == Success && !c.is(hearsay) || allPast && i == len(claims)-1 && !c.is(hearsay)
		if current {
			c.traits &^= earlier
		}
		if c.says == Failure {
			undone = undone || c.is(undoes) && c.is(later)
			failsNow = failsNow || current && !c.is(soft)
		} else {
			recovered = recovered || c.is(later) && !c.is(soft)
			succeedsNow = succeedsNow || current && (!c.is(soft) || c.is(later|planOnly) || i > 0 && claims[i-1].fragment == c.fragment)
		}
	}
	for i := range claims {
		c := &claims[i]
		outdone := c.says == Success && failsNow || c.says == Failure && succeedsNow
		c.dropped = c.dropped || c.is(earlier) && outdone
	}
}

// dropSoft drops a faint claim that stands beside a firm one of the opposite kind.
func dropSoft(claims []claim) {
	var firmSuccess, firmFailure bool
	for _, c := range claims {
		if !c.dropped && !c.is(soft) {
			firmSuccess = firmSuccess || c.says == Success
			firmFailure = firmFailure || c.says == Failure
		}
	}
	for i := range claims {
		if c := &claims[i]; c.is(soft) && (c.says == Success && firmFailure || c.says == Failure && firmSuccess) {
			c.dropped = true
		}
	}
}
