package stripe

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const (
	largestAmount   = 99_999_999
	defaultCurrency = currency("usd")

	zeroDecimal  = "bif clp djf gnf jpy kmf krw mga pyg rwf vnd vuv xaf xof xpf"
	threeDecimal = "bhd jod kwd omr tnd"
	twoDecimal   = "usd aed afn all amd ang aoa ars aud awg azn bam bbd bdt bgn bmd bnd bob brl bsd bwp byn bzd cad cdf chf cny cop " +
		"crc cve czk dkk dop dzd egp etb eur fjd fkp gbp gel gip gmd gtq gyd hkd hnl htg huf idr ils inr isk jmd kes kgs khr kyd " +
		"kzt lak lbp lkr lrd lsl mad mdl mkd mmk mnt mop mur mvr mwk mxn myr mzn nad ngn nio nok npr nzd pab pen pgk php pkr pln " +
		"qar ron rsd rub sar sbd scr sek sgd shp sle sos srd std szl thb tjs top try ttd twd tzs uah ugx uyu uzs wst xcd xcg " +
		"yer zar zmw"
)

var currencies = strings.Fields(twoDecimal + " " + zeroDecimal + " " + threeDecimal)

// currency is a lower-case ISO code. Any case is accepted.
type currency string

func (c *currency) UnmarshalText(text []byte) error {
	*c = currency(strings.ToLower(string(text)))
	return nil
}

func (currency) JSONSchema() *kit.Schema {
	return kit.Rules{Kept: currencies, Check: func(value any) error {
		if !slices.Contains(currencies, strings.ToLower(fmt.Sprint(value))) {
			return fmt.Errorf("%q is not a currency that Stripe supports", value)
		}
		return nil
	}}.On(&kit.Schema{Type: "string", Description: "A three-letter code, such as usd."})
}

// currencyOrNull is a currency that is null when empty.
type currencyOrNull string

func (c currencyOrNull) MarshalJSON() ([]byte, error) { return nullable(c).MarshalJSON() }

func (currencyOrNull) NullWhenZero() {}

func (currencyOrNull) JSONSchema() *kit.Schema {
	return kit.Rules{Nullable: true, Kept: currencies}.On(&kit.Schema{Type: "string"})
}

func (c currency) in(codes string) bool { return slices.Contains(strings.Fields(codes), string(c)) }

// minimumCharges holds those of Stripe's published minimums that are not 50 minor units.
var minimumCharges = map[currency]int64{
	"aed": 200, "bgn": 100, "czk": 1500, "dkk": 250, "gbp": 30, "hkd": 400, "huf": 17500, "mxn": 1000, "myr": 200,
	"nok": 300, "pln": 200, "ron": 200, "sek": 300, "thb": 1000,
}

func (c currency) minimum() int64 { return cmp.Or(minimumCharges[c], 50) }

var symbols = map[currency]string{"usd": "$", "eur": "€", "gbp": "£", "jpy": "¥"}

func (c currency) format(amount int64) string {
	number := fmt.Sprintf("%d.%02d", amount/100, amount%100)
	if c.in(zeroDecimal) {
		number = strconv.FormatInt(amount, 10)
	} else if c.in(threeDecimal) {
		number = fmt.Sprintf("%d.%03d", amount/1000, amount%1000)
	}
	if symbol, ok := symbols[c]; ok {
		return symbol + number
	}
	return number + " " + string(c)
}

func checkChargeable(amount int64, c currency) error {
	switch {
	case amount < 1:
		return invalid("parameter_invalid_integer", "amount", "This value must be greater than or equal to 1.")
	case amount < c.minimum():
		return invalid("amount_too_small", "amount", "Amount must be at least "+c.format(c.minimum()))
	case amount > largestAmount:
		return invalid("amount_too_large", "amount", "Amount must be no more than "+c.format(largestAmount))
	case c.in("isk ugx") && amount%100 != 0:
		return invalid("", "amount", "Amounts in "+string(c)+" must be evenly divisible by 100.")
	}
	return nil
}

// signedAmount is money that may be a credit.
type signedAmount int64

func (signedAmount) JSONSchema() *kit.Schema { return between(-largestAmount, largestAmount) }

type unsignedAmount int64

func (unsignedAmount) JSONSchema() *kit.Schema { return between(0, largestAmount) }

// share is amount × part ÷ whole, to the nearest unit. None of them is negative, and whole is not zero.
func share(amount, part, whole int64) int64 {
	product := new(big.Int).Mul(big.NewInt(amount), big.NewInt(part))
	return product.Add(product, big.NewInt(whole/2)).Div(product, big.NewInt(whole)).Int64()
}
