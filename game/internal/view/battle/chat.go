package battle

import (
	"strings"

	"wilco/game/internal/play/match"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

const ChatField = "Say something"

// A chatBox is a line being typed in a match.
type chatBox struct {
	open, everyone bool
	text           string
}

func (c *chatBox) frame(a *shell.App, m *match.Match, r canvas.Rect) {
	u := a.UI
	audience, toggle := "Team", r.CutLeft(64)
	if c.everyone {
		audience = "All"
	}
	if u.Button(toggle, ui.Button{Name: "Audience", Label: audience}) {
		c.everyone = !c.everyone
	}
	r.CutLeft(4)
	entered := u.Field(r, ChatField, &c.text, plain.MaxChat)
	if toggle.Contains(u.In.Pointer) && u.In.Left.Pressed {
		u.Edit(ChatField)
	}
	if entered && strings.TrimSpace(c.text) != "" {
		if err := m.Chat(c.text, !c.everyone); err != nil {
			a.Tell(err.Error())
		}
	}
	c.open = !entered && u.Editing()
	if !c.open {
		u.Edit("")
	}
}
