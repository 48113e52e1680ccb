package sessions

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/twincheck/twincheck/host/userfile"
	"github.com/twincheck/twincheck/scenarios"
)

// Catalog is the scenarios that a server offers by id: its operator's, then the built-in ones.
type Catalog struct {
	own      []*scenarios.Scenario
	builtins sync.Map
}

// NewCatalog loads the scenarios below dir, if it is not "".
func NewCatalog(dir string, limits userfile.Limits) (catalog *Catalog, err error) {
	catalog = &Catalog{}
	if dir == "" {
		return catalog, nil
	}
	if catalog.own, err = scenarios.LoadDir(dir, limits); err != nil {
		return nil, err
	}
	paths := map[string]string{}
	for _, scenario := range catalog.own {
		if other, taken := paths[scenario.ID]; taken {
			return nil, scenario.ErrorAt(fmt.Sprintf("%s has the id %q too", other, scenario.ID), "id")
		}
		paths[scenario.ID] = scenario.Path
	}
	return catalog, nil
}

// Find returns the scenario with that id or name.
func (c *Catalog) Find(idOrName string) (*scenarios.Scenario, error) {
	for _, scenario := range c.own {
		if scenario.ID == idOrName || scenario.Name == idOrName {
			return scenario, nil
		}
	}
	if scenario, loaded := c.builtins.Load(strings.ToLower(idOrName)); loaded {
		return scenario.(*scenarios.Scenario), nil
	}
	if scenario, err := scenarios.Builtin(idOrName); err == nil {
		c.builtins.Store(strings.ToLower(idOrName), scenario)
		return scenario, nil
	}
	all, err := c.List()
	if err != nil {
		return nil, err
	}
	return nil, unknownScenario(idOrName, all)
}

func unknownScenario(idOrName string, known []Listing) error {
	var names []string
	for _, listing := range known {
		names = append(names, listing.ID, listing.Name)
	}
	return fmt.Errorf("%w %q%s", ErrUnknownScenario, idOrName, userfile.Suggest(idOrName, names))
}

// Listing is a scenario in a list.
type Listing struct {
	ID          string   `json:"id"`
	Name        string   `json:"name"`
	Description string   `json:"description"`
	RiskLevel   string   `json:"risk_level"`
	Twins       []string `json:"twins"`
	PolicyPacks []string `json:"policy_packs"`
}

var library = sync.OnceValues(scenarios.Library)

// List returns every scenario that Find can.
func (c *Catalog) List() ([]Listing, error) {
	builtins, err := library()
	return listingsOf(slices.Concat(c.own, builtins)), err
}

// listingsOf lists the first scenario of each id.
func listingsOf(all []*scenarios.Scenario) (listings []Listing) {
	for _, scenario := range all {
		if slices.ContainsFunc(listings, func(l Listing) bool { return l.ID == scenario.ID }) {
			continue
		}
		listing := Listing{scenario.ID, scenario.Name, scenario.Description, scenario.RiskLevel, []string{}, []string{}}
		listing.Twins = append(listing.Twins, slices.Sorted(maps.Keys(scenario.InitialState))...)
		for _, ref := range scenario.PolicyPacks {
			listing.PolicyPacks = append(listing.PolicyPacks, ref.Pack)
		}
		listings = append(listings, listing)
	}
	return listings
}
