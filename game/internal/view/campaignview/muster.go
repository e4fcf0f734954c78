package campaignview

import (
	"slices"

	"wilco/game/internal/play/campaign"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/battle"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/pickers"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/levels"
)

// A muster has a battle's briefing, and lets the player choose who goes.
type muster struct {
	war campaign.Campaign
	offer
	going   []int // These are places in the roster, in the order in which they were chosen.
	preview pickers.Preview
}

func newMuster(war campaign.Campaign, o offer) *muster {
	return &muster{war: war, offer: o, going: war.Suggest(o.level)}
}

func (m *muster) Close() {}

func (m *muster) Frame(a *shell.App) {
	u := a.UI
	room, back := a.Panel(words.Authored(m.level.Name, levels.MaxName), panelWidth, panelHeight)
	if back {
		a.Show(New(a))
	}
	var briefing canvas.Rect
	if room.W < room.H {
		briefing = room.CutTop(room.H * 0.4)
		room.CutTop(ui.Gap)
	} else {
		briefing = room.CutLeft(room.W * 0.38)
		room.CutLeft(1.5 * ui.Gap)
	}
	m.drawBriefing(a, briefing)
	nobody := len(m.going) == 0
	buttons := []ui.Button{{ID: "missions.start", Icon: "play", Primary: true, Disabled: nobody, Do: func() {
		if spec, saved := m.begin(a); saved {
			a.ShowOrTell(battle.NewSolo(a, match.Solo(m.level, spec, match.Options{}), ""))
		}
	}}}
	if a.Routes.CanHost() {
		buttons = append(buttons, ui.Button{ID: "missions.with-friends", Icon: "radio", Disabled: nobody, Do: func() {
			if spec, saved := m.begin(a); saved {
				a.Show(a.Routes.Host(m.level, spec))
			}
		}})
	}
	u.ButtonRow(&room, buttons...)
	u.Heading(room.CutTop(20), words.Text("campaign.who-goes", "chosen", len(m.going), "count", campaign.Places(m.level)))
	for i, s := range m.war.Roster {
		m.drawCard(a, cellOfRoster(room, i), i, s)
	}
}

func (m *muster) drawBriefing(a *shell.App, r canvas.Rect) {
	const leastForPicture = 280
	if r.H > leastForPicture {
		height := min(r.W*float64(m.level.Height)/float64(m.level.Width)+2*ui.Gap, r.H/3, 200)
		m.preview.Draw(a.UI, r.CutTop(height), m.level)
		r.CutTop(ui.Gap)
	}
	var lines []paragraph
	for _, line := range m.level.Plot.Briefing {
		lines = append(lines, paragraph{words.Authored(line, levels.MaxDescription), ui.Bright})
	}
	if m.Mission == "" {
		lines = append(lines, paragraph{riskLine(m.Battle), riskColour}, paragraph{rewardLine(m.Battle), ui.Phosphor})
	}
	if advantage := m.war.Advantage(); advantage != campaign.NoReward {
		lines = append(lines, paragraph{words.Text("advantage."+advantage.String(), "percent", sim.LightHandicap.ExtraHarm()), ui.Phosphor})
	}
	if len(m.going) < campaign.Places(m.level) {
		lines = append(lines, paragraph{words.Text("campaign.stand-ins"), ui.Lamp})
	}
	drawParagraphs(a, r, append(lines, paragraph{words.Text("campaign.carry-rule", "count", sim.CarryReach.Floor()), ui.Dim}))
}

// drawCard draws a soldier, whom a press sends or keeps back. One more than there is room for replaces whoever was chosen first.
func (m *muster) drawCard(a *shell.App, r canvas.Rect, place int, s campaign.Soldier) {
	u, at := a.UI, slices.Index(m.going, place)
	button := ui.Button{ID: phrase.New("campaign.soldier", "number", place+1), On: at >= 0, Disabled: s.Wounded, Hint: hud.SoldierHint(s.Role, s.Veteran())}
	face, _, pressed := u.BlankButton(r, button)
	card := cardOf(s)
	card.Draw(u, face.Pad(4, 2))
	a.Note(s.Name + ": " + card.Note)
	if at >= 0 {
		u.Disc(face.Min().Moved(10, 10), 8, ui.Lamp)
		u.Icon("check", face.Min().Moved(10, 10), 11, ui.Night)
	}
	switch {
	case !pressed:
	case at >= 0:
		m.going = slices.Delete(m.going, at, at+1)
	default:
		m.going = append(m.going[max(len(m.going)+1-campaign.Places(m.level), 0):], place)
	}
}

// begin notes in the campaign's file that the battle has begun, and returns its spec.
func (m *muster) begin(a *shell.App) (spec match.Spec, saved bool) {
	spec = match.NewSpec(0, sim.Standard)
	spec.Setup = m.war.Setup(m.Battle, m.level, slices.Sorted(slices.Values(m.going)))
	_, err := campaign.File.Update(func(book *campaign.Book) { saved = book.Begin(spec.Setup) })
	if a.TellError(err); err == nil && !saved {
		a.Show(New(a)) // Another window has moved the campaign on.
	}
	return spec, saved && err == nil
}
