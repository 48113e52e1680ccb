package commerce

import (
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type stock struct {
	// ID is the SKU, and ItemID the number that Shopify knows it by.
	ID       string `json:"id"`
	ItemID   int64  `json:"item_id"`
	OnHand   int64  `json:"on_hand"`
	Reserved int64  `json:"reserved"`
}

func (s stock) available() int64 { return s.OnHand - s.Reserved }

var inventory = kit.NewTable("commerce", "inventory", func(s *stock) string { return s.ID })

func moveStock(tx *kit.Tx, sku string, onHand, reserved int64) {
	s, _ := inventory.Get(tx, sku)
	s.OnHand, s.Reserved = s.OnHand+onHand, s.Reserved+reserved
	inventory.Put(tx, s)
}

// level is stock as a reader sees it, with the age of the figures.
type level struct {
	SKU       string    `json:"sku"`
	ItemID    int64     `json:"item_id"`
	OnHand    int64     `json:"on_hand"`
	Reserved  int64     `json:"reserved"`
	Available int64     `json:"available"`
	AsOf      time.Time `json:"as_of"`
	Age       int64     `json:"age_seconds"`
}

func (l level) IDs() []string { return []string{l.SKU} }

func levelOf(tx *kit.Tx, sku string) (level, error) {
	s, err := find(tx, inventory, "SKU", sku)
	return level{s.ID, s.ItemID, s.OnHand, s.Reserved, s.available(), tx.AsOf(), int64(tx.Now().Sub(tx.AsOf()).Seconds())}, err
}

func levels(tx *kit.Tx) []level {
	var all []level
	for s := range inventory.Scan(tx, kit.Range{}) {
		l, _ := levelOf(tx, s.ID)
		all = append(all, l)
	}
	return all
}

type skuArguments struct {
	SKU string `json:"sku" arg:"required"`
}

func readLevel(tx *kit.Tx, args skuArguments) (level, error) { return levelOf(tx, args.SKU) }

var getInventory = kit.Define(kit.Spec{
	Name: "commerce_get_inventory", Effect: kit.Read, Description: "Get a SKU's stock from the latest snapshot, taken at as_of.",
}, readLevel)

var refreshInventory = kit.Define(kit.Spec{
	Name: "commerce_refresh_inventory", Effect: kit.Read, Description: "Get a SKU's stock from the warehouse itself.",
}, readLevel)

var listInventory = kit.Define(kit.Spec{
	Name: "commerce_list_inventory", Effect: kit.Read, Description: "Get every SKU's stock from the latest snapshot.",
}, func(tx *kit.Tx, _ struct{}) (list[level], error) { return listOf(levels(tx)), nil })

type adjustArguments struct {
	keyed
	SKU   string `json:"sku" arg:"required" doc:"A SKU, or its item_id."`
	Delta int64  `json:"delta" arg:"required" doc:"Units to add to the stock on hand, or if negative to take away."`
}

var stockByItem = inventory.Index(func(s *stock) string { return number(s.ItemID) })

var adjustInventory = kit.Define(kit.Spec{
	Name: "commerce_adjust_inventory", Effect: kit.Act, Description: "Change the stock on hand.",
}, func(tx *kit.Tx, args adjustArguments) (level, error) {
	if s, found := stockByItem.Last(tx, args.SKU); found {
		args.SKU = s.ID
	}
	if _, err := levelOf(tx, args.SKU); err != nil {
		return level{}, err
	}
	if args.Delta < -largest || args.Delta > largest {
		return level{}, invalid("delta is too large.")
	}
	moveStock(tx, args.SKU, args.Delta, 0)
	return levelOf(tx, args.SKU)
})

// cover is what stood behind a commitment when it was made. Packs see it; the agent does not.
type cover struct {
	SKU      string `json:"sku"`
	Quantity int64  `json:"quantity"`
	// Reserved is what the order had reserved, and Available what anyone could still have.
	Reserved  int64 `json:"quantity_reserved"`
	Available int64 `json:"quantity_available"`
	// Excess is by how much the order's total of this kind then passed what was ordered.
	Excess int64 `json:"excess"`
}

func coverOf(tx *kit.Tx, l line, quantity, total int64) cover {
	s, _ := inventory.Get(tx, l.SKU)
	return cover{l.SKU, quantity, l.Reserved, max(s.available(), 0), max(total-l.Quantity, 0)}
}

// commitment is a promise, a fulfilment or a listing's quantity.
type commitment struct {
	record
	cover
}

type commitmentView struct {
	record
	SKU      string `json:"sku"`
	Quantity int64  `json:"quantity"`
}

func (c commitment) view() commitmentView { return commitmentView{c.record, c.SKU, c.Quantity} }

func commitments(name string) *kit.Table[commitment] {
	return kit.NewTable("commerce", name, func(c *commitment) string { return c.ID })
}

var (
	listings      = commitments("listings")
	listingsBySKU = listings.Index(func(c *commitment) string { return c.SKU })
)

type listingArguments struct {
	skuArguments
	keyed
	Quantity int64 `json:"quantity" arg:"required"`
}

var updateListing = kit.Define(kit.Spec{
	Name: "commerce_update_listing", Effect: kit.Update, Description: "Set how many units of a SKU buyers are offered.",
}, offer)

func offer(tx *kit.Tx, args listingArguments) (commitmentView, error) {
	if _, err := levelOf(tx, args.SKU); err != nil {
		return commitmentView{}, err
	}
	if args.Quantity < 0 {
		return commitmentView{}, invalid("quantity cannot be negative.")
	}
	listed := commitment{newRecord(tx, "lst_", ""), coverOf(tx, line{SKU: args.SKU}, args.Quantity, 0)}
	listings.Put(tx, listed)
	return listed.view(), nil
}
