package client

import (
	"strings"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/debrief"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/levels"
	"wilco/netcode/tick"
)

// A matchOwner started a match, and decides what comes after: a solo game, the tutorial or a party.
type matchOwner interface {
	// drawOver runs every frame, over the HUD.
	drawOver(*App, *battle)
	// rematch starts the next match, or goes to where it is arranged.
	rematch(*App)
	// release is called when the battle leaves the screen.
	release()
}

// A battle is the screen of a match, for a player or a spectator.
type battle struct {
	match    *match.Match
	owner    matchOwner
	snapshot match.Snapshot
	field    *field.Field
	names    hud.Names

	viewpoint  viewpoint
	chat       chatBox
	menu       *battleMenu
	ending     *ending
	overlay    func(*App, *field.Field, *match.Snapshot)
	paused     bool        // by the player, and not only because the menu is open
	held       bool        // by the owner, as a lesson holds it for an order
	training   bool        // there is no score, and the owner has the top of the screen
	headroom   float64     // how much of the top the owner has taken
	recruit    bool        // as the settings last had it
	opening    canvas.Rect // what the banners took in the last frame, if they told the player to use a signpost
	signposted []int
	record     debrief.Record
	prompter   prompter
	covered    bool // by a dialog of the owner's
	begun      bool

	// ownFrom is the frame from which the match is the player's own, and not taken over.
	ownFrom tick.Frame
}

func newBattle(a *App, m *match.Match, owner matchOwner) (*battle, error) {
	f, err := newField(a, a.Terrain(m.Config().Level))
	if err != nil {
		owner.release()
		return nil, err
	}
	a.backdrop = nil
	return &battle{match: m, owner: owner, field: f, viewpoint: viewpoint{viewer: sim.NoTeam}, recruit: a.Settings.IsRecruit()}, nil
}

const phoneZoom = 0.75

// newField returns a field to fill the screen under a HUD.
func newField(a *App, terrain *render.Terrain) (*field.Field, error) {
	f, err := field.New(terrain, a.Radio, a.Settings)
	if err == nil {
		f.Slack = canvas.Pt(40, 130)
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

func (b *battle) Close() { b.owner.release() }

func (b *battle) Frame(a *App) {
	if b.ending != nil && b.ending.viewer != nil {
		b.ending.viewer.Frame(a)
		return
	}
	u, s := a.UI, &b.snapshot
	b.match.Snapshot(s)
	b.follow(a)
	if a.wasHidden && b.match.Solo() && !isAutomatic(b.match.Config().Options) {
		b.paused = true
	}
	moment := MomentOf(s)
	if s.Watching {
		moment.Viewer = b.viewpoint.viewer
	}
	if s.Net.CatchingUp && s.Jumped {
		moment.Events, moment.Cancelled = nil, nil
	}
	u.Pointing, u.Inert = true, b.menu != nil || b.ending != nil || b.covered
	b.field.Show(u, u.Whole(), moment)
	b.listen(a)
	b.pointOutWaves(moment)
	a.trace.battle(a, b.field, s.Events)
	a.trace.shown.Rollbacks = s.Net.Rollbacks
	if b.overlay != nil {
		b.overlay(a, b.field, s)
	}
	if b.ending == nil && !b.training {
		a.tune = radio.TuneFor(&s.View)
	}
	if b.ending == nil {
		b.drawHUD(a)
		b.keys(a)
	}
	b.owner.drawOver(a, b)

	u.Pointing, u.Inert = b.ending == nil && b.menu == nil, false
	switch {
	case b.ending != nil:
		b.ending.frame(a, b)
	case b.menu != nil:
		b.menu.frame(a, b)
	}
	b.match.Pause(b.paused || b.held || b.menu != nil)
}

// follow keeps the screen in step with the snapshot.
func (b *battle) follow(a *App) {
	s, f := &b.snapshot, b.field
	if b.ending != nil {
		return
	}
	switch seated := f.Commander != nil && f.Commander.Seat() == s.Seat; {
	case s.Watching:
		if justBegunWatching := f.Commander != nil || !b.begun; justBegunWatching {
			f.Commander, f.Directed = nil, true
		}
	case s.Net.CatchingUp:
	case seated:
		b.record.Note(s.Seat, &s.View, s.Events, s.Cancelled)
	default:
		c := f.Command(b.match, s.Seat)
		c.Classic, c.Observe, f.Directed = b.match.Config().Classic, a.trace.order, false
		b.takeSeat()
	}
	if !b.begun {
		b.begun = true
		a.Radio.Effect("start")
	}
	for seat := range b.names {
		b.names[seat] = s.Seats[seat].Name
		if s.Seats[seat].Bot {
			b.names[seat] = emptySeatName(b.field.Scene.Level(), &s.View, tick.Seat(seat))
		}
	}
	if recruit := a.Settings.IsRecruit(); recruit != b.recruit && !b.training {
		b.recruit = recruit
		b.match.SetRecruit(recruit)
	}
	f.Marks.Names, f.Marks.Pending = b.names, f.Marks.Pending[:0]
	for _, p := range s.Pending {
		switch {
		case b.training: // the drill's own cues
		case p.Unit.Seat() == s.Seat: // which the commander marks
		case p.Kind == sim.OrderRole: // which has no place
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
	case !sim.Commanded(level, sim.TeamOf(seat)):
		return hud.WavesName
	}
	return botName(seat)
}

// botName calls a bot after the first soldier of its squad.
func botName(seat tick.Seat) string { return "Bot " + radio.Name(sim.UnitOf(seat, 0), 0) }

func (b *battle) keys(a *App) {
	u, keys := a.UI, &a.Settings.Keys
	switch {
	case u.Inert || u.Editing():
	case u.Back():
		b.menu = &battleMenu{}
	case a.Takes(binding.Overlay) && a.options.Overlay != nil:
		if b.overlay == nil {
			b.overlay = a.options.Overlay(b.match)
		} else {
			b.overlay = nil
		}
	case !b.match.Solo():
	case a.Takes(binding.Pause):
		b.paused = !b.paused
	case u.In.Repeat(input.Key(keys[binding.Step])):
		b.paused = true
		b.match.Pause(true)
		b.match.Step()
	}
}

// lagging returns the names of the players whose commands are overdue.
func (b *battle) lagging() string {
	var names []string
	for _, seat := range b.snapshot.Seats {
		if seat.Lagging {
			names = append(names, seat.Name)
		}
	}
	return strings.Join(names, ", ")
}
