package history

import (
	"fmt"
	"reflect"
)

// FieldAt names the field of T that covers a byte of its memory, as in
// "Pos.X" or "Queue[2].Kind", and gives its place and size.
func FieldAt[T any](offset int) (name string, start, size int) {
	name, start, t := fieldAt[T](offset)
	return name, start, int(t.Size())
}

func fieldAt[T any](offset int) (name string, start int, t reflect.Type) {
	t = reflect.TypeFor[T]()
	for {
		switch t.Kind() {
		case reflect.Array:
			t = t.Elem()
			i := (offset - start) / int(t.Size())
			name, start = fmt.Sprintf("%s[%d]", name, i), start+i*int(t.Size())
		case reflect.Struct:
			i := t.NumField() - 1
			for start+int(t.Field(i).Offset) > offset {
				i--
			}
			if name != "" {
				name += "."
			}
			field := t.Field(i)
			name, start, t = name+field.Name, start+int(field.Offset), field.Type
		default:
			return name, start, t
		}
	}
}

func mustBePlain[T any]() {
	t := reflect.TypeFor[T]()
	if t.Align() < 4 {
		panic(fmt.Sprintf("history: %v needs a field of 32 bits or more", t))
	}
	if err := checkPlain(t); err != nil {
		panic("history: " + err.Error())
	}
}

func checkPlain(t reflect.Type) error {
	switch t.Kind() {
	case reflect.Bool, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64,
		reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		return nil
	case reflect.Array:
		return checkPlain(t.Elem())
	case reflect.Struct:
		var end uintptr
		for field := range t.Fields() {
			if field.Offset != end {
				return fmt.Errorf("%v has %d bytes of padding before %s", t, field.Offset-end, field.Name)
			}
			if err := checkPlain(field.Type); err != nil {
				return fmt.Errorf("%v.%s: %w", t, field.Name, err)
			}
			end += field.Type.Size()
		}
		if end != t.Size() {
			return fmt.Errorf("%v has %d bytes of padding at its end", t, t.Size()-end)
		}
		return nil
	default:
		return fmt.Errorf("%v is not a fixed-size integer", t)
	}
}
