package evening

import (
	"strings"

	"wilco/game/internal/online/beacon"
	"wilco/game/internal/online/driver"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/device"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

const maxInvitation = 300 // The unit is letters.

// A joinScreen is the list of games on the LAN, and a field for any other.
type joinScreen struct {
	launcher *Launcher
	beacon   *beacon.Finder
	err      error
	emptyFor float64
	address  string
}

// Find returns the screen on which a game is found.
func (l *Launcher) Find() shell.Screen {
	f := &joinScreen{launcher: l}
	f.beacon, f.err = beacon.Find(nil)
	return f
}

func (f *joinScreen) Close() {
	if f.err == nil {
		f.beacon.Close()
	}
}

func (f *joinScreen) Frame(a *shell.App) {
	u := a.UI
	height := 520.0
	if device.InBrowser {
		height = 280
	}
	room, back := a.Panel(words.Text("join.join-a-game"), 780, height)
	if back {
		a.Menu()
	}
	manual := room.CutBottom(42)
	if device.InBrowser { // A page hears of no games, and a phone's keyboard covers the lower half.
		manual = room.CutTop(42)
		u.Paragraph(words.Text("join.page-note"), room.Pad(0, ui.Gap), ui.Body)
	} else {
		room.CutBottom(ui.Gap)
		f.list(a, u.Well(room))
	}

	button := manual.CutRight(110)
	manual.CutRight(ui.Gap)
	entered := u.Field(manual, "join.link-code-or-address", &f.address, maxInvitation)
	typed := strings.TrimSpace(f.address) != ""
	asked := u.Button(button, ui.Button{ID: "join.join", Disabled: !typed}) || entered
	if asked && typed {
		if _, err := driver.ParseInvitation(f.address, f.launcher.Server(a)); err != nil {
			a.TellError(err)
		} else {
			a.Show(f.launcher.Join(a, f.address))
		}
	}
}

func (f *joinScreen) list(a *shell.App, r canvas.Rect) {
	u := a.UI
	if f.err != nil {
		u.Paragraph(shell.Explain(f.err), r.Inset(6), ui.Body.In(ui.Alarm))
		return
	}
	games := f.beacon.Games()
	f.emptyFor += u.Dt
	if len(games) == 0 {
		line := r.CutTop(40)
		u.Light(line.CutLeft(30).Centre(), ui.Phosphor, int(u.Time*2)%2 == 0)
		u.Label(words.Text("join.listening"), line, ui.Body.In(ui.Phosphor))
		if f.emptyFor > adviceSeconds {
			drawAdvice(a, r.Pad(8, 4))
		}
		return
	}
	f.emptyFor = 0
	const pitch = 60
	u.Scroll("games", r, float64(len(games))*pitch, func(content canvas.Rect) {
		for _, game := range games {
			f.gameRow(a, content.CutTop(pitch).Pad(0, 2), game)
		}
	})
}

func (f *joinScreen) gameRow(a *shell.App, r canvas.Rect, game beacon.Game) {
	u, host := a.UI, plain.Name(game.Host)
	if u.Row(r, phrase.New("join.game-of", "host", host)) {
		a.Show(f.launcher.Join(a, game.Address.String()))
	}
	icon, status := "radio", words.Text("join.in-the-lobby")
	if game.Locked {
		icon = "lock"
	}
	switch {
	case game.Players >= sim.Seats && !game.Dealt:
		status = words.Text("join.full-join-the-queue")
	case game.Running:
		status = words.Text("join.playing-join-in")
	}
	u.Icon(icon, r.CutLeft(48).Centre(), 22, ui.Lamp)
	r = r.Pad(6, 6)
	top, bottom := r.Row(0, 2, 0), r.Row(1, 2, 0)
	players := words.Text("join.players", "count", game.Players, "all", sim.Seats)
	if game.Dealt {
		players = words.Text("tables.tables")
	}
	u.Label(players, top.CutRight(70), ui.Strong.Aligned(canvas.Right))
	u.Label(status, bottom.CutRight(150), ui.Small.Aligned(canvas.Right).In(ui.Phosphor))
	u.Label(host, top, ui.Strong)
	u.Label(words.Authored(game.Level, shell.LongestTitle)+" · "+game.Address.Addr().String(), bottom, ui.Small)
}
