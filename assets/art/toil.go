package art

import (
	"runtime"
	"time"
)

// pixelsPerBreath take a browser some twenty milliseconds.
const pixelsPerBreath = 30000

var pixelsSinceBreath int

// toil counts painted pixels. A page has one thread, which the network and the
// sound need too, so there the painter stops for a moment every so often.
func toil(pixels int) {
	if runtime.GOOS != "js" {
		return
	}
	pixelsSinceBreath += pixels
	if pixelsSinceBreath > pixelsPerBreath {
		pixelsSinceBreath = 0
		time.Sleep(time.Millisecond)
	}
}
