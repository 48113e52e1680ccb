package audit

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/charmap"

	"github.com/twincheck/twincheck/host/userfile"
)

// DefaultMaxBytes bounds one export, and what a workbook unpacks to.
const DefaultMaxBytes = 128 << 20

const (
	maxColumns = 512
	// maxLineBytes keeps a line of nothing but delimiters from costing forty times its size in empty cells.
	maxLineBytes = 8 << 20
)

// line is a row that is not empty, numbered as a spreadsheet would show it.
type line struct {
	number int
	cells  []string
}

// sheet is one way to see a file as rows: a worksheet, or the text split by one delimiter.
type sheet struct {
	name     string
	workbook bool
	// scan gives each line to visit until it returns false.
	scan func(visit func(line) bool) error
}

func readFile(path string, maxBytes int64, flag string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxBytes+1))
	if int64(len(data)) > maxBytes {
		return nil, fmt.Errorf("%s: the file is larger than %d bytes (%s)", path, maxBytes, flag)
	}
	return data, err
}

func sheetsOf(data []byte, maxBytes int64) ([]sheet, error) {
	switch {
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return worksheets(data, maxBytes)
	case bytes.HasPrefix(data, []byte("\xD0\xCF\x11\xE0")):
		return nil, errors.New("this is an old or password-protected workbook; save it as .xlsx or .csv")
	}
	text := userfile.Text(data)
	if !utf8.Valid(text) {
		text, _ = charmap.Windows1252.NewDecoder().Bytes(text) // Excel's plain CSV. Every byte has a meaning in it.
	}
	if bytes.IndexByte(text, 0) >= 0 {
		return nil, errors.New("this is not text or a workbook; save it as .xlsx or as UTF-8 .csv")
	}
	if !bytes.Contains(text, []byte("\n")) {
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	number := 0
	for line := range bytes.Lines(text) {
		if number++; len(line) > maxLineBytes {
			return nil, fmt.Errorf("line %d is longer than %d MiB", number, maxLineBytes>>20)
		}
	}
	var sheets []sheet
	for _, delimiter := range ",;\t|" {
		sheets = append(sheets, sheet{scan: func(visit func(line) bool) error { return scanCSV(text, delimiter, visit) }})
	}
	return sheets, nil
}

func scanCSV(text []byte, delimiter rune, visit func(line) bool) error {
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = delimiter, -1, delimiter != '\t'
	// A cell that spans lines is still one row.
	extraLines := 0
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		// Lazy quotes would let one stray quote swallow the rest of the file.
		if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			return fmt.Errorf("row %d, column %d: %w", bad.StartLine-extraLines, len(cells)+1, bad.Err)
		} else if err != nil {
			return err
		}
		number, _ := reader.FieldPos(0)
		number -= extraLines
		for _, cell := range cells {
			extraLines += strings.Count(cell, "\n")
		}
		if more, err := offer(number, cells, visit); !more {
			return err
		}
	}
}

// offer tidies a row and visits it, unless it is empty.
func offer(number int, cells []string, visit func(line) bool) (more bool, err error) {
	for i, cell := range cells {
		cells[i] = strings.Trim(cell, " \t\r\n\u00a0\u200b\ufeff")
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	if len(cells) > maxColumns {
		return false, fmt.Errorf("row %d has more than %d columns", number, maxColumns)
	}
	return len(cells) == 0 || visit(line{number, slices.Clone(cells)}), nil
}

func worksheets(data []byte, maxBytes int64) ([]sheet, error) {
	// With both limits equal nothing is unpacked to disk, so there is nothing to close.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxBytes, UnzipXMLSizeLimit: maxBytes})
	if err != nil && strings.Contains(err.Error(), "size") {
		return nil, fmt.Errorf("the workbook unpacks to more than %d bytes (--max-export-size)", maxBytes)
	} else if err != nil {
		return nil, fmt.Errorf("the workbook cannot be read: %w", err)
	}
	var sheets []sheet
	for _, name := range book.GetSheetList() {
		sheets = append(sheets, sheet{name, true, func(visit func(line) bool) error { return scanWorksheet(book, name, visit) }})
	}
	return sheets, nil
}

func scanWorksheet(book *excelize.File, name string, visit func(line) bool) error {
	rows, err := book.Rows(name)
	if err != nil {
		return err
	}
	defer rows.Close()
	for number := 1; rows.Next(); number++ {
		// Raw values, since a cell's format may round a number or group its digits.
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return fmt.Errorf("row %d: %w", number, err)
		}
		if more, err := offer(number, cells, visit); !more {
			return err
		}
	}
	return rows.Error()
}
