package hud

import (
	"testing"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/radio"
)

func TestTheLogClaimsOnlyTheRoomOfItsLines(t *testing.T) {
	f := show(t, func(*sim.View) {})
	f.Channel.Write(radio.Line{Text: "We took A (Depot)", Kind: radio.News})
	f.Channel.Write(radio.Line{Text: "Hi", Kind: radio.Chat})
	area := screen.Bounds()
	used := Log(screen, f, area, false)
	if len(used) != 2 || used[0].W >= used[1].W || used[1].W >= area.W {
		t.Errorf("a short line and a longer one take %v of %v", used, area)
	}
}
