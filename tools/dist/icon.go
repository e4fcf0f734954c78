package main

import (
	"bytes"
	"image/png"

	"wilco/assets/art"
)

// icon returns the program's icon as a PNG.
func icon(size int) []byte {
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, art.AppIcon(size)) // It fails only on an empty picture.
	return encoded.Bytes()
}
