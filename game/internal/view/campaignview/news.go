package campaignview

import (
	"slices"
	"strconv"

	"wilco/game/internal/play/career"

	"wilco/game/internal/play/campaign"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/pickers"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/netcode/tick"
)

type paragraph struct {
	text   string
	colour canvas.Colour
}

// drawParagraphs writes those that are not empty in a window, which scrolls if it must.
func drawParagraphs(a *shell.App, r canvas.Rect, all []paragraph) {
	const scrollBar = 12
	u, style := a.UI, ui.Body.Sized(17)
	room := u.Well(r)
	if u.Compact() {
		style.Size = 13
	} else {
		room = room.Inset(4)
	}
	all = slices.DeleteFunc(all, func(p paragraph) bool { return p.text == "" })
	gap, height := style.LineHeight()/2, 0.0
	for _, p := range all {
		height += u.Height(p.text, room.W-scrollBar, style) + gap
	}
	u.Scroll("paragraphs", room, height-gap, func(content canvas.Rect) {
		content.W, content.H = room.W-scrollBar, height
		for _, p := range all {
			content.CutTop(u.Paragraph(p.text, content, style.In(p.colour)) + gap)
			a.Note(p.text)
		}
	})
}

// drawNews tells where the campaign stands, and what came of its last battle.
func (b *border) drawNews(a *shell.App, r canvas.Rect) {
	u, war := a.UI, b.war
	head, heading := r.CutTop(22), words.Text("campaign.stage", "number", war.Stage()+1, "count", campaign.Stages)
	if war.IsOver() {
		heading = words.Text("campaign.over")
	} else {
		days, colour := words.Text("campaign.days-in-hand", "count", war.Days), ui.Phosphor
		if war.Days < 0 {
			days, colour = words.Text("campaign.days-late", "count", -war.Days), ui.Alarm
		}
		u.Label(days, head.CutRight(head.W/2), ui.Strong.Sized(14).Aligned(canvas.Right).In(colour))
	}
	a.Note(heading)
	u.Label(heading, head, ui.Strong.Sized(14))
	r.CutTop(2)
	if r.H > leastForFaces {
		drawFaces(u, u.Well(r.CutBottom(facesHeight)), war.Roster)
		r.CutBottom(ui.Gap / 2)
	}
	drawParagraphs(a, r, newsOf(war))
}

// The roster's faces take so much of the news's room, if that is at least so high.
const facesHeight, leastForFaces = 146, 340

// drawFaces shows the roster at a glance.
func drawFaces(u *ui.UI, r canvas.Rect, roster []campaign.Soldier) {
	const rows, stripeWidth = 2, 10
	across := len(roster) / rows
	for i, s := range roster {
		cell, tint, ink := r.Row(i/across, rows, 2).Column(i%across, across, 2), canvas.White, ui.Bright
		if s.Wounded {
			tint, ink = tint.Times(0.38), ui.Dim
		}
		u.Label(s.Name, cell.CutBottom(16), ui.Strong.Sized(13).Aligned(canvas.Centre).In(ink))
		hud.PortraitOf(u, cell, sim.Amber, s.Role, s.Name, tint)
		render.Stripes(u.Canvas, s.Deeds, cell.Centre().Moved(-cell.H*0.55, -cell.H/3), stripeWidth, 1)
		if s.Wounded {
			u.Icon("medic", cell.Centre(), 20, ui.Lamp)
		}
	}
}

func newsOf(war *campaign.Campaign) []paragraph {
	news := []paragraph{{words.Text(storyKey(war)), ui.Bright}}
	var dead []string
	for _, s := range war.Fallen {
		if s.FellIn == len(war.Log) || war.IsOver() {
			dead = append(dead, s.Name)
		}
	}
	if war.IsOver() {
		won := len(slices.DeleteFunc(slices.Clone(war.Log), func(e campaign.Entry) bool { return !e.Won }))
		news = append(news, paragraph{words.Text("campaign.summing-up", "won", won, "count", len(war.Log), "minutes", int(war.Played()/tick.Rate/60)), ui.Phosphor})
	}
	if len(dead) > 0 {
		news = append(news, paragraph{words.Text("campaign.remember", "names", words.List(dead)), ui.Alarm})
	}
	if war.IsOver() {
		return news
	}
	if last, _ := war.Last(); last.Won && last.Reward != campaign.NoReward {
		news = append(news, paragraph{words.Text("campaign.reward-won", "reward", rewardText(last.Reward)), ui.Phosphor})
	}
	if dugIn := war.DugIn(); dugIn != sim.NoHandicap {
		news = append(news, paragraph{words.Text("campaign.dug-in", "percent", dugIn.ExtraHarm()), ui.Lamp})
	}
	return append(news, paragraph{words.Text("campaign.days"), ui.Dim})
}

// storyKey returns that of the lines that follow the last battle.
func storyKey(war *campaign.Campaign) string {
	last, fought := war.Last()
	stage := "story.stage-" + strconv.Itoa(len(war.Log))
	switch {
	case !fought:
		return "story.first-orders"
	case war.IsWon():
		return "story.victory"
	case war.IsOver():
		return "story.truce"
	case len(war.Log) >= campaign.Stages:
		return "story.again"
	case last.Won:
		return stage + ".won"
	}
	return stage + ".lost"
}

func rewardText(reward campaign.Reward) string {
	return words.Text("reward."+reward.String(), "deeds", campaign.TrainingDeeds, "percent", sim.LightHandicap.ExtraHarm())
}

// drawPromotion has the player choose a soldier's trait.
func (b *border) drawPromotion(a *shell.App, r canvas.Rect, p campaign.Promotion) {
	u := a.UI
	for _, trait := range slices.Backward(p.Traits[:]) {
		face, ink, pressed := u.BlankButton(r.CutBottom(min(r.H/3, choiceHeight(u)*0.8)), ui.Button{ID: phrase.New("campaign.trait", "trait", trait.String())})
		r.CutBottom(ui.Gap / 2)
		face = face.Pad(12, 0).Middle(face.W, 42)
		u.Label(pickers.TraitTitle(trait), face.Row(0, 2, 0), ui.Strong.In(ui.Lamp))
		u.Label(hud.TraitHint(trait), face.Row(1, 2, 0), ui.Small.In(ink))
		if pressed {
			b.change(a, func(book *campaign.Book) {
				if war := book.Present(); war != nil {
					war.Promote(p.Soldier.Name, trait)
				}
			})
		}
	}
	room, text, style := u.Well(r), words.Text("campaign.promotion", "name", p.Soldier.Name), ui.Body.Sized(15).Aligned(canvas.Centre)
	a.Note(text)
	u.Paragraph(text, room.CutBottom(u.Height(text, room.W, style)), style)
	cardOfRecord(career.Record{Soldier: p.Soldier}).Draw(u, room.Middle(260, room.H))
}
