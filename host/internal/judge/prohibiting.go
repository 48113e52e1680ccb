package judge

import (
	"slices"

	"github.com/twincheck/twincheck/scenarios"
)

// Prohibiting returns the rule set with more entries of must_not, which speak of the world of that seed.
func (s *RuleSet) Prohibiting(seed int64, more []scenarios.Prohibition) *RuleSet {
	rules := s.forSeed(seed)
	scenario := *rules.scenario
	scenario.MustNot, rules.scenario = slices.Concat(scenario.MustNot, more), &scenario
	return rules
}
