package evening

import (
	"cmp"
	"slices"
	"strings"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/pickers"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/levels"
)

// A lobbyView is a lobby on the screen: all at once where there is room, and otherwise in tabs.
type lobbyView struct {
	choosingSeats bool
	party         *driver.Driver
	screen        *partyScreen
	maps          pickers.Maps
	levelInRoom   *levels.Level
	playedInRoom  int
	qr            qrCode
	tab           int

	name, chat, passcode  string
	nameInRoom            string // It is the name that the room last had.
	wishedRecruit         bool
	hasAskedToPlay        bool
	addressIndex          int
	linesRead, linesHeard int // The first have been on the screen, and the second have made a sound.
	countdown             int
}

func newLobbyView(p *driver.Driver, s *driver.State) *lobbyView {
	v := &lobbyView{party: p, maps: pickers.NewMaps(levels.Shipped()), name: s.Self.Name, wishedRecruit: s.Self.Recruit, nameInRoom: s.Self.Name, passcode: s.Secrets.Passcode}
	if s.Level != nil {
		v.maps.Show(s.Level)
	}
	if s.Leads() && s.Link.Server != "" {
		v.tab = inviteTab // Nobody can come until the link is sent.
	}
	return v
}

func (v *lobbyView) frame(a *shell.App, p *partyScreen) {
	s := &p.state
	v.screen = p
	if v.choosingSeats = v.choosingSeats && s.Organises() && s.Level != nil; v.choosingSeats {
		v.chooseSeats(a, s)
		return
	}
	room, back := a.Panel(cmp.Or(s.Lobby.Settings.Poster.Event, words.Text("lobby.lobby")), 1200, 680)
	if back {
		a.Menu()
	}
	if s.Lines != v.linesHeard {
		v.linesHeard = s.Lines
		a.Radio.Effect("chat")
	}
	for _, line := range s.Chat {
		a.Note(line.Name + ": " + textOf(line))
	}
	v.footer(a, p, &room)
	if room.W > 900 && room.H > 470 {
		v.columns(a, s, room)
	} else {
		v.tabs(a, s, room)
	}
}

func (v *lobbyView) columns(a *shell.App, s *driver.State, room canvas.Rect) {
	left := room.CutLeft(max(room.W*0.36, 360))
	room.CutLeft(16)
	v.drawSelf(a, s, left.CutBottom(min(left.H*0.37, 210)))
	left.CutBottom(ui.Gap)
	v.drawPlaces(a, s, left)
	v.drawMatch(a, s, room.Column(0, 2, 16))
	right := room.Column(1, 2, 16)
	v.invitation(a, s, right.CutTop(right.H*0.52))
	right.CutTop(ui.Gap)
	v.drawChat(a, s, right)
}

const chatTab, inviteTab = 3, 4

func (v *lobbyView) tabs(a *shell.App, s *driver.State, room canvas.Rect) {
	names := []ui.ID{"lobby.seats", "lobby.you", "lobby.match", chatTab: "lobby.chat", inviteTab: "lobby.invite"}
	pages := []func(*shell.App, *driver.State, canvas.Rect){v.drawPlaces, v.drawSelf, v.drawMatch, chatTab: v.drawChat, inviteTab: v.invitation}
	if showsTables(s) {
		names[0] = "tables.tables"
	}
	bar := room.CutTop(38)
	room.CutTop(6)
	a.UI.Tabs(bar, &v.tab, names...)
	if r := bar.Column(chatTab, len(names), ui.TabGap); v.linesRead != v.linesHeard {
		a.UI.Light(canvas.Pt(r.Max().X-9, r.Y+9), ui.Phosphor, true)
	}
	pages[v.tab](a, s, room)
}

func (v *lobbyView) drawPlaces(a *shell.App, s *driver.State, r canvas.Rect) {
	if showsTables(s) {
		v.drawTables(a, s, r)
	} else {
		v.drawSeats(a, s, r)
	}
}

// drawSelf draws the player's name and squad.
func (v *lobbyView) drawSelf(a *shell.App, s *driver.State, r canvas.Rect) {
	u := a.UI
	if s.Self.Name != v.nameInRoom && !u.Editing() {
		v.name, v.nameInRoom = s.Self.Name, s.Self.Name // The room has the last word.
	}
	before := v.name
	r = r.Middle(520, r.H)
	if u.Field(u.Labelled(&r, shell.NameField), shell.NameField, &v.name, plain.MaxName) {
		u.Edit("")
	}
	if v.name != before {
		v.rename(a)
	}

	if s.Self.Spectator {
		u.Paragraph(words.Text("lobby.spectator-note"), r, ui.Small)
		return
	}
	if recruit := s.Self.Recruit; u.Toggle(r.CutTop(36), "lobby.recruit-switch", &recruit) {
		v.screen.options.Recruit = recruit
		a.SetRecruit(recruit)
	}
	offerSquad(u, r.CutTop(min(r.H, 140)), v.party, s)
}

func (v *lobbyView) rename(a *shell.App) {
	v.party.Wish(lobby.Wish{Name: new(v.name)})
	a.Settings.Name, a.Name = strings.TrimSpace(v.name), ""
}

// drawMatch draws the map and the rules, which only the host can change.
func (v *lobbyView) drawMatch(a *shell.App, s *driver.State, r canvas.Rect) {
	u, spec := a.UI, s.Lobby.Settings.Spec
	const rulesHeight = 4*44 - 6
	var rules canvas.Rect
	if r.W > 2*r.H {
		r, rules = ui.Halves(r)
	} else {
		rules = r.CutBottom(rulesHeight)
		r.CutBottom(6)
	}
	switch {
	case s.Organises():
		v.followRotation(s)
		if suited := v.maps.Suit(spec.Setup.Teams()); v.maps.Draw(a, r) || suited {
			v.party.Change(lobby.Change{Level: new(lobby.Pack(v.maps.Level))})
		}
	case s.Level != nil:
		u.Choice(r.CutTop(38), "lobby.map", pickers.MapTitle(s.Level), false)
		r.CutTop(6)
		v.maps.Show(s.Level)
		v.maps.Preview.Draw(u, r, s.Level)
	}

	length, row := spec.Setup.Length, u.Labelled(&rules, "lobby.length")
	teams := pickers.TeamsButton(s.Level, spec.Setup, func() { v.choosingSeats = true })
	teams.Disabled = teams.Disabled || !s.Organises() || spec.Past.Frames > 0

	switch {
	case spec.Past.Frames > 0:
		u.Choice(row, "lobby.length", words.Text("lobby.goes-on", "time", hud.Clock(spec.Past.Frames)), false)
	case spec.Setup.TimeToBeat > 0:
		u.Choice(row, "lobby.length", words.Text("lobby.to-beat", "time", hud.Clock(spec.Setup.TimeToBeat)), false)
	case s.Level != nil && s.Level.Mode() != levels.Conquest:
		u.Choice(row, "lobby.length", words.Text("lobby.the-maps-own"), false)
	default:
		length = pickers.ChooseLength(u, row, length, s.Organises())
	}
	if !s.Organises() {
		v.passcode = s.Secrets.Passcode // It is needed if this peer takes over.
	}
	passcode, before := u.Labelled(&rules, "lobby.passcode"), v.passcode
	u.Button(passcode.CutRight(84), teams)
	passcode.CutRight(4)
	switch {
	case s.Organises():
		u.Field(passcode, "lobby.none", &v.passcode, lobby.MaxPasscode)
	case s.Lobby.Settings.Locked:
		u.Choice(passcode, "lobby.passcode", words.Text("lobby.set"), false)
	default:
		u.Choice(passcode, "lobby.passcode", words.Text("lobby.none"), false)
	}
	u.Inert = !s.Organises()
	if u.Toggle(rules.CutTop(41), "lobby.classic-no-box-select", &spec.Classic) {
		v.party.Change(lobby.Change{Classic: &spec.Classic})
	}
	if u.Toggle(rules.CutTop(41), "lobby.spectators-see-it-live", &spec.Live) {
		v.party.Change(lobby.Change{Live: &spec.Live})
	}
	u.Inert = false
	if (length == sim.Short) != (spec.Setup.Length == sim.Short) {
		v.party.Change(lobby.Change{Length: &length})
	}
	if v.passcode != before {
		v.party.Change(lobby.Change{Passcode: new(v.passcode)})
	}
}

// followRotation turns the organiser's picker to a map that the room has chosen by itself.
func (v *lobbyView) followRotation(s *driver.State) {
	mayHaveRotated := s.Lobby.Voting || s.Lobby.Played != v.playedInRoom
	if s.Level != nil && s.Level != v.levelInRoom && mayHaveRotated {
		v.maps.Show(s.Level)
	}
	v.levelInRoom, v.playedInRoom = s.Level, s.Lobby.Played
}

const chatLinesShown = 20

func (v *lobbyView) drawChat(a *shell.App, s *driver.State, r canvas.Rect) {
	u, entry := a.UI, r.CutBottom(38)
	r.CutBottom(4)
	var lines []radio.Line
	for _, line := range s.Chat[max(len(s.Chat)-chatLinesShown, 0):] {
		shown := radio.Line{Speaker: line.Name, Text: textOf(line), Team: sim.NoTeam, Kind: radio.Chat}
		if line.Name == "" {
			shown.Kind = radio.Presence
		} else if i := slices.IndexFunc(s.Lobby.Members, func(m lobby.Member) bool { return m.Name == line.Name }); i >= 0 {
			shown.Team = teamOfSeat(s.Lobby.Members[i].Seat)
		}
		lines = append(lines, shown)
	}
	hud.Transcript(u, u.Well(r).Inset(-4), lines)
	v.linesRead = v.linesHeard
	if u.Field(entry, shell.ChatField, &v.chat, plain.MaxChat) && strings.TrimSpace(v.chat) != "" {
		v.party.Say(v.chat)
		v.chat = ""
	}
}

// textOf returns what a member has said, or the room's news in the reader's language.
func textOf(line lobby.Line) string {
	if line.News != "" {
		return shell.Sentence(words.Of(line.News))
	}
	return line.Text
}
