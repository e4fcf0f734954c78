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
	r := newRig(t, Settings{Passcode: "word"})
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
	if len(r.host.chat) != 1 || !strings.Contains(r.host.chat[0].Text, "10.0.0.9") {
		t.Errorf("the organiser was told %v", r.host.chat)
	}
}

func TestMembersGetBackInWhileEveryAddressGuesses(t *testing.T) {
	r := newRig(t, Settings{Passcode: "word"})
	hello := helloOf("Ann")
	hello.Passcode = "word"
	member := r.call(hello, 2)
	compared := 0
	for machine := range byte(200) {
		if r.try("wrong", machine) == WrongPasscode {
			compared++
		}
	}
	ofAnotherRoom := helloOf("Bo")
	ofAnotherRoom.Evening = member.state.Evening
	if a, b := r.join("Ann").refusal, r.call(ofAnotherRoom, 3).refusal; compared != triesOfAll.Burst || a != "" || b != "" {
		t.Errorf("%d were compared, and two members got %q and %q", compared, a, b)
	}
}

func TestAFewMistakesCostNothing(t *testing.T) {
	r := newRig(t, Settings{Passcode: "word"})
	for _, try := range []string{"", "", "", "wrod", "Word", "ward", "wor"} {
		if code := r.try(try, 2); code != WrongPasscode {
			t.Errorf("%q gets %q", try, code)
		}
	}
	if code := r.try("word", 2); code != "" {
		t.Error(code)
	}
}
