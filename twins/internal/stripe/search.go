package stripe

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// The kinds of value that a search compares, besides numbers.
type (
	// token matches only as a whole.
	token string
	// prose matches a run of its words, or with ~ any part of it.
	prose string
)

// searchable names a row's fields. Each value is a token, prose, an int64 or the metadata.
type searchable map[string]any

func (c clause) check(fields searchable) error {
	refuse := func(why string) error { return invalid("", "query", "Invalid search on `"+c.field+"`: "+why+".") }
	_, notNumber := strconv.ParseInt(c.value, 10, 64)
	_, isMetadata := fields[c.field].(metadata)
	switch fields[c.field].(type) {
	case nil:
		return refuse("the fields that can be searched are " + strings.Join(slices.Sorted(maps.Keys(fields)), ", "))
	case int64:
		if c.operator == "~" || (notNumber != nil && !c.null) {
			return refuse("it is a number")
		}
	case prose:
		if c.operator != ":" && (c.operator != "~" || len(c.value) < 3) {
			return refuse("it takes : or, with at least 3 characters, ~")
		}
	default:
		if c.operator != ":" {
			return refuse("it takes only :")
		}
	}
	if isMetadata != (c.key != "") {
		return refuse("metadata, and nothing else, takes a key, as in metadata['key']:'value'")
	}
	return nil
}

func (c clause) holds(value any) bool {
	if m, isMetadata := value.(metadata); isMetadata {
		value = token(m[c.key])
	}
	if c.null {
		return value == token("") || value == prose("") || value == int64(0)
	}
	switch v := value.(type) {
	case int64:
		wanted, _ := strconv.ParseInt(c.value, 10, 64)
		sign := [...]string{"<", "=", ">"}[cmp.Compare(v, wanted)+1]
		return strings.Contains(strings.ReplaceAll(c.operator, ":", "="), sign)
	case prose:
		have, want := strings.ToLower(string(v)), strings.ToLower(c.value)
		if c.operator == ":" {
			have, want = " "+have+" ", " "+want+" "
		}
		return strings.Contains(have, want)
	default:
		whole, _ := v.(token)
		return strings.EqualFold(string(whole), c.value)
	}
}

func (q query) holds(fields searchable) bool {
	for _, c := range q.clauses {
		if passes := c.holds(fields[c.field]) != c.negated; passes == q.any {
			return passes
		}
	}
	return !q.any
}

type searchArguments struct {
	reading
	Query string     `json:"query" arg:"required" doc:"Such as email:'a@example.test' AND metadata['key']:'value'. Text takes : or ~ (contains); numbers take : > >= < <=; a leading - negates."`
	Limit *pageLimit `json:"limit" doc:"From 1 to 100; 10 by default."`
	Page  string     `json:"page" doc:"The next_page of the reply before."`
}

type searchResult[T object] struct {
	list[T]
	NextPage   nullable `json:"next_page"`
	TotalCount *int     `json:"total_count,omitempty" doc:"Only when expanded."`
}

// unmodelledSearchFields are searchable in Stripe, and absent here.
var unmodelledSearchFields = []string{"receipt_number", "shippable", "last_finalization_error_code", "last_finalization_error_type"}

// searchOperation reads the world as it was when the index last caught up, which only a stale_read makes earlier than now.
func searchOperation[T object](plural, fieldNames string, c collection[T], fieldsOf func(*kit.Tx, *T) searchable) *kit.Operation {
	url := "/v1/" + plural + "/search"
	description := "Search " + strings.ReplaceAll(plural, "_", " ") + " by " + fieldNames + " or metadata. Results can lag behind recent writes."
	return kit.Define(spec("stripe_search_"+plural, kit.List, description, "GET "+url), func(tx *kit.Tx, args searchArguments) (searchResult[T], error) {
		q, err := checkedQuery(tx, args.Query, fieldsOf(tx, new(T)))
		after, isCursor := strings.CutPrefix(args.Page, pagePrefix)
		if _, known := c.load(tx, after); err == nil && args.Page != "" && (!isCursor || !known) {
			err = invalid("", "page", "Invalid page: pass the next_page of an earlier reply.")
		}
		if err != nil {
			return searchResult[T]{}, err
		}
		found := searchResult[T]{list: take(tx, url, args.Limit, c.Scan(tx, kit.Range{After: after, NewestFirst: true}),
			func(row *T) bool { return q.holds(fieldsOf(tx, row)) })}
		if found.Object = "search_result"; found.HasMore && len(found.Data) > 0 {
			found.NextPage = nullable(pagePrefix + found.Data[len(found.Data)-1].core().ID)
		}
		if slices.Contains(args.Expand, "total_count") {
			found.TotalCount = new(0)
			for row := range c.Scan(tx, kit.Range{}) {
				if q.holds(fieldsOf(tx, row)) {
					*found.TotalCount++
				}
			}
		}
		return found, nil
	})
}

const pagePrefix = "page_"

func checkedQuery(tx *kit.Tx, source string, fields searchable) (query, error) {
	q, err := parseQuery(source)
	if err != nil {
		return q, invalid("", "query", "We were unable to parse your search query: "+err.Error()+".")
	}
	for _, c := range q.clauses {
		if fields[c.field] == nil && (slices.Contains(unmodelledSearchFields, c.field) || strings.Contains(c.field, ".")) {
			tx.Unmodelled("searching by " + c.field)
		}
		err = cmp.Or(err, c.check(fields))
	}
	return q, err
}

func truth(b bool) token { return token(strconv.FormatBool(b)) }

var searchOperations = []*kit.Operation{
	searchOperation("customers", "email, name, phone, created", customers, func(_ *kit.Tx, c *customer) searchable {
		return searchable{"created": c.Created, "email": prose(c.Email), "name": prose(c.Name), "phone": prose(c.Phone), "metadata": c.Metadata}
	}),
	searchOperation("products", "name, description, active, url", products, func(_ *kit.Tx, p *product) searchable {
		return searchable{"active": truth(p.Active), "description": prose(p.Description), "name": prose(p.Name), "url": prose(p.URL), "metadata": p.Metadata}
	}),
	searchOperation("prices", "product, lookup_key, active, currency, type", prices, func(_ *kit.Tx, p *price) searchable {
		return searchable{
			"active": truth(p.Active), "currency": token(p.Currency), "lookup_key": prose(p.LookupKey), "product": prose(p.Product),
			"type": token(p.Type), "metadata": p.Metadata,
		}
	}),
	searchOperation("payment_intents", "customer, status, amount, currency, created", paymentIntents, func(_ *kit.Tx, p *paymentIntent) searchable {
		return searchable{
			"amount": p.Amount, "created": p.Created, "currency": token(p.Currency), "customer": token(p.Customer), "status": token(p.Status),
			"metadata": p.Metadata,
		}
	}),
	searchOperation("charges", "customer, status, amount, currency, created, disputed, refunded", charges, chargeFields),
	searchOperation("invoices", "customer, subscription, status, number, total, currency, created", invoices, func(_ *kit.Tx, inv *invoice) searchable {
		return searchable{
			"created": inv.Created, "currency": token(inv.Currency), "customer": token(inv.Customer), "number": prose(inv.Number),
			"status": prose(inv.Status), "subscription": prose(inv.Subscription), "total": inv.Total, "metadata": inv.Metadata,
		}
	}),
	searchOperation("subscriptions", "status, created, canceled_at", subscriptions, func(_ *kit.Tx, s *subscription) searchable {
		return searchable{"created": s.Created, "canceled_at": int64(s.CanceledAt), "status": token(s.Status), "metadata": s.Metadata}
	}),
}

func chargeFields(tx *kit.Tx, c *charge) searchable {
	const details = "payment_method_details.card."
	used := paymentMethods.at(tx, string(c.PaymentMethod)).Card
	return searchable{
		"amount": c.Amount, "created": c.Created, "currency": token(c.Currency), "customer": token(c.Customer), "status": token(c.Status),
		"disputed": truth(c.Disputed), "refunded": truth(c.Refunded), "metadata": c.Metadata,
		details + "brand": token(used.Brand), details + "last4": token(used.Last4), details + "fingerprint": token(used.Fingerprint),
	}
}
