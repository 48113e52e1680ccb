package commerce

import (
	"encoding/json"
	"encoding/xml"
	"net/http"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const feedsRoot = "/feeds/2021-06-30"

type feedDocument struct {
	ID      string `json:"feedDocumentId" arg:"required"`
	Content string `json:"content" arg:"required" doc:"The feed, as text."`
}

type feed struct {
	ID      string    `json:"feedId"`
	Type    string    `json:"feedType"`
	Status  string    `json:"processingStatus"`
	Created time.Time `json:"createdTime"`
}

var (
	feedDocuments = kit.NewHiddenTable("amazon", "feed_documents", func(d *feedDocument) string { return d.ID })
	feeds         = kit.NewHiddenTable("amazon", "feeds", func(f *feed) string { return f.ID })
)

var createFeedDocument = kit.Define(kit.Spec{
	Name: "amazon_create_feed_document", Routes: []string{"POST " + feedsRoot + "/documents"}, Effect: kit.Create, Status: http.StatusCreated,
	Description: "Make an empty feed document, to upload a feed into.",
}, func(tx *kit.Tx, _ struct{}) (kit.Raw, error) {
	document := feedDocument{ID: tx.NewID("amzn1.tortuga.", kit.Base36, 16)}
	feedDocuments.Put(tx, document)
	return amazonReply(map[string]string{"feedDocumentId": document.ID, "url": tx.BaseURL() + "/uploads/" + document.ID}, document.ID), nil
})

var uploadFeedDocument = kit.Define(kit.Spec{
	Name: "amazon_upload_feed_document", Routes: []string{"PUT /uploads/{feedDocumentId}"}, Effect: kit.Update, Description: "Fill a feed document.",
}, func(tx *kit.Tx, document feedDocument) (kit.Raw, error) {
	_, err := find(tx, feedDocuments, "feed document", document.ID)
	feedDocuments.Put(tx, document)
	return kit.Raw{}, err
})

type feedArguments struct {
	Type     string   `json:"feedType" arg:"required" doc:"JSON_LISTINGS_FEED, or POST_ORDER_ACKNOWLEDGEMENT_DATA to cancel orders."`
	Document string   `json:"inputFeedDocumentId" arg:"required"`
	_        struct{} `unmodelled:"feedOptions"`
}

var createFeed = kit.Define(kit.Spec{
	Name: "amazon_create_feed", Routes: []string{"POST " + feedsRoot + "/feeds"}, Effect: kit.Create, Status: http.StatusAccepted,
	Description: "Submit a feed document. Poll the feed to learn whether it was processed.",
}, func(tx *kit.Tx, args feedArguments) (kit.Raw, error) {
	document, err := find(tx, feedDocuments, "feed document", args.Document)
	if err != nil {
		return kit.Raw{}, err
	}
	submitted := feed{number(50_000 + tx.Next("feeds")), args.Type, "DONE", tx.Now()}
	switch args.Type {
	case "JSON_LISTINGS_FEED":
		err = processListings(tx, document.Content)
	case "POST_ORDER_ACKNOWLEDGEMENT_DATA":
		err = processAcknowledgements(tx, document.Content)
	default:
		tx.Unmodelled("the feed type " + args.Type)
		return kit.Raw{}, invalid("This twin does not cover the feed type " + args.Type + ".")
	}
	// Amazon accepts a bad feed, and says so only when it is polled.
	if err != nil {
		submitted.Status = "FATAL"
	}
	feeds.Put(tx, submitted)
	return amazonReply(map[string]string{"feedId": submitted.ID}, submitted.ID), nil
})

func processListings(tx *kit.Tx, content string) error {
	var listed struct {
		Messages []struct {
			SKU        string
			Patches    []listingPatch
			Attributes map[string][]offeredQuantity
		}
	}
	if err := json.Unmarshal([]byte(content), &listed); err != nil {
		return err
	}
	for _, message := range listed.Messages {
		if len(message.Patches) == 0 {
			message.Patches = []listingPatch{{Path: "/attributes/fulfillment_availability", Value: message.Attributes["fulfillment_availability"]}}
		}
		if err := applyPatches(tx, message.SKU, message.Patches); err != nil {
			return err
		}
	}
	return nil
}

// processAcknowledgements cancels each order acknowledged as a failure. The buyer's money and the stock go back.
func processAcknowledgements(tx *kit.Tx, content string) error {
	var envelope struct {
		Orders []struct {
			AmazonOrderID, StatusCode string
			Quantities                []string `xml:"Item>Quantity"`
		} `xml:"Message>OrderAcknowledgement"`
	}
	if err := xml.Unmarshal([]byte(content), &envelope); err != nil {
		return err
	}
	for _, o := range envelope.Orders {
		if len(o.Quantities) > 0 {
			tx.Unmodelled("cancelling part of an order")
		}
		if o.StatusCode != "Failure" {
			continue
		}
		if _, err := cancel(tx, cancelArguments{orderArguments: orderArguments{o.AmazonOrderID}, Refund: true, Restock: true}); err != nil {
			return err
		}
	}
	return nil
}

type feedID struct {
	ID string `json:"feedId" arg:"required"`
}

var getFeed = kit.Define(kit.Spec{
	Name: "amazon_get_feed", Routes: []string{"GET " + feedsRoot + "/feeds/{feedId}"}, Effect: kit.Read, Description: "Get a feed's processingStatus.",
}, func(tx *kit.Tx, args feedID) (kit.Raw, error) {
	submitted, err := find(tx, feeds, "feed", args.ID)
	return amazonReply(submitted, submitted.ID), err
})
