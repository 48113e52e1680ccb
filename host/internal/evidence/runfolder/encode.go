package runfolder

import (
	"bytes"
	"encoding/json"
	"io"

	"github.com/tidwall/gjson"
)

// mostIndented is the size of JSON past which nobody reads it by eye. Indenting would double it.
const mostIndented = 2 << 20

// aLineEach separates the steps of a long trace, and the objects of its state diff.
const aLineEach = ",\n"

// Encode writes JSON as every artifact has it: indented unless it is very long, with a final line break.
func Encode(value any) ([]byte, error) { return jsonFile("", value).Bytes() }

// A list is an array of a JSON file that grows with the run, and so is written an item at a time.
type list struct {
	member, separator string
	length            int
	item              func(out *bytes.Buffer, i int) error
}

func listOf[T any](member string, items []T) list {
	return list{member, ",", len(items), func(out *bytes.Buffer, i int) error { return encodeCompact(out, &items[i]) }}
}

// standIn keeps a list's place in its file, even where an empty one is left out.
func standIn[T any](items []T) []T { return items[:min(len(items), 1)] }

// jsonFile writes the value with the lists, in its order, in place of those members.
func jsonFile(name string, value any, lists ...list) File {
	return File{name, func(out io.Writer) error {
		var outline bytes.Buffer
		if err := encodeCompact(&outline, value); err != nil {
			return err
		}
		w, written := &jsonWriter{out: out}, 0
		for _, l := range lists {
			if place := gjson.GetBytes(outline.Bytes(), l.member); place.Exists() {
				w.held.Write(outline.Bytes()[written:place.Index])
				if err := w.list(l); err != nil {
					return err
				}
				written = place.Index + len(place.Raw)
			}
		}
		w.held.Write(outline.Bytes()[written:])
		return w.end()
	}}
}

// jsonWriter holds JSON back for as long as it may yet be short enough to indent.
type jsonWriter struct {
	out  io.Writer
	held bytes.Buffer
	long bool
}

func (w *jsonWriter) list(l list) error {
	w.held.WriteByte('[')
	for i := range l.length {
		if i > 0 {
			w.held.WriteString(l.separator)
		}
		if err := l.item(&w.held, i); err != nil {
			return err
		}
		if w.held.Len() > mostIndented {
			w.long = true
			if _, err := w.held.WriteTo(w.out); err != nil {
				return err
			}
		}
	}
	return w.held.WriteByte(']')
}

func (w *jsonWriter) end() error {
	rest := &w.held
	if rest.WriteByte('\n'); !w.long && rest.Len() <= mostIndented {
		rest = &bytes.Buffer{}
		if err := json.Indent(rest, w.held.Bytes(), "", "  "); err != nil {
			return err
		}
	}
	_, err := rest.WriteTo(w.out)
	return err
}

func encodeCompact(out *bytes.Buffer, value any) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	out.Truncate(out.Len() - len("\n"))
	return nil
}
