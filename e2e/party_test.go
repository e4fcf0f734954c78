//go:build e2e

package e2e

import (
	"math"
	"slices"
	"testing"
	"time"
)

func saying(text string) func(picture) bool { return func(p picture) bool { return p.says(text) } }

func TestTwoPeopleMeetChatPlayAndRematchByMouseAndKeyboard(t *testing.T) {
	t.Parallel()
	machines := newLAN(t, 2)
	machines[0].frameRate, machines[1].frameRate = waitingFrameRate, waitingFrameRate
	host, guest := openWindow(t, machines[0], smallWidth, smallHeight), openWindow(t, machines[1], smallWidth, smallHeight)
	guest.press("Join")
	guest.await("advice, with no game to be found", patience, saying("hotspot"))

	host.press("Host")
	host.press("You")
	host.press("Your name")
	for range len("Commander") {
		host.key("BackSpace")
	}
	host.enter("Ann")
	guest.press("Game of Ann")
	guest.press("Go in")

	// The two stand by in the same team, with an easy bot against three hard ones, so that it is soon over.
	guest.press("Seat 2")
	host.press("Seats")
	for _, bot := range []string{"Bot 3", "Bot 3", "Bot 4", "Bot 5", "Bot 6"} {
		host.press(bot)
	}
	host.press("Match")
	host.press("Length")
	for range 3 {
		host.press("Map")
	}

	const awkward = "<b>%s %n</b> hello"
	guest.press("Chat")
	guest.press("Say something")
	guest.enter(awkward)
	host.await("the guest's line", patience, saying("Commander: "+awkward))
	host.press("Ready")
	guest.press("Ready")
	host.await("the countdown", patience, saying("Starting in"))

	playing := func(p picture) bool { return inBattle(p) && p.Frame > 30 }
	for _, w := range []*window{host, guest} {
		w.await("the battle", patience, playing)
		w.key("2")
		w.click(rightButton, [2]int{smallWidth / 2, smallHeight / 2})
		if len(w.orders) != 1 {
			t.Errorf("a key and a click gave the orders %+v", w.orders)
		}
	}
	host.key("Return")
	host.enter("hold the line")
	guest.await("the host's line", patience, saying("Ann: hold the line"))

	var ends []int
	for _, w := range []*window{host, guest} {
		ends = append(ends, w.await("the end", 5*time.Minute, saying("Defeat")).Frame)
		w.press("Rematch")
	}
	t.Logf("the match took %d s", ends[0]/30)
	if ends[0] != ends[1] {
		t.Errorf("the windows ended at frames %v", ends)
	}
	for _, w := range []*window{host, guest} {
		w.await("the rematch", patience, func(p picture) bool { return playing(p) && p.Frame < ends[0] })
		if most := slices.MaxFunc(w.pictures, func(a, b picture) int { return a.DrawCalls - b.DrawCalls }); most.DrawCalls >= 50 {
			t.Errorf("a frame took %d draw calls", most.DrawCalls)
		}
	}
	if peak := slices.Max(host.listen()); peak < 3000 || peak > math.MaxInt16*9/10 {
		t.Errorf("the match's sound peaks at %d", peak)
	}
}

// One window plays beside a bot's peer whose packets are awful. Then it is killed, and comes back from the menu.
func TestAnAwfulNetworkAndACrashAreSurvived(t *testing.T) {
	t.Parallel()
	machines := newLAN(t, 2)
	start(t, machines[0].wilco(t, "host", "--headless", "--bot", "--players", "2", "--level", "outpost", "--net", "awful", "--seed", "1"))
	w := openWindow(t, machines[1], smallWidth, smallHeight, "join", machines[0].address, "--net", "awful")
	w.await("the battle", patience, inBattle)
	w.key("space")
	w.click(rightButton, w.settle().Widgets["Minimap"])
	w.key("space")
	if !w.key("F3").says("netcode overlay") {
		t.Error("F3 shows no overlay")
	}
	last := w.await("forty seconds of battle", 2*time.Minute, func(p picture) bool { return p.Frame > 40*30 })
	_ = w.Process.Kill()

	heard, played := w.listen(), map[sound]bool{}
	for _, s := range w.sounds {
		s.Millis = 0
		if s.Cause.Kind != 0 && played[s] {
			t.Errorf("%+v was played twice", s)
		}
		played[s] = true
	}
	peak := max(int(slices.Max(heard)), -int(slices.Min(heard)))
	t.Logf("%d rollbacks, %d sounds, peak %.1f dBFS", last.Rollbacks, len(played), 20*math.Log10(float64(peak)/math.MaxInt16))
	if last.Rollbacks < 10 || len(played) < 50 || peak >= math.MaxInt16 {
		t.Fail()
	}

	again := openWindow(t, machines[1], smallWidth, smallHeight, "--mute")
	again.press("Rejoin")
	again.await("the match again", time.Minute, func(p picture) bool { return inBattle(p) && p.Frame > last.Frame })
}
