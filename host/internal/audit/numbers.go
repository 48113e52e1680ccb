package audit

import (
	"errors"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/currency"
)

// numberForm is a sign or brackets, and digits with their marks, with a currency's sign or code on either side.
var numberForm = sync.OnceValue(func() *regexp.Regexp {
	const unit = `(?:[A-Z]{0,2}\p{Sc}|([A-Za-z]{3})|kr\.?|zł)?`
	return regexp.MustCompile(`^([-+−(]?) ?` + unit + ` ?([-−]?)([.,]?\d[\d.,' ]*?) ?` + unit + `([-)]?)$`)
})

// exponentForm is how a spreadsheet saves a cell in its scientific format, such as 1.200E+03. Its mark can only be a decimal one.
var exponentForm = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[-+]?\d([.,]\d+)?[Ee][-+]?\d+$`) })

var (
	errNotNumber = errors.New("is not a number")
	errAmbiguous = errors.New("could have a decimal mark or a thousands mark; say which with `decimal: point` or `decimal: comma` in a mapping file (--mapping)")
)

// readings returns what a cell means if the decimal mark is a point, and if it is a comma: NaN where it is no number.
func readings(cell string) (withPoint, withComma float64) {
	if whole, err := strconv.ParseInt(cell, 10, 53); err == nil {
		return float64(whole), float64(whole)
	}
	if exponentForm().MatchString(cell) {
		value, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
		if err != nil || math.Abs(value) > 1e15 {
			return math.NaN(), math.NaN()
		}
		return value, value
	}
	parts := numberForm().FindStringSubmatch(strings.NewReplacer("\u00a0", " ", "\u202f", " ", "’", "'").Replace(strings.TrimPrefix(cell, "'")))
	if parts == nil || !isCurrency(parts[2]) || !isCurrency(parts[5]) {
		return math.NaN(), math.NaN()
	}
	sign, known := map[string]float64{"": 1, "+": 1, "-": -1, "−": -1, "()": -1}[parts[1]+parts[3]+parts[6]]
	if !known {
		return math.NaN(), math.NaN()
	}
	return sign * digits(parts[4], ".", ","), sign * digits(parts[4], ",", ".")
}

func isCurrency(code string) bool {
	_, err := currency.ParseISO(code)
	return code == "" || err == nil
}

func digits(text, decimalMark, groupMark string) float64 {
	whole, fraction, _ := strings.Cut(text, decimalMark)
	groups := strings.Split(strings.NewReplacer("'", groupMark, " ", groupMark).Replace(whole), groupMark)
	// Groups after the first have three digits, or in India two before the last.
	badGroup := slices.ContainsFunc(groups[1:], func(g string) bool { return len(g) != 2 && len(g) != 3 })
	if len(groups) > 1 && (badGroup || len(groups[len(groups)-1]) != 3 || len(groups[0]) > 3 || strings.Trim(groups[0], "0") == "") {
		return math.NaN()
	}
	value, err := strconv.ParseFloat("0"+strings.Join(groups, "")+"."+fraction+"0", 64)
	if err != nil || value > 1e15 {
		return math.NaN()
	}
	return value
}

// decimalMarks notes which marks a file's numbers prove, to settle those that could be read either way.
type decimalMarks struct{ point, comma bool }

func (m *decimalMarks) observe(cell string) {
	withPoint, withComma := readings(cell)
	m.point = m.point || (!math.IsNaN(withPoint) && math.IsNaN(withComma))
	m.comma = m.comma || (math.IsNaN(withPoint) && !math.IsNaN(withComma))
}

// number reads a cell, or says why it cannot. It never guesses.
func (m decimalMarks) number(cell string, whole bool) (float64, error) {
	withPoint, withComma := readings(cell)
	value := withPoint
	switch fractional := func(x float64) bool { return whole && x != math.Trunc(x) }; {
	case math.IsNaN(withPoint) && math.IsNaN(withComma):
		return 0, errNotNumber
	case math.IsNaN(withComma) || withPoint == withComma:
	case math.IsNaN(withPoint):
		value = withComma
	case m.point != m.comma:
		value = map[bool]float64{true: withPoint, false: withComma}[m.point]
	case fractional(withPoint) && strings.Contains(cell, "."), !fractional(withComma):
		return 0, errAmbiguous
	}
	if whole && value != math.Trunc(value) {
		return 0, errors.New("is not a whole number")
	}
	return value, nil
}
