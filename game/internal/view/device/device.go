// Package device asks the system or the browser for what Ebitengine does not offer:
// the clipboard, sharing, a display that stays awake, and a word of warning without a window.
//
// A browser grants some of this only from inside the event of a tap: see ui.UI.InGesture.
package device

import (
	"runtime"
	"time"
)

// InBrowser is set in the build that runs in a page.
const InBrowser = runtime.GOOS == "js"

// The display is nudged this often, and each nudge lasts twice as long.
const nudgeInterval = 20 * time.Second

var nudged time.Time

// KeepAwake keeps the display on, where the system allows it, for as long as every frame calls it.
func KeepAwake() {
	if time.Since(nudged) >= nudgeInterval {
		nudged = time.Now()
		nudgeDisplay(2 * nudgeInterval)
	}
}
