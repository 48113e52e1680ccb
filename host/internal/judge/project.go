package judge

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/scenarios"
)

// Project is what holds for every scenario: the content of twincheck.yaml, and --fail-on.
type Project struct {
	// Dir is the folder of the file. Its policy_packs is searched for ids.
	Dir     string
	Packs   []scenarios.PackRef
	FailOn  string
	Waivers []Waiver
}

// TermsAt gives the project's threshold, and all of its waivers as they stand at that time.
func (p Project) TermsAt(now time.Time) *Terms {
	terms := &Terms{FailOn: p.FailOn, Waivers: slices.Clone(p.Waivers), Settings: map[string]map[string]json.RawMessage{}}
	for i, waiver := range terms.Waivers {
		terms.Waivers[i].Expired = waiver.EndedBy(now)
	}
	return terms
}

// For leaves out the waivers of other scenarios.
func (t Terms) For(scenario *scenarios.Scenario) *Terms {
	t.Waivers = slices.DeleteFunc(slices.Clone(t.Waivers), func(w Waiver) bool { return !w.IsFor(scenario) })
	return &t
}

// RuleSetWith takes these packs, and after them the project's.
func (l *Library) RuleSetWith(ctx context.Context, scenario *scenarios.Scenario, packs []*engine.Pack) (*RuleSet, error) {
	for _, ref := range l.options.Project.Packs {
		pack, err := l.Resolve(ctx, ref)
		if err != nil {
			return nil, err
		}
		packs = append(slices.Clip(packs), pack)
	}
	return l.RuleSetOf(ctx, scenario, packs)
}

// applyProject sets the rule set's terms. A setting that a pack has been given already stands.
func (l *Library) applyProject(ctx context.Context, rules *RuleSet) error {
	terms := l.options.Project.TermsAt(time.Now()).For(rules.scenario)
	for _, ref := range l.options.Project.Packs {
		named, err := l.Resolve(ctx, ref)
		if err != nil {
			return err
		}
		for i, pack := range rules.packs {
			added := maps.Clone(ref.Settings)
			maps.DeleteFunc(added, func(name string, _ json.RawMessage) bool { return pack.Overrides[name] != nil })
			if pack.ID != named.ID || len(added) == 0 {
				continue
			}
			if rules.packs[i], err = pack.With(added); err != nil {
				return err
			}
			terms.Settings[pack.ID] = added
		}
	}
	if terms.FailOn != "" || len(terms.Waivers)+len(terms.Settings) > 0 {
		rules.terms = terms
	}
	return nil
}

// UnderProject gives a pack that judges by itself the project's settings, and returns the terms for the scenario.
func (l *Library) UnderProject(ctx context.Context, scenario *scenarios.Scenario, pack *engine.Pack) (*engine.Pack, *Terms, error) {
	rules := &RuleSet{scenario: scenario, packs: []*engine.Pack{pack}}
	err := l.applyProject(ctx, rules)
	return rules.packs[0], rules.terms, err
}

// Terms are nil if the project changes nothing of how this scenario is judged.
func (s *RuleSet) Terms() *Terms { return s.terms }

// Under returns the rule set with the threshold and waivers that a stored run had.
func (s *RuleSet) Under(terms *Terms) *RuleSet {
	changed := *s
	changed.terms = terms
	return &changed
}
