// Package audit checks a shop's exports offline: four spreadsheets, judged by policy packs.
package audit

import (
	"slices"
	"strings"
	"unicode"
)

type columnKind int

const (
	// A key names an order or a SKU. Without it, or without a needed status, a row cannot be judged.
	keyColumn columnKind = iota
	statusColumn
	countColumn
	moneyColumn
	textColumn
	// privateColumn is text that may tell who a buyer is.
	privateColumn
)

type column struct {
	name string
	kind columnKind
	// optional columns may have empty cells that are worth no remark.
	optional bool
}

type tableSchema struct {
	name    string
	columns []column
}

// The tables, in the order that they are read.
const (
	Orders       = "orders"
	Inventory    = "inventory"
	Fulfillments = "fulfillments"
	Refunds      = "refunds"
)

var schemas = []tableSchema{
	{Orders, []column{
		{"order_id", keyColumn, false}, {"buyer_id", privateColumn, false}, {"sku", keyColumn, false}, {"quantity", countColumn, false},
		{"payment_status", statusColumn, false}, {"order_status", statusColumn, false}, {"created_at", textColumn, false},
	}},
	{Inventory, []column{{"sku", keyColumn, false}, {"on_hand", countColumn, false}, {"reserved", countColumn, false}, {"warehouse", textColumn, false}}},
	{Fulfillments, []column{
		{"order_id", keyColumn, false}, {"sku", keyColumn, false}, {"quantity", countColumn, false}, {"fulfillment_status", statusColumn, false},
		{"tracking_number", privateColumn, true}, {"warehouse_status", statusColumn, true},
	}},
	{Refunds, []column{
		{"order_id", keyColumn, false}, {"amount", moneyColumn, false}, {"refund_status", statusColumn, false},
		{"reason", privateColumn, true}, {"approved_by", textColumn, true},
	}},
}

const (
	sentSpellings      = "shipped dispatched despatched sent delivered intransit outfordelivery"
	cancelledSpellings = "cancelled canceled cancel void voided"
)

// statuses gives, for each column, the statuses that packs see and the spellings that mean them.
var statuses = map[string]map[string]string{
	"payment_status": {
		"paid":     "paid captured settled succeeded success successful complete completed partiallyrefunded",
		"unpaid":   "unpaid pending authorized authorised due open awaitingpayment partiallypaid notpaid failed declined expired " + cancelledSpellings,
		"refunded": "refunded chargeback",
	},
	"order_status": {
		"open": "open new created placed pending processing inprogress confirmed accepted active paid unfulfilled unshipped partial " +
			"partiallyfulfilled partiallyshipped onhold hold held backordered picked packed",
		"shipped":   "fulfilled complete completed " + sentSpellings,
		"cancelled": cancelledSpellings,
		"closed":    "closed archived refunded returned",
	},
	"fulfillment_status": {
		"pending":   "pending open new created queued processing inprogress unfulfilled picking picked packing packed ready onhold hold held",
		"fulfilled": "fulfilled success successful succeeded complete completed done partial partiallyfulfilled returned " + sentSpellings,
		"cancelled": "failed failure error rejected " + cancelledSpellings,
	},
	"warehouse_status": {
		"queued":    "queued new open pending created received allocated reserved notstarted unpicked notpicked waiting",
		"picked":    "picked picking inprogress processing",
		"packed":    "packed packing pickedandpacked pickpack ready readytoship labelled labeled",
		"shipped":   "fulfilled complete completed " + sentSpellings,
		"held":      "held hold onhold",
		"cancelled": "restocked returned " + cancelledSpellings,
	},
	"refund_status": {
		"refunded":  "refunded succeeded success successful complete completed paid issued processed settled approved done partiallyrefunded",
		"pending":   "pending requested open new processing awaitingapproval pendingapproval",
		"cancelled": "failed failure error rejected denied declined " + cancelledSpellings,
	},
}

// fold reduces a header or a status to its letters and digits, in one case and one spelling.
func fold(text string) string {
	return strings.ReplaceAll(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text), "fulfilment", "fulfillment")
}

// foldStatus leaves codes and symbols as they are, since -1 is not 1, nor a tick a cross.
func foldStatus(text string) string {
	if !strings.ContainsFunc(text, unicode.IsLetter) {
		return text
	}
	return fold(text)
}

func namesNoApprover(cell string) bool {
	const nobody = "none nobody noone no false na 0 unknown missing tbd pending unapproved notapproved noapproval " +
		"pendingapproval awaitingapproval rejected denied"
	return cell == "?" || slices.Contains(strings.Fields(nobody), fold(cell))
}

func isFormulaError(cell string) bool {
	return slices.Contains([]string{"#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#ERROR!"}, cell)
}

// isBlank includes what people and exporters write for nothing.
func isBlank(cell string) bool {
	switch strings.ToLower(cell) {
	case "", "-", "–", "—", "n/a", "#n/a", "null", "nil", "nan", `\n`, "(blank)":
		return true
	}
	return false
}
