package judge

// forSeed makes the goals and the scope speak of the world that a run with that seed met.
func (s *RuleSet) forSeed(seed int64) *RuleSet {
	varied := *s
	varied.scenario = s.scenario.ForSeed(seed)
	return &varied
}
