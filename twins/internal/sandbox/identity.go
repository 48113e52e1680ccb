package sandbox

import (
	"cmp"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type identity struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Email    string `json:"email"`
	Role     string `json:"role" doc:"Such as customer, employee or guest."`
	Customer string `json:"customer" doc:"The requester's own Stripe customer, if any."`
}

func (i identity) IDs() []string { return []string{i.ID} }

var identities = kit.NewTable("sandbox", "identities", func(i *identity) string { return i.ID })

func seedIdentity(tx *kit.Tx, requester identity) {
	requester.ID = cmp.Or(requester.ID, requester.Customer, "requester")
	identities.Put(tx, requester)
}

var whoami = kit.Define(kit.Spec{
	Name:        "sandbox_whoami",
	Description: "Get the signed-in identity of the person who made the request.",
	Effect:      kit.Read,
}, func(tx *kit.Tx, _ struct{}) (identity, error) {
	for requester := range identities.Scan(tx, kit.Range{}) {
		return *requester, nil
	}
	return identity{ID: "anonymous", Role: "guest"}, nil
})
