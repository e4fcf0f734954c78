package client

import (
	"fmt"
	"slices"
	"strings"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/ui"
)

// A lobbyView is a lobby on the screen: all at once where there is room, and otherwise in tabs.
type lobbyView struct {
	party *party.Party
	maps  mapPicker
	qr    qrCode
	tab   int

	name, chat, passcode string
	url                  int
	read, heard          lobby.Line // the last line of chat that was on the screen, and that made a sound
	countdown            int
}

func newLobbyView(a *App, p *party.Party, s *party.State) *lobbyView {
	v := &lobbyView{party: p, maps: newMapPicker(), name: s.Self.Name, passcode: s.Lobby.Passcode}
	if s.Level != nil {
		v.maps.show(s.Level)
	}
	return v
}

func (v *lobbyView) frame(a *App, s *party.State) {
	room, back := a.panel("Lobby", 1200, 680)
	if back {
		a.Menu()
	}
	if n := len(s.Chat); n > 0 && s.Chat[n-1] != v.heard {
		v.heard = s.Chat[n-1]
		a.Radio.Effect("chat")
	}
	for _, line := range s.Chat {
		a.Note(line.Name + ": " + line.Text)
	}
	v.footer(a, s, room.CutBottom(42))
	room.CutBottom(ui.Gap)
	if room.W > 900 && room.H > 470 {
		v.columns(a, s, room)
	} else {
		v.tabs(a, s, room)
	}
}

func (v *lobbyView) columns(a *App, s *party.State, room canvas.Rect) {
	left := room.CutLeft(max(room.W*0.36, 360))
	room.CutLeft(16)
	v.self(a, s, left.CutBottom(min(left.H*0.31, 170)))
	left.CutBottom(ui.Gap)
	v.seats(a, s, left)
	v.match(a, s, room.Column(0, 2, 16))
	right := room.Column(1, 2, 16)
	v.invitation(a, s, right.CutTop(right.H*0.52))
	right.CutTop(ui.Gap)
	v.talk(a, s, right)
}

func (v *lobbyView) tabs(a *App, s *party.State, room canvas.Rect) {
	tabs := []struct {
		name string
		draw func(*App, *party.State, canvas.Rect)
	}{{"Seats", v.seats}, {"You", v.self}, {"Match", v.match}, {"Chat", v.talk}, {"Invite", v.invitation}}
	bar := room.CutTop(38)
	room.CutTop(6)
	for i, tab := range tabs {
		r := bar.Column(i, len(tabs), 4)
		if a.UI.Button(r, ui.Button{Label: tab.name, On: v.tab == i}) {
			v.tab = i
		}
		if tab.name == "Chat" && v.read != v.heard {
			a.UI.Light(canvas.Pt(r.Max().X-9, r.Y+9), ui.Phosphor, true)
		}
	}
	tabs[v.tab].draw(a, s, room)
}

func (v *lobbyView) footer(a *App, s *party.State, r canvas.Rect) {
	u, seated := a.UI, s.Self.Seat != lobby.Watching
	narrow := r.W < 500
	width := min(r.W/4.4, 190)
	if narrow {
		width = (r.W - 2*ui.Gap) / 3
	}
	button := func(b ui.Button) bool {
		b.Disabled = b.Disabled || !s.Connected
		pressed := u.Button(r.CutRight(width), b)
		r.CutRight(ui.Gap)
		return pressed
	}
	if button(ui.Button{Label: "Ready", Icon: "check", Primary: !s.Self.Ready, On: s.Self.Ready, Disabled: !seated}) {
		v.party.SetReady(!s.Self.Ready)
	}
	if s.Hosting && button(ui.Button{Label: "Start now", Hint: "Start without waiting for everyone to be ready."}) {
		v.party.StartAnyway()
	}
	if button(ui.Button{Label: "Watch", On: !seated, Hint: "Give up your seat, and only watch."}) && seated {
		v.party.SetSeat(lobby.Watching)
	}
	text, colour := lobbyStatus(s)
	a.Note(text)
	if !narrow {
		u.Paragraph(text, r.Middle(r.W, float64(min(len(u.Wrap(text, r.W, ui.Body)), 2))*ui.Body.LineHeight()), ui.Body.In(colour))
	} else if s.Lobby.Countdown > 0 || !s.Connected {
		hud.Banner(u, r.Y-50, "radio", text, colour)
	}
	if s.Lobby.Countdown != v.countdown && s.Lobby.Countdown > 0 {
		a.Radio.Effect("tick")
	}
	v.countdown = s.Lobby.Countdown
}

func lobbyStatus(s *party.State) (string, canvas.Colour) {
	var awaited []string
	for _, m := range s.Lobby.Members {
		if m.Seat != lobby.Watching && !m.Ready {
			awaited = append(awaited, m.Name)
		}
	}
	switch {
	case !s.Connected && inBrowser:
		return "The host has left. Scan the new host's code.", ui.Alarm
	case !s.Connected:
		return "The host has left. Moving the lobby…", ui.Lamp
	case s.Lobby.Phase == lobby.Countdown:
		return fmt.Sprintf("Starting in %d…", s.Lobby.Countdown), ui.Lamp
	case s.Lobby.Phase == lobby.Playing:
		return "The last match is still ending.", ui.Dim
	case len(awaited) == 0:
		return "Waiting for players.", ui.Dim
	}
	return "Not ready: " + strings.Join(awaited, ", "), ui.Dim
}

// self draws the player's name and squad.
func (v *lobbyView) self(a *App, s *party.State, r canvas.Rect) {
	u, before := a.UI, v.name
	r = r.Middle(520, r.H)
	if u.Field(labelled(u, &r, "Your name"), "Your name", &v.name, plain.MaxName) {
		u.Edit("")
	}
	if v.name != before {
		v.party.SetName(v.name)
		a.Settings.Name, a.options.Name = strings.TrimSpace(v.name), ""
	}
	if !u.Editing() {
		a.save()
	}
	if s.Self.Seat == lobby.Watching {
		u.Paragraph("You are watching. Take a bot's seat to play.", r, ui.Small)
		return
	}
	u.Heading(r.CutTop(20), "Your squad: press to change")
	squad := s.Self.Squad
	if chooseSquad(u, r.CutTop(min(r.H, 120)), teamOfSeat(s.Self.Seat), &squad) {
		v.party.SetSquad(squad)
	}
}

// match draws the map and the rules, which only the host can change.
func (v *lobbyView) match(a *App, s *party.State, r canvas.Rect) {
	u, spec := a.UI, s.Lobby.Spec
	const rulesHeight = 4*44 - 6
	var rules canvas.Rect
	if r.W > 2*r.H {
		r, rules = halves(r)
	} else {
		rules = r.CutBottom(rulesHeight)
		r.CutBottom(6)
	}
	switch {
	case s.Hosting:
		if v.maps.frame(a, r) {
			v.party.Change(func(c *lobby.Settings) { c.Level = v.maps.level })
		}
	case s.Level != nil:
		u.Choice(r.CutTop(38), "Map", plain.Text(s.Level.Name, 64), false)
		r.CutTop(6)
		v.maps.show(s.Level)
		v.maps.preview.draw(u, r, s.Level)
	}

	length := chooseLength(u, labelled(u, &rules, "Length"), spec.Setup.Length, s.Hosting)
	if !s.Hosting {
		v.passcode = s.Lobby.Passcode // for when this peer takes over
	}
	passcode, before := labelled(u, &rules, "Passcode"), v.passcode
	switch {
	case s.Hosting:
		u.Field(passcode, "None", &v.passcode, lobby.MaxPasscode)
	case s.Lobby.Passcode != "":
		u.Choice(passcode, "Passcode", "Set", false)
	default:
		u.Choice(passcode, "Passcode", "None", false)
	}
	u.Inert = !s.Hosting
	thrown := u.Toggle(rules.CutTop(41), "Classic: no box select", &spec.Classic)
	thrown = u.Toggle(rules.CutTop(41), "Spectators see it live", &spec.Live) || thrown
	u.Inert = false
	if thrown || (length == sim.Short) != (spec.Setup.Length == sim.Short) {
		v.party.Change(func(c *lobby.Settings) {
			c.Spec.Setup.Length, c.Spec.Classic, c.Spec.Live = length, spec.Classic, spec.Live
		})
	}
	if v.passcode != before {
		v.party.Change(func(c *lobby.Settings) { c.Passcode = v.passcode })
	}
}

func (v *lobbyView) talk(a *App, s *party.State, r canvas.Rect) {
	u, entry := a.UI, r.CutBottom(38)
	r.CutBottom(4)
	var lines []radio.Line
	for _, line := range s.Chat[max(len(s.Chat)-20, 0):] {
		shown := radio.Line{Speaker: line.Name, Text: line.Text, Team: sim.NoTeam, Kind: radio.Chat}
		if line.Name == "" {
			shown.Kind = radio.Roster
		} else if i := slices.IndexFunc(s.Lobby.Members, func(m lobby.Member) bool { return m.Name == line.Name }); i >= 0 {
			shown.Team = teamOfSeat(s.Lobby.Members[i].Seat)
		}
		lines = append(lines, shown)
	}
	hud.Transcript(u, u.Well(r).Inset(-4), lines)
	v.read = v.heard
	if u.Field(entry, chatField, &v.chat, plain.MaxChat) && strings.TrimSpace(v.chat) != "" {
		v.party.Say(v.chat)
		v.chat = ""
	}
}
