// Package battle has the screens of a match: the battle, its ending, the replay viewer and the lessons.
// It knows nothing of lobbies or networks: whoever started a match is its [Owner].
package battle

import (
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/debrief"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/levels"
	"wilco/netcode/tick"
)

// An Owner started a match, and decides what comes after it. It is a solo game, the tutorial or a party.
type Owner interface {
	// DrawOver runs every frame, over the HUD.
	DrawOver(*shell.App, *Battle)
	// Rematch starts the next match, even before this one has ended, or goes to where it is arranged.
	Rematch(*shell.App)
	// Release is called when the battle leaves the screen.
	Release()
}

// A Battle is the screen of a match, for a player or a spectator.
type Battle struct {
	Match    *match.Match
	Snapshot match.Snapshot
	Names    hud.Names
	// Covered is set by an owner that draws a dialog over the battle.
	Covered bool
	// An owner may give the end screen a Chat to draw, the Series of wins by team, and a line on what comes Next.
	Chat   func(canvas.Rect)
	Series [2]int
	Next   string

	owner     Owner
	field     *field.Field
	viewpoint viewpoint
	chat      chatBox
	menu      *battleMenu
	ending    *ending
	overlay   shell.Overlay
	begun     bool

	pausedByPlayer, heldByOwner        bool
	recruitInSettings, offersSurrender bool
	training                           bool        // A lesson has no score.
	headroom                           float64     // The owner has taken this much of the top of the screen.
	instructionArea                    canvas.Rect // Signposts keep off the instruction that mentions them.
	hasDrawnHUD                        bool        // Signposts keep off the last frame's interface, which until then is another screen's.
	signpostedFlags                    []int
	lastAdvice                         lastAdvice

	record  debrief.Record
	ownFrom tick.Frame // The match is the player's own from this frame. Before it, someone else played.
}

// HasEnded reports whether the end screen has replaced the battle.
func (b *Battle) HasEnded() bool { return b.ending != nil }

// ResultAge returns for how many seconds the end screen has shown, and whether it is showing now.
func (b *Battle) ResultAge() (seconds float64, showing bool) {
	if b.ending == nil {
		return 0, false
	}
	return b.ending.age, b.ending.viewer == nil
}

// IsInMenu reports whether the battle's menu is open.
func (b *Battle) IsInMenu() bool { return b.menu != nil }

// New returns the screen of a match.
func New(a *shell.App, m *match.Match, owner Owner) (*Battle, error) {
	f, err := newField(a, a.Terrain(m.Config().Level))
	if err != nil {
		owner.Release()
		return nil, err
	}
	a.DropBackdrop()
	return &Battle{Match: m, owner: owner, field: f, viewpoint: viewpoint{viewer: sim.NoTeam}, recruitInSettings: a.Settings.IsRecruit()}, nil
}

const phoneZoom, desktopZoom = 0.9, 1.25

// newField returns a field to fill the screen under a HUD.
func newField(a *shell.App, terrain *render.Terrain) (*field.Field, error) {
	f, err := field.New(terrain, a.Radio, a.Settings)
	if err == nil {
		f.EdgeMargin, f.Camera.Zoom = canvas.Pt(40, 130), desktopZoom
		if a.UI.Compact() {
			f.Camera.Zoom = phoneZoom
		}
		a.Radio.Ambience()
	}
	return f, err
}

// MomentOf returns what a renderer needs of a snapshot, as its own seat sees it.
func MomentOf(s *match.Snapshot) render.Moment {
	m := render.Moment{
		View: &s.View, Events: s.Events, Cancelled: s.Cancelled, Corrected: s.Corrected, Jumped: s.Jumped,
		Speed: 1, Viewer: sim.TeamOf(s.Seat),
	}
	if s.Paused {
		m.Speed = 0
	}
	if s.Watching || s.Over {
		m.Viewer = sim.NoTeam
	}
	return m
}

func (b *Battle) Close() { b.owner.Release() }

func (b *Battle) Frame(a *shell.App) {
	if b.ending != nil && b.ending.viewer != nil {
		b.ending.viewer.Frame(a)
		return
	}
	u, s := a.UI, &b.Snapshot
	b.Match.Snapshot(s)
	b.followSnapshot(a)
	if a.WasHidden() && b.Match.Solo() && !shell.IsAutomatic(b.Match.Config().Options) {
		b.pausedByPlayer = true
	}
	moment := MomentOf(s)
	if s.Watching {
		moment.Viewer = b.viewpoint.viewer
	}
	if s.Net.CatchingUp && s.Jumped {
		moment.Events, moment.Cancelled = nil, nil
	}
	u.PointerOnly, u.Inert = true, b.menu != nil || b.ending != nil || b.Covered
	b.field.Show(u, u.Whole(), moment)
	b.takeMessages(a)
	b.pointOutWaves(moment)
	a.Trace.Battle(a, b.field, s.Events, s.Net.Rollbacks)
	if b.overlay != nil {
		b.overlay(a, b.field, s)
	}
	if b.ending == nil && !b.training {
		a.Tune = radio.TuneFor(&s.View)
	}
	if b.ending == nil {
		b.drawHUD(a)
		b.keys(a)
	}
	b.owner.DrawOver(a, b)

	u.PointerOnly, u.Inert = b.ending == nil && b.menu == nil, false
	switch {
	case b.ending != nil:
		b.ending.frame(a, b)
	case b.menu != nil:
		b.menu.frame(a, b)
	}
	b.Match.SetPaused(b.pausedByPlayer || b.heldByOwner || b.menu != nil)
}

// followSnapshot keeps the screen in step with the snapshot.
func (b *Battle) followSnapshot(a *shell.App) {
	s, f := &b.Snapshot, b.field
	if b.ending != nil {
		return
	}
	switch seated := f.Commander != nil && f.Commander.Seat() == s.Seat; {
	case s.Watching:
		if justBegunWatching := f.Commander != nil || !b.begun; justBegunWatching {
			f.Commander, f.AutomaticCamera = nil, true
		}
	case s.Net.CatchingUp:
	case seated:
		b.record.Note(s.Seat, &s.View, s.Events, s.Cancelled)
	default:
		c := f.Command(b.Match, s.Seat)
		c.Classic, c.Observe, f.AutomaticCamera = b.Match.Config().Classic, a.Trace.Order, false
		b.takeSeat(a)
	}
	if !b.begun {
		b.begun = true
		a.Radio.Effect("start")
	}
	for seat := range b.Names {
		b.Names[seat] = s.Seats[seat].Name
		if s.Seats[seat].Bot {
			b.Names[seat] = emptySeatName(b.field.Scene.Level(), &s.View, tick.Seat(seat))
		}
	}
	if recruit := a.Settings.IsRecruit(); recruit != b.recruitInSettings && !b.training {
		b.recruitInSettings = recruit
		b.Match.SetRecruit(recruit)
	}
	f.Marks.Names, f.Marks.Pending = b.Names, f.Marks.Pending[:0]
	for _, p := range s.Pending {
		switch {
		case b.training: // These are the drill's own cues.
		case p.Unit.Seat() == s.Seat: // The commander marks these.
		case p.Kind == sim.OrderRole: // It has no place to mark.
		default:
			f.Marks.Pending = append(f.Marks.Pending, render.Pending{Order: p.Order, Given: p.Due - tick.Frame(s.Delay), Due: p.Due})
		}
	}
	if s.Over || s.Err != nil {
		b.ending, b.menu, f.Marks = newEnding(a, b), nil, render.Marks{}
	}
}

// emptySeatName names a seat that has no player: a bot's, the waves', or nobody's.
func emptySeatName(level *levels.Level, view *sim.View, seat tick.Seat) string {
	switch {
	case view.Units[sim.UnitOf(seat, 0)].Role == sim.NoRole:
		return ""
	case view.Units[sim.UnitOf(seat, 0)].State == sim.Absent && sim.Commanded(level, sim.TeamOf(seat)):
		return ""
	case !sim.Commanded(level, sim.TeamOf(seat)):
		return hud.WavesName()
	}
	return BotName(seat)
}

// BotName returns what the bot of a seat is called.
func BotName(seat tick.Seat) string {
	return words.Text("battle.bot-name", "name", radio.BotName(seat))
}

func (b *Battle) keys(a *shell.App) {
	u, keys := a.UI, &a.Settings.Keys
	switch {
	case u.Inert || u.Editing():
	case u.Back():
		b.menu = &battleMenu{}
	case a.Takes(binding.Overlay):
		if b.overlay == nil {
			b.overlay = a.Routes.Netcode(b.Match)
		} else {
			b.overlay = nil
		}
	case !b.Match.Solo():
	case a.Takes(binding.Pause):
		b.pausedByPlayer = !b.pausedByPlayer
	case u.In.Repeat(input.Key(keys[binding.Step])):
		b.pausedByPlayer = true
		b.Match.SetPaused(true)
		b.Match.Step()
	}
}

// lagging returns the names of the players whose commands are overdue.
func (b *Battle) lagging() string {
	var names []string
	for _, seat := range b.Snapshot.Seats {
		if seat.Lagging {
			names = append(names, seat.Name)
		}
	}
	return words.List(names)
}
