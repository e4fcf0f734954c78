package lobby

import (
	"testing"

	"wilco/game/internal/online/identity"
)

// split has the first of some guests inherit a second room, and the rest of them follow it there.
func split(r *rig, guests ...*guest) *rig {
	second := &rig{t: r.t, now: r.now, room: NewRoom(r.now, Opening{State: r.host.state, Host: &guests[0].secret})}
	for _, g := range guests {
		there := second.join(g.self().Name)
		there.say(Message{Vouch: there.state.Vouch(there.secret)})
	}
	second.host = second.guests[0]
	second.room.putScore(Score{Name: "Ann", Played: 1})
	return second
}

// callOf has one room call another, and passes the answer back.
func (r *rig) callOf(caller *rig) Code {
	name := caller.host.self().Name
	hello := helloOf(name)
	hello.Evening, hello.Rival = caller.host.state.Evening, new(caller.room.Rival(r.host.secret.Key()))
	sent, err := Decode(Message{Hello: hello}.Encode())
	if err != nil {
		r.t.Fatal(err)
	}
	r.wait(TickInterval)
	answer := r.call(sent.Hello, 2).answer
	caller.handle(Answered{Key: r.host.secret.Key(), Refusal: answer})
	return answer.Code
}

func TestOfTwoRoomsTheOneWithMoreMembersStaysWhicheverCalls(t *testing.T) {
	for followers, heirStays := range map[int]bool{1: false, 2: false, 3: true, 4: true} {
		for _, heirCalls := range []bool{false, true} {
			first := newRig(t, Settings{})
			gone := first.crowd(4)[:followers]
			second := split(first, gone...)
			for _, g := range gone {
				first.handle(HungUp{g.conn})
			}
			if heirCalls {
				first.callOf(second)
			} else {
				second.callOf(first)
			}
			if closed := first.host.refusal == Moved; closed != heirStays || closed == (second.host.refusal == Moved) {
				t.Errorf("with %d gone, the hosts are told %q and %q", followers, first.host.refusal, second.host.refusal)
			}
			if kept := first.room.scoreOf("Ann").Played == 1; !heirStays && kept != (followers > 1) {
				t.Errorf("with %d gone, the other room's scores are kept: %v", followers, kept)
			}
		}
	}
}

func TestAnHeirWhomNobodyHasFollowedClosesNoRoom(t *testing.T) {
	r := newRig(t, Settings{})
	guests := r.crowd(3)
	for _, g := range guests {
		r.handle(HungUp{g.conn})
	}
	claim := &Rival{Running: 99, Members: r.host.state.Members[1:], Scores: []Score{{Name: "Ann", Played: 1}}, Vouchers: []Voucher{{guests[1].id, 1}, {guests[2].id, 2}}}
	hello := helloOf("Guest 1")
	hello.Evening, hello.Rival = r.host.state.Evening, claim
	r.call(hello, 2)
	for _, key := range []identity.Key{guests[0].secret.Key(), secretOf("Stranger").Key()} {
		r.handle(Answered{Key: key, Refusal: Refusal{Code: Moved, Rival: claim}})
		r.handle(Answered{Key: key, Refusal: Refusal{Code: Yielded, Rival: claim}})
	}
	if r.wait(TickInterval); r.host.refusal != "" || len(r.host.state.Scores) != 0 {
		t.Errorf("the host is told %q, and has %v", r.host.refusal, r.host.state.Scores)
	}
}

func TestAFormerHostWhoHasJoinedTheRoomHasNoMoreRightToIt(t *testing.T) {
	first := newRig(t, Settings{})
	second := split(first, first.crowd(2)...)
	second.join("Host").say(Message{Goodbye: true})
	if second.callOf(first); second.host.refusal != "" || len(second.host.state.Seniors) != 0 {
		t.Errorf("the heir is told %q", second.host.refusal)
	}
}
