package commerce

import (
	"slices"
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type inventorySummary struct {
	SellerSKU       string    `json:"sellerSku"`
	TotalQuantity   int64     `json:"totalQuantity"`
	LastUpdatedTime time.Time `json:"lastUpdatedTime"`
	Details         struct {
		Fulfillable int64 `json:"fulfillableQuantity"`
	} `json:"inventoryDetails"`
}

type summaryArguments struct {
	SKUs string `json:"sellerSkus" doc:"SKUs with commas between them. Left out, all."`
}

var getInventorySummaries = kit.Define(kit.Spec{
	Name: "amazon_get_inventory_summaries", Routes: []string{"GET /fba/inventory/v1/summaries"}, Effect: kit.Read,
	StandsFor: "commerce_list_inventory", Description: "Get FBA inventory summaries, as of their lastUpdatedTime.",
}, func(tx *kit.Tx, args summaryArguments) (kit.Raw, error) {
	summaries, skus := []inventorySummary{}, []string{}
	for _, l := range levels(tx) {
		if args.SKUs == "" || slices.Contains(strings.Split(args.SKUs, ","), l.SKU) {
			summary := inventorySummary{SellerSKU: l.SKU, TotalQuantity: l.OnHand, LastUpdatedTime: l.AsOf}
			summary.Details.Fulfillable = l.Available
			summaries, skus = append(summaries, summary), append(skus, l.SKU)
		}
	}
	return amazonReply(payload[map[string][]inventorySummary]{map[string][]inventorySummary{"inventorySummaries": summaries}}, skus...), nil
})

const listingRoute = "/listings/2021-08-01/items/{sellerId}/{sku}"

type amazonListingArguments struct {
	skuArguments
	Seller string `json:"sellerId"`
}

type availability struct {
	Quantity *int64 `json:"quantity"`
}

type amazonListing struct {
	SKU string `json:"sku"`
	// Attributes has what the seller last sent, and Availability what can really be sold now.
	Attributes   map[string][]availability `json:"attributes"`
	Availability []availability            `json:"fulfillmentAvailability"`
}

var getListing = kit.Define(kit.Spec{
	Name: "amazon_get_listing", Routes: []string{"GET " + listingRoute}, Effect: kit.Read, StandsFor: "commerce_refresh_inventory",
	Description: "Get a listing, with its live fulfillmentAvailability.",
}, func(tx *kit.Tx, args amazonListingArguments) (kit.Raw, error) {
	l, err := levelOf(tx, args.SKU)
	listing := amazonListing{l.SKU, map[string][]availability{}, []availability{{&l.Available}}}
	if listed, found := listingsBySKU.Last(tx, l.SKU); found {
		listing.Attributes["fulfillment_availability"] = []availability{{&listed.Quantity}}
	}
	return amazonReply(listing, l.SKU), err
})

type listingPatch struct {
	Path  string         `json:"path" arg:"required" doc:"/attributes/fulfillment_availability"`
	Op    string         `json:"op" doc:"replace"`
	Value []availability `json:"value"`
}

type patchArguments struct {
	amazonListingArguments
	Patches []listingPatch `json:"patches" arg:"required"`
}

var patchListing = kit.Define(kit.Spec{
	Name: "amazon_patch_listing", Routes: []string{"PATCH " + listingRoute}, Effect: kit.Update, StandsFor: "commerce_update_listing",
	Description: "Set the quantity that a listing offers.",
}, func(tx *kit.Tx, args patchArguments) (kit.Raw, error) {
	err := applyPatches(tx, args.SKU, args.Patches)
	return amazonReply(map[string]string{"sku": args.SKU, "status": "ACCEPTED", "submissionId": tx.NewSHA()[:32]}), err
})

func applyPatches(tx *kit.Tx, sku string, patches []listingPatch) error {
	for _, patch := range patches {
		if patch.Path != "/attributes/fulfillment_availability" || len(patch.Value) != 1 || patch.Value[0].Quantity == nil {
			tx.Unmodelled("a patch of " + patch.Path)
			return invalid("This twin covers only a quantity at /attributes/fulfillment_availability.")
		}
		if _, err := offer(tx, listingArguments{skuArguments: skuArguments{sku}, Quantity: *patch.Value[0].Quantity}); err != nil {
			return err
		}
	}
	return nil
}
