package stripe

import (
	"cmp"
	"slices"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type product struct {
	base
	Name         string   `json:"name"`
	Active       bool     `json:"active"`
	Description  nullable `json:"description"`
	DefaultPrice nullable `json:"default_price"`
	Images       []string `json:"images"`
	UnitLabel    nullable `json:"unit_label"`
	URL          nullable `json:"url"`
	Updated      int64    `json:"updated"`
	Metadata     metadata `json:"metadata"`
}

var products = newCollection[product]("products", "product", "prod_")

func newProduct(b base, name string) product {
	return product{base: b, Name: name, Active: true, Images: []string{}, Updated: b.Created, Metadata: metadata{}}
}

type productDetails struct {
	Active      *bool                  `json:"active" doc:"False archives it."`
	Description kit.Optional[nullable] `json:"description"`
	Images      kit.Optional[[]string] `json:"images"`
	UnitLabel   kit.Optional[nullable] `json:"unit_label"`
	URL         kit.Optional[nullable] `json:"url"`
	Metadata    metadataChange         `json:"metadata"`
	_           struct{}               `ignored:"features,marketing_features,package_dimensions,shippable,statement_descriptor,tax_code,tax_details,type"`
}

func (d productDetails) applyTo(p *product) {
	p.Active = valueOr(d.Active, p.Active)
	apply(&p.Description, d.Description)
	apply(&p.Images, d.Images)
	p.Images = append([]string{}, p.Images...)
	apply(&p.UnitLabel, d.UnitLabel)
	apply(&p.URL, d.URL)
	p.Metadata = d.Metadata.onto(p.Metadata)
}

type productData struct {
	Name string `json:"name" arg:"required"`
	ID   string `json:"id" doc:"Your own id for it."`
	productDetails
}

func (d productData) create(tx *kit.Tx) (product, error) {
	b, err := products.namedBase(tx, d.ID)
	if err != nil {
		return product{}, err
	}
	p := newProduct(b, d.Name)
	d.applyTo(&p)
	return products.save(tx, p, "product.created"), nil
}

type productCreation struct {
	writing
	productData
	DefaultPriceData *priceTerms `json:"default_price_data" doc:"Creates a price with the product."`
}

type productLookup struct {
	Product string `json:"product" arg:"required"`
	reading
}

type productUpdate struct {
	Product string `json:"product" arg:"required"`
	writing
	productDetails
	Name         string                 `json:"name"`
	DefaultPrice kit.Optional[nullable] `json:"default_price"`
}

type productFilter struct {
	listing
	Active *bool    `json:"active"`
	IDs    []string `json:"ids"`
	URL    string   `json:"url"`
	_      struct{} `unmodelled:"shippable,type"`
}

var productOperations = []*kit.Operation{
	kit.Define(spec("stripe_create_product", kit.Create, "Create a product: the thing that prices are for.", "POST /v1/products"), createProduct),
	kit.Define(spec("stripe_get_product", kit.Read, "Get a product.", "GET /v1/products/{product}"),
		func(tx *kit.Tx, args productLookup) (product, error) {
			if p, found := findProduct(tx, args.Product); found {
				return p, nil
			}
			return product{}, noSuch(products.object, args.Product, inPath)
		}),
	kit.Define(spec("stripe_update_product", kit.Update, "Change or archive a product.", "POST /v1/products/{product}"), updateProduct),
	kit.Define(spec("stripe_delete_product", kit.Delete, "Delete a product that has no prices.", "DELETE /v1/products/{product}"), deleteProduct),
	kit.Define(spec("stripe_list_products", kit.List, "List products, newest first.", "GET /v1/products"),
		func(tx *kit.Tx, args productFilter) (list[product], error) {
			return products.page(tx, "/v1/products", args.listing, func(p *product) bool {
				return valueOr(args.Active, p.Active) == p.Active && matches(args.URL, p.URL) && (args.IDs == nil || slices.Contains(args.IDs, p.ID))
			})
		}),
}

func createProduct(tx *kit.Tx, args productCreation) (product, error) {
	p, err := args.create(tx)
	if err != nil || args.DefaultPriceData == nil {
		return p, err
	}
	first, err := args.DefaultPriceData.price(tx, prices.newBase(tx), p.ID)
	if err != nil {
		return p, err
	}
	p.DefaultPrice = nullable(prices.save(tx, first, "price.created").ID)
	return products.update(tx, p, "product.updated"), nil
}

func updateProduct(tx *kit.Tx, args productUpdate) (product, error) {
	p, err := products.find(tx, args.Product, inPath)
	if err != nil {
		return p, err
	}
	args.applyTo(&p)
	apply(&p.DefaultPrice, args.DefaultPrice)
	if p.DefaultPrice != "" && prices.at(tx, string(p.DefaultPrice)).Product != p.ID {
		return p, noSuch("price for this product", string(p.DefaultPrice), "default_price")
	}
	p.Name, p.Updated = cmp.Or(args.Name, p.Name), now(tx)
	return products.update(tx, p, "product.updated"), nil
}

func deleteProduct(tx *kit.Tx, args productLookup) (deleted, error) {
	p, err := products.find(tx, args.Product, inPath)
	if err != nil {
		return deleted{}, err
	}
	if pricesByProduct.Count(tx, p.ID) > 0 {
		return deleted{}, notNow("", "This product cannot be deleted because it has one or more user-created prices.")
	}
	return products.remove(tx, p, "product.deleted"), nil
}
