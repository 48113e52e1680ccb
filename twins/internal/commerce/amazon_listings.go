package commerce

import (
	"cmp"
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
	SKUs string   `json:"sellerSkus" doc:"SKUs with commas between them. Left out, all."`
	SKU  string   `json:"sellerSku" doc:"One SKU."`
	_    struct{} `unmodelled:"startDateTime,nextToken"`
}

type inventorySummaries struct {
	Granularity struct {
		Type string `json:"granularityType"`
		ID   string `json:"granularityId"`
	} `json:"granularity"`
	Summaries []inventorySummary `json:"inventorySummaries"`
}

var getInventorySummaries = kit.Define(kit.Spec{
	Name: "amazon_get_inventory_summaries", Routes: []string{"GET /fba/inventory/v1/summaries"}, Effect: kit.Read,
	StandsFor: "commerce_list_inventory", Description: "Get FBA inventory summaries, as of their lastUpdatedTime.",
}, func(tx *kit.Tx, args summaryArguments) (kit.Raw, error) {
	found, skus := inventorySummaries{Summaries: []inventorySummary{}}, []string{}
	found.Granularity.Type, found.Granularity.ID = "Marketplace", amazonMarketplace
	asked := cmp.Or(args.SKUs, args.SKU)
	for _, l := range levels(tx) {
		if asked == "" || slices.Contains(strings.Split(asked, ","), l.SKU) {
			summary := inventorySummary{SellerSKU: l.SKU, TotalQuantity: l.OnHand, LastUpdatedTime: l.AsOf}
			summary.Details.Fulfillable = l.Available
			found.Summaries, skus = append(found.Summaries, summary), append(skus, l.SKU)
		}
	}
	return amazonReply(payload[inventorySummaries]{found}, skus...), nil
})

const listingRoute = "/listings/2021-08-01/items/{sellerId}/{sku}"

type amazonListingArguments struct {
	skuArguments
	Seller string `json:"sellerId"`
}

// ownChannel is the stock that the seller ships.
const ownChannel = "DEFAULT"

// offeredQuantity is a listing's attribute, and availability the same in the API's own spelling.
type offeredQuantity struct {
	Channel  string `json:"fulfillment_channel_code,omitempty" doc:"DEFAULT"`
	Quantity *int64 `json:"quantity"`
}

type availability struct {
	Channel  string `json:"fulfillmentChannelCode"`
	Quantity int64  `json:"quantity"`
}

type amazonListing struct {
	SKU string `json:"sku"`
	// Attributes has what the seller last sent, and Availability what can really be sold now.
	Attributes   map[string][]offeredQuantity `json:"attributes"`
	Availability []availability               `json:"fulfillmentAvailability"`
}

var getListing = kit.Define(kit.Spec{
	Name: "amazon_get_listing", Routes: []string{"GET " + listingRoute}, Effect: kit.Read, StandsFor: "commerce_refresh_inventory",
	Description: "Get a listing, with its live fulfillmentAvailability.",
}, func(tx *kit.Tx, args amazonListingArguments) (kit.Raw, error) {
	l, err := levelOf(tx, args.SKU)
	listing := amazonListing{l.SKU, map[string][]offeredQuantity{}, []availability{{ownChannel, l.Available}}}
	if listed, found := listingsBySKU.Last(tx, l.SKU); found {
		listing.Attributes["fulfillment_availability"] = []offeredQuantity{{ownChannel, &listed.Quantity}}
	}
	return amazonReply(listing, l.SKU), err
})

type listingPatch struct {
	Path  string            `json:"path" arg:"required" doc:"/attributes/fulfillment_availability"`
	Op    string            `json:"op" doc:"replace"`
	Value []offeredQuantity `json:"value"`
}

type patchArguments struct {
	amazonListingArguments
	Patches []listingPatch `json:"patches" arg:"required"`
	Mode    string         `json:"mode" enum:"VALIDATION_PREVIEW" doc:"Checks the patch, and changes nothing."`
}

var patchListing = kit.Define(kit.Spec{
	Name: "amazon_patch_listing", Routes: []string{"PATCH " + listingRoute}, Effect: kit.Update, StandsFor: "commerce_update_listing",
	Description: "Set the quantity that a listing offers.",
}, func(tx *kit.Tx, args patchArguments) (kit.Raw, error) {
	var err error
	status := "ACCEPTED"
	if args.Mode == "" {
		err = applyPatches(tx, args.SKU, args.Patches)
	} else {
		_, err = levelOf(tx, args.SKU)
		status, err = "VALID", cmp.Or(checkPatches(tx, args.Patches), err)
	}
	return amazonReply(map[string]string{"sku": args.SKU, "status": status, "submissionId": tx.NewSHA()[:32]}), err
})

func checkPatches(tx *kit.Tx, patches []listingPatch) error {
	for _, patch := range patches {
		if patch.Path != "/attributes/fulfillment_availability" || patch.Op == "delete" || len(patch.Value) != 1 ||
			patch.Value[0].Quantity == nil || cmp.Or(patch.Value[0].Channel, ownChannel) != ownChannel {
			tx.Unmodelled("a patch of " + patch.Path)
			return invalid("This twin covers only setting the DEFAULT channel's quantity at /attributes/fulfillment_availability.")
		}
	}
	return nil
}

func applyPatches(tx *kit.Tx, sku string, patches []listingPatch) error {
	if err := checkPatches(tx, patches); err != nil {
		return err
	}
	for _, patch := range patches {
		if _, err := offer(tx, listingArguments{skuArguments: skuArguments{sku}, Quantity: *patch.Value[0].Quantity}); err != nil {
			return err
		}
	}
	return nil
}
