package netcode

import (
	"testing"
	"time"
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
