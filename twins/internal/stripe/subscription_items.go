package stripe

import (
	"slices"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// itemBilling is how a change to one item is billed.
type itemBilling struct {
	collecting
	ProrationBehavior string `json:"proration_behavior" enum:"always_invoice,create_prorations,none" doc:"create_prorations, the default, adds the difference to the next invoice; always_invoice charges it now."`
	ProrationDate     moment `json:"proration_date"`
}

// change is an update of the subscription that touches one item. It returns the items as they are meant to be.
func (b itemBilling) change(tx *kit.Tx, subscriptionID string, change itemChange) ([]subscriptionItem, error) {
	update := subscriptionUpdate{Items: []itemChange{change}, ProrationDate: b.ProrationDate}
	update.Subscription, update.collecting, update.ProrationBehavior = subscriptionID, b.collecting, b.ProrationBehavior
	sub, err := updateSubscription(tx, update)
	if change.ID == "" && sub.PendingUpdate != nil && b.Behavior == "pending_if_incomplete" {
		return sub.PendingUpdate.SubscriptionItems, err
	}
	return sub.Items.Data, err
}

type subscriptionItemRef struct {
	Item string `json:"item" arg:"required"`
}

func (r subscriptionItemRef) find(tx *kit.Tx) (subscriptionItem, error) {
	owner, _ := itemOwners.Get(tx, r.Item)
	items := subscriptions.at(tx, owner.Subscription).Items
	if at := slices.Index(items.IDs(), r.Item); at >= 0 {
		return items.Data[at], nil
	}
	return subscriptionItem{}, noSuch("subscription item", r.Item, inPath)
}

type subscriptionItemCreation struct {
	subscriptionRef
	writing
	itemChoice
	itemBilling
}

type subscriptionItemLookup struct {
	subscriptionItemRef
	reading
}

type subscriptionItemUpdate struct {
	subscriptionItemRef
	writing
	itemChoice
	itemBilling
}

type subscriptionItemDeletion struct {
	subscriptionItemLookup
	itemBilling
	ClearUsage bool `json:"clear_usage" doc:"Do not bill a metered item's usage."`
}

type subscriptionItemFilter struct {
	subscriptionRef
	paging
}

var subscriptionItemOperations = []*kit.Operation{
	kit.Define(movingMoney(spec("stripe_create_subscription_item", kit.Create, "Add a price to a subscription.", "POST /v1/subscription_items")), createSubscriptionItem),
	kit.Define(spec("stripe_get_subscription_item", kit.Read, "Get one item of a subscription.", "GET /v1/subscription_items/{item}"),
		func(tx *kit.Tx, args subscriptionItemLookup) (subscriptionItem, error) { return args.find(tx) }),
	kit.Define(movingMoney(spec("stripe_update_subscription_item", kit.Update, "Change the price or quantity of a subscription's item.",
		"POST /v1/subscription_items/{item}")), updateSubscriptionItem),
	kit.Define(spec("stripe_delete_subscription_item", kit.Delete, "Take an item off a subscription that has others.",
		"DELETE /v1/subscription_items/{item}"), deleteSubscriptionItem),
	kit.Define(spec("stripe_list_subscription_items", kit.List, "List a subscription's items.", "GET /v1/subscription_items"),
		func(tx *kit.Tx, args subscriptionItemFilter) (list[subscriptionItem], error) {
			sub, err := subscriptions.find(tx, args.Subscription, "subscription")
			if err != nil {
				return sub.Items, err
			}
			return pageWithin(tx, listOf("/v1/subscription_items", sub.Items.Data), args.paging)
		}),
}

func createSubscriptionItem(tx *kit.Tx, args subscriptionItemCreation) (subscriptionItem, error) {
	items, err := args.change(tx, args.Subscription, itemChange{itemChoice: args.itemChoice})
	if err != nil {
		return subscriptionItem{}, err
	}
	return items[len(items)-1], nil
}

func updateSubscriptionItem(tx *kit.Tx, args subscriptionItemUpdate) (subscriptionItem, error) {
	item, err := args.find(tx)
	if err != nil {
		return item, err
	}
	if _, err := args.change(tx, item.Subscription, itemChange{ID: item.ID, itemChoice: args.itemChoice}); err != nil {
		return item, err
	}
	return args.find(tx)
}

func deleteSubscriptionItem(tx *kit.Tx, args subscriptionItemDeletion) (deleted, error) {
	item, err := args.find(tx)
	if err == nil {
		_, err = args.change(tx, item.Subscription, itemChange{ID: item.ID, Deleted: true, ClearUsage: args.ClearUsage})
	}
	return deleted{item.ID, item.Object, true}, err
}
