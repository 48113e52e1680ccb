package audit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/host/userfile"
)

// linesBeforeHeader is how much title may stand above the header.
const linesBeforeHeader = 30

// header is a line that may name a table's columns.
type header struct {
	line
	sheet sheet
	// positions[i] is where the schema's column i is, or -1.
	positions []int
	found     int
}

func wanted(c column, renamed map[string]string) string { return cmp.Or(renamed[c.name], c.name) }

// findHeader returns the line, in any of the sheets, that names all the table's columns.
func findHeader(sheets []sheet, schema tableSchema, renamed map[string]string) (header, error) {
	var best header
	var complete []header
	var unreadable error
	for _, s := range sheets {
		seen := 0
		err := s.scan(func(l line) bool {
			h := matchHeader(l, s, schema, renamed)
			if h.found > best.found {
				best = h
			}
			if seen++; h.found == len(schema.columns) {
				complete = append(complete, h)
				return false
			}
			return seen < linesBeforeHeader
		})
		unreadable = cmp.Or(unreadable, err)
	}
	named := slices.IndexFunc(complete, func(h header) bool { return fold(h.sheet.name) == schema.name })
	switch {
	case named >= 0:
		best = complete[named]
	case len(complete) > 1:
		return best, fmt.Errorf("the sheets %q and %q both have the columns of %s; name the right one %q", complete[0].sheet.name, complete[1].sheet.name, schema.name, schema.name)
	case best.found == 0:
		return best, cmp.Or(unreadable, errors.New("no header with the columns of "+schema.name+" was found; a mapping file (--mapping) can give the export's own names"))
	}
	return best, best.check(schema, renamed)
}

func matchHeader(l line, s sheet, schema tableSchema, renamed map[string]string) header {
	h := header{line: l, sheet: s}
	for _, c := range schema.columns {
		at := slices.IndexFunc(l.cells, func(cell string) bool { return fold(cell) == fold(wanted(c, renamed)) })
		if h.positions = append(h.positions, at); at >= 0 {
			h.found++
		}
	}
	return h
}

func (h header) check(schema tableSchema, renamed map[string]string) error {
	for i, c := range schema.columns {
		name := wanted(c, renamed)
		if h.positions[i] < 0 {
			hint := "a mapping file (--mapping) can give the export's own name for it"
			if nearest := userfile.Nearest(name, h.cells); nearest != "" {
				hint = fmt.Sprintf("if %q is meant, say so in a mapping file (--mapping)", nearest)
			}
			return fmt.Errorf("row %d has no column %q, only %s; %s", h.number, name, strings.Join(h.cells, ", "), hint)
		}
		if slices.ContainsFunc(h.cells[h.positions[i]+1:], func(cell string) bool { return fold(cell) == fold(name) }) {
			return fmt.Errorf("row %d has the column %q twice", h.number, name)
		}
	}
	return nil
}
