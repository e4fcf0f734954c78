package lobby

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func (r *rig) try(passcode string, machine byte) Code {
	hello := helloOf(fmt.Sprint("Caller ", len(r.guests)))
	hello.Passcode = passcode
	return r.call(hello, machine).refusal
}

func TestGuessingIsSlowAndTheOrganiserIsTold(t *testing.T) {
	r := newRig(t, Settings{})
	r.setPasscode("word")
	compared := 0
	for i := range 600 {
		if r.now += 100 * time.Millisecond; r.try(fmt.Sprint(i), 9) == WrongPasscode {
			compared++
		}
		r.host.say(Message{Pong: -1})
	}
	if compared > 17 {
		t.Errorf("%d guesses were compared in a minute", compared)
	}
	r.try("one more", 9)
	if code := r.try("word", 9); code != TooManyTries {
		t.Errorf("past the limit, the right passcode gives itself away with %q", code)
	}
	if code := r.try("word", 10); code != "" {
		t.Errorf("another address gets %q", code)
	}
	if len(r.host.chat) != 1 || !strings.Contains(string(r.host.chat[0].News), "10.0.0.9") {
		t.Errorf("the organiser was told %v", r.host.chat)
	}
}

func TestAFormerMemberPaysOnceForEachPasscodeThatItTries(t *testing.T) {
	r := newRig(t, Settings{})
	r.setPasscode("word")
	try := func(passcode string) Code {
		hello := helloOf("Former")
		hello.Evening, hello.Passcode = r.host.state.Evening, passcode
		return r.call(hello, 9).refusal
	}
	for range 4 * triesOfOne.Burst {
		if code := try("old"); code != WrongPasscode || len(r.host.chat) > 0 {
			t.Fatalf("calling again gets %q, and the organiser is told %v", code, r.host.chat)
		}
	}
	for guess := range triesOfOne.Burst {
		try(fmt.Sprint(guess))
	}
	if code := try("word"); code != TooManyTries {
		t.Errorf("after many guesses it gets %q", code)
	}
}

func TestMembersGetBackInWhileEveryAddressGuesses(t *testing.T) {
	r := newRig(t, Settings{})
	r.setPasscode("word")
	hello := helloOf("Ann")
	hello.Passcode = "word"
	member := r.call(hello, 2)
	compared := 0
	for machine := range byte(200) {
		if r.try("wrong", machine) == WrongPasscode {
			compared++
		}
	}
	if back := r.join("Ann"); compared != triesOfAll.Burst || back.refusal != "" || back.id != member.id {
		t.Errorf("%d were compared, and a member got %q", compared, back.refusal)
	}
}

func TestOnlyTheOrganiserAndTheHeirsAreToldThePasscode(t *testing.T) {
	r := newRig(t, Settings{})
	guests := r.crowd(MaxHeirs + 1)
	r.setPasscode("word")
	for i, g := range guests {
		if told := g.secrets.Passcode != ""; told != (i < MaxHeirs) || g.secrets.HoldSeed != 0 {
			t.Errorf("guest %d is told %+v", i, g.secrets)
		}
	}
	if frame, _ := (Message{Welcome: &Welcome{State: r.host.state}}).Encode(); strings.Contains(string(frame), "word") || r.host.secrets.Passcode != "word" {
		t.Errorf("the state is %s", frame)
	}
}

func TestALockedRoomThatIsInheritedWithoutItsPasscodeStaysLocked(t *testing.T) {
	r := newRig(t, Settings{})
	heir := r.join("Heir")
	r.setPasscode("word")
	r.room = NewRoom(r.now, Opening{State: heir.state, Host: &heir.secret})
	if stranger := r.join("Stranger"); stranger.refusal != WrongPasscode || r.join("Heir").secrets.Passcode == "" {
		t.Errorf("a stranger is told %q", stranger.refusal)
	}
}

func TestAFewMistakesCostNothing(t *testing.T) {
	r := newRig(t, Settings{})
	r.setPasscode("word")
	for _, try := range []string{"", "", "", "wrod", "Word", "ward", "wor"} {
		if code := r.try(try, 2); code != WrongPasscode {
			t.Errorf("%q gets %q", try, code)
		}
	}
	if code := r.try("word", 2); code != "" {
		t.Error(code)
	}
}
