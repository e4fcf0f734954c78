package evening

import (
	"strings"

	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// A namePrompt is what a first visit begins with. The player has a place already.
type namePrompt struct {
	name  string
	begun bool
}

func (p *partyScreen) askForName(a *shell.App) {
	named := a.Settings.Name != "" || a.Name != ""
	playsByHand := !p.options.Watch && !p.options.Bot
	if guest := playsByHand && !p.state.Hosting; guest && !named {
		p.naming = &namePrompt{}
	}
}

func (p *partyScreen) drawNaming(a *shell.App) {

	u, prompt := a.UI, p.naming
	room, back := a.Panel(words.Text("naming.who-are-you"), 460, 250)
	if back {
		a.Menu()
	}
	if !prompt.begun && !u.In.Touch {
		u.Edit(shell.NameField)
	}
	prompt.begun = true
	a.Note("Who are you?")
	room.CutTop(u.Paragraph(words.Text("naming.note"), room, ui.Body) + ui.Gap)
	entered := u.Field(room.CutTop(42), shell.NameField, &prompt.name, plain.MaxName)
	a.Settings.Name = strings.TrimSpace(prompt.name) // It is saved as it is typed, in case the page is closed.
	u.ButtonRow(&room, ui.Button{ID: "naming.go-in", Icon: "check", Primary: true, Do: func() { entered = true }})
	if !entered {
		return
	}
	if name := strings.TrimSpace(prompt.name); name != "" {
		p.lobby.name = name
		p.lobby.rename(a)
	}
	p.naming = nil
	u.ResetFocus()
	u.Edit("")
}
