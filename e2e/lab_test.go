//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"
)

// claim returns what a frame of the tour says of its step's claim.
func claim(p picture) (millis int, holds bool, line string) {
	for _, text := range p.Texts {
		if _, err := fmt.Sscanf(strings.Replace(text, ":", " :", 1), "after %d ms the claim is %t :", &millis, &holds); err == nil {
			return millis, holds, text
		}
	}
	return 0, false, ""
}

func TestEachStepOfTheTourMakesGoodItsClaim(t *testing.T) {
	w := openWindow(t, newLAN(t, 1)[0], 960, 540, "lab", "--tour", "--mute")
	const steps, flipStep = 13, 11
	if !w.settle().says("This battle is live") {
		t.Error("the tour has no opening slide")
	}
	w.key("Next")
	for step := 1; step <= steps; step++ {
		p := w.await(fmt.Sprint("five seconds of step ", step), patience, func(p picture) bool {
			millis, _, _ := claim(p)
			return millis >= 5000 && strings.HasPrefix(p.Texts[0], fmt.Sprint(step, ". "))
		})
		_, holds, line := claim(p)
		t.Log(p.Texts[0], "|", line)
		if !holds || p.DrawCalls >= 50 {
			t.Errorf("step %d fails, in %d draw calls", step, p.DrawCalls)
		}
		if step == steps && !w.key("Prior").says("12. ") {
			t.Error("Page Up does not go back")
		}
		if step == flipStep {
			w.press("Flip a bit")
			w.await("the bit to be healed again", patience, func(p picture) bool {
				millis, holds, _ := claim(p)
				return holds && millis < 5000
			})
		}
		w.key("Next")
	}
	w.await("a code to join", patience, func(p picture) bool { return p.says("http://") })
	w.press("Leave the tour")
	w.press("lan")
	w.press("6 views")
	w.press("View 3")
	w.press("Kill")
	w.press("View 1") // The chosen peer is dead.
	w.press("Command")
	if p := w.settle(); !p.says("Commanding peer 1") || !p.has("Minimap") {
		t.Errorf("commanding shows %+v", p)
	}
	w.press("Controls")
	w.press("2 views")
	w.press("Pause")
	w.press("Step")
	w.press("Pause")
	for _, control := range []string{"Lockstep", "Lockstep", "Redundancy"} {
		w.press(control)
	}
	if p := w.press("Back"); p.Screen != "menu" || !p.has("Netcode lab") {
		t.Errorf("the lab leads back to %+v", p)
	}
}
