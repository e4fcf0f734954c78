package netcode_test

import (
	"fmt"
	"log"
	"time"

	"wilco/netcode"
	"wilco/netcode/history"
	"wilco/netcode/netsim"
	"wilco/netcode/tick"
)

type purse struct{ Coins int32 }

// A bank is a game in which each command is a deposit. Its store gives it Rewind and Checksum, and explains a desync.
type bank struct{ *history.Store[purse] }

func (b *bank) Reset()     { b.Store = history.New(make([]purse, 2), netcode.HistoryWindow) }
func (b *bank) Over() bool { return false }

func (b *bank) Step(commands []tick.Command) {
	b.Begin()
	for _, c := range commands {
		id := history.ID(c.Seat)
		b.Set(id, &purse{b.Get(id).Coins + int32(c.Data[0])})
	}
	b.End()
}

// Two peers play at 60 frames a second with a delay of two, over a link that takes longer than that.
func ExampleSession() {
	network := netsim.New(1, netsim.Profile{Delay: 100 * time.Millisecond})
	players := []netcode.Player{{Peer: 0, Seat: 0}, {Peer: 1, Seat: 1}}
	var banks [2]bank
	var sessions [2]*netcode.Session
	var transports [2]netcode.Transport
	for i, self := range players {
		config := netcode.Config{Founders: players, Self: self, Seats: 2, FrameRate: 60, Delay: 2, Window: 15, LastFrame: 120}
		banks[i].Reset()
		session, err := netcode.New(config, &banks[i])
		if err != nil {
			log.Fatal(err)
		}
		sessions[i], transports[i] = session, network.Open(self.Peer)
	}
	for !sessions[0].Done() || !sessions[1].Done() {
		network.Advance(5 * time.Millisecond)
		if network.Now() == 2*time.Second {
			if _, err := sessions[0].Issue(0, tick.Payload{7}); err != nil {
				log.Fatal(err)
			}
		}
		for i, session := range sessions {
			session.Pump(network.Now(), transports[i])
		}
	}
	for i, session := range sessions {
		fmt.Printf("peer %d: %d coins, %d rollbacks\n", i, banks[i].Get(0).Coins, session.Status().Rollbacks)
	}
	// Output:
	// peer 0: 7 coins, 0 rollbacks
	// peer 1: 7 coins, 1 rollbacks
}

// A generousBank keeps a count outside its store, where no rollback reaches it.
type generousBank struct {
	bank
	deposits int32
}

func (b *generousBank) Step(commands []tick.Command) {
	b.bank.Step(commands)
	for range commands {
		b.deposits++
		b.Set(1, &purse{b.deposits})
	}
}

func ExampleSyncTest() {
	everyTenth := func(frame tick.Frame) []tick.Command {
		if frame%10 != 0 {
			return nil
		}
		return []tick.Command{{Frame: frame, Data: tick.Payload{1}}}
	}
	fmt.Println(netcode.SyncTest(&bank{}, 300, 8, everyTenth))
	fmt.Println(netcode.SyncTest(&generousBank{}, 300, 8, everyTenth))
	// Output:
	// <nil>
	// frame 10 differs when it is run again after Rewind: Coins of object 1 was 1, and is 2
}
