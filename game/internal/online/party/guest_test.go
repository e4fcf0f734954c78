package party

import (
	"errors"
	"net/netip"
	"slices"
	"testing"
	"time"

	"wilco/game/internal/online/identity"
	"wilco/game/internal/online/lobby"
)

// These tests play the room, by hand, to one guest.

const roomAddress, heirAddress = "10.0.0.2:30030", "10.0.0.3:30030"

var hostKey, heirKey, strangerKey = identity.Secret{1: 2}.Key(), identity.Secret{1: 3}.Key(), identity.Secret{1: 4}.Key()

func memberAt(key identity.Key, address string) lobby.Member {
	return lobby.Member{ID: lobby.IDOf(key), Key: key, Heir: true, Addresses: lobby.Addresses{Own: netip.MustParseAddrPort(address)}}
}

// answer takes the party's latest call to an address, as the holder of a key. It returns the hello, if one is said.
func (r *rig) answer(t *testing.T, address string, key identity.Key) (lobby.Conn, *lobby.Hello) {
	t.Helper()
	for _, call := range slices.Backward(effectsOf[Dial](r)) {
		if call.Address == address {
			r.effects = slices.DeleteFunc(r.effects, func(e Effect) bool { _, isSend := e.(Send); return isSend })
			r.tell(Connected{call.Conn, Route{Key: key}})
			for _, sent := range effectsOf[Send](r) {
				return call.Conn, sent.Message.Hello
			}
			return call.Conn, nil
		}
	}
	t.Fatal("it has not called", address)
	return 0, nil
}

// guest returns a party that a host has welcomed. Another desktop is the first heir.
func guest(t *testing.T) (*rig, lobby.Conn) {
	t.Helper()
	r := newRig(Config{Address: roomAddress, Passcode: "pigeon"})
	r.wait(lobby.TickInterval)
	conn, _ := r.answer(t, roomAddress, hostKey)
	state := lobby.State{
		Status:   lobby.Status{Evening: "evening", Phase: lobby.Gathering, Host: lobby.IDOf(hostKey), Opener: lobby.IDOf(hostKey), Port: 30030},
		Settings: &lobby.Settings{Locked: true},
		Members:  []lobby.Member{memberAt(hostKey, roomAddress), memberAt(heirKey, heirAddress), memberAt(r.config.Secret.Key(), "10.0.0.4:30030")},
	}
	r.tell(Received{Conn: conn, Message: lobby.Message{Welcome: &lobby.Welcome{State: state}}})
	if s := r.State(); s.Stage != InLobby || !s.Connected {
		t.Fatalf("%+v", s)
	}
	r.effects = nil
	return r, conn
}

func TestAGuestWhoseRoomFallsSilentCallsTheHostAndTheHeirs(t *testing.T) {
	r, _ := guest(t)
	r.wait(lobby.QuietLimit(0))
	if !r.State().Connected {
		t.Fatal("it gave up early")
	}
	r.wait(time.Second)
	var called []string
	for _, call := range effectsOf[Dial](r) {
		called = append(called, call.Address)
	}
	if r.State().Connected || !slices.Equal(called, []string{roomAddress, heirAddress}) {
		t.Error(called)
	}
}

func TestOnlyAnHeirIsToldThePasscodeAndTheEvening(t *testing.T) {
	for key, isTold := range map[identity.Key]bool{heirKey: true, strangerKey: false} {
		r, conn := guest(t)
		r.tell(HungUp{Conn: conn})
		r.wait(lobby.TickInterval)
		if _, hello := r.answer(t, heirAddress, key); (hello != nil) != isTold {
			t.Errorf("the hello is %+v, and should have been said: %v", hello, isTold)
		}
	}
}

func TestAGuestNeverStopsLookingAndInheritsInItsTurn(t *testing.T) {
	r, conn := guest(t)
	r.tell(HungUp{Conn: conn})
	r.wait(inheritAfterSilence)
	if len(effectsOf[Listen](r)) > 0 {
		t.Fatal("it did not wait for the first heir")
	}
	for until := r.now + 2*heirStagger; r.now < until; r.wait(lobby.TickInterval) {
		for _, call := range effectsOf[Dial](r) {
			r.tell(Unreachable{call.Conn, errors.New("connection refused")})
		}
	}
	if s := r.State(); !s.Hosting || s.Lobby.Evening != "evening" || !s.Lobby.Settings.Locked {
		t.Errorf("%+v", s)
	}
}

func TestABannedGuestIsToldWhyAndCallsNoMore(t *testing.T) {
	r, conn := guest(t)
	ban := lobby.Refusal{Code: lobby.Banned}
	r.tell(Received{Conn: conn, Message: lobby.Message{Refusal: &ban}})
	r.wait(time.Minute)
	if refusal, _ := errors.AsType[lobby.Refusal](r.State().Err); r.State().Stage != Failed || refusal.Code != ban.Code || len(effectsOf[Dial](r)) > 0 {
		t.Error(r.State().Err, r.effects)
	}
}

func TestASleepIsNotBlamedOnTheRoom(t *testing.T) {
	r, _ := guest(t)
	r.now += time.Hour
	r.tell(Tick{})
	if !r.State().Connected {
		t.Error("it hung up at once")
	}
}

func TestAGuestWhoLeavesSaysGoodbye(t *testing.T) {
	r, conn := guest(t)
	r.tell(Leave{})
	sent := effectsOf[Send](r)
	if r.State().Stage != Done || len(sent) != 1 || sent[0].Conn != conn || !sent[0].Message.Goodbye {
		t.Error(r.effects)
	}
}

func TestAStateWithoutThisMemberIsNonsense(t *testing.T) {
	r := newRig(Config{Address: roomAddress})
	r.wait(lobby.TickInterval)
	conn, _ := r.answer(t, roomAddress, hostKey)
	r.tell(Received{Conn: conn, Message: lobby.Message{Welcome: &lobby.Welcome{State: lobby.State{Settings: &lobby.Settings{}}}}})
	if s := r.State(); s.Stage != Failed || s.Err == nil {
		t.Errorf("%+v", s)
	}
}

func TestANewcomerWaitsForABusyRoomButNotForEver(t *testing.T) {
	r := newRig(Config{Address: roomAddress})
	r.wait(lobby.TickInterval)
	r.answer(t, roomAddress, hostKey)
	if r.wait(crowdPatience); r.State().Stage != Joining {
		t.Fatal(r.State().Err)
	}
	if r.wait(joinFor); r.State().Stage != Failed {
		t.Error("it is still waiting")
	}
}
