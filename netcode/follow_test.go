package netcode

import (
	"maps"
	"testing"
	"time"

	"wilco/netcode/internal/wire"
)

func TestALatecomerFetchesTheLogAndTakesTheSeatThatABotHad(t *testing.T) {
	r := newRig(t, 2, nil)
	for range 2000 {
		r.nodes[1].issue(3)
		r.run(10 * time.Millisecond)
	}
	late := r.join(false)
	r.run(3 * time.Second)
	seat := late.Status().Self.Seat
	if !late.Commands(seat) || r.nodes[0].Commands(seat) || seat < 2 || !r.nodes[1].saw(Joined) {
		t.Fatalf("%+v", late.Status())
	}
	due := late.issue(9)
	r.run(3 * time.Second)
	r.agree(due, r.nodes...)
	if len(r.nodes[0].Log(due-1, due)) != 1 {
		t.Error("its command has not counted")
	}
}

func TestAPeerWithoutASeatNeverRunsAheadOfThePlayers(t *testing.T) {
	for _, watch := range []bool{true, false} {
		r := newRig(t, 3, nil)
		late := r.join(watch)
		for range 500 {
			r.run(10 * time.Millisecond)
			if ahead := late.progress.present - r.nodes[0].progress.present; ahead > 1 {
				t.Fatalf("watching %v, it is %d frames ahead", watch, ahead)
			}
		}
		if behind := r.nodes[0].progress.present - late.progress.present; behind > 10 {
			t.Errorf("watching %v, it is %d frames behind", watch, behind)
		}
	}
}

func TestALatecomersFirstPacketsAskEachPlayerForOneStream(t *testing.T) {
	r := newRig(t, 3, nil)
	r.delay = 500 * time.Millisecond
	late, asked := r.join(false), map[Peer]set{}
	r.drop = func(to Peer, p *wire.Packet) bool {
		if Peer(p.From) == late.config.Self.Peer && len(p.Syncs) > 0 {
			asked[to] = p.Syncs[0].Wants
		}
		return false
	}
	r.run(100 * time.Millisecond)
	if want := (map[Peer]set{0: 1 << 2, 1: 1 << 0, 2: 1 << 1}); !maps.Equal(asked, want) {
		t.Errorf("it asks for the streams %v, and should for %v", asked, want)
	}
}

func TestALatecomerDoesNotWaitForAPlayerThatItCannotReach(t *testing.T) {
	r := newRig(t, 3, nil)
	r.run(10 * time.Second)
	late := r.join(true)
	r.drop = func(to Peer, p *wire.Packet) bool { return to == 1 && Peer(p.From) == late.config.Self.Peer }
	r.run(time.Second)
	if behind := r.nodes[0].progress.present - late.progress.present; behind > 10 {
		t.Errorf("it is %d frames behind", behind)
	}
}

func TestALatecomerWithALongLogToFetchHoldsNobodyUp(t *testing.T) {
	r := newRig(t, 2, nil)
	for range 6000 {
		r.nodes[1].issue(3)
		r.run(10 * time.Millisecond)
	}
	r.delay = 500 * time.Millisecond
	r.run(10 * time.Second)
	before, late := r.nodes[0].progress.present, r.join(false)
	const wait = 40 * time.Second
	r.run(wait)
	if late.own == nil || r.nodes[0].saw(Dropped) {
		t.Fatalf("it has no seat, or has lost one: %+v", late.Status())
	}
	if ran := r.nodes[0].progress.present - before; ran < r.nodes[0].frameAt(wait)-1 {
		t.Errorf("a player has run only %d frames in %v", ran, wait)
	}
}

func TestAClosedSeatIsGivenToNobody(t *testing.T) {
	r := newRig(t, 2, func(c *Config) { c.Closed = [MaxSeats]bool{2: true, 3: true, 5: true} })
	first := r.join(false)
	r.run(6 * time.Second)
	second := r.join(false)
	r.run(6 * time.Second)
	if a, b := first.Status(), second.Status(); !a.Playing || a.Self.Seat != 4 || b.Playing {
		t.Errorf("the first is %+v, and the second %+v", a, b)
	}
}
