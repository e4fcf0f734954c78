package battle

import (
	"wilco/game/internal/play/campaign"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/pickers"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/levels"
)

// callRoll lines up the squad of a mission. If the battle is one that a campaign awaits, it gives the campaign its result.
func (e *ending) callRoll(a *shell.App, b *Battle) {
	s, config := &b.Snapshot, b.Match.Config()
	var result campaign.Result
	if s.View.Veterans.Any() {
		b.Match.Use(func(p *match.Peer) { result = campaign.ResultOf(p.World(), config.Setup) })
		a.SaveOrKeepTrying(func() error {
			_, err := campaign.File.Update(func(book *campaign.Book) { e.inCampaign = book.Conclude(result) || e.inCampaign })
			return err
		})
	}
	switch {
	case e.inCampaign:
		e.squad = rollOfVeterans(result, config.Setup.Squads[sim.VeteranSeat])
	case s.View.Veterans.Any() && b.Match.Solo():
		e.tip = words.Text("ending.not-for-the-campaign")
	case s.Watching || config.Level.Mode() != levels.Mission:
	case s.View.Veterans.Any() && s.Seat == sim.VeteranSeat:
		e.squad = rollOfVeterans(result, config.Setup.Squads[sim.VeteranSeat])
	default:
		e.squad = rollOfUnits(s)
	}
}

// rollOfVeterans says of each veteran what the roster will.
func rollOfVeterans(result campaign.Result, squad sim.Squad) (roll []pickers.Soldier) {
	for slot, veteran := range result.Veterans {
		if veteran.Name == "" {
			continue
		}
		service, soldier := result.Services[slot], pickers.Soldier{Veteran: veteran, Role: squad[slot]}
		switch soldier.Merit = service.Merit; {
		case service.Condition == sim.Killed:
			soldier.Note, soldier.Colour, soldier.Faded = words.Text("soldier.killed"), ui.Alarm, true
		case service.Condition == sim.Wounded:
			soldier.Note, soldier.Colour = words.Text("soldier.wounded"), ui.Lamp
		case sim.StripesFor(service.Merit) > sim.StripesFor(veteran.Merit):
			soldier.Note, soldier.Colour = words.Text("soldier.promoted"), render.Gold
		default:
			soldier.Note, soldier.Colour = words.Text("soldier.came-through"), ui.Phosphor
		}
		roll = append(roll, soldier)
	}
	return roll
}

// rollOfUnits has whoever is in the player's squad at the end.
func rollOfUnits(s *match.Snapshot) (roll []pickers.Soldier) {
	for slot := range sim.SquadSize {
		id := sim.UnitOf(s.Seat, slot)
		unit := &s.View.Units[id]
		soldier := pickers.Soldier{
			Veteran: sim.Veteran{Name: radio.NameNow(&s.View, id), Merit: unit.Merit}, Role: unit.Role, Ordinary: true,
			Note: words.Text("soldier.deeds", "count", unit.Merit), Colour: ui.Phosphor,
		}
		if unit.State == sim.Dead {
			soldier.Note, soldier.Colour, soldier.Faded = words.Text("soldier.killed"), ui.Alarm, true
		}
		if unit.Role != sim.NoRole {
			roll = append(roll, soldier)
		}
	}
	return roll
}

func (e *ending) drawSquad(a *shell.App, room canvas.Rect) {
	const leastForTip, leastCardWidth = 190, 76
	u := a.UI
	if e.unsaved == "" && room.H > leastForTip {
		drawNote(a, &room, "book", e.tip, ui.Lamp)
	}
	room = u.Well(room)
	across := len(e.squad)
	if room.W < leastCardWidth*sim.SquadSize {
		across = 2
	}
	for i, soldier := range e.squad {
		soldier.Draw(u, room.Row(i/across, (len(e.squad)+across-1)/across, 2).Column(i%across, across, 4))
		a.Note(soldier.Name + ": " + soldier.Note)
	}
}
