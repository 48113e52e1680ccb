package commerce

import (
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type orderChange struct {
	NotificationVersion, NotificationType, PayloadVersion string
	EventTime                                             time.Time
	Payload                                               struct{ OrderChangeNotification changedOrder }
	NotificationMetadata                                  notificationMetadata
}

type notificationMetadata struct {
	ApplicationID  string `json:"ApplicationId"`
	SubscriptionID string `json:"SubscriptionId"`
	NotificationID string `json:"NotificationId"`
	PublishTime    time.Time
}

type changedOrder struct {
	NotificationLevel, OrderChangeType string
	SellerID                           string `json:"SellerId"`
	AmazonOrderID                      string `json:"AmazonOrderId"`
	OrderChangeTrigger                 changeTrigger
	Summary                            orderSummary
}

type changeTrigger struct {
	TimeOfOrderChange time.Time
	ChangeReason      string
}

type orderSummary struct {
	MarketplaceID                           string `json:"MarketplaceId"`
	OrderStatus, FulfillmentType, OrderType string
	PurchaseDate                            time.Time
	DestinationPostalCode                   *string
	OrderItems                              []changedItem
}

// changedItem has IsBuyerRequestedCancel as a boolean, where the Orders API has it as text.
type changedItem struct {
	OrderItemID               string  `json:"OrderItemId"`
	SupplySourceID            *string `json:"SupplySourceId"`
	SellerSKU                 string
	Quantity, QuantityShipped int64
	IsBuyerRequestedCancel    bool
}

func buildOrderChange(tx *kit.Tx, spec kit.EventSpec) (kit.Event, error) {
	event := kit.Event{ID: tx.NewSHA()[:32], Type: "ORDER_CHANGE", Payload: spec.Payload}
	if spec.Payload != nil {
		return event, nil
	}
	o, found := orders.Get(tx, spec.Object)
	if !found {
		return event, kit.NotSeeded(tx, orders, spec.Object)
	}
	change := changedOrder{
		NotificationLevel: "OrderLevel", OrderChangeType: "OrderStatusChange", SellerID: amazonSeller, AmazonOrderID: o.ID,
		OrderChangeTrigger: changeTrigger{tx.Now(), "Order Status Change"},
		Summary: orderSummary{
			MarketplaceID: amazonMarketplace, OrderStatus: amazonStatus(o), FulfillmentType: sellerFulfilled, OrderType: "StandardOrder", PurchaseDate: o.Created,
		},
	}
	if o.CancelRequested {
		change.OrderChangeType, change.OrderChangeTrigger.ChangeReason = "BuyerRequestedChange", "Buyer Requested Cancel"
	}
	for _, l := range o.Lines {
		change.Summary.OrderItems = append(change.Summary.OrderItems, changedItem{
			OrderItemID: l.ID, SellerSKU: l.SKU, Quantity: l.Quantity, QuantityShipped: l.Fulfilled, IsBuyerRequestedCancel: o.CancelRequested,
		})
	}
	n := orderChange{
		NotificationVersion: "1.0", NotificationType: event.Type, PayloadVersion: "1.0", EventTime: tx.Now(),
		NotificationMetadata: notificationMetadata{"amzn1.sellerapps.app.example", "subscription-example", event.ID, tx.Now()},
	}
	n.Payload.OrderChangeNotification = change
	event.Payload = kit.Marshal(n)
	return event, nil
}
