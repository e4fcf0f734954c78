package bot_test

import (
	"testing"

	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

// boundFor counts Amber's units that are at a flag or on their way to it.
func (tb *table) boundFor(flag int) (count int) {
	v := tb.view()
	for _, u := range v.Units[:sim.Units/2] {
		place, going := u.Destination()
		if !going {
			place = u.Pos
		}
		if u.State.Fighting() && place.Within(v.Flags[flag].Pos, 2*sim.FlagRadius) {
			count++
		}
	}
	return count
}

func TestExpertsMassOnOneFlagAndLeaveASentryOnAnother(t *testing.T) {
	tb := newTable(t, sim.NewSetup(1, sim.Standard), bot.Expert, 0, 1, 2, 3, 4, 5)
	for range 5 * 60 {
		for range tick.Rate {
			tb.step()
		}
		massed, guarded := false, false
		for i, f := range tb.view().Flags {
			massed = massed || f.Owner == sim.Blue && tb.boundFor(i) > sim.SquadSize+2
			guarded = guarded || f.Owner == sim.Amber && tb.boundFor(i) == 1
		}
		if massed && guarded {
			return
		}
	}
	t.Error("in five minutes they never did")
}

func TestNoBotGivesMoreThanItsLimitOfOrdersInAnyMinute(t *testing.T) {
	const minute = 60 * tick.Rate
	tb := newTable(t, sim.NewSetup(1, sim.Standard), bot.Expert, 0)
	var given []tick.Frame
	for range 3 * minute {
		// Its orders are thrown away, so it gives them again and again. With no delay it does so at every look.
		for range tb.bots[0].Think(tb.Intel(sim.Amber), 0) {
			given = append(given, tb.Frame())
		}
		bot.Ping([]*bot.Bot{tb.bots[0]}, tb.Intel(sim.Amber), bot.PingAttack, sim.Centre(tb.Level().Flags[tb.Frame()/10%2].Tile))
		tb.Step(nil)
	}
	if len(given) < 2*bot.MostOrders {
		t.Fatalf("only %d orders put the limit to no test", len(given))
	}
	for i, frame := range given[bot.MostOrders:] {
		if frame-given[i] < minute {
			t.Fatalf("it gave %d orders between frames %d and %d", bot.MostOrders+1, given[i], frame)
		}
	}
}
