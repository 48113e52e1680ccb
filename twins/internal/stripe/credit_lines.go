package stripe

import (
	"slices"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type creditLine struct {
	ID              string   `json:"id"`
	Object          string   `json:"object"`
	Type            string   `json:"type" enum:"custom_line_item,invoice_line_item"`
	Amount          int64    `json:"amount"`
	Quantity        *count   `json:"quantity"`
	InvoiceLineItem string   `json:"invoice_line_item,omitempty"`
	Description     nullable `json:"description"`
}

func (l creditLine) IDs() []string { return []string{l.ID} }
func (l creditLine) core() base    { return base{ID: l.ID, Object: l.Object} }

const customLine = "custom_line_item"

type creditLineSpec struct {
	Type            string          `json:"type" arg:"required" enum:"invoice_line_item,custom_line_item"`
	InvoiceLineItem string          `json:"invoice_line_item" doc:"The line to credit, by amount or by quantity."`
	Amount          *unsignedAmount `json:"amount"`
	Quantity        *count          `json:"quantity"`
	UnitAmount      unsignedAmount  `json:"unit_amount" doc:"For a custom line."`
	Description     nullable        `json:"description"`
	_               struct{}        `ignored:"metadata" unmodelled:"tax_amounts,tax_rates,unit_amount_decimal"`
}

func (s creditLineSpec) line(tx *kit.Tx, inv invoice) (creditLine, error) {
	line := creditLine{ID: newID(tx, "cnli_"), Object: "credit_note_line_item", Type: s.Type, Quantity: s.Quantity, Description: s.Description}
	quantity := int64(valueOr(s.Quantity, 1))
	if s.Type == customLine {
		line.Amount = int64(s.UnitAmount) * quantity
		return line, nil
	}
	at := slices.Index(inv.Lines.IDs(), s.InvoiceLineItem)
	if at < 0 {
		return line, noSuch("line on this invoice", s.InvoiceLineItem, "lines")
	}
	billed := inv.Lines.Data[at]
	net := max(billed.Amount-sumOf(billed.DiscountAmounts), 0)
	line.InvoiceLineItem, line.Description, line.Amount = billed.ID, billed.Description, share(net, quantity, max(billed.Quantity, 1))
	if s.Amount != nil {
		line.Amount = int64(*s.Amount)
	}
	if line.Amount > net {
		return line, invalid("", "lines", "A line cannot be credited for more than it billed ("+inv.Currency.format(net)+").")
	}
	return line, nil
}

func (n *creditNote) addLines(tx *kit.Tx, t creditTerms, inv invoice) error {
	specs := t.Lines
	if len(specs) == 0 {
		specs = []creditLineSpec{{Type: customLine, UnitAmount: t.Amount, Description: "Credit"}}
	} else if t.Amount != 0 {
		return exclusive("amount", "lines")
	}
	n.Lines = listOf[creditLine]("/v1/credit_notes/"+n.ID+"/lines", nil)
	for _, s := range specs {
		line, err := s.line(tx, inv)
		if err != nil {
			return err
		}
		n.Lines.Data, n.Amount = append(n.Lines.Data, line), n.Amount+line.Amount
	}
	return nil
}
