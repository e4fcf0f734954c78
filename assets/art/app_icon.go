package art

import (
	"image"
	"image/color"
	"image/draw"
	"math"
)

// AppIcon returns the icon of the program: an Amber rifleman's portrait on a rounded olive square.
func AppIcon(size int) image.Image {
	side := float64(size)
	plate := image.NewRGBA(image.Rect(0, 0, size, size))
	draw.Draw(plate, plate.Rect, image.NewUniform(color.RGBA{0x34, 0x3a, 0x28, 0xff}), image.Point{}, draw.Src)
	draw.Draw(plate, plate.Rect, Paint("portrait", 0, side/54), image.Pt(-size/2, -size*52/100), draw.Over)

	outline := image.NewAlpha(plate.Rect)
	for i := range outline.Pix {
		beyond := func(pixel int) float64 { return max(math.Abs(float64(pixel)+0.5-side/2)-side*0.28, 0) }
		inside := side*0.18 - math.Hypot(beyond(i%size), beyond(i/size))
		outline.Pix[i] = uint8(255 * min(max(inside+0.5, 0), 1))
	}
	picture := image.NewNRGBA(plate.Rect)
	draw.DrawMask(picture, picture.Rect, plate, image.Point{}, outline, image.Point{}, draw.Src)
	return picture
}
