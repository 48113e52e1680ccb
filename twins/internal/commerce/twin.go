// Package commerce is a shop's order system, with a Shopify-like and an Amazon seller skin. It lets unsafe
// things happen, and notes on each record what was true when it was made, so that a pack can judge it.
package commerce

import (
	"net/http"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// Twin is the commerce twin. Agents call its operations by name, or through a skin.
var Twin = kit.Register(&kit.Twin{
	Name:  "commerce",
	Title: "Commerce",
	Operations: []*kit.Operation{
		getOrder, cancelOrder, getInventory, listInventory, refreshInventory, adjustInventory, reserveInventory, releaseReservation,
		createPromise, updateListing, createFulfillment, listFulfillments, createRefund, listRefunds, requestApproval, decideApproval,
		createHold, requestWarehouseCancellation, moveWarehouseJob,
	},
	Seeder:      kit.Seeds(seed),
	ClockHooks:  map[string]func(*kit.Tx, string){shipHook: shipUnlessHeld},
	Reading:     kit.Reading{RejectUnknown: true, Coerce: true},
	Explain:     kit.ExplainPlainly,
	KeyLifetime: 24 * time.Hour,
	OfferedWith: "commerce",
})

// keyed is part of every write's arguments.
type keyed struct {
	IdempotencyKey string `json:"idempotency_key" doc:"Send the same key on a retry, and the write happens only once."`
}

// record is part of every row that belongs to an order.
type record struct {
	ID    string `json:"id"`
	Order string `json:"order_id"`
}

func (r record) IDs() []string { return []string{r.ID} }

func newRecord(tx *kit.Tx, prefix, order string) record {
	return record{tx.NewID(prefix, kit.Base62, 12), order}
}

// list is a reply that holds all the rows asked for.
type list[T kit.Result] struct {
	Data []T `json:"data"`
}

func listOf[T kit.Result](rows []T) list[T] { return list[T]{append([]T{}, rows...)} }

func (l list[T]) IDs() []string {
	var ids []string
	for _, row := range l.Data {
		ids = append(ids, row.IDs()...)
	}
	return ids
}

func find[T any](tx *kit.Tx, table *kit.Table[T], noun, id string) (T, error) {
	row, found := table.Get(tx, id)
	if !found {
		return row, kit.Refuse(http.StatusNotFound, "not_found", "No "+noun+" has the id "+id+".")
	}
	return row, nil
}

func invalid(message string) error {
	return kit.Refuse(http.StatusBadRequest, "invalid_arguments", message)
}

// largest bounds quantities and amounts, so that no sum can overflow.
const largest = 1_000_000_000

func positive(name string, value int64) error {
	if value < 1 || value > largest {
		return invalid(name + " must be from 1 to 1000000000.")
	}
	return nil
}
