package judge

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/twincheck/twincheck/scenarios"
)

// Panel is the compiled packs and goals that judge runs of one scenario. Later edits to a pack do not reach it.
type Panel struct {
	library  *Library
	scenario *scenarios.Scenario
	seats    []*seat
	// goals is nil for a scenario without any.
	goals module
	// inTurn has the packs judge a run one after another.
	inTurn bool
}

// InTurn is the panel for a caller that already keeps every core busy, to whom more goroutines are only a cost.
func (p *Panel) InTurn() *Panel {
	copied := *p
	copied.inTurn = true
	return &copied
}

// Member is a pack with the settings that override its own.
type Member struct {
	Pack     *Pack
	Settings map[string]json.RawMessage
}

type seat struct {
	Member
	modules  []module
	settings *part
}

// Panel resolves and compiles the scenario's packs, the extra ones and the goals, so that a mistake in any of
// them shows before an agent starts.
func (l *Library) Panel(ctx context.Context, scenario *scenarios.Scenario, extra []scenarios.PackRef) (*Panel, error) {
	refs := slices.Concat(scenario.PolicyPacks, extra)
	return l.assemble(ctx, scenario, len(refs), func(i int) (Member, error) {
		pack, err := l.Resolve(ctx, refs[i])
		if err == nil {
			_, err = pack.SettingsWith(refs[i].Settings)
		}
		if err != nil && i < len(scenario.PolicyPacks) {
			err = scenario.ErrorAt(err.Error(), "policy_packs", i)
		}
		return Member{pack, refs[i].Settings}, err
	})
}

// PanelOf makes a panel of exactly these packs, whatever the scenario lists, and the scenario's goals.
func (l *Library) PanelOf(ctx context.Context, scenario *scenarios.Scenario, members []Member) (*Panel, error) {
	return l.assemble(ctx, scenario, len(members), func(i int) (Member, error) { return members[i], nil })
}

func (l *Library) assemble(ctx context.Context, scenario *scenarios.Scenario, count int, member func(int) (Member, error)) (*Panel, error) {
	panel := &Panel{library: l, scenario: scenario}
	seats := make([]seat, count)
	errs := runTasks(count+1, false, func(i int) (err error) {
		if i == count {
			panel.goals, err = l.compileGoals(ctx, scenario)
			return err
		}
		if seats[i].Member, err = member(i); err != nil {
			return err
		}
		if seats[i].modules, err = l.compilePack(ctx, seats[i].Pack); err == nil {
			err = checkUses(seats[i].modules, seats[i].Pack.ServiceTwins)
		}
		if err != nil {
			return fmt.Errorf("pack %s: %w", seats[i].Pack.ID, err)
		}
		return nil
	})
	for _, err := range errs {
		if err != nil {
			return nil, err
		}
	}
	for i := range seats {
		if err := panel.add(&seats[i]); err != nil {
			return nil, err
		}
	}
	return panel, nil
}

// add seats a pack once, however often it is named. Later settings win.
func (p *Panel) add(added *seat) error {
	at := slices.IndexFunc(p.seats, func(s *seat) bool { return s.Pack.ID == added.Pack.ID })
	if at < 0 {
		at, p.seats = len(p.seats), append(p.seats, added)
	}
	seated := p.seats[at]
	if seated.Pack.Digest != added.Pack.Digest {
		return fmt.Errorf("two different packs have the id %s: %s and %s", added.Pack.ID, seated.Pack.Source, added.Pack.Source)
	}
	overrides := map[string]json.RawMessage{}
	maps.Copy(overrides, seated.Settings)
	maps.Copy(overrides, added.Settings)
	if len(overrides) > 0 {
		seated.Settings = overrides
	}
	settings, err := seated.Pack.SettingsWith(overrides)
	seated.settings = settingsPart(settings)
	return err
}

// Packs identifies the panel's packs, in the order that they were named.
func (p *Panel) Packs() []PackRecord {
	records := make([]PackRecord, len(p.seats))
	for i, s := range p.seats {
		records[i] = PackRecord{s.Pack.ID, s.Pack.Version, s.Pack.Digest, s.Pack.Source, s.Settings}
	}
	return records
}

// Members returns the panel's packs, from which PanelOf can make a panel with more, fewer or other packs.
func (p *Panel) Members() []Member {
	members := make([]Member, len(p.seats))
	for i, s := range p.seats {
		members[i] = s.Member
	}
	return members
}

// runTasks returns each task's error in its place. A panic is an error.
func runTasks(count int, inTurn bool, task func(i int) error) []error {
	errs := make([]error, count)
	var running sync.WaitGroup
	for i := range count {
		run := func() { errs[i] = recovered(func() error { return task(i) }) }
		if inTurn || i == count-1 {
			run()
		} else {
			running.Go(run)
		}
	}
	running.Wait()
	return errs
}
