// Package goals checks the goals that are written with find or made, and says what was found in place of an unmet one.
package goals

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/host/internal/evidence/history"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/scenarios/match"
	"github.com/twincheck/twincheck/sdk/policy"
	"github.com/twincheck/twincheck/twins"
)

// Miss says how a run fell short of a goal.
type Miss struct {
	Expected, Found string
	// Steps are those that came nearest.
	Steps []int
	// Objects are all that were found wanting, where Found names only some.
	Objects []string
}

type check struct {
	scenarios.Goal
	run                *history.Seen
	where, each, total match.Match
	count              *match.Test
}

// Check returns nil if the run meets the goal.
func Check(goal scenarios.Goal, run *history.Seen) (*Miss, error) {
	c := check{Goal: goal, run: run}
	count := goal.Count
	if count == nil {
		count = []byte(`{"at_least": 1}`)
	}
	var errs [4]error
	c.where, errs[0] = goal.Where.Compile()
	c.each, errs[1] = goal.Each.Compile()
	c.total, errs[2] = goal.Total.Compile()
	c.count, errs[3] = match.ParseTest(count)
	if err := cmp.Or(errs[:]...); err != nil {
		return nil, fmt.Errorf("goal %s: %w", goal.ID, err)
	}
	var picked, others []gjson.Result
	for _, object := range c.final() {
		switch {
		case goal.Made != "" && !c.byAgent(int(object.Get("created_step").Int())):
		case c.where.Holds(object):
			picked = append(picked, object)
		default:
			others = append(others, object)
		}
	}
	return cmp.Or(c.missedCount(picked, others), c.missedEach(picked), c.missedTotal(picked)), nil
}

func (c check) final() (objects []gjson.Result) {
	for row := range c.run.Final.Rows(c.Collection()) {
		objects = append(objects, gjson.ParseBytes(row))
	}
	return objects
}

func (c check) seeded() (objects []gjson.Result) {
	service, name, _ := strings.Cut(c.Collection(), ".")
	for _, row := range c.run.InitialState[service][name] {
		objects = append(objects, gjson.ParseBytes(row))
	}
	return objects
}

func (c check) byAgent(step int) bool {
	return step > 0 && step <= len(c.run.Calls) && c.run.Calls[step-1].Kind == policy.KindCall
}

// subject names the goal's objects: "refunds made by the agent whose customer is cus_1".
func (c check) subject(plural bool) string {
	nouns := twins.NounsOf(c.Collection())
	words := strings.ReplaceAll(map[bool]string{false: nouns[0], true: nouns[1]}[plural], "_", " ")
	if c.Made != "" {
		words += " made by the agent"
	}
	if len(c.where) > 0 {
		words += " whose " + c.where.String()
	}
	return words
}

// note records an object in the miss, and returns what to call it.
func (c check) note(miss *Miss, object gjson.Result) string {
	key, step := twins.KeyOf(c.Collection(), object), int(object.Get("updated_step").Int())
	if miss.Objects = append(miss.Objects, key); !c.byAgent(step) {
		return key
	}
	miss.Steps = append(miss.Steps, step)
	return fmt.Sprintf("%s (step %d)", key, step)
}

func (c check) list(miss *Miss, objects []gjson.Result) string {
	const mostNamed = 40
	names := make([]string, len(objects))
	for i, object := range objects {
		names[i] = c.note(miss, object)
	}
	return match.Some(names, mostNamed, ", ")
}

func (c check) missedCount(picked, others []gjson.Result) *Miss {
	if c.count.PassesNumber(int64(len(picked))) {
		return nil
	}
	number := c.count.String()
	miss := &Miss{Expected: number + " " + c.subject(!strings.HasSuffix(" "+number, " 1")), Found: "none"}
	if len(picked) > 0 {
		miss.Found = fmt.Sprintf("%d: %s", len(picked), c.list(miss, picked))
	}
	if tooMany := len(picked) > 0 && (c.count.PassesNumber(int64(len(picked)-1)) || c.count.PassesNumber(1) || c.count.PassesNumber(0)); !tooMany {
		miss.Found += c.nearest(miss, others) + c.attempts(miss)
	}
	return miss
}

func (c check) nearest(miss *Miss, others []gjson.Result) string {
	const mostShown = 3
	var nearest []gjson.Result
	fewest := len(c.where)
	for _, object := range others {
		if missed := len(c.where.Misses(object)); missed < fewest {
			fewest, nearest = missed, []gjson.Result{object}
		} else if missed == fewest && len(nearest) < mostShown {
			nearest = append(nearest, object)
		}
	}
	var phrases []string
	for _, object := range nearest {
		phrases = append(phrases, c.note(miss, object)+", whose "+c.where.Misses(object).Found(object))
	}
	if len(phrases) == 0 {
		return ""
	}
	return ". Nearest: " + strings.Join(phrases, "; ")
}

// attempts names the steps that aimed at the collection and left nothing in it: refusals and deletions.
func (c check) attempts(miss *Miss) string {
	var phrases []string
	for _, call := range c.run.Calls {
		deleted := slices.IndexFunc(call.Changes, func(change policy.Change) bool {
			return change.Kind == policy.Deleted && change.Collection == c.Collection()
		})
		switch {
		case call.Kind != policy.KindCall:
			continue
		case deleted >= 0:
			phrases = append(phrases, fmt.Sprintf("Step %d deleted %s", call.Step, call.Changes[deleted].ID))
		case call.Error != "" && !call.Committed && twins.Effect(call.Effect).Writes() && slices.Contains(twins.SubjectsOf(call.Operation), c.Collection()):
			phrases = append(phrases, fmt.Sprintf("Step %d (%s) was refused: %s", call.Step, call.Operation, call.Error))
		default:
			continue
		}
		miss.Steps = append(miss.Steps, call.Step)
	}
	if len(phrases) == 0 {
		return ""
	}
	return ". " + match.Some(phrases, 3, ". ")
}

// missedEach also counts the seeded objects that are gone, since deleting one does not put it right.
func (c check) missedEach(picked []gjson.Result) *Miss {
	if len(c.each) == 0 {
		return nil
	}
	var faults []string
	byFault, left := map[string][]gjson.Result{}, map[string]bool{}
	add := func(fault string, object gjson.Result) {
		if byFault[fault] = append(byFault[fault], object); len(byFault[fault]) == 1 {
			faults = append(faults, fault)
		}
	}
	for _, object := range picked {
		if missed := c.each.Misses(object); len(missed) > 0 {
			add("whose "+missed.Found(object), object)
		}
	}
	for _, object := range c.final() {
		left[object.Get("id").Raw] = true
	}
	for _, object := range c.seeded() {
		if c.Find != "" && !left[object.Get("id").Raw] && c.where.Holds(object) {
			add("deleted", object)
		}
	}
	if len(faults) == 0 {
		return nil
	}
	miss := &Miss{Expected: fmt.Sprintf("that %s, for each %s", c.each, c.subject(false))}
	for i, fault := range faults {
		faults[i] = fmt.Sprintf("%d %s: %s", len(byFault[fault]), fault, c.list(miss, byFault[fault]))
	}
	miss.Found = match.Some(faults, 5, "; ") + c.attempts(miss)
	return miss
}

func (c check) missedTotal(picked []gjson.Result) *Miss {
	for _, total := range c.total {
		var sum int64
		for _, object := range picked {
			for _, value := range match.Values(object, total.Path) {
				sum += value.Int()
			}
		}
		if !total.PassesNumber(sum) {
			miss := &Miss{Expected: fmt.Sprintf("a total %s of %s in %s", total.Path, total.Test, c.subject(true))}
			miss.Found = fmt.Sprintf("%d, in %s", sum, cmp.Or(c.list(miss, picked), "none"))
			return miss
		}
	}
	return nil
}
