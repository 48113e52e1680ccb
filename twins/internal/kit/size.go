package kit

import (
	"reflect"
	"time"
)

// bytesPerValue stands for what a value costs beside its own text, once it is written out and judged: its name,
// its punctuation, and a node in a pack's input.
const bytesPerValue = 64

// LimitSize makes an advance of the clock stop short once the world has grown by about so many bytes.
func (w *World) LimitSize(bytes int64) { w.mostBytes = bytes }

// Oversized reports whether the world has passed its limit, if it has one.
func (w *World) Oversized() bool { return w.exceeds(0) }

func (w *World) exceeds(pending int64) bool { return w.mostBytes > 0 && w.size+pending > w.mostBytes }

func weigh(writes []write) (size int64) {
	for _, written := range writes {
		if step := written.head.step; step > 0 {
			size += growth(written.head.row, written.head.at(step-1))
		}
	}
	return size
}

// growth leaves out the fields that a row shares with its previous version.
func growth(row, previous any) int64 {
	now, before := reflect.Indirect(reflect.ValueOf(row)), reflect.Indirect(reflect.ValueOf(previous))
	if now.Kind() != reflect.Struct || !before.IsValid() {
		return sizeOf(now)
	}
	size := int64(bytesPerValue)
	for i := range now.NumField() {
		if !shared(now.Field(i), before.Field(i)) {
			size += sizeOf(now.Field(i))
		}
	}
	return size
}

func shared(a, b reflect.Value) bool {
	switch a.Kind() {
	case reflect.Map, reflect.Slice:
		return a.UnsafePointer() == b.UnsafePointer() && a.Len() == b.Len()
	case reflect.Struct:
		for i := range a.NumField() {
			if !shared(a.Field(i), b.Field(i)) {
				return false
			}
		}
		return true
	case reflect.Interface, reflect.Array:
		return a.Comparable() && a.Equal(b)
	default:
		return a.Equal(b)
	}
}

func sizeOf(value reflect.Value) int64 {
	size := int64(bytesPerValue)
	switch kind := value.Kind(); {
	case kind == reflect.Pointer || kind == reflect.Interface:
		return sizeOf(value.Elem())
	case kind == reflect.String, kind == reflect.Slice && value.Type().Elem().Kind() == reflect.Uint8:
		size += int64(value.Len())
	case kind == reflect.Slice:
		for i := range value.Len() {
			size += sizeOf(value.Index(i))
		}
	case kind == reflect.Map:
		for members := value.MapRange(); members.Next(); {
			size += sizeOf(members.Key()) + sizeOf(members.Value())
		}
	case kind == reflect.Struct && value.Type() != reflect.TypeFor[time.Time]() && value.Type() != reflect.TypeFor[Snapshot]():
		for i := range value.NumField() {
			size += sizeOf(value.Field(i))
		}
	}
	return size
}
