package sysfont

import (
	"fmt"
	"image"
	"sync"
	"syscall/js"
)

var context = sync.OnceValue(func() js.Value {
	return js.Global().Get("document").Call("createElement", "canvas").Call("getContext", "2d", map[string]any{"willReadFrequently": true})
})

func setFont(size float64, bold bool) {
	weight := 500
	if bold {
		weight = 700
	}
	families := ""
	for _, family := range preferred {
		families += fmt.Sprintf("%q, ", family)
	}
	context().Set("font", fmt.Sprintf("%d %.1fpx %ssystem-ui, sans-serif", weight, size, families))
}

// Covers reports whether the fonts have every letter of a text. A browser does not say, and is trusted to.
func Covers(string) bool { return true }

// Measure returns the width of a line, if it can be set.
func Measure(text string, size float64, bold bool) (width float64, ok bool) {
	if !context().Truthy() {
		return 0, false
	}
	setFont(size, bold)
	return context().Call("measureText", text).Get("width").Float(), true
}

// Paint returns a line that has been measured, in white, with the origin at the start of its baseline.
func Paint(text string, size float64, bold bool) *image.RGBA {
	width, _ := Measure(text, size, bold)
	picture, c := image.NewRGBA(bounds(width, size)), context()
	c.Get("canvas").Set("width", picture.Rect.Dx())
	c.Get("canvas").Set("height", picture.Rect.Dy())
	setFont(size, bold)
	c.Set("fillStyle", "white")
	c.Call("fillText", text, -picture.Rect.Min.X, -picture.Rect.Min.Y)
	js.CopyBytesToGo(picture.Pix, c.Call("getImageData", 0, 0, picture.Rect.Dx(), picture.Rect.Dy()).Get("data"))
	for i, value := range picture.Pix {
		if alpha := i | 3; i != alpha {
			picture.Pix[i] = byte(int(value) * int(picture.Pix[alpha]) / 255)
		}
	}
	return picture
}
