package runfolder

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"hash"
	"io"
)

// File is one file of a run. It is rendered as it is written, to the same bytes each time, so a long run's files are
// never in memory beside the run.
type File struct {
	Name   string
	Render func(io.Writer) error
}

// Sink renders a file once, to wherever files are kept.
type Sink func(File) error

// Discard is the Sink that keeps nothing.
func Discard(file File) error { return file.Render(io.Discard) }

// FileOf is a file whose bytes are at hand.
func FileOf(name string, data []byte) File {
	return rendered(name, func() ([]byte, error) { return data, nil })
}

func rendered(name string, render func() ([]byte, error)) File {
	return File{name, func(out io.Writer) error {
		data, err := render()
		if err == nil {
			_, err = out.Write(data)
		}
		return err
	}}
}

// Bytes renders the file in memory.
func (f File) Bytes() ([]byte, error) {
	var out bytes.Buffer
	err := f.Render(&out)
	return out.Bytes(), err
}

// FileRecord is a file's size and hash.
type FileRecord struct {
	Path   string `json:"path"`
	Size   int64  `json:"size"`
	SHA256 string `json:"sha256"`
}

// RecordOf measures bytes that are at hand.
func RecordOf(name string, data []byte) FileRecord {
	record, _ := FileOf(name, data).Measure(Discard) // Nothing there can fail.
	return record
}

// Measure takes the file's size and hash on its way to the sink.
func (f File) Measure(sink Sink) (FileRecord, error) {
	m := meter{Hash: sha256.New()}
	if err := sink(File{f.Name, func(out io.Writer) error { return f.Render(io.MultiWriter(out, &m)) }}); err != nil {
		return FileRecord{}, fmt.Errorf("%s: %w", f.Name, err)
	}
	return FileRecord{f.Name, m.size, hex.EncodeToString(m.Sum(nil))}, nil
}

type meter struct {
	hash.Hash
	size int64
}

func (m *meter) Write(data []byte) (int, error) {
	m.size += int64(len(data))
	return m.Hash.Write(data)
}
