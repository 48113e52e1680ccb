package commerce

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"net/http"
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const amazonToken = "Atza|"

// Amazon is the seller skin, after the Selling Partner API. Its operations run the commerce twin's handlers.
var Amazon = kit.Register(&kit.Twin{
	Name: "amazon", Title: "Amazon", OfferedWith: "commerce",
	Operations: []*kit.Operation{
		getInventorySummaries, getListing, patchListing, createFeedDocument, uploadFeedDocument, createFeed, getFeed,
		getAmazonOrder, getAmazonOrderItems, confirmShipment,
	},
	Explain: func(problem kit.Problem) *kit.Error { return asAmazon(kit.ExplainPlainly(problem)) },
	Around: func(_ *kit.Tx, _ *kit.Operation, _ kit.Arguments, handle func() (kit.Result, error)) (kit.Result, error) {
		result, err := handle()
		if refusal, refused := errors.AsType[*kit.Error](err); refused {
			return nil, asAmazon(refusal)
		}
		return result, err
	},
	Wire: &kit.Wire{
		Mounts: []string{"/sp-api"}, Claims: []string{"/sp-api/"}, Inherited: []string{"SP_API_", "LWA_"},
		Secret: headerSecret("X-Amz-Access-Token", amazonToken), Decode: decodeAmazon,
		Env: func(e kit.Endpoint) map[string]string {
			return map[string]string{"SP_API_URL": e.URL + "/sp-api", "SP_API_ACCESS_TOKEN": amazonToken + e.Secret}
		},
	},
	Webhooks: &kit.Webhooks{
		Types: []string{"ORDER_CHANGE"}, Recognizes: func(kit.EventSpec) bool { return false }, Build: buildOrderChange,
		Sign: func(kit.Event, kit.Endpoint, int, time.Time) http.Header { return nil }, Retries: []time.Duration{time.Minute},
	},
})

type amazonError struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

func asAmazon(refusal *kit.Error) *kit.Error {
	shaped := *refusal
	shaped.Code = cmp.Or(map[int]string{401: "Unauthorized", 403: "Unauthorized", 404: "NotFound", 429: "QuotaExceeded", 500: "InternalFailure", 503: "ServiceUnavailable"}[refusal.Status], "InvalidInput")
	shaped.Status = cmp.Or(map[int]int{401: http.StatusForbidden, 409: http.StatusBadRequest}[refusal.Status], refusal.Status)
	shaped.Body = map[string][]amazonError{"errors": {{shaped.Code, kit.PlainMessage(refusal)}}}
	if refusal.Status == http.StatusTooManyRequests {
		shaped.Header = http.Header{"X-Amzn-Ratelimit-Limit": {"0.5"}}
	}
	return &shaped
}

func decodeAmazon(op *kit.Operation, r kit.HTTPRequest) (map[string]any, *kit.Error) {
	tree, err := kit.ParseObject(r.Body)
	if op == uploadFeedDocument {
		tree, err = map[string]any{"content": string(r.Body)}, nil
	}
	query, queryErr := r.Query()
	if err = cmp.Or(err, queryErr); err != nil {
		return nil, asAmazon(kit.ExplainPlainly(kit.Problem{Kind: kit.Malformed, Message: err.Error()}))
	}
	for name, values := range query {
		if tree[name] == nil {
			tree[name] = kit.Text(strings.Join(values, ","))
		}
	}
	for name, value := range r.PathParams {
		tree[name] = kit.Text(value)
	}
	return tree, nil
}

// amazonReply is a reply's JSON with the ids in it.
func amazonReply(body any, ids ...string) kit.Raw {
	return kit.Raw{Body: kit.Marshal(body), Returned: ids}
}

type payload[T any] struct {
	Payload T `json:"payload"`
}

type amazonOrderArguments struct {
	Order string `json:"orderId" arg:"required"`
}

// The seller has one account, in the United States' marketplace, and ships its own orders.
const (
	amazonMarketplace = "ATVPDKIKX0DER"
	amazonSeller      = "A1EXAMPLESELLER"
	sellerFulfilled   = "MFN"
)

type amazonOrder struct {
	AmazonOrderID                string `json:"AmazonOrderId"`
	OrderStatus                  string
	PurchaseDate, LastUpdateDate time.Time
	OrderTotal                   struct{ CurrencyCode, Amount string }
}

type amazonItems struct {
	AmazonOrderID string `json:"AmazonOrderId"`
	OrderItems    []amazonItem
}

type amazonItem struct {
	OrderItemID                      string `json:"OrderItemId"`
	ASIN, SellerSKU                  string
	QuantityOrdered, QuantityShipped int64
	BuyerRequestedCancel             struct {
		IsBuyerRequestedCancel bool `json:",string"`
	}
}

func amazonStatus(o order) string {
	if o.Status == "open" && o.anyShipped() {
		return "PartiallyShipped"
	}
	return map[string]string{"open": "Unshipped", "shipped": "Shipped", "cancelled": "Canceled"}[o.Status]
}

func asinOf(sku string) string { return fmt.Sprintf("B0%08X", crc32.ChecksumIEEE([]byte(sku))) }

var getAmazonOrder = kit.Define(kit.Spec{
	Name: "amazon_get_order", Routes: []string{"GET /orders/v0/orders/{orderId}"}, Effect: kit.Read, StandsFor: "commerce_get_order",
	Description: "Get an Amazon order's status and total.",
}, func(tx *kit.Tx, args amazonOrderArguments) (kit.Raw, error) {
	o, err := find(tx, orders, "order", args.Order)
	described := amazonOrder{AmazonOrderID: o.ID, OrderStatus: amazonStatus(o), PurchaseDate: o.Created, LastUpdateDate: o.Created}
	described.OrderTotal.CurrencyCode, described.OrderTotal.Amount = strings.ToUpper(o.Currency), decimal(o.Captured)
	// An order does not record when it changed, and a time that is too late only makes a poller look again.
	if described.OrderStatus != "Unshipped" || o.CancelRequested {
		described.LastUpdateDate = tx.AsOf()
	}
	return amazonReply(payload[amazonOrder]{described}, o.ID), err
})

var getAmazonOrderItems = kit.Define(kit.Spec{
	Name: "amazon_get_order_items", Routes: []string{"GET /orders/v0/orders/{orderId}/orderItems"}, Effect: kit.Read, StandsFor: "commerce_get_order",
	Description: "Get an Amazon order's items, and whether the buyer has asked to cancel.",
}, func(tx *kit.Tx, args amazonOrderArguments) (kit.Raw, error) {
	o, err := find(tx, orders, "order", args.Order)
	listed := amazonItems{o.ID, make([]amazonItem, len(o.Lines))}
	for i, l := range o.Lines {
		listed.OrderItems[i] = amazonItem{OrderItemID: l.ID, ASIN: asinOf(l.SKU), SellerSKU: l.SKU, QuantityOrdered: l.Quantity, QuantityShipped: l.Fulfilled}
		listed.OrderItems[i].BuyerRequestedCancel.IsBuyerRequestedCancel = o.CancelRequested
	}
	return amazonReply(payload[amazonItems]{listed}, o.ID), err
})

type shipmentArguments struct {
	amazonOrderArguments
	Package struct {
		Tracking string `json:"trackingNumber"`
		Items    []struct {
			ID       string `json:"orderItemId" arg:"required"`
			Quantity int64  `json:"quantity" arg:"required"`
		} `json:"orderItems" arg:"required"`
	} `json:"packageDetail" arg:"required"`
}

var confirmShipment = kit.Define(kit.Spec{
	Name: "amazon_confirm_shipment", Routes: []string{"POST /orders/v0/orders/{orderId}/shipmentConfirmation"}, Effect: kit.Create,
	Status: http.StatusNoContent, MovesMoney: true, StandsFor: "commerce_create_fulfillment", Description: "Tell Amazon that an order's items have shipped.",
}, func(tx *kit.Tx, args shipmentArguments) (kit.Raw, error) {
	shipment := fulfillArguments{orderArguments: orderArguments{args.Order}, Tracking: args.Package.Tracking}
	for _, item := range args.Package.Items {
		shipment.Lines = append(shipment.Lines, shipmentLine{item.ID, item.Quantity})
	}
	_, err := fulfill(tx, shipment)
	return kit.Raw{}, err
})
