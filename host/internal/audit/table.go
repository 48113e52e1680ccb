package audit

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/xuri/excelize/v2"
)

// table is an export that has been read.
type table struct {
	tableSchema
	file   string
	header header
	rows   []*row
}

// row has a value for each of the schema's columns: text, a status or a float64.
type row struct {
	line
	values []any
	// incomplete rows lack a key or a status, so no pack sees them.
	incomplete bool
}

// cellError is a cell that cannot be read.
func (t *table) cellError(r line, column int, problem string) error {
	position := t.header.positions[column]
	letter, _ := excelize.ColumnNumberToName(position + 1) // Positions are within maxColumns.
	return fmt.Errorf("%s: row %d, column %s (%s): %.60q %s", t.file, r.number, letter, t.header.cells[position], t.cell(r, column), problem)
}

func (t *table) cell(r line, column int) string {
	if position := t.header.positions[column]; position < len(r.cells) {
		return r.cells[position]
	}
	return ""
}

func (t *table) index(name string) int {
	return slices.IndexFunc(t.columns, func(c column) bool { return c.name == name })
}

func (t *table) text(r *row, name string) string { return r.values[t.index(name)].(string) }

func (t *table) count(r *row, name string) float64 { return r.values[t.index(name)].(float64) }

func parseTable(file string, data []byte, schema tableSchema, m *mapping, maxBytes int64) (*table, error) {
	t := &table{tableSchema: schema, file: file}
	sheets, err := sheetsOf(data, maxBytes)
	if err == nil {
		t.header, err = findHeader(sheets, schema, m.headers(schema.name))
	}
	if err == nil {
		err = t.header.sheet.scan(func(l line) bool {
			if l.number > t.header.number && !slices.Equal(l.cells, t.header.cells) && !t.isTotal(l) {
				t.rows = append(t.rows, &row{line: l})
			}
			return true
		})
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	t.header.sheet.scan = nil // It holds the whole file.
	return t, t.readValues(m)
}

// isTotal recognises a spreadsheet's sum line, which has no status or place.
func (t *table) isTotal(l line) bool {
	return slices.Contains([]string{"total", "totals", "grandtotal", "sum"}, fold(l.cells[0])) && !slices.ContainsFunc(t.columns, func(c column) bool {
		return (c.kind == statusColumn || c.kind == textColumn) && t.cell(l, t.index(c.name)) != ""
	})
}

func (t *table) readValues(m *mapping) error {
	reader := cellReader{
		marks: decimalMarks{m.Decimal == "point", m.Decimal == "comma"}, workbook: t.header.sheet.workbook,
		spellings: map[string]map[string]string{}, rounded: regexp.MustCompile(`^\d[.,]\d+[eE]\+\d+$`),
	}
	for i, c := range t.columns {
		if c.kind == statusColumn {
			reader.spellings[c.name] = spellingsOf(c.name, m)
		}
		for _, r := range t.rows {
			if m.Decimal == "" && (c.kind == countColumn || c.kind == moneyColumn) {
				reader.marks.observe(t.cell(r.line, i))
			}
		}
	}
	for _, r := range t.rows {
		if len(r.cells) > len(t.header.cells) && !reader.workbook {
			return fmt.Errorf("%s: row %d, column %d: the row has more cells than the header; a value with the delimiter in it needs quotes", t.file, r.number, len(r.cells))
		}
		r.values = make([]any, len(t.columns))
		for i, c := range t.columns {
			var err error
			if r.values[i], err = reader.read(t.cell(r.line, i), c); err != nil {
				return t.cellError(r.line, i, err.Error())
			}
		}
		r.incomplete = t.lacksEssentials(r)
	}
	return nil
}

func (t *table) lacksEssentials(r *row) bool {
	for i, c := range t.columns {
		if r.values[i] == "" && !c.optional && c.kind <= statusColumn {
			return true
		}
	}
	return false
}

func spellingsOf(name string, m *mapping) map[string]string {
	meanings := map[string]string{}
	for status, spellings := range statuses[name] {
		for spelling := range strings.FieldsSeq(spellings) {
			meanings[spelling] = status
		}
	}
	for spelling, status := range m.Statuses[name] {
		meanings[foldStatus(spelling)] = status
	}
	return meanings
}

type cellReader struct {
	marks     decimalMarks
	workbook  bool
	spellings map[string]map[string]string
	// rounded matches a long id that a spreadsheet has turned into 1.23E+15.
	rounded *regexp.Regexp
}

// storedExponent is how workbooks hold some numbers: 0.07 as 7.0000000000000007E-2, and from Java 10000001 as 1.0000001E7.
var storedExponent = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^-?\d\.\d+E(-\d+|\d|1[0-4])$`) })

func (c cellReader) read(cell string, of column) (any, error) {
	if c.workbook && storedExponent().MatchString(cell) {
		stored, _ := strconv.ParseFloat(cell, 64) // The pattern admits only numbers.
		cell = strconv.FormatFloat(stored, 'f', -1, 64)
	}
	switch {
	case of.kind == countColumn || of.kind == moneyColumn:
		return c.number(cell, of)
	case isBlank(cell), of.name == "approved_by" && namesNoApprover(cell):
		return "", nil
	case (of.kind == keyColumn || of.name == "approved_by") && isFormulaError(cell):
		return nil, errors.New("is a spreadsheet's error, not a value")
	case of.kind == statusColumn:
		if status, known := c.spellings[of.name][foldStatus(cell)]; known {
			return status, nil
		}
		if fold(cell) == "none" && of.optional {
			return "", nil
		}
		return nil, fmt.Errorf("is not a known status; under `statuses` in a mapping file (--mapping), map it to one of %s",
			strings.Join(slices.Sorted(maps.Keys(statuses[of.name])), ", "))
	case of.kind == keyColumn && c.rounded.MatchString(cell):
		return nil, errors.New("is an id that a spreadsheet has rounded; export the column as text")
	case of.kind == keyColumn:
		// These are the two ways to make a spreadsheet keep leading zeros.
		if inner, guarded := strings.CutPrefix(cell, `="`); guarded {
			return strings.TrimSuffix(inner, `"`), nil
		}
		return strings.TrimPrefix(cell, "'"), nil
	case of.name == "created_at" && c.workbook:
		if serial, err := strconv.ParseFloat(cell, 64); err == nil {
			if date, err := excelize.ExcelDateToTime(serial, false); err == nil {
				return date.Format(time.DateTime), nil
			}
		}
	}
	return cell, nil
}

func (c cellReader) number(cell string, of column) (value float64, err error) {
	// A workbook's own numbers always have a decimal point, and no zeros after their last digit.
	if plain, plainErr := strconv.ParseFloat(cell, 64); c.workbook && plainErr == nil && strconv.FormatFloat(plain, 'f', -1, 64) == cell {
		c.marks = decimalMarks{point: true}
	}
	if value, err = c.marks.number(cell, of.kind == countColumn); err == nil && value < 0 && of.kind == countColumn && of.name != "on_hand" {
		return 0, errors.New("cannot be negative")
	}
	return value, err
}
