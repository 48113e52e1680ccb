package paytext

// weigh drops the claims that others outweigh, and returns what the rest say.
func weigh(claims []claim) Says {
	dropSuperseded(claims)
	dropSoft(claims)
	says := Neither
	for _, c := range claims {
		if !c.dropped {
			says = combine(says, c.says)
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

// dropSuperseded drops an outcome that the text places before the opposite one.
func dropSuperseded(claims []claim) {
	var recovered, failsNow, succeedsNow bool
	for i := len(claims) - 1; i >= 0; i-- {
		c := &claims[i]
		if c.says == Failure && recovered {
			c.dropped = true
			continue
		}
		recovered = recovered || (c.says == Success && c.is(later))
		failsNow = failsNow || (c.says == Failure && !c.is(earlier))
		succeedsNow = succeedsNow || (c.says == Success && !c.is(soft) && (!c.is(earlier) || c.is(later)))
	}
	for i := range claims {
		if c := &claims[i]; c.is(earlier) && ((c.says == Success && failsNow) || (c.says == Failure && succeedsNow)) {
			c.dropped = true
		}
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
		if c := &claims[i]; c.is(soft) && ((c.says == Success && firmFailure) || (c.says == Failure && firmSuccess)) {
			c.dropped = true
		}
	}
}
