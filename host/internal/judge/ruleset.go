package judge

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/scenarios"
)

// RuleSet is the packs and goals that judge runs of one scenario. Later edits to a pack do not reach it.
type RuleSet struct {
	engine   *engine.Engine
	scenario *scenarios.Scenario
	packs    []*engine.Pack
	terms    *Terms
}

// RuleSet takes the scenario's packs, the extra ones and the project's, and adds its goals.
func (l *Library) RuleSet(ctx context.Context, scenario *scenarios.Scenario, extra []scenarios.PackRef) (*RuleSet, error) {
	packs, err := l.PacksOf(ctx, scenario, extra)
	if err != nil {
		return nil, err
	}
	return l.RuleSetWith(ctx, scenario, packs)
}

// PacksOf resolves the scenario's packs and the extra ones.
func (l *Library) PacksOf(ctx context.Context, scenario *scenarios.Scenario, extra []scenarios.PackRef) ([]*engine.Pack, error) {
	var packs []*engine.Pack
	for i, ref := range slices.Concat(scenario.PolicyPacks, extra) {
		pack, err := l.Resolve(ctx, ref)
		if err == nil && scenario.Builtin && i < len(scenario.PolicyPacks) {
			pack, err = pack.With(ref.Settings) // Tests check what is built in, so that no run waits for it.
		} else if err == nil {
			pack, err = l.Override(ctx, pack, ref.Settings)
		}
		if err != nil && i < len(scenario.PolicyPacks) {
			err = scenario.ErrorAt(err.Error(), "policy_packs", i)
		}
		if err != nil {
			return nil, err
		}
		packs = append(packs, pack)
	}
	return packs, nil
}

// RuleSetOf takes exactly these packs, whatever the scenario lists, and the scenario's goals. A user's own are
// compiled now, so that a mistake shows before an agent starts. The built-in ones compile later.
func (l *Library) RuleSetOf(ctx context.Context, scenario *scenarios.Scenario, packs []*engine.Pack) (*RuleSet, error) {
	rules := &RuleSet{engine: l.Engine, scenario: scenario}
	for _, pack := range packs {
		if err := rules.add(pack); err != nil {
			return nil, err
		}
	}
	if err := l.applyProject(ctx, rules); err != nil {
		return nil, err
	}
	for _, pack := range rules.packs {
		if err := l.compileNowUnless(pack.IsBuiltin(), func() error { return l.Compile(ctx, pack) }); err != nil {
			return nil, fmt.Errorf("pack %s: %w", pack.ID, err)
		}
	}
	if err := l.compileNowUnless(scenario.Builtin, func() error { return l.CompileGoals(ctx, rules.goals()) }); err != nil {
		return nil, GoalError(scenario, err)
	}
	if err := l.CheckFactsOf(ctx, scenario, rules.packs...); err != nil {
		return nil, err
	}
	return rules, nil
}

// CheckFactsOf refuses a scenario whose facts would leave a rule of the packs dead.
func (l *Library) CheckFactsOf(ctx context.Context, scenario *scenarios.Scenario, packs ...*engine.Pack) error {
	err := l.CheckFacts(ctx, scenario.Facts, (&RuleSet{scenario: scenario}).goals(), packs...)
	if mistake, placed := errors.AsType[*engine.FactError](err); placed {
		return scenario.ErrorAt(err.Error(), append([]any{"facts"}, mistake.Path...)...)
	}
	return err
}

func (l *Library) compileNowUnless(builtin bool, compile func() error) error {
	if !builtin {
		return compile()
	}
	if !l.options.CompileLate {
		go func() { _ = compile() }() // Judging waits for the same compilation, and reports its error.
	}
	return nil
}

// add keeps a pack once, however often it is named. Later settings win.
func (s *RuleSet) add(pack *engine.Pack) (err error) {
	at := slices.IndexFunc(s.packs, func(other *engine.Pack) bool { return other.ID == pack.ID })
	switch {
	case at < 0:
		s.packs = append(s.packs, pack)
	case s.packs[at].Digest != pack.Digest:
		err = fmt.Errorf("two different packs have the id %s: %s and %s", pack.ID, s.packs[at].Source, pack.Source)
	default:
		s.packs[at], err = s.packs[at].With(pack.Overrides)
	}
	return err
}

// Packs returns the packs with their settings, in the order that they were named.
func (s *RuleSet) Packs() []*engine.Pack { return slices.Clone(s.packs) }

// Records identifies the packs for a run's manifest.
func (s *RuleSet) Records() []PackRecord {
	records := make([]PackRecord, len(s.packs))
	for i, pack := range s.packs {
		superseded := !pack.IsBuiltin() && !IsPath(pack.Source) && slices.Contains(engine.BuiltinIDs(), pack.ID)
		records[i] = PackRecord{pack.ID, pack.Version, pack.Digest, pack.Source, pack.Overrides, superseded}
	}
	return records
}
