package battle

import (
	"testing"
	"time"

	"wilco/audio"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/stagetest"
	"wilco/levels"
	"wilco/netcode"
	"wilco/netcode/netsim"
	"wilco/netcode/tick"
)

// overAwfulNetwork plays two minutes between six real peers, and calls draw
// sixty times a second with the first one's scene, just updated.
func overAwfulNetwork(t *testing.T, draw func(now time.Duration, scene *render.Scene, moment render.Moment)) {
	t.Setenv("WILCO_HOME", t.TempDir())
	level, network := stagetest.Must(levels.Load("outpost")), netsim.New(7, stagetest.Must(netsim.ParseProfile("awful")))
	var founders []netcode.Player
	for seat := range tick.Seat(sim.Seats) {
		founders = append(founders, netcode.Player{Peer: netcode.Peer(seat), Seat: seat})
	}
	var peers []*match.Peer
	var transports []netcode.Transport
	for i, self := range founders {
		config := match.Config{Level: level, Spec: match.NewSpec(7, sim.Standard), Founders: founders, Self: self}
		config.Options = match.Options{Bot: true, APM: 60, Unrecorded: true, Unattended: i > 0}
		peers, transports = append(peers, stagetest.Must(match.NewPeer(config))), append(transports, network.Open(self.Peer))
	}
	scene := stagetest.Must(render.NewScene(render.NewTerrain(level)))
	var snapshot match.Snapshot
	for network.Now() < 2*time.Minute {
		network.Advance(stagetest.Frame)
		for i, peer := range peers {
			peer.Pump(network.Now(), transports[i])
		}
		peers[0].Snapshot(&snapshot)
		moment := MomentOf(&snapshot)
		moment.Viewer = sim.NoTeam
		scene.Update(moment, stagetest.Frame.Seconds())
		draw(network.Now(), scene, moment)
	}
}

// A correction counts here if it moves a unit by a tile or more, which walking
// cannot do, and is complete when a twentieth of it is left to be seen.
func TestLong_UnderAnAwfulNetworkEveryCorrectionGlides(t *testing.T) {
	type glide struct {
		began time.Duration
		size  float64
	}
	var before [sim.Units]sim.UnitView
	glides, seen, quickest := map[sim.UnitID]glide{}, 0, time.Hour
	overAwfulNetwork(t, func(now time.Duration, scene *render.Scene, m render.Moment) {
		for id := range sim.UnitID(sim.Units) {
			u := m.View.Units[id]
			truth := render.Place(u.Pos)
			jump := truth.Dist(render.Place(before[id].Pos))
			_, gliding := glides[id]
			switch {
			case before[id].State == sim.Absent || before[id].State == sim.Dead && u.InBase: // It has just arrived.
				delete(glides, id)
			case jump >= 1 && !gliding:
				glides[id] = glide{now, jump}
			case m.Corrected && jump > 0.25: // It is corrected again, perhaps back to where it is drawn.
				delete(glides, id)
			}
			if g, gliding := glides[id]; gliding && (scene.Position(id).Dist(truth) < g.size/20 || now > g.began+time.Second/2) {
				seen, quickest = seen+1, min(quickest, now-g.began)
				delete(glides, id)
			}
			before[id] = u
		}
	})
	t.Logf("%d corrections, the quickest over %v", seen, quickest)
	if seen < 50 || quickest < 100*time.Millisecond {
		t.Fail()
	}
}

func TestLong_UnderAnAwfulNetworkNoSoundPlaysTwice(t *testing.T) {
	type sounding struct {
		name  string
		cause sim.Key
	}
	played, blasts, cancelled := map[sounding]bool{}, map[int32]tick.Frame{}, 0
	sound := radio.New(audio.NewMixer())
	sound.Observe = func(p radio.Playing) {
		if p.Cause == (sim.Key{}) {
			return
		}
		if played[sounding{p.Name, p.Cause}] {
			t.Errorf("%+v plays twice", p)
		}
		played[sounding{p.Name, p.Cause}] = true
		if p.Cause.Kind == sim.EventBlast {
			if last, heard := blasts[p.Cause.Object]; heard && max(last-p.Cause.Frame, p.Cause.Frame-last) < 2*tick.Rate {
				t.Errorf("object %d is heard to explode at frames %d and %d", p.Cause.Object, last, p.Cause.Frame)
			}
			blasts[p.Cause.Object] = p.Cause.Frame
		}
	}
	channel := sound.Open()
	overAwfulNetwork(t, func(_ time.Duration, scene *render.Scene, m render.Moment) {
		cancelled += len(m.Cancelled)
		camera := render.Whole(scene.Level(), canvas.Rect{W: 1280, H: 720})
		channel.Hear(radio.Listener{Scene: scene, Camera: camera, Squad: []sim.UnitID{0, 1, 2, 3, 4}}, m, stagetest.Frame.Seconds())
	})
	t.Logf("%d sounds, %d events cancelled", len(played), cancelled)
	if len(played) < 500 || len(blasts) == 0 || cancelled < 100 {
		t.Error("the match was too quiet to tell")
	}
}
