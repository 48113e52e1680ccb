package stripe

import "time"

type recurring struct {
	Interval        string   `json:"interval" arg:"required" enum:"day,week,month,year"`
	IntervalCount   count    `json:"interval_count" doc:"Intervals between bills; 1 by default."`
	UsageType       string   `json:"usage_type" enum:"licensed,metered"`
	Meter           string   `json:"meter,omitempty" doc:"For a metered price: the meter whose usage it bills."`
	TrialPeriodDays days     `json:"trial_period_days,omitempty" doc:"For subscriptions made with trial_from_plan."`
	_               struct{} `unmodelled:"aggregate_usage"`
}

func (r recurring) sameLength(other recurring) bool {
	return r.Interval == other.Interval && r.IntervalCount == other.IntervalCount
}

var intervalsInThreeYears = map[string]count{"day": 1095, "week": 156, "month": 36, "year": 3}

type period struct {
	Start int64 `json:"start" arg:"required"`
	End   int64 `json:"end" arg:"required"`
}

// boundary is the time n billing periods from the anchor.
func (r recurring) boundary(anchor, n int64) int64 {
	n *= int64(r.IntervalCount)
	switch r.Interval {
	case "day":
		return anchor + n*day
	case "week":
		return anchor + n*7*day
	case "month":
		return addMonths(anchor, n)
	default:
		return addMonths(anchor, 12*n)
	}
}

// periodAround is the whole billing period that holds t.
func (r recurring) periodAround(anchor, t int64) period {
	n := (t - anchor) / (r.boundary(anchor, 1) - anchor)
	for r.boundary(anchor, n) > t {
		n--
	}
	for r.boundary(anchor, n+1) <= t {
		n++
	}
	return period{r.boundary(anchor, n), r.boundary(anchor, n+1)}
}

// addMonths keeps to the end of a shorter month: January 31 is followed by February 28.
func addMonths(t, months int64) int64 {
	from := time.Unix(t, 0).UTC()
	to := from.AddDate(0, int(months), 0)
	if to.Day() != from.Day() {
		to = to.AddDate(0, 0, -to.Day())
	}
	return to.Unix()
}
