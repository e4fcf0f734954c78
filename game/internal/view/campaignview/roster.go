package campaignview

import (
	"slices"

	"wilco/game/internal/play/campaign"
	"wilco/game/internal/play/career"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/pickers"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/levels"
)

// A roster shows each soldier's record, and remembers the campaign's dead.
type roster struct{ war campaign.Campaign }

func (r *roster) Close() {}

func (r *roster) Frame(a *shell.App) {
	u := a.UI
	room, back := a.Panel(words.Text("campaign.roster"), panelWidth, panelHeight)
	if back {
		a.Show(New(a))
	}
	var memorial canvas.Rect
	if room.W < room.H {
		memorial = room.CutBottom(room.H * 0.3)
		room.CutBottom(ui.Gap)
	} else {
		memorial = room.CutRight(room.W * 0.33)
		room.CutRight(1.5 * ui.Gap)
	}
	var fallen []career.Record
	for _, s := range slices.Backward(r.war.Fallen) {
		fallen = append(fallen, career.Record{Soldier: s, Place: r.war.Log[s.FellIn-1].Place})
	}
	drawFallen(a, memorial, fallen)
	u.Heading(room.CutTop(20), words.Text("campaign.living"))
	rule := words.Text("campaign.seasoning", "count", sim.MostSeasoning)
	u.Label(rule, room.CutBottom(22), ui.Small)
	const recordHeight = 90
	columns := min(max(int(room.W/330), 1), 2)
	rows := (campaign.RosterSize + columns - 1) / columns
	u.Scroll("roster", room, max(room.H, float64(rows)*recordHeight), func(content canvas.Rect) {
		for i, s := range r.war.Roster {
			drawRecord(a, u.Well(content.Row(i/columns, rows, 4).Column(i%columns, columns, 4)), s)
		}
	})
}

// drawRecord draws a soldier's card, and beside it all that he has done.
func drawRecord(a *shell.App, r canvas.Rect, s campaign.Soldier) {
	u, card := a.UI, cardOf(s)
	if s.Trait != sim.NoTrait {
		u.Label(hud.TraitHint(s.Trait), r.CutBottom(17), ui.Small.Sized(13))
	}
	const lines, lineHeight = 4, 15
	figures := r.CutRight(r.W*0.38).Middle(r.W, lines*lineHeight)
	card.Draw(u, r)
	a.Note(s.Name + ": " + card.Note)
	style := ui.Small.Sized(13).Aligned(canvas.Right)
	u.Label(words.Text("soldier.deeds", "count", s.Deeds), figures.Row(0, lines, 0), style)
	u.Label(words.Text("soldier.wounds", "count", s.Wounds), figures.Row(1, lines, 0), style)
	if edge := s.Veteran().Edge(); edge > 0 {
		u.Label(words.Text("soldier.aim", "percent", edge*sim.StripeAimPercent), figures.Row(2, lines, 0), style.In(ui.Phosphor))
		u.Label(words.Text("soldier.guard", "percent", edge*sim.StripeGuardPercent), figures.Row(3, lines, 0), style.In(ui.Phosphor))
	}
}

func cardOf(s campaign.Soldier) pickers.Soldier {
	card := pickers.Soldier{
		Veteran: s.Veteran(), Role: s.Role,
		Note: words.Text("soldier.battles", "count", s.Battles), Colour: ui.Dim,
	}
	switch {
	case s.Wounded:
		card.Note, card.Colour, card.Faded = words.Text("soldier.wounded"), ui.Lamp, true
	case s.Battles == 0:
		card.Note, card.Colour = words.Text("soldier.green"), ui.Phosphor
	}
	return card
}

// cellOfRoster returns the place of one of the roster's cards: in two rows where the room is tall enough for upright ones, and else in four.
func cellOfRoster(room canvas.Rect, i int) canvas.Rect {
	across := 2
	if room.H > 300 && room.W > 500 {
		across = campaign.RosterSize / 2
	}
	return room.Row(i/across, campaign.RosterSize/across, 4).Column(i%across, across, 4)
}

// drawFallen lists the dead, each with his deeds and where he fell.
func drawFallen(a *shell.App, r canvas.Rect, fallen []career.Record) {
	const pitch = 58
	u := a.UI
	u.Heading(r.CutTop(20), words.Text("campaign.fallen"))
	room := u.Well(r)
	if len(fallen) == 0 {
		u.Centred(words.Text("campaign.nobody-has-fallen"), room, ui.Small.Aligned(canvas.Centre))
	}
	u.Scroll("fallen", room, float64(len(fallen))*pitch, func(content canvas.Rect) {
		for _, record := range fallen {
			if row := content.CutTop(pitch); row.Overlaps(room) {
				cardOfRecord(record).Draw(u, row.Pad(0, 2))
			}
		}
	})
}

// cardOfRecord is cardOf for a soldier who may be dead.
func cardOfRecord(r career.Record) pickers.Soldier {
	card := cardOf(r.Soldier)
	card.Note, card.Colour, card.Faded = words.Text("soldier.deeds", "count", r.Deeds), ui.Dim, false
	if r.FellIn > 0 {
		card.Note = words.Text("soldier.fell-at", "count", r.Deeds, "map", words.Authored(r.Place, levels.MaxName))
	}
	return card
}
