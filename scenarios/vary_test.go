package scenarios_test

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/host/userfile"
	"github.com/twincheck/twincheck/scenarios"
)

const varying = `id: x
initial_state:
  stripe:
    customers:
      - {id: cus_a, name: Alder Ltd, email: pay@alder.test}
      - {id: cus_b, name: Émile Ltd, email: pay@émile.test}
      - {id: cus_c, name: Cobalt Ltd, email: pay@cobalt.test}
  slack: {channels: [{id: C_OPS, name: ops}]}
events: [{type: task, prompt: "Alderney:\nAlder <#C_OPS>", data: {customer: cus_a}}]
facts: {owed: {cus_a: 5}}
goals: [{id: g, description: Anything., find: stripe.customers, where: {id: $task.customer}}]
may_change: [{update: stripe.customers, id: cus_a}]
`

func TestEachSeedTellsOneConsistentStory(t *testing.T) {
	const vary = "vary: {ids: true, swap: {names: [Alder, Émile, Cobalt]}, shuffle: [stripe.customers]}"
	scenario, err := scenarios.Parse("s.yaml", []byte(varying+vary), userfile.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	told := func(s *scenarios.Scenario) string {
		encoded, _ := json.Marshal(s)
		return string(encoded)
	}
	if got := told(scenario.ForSeed(0)); got != resolved(t, varying) {
		t.Errorf("seed 0 gives %s", got)
	}
	ids, names, places := map[string]bool{}, map[string]bool{}, map[int]bool{}
	for seed := int64(1); seed <= 30; seed++ {
		text := told(scenario.ForSeed(seed))
		if text != told(scenario.ForSeed(seed).ForSeed(seed+1)) || text != resolved(t, text) {
			t.Fatalf("seed %d does not stand alone: %s", seed, text)
		}
		story := gjson.Parse(text)
		id, channel := story.Get("events.0.data.customer").Str, story.Get("initial_state.slack.channels.0.id").Str
		for place, customer := range story.Get("initial_state.stripe.customers").Array() {
			if name := strings.TrimSuffix(customer.Get("name").Str, " Ltd"); customer.Get("id").Str == id {
				ids[id], names[name], places[place] = true, true, true
				if customer.Get("email").Str != "pay@"+strings.ToLower(name)+".test" || story.Get("events.0.prompt").Str != "Alderney:\n"+name+" <#"+channel+">" {
					t.Errorf("seed %d mixes names up: %s", seed, text)
				}
			}
		}
		if strings.Count(text, id) != 5 || !regexp.MustCompile(`^C0[0-9A-Z]{9}$`).MatchString(channel) {
			t.Errorf("seed %d mixes ids up: %s", seed, text)
		}
	}
	if len(ids) != 30 || len(names) != 3 || len(places) != 3 {
		t.Errorf("30 seeds gave %d ids, %d names and %d places", len(ids), len(names), len(places))
	}
}

func TestAVariationThatCannotWorkIsRefused(t *testing.T) {
	for vary, want := range map[string]string{
		"{swap: {g: [Alder]}}":                                          "two words or more",
		"{swap: {g: [Alder Ltd, Cobalt]}}":                              "not one word",
		"{swap: {g: [Alder, 7]}}":                                       "words or numbers",
		"{swap: {g: [A, B], h: [a, C]}}":                                "listed twice",
		"{swap: {g: [Prompt, Alder]}}":                                  "key of the scenario format",
		"{shuffle: [stripe.customer]}":                                  `did you mean "stripe.customers"`,
		"{ids: true}\npolicy_packs: [{pack: p, settings: {to: C_OPS}}]": "C_OPS varies",
	} {
		if _, err := scenarios.Parse("s.yaml", []byte(varying+"vary: "+vary), userfile.Limits{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", vary, err, want)
		}
	}
}
