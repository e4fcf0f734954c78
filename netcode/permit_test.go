package netcode

import (
	"slices"
	"testing"
	"time"

	"wilco/netcode/internal/wire"
	"wilco/netcode/tick"
)

func private(c *Config) { c.Private = true }

func TestAPrivateMatchAdmitsALatecomerToThePermittedSeat(t *testing.T) {
	r := newRig(t, 3, private)
	r.nodes[0].issue(1)
	late := r.join(true)
	r.run(3 * time.Second)
	late.Play(4)
	late.config.Self.Seat = 5
	for _, n := range r.nodes {
		n.permit(late)
	}
	late.config.Self.Seat = 4
	r.run(4 * time.Second)
	r.agree(150, r.nodes...)
	if s := late.Status(); !s.Playing || s.Self.Seat != 5 {
		t.Errorf("%+v", s.Self)
	}
}

func TestASpectatorCannotTakeASeatOrSpeakForAPlayer(t *testing.T) {
	r := newRig(t, 3, private)
	spectator := r.join(true)
	r.run(2 * time.Second)
	spectator.Play(4)
	frame := r.nodes[0].progress.present + 2*CommandDelay
	r.forge(3, 0, func(w *wire.Writer) {
		w.Run(wire.Run{Stream: 1, Frontier: frame, Commands: []tick.Command{{Frame: frame, Seat: 1, Data: tick.Payload{9}}}}, MaxDatagram)
		w.Note(wire.Note{NoteID: wire.NoteID{Origin: 1, Incarnation: 1, Number: 1}, Body: []byte("forged")})
		w.Decision(&wire.Decision{Floor: r.nodes[0].roster.held(), Cuts: 1 << 2})
	})
	r.run(5 * time.Second)
	r.agree(frame, r.nodes...)
	if n := r.nodes[0]; n.roster.epoch() != 0 || n.roster.streams[1].count() != 0 || n.saw(Noted) {
		t.Errorf("epoch %d, %d commands, events %+v", n.roster.epoch(), n.roster.streams[1].count(), n.events)
	}
}

func TestAPlayerCannotPassForAnother(t *testing.T) {
	r := newRig(t, 3, private)
	header := r.nodes[1].header(r.nodes[1].linkTo[0])
	var w wire.Writer
	w.Begin(header)
	r.nodes[0].inbox = append(r.nodes[0].inbox, w.Close(r.nodes[2].sealOf(0), 0))
	r.forge(2, 0, func(w *wire.Writer) {
		w.Note(wire.Note{NoteID: wire.NoteID{Origin: 1, Incarnation: 1, Number: 1}, Body: []byte("forged")})
	})
	r.run(time.Second)
	if n := r.nodes[0]; n.stats.PacketsRejected != 1 || n.saw(Noted) {
		t.Errorf("%d rejected, events %+v", n.stats.PacketsRejected, n.events)
	}
}

func TestAPlayerWhosePermitIsRevokedIsDropped(t *testing.T) {
	r := newRig(t, 3, private)
	r.nodes[1].Revoke(0)
	r.nodes[2].Revoke(0)
	r.run(10 * time.Second)
	r.agree(240, r.nodes[1:]...)
	if slices.ContainsFunc(r.nodes[1].AppendPlayers(nil), func(c Contact) bool { return c.Peer == 0 }) {
		t.Error("it still plays")
	}
}
