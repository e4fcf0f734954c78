package battle

import (
	"strings"

	"wilco/game/internal/play/match"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// A chatBox is a line being typed in a match.
type chatBox struct {
	open, everyone bool
	text           string
}

func (c *chatBox) frame(a *shell.App, m *match.Match, r canvas.Rect) {
	u := a.UI
	audience, toggle := words.Text("chat.team"), r.CutLeft(64)
	if c.everyone {
		audience = words.Text("chat.all")
	}
	if u.Button(toggle, ui.Button{ID: "chat.audience", Label: audience}) {
		c.everyone = !c.everyone
	}
	r.CutLeft(4)
	entered := u.Field(r, shell.ChatField, &c.text, plain.MaxChat)
	if toggle.Contains(u.In.Pointer) && u.In.Left.Pressed {
		u.Edit(shell.ChatField)
	}
	if entered && strings.TrimSpace(c.text) != "" {
		a.TellError(m.Chat(c.text, !c.everyone))
	}
	c.open = !entered && u.Editing()
	if !c.open {
		u.Edit("")
	}
}

// offerPhrases draws the set phrases above the open radio tray. Saying one puts the radio away.
func (b *Battle) offerPhrases(a *shell.App, tray canvas.Rect) {
	const columns, rows, rowHeight, gap = 3, 2, 32, 2
	u := a.UI
	room := u.Slab(canvas.Rect{X: tray.X, Y: tray.Y - rows*rowHeight - ui.Gap - gap, W: tray.W, H: rows*rowHeight + ui.Gap})
	for i := range match.SetPhrases {
		said := match.SetPhrase(i + 1)
		face, ink, pressed := u.BlankButton(room.Row(i/columns, rows, gap).Column(i%columns, columns, gap), ui.Button{ID: said.Phrase()})
		if u.Label(words.Of(said.Phrase()), face.Pad(gap, 0), ui.Small.Aligned(canvas.Centre).In(ink)); pressed {
			a.TellError(b.Match.SayPhrase(said))
			b.field.Commander.Armed = field.Unarmed
		}
	}
}
