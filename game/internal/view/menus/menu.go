// Package menus has the main menu and the screens behind it: quick battle, missions, replays and settings.
package menus

import (
	"math"
	"slices"
	"strings"

	"wilco/game/internal/view/battle"
	"wilco/game/internal/view/evening"
	"wilco/game/internal/view/shell"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/play/match"
	"wilco/game/internal/play/replay"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/device"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/ui"
)

// The entries are made again this often, since a match that could be rejoined may have ended.
const rebuildSeconds = 1

// A menu is the first screen.
type menu struct {
	launcher   *evening.Launcher
	version    string
	entries    []menuEntry
	builtAt    float64
	search     chan *replay.Replay // It delivers the unfinished match.
	unfinished *replay.Replay
}

// NewMain returns the main menu.
func NewMain(launcher *evening.Launcher, version string) shell.Screen {
	return &menu{launcher: launcher, version: version}
}

type menuEntry struct {
	ui.Button
	note   string
	choose func(*shell.App)
}

func (m *menu) makeEntries(a *shell.App) (entries []menuEntry) {
	add := func(id ui.ID, icon, note string, choose func(*shell.App)) {
		entries = append(entries, menuEntry{Button: ui.Button{ID: id, Icon: icon}, note: note, choose: choose})
	}
	add("menu.quick-battle", "attack", words.Text("menu.against-bots"), func(a *shell.App) { a.Show(NewQuickBattle(a)) })
	add("menu.tutorial", "book", words.Text("menu.four-minutes"), func(a *shell.App) { a.ShowOrTell(battle.NewTutorial(a)) })
	add("menu.campaign", "flag", words.Text("menu.a-squad-of-your-own"), func(a *shell.App) { a.Show(a.Routes.Campaign()) })
	l := m.launcher
	host, find := func(a *shell.App) { a.Show(l.Host(a, nil, match.Spec{})) }, func(a *shell.App) { a.Show(l.Find()) }
	switch {
	case l.IsHostsPage(a):
		add("menu.join", "person", words.Text("menu.this-pages-game"), func(a *shell.App) { a.Show(l.Join(a, l.Address)) })
	case l.Server(a) != "":
		add("menu.host", "radio", words.Text("menu.and-send-a-link"), host)
		add("menu.join", "person", words.Text("menu.by-link-or-code"), find)
	case device.InBrowser:
		add("menu.join", "person", words.Text("menu.by-a-link"), find)
	default:
		add("menu.host", "radio", words.Text("menu.on-this-network"), host)
		add("menu.join", "person", words.Text("menu.a-game-nearby"), find)
	}
	add("menu.career", "star", "", func(a *shell.App) { a.Show(a.Routes.Career()) })
	add("menu.replays", "play", "", func(a *shell.App) { a.Show(newReplayList()) })
	add("menu.netcode-lab", "mesh", words.Text("menu.see-rollback"), func(a *shell.App) { a.ShowOrTell(a.Routes.Lab()) })
	add("menu.settings", "gear", "", func(a *shell.App) { a.Show(&settingsScreen{a.Routes.Settings()}) })
	if !device.InBrowser {
		add("menu.quit", "close", "", func(a *shell.App) { a.Quit(nil) })
	}
	entries[0].Primary, entries[1].Primary = a.Settings.Trained, !a.Settings.Trained
	if level, ok := driver.Rejoinable(); ok {
		entries[0].Primary, entries[1].Primary = false, false
		rejoin := ui.Button{ID: "menu.rejoin", Icon: "retreat", Primary: true}
		entries = slices.Insert(entries, 0, menuEntry{Button: rejoin, note: words.Authored(level, shell.LongestTitle), choose: func(a *shell.App) { a.Show(l.Join(a, "")) }})
	}
	return entries
}

// findUnfinished looks at the latest replay, away from drawing.
func (m *menu) findUnfinished(a *shell.App) {
	if m.search == nil {
		m.search = make(chan *replay.Replay, 1)
		last := a.LastSolo
		go func() {
			if last != nil {
				<-last.Done() // It is still being saved.
			}
			if r, ok := replay.Unfinished(); ok {
				m.search <- r
			}
		}()
	}
	select {
	case m.unfinished = <-m.search:
	default:
	}
}

func (m *menu) Close() {}

func (m *menu) Frame(a *shell.App) {
	u := a.UI
	if m.entries == nil || u.Time > m.builtAt+rebuildSeconds {
		m.entries, m.builtAt = m.makeEntries(a), u.Time
	}
	m.findUnfinished(a)
	screen, columns := u.Bounds(), 1
	width, pitch, head := 380.0, 48.0, 150.0
	if screen.H < 660 && screen.W > screen.H {
		width, pitch, head, columns = 420, 48, 104, 2
	}
	rows := (len(m.entries) + columns - 1) / columns
	body := screen.Inset(4).Middle(width, head+float64(rows)*pitch+66)
	aside := 0.0
	if screen.W > 760 {
		body.X = math.Round(screen.W * 0.05)
		aside = (body.X + width) / 2
	}
	a.DrawBackdrop(aside)

	room := u.Case(body)
	top := room.CutTop(min(head, room.H-float64(rows)*42-22))
	if r := m.unfinished; r != nil { // It takes its room from the title, so that no entry moves under the hand.
		label := words.Text("menu.continue-match", "map", words.Authored(r.Level, plain.MaxName), "time", hud.Clock(r.Frames))
		if u.Button(top.CutBottom(38), ui.Button{ID: "menu.continue", Label: label, Icon: "play"}) {
			battle.Resume(a, r, r.Frames, battle.HadSeveralPlayers(r) && a.Routes.CanHost())
		}
		top.CutBottom(4)
	}
	drawTitle(u, top)
	offerLanguage(a)
	room.CutTop(ui.Gap)
	if !u.Compact() {
		foot := room.CutBottom(18)
		u.Light(foot.CutLeft(16).Centre(), ui.Phosphor, true)
		u.Label(m.version, foot.CutRight(170), ui.Caption.Tight().Aligned(canvas.Right))
		u.Grille(foot.Pad(10, 1))
		room.CutBottom(ui.Gap)
	}
	for i, entry := range m.entries {
		face, ink, pressed := u.BlankButton(room.Row(i/columns, rows, 6).Column(i%columns, columns, 6), entry.Button)
		u.Icon(entry.Icon, face.CutLeft(46).Centre().Moved(2, 0), 20, ink)
		face.CutLeft(u.Label(strings.ToUpper(words.Of(entry.ID)), face, canvas.Style{Size: 15, Bold: true, Tracking: 1, Colour: ink}))
		if columns == 1 {
			u.Label(entry.note, face.Pad(12, 0), ui.Small.Sized(13).Aligned(canvas.Right).In(ink.Fade(0.7)))
		}
		if pressed {
			entry.choose(a)
		}
	}
}

// drawTitle draws the game's name in a window, over the trace of a voice.
func drawTitle(u *ui.UI, r canvas.Rect) {
	room := u.Well(r)
	u.Label(words.Text("menu.three-against-three"), room.CutBottom(18), ui.Caption.Aligned(canvas.Centre).In(ui.Phosphor))
	var wave []canvas.Point
	strip := room.CutBottom(room.H*0.2).Pad(8, 0)
	for x := 0.0; x <= strip.W; x += 3 {
		loud := max(math.Sin(x/47-u.Time*2.2)*math.Sin(x/23+u.Time*1.3), 0.06) * math.Sin(math.Pi*x/strip.W)
		wave = append(wave, canvas.Pt(strip.X+x, strip.Centre().Y+loud*strip.H/2*math.Sin(x/2.6+u.Time*9)))
	}
	u.Polyline(wave, 1.3, ui.Phosphor.Fade(0.75))
	u.Picture("logo", 0, room.Centre().Moved(0, 2), min(room.W/320, room.H/80), canvas.White)
}
