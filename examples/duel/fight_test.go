package main

import (
	"math/rand/v2"
	"testing"

	"wilco/netcode"
	"wilco/netcode/snapshot"
	"wilco/netcode/tick"
)

func TestTheFightRollsBack(t *testing.T) {
	const depth = 8
	f, dice := newFight(), rand.New(rand.NewPCG(1, 2))
	err := netcode.SyncTest(snapshot.New(f, depth), 20*frameRate, depth, func(frame tick.Frame) []tick.Command {
		seat := tick.Seat(frame % 2)
		forward := []byte{right, left}[seat]
		return []tick.Command{{Frame: frame, Seat: seat, Data: tick.Payload{forward | byte(dice.IntN(20)/19*lunge)}}}
	})
	if err != nil || f.Fencers[0].Touches == 0 || f.Fencers[1].Touches == 0 {
		t.Errorf("it ended with %+v: %v", *f, err)
	}
}
