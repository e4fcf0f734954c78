// Mktileset paints wilco.png, the picture of the tileset that Tiled shows, from
// the game's own art. The layout is that of wilco.tsx. Run it with
// "go generate ./levels".
package main

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"log"
	"os"
	"slices"

	"wilco/assets/art"
	"wilco/levels"
)

const (
	side, columns, rows = 32, 8, 6

	firstProp, firstMarker = 16, 40

	eastAndWest, allSides = 0b0101, 0b1111 // These are variants of a prop that joins its neighbours.
)

func main() {
	sheet := image.NewRGBA(image.Rect(0, 0, columns*side, rows*side))
	for g := range levels.GroundKinds {
		draw.Draw(sheet, place(int(g)), ground(g), image.Pt(side, side), draw.Src)
	}
	for p := levels.Wall; p < levels.PropKinds; p++ {
		stamp(sheet, firstProp+int(p-levels.Wall), prop(p))
	}
	stamp(sheet, firstMarker, art.Paint("badge", 0, 1))
	stamp(sheet, firstMarker+1, art.Paint("badge", 1, 1))
	stamp(sheet, firstMarker+2, art.Paint("flag-base", 0, 1))
	stamp(sheet, firstMarker+2, art.Paint("icon-flag", 0, 1))

	stamp(sheet, firstMarker+3, art.Paint("flag-base", 0, 1))
	stamp(sheet, firstMarker+3, art.Paint("icon-star", 0, 1))
	stamp(sheet, firstMarker+4, art.Paint("badge", 1, 1))
	stamp(sheet, firstMarker+4, art.Paint("icon-attack", 0, 0.7))
	stamp(sheet, firstMarker+5, art.Paint("fountain", 0, 0.3))

	var file bytes.Buffer
	if err := png.Encode(&file, sheet); err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile("wilco.png", file.Bytes(), 0o644); err != nil {
		log.Fatal(err)
	}
}

func place(tile int) image.Rectangle {
	return image.Rect(0, 0, side, side).Add(image.Pt(tile%columns*side, tile/columns*side))
}

// ground paints three tiles by three, of which the middle one is used.
func ground(g levels.Ground) *image.RGBA {
	level := &levels.Level{Width: 3, Height: 3, Ground: slices.Repeat([]levels.Ground{g}, 9), Props: make([]levels.Prop, 9)}
	if g == levels.Rail {
		for _, i := range []int{0, 1, 2, 6, 7, 8} {
			level.Ground[i] = levels.Gravel
		}
	}
	picture := image.NewRGBA(image.Rect(0, 0, 3*side, 3*side))
	art.NewGround(level).Paint(picture, 1)
	return picture
}

// prop shrinks a picture that would spill far out of its tile.
func prop(p levels.Prop) *image.RGBA {
	variant := 0
	if art.Variants(p.String()) >= 16 {
		variant = allSides
	}
	if slices.Contains([]levels.Prop{levels.Window, levels.Door, levels.Wreck, levels.RailCar}, p) {
		variant = eastAndWest
	}
	picture := art.Paint(p.String(), variant, 1)
	if width := picture.Bounds().Dx(); variant == 0 && width > side*5/4 {
		return art.Paint(p.String(), variant, side*1.25/float64(width))
	}
	return picture
}

func stamp(sheet *image.RGBA, tile int, picture *image.RGBA) {
	draw.Draw(sheet, place(tile), picture, image.Pt(-side/2, -side/2), draw.Over)
}
