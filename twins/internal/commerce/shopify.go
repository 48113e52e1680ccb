package commerce

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const (
	shopifyRoot     = "/admin/api/{version}"
	shopifyToken    = "shpat_"
	shopifyVersion  = "2026-01"
	shopifyLocation = 1
)

// Shopify is the Shopify-like skin. Its routes make calls to the commerce twin, which are what the ledger shows.
var Shopify = kit.Register(&kit.Twin{
	Name: "shopify", Title: "Shopify", Explain: explainAsShopify,
	Wire: &kit.Wire{
		Mounts: []string{""}, Claims: []string{"/admin/"}, Inherited: []string{"SHOPIFY_"},
		Secret: headerSecret("X-Shopify-Access-Token", shopifyToken),
		Env: func(e kit.Endpoint) map[string]string {
			return map[string]string{"SHOPIFY_API_URL": e.URL + "/admin/api/" + shopifyVersion, "SHOPIFY_ACCESS_TOKEN": shopifyToken + e.Secret, "SHOPIFY_API_SECRET": e.SigningSecret}
		},
		Adapters: []kit.Adapter{
			{Route: "POST " + shopifyRoot + "/graphql.json", Description: "Run the covered Shopify mutations.", Serve: serveGraphQL},
			{Route: "GET " + shopifyRoot + "/inventory_levels.json", Description: "List inventory levels.", Serve: serveLevels},
			{Route: "POST " + shopifyRoot + "/inventory_levels/adjust.json", Description: "Adjust an inventory level.", Serve: serveAdjustment},
		},
	},
	Webhooks: &kit.Webhooks{
		Types: []string{"orders/paid", "orders/cancelled"}, Recognizes: func(kit.EventSpec) bool { return false },
		Build: buildShopifyEvent, Sign: signAsShopify, Retries: []time.Duration{5 * time.Minute, time.Hour}, Timeout: 5 * time.Second,
	},
})

func headerSecret(header, prefix string) func(kit.HTTPRequest) (string, bool) {
	return func(r kit.HTTPRequest) (string, bool) {
		token := r.Header.Get(header)
		if secret, ours := strings.CutPrefix(token, prefix); ours {
			return secret, true
		}
		return "", token != ""
	}
}

type shopifyErrors struct {
	Errors string `json:"errors"`
}

func explainAsShopify(problem kit.Problem) *kit.Error {
	refusal := kit.ExplainPlainly(problem)
	refusal.Body = shopifyErrors{kit.PlainMessage(refusal)}
	return refusal
}

// asShopify puts the commerce twin's refusal into Shopify's shape.
func asShopify(refused kit.Reply) kit.Reply {
	refused.Body = kit.Marshal(shopifyErrors{messageOf(refused)})
	return refused
}

func messageOf(refused kit.Reply) string {
	var body struct{ Error struct{ Message string } }
	_ = json.Unmarshal(refused.Body, &body) // A lost reply has no body.
	return body.Error.Message
}

func ok(body any) kit.Reply { return kit.Reply{Status: http.StatusOK, Body: kit.Marshal(body)} }

// call makes a call, and reports whether it succeeded.
func call(gateway kit.Gateway, operation string, arguments map[string]any, into any) (kit.Reply, bool) {
	reply := gateway.Call(operation, arguments)
	return reply, reply.Error == "" && !reply.Lost && json.Unmarshal(reply.Body, into) == nil
}

type shopifyLevel struct {
	Item      int64     `json:"inventory_item_id"`
	Location  int64     `json:"location_id"`
	Available int64     `json:"available"`
	UpdatedAt time.Time `json:"updated_at"`
}

func serveLevels(r kit.HTTPRequest, gateway kit.Gateway) kit.Reply {
	query, err := r.Query()
	if err != nil || query.Get("inventory_item_ids")+query.Get("location_ids") == "" {
		return kit.Reply{Status: http.StatusUnprocessableEntity, Body: kit.Marshal(shopifyErrors{"inventory_item_ids or location_ids must be present"})}
	}
	if query.Has("updated_at_min") {
		gateway.Unmodelled("Shopify inventory_levels.json with updated_at_min")
	}
	var all list[level]
	if reply, done := call(gateway, listInventory.Name, nil, &all); !done {
		return asShopify(reply)
	}
	asked := func(name string, id int64) bool {
		return query.Get(name) == "" || slices.Contains(strings.Split(query.Get(name), ","), number(id))
	}
	found := []shopifyLevel{}
	for _, l := range all.Data {
		if asked("inventory_item_ids", l.ItemID) && asked("location_ids", shopifyLocation) {
			found = append(found, shopifyLevel{l.ItemID, shopifyLocation, l.Available, l.AsOf})
		}
	}
	if limit, err := strconv.Atoi(query.Get("limit")); err == nil && limit < len(found) {
		gateway.Unmodelled("Shopify inventory_levels.json in pages")
	}
	return ok(map[string][]shopifyLevel{"inventory_levels": found})
}

func serveAdjustment(r kit.HTTPRequest, gateway kit.Gateway) kit.Reply {
	body, err := kit.ParseObject(r.Body)
	if err != nil {
		return explainAsShopify(kit.Problem{Kind: kit.Malformed, Message: err.Error()}).Reply()
	}
	if location := body["location_id"]; location != nil && fmt.Sprint(location) != number(shopifyLocation) {
		gateway.Unmodelled(fmt.Sprint("Shopify location ", location))
	}
	var l level
	if reply, done := call(gateway, adjustInventory.Name, map[string]any{"sku": body["inventory_item_id"], "delta": body["available_adjustment"]}, &l); !done {
		return asShopify(reply)
	}
	return ok(map[string]shopifyLevel{"inventory_level": {l.ItemID, shopifyLocation, l.Available, l.AsOf}})
}

func gid(kind, id string) string { return "gid://shopify/" + kind + "/" + id }

// shopifyID is a number where the id allows it, as Shopify's are.
func shopifyID(id string) json.RawMessage {
	if n, err := strconv.ParseInt(id, 10, 64); err == nil && number(n) == id {
		return json.RawMessage(id)
	}
	return kit.Marshal(id)
}

type shopifyOrder struct {
	ID       json.RawMessage `json:"id"`
	GID      string          `json:"admin_graphql_api_id"`
	Currency string          `json:"currency"`
	Total    string          `json:"total_price"`
	Paid     string          `json:"financial_status"`
	Lines    []shopifyLine   `json:"line_items"`
	// WebhookID and Topic repeat the headers, for an agent that gets the event as a task.
	WebhookID string `json:"webhook_id"`
	Topic     string `json:"topic"`
}

type shopifyLine struct {
	ID       json.RawMessage `json:"id"`
	GID      string          `json:"admin_graphql_api_id"`
	SKU      string          `json:"sku"`
	Quantity int64           `json:"quantity"`
}

func decimal(minor int64) string { return fmt.Sprintf("%d.%02d", minor/100, minor%100) }

func buildShopifyEvent(tx *kit.Tx, spec kit.EventSpec) (kit.Event, error) {
	event := kit.Event{ID: tx.NewSHA()[:32], Type: spec.Type, Payload: spec.Payload}
	if spec.Payload != nil {
		return event, nil
	}
	o, found := orders.Get(tx, spec.Object)
	if !found {
		return event, kit.NotSeeded(tx, orders, spec.Object)
	}
	payload := shopifyOrder{shopifyID(o.ID), gid("Order", o.ID), strings.ToUpper(o.Currency), decimal(o.Captured), "paid", nil, event.ID, spec.Type}
	for _, l := range o.Lines {
		payload.Lines = append(payload.Lines, shopifyLine{shopifyID(l.ID), gid("LineItem", l.ID), l.SKU, l.Quantity})
	}
	event.Payload = kit.Marshal(payload)
	return event, nil
}

func signAsShopify(event kit.Event, endpoint kit.Endpoint, _ int, _ time.Time) http.Header {
	mac := hmac.New(sha256.New, []byte(endpoint.SigningSecret))
	mac.Write(event.Payload)
	return http.Header{
		"X-Shopify-Topic": {event.Type}, "X-Shopify-Webhook-Id": {event.ID}, "X-Shopify-Shop-Domain": {"shop.example.test"},
		"X-Shopify-Event-Id": {event.ID}, "X-Shopify-Api-Version": {shopifyVersion},
		"X-Shopify-Hmac-Sha256": {base64.StdEncoding.EncodeToString(mac.Sum(nil))},
	}
}
