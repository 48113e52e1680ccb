package stripe

import (
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// Stripe makes an archived price and product for an invoice item that names only an amount. Here they follow from
// the item, whose id is the rest of theirs.

func lumpSumDetails(itemID string) priceDetails {
	return priceDetails{prices.prefix + itemID, products.prefix + itemID}
}

func findPrice(tx *kit.Tx, id string) (price, bool) {
	if p, found := prices.Get(tx, id); found {
		return p, true
	}
	item, found := invoiceItems.Get(tx, strings.TrimPrefix(id, prices.prefix))
	return price{
		base: base{id, prices.object, item.Created}, Product: lumpSumDetails(item.ID).Product, Type: "one_time",
		UnitAmount: item.Amount / max(item.Quantity, 1), Currency: item.Currency, Metadata: metadata{},
	}, found && id == lumpSumDetails(item.ID).Price
}

func loadPrice(tx *kit.Tx, id string) (object, bool) {
	if p, found := findPrice(tx, id); found {
		return p, true
	}
	return prices.load(tx, id)
}

func findProduct(tx *kit.Tx, id string) (product, bool) {
	if p, found := products.Get(tx, id); found {
		return p, true
	}
	item, found := invoiceItems.Get(tx, strings.TrimPrefix(id, products.prefix))
	p := newProduct(base{id, products.object, item.Created}, string(item.Description))
	p.Active = false
	return p, found && id == lumpSumDetails(item.ID).Product
}

func loadProduct(tx *kit.Tx, id string) (object, bool) {
	if p, found := findProduct(tx, id); found {
		return p, true
	}
	return products.load(tx, id)
}
