//go:build e2e

package e2e

import (
	"fmt"
	"syscall"
	"testing"
	"time"
)

// With the host dead, the two peers that are left can finish only if they have punched through both routers.
func TestPeersBehindTwoNATsTalkDirectly(t *testing.T) {
	t.Parallel()
	lan := newLAN(t, 3)
	host := startPeer(t, lan[0], "host --players 3 --frames 450")
	a, b := startPeer(t, behindNAT(t, lan[1], movesPorts), "join 10.78.0.1"), startPeer(t, behindNAT(t, lan[2], movesPorts), "join 10.78.0.1")
	host.says("Playing")
	time.Sleep(4 * time.Second)
	if err := host.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	end := a.report()
	agree(t, 450, end, b.report())
	if len(end.Events) != 1 || end.story(0) != "dropped" {
		t.Errorf("only the host should have dropped: %+v", end.Events)
	}
}

func TestAPeerChangesItsAddress(t *testing.T) {
	t.Parallel()
	lan := newLAN(t, 2)
	host, guest := startPeer(t, lan[0], "host --players 2 --frames 360"), startPeer(t, lan[1], "join")
	guest.says("Playing")
	time.Sleep(2 * time.Second)
	lan[1].shell(t, "ip address flush dev eth0", "ip address add 10.78.0.77/24 broadcast + dev eth0")
	end := host.report()
	agree(t, 360, end, guest.report())
	if len(end.Events) != 0 || end.StallMS != 0 {
		t.Errorf("it should not have been noticed: %+v", end)
	}
}

func TestAKilledHostComesBackAndANewcomerFindsTheLobby(t *testing.T) {
	t.Parallel()
	lan := newLAN(t, 4)
	const hosting = "host --players 3 --frames 660 --name Host"
	host, a, b := startPeer(t, lan[0], hosting), startPeer(t, lan[1], "join"), startPeer(t, lan[2], "join")
	host.says("Playing")
	time.Sleep(2 * time.Second)
	if err := host.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	a.says("Host is gone")
	newcomer := startPeer(t, lan[3], "join 10.78.0.1 --name Late")
	a.says("has taken seat")
	host = startPeer(t, lan[0], hosting)
	end, late := host.report(), newcomer.report()
	agree(t, 660, end, a.report(), b.report(), late)
	if end.Seat != 0 || end.story(0) != "dropped rejoined" || end.story(late.Seat) != "joined" {
		t.Errorf("the host has seat %d, the newcomer seat %d, and the events are %+v", end.Seat, late.Seat, end.Events)
	}
}

func TestPlayersNeverWaitForSpectators(t *testing.T) {
	t.Parallel()
	const frames = 540
	lan := newLAN(t, 4)
	players := []*peer{startPeer(t, lan[0], fmt.Sprint("host --players 3 --frames ", frames)), startPeer(t, lan[1], "join"), startPeer(t, lan[2], "join")}
	players[0].says("Playing")
	time.Sleep(5 * time.Second)
	var spectators []*peer
	for range 8 {
		spectators = append(spectators, startPeer(t, lan[3], "join 10.78.0.1 --watch"))
	}
	for _, spectator := range spectators {
		spectator.says("Playing")
	}
	time.Sleep(2 * time.Second)
	for i, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGKILL, syscall.SIGKILL, syscall.SIGKILL, syscall.SIGSTOP} {
		if err := spectators[i].Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
	}
	defer spectators[4].Process.Kill() //nolint:errcheck // it is only tidying up
	var reports []report
	for _, p := range append(players, spectators[5:]...) {
		r := p.report()
		reports = append(reports, r)
		if r.StallMS != 0 || len(r.Events) != 0 {
			t.Errorf("the spectators were noticed: %+v", r)
		}
	}
	agree(t, frames, reports...)
}
