// Command mksheet paints the game's pictures onto one contact sheet.
package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"

	"wilco/assets/art"
)

const (
	width, gap  = 1600, 6
	density     = 2
	mostOfAKind = 12
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: mksheet FILE.png")
		os.Exit(2)
	}
	var file bytes.Buffer
	err := png.Encode(&file, contactSheet())
	if err == nil {
		err = os.WriteFile(os.Args[1], file.Bytes(), 0o644)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "mksheet:", err)
		os.Exit(1)
	}
}

func contactSheet() image.Image {
	sheet := image.NewRGBA(image.Rect(0, 0, width, 4*width))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(color.RGBA{0x68, 0x72, 0x48, 0xff}), image.Point{}, draw.Src)
	at, bottom := image.Pt(gap, gap), 0
	for _, name := range art.Names() {
		count := art.Variants(name)
		for variant := 0; variant < count; variant += (count-1)/mostOfAKind*2 + 1 {
			picture := art.Paint(name, variant, density)
			if at.X+picture.Rect.Dx() > width {
				at = image.Pt(gap, bottom+gap)
			}
			draw.Draw(sheet, image.Rectangle{at, at.Add(picture.Rect.Size())}, picture, picture.Rect.Min, draw.Over)
			at.X, bottom = at.X+picture.Rect.Dx()+gap, max(bottom, at.Y+picture.Rect.Dy())
		}
	}
	return sheet.SubImage(image.Rect(0, 0, width, bottom+gap))
}
