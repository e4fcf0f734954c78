package lobby

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"wilco/game/internal/rules/sim"
	"wilco/levels"
)

func TestRotationTakesOnlyAsManySeatsAsAreWanted(t *testing.T) {
	for _, c := range []struct {
		rotation Rotation
		waiting  int
		want     string
	}{
		{RotateNone, 4, "[Host Guest 2 Guest 4 Guest 1 Guest 3 Guest 5]"},
		{RotateLosers, 0, "[Host Guest 2 Guest 4 Guest 1 Guest 3 Guest 5]"},
		{RotateLosers, 4, "[Host Guest 2 Guest 4 Guest 6 Guest 7 Guest 8]"},
		{RotateAll, 2, "[Guest 6 Guest 7 Guest 4 Guest 1 Guest 3 Guest 5]"},
		{RotateAll, 7, "[Guest 6 Guest 8 Guest 10 Guest 7 Guest 9 Guest 11]"},
	} {
		r := newRig(t, Settings{Rotation: c.rotation})
		r.crowd(5 + c.waiting)
		r.play(sim.Amber)
		if got := fmt.Sprint(r.seated()); got != c.want {
			t.Errorf("%s with %d waiting seats %s", c.rotation, c.waiting, got)
		}
	}
}

func TestThoseWhoHavePlayedLongestGoFirst(t *testing.T) {
	r := newRig(t, Settings{Rotation: RotateAll})
	r.crowd(7)
	for range 4 {
		r.play(sim.Blue)
	}
	for _, score := range r.host.state.Scores {
		if score.Played != 3 {
			t.Errorf("of four matches among eight, %+v", score)
		}
	}
}

func TestOneWhoMissesThreeTurnsLeavesTheQueue(t *testing.T) {
	r := newRig(t, Settings{Rotation: RotateAll, ManualStart: true})
	absent := r.crowd(6)[5]
	for turn := range maxPasses {
		r.play(sim.Amber)
		if !absent.self().Called {
			t.Fatalf("turn %d: %+v", turn, absent.self())
		}
		r.wait(AnswerWithin + time.Second)
	}
	if !absent.self().Spectator {
		t.Errorf("%+v", absent.self())
	}
}

func TestStandingsCountByNameAndBalanceTheTeams(t *testing.T) {
	r := newRig(t, Settings{})
	r.crowd(3)
	r.play(sim.Amber)
	r.play(sim.Amber)
	s := &r.host.state
	if first := s.Standings()[0]; first.Name != "Host" || first.Played != 2 || first.Won != 2 || s.Standings()[2].Won != 0 {
		t.Errorf("%+v", s.Standings())
	}
	if got := fmt.Sprint(s.Awards()); got != "[{room.most-wins [Host Guest 2] 2} {room.most-flags [Host] 4} {room.unbeaten [Host Guest 2] 0} {room.many-flags?count=3 [Host] 0}]" {
		t.Error(got)
	}
	r.host.control(Control{Kind: Balance})
	if got := fmt.Sprint(r.seated()); got != "[Host Guest 3  Guest 2 Guest 1 ]" {
		t.Error(got)
	}
	teams := map[string]bool{}
	for range 10 {
		r.host.control(Control{Kind: Shuffle})
		teams[fmt.Sprint(r.seated())] = true
	}
	if len(teams) < 5 || s.Players() != 4 {
		t.Errorf("ten shuffles made %v", teams)
	}
}

func TestOnlyTheOrganiserIsObeyed(t *testing.T) {
	r := newRig(t, Settings{})
	guests := r.crowd(2)
	guests[0].control(Control{Kind: Remove, Member: guests[1].id})
	guests[0].say(Message{Change: &Change{Passcode: new("mine")}})
	if s := r.host.state; len(s.Members) != 3 || s.Settings.Locked {
		t.Errorf("%+v", s)
	}
}

func TestTheOrganiserMovesBenchesMutesAndRenames(t *testing.T) {
	r := newRig(t, Settings{})
	guests := r.crowd(7)
	r.host.control(Control{Kind: Move, Member: guests[0].id, Seat: 1})
	r.host.control(Control{Kind: Move, Member: guests[6].id, Seat: 5})
	r.host.control(Control{Kind: Bench, Member: guests[2].id})
	if got := fmt.Sprint(r.seated()); got != "[Host Guest 1 Guest 4 Guest 2 Guest 5 Guest 7]" {
		t.Error(got)
	}
	rude := guests[0]
	r.host.control(Control{Kind: Mute, Member: rude.id})
	rude.say(Message{Chat: &Line{Text: "unheard"}})
	r.host.control(Control{Kind: Unmute, Member: rude.id})
	r.host.control(Control{Kind: Rename, Member: rude.id, Name: "Polite"})
	rude.wish(Wish{Name: new("Rude")})
	rude.say(Message{Chat: &Line{Name: "Host", Text: "heard"}})
	if !slices.Equal(r.host.chat, []Line{{Name: "Polite", Text: "heard"}}) {
		t.Error(r.host.chat)
	}
}

func TestABanOutlastsARestartAndRemovalDoesNot(t *testing.T) {
	r := newRig(t, Settings{})
	restarted := func() *guest {
		return r.callAs(fmt.Sprint("secret ", len(r.guests)), helloOf("Rude"), 2)
	}
	first := restarted()
	r.host.control(Control{Kind: Remove, Member: first.id})
	second := restarted()
	r.host.control(Control{Kind: Banish, Member: second.id})
	third := restarted()
	r.host.control(Control{Kind: Unban, Member: second.id})
	if got := []Code{first.refusal, second.refusal, third.refusal, restarted().refusal}; !slices.Equal(got, []Code{Removed, Banned, Banned, ""}) {
		t.Error(got)
	}
}

func TestWithManualStartReadinessStartsNothing(t *testing.T) {
	r := newRig(t, Settings{})
	guest := r.join("Guest")
	r.host.say(Message{Change: &Change{ManualStart: new(true)}})
	r.host.wish(Wish{Ready: new(true)})
	guest.wish(Wish{Ready: new(true)})
	r.wait(time.Minute)
	held := guest.state.Phase
	r.host.say(Message{Change: &Change{ManualStart: new(false)}})
	r.wait(countdown + time.Second)
	if held != Gathering || guest.state.Phase != Playing {
		t.Errorf("%s, and then %s", held, guest.state.Phase)
	}
}

func TestASettingThatMakesNoSenseIsExplained(t *testing.T) {
	r := newRig(t, Settings{})
	village, err := levels.Load("village")
	if err != nil {
		t.Fatal(err)
	}
	for _, change := range []Change{{Level: &Level{Fingerprint: "large", Packed: make([]byte, MaxSentLevel+1)}}, {Length: new(sim.Length("long"))}, {Level: new(Pack(village))}} {
		r.host.say(Message{Change: &change})
	}
	if len(r.host.chat) != 2 || r.host.state.Settings.Level != village.Fingerprint() {
		t.Error(r.host.chat)
	}
}

func TestAQueueHurriesEveryPlayerButTheOpener(t *testing.T) {
	r := newRig(t, Settings{})
	guests := r.crowd(sim.Seats)
	if !guests[0].self().Called || r.host.self().Called {
		t.Errorf("a guest is %+v, and the opener %+v", guests[0].self(), r.host.self())
	}
}

func TestAPlayerCannotStopTheOrganisersStart(t *testing.T) {
	r := newRig(t, Settings{})
	guest := r.join("Guest")
	r.host.control(Control{Kind: Start})
	guest.wish(Wish{Ready: new(false)})
	if r.wait(countdown + time.Second); guest.state.Phase != Playing {
		t.Error(guest.state.Phase)
	}
}

func TestAMuteOutlastsAGoodbye(t *testing.T) {
	r := newRig(t, Settings{})
	rude := r.join("Rude")
	r.host.control(Control{Kind: Mute, Member: rude.id})
	rude.say(Message{Goodbye: true})
	if back := r.join("Rude"); !back.self().Muted {
		t.Errorf("%+v", back.self())
	}
}

func TestABannedMemberDoesNotPassANewPasscodeOrCloseTheRoom(t *testing.T) {
	r := newRig(t, Settings{})
	eve := r.join("Eve")
	r.host.control(Control{Kind: Banish, Member: eve.id})
	r.setPasscode("new")
	hello := helloOf("Eve in disguise")
	hello.Evening = eve.state.Evening
	if g := r.call(hello, 1); g.refusal != WrongPasscode || g.secrets != (Secrets{}) || eve.secrets.Passcode != "" {
		t.Errorf("it is told %q and %+v", g.refusal, g.secrets)
	}
	hello.Rival = &Rival{Port: 9, Running: 99, Members: []Member{eve.self(), eve.self()}}
	if r.call(hello, 9); r.host.refusal != "" {
		t.Errorf("the host is told %q", r.host.refusal)
	}
}

func TestTheOrganisersPauseIsRepeatedUntilItIsEnded(t *testing.T) {
	r := newRig(t, Settings{})
	guest := r.join("Guest")
	r.host.report(r.start(), nil)
	guest.control(Control{Kind: Pause})
	refused := guest.state.Hold
	r.host.control(Control{Kind: Pause})
	first := guest.state.Hold
	r.wait(repeatHoldEvery)
	second := guest.state.Hold
	r.host.control(Control{Kind: Resume})
	if refused.Number != 0 || !first.Pauses() || !second.Pauses() || second == first || guest.state.Hold.Pauses() {
		t.Error(refused, first, second, guest.state.Hold)
	}
}
