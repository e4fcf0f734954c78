package audio

import (
	"syscall/js"
	"time"
)

const (
	// wakingTime is how long after a tap sounds are queued for a context that has yet to resume.
	wakingTime = 300 * time.Millisecond
	// checkClockEvery is how soon a frozen clock is noticed.
	checkClockEvery = time.Second
)

var runningState = js.ValueOf("running")

// A pageContext is a browser's audio context, which is started again whenever the browser has stopped it.
type pageContext struct {
	context js.Value
	wokenAt time.Time
}

func keepRunning(context js.Value, stop <-chan struct{}) *pageContext {
	c := &pageContext{context: context}
	// Without this an iPhone's ring switch silences the game.
	if session := js.Global().Get("navigator").Get("audioSession"); session.Truthy() {
		session.Set("type", "playback")
	}
	// Sound may start only from a gesture. Not every gesture counts, and a call stops it again, so each is tried.
	wake := js.FuncOf(func(js.Value, []js.Value) any {
		if !c.isRunning() && context.Get("state").String() != "closed" {
			c.wokenAt = time.Now()
			context.Call("resume")
		}
		return nil
	})
	for _, kind := range []string{"touchend", "mousedown", "mouseup", "keydown", "keyup", "visibilitychange"} {
		js.Global().Get("document").Call("addEventListener", kind, wake, true)
	}
	go c.watchClock(wake, stop)
	return c
}

// watchClock restarts a context that says that it is running while its clock stands
// still. iOS can leave it so after a switch to another app (WebKit bug 263627).
func (c *pageContext) watchClock(wake js.Func, stop <-chan struct{}) {
	wasRunning, last := false, 0.0
	for {
		select {
		case <-stop:
			c.context.Call("close")
			return
		case <-time.After(checkClockEvery):
		}
		if wasRunning && c.isRunning() && c.now() == last {
			c.context.Call("suspend").Call("then", wake)
		}
		wasRunning, last = c.isRunning(), c.now()
	}
}

func (c *pageContext) now() float64    { return c.context.Get("currentTime").Float() }
func (c *pageContext) isRunning() bool { return c.context.Get("state").Equal(runningState) }

// isAwake reports whether the context is running, or is about to be.
func (c *pageContext) isAwake() bool { return c.isRunning() || time.Since(c.wokenAt) <= wakingTime }
