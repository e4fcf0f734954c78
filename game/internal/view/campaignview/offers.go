package campaignview

import (
	"slices"

	"wilco/game/internal/play/campaign"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/levels"
	"wilco/levels/generator"
)

// choiceHeight is that of a button with three lines on it.
func choiceHeight(u *ui.UI) float64 {
	if u.Compact() {
		return 64
	}
	return 88
}

// drawOffers takes a button for each battle off the bottom of room, and returns the one that was pressed, or -1.
func (b *border) drawOffers(a *shell.App, room *canvas.Rect) (chosen int) {
	u := a.UI
	chosen = -1
	for i, o := range slices.Backward(b.offers) {
		button := ui.Button{ID: phrase.New("campaign.battle", "number", i+1), Primary: o.Mission != ""}
		face, ink, pressed := u.BlankButton(room.CutBottom(choiceHeight(u)), button)
		room.CutBottom(ui.Gap / 2)
		if pressed {
			chosen = i
		}
		face = face.Pad(ui.Gap, face.H/12)
		mark := face.CutLeft(min(face.H*0.6, 40))
		face.CutLeft(ui.Gap / 2)
		drawMark(u, mark.Centre(), mark.W*0.4, o.Battle)
		name := words.Authored(o.level.Name, levels.MaxName)
		a.Note(name)
		if o.Mission != "" {
			u.Label(name, face.CutTop(face.H/2), ui.Strong.Sized(19).In(ink))
			u.Paragraph(words.Authored(o.level.Description, levels.MaxDescription), face, ui.Small.In(ink))
			continue
		}
		drawOperation(u, face, o.Battle, name)
	}
	return chosen
}

// drawOperation states an operation's kind, its risk and its reward.
func drawOperation(u *ui.UI, r canvas.Rect, b campaign.Battle, name string) {
	const lightPitch = 12
	small, risk := ui.Small, r.Row(1, 3, 0)
	if u.Compact() {
		small.Size = 13
	}
	u.Label(words.Text("operation."+b.Operation.Operation.String(), "map", name), r.Row(0, 3, 0), ui.Strong)
	lights := risk.CutRight(lightPitch * generator.MaxThreat)
	for level := range generator.MaxThreat {
		u.Light(lights.Column(level, generator.MaxThreat, 0).Centre(), ui.Alarm, level < b.Operation.Threat)
	}
	u.Label(riskLine(b), risk, small.In(riskColour))
	u.Label(rewardLine(b), r.Row(2, 3, 0), small.In(ui.Phosphor))
}

func riskLine(b campaign.Battle) string {
	return words.Text("campaign.risk", "risk", words.Text(risks[b.Operation.Threat]))
}

func rewardLine(b campaign.Battle) string {
	return words.Text("campaign.reward", "reward", rewardText(b.Reward))
}

var riskColour = ui.Alarm.Mix(ui.Bright, 0.4)

var risks = [generator.MaxThreat + 1]string{1: "risk.sentries", 2: "risk.patrols", 3: "risk.platoon", 4: "risk.gunners", 5: "risk.walker"}
