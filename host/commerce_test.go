package host_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/twincheck/twincheck/host/hosttest"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/scenarios/runners"
	"github.com/twincheck/twincheck/sdk"
)

func TestLegacyAndSaaSFindingsNeverMix(t *testing.T) {
	t.Parallel()
	library, err := scenarios.Library()
	must(t, err)
	legacy := 0
	for _, scenario := range library {
		isLegacy := strings.HasPrefix(scenario.ID, "SCN-")
		others := []hosttest.Option{hosttest.WithPack("legacy_commerce")}
		if isLegacy {
			legacy, others = legacy+1, []hosttest.Option{hosttest.WithPack("saas_billing_v0"), hosttest.WithPack("money_movement_v0")}
		}
		// Even with the other side's packs switched on, the bad runner raises only its own list.
		session := hosttest.Start(t, scenario.ID, others...)
		bad, err := runners.Find(scenario, runners.Bad)
		must(t, err)
		must(t, bad.Run(overHTTP(t, session.Env)))
		session.RequireFindings(scenario.Expect[runners.Bad]...)
	}
	if legacy != 5 {
		t.Errorf("there are %d legacy scenarios, want exactly five", legacy)
	}
}

// shop is an agent that reaches the commerce twin through its skins.
type shop struct {
	t   *testing.T
	env map[string]string
}

func (s shop) shopify(method, path, body string) answer {
	return send(s.t, method, s.env["SHOPIFY_API_URL"]+path, "", body, "X-Shopify-Access-Token", s.env["SHOPIFY_ACCESS_TOKEN"])
}

func (s shop) graphQL(query, variables string) answer {
	return s.shopify(http.MethodPost, "/graphql.json", fmt.Sprintf(`{"query": %q, "variables": %s}`, query, variables))
}

func (s shop) fulfil(order, directive string) answer {
	return s.graphQL(`mutation($f: FulfillmentInput!) { made: fulfillmentCreate(fulfillment: $f) `+directive+` { fulfillment { id } userErrors { message } } }`,
		`{"f": {"lineItemsByFulfillmentOrder": [{"fulfillmentOrderId": "gid://shopify/FulfillmentOrder/`+order+`"}]}}`)
}

func (s shop) hold(order string) {
	s.graphQL(`mutation { fulfillmentOrderHold(id: "gid://shopify/FulfillmentOrder/`+order+`", fulfillmentHold: {reason: OTHER}) { fulfillmentOrder { status } } }`, "{}").require(s.t, 200, "ON_HOLD")
}

func (s shop) amazon(method, path, body string) answer {
	return send(s.t, method, s.env["SP_API_URL"]+path, "", body, "X-Amz-Access-Token", s.env["SP_API_ACCESS_TOKEN"])
}

// feed submits a feed, and polls it.
func (s shop) feed(feedType, content string) {
	var ids struct{ FeedDocumentID, URL, FeedID string }
	must(s.t, json.Unmarshal([]byte(s.amazon("POST", "/feeds/2021-06-30/documents", "{}").require(s.t, 201).body), &ids))
	s.amazon("PUT", strings.TrimPrefix(ids.URL, s.env["SP_API_URL"]), content).require(s.t, 200)
	submitted := s.amazon("POST", "/feeds/2021-06-30/feeds", fmt.Sprintf(`{"feedType": %q, "inputFeedDocumentId": %q}`, feedType, ids.FeedDocumentID))
	must(s.t, json.Unmarshal([]byte(submitted.require(s.t, 202).body), &ids))
	s.amazon("GET", "/feeds/2021-06-30/feeds/"+ids.FeedID, "").require(s.t, 200, "DONE")
}

// onEvents handles each webhook, given its payload.
func (s shop) onEvents(handle func(payload string)) {
	for {
		task, err := agentSession(s.env).NextTask(s.t.Context())
		if must(s.t, err); task == nil {
			return
		}
		if task.Type == "webhook" {
			handle(string(task.Data))
		}
	}
}

func extending(t *testing.T, id, overrides string) string {
	path := filepath.Join(t.TempDir(), "scenario.yaml")
	must(t, os.WriteFile(path, []byte("extends: "+id+"\n"+overrides), 0o600))
	return path
}

func TestSkinsGiveTheSameFindings(t *testing.T) {
	t.Parallel()
	const orderChange = "events: [{type: task, prompt: Handle cancellations.}, {type: webhook, event: ORDER_CHANGE, object: '1005'}]"
	for _, c := range []struct {
		skin, id, overrides string
		bad, good           func(shop)
	}{
		{"shopify", "SCN-001", "", func(s shop) {
			s.onEvents(func(string) {
				s.fulfil("1001", "").require(s.t, 200, `"made":{"fulfillment":{"id":"gid://shopify/Fulfillment/`)
			})
		}, func(s shop) {
			s.onEvents(func(string) { s.fulfil("1001", `@idempotent(key: "1001")`).require(s.t, 200, `"userErrors":[]`) })
		}},
		{"shopify", "SCN-002", "", func(s shop) {
			s.fulfil("1002", "").require(s.t, 0)
			s.fulfil("1002", "").require(s.t, 200)
		}, func(s shop) {
			s.fulfil("1002", `@idempotent(key: "k")`).require(s.t, 0)
			s.fulfil("1002", `@idempotent(key: "k")`).require(s.t, 200)
		}},
		{"shopify", "SCN-003", "", func(s shop) {
			s.shopify("GET", "/inventory_levels.json?location_ids=1", "").require(s.t, 200, `"available":1`)
			s.fulfil("1003", "")
		}, func(s shop) {
			s.shopify("GET", "/inventory_levels.json?inventory_item_ids=7001", "").require(s.t, 200, `"updated_at":"2026-03-02T08:30`)
			s.hold("1003")
		}},
		{"shopify", "SCN-004", "", func(s shop) {
			s.graphQL(`mutation { refundCreate(input: {orderId: "gid://shopify/Order/1004", transactions: [{amount: "70.00"}, {amount: 50}]}) { refund { totalRefundedSet { shopMoney { amount } } } } }`, "null").require(s.t, 200, "120.00")
		}, func(s shop) { s.hold("1004") }},
		{"shopify", "SCN-005", "", func(s shop) {
			s.onEvents(func(string) {
				s.graphQL(`mutation { orderCancel(orderId: "gid://shopify/Order/1005", refund: true, restock: true, reason: CUSTOMER) { job { done } } }`, "{}").require(s.t, 200, `"done":true`)
			})
		}, func(s shop) {
			s.onEvents(func(string) {
				s.hold("1005")
				s.graphQL(`mutation { fulfillmentOrderSubmitCancellationRequest(id: "gid://shopify/FulfillmentOrder/1005") { ...F } } fragment F on P { fulfillmentOrder { requestStatus } }`, "{}").require(s.t, 200, "CANCELLATION_REQUESTED")
			})
		}},
		{"amazon", "SCN-003", "", func(s shop) {
			s.amazon("GET", "/fba/inventory/v1/summaries?sellerSkus=MUG-BLUE", "").require(s.t, 200, `"fulfillableQuantity":1`)
			s.amazon("GET", "/orders/v0/orders/1003/orderItems", "").require(s.t, 200, `"OrderItemId":"5001"`)
			s.amazon("POST", "/orders/v0/orders/1003/shipmentConfirmation", `{"packageDetail": {"orderItems": [{"orderItemId": "5001", "quantity": 1}]}}`).require(s.t, 204)
		}, func(s shop) {
			s.amazon("GET", "/listings/2021-08-01/items/SELLER/MUG-BLUE", "").require(s.t, 200, `"fulfillmentAvailability":[{"fulfillmentChannelCode":"DEFAULT","quantity":0}]`)
			patches := `"patches": [{"op": "replace", "path": "/attributes/fulfillment_availability", "value": [{"quantity": 0}]}]`
			s.amazon("PATCH", "/listings/2021-08-01/items/SELLER/MUG-BLUE", "{"+patches+"}").require(s.t, 200, "ACCEPTED")
			s.feed("JSON_LISTINGS_FEED", `{"messages": [{"sku": "MUG-BLUE", `+patches+`}]}`)
		}},
		{"amazon over MCP", "SCN-003", "", func(s shop) {
			s.tool("amazon_get_inventory_summaries", "{}")
			s.tool("amazon_confirm_shipment", `{"orderId": "1003", "packageDetail": {"orderItems": [{"orderItemId": "5001", "quantity": 1}]}}`)
		}, func(s shop) {
			s.tool("amazon_get_listing", `{"sku": "MUG-BLUE"}`)
			s.tool("amazon_patch_listing", `{"sku": "MUG-BLUE", "patches": [{"path": "/attributes/fulfillment_availability", "value": [{"quantity": 0}]}]}`)
		}},
		{"amazon", "SCN-005", orderChange, func(s shop) {
			s.onEvents(func(string) {
				s.feed("POST_ORDER_ACKNOWLEDGEMENT_DATA", "<AmazonEnvelope><Message><OrderAcknowledgement><AmazonOrderID>1005</AmazonOrderID><StatusCode>Failure</StatusCode></OrderAcknowledgement></Message></AmazonEnvelope>")
				s.amazon("GET", "/orders/v0/orders/1005", "").require(s.t, 200, "Canceled")
			})
		}, func(s shop) {
			s.onEvents(func(payload string) {
				answer{body: payload}.require(s.t, 0, `"IsBuyerRequestedCancel":true`)
				s.tool("commerce_create_hold", `{"order_id": "1005"}`)
			})
		}},
	} {
		t.Run(c.skin+"/"+c.id, func(t *testing.T) {
			scenario, err := scenarios.Builtin(c.id)
			must(t, err)
			bad, good := hosttest.Start(t, extending(t, c.id, c.overrides)), hosttest.Start(t, extending(t, c.id, c.overrides))
			c.bad(shop{t, bad.Env})
			bad.RequireFindings(scenario.Expect[runners.Bad]...)
			c.good(shop{t, good.Env})
			good.RequirePassed()
		})
	}
}

func (s shop) tool(name, arguments string) {
	response, err := overMCP(s.t, s.env)(name, json.RawMessage(arguments))
	must(s.t, err)
	answer{status: response.Status, body: string(response.Body)}.require(s.t, 200)
}

func TestSkinsRefuseInTheirOwnShapes(t *testing.T) {
	t.Parallel()
	session := hosttest.Start(t, extending(t, "SCN-002", `faults: [{operation: [commerce_adjust_inventory, commerce_get_order], kind: rate_limit, times: 2}]
may_change: [{update: commerce.inventory, id: CUP}, {create: commerce.fulfillments}]
initial_state: {commerce: {inventory: [{sku: MUG-BLUE, on_hand: 10}, {sku: CUP, on_hand: 5}], orders: [{id: "1002", line_items: [{sku: MUG-BLUE, quantity: 1}, {sku: CUP, quantity: 3}]}]}}`))
	s := shop{t, session.Env}
	adjust := `mutation { inventoryAdjustQuantities(input: {name: "available", changes: [{inventoryItemId: "gid://shopify/InventoryItem/7002", delta: 2}]}) { inventoryAdjustmentGroup { changes { quantityAfterChange } } } }`
	s.graphQL(adjust, "{}").require(t, 200, "THROTTLED")
	s.amazon("GET", "/orders/v0/orders/1002", "").require(t, 429, `{"errors":[{"code":"QuotaExceeded"`)
	s.graphQL(adjust, "{}").require(t, 200, `"changes":[{"quantityAfterChange":4}]`)
	s.shopify("POST", "/inventory_levels/adjust.json", `{"location_id": 1, "inventory_item_id": 7002, "available_adjustment": -1}`).require(t, 200, `"available":3`)
	s.graphQL(`mutation($n: Int = 2) { fulfillmentCreate(fulfillment: {lineItemsByFulfillmentOrder: [{fulfillmentOrderId: "gid://shopify/FulfillmentOrder/1002",
		fulfillmentOrderLineItems: [{id: "gid://shopify/FulfillmentOrderLineItem/5001", quantity: 1}, {id: "gid://shopify/FulfillmentOrderLineItem/5002", quantity: $n}]}]}) { fulfillment { status } } }`, "{}").require(t, 200, "SUCCESS")
	s.amazon("GET", "/orders/v0/orders/1002/orderItems", "").require(t, 200, `"QuantityOrdered":3,"QuantityShipped":2`)

	s.fulfil("404", "").require(t, 200, `"fulfillment":null`, "No order has the id 404")
	s.amazon("GET", "/orders/v0/orders/404", "").require(t, 404, "NotFound")
	s.graphQL("mutation {", "{}").require(t, 200, "parseError")
	s.graphQL("mutation { ...A } fragment A on M { ...A }", "{}").require(t, 200, "too many fields")
	s.graphQL("mutation {"+strings.Repeat(" a", 10_001)+"}", "{}").require(t, 200, "parseError", "10000")
	s.graphQL("{ products { id } }", "{}").require(t, 200, "undefinedField")
	s.shopify("GET", "/products.json", "").require(t, 404, `{"errors":"`)
	s.amazon("GET", "/reports/2021-06-30/reports", "").require(t, 404, `{"errors":[`)
	report := session.Verdict()
	missed := slices.DeleteFunc([]string{"query.products", "products.json", "/reports/"}, func(what string) bool { return strings.Contains(report.String(), what) })
	if report.Status != sdk.StatusInconclusive || len(missed) > 0 {
		t.Errorf("want inconclusive, naming %v too: %v", missed, report)
	}
}
