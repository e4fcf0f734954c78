package client

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/play/replay"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/ui"
)

// The entries are made again this often, since a match that could be rejoined may have ended.
const rebuildSeconds = 1

// A menu is the first screen.
type menu struct {
	entries    []menuEntry
	builtAt    float64
	search     chan *replay.Replay // for an unfinished match
	unfinished *replay.Replay
}

type menuEntry struct {
	ui.Button
	note   string
	choose func(*App)
}

func (a *App) menuEntries() (entries []menuEntry) {
	add := func(label, icon, note string, choose func(*App)) {
		entries = append(entries, menuEntry{Button: ui.Button{Label: label, Icon: icon}, note: note, choose: choose})
	}
	add("Quick battle", "attack", "against bots", func(a *App) { a.Show(newQuickBattle(a)) })
	add("Tutorial", "book", "four minutes", func(a *App) { a.attempt(newTutorial(a)) })
	add("Missions", "star", "six, for medals", func(a *App) { a.Show(newMissions(a, "")) })
	a.addPartyEntries(add)
	add("Replays", "play", "", func(a *App) { a.Show(newReplayList()) })
	if a.options.Lab != nil {
		add("Netcode lab", "mesh", "see rollback", func(a *App) { a.attempt(a.options.Lab(a)) })
	}
	add("Settings", "gear", "", func(a *App) { a.Show(&settingsScreen{}) })
	if !inBrowser {
		add("Quit", "close", "", func(a *App) { a.quit = true })
	}
	entries[0].Primary, entries[1].Primary = a.Settings.Trained, !a.Settings.Trained
	if level, ok := driver.Rejoinable(); ok {
		entries[0].Primary, entries[1].Primary = false, false
		rejoin := ui.Button{Label: "Rejoin", Icon: "retreat", Primary: true}
		entries = slices.Insert(entries, 0, menuEntry{Button: rejoin, note: plain.Text(level, longestTitle), choose: func(a *App) { a.join("") }})
	}
	return entries
}

// findUnfinished looks at the latest replay, away from drawing.
func (m *menu) findUnfinished(a *App) {
	if m.search == nil {
		m.search = make(chan *replay.Replay, 1)
		last := a.lastSolo
		go func() {
			if last != nil {
				<-last.Done() // it is still being saved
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

func (m *menu) Frame(a *App) {
	u := a.UI
	if m.entries == nil || u.Time > m.builtAt+rebuildSeconds {
		m.entries, m.builtAt = a.menuEntries(), u.Time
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
	a.drawBackdrop(aside)

	room := u.Case(body)
	top := room.CutTop(min(head, room.H-float64(rows)*42-22))
	if r := m.unfinished; r != nil { // it takes its room from the masthead, so that no entry moves under the hand
		label := fmt.Sprintf("Continue: %s, %s", plain.Text(r.Level, plain.MaxName), hud.Clock(r.Frames))
		if u.Button(top.CutBottom(38), ui.Button{Name: "Continue", Label: label, Icon: "play"}) {
			a.resume(r, r.Frames, hadSeveralPlayers(r) && a.canHost())
		}
		top.CutBottom(4)
	}
	masthead(u, top)
	room.CutTop(ui.Gap)
	if !u.Compact() {
		foot := room.CutBottom(18)
		u.Light(foot.CutLeft(16).Centre(), ui.Phosphor, true)
		if version := a.options.Version; version != "unknown" {
			u.Label(version, foot.CutRight(110), ui.Caption.Tight().Aligned(canvas.Right))
		}
		u.Grille(foot.Pad(10, 1))
		room.CutBottom(ui.Gap)
	}
	for i, entry := range m.entries {
		face, ink, pressed := u.Key(room.Row(i/columns, rows, 6).Column(i%columns, columns, 6), entry.Button)
		u.Icon(entry.Icon, face.CutLeft(46).Centre().Moved(2, 0), 20, ink)
		face.CutLeft(u.Label(strings.ToUpper(entry.Label), face, canvas.Style{Size: 15, Bold: true, Tracking: 1, Colour: ink}))
		if columns == 1 {
			u.Label(entry.note, face.Pad(12, 0), ui.Small.Sized(13).Aligned(canvas.Right).In(ink.Fade(0.7)))
		}
		if pressed {
			entry.choose(a)
		}
	}
}

// masthead draws the game's name in a window, over the trace of a voice.
func masthead(u *ui.UI, r canvas.Rect) {
	room := u.Well(r)
	u.Label("THREE AGAINST THREE · OVER THE RADIO", room.CutBottom(18), ui.Caption.Aligned(canvas.Centre).In(ui.Phosphor))
	var wave []canvas.Point
	strip := room.CutBottom(room.H*0.2).Pad(8, 0)
	for x := 0.0; x <= strip.W; x += 3 {
		loud := max(math.Sin(x/47-u.Time*2.2)*math.Sin(x/23+u.Time*1.3), 0.06) * math.Sin(math.Pi*x/strip.W)
		wave = append(wave, canvas.Pt(strip.X+x, strip.Centre().Y+loud*strip.H/2*math.Sin(x/2.6+u.Time*9)))
	}
	u.Polyline(wave, 1.3, ui.Phosphor.Fade(0.75))
	u.Picture("logo", 0, room.Centre().Moved(0, 2), min(room.W/320, room.H/80), canvas.White)
}
