// Package edited reads text that has been through somebody's editor.
package edited

import (
	"bytes"
	"encoding/binary"
	"unicode/utf16"
	"unicode/utf8"
)

// UTF8 undoes what a text editor may have done: a byte order mark, UTF-16, or Latin-1.
func UTF8(content []byte) []byte {
	var order binary.ByteOrder
	switch {
	case bytes.HasPrefix(content, []byte("\xff\xfe")):
		order = binary.LittleEndian
	case bytes.HasPrefix(content, []byte("\xfe\xff")):
		order = binary.BigEndian
	case utf8.Valid(content):
		return bytes.TrimPrefix(content, []byte("\ufeff"))
	default:
		var converted []byte
		for _, b := range content {
			converted = utf8.AppendRune(converted, rune(b))
		}
		return converted
	}
	units := make([]uint16, len(content)/2-1)
	for i := range units {
		units[i] = order.Uint16(content[2+2*i:])
	}
	return []byte(string(utf16.Decode(units)))
}
