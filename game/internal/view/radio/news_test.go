package radio

import (
	"testing"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/rules/tutorial"
	"wilco/game/internal/view/render"
	"wilco/netcode/tick"
)

// An ear is Amber's first seat, listening to a view that a test changes.
type ear struct {
	*Channel
	listener Listener
	view     sim.View
}

func newEar(t *testing.T) *ear {
	scene, err := render.NewScene(render.NewTerrain(tutorial.Level()))
	if err != nil {
		t.Fatal(err)
	}
	e := &ear{listener: Listener{Scene: scene, Camera: render.Camera{Zoom: 1}, Squad: []sim.UnitID{0}}}
	e.Channel, _ = listening()
	e.view = sim.View{Flags: []sim.FlagView{{Owner: sim.NoTeam}}, Tickets: [2]int16{100, 100}, StartTickets: 100}
	e.view.Units[0] = sim.UnitView{Role: sim.Rifleman, State: sim.Downed}
	e.hear(render.Moment{})
	return e
}

func (e *ear) hear(m render.Moment) {
	e.view.Frame += tick.Rate
	m.View = &e.view
	e.listener.Scene.Update(m, 1)
	e.Hear(e.listener, m, 1)
}

func TestBadNewsIsToldAsBad(t *testing.T) {
	for _, c := range []struct {
		kind sim.EventKind
		team sim.Team
		text string
		tone Tone
	}{
		{sim.EventFlagTaken, sim.Amber, "We took A (Depot)", Good},
		{sim.EventFlagTaken, sim.Blue, "Blue took A (Depot)", Bad},
		{sim.EventFlagAttacked, sim.Amber, "We are losing A (Depot)", Bad},
		{sim.EventFlagLost, sim.Amber, "We lost A (Depot)", Bad},
	} {
		e := newEar(t)
		e.hear(render.Moment{Events: []sim.Event{{Key: sim.Key{Frame: e.view.Frame, Kind: c.kind}, Team: c.team, Unit: sim.NoUnit}}})
		if len(e.Log) != 1 || e.Log[0].Text != c.text || e.Log[0].Tone != c.tone {
			t.Errorf("%+v is logged as %+v", c, e.Log)
		}
	}
}

func TestSwingsAndTheLastTicketsGetAHeadlineOnce(t *testing.T) {
	e := newEar(t)
	expect := func(text string, tone Tone) {
		t.Helper()
		e.Headline = Headline{}
		if e.hear(render.Moment{}); e.Headline.Text != text || e.Headline.Tone != tone {
			t.Errorf("wanted %q, and the headline is %+v", text, e.Headline)
		}
	}
	e.view.Flags[0].Owner, e.view.Tickets[sim.Blue] = sim.Blue, 90
	expect("", Neutral)
	expect("", Neutral)
	expect("Blue holds more flags", Bad)
	e.view.Tickets[sim.Amber] = 80
	expect("Blue takes the lead", Bad)
	e.view.Tickets[sim.Amber] = 20
	expect("We have 20 tickets left", Bad)
	expect("", Neutral)
	e.view.Tickets[sim.Blue] = 9
	expect("Blue has 9 tickets left", Good)
}

func TestAFallIsExplainedAndARollbackTakesItOffTheFeed(t *testing.T) {
	e := newEar(t)
	fall := []sim.Event{{Key: sim.Key{Frame: e.view.Frame, Kind: sim.EventDowned}, Other: 20, Weapon: sim.MachineGun, Cause: sim.Flanked}}
	e.hear(render.Moment{Events: fall})
	if len(e.Falls) != 1 || e.Falls[0].By != 20 || FullCause("Ann", sim.Rifleman, e.Falls[0].Fate).Text != "was flanked by a gunner. Cover works one way." {
		t.Errorf("the feed is %+v and the log %+v", e.Falls, e.Log)
	}
	if e.hear(render.Moment{Cancelled: fall}); len(e.Falls) != 0 {
		t.Errorf("the feed is still %+v", e.Falls)
	}
}

func TestEverySayingHasAVoice(t *testing.T) {
	for _, gist := range []Gist{Attacking, Defending, NeedHelp, Coming, Heeding, Unable} {
		for _, role := range []sim.Role{sim.Rifleman, sim.Walker} {
			c, heard := listening()
			c.AllySays("Bot", 5, role, gist, "Words.")
			awaitClips(c.radio)
			if c.playQueued(); len(*heard) != 1 || (*heard)[0].Duration == 0 {
				t.Errorf("a %v's %q is heard as %+v", role, gist, *heard)
			}
		}
	}
}

func TestTheAttackersLastTicketsAreGoodNewsToTheDefenders(t *testing.T) {
	for unit, want := range map[sim.UnitID]Headline{
		0:             {Text: "Last tickets", Detail: "Lose nobody more", Tone: Bad},
		sim.Units - 1: {Text: "Amber has few tickets left", Tone: Good},
	} {
		e := newEar(t)
		e.listener.Squad, e.view.Plot.Steps, e.view.Tickets[sim.Amber] = []sim.UnitID{unit}, 1, 20
		e.hear(render.Moment{})
		if got := e.Headline; got.Text != want.Text || got.Detail != want.Detail || got.Tone != want.Tone {
			t.Errorf("the commander of unit %d reads %+v", unit, got)
		}
	}
}

func TestADefenderLosesAnObjectiveOnlyWhenItIsTaken(t *testing.T) {
	e := newEar(t)
	e.listener.Squad, e.view.Plot.Steps = []sim.UnitID{sim.UnitOf(sim.SeatsPerTeam, 0)}, 1
	for _, c := range []struct {
		kind sim.EventKind
		team sim.Team
		text string
	}{{sim.EventFlagLost, sim.Blue, "A (Depot) is about to fall: get there now"}, {sim.EventFlagTaken, sim.Amber, "We lost A (Depot)"}} {
		e.hear(render.Moment{Events: []sim.Event{{Key: sim.Key{Kind: c.kind, Frame: e.view.Frame}, Team: c.team, Unit: sim.NoUnit}}})
		if last := e.Log[len(e.Log)-1]; last.Text != c.text || last.Tone != Bad {
			t.Errorf("the log ends in %+v", last)
		}
	}
}
