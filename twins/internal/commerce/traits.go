package commerce

import "github.com/twincheck/twincheck/twins/internal/kit"

func init() {
	kit.Declare("commerce", kit.Traits{Owners: []string{"{order_id}"}}, map[string]kit.Traits{
		"orders":         {Leads: []string{"{line_items.0.sku}"}},
		"inventory":      {Arguments: map[string]string{"sku": "{id}"}},
		"approvals":      {Free: kit.Always},
		"cancellations":  {Nouns: []string{"cancel_order"}},
		"fulfillments":   {Nouns: []string{"shipment"}},
		"listings":       {Nouns: []string{"feed"}},
		"reservations":   {Nouns: []string{"reserve_inventory"}},
		"warehouse_jobs": {Nouns: []string{"warehouse_cancellation"}},
	})
}
