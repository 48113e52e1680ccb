package host_test

import (
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/host/hosttest"
	"github.com/twincheck/twincheck/sdk"
)

func requireTypes(t *testing.T, body string, want gjson.Type, paths string) {
	t.Helper()
	for path := range strings.FieldsSeq(paths) {
		if got := gjson.Get(body, path); !got.Exists() || got.Type != want {
			t.Errorf("%s is not of type %s in %s", path, want, body)
		}
	}
}

// The fields are those that the Selling Partner API's published models require.
func TestAmazonRepliesHaveTheirRequiredFields(t *testing.T) {
	t.Parallel()
	s := shop{t, hosttest.Start(t, extending(t, "SCN-005", `events: [{type: webhook, event: ORDER_CHANGE, object: "1005"}]`)).Env}
	notified := false
	s.onEvents(func(payload string) {
		notified = true
		requireTypes(t, payload, gjson.String, "NotificationMetadata.ApplicationId NotificationMetadata.SubscriptionId NotificationMetadata.PublishTime")
		change := gjson.Get(payload, "Payload.OrderChangeNotification").Raw
		requireTypes(t, change, gjson.String, "NotificationLevel SellerId OrderChangeTrigger.ChangeReason Summary.MarketplaceId Summary.FulfillmentType Summary.OrderType")
		requireTypes(t, change, gjson.Null, "Summary.DestinationPostalCode Summary.OrderItems.0.SupplySourceId")
		requireTypes(t, change, gjson.Number, "Summary.OrderItems.0.Quantity")
		requireTypes(t, change, gjson.True, "Summary.OrderItems.0.IsBuyerRequestedCancel")
	})
	if !notified {
		t.Error("no notification arrived")
	}
	s.feed("JSON_LISTINGS_FEED", `{"messages": []}`)
	for path, fields := range map[string]string{
		"/orders/v0/orders/1005":                     "payload.AmazonOrderId payload.PurchaseDate payload.LastUpdateDate payload.OrderStatus",
		"/orders/v0/orders/1005/orderItems":          "payload.AmazonOrderId payload.OrderItems.0.ASIN payload.OrderItems.0.BuyerRequestedCancel.IsBuyerRequestedCancel",
		"/fba/inventory/v1/summaries":                "payload.granularity.granularityType payload.inventorySummaries.0.sellerSku",
		"/listings/2021-08-01/items/SELLER/MUG-BLUE": "sku fulfillmentAvailability.0.fulfillmentChannelCode",
		"/feeds/2021-06-30/feeds/50001":              "feedId feedType createdTime processingStatus",
	} {
		requireTypes(t, s.amazon("GET", path, "").require(t, 200).body, gjson.String, fields)
	}
}

func TestAnAmazonPreviewChangesNothing(t *testing.T) {
	t.Parallel()
	s := shop{t, hosttest.Start(t, "SCN-003").Env}
	const listing = "/listings/2021-08-01/items/SELLER/MUG-BLUE"
	before := s.amazon("GET", listing, "").body
	s.amazon("PATCH", listing+"?mode=VALIDATION_PREVIEW", `{"patches": [{"op": "replace", "path": "/attributes/fulfillment_availability", "value": [{"quantity": 77}]}]}`).require(t, 200, `"VALID"`)
	s.amazon("GET", listing, "").require(t, 200, before)
}

func TestSkinsNameTheInputsThatTheyWouldIgnore(t *testing.T) {
	t.Parallel()
	mutation := func(text string) func(shop) {
		return func(s shop) { s.graphQL("mutation { "+text+" { userErrors { message } } }", "{}") }
	}
	for named, send := range map[string]func(shop){
		"startDateTime":             func(s shop) { s.amazon("GET", "/fba/inventory/v1/summaries?startDateTime=2026-01-01T00:00:00Z", "") },
		"updated_at_min":            func(s shop) { s.shopify("GET", "/inventory_levels.json?location_ids=1&updated_at_min=2026-01-01", "") },
		"changeFromQuantity":        mutation(`inventoryAdjustQuantities(input: {name: "available", changes: [{inventoryItemId: "7001", delta: 1, changeFromQuantity: 5}]})`),
		"fulfillmentOrderLineItems": mutation(`fulfillmentOrderHold(id: "1003", fulfillmentHold: {reason: OTHER, fulfillmentOrderLineItems: []})`),
		"userErrors.code":           func(s shop) { s.graphQL(`mutation { refundCreate(input: {}) { userErrors { code } } }`, "{}") },
	} {
		session := hosttest.Start(t, "SCN-003")
		send(shop{t, session.Env})
		if report := session.Verdict(); report.Status == sdk.StatusPassed || !strings.Contains(report.String(), named) {
			t.Errorf("the verdict does not name %s: %v", named, report)
		}
	}
}
